// Calls the engine for saving and loading: to compute checksums, to read indexes out, and to check loaded ones.
import type { Diagonal } from "../../assembly/boundary.js";
import { Flaw } from "../../assembly/storage/flaw.js";
import { copiedOut, type IndexData, Indexes, readIndex, sendHierarchy, type Uncopied } from "./indexes.js";
import { type PathsEngine, pathsModule, storage } from "./modules.js";
import { plainQuery } from "./query.js";
import type { Terrain } from "./terrain.js";

/** Small enough to stay in the cache between being copied and being summed. */
const CHUNK_BYTES = 65_536;

const FLAWS: Record<Flaw, string> = {
  [Flaw.None]: "",
  [Flaw.NotAllowed]: "has a hierarchy, which its rule or the grid's size or shape does not allow",
  [Flaw.Layout]: "has a hierarchy whose counts, offsets or ranks are out of order",
  [Flaw.Subgoals]: "has a hierarchy whose subgoals are not the grid's",
  [Flaw.Edge]: "has an edge that crosses a wall or has the wrong cost",
  [Flaw.Shortcut]: "has a shortcut that is not the sum of two edges",
  [Flaw.TooDeep]: "has a hierarchy that is too deep",
  [Flaw.Climb]: "has a hierarchy that lacks edges",
  [Flaw.Label]: "has a landmark with a label that is out of range",
  [Flaw.NoBound]: "has a landmark whose labels do not fit the grid's moves",
};

/** Adler-32. */
export function checksumOf(bytes: Uint8Array): number {
  return pathsModule.enter((engine) => {
    const { extendChecksum } = storage.kernelsIn(engine);
    let checksum = 1;
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const chunk = bytes.subarray(at, at + CHUNK_BYTES);
      engine.heap.sendBytes(chunk);
      checksum = extendChecksum(checksum, chunk.length);
    }
    return checksum >>> 0;
  });
}

/** Once a grid is edited, only the engine's copy of an index follows it. */
function editedIndex(terrain: Terrain, asked: Diagonal): IndexData | undefined {
  return pathsModule.enter((engine) => {
    const index = readIndex(engine, terrain.residentIn(engine), asked);
    const tables = new Map<number, Uint8Array>();
    for (const [number, { length }] of index?.tables ?? []) {
      tables.set(number, engine.heap.readBytes(storage.kernelsIn(engine).soundTable(number), length));
    }
    return index && copiedOut({ ...index, tables });
  });
}

/** A grid's indexes as they stand, by the rule that was asked for. */
export function currentIndexes(terrain: Terrain): Map<Diagonal, IndexData<Uint8Array>> {
  const indexes = new Map<Diagonal, IndexData<Uint8Array>>();
  for (const [asked, known] of terrain.indexes?.byRule ?? []) {
    const index = known.stale ? editedIndex(terrain, asked) : known;
    if (index) indexes.set(asked, copiedOut({ ...index, stale: known.stale }));
  }
  return indexes;
}

/** Returns what the engine has taken, or what is wrong. */
function adopt(
  engine: PathsEngine,
  terrain: Terrain,
  asked: Diagonal,
  saved: IndexData<Uint8Array>,
): IndexData | string {
  const { kernels, heap } = engine;
  const { adoptHierarchy, roomForTables, vetTables } = storage.kernelsIn(engine);
  const { rule, lanes } = saved;
  const pointer = terrain.residentIn(engine);
  terrain.send(engine, plainQuery([], asked));
  kernels.restoreIndex(lanes, saved.beatsUnitSearches, saved.stale, 0);
  const empty = readIndex(engine, pointer, asked);
  if (empty?.rule !== rule) return "was made for other moves than the grid has under that rule";
  if (empty.lanes !== lanes) return "has labels that are too narrow for diagonal steps";

  const hierarchy = { heap, address: sendHierarchy(engine, saved.hierarchy), length: saved.hierarchy.length };
  let flaw: Flaw = hierarchy.length ? adoptHierarchy(hierarchy.address) : Flaw.None;
  const room = roomForTables();
  const tables = new Map<number, Uncopied>();
  for (const [number, table] of saved.tables) {
    if (flaw || number >= room) break;
    const address = kernels.allotTable(pointer, rule, number);
    heap.writeBytes(address, table);
    tables.set(number, { heap, address, length: table.length });
  }
  if (tables.size) flaw = vetTables();
  return flaw ? FLAWS[flaw] : { ...saved, hierarchy, tables };
}

/**
 * Checks loaded indexes and gives them to a new terrain. A fault is returned and not thrown, because an exception
 * inside a job discards the instance, with every other grid's copy.
 */
export function adoptIndexes(
  terrain: Terrain,
  saved: ReadonlyMap<Diagonal, IndexData<Uint8Array>>,
): { asked: Diagonal; fault: string } | undefined {
  if (!saved.size) return undefined;
  return pathsModule.enter((engine) => {
    const adopted = new Map<Diagonal, IndexData>();
    let refusal: ReturnType<typeof adoptIndexes>;
    for (const [asked, index] of saved) {
      const outcome = adopt(engine, terrain, asked, index);
      if (typeof outcome === "string") refusal ??= { asked, fault: outcome };
      // Queries rebuild stale tables in place, and the next index may replace this one.
      else adopted.set(asked, index.stale || adopted.size + 1 < saved.size ? copiedOut(outcome) : outcome);
    }
    // Even a refused grid stays in the engine for a while, and has to be weighed.
    terrain.indexes = new Indexes(adopted);
    return refusal;
  });
}
