// What JavaScript keeps of a grid's indexes, so that the engine can get them back after it has dropped the grid.
//
// An index is large, and nothing writes to it until the grid is edited. So its blocks are left in the engine, and copied
// out only when the engine is about to lose them. That needs no call into the engine, so it works even after a trap.
import { type Diagonal, IndexSlot, type Lanes } from "../../assembly/boundary.js";
import { indexOf } from "../points.js";
import type { Rectangle } from "../types.js";
import type { Heap, Pointer } from "./heap.js";
import type { PathsEngine } from "./modules.js";
import { plainQuery, sendQuery } from "./query.js";
import { type Cells, WallChanges } from "./wall-changes.js";

/** A block of bytes that only the engine holds. */
export interface Uncopied {
  readonly heap: Heap;
  readonly address: Pointer;
  readonly length: number;
}

/** What assembly/prepared/grid-index.ts holds for one diagonal rule. */
export interface IndexData<Block = Uint8Array | Uncopied> {
  readonly rule: Diagonal;
  /** Empty if there is none. */
  readonly hierarchy: Block;
  /** The form of the landmarks' labels. */
  readonly lanes: Lanes;
  readonly beatsUnitSearches: boolean;
  /** By the numbers of their landmarks. */
  readonly tables: ReadonlyMap<number, Block>;
  /** A bit for each landmark that has not been built since the last edit. */
  readonly stale: number;
}

/** What an edit outdates: the landmarks' tables, or the hierarchies too. */
export enum Edit {
  None,
  Tables,
  Hierarchies,
}

export const ALL_STALE = 0xffff;
/** So many bytes of an index count as one cell toward what the engine may hold. */
const BYTES_PER_CELL = 16;

export function bytesOf({ hierarchy, tables }: IndexData): number {
  return [...tables.values()].reduce((sum, { length }) => sum + length, hierarchy.length);
}

function readBlock(block: Uint8Array | Uncopied): Uint8Array {
  return "heap" in block ? block.heap.readBytes(block.address, block.length) : block;
}

export function copiedOut(index: IndexData): IndexData<Uint8Array> {
  const tables = new Map([...index.tables].map(([number, table]) => [number, readBlock(table)]));
  return { ...index, hierarchy: readBlock(index.hierarchy), tables };
}

/** The engine's index for a rule, if it has one. */
export function readIndex(
  { kernels, heap }: PathsEngine,
  terrain: Pointer,
  asked: Diagonal,
): IndexData<Uncopied> | undefined {
  sendQuery(heap, terrain, plainQuery([], asked));
  const description = kernels.describeIndex();
  if (!description) return undefined;
  const slots = heap.readWords(description, IndexSlot.Count);
  const [rule, words] = [slots[IndexSlot.Rule], slots[IndexSlot.HierarchyWords]];
  const tables = new Map<number, Uncopied>();
  for (let number = 0; slots[IndexSlot.Built] >> number; number++) {
    if (!((slots[IndexSlot.Built] >> number) & 1)) continue;
    tables.set(number, {
      heap,
      address: kernels.landmarkTable(terrain, rule, number),
      length: slots[IndexSlot.TableBytes],
    });
  }
  return {
    rule,
    hierarchy: { heap, address: words && kernels.hierarchyWords(terrain, rule), length: 4 * words },
    lanes: slots[IndexSlot.Lanes],
    beatsUnitSearches: slots[IndexSlot.BeatsUnitSearches] === 1,
    tables,
    stale: slots[IndexSlot.Stale],
  };
}

/** The address of a new copy in the engine, or 0 for an empty hierarchy. */
export function sendHierarchy({ kernels, heap }: PathsEngine, hierarchy: Uint8Array): Pointer {
  const address = kernels.allotHierarchy(hierarchy.length / 4);
  heap.writeBytes(address, hierarchy);
  return address;
}

export class Indexes {
  /** By the rule that was asked for. */
  readonly byRule: Map<Diagonal, IndexData>;
  /** Whether any index has a landmark's table. */
  hasTables: boolean;
  /** In cells. */
  readonly weight: number;
  readonly walls = new WallChanges();
  #hasHierarchy: boolean;
  #deepestEdit = Edit.None;

  constructor(byRule: Map<Diagonal, IndexData>) {
    const indexes = [...byRule.values()];
    this.byRule = byRule;
    this.hasTables = indexes.some(({ tables }) => tables.size > 0);
    this.#hasHierarchy = indexes.some(({ hierarchy }) => hierarchy.length > 0);
    this.weight = Math.ceil(indexes.reduce((sum, index) => sum + bytesOf(index), 0) / BYTES_PER_CELL);
  }

  /** Must come before a rectangle is given a cost. */
  editOf(cells: Cells, rectangle: Rectangle, cost: number): Edit {
    return this.#hasHierarchy && !this.walls.note(cells, rectangle, cost) ? Edit.Hierarchies : Edit.Tables;
  }

  /**
   * Must come before an edit, which may free or outdate the blocks. If the grid is then evicted, the engine rebuilds its
   * landmarks as queries come. The engine must be made to drop its hierarchies with these, so that eviction changes no path.
   */
  noteEdit(edit: Edit): void {
    if (edit <= this.#deepestEdit) return;
    for (const [rule, index] of this.byRule) {
      const hierarchy = edit === Edit.Tables && index.hierarchy.length ? index.hierarchy : new Uint8Array(0);
      this.byRule.set(rule, { ...index, hierarchy, tables: new Map(), stale: ALL_STALE });
    }
    this.hasTables = false;
    if (edit === Edit.Hierarchies) {
      this.#hasHierarchy = false;
      this.walls.before.clear();
    }
    this.#deepestEdit = edit;
  }

  /** Without the memory for a copy, the indexes are given up, as after an edit. */
  copyOut(): void {
    try {
      for (const [asked, index] of this.byRule) this.byRule.set(asked, copiedOut(index));
    } catch {
      this.noteEdit(Edit.Hierarchies);
    }
  }

  restore(engine: PathsEngine, terrain: Pointer, { width, costs }: Cells): void {
    const { kernels, heap } = engine;
    for (const [at, was] of this.walls.before) kernels.editCell(terrain, at, was);
    for (const [asked, index] of this.byRule) {
      const { rule, hierarchy, lanes, beatsUnitSearches, tables, stale } = copiedOut(index);
      sendQuery(heap, terrain, plainQuery([], asked));
      kernels.restoreIndex(lanes, beatsUnitSearches, stale, sendHierarchy(engine, hierarchy));
      for (const [number, table] of tables) heap.writeBytes(kernels.allotTable(terrain, rule, number), table);
    }
    for (const at of this.walls.before.keys()) kernels.editCell(terrain, at, costs[indexOf(at, width)]);
  }
}
