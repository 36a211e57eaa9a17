// A grid's costs and shape, which JavaScript owns, and the engine's disposable copy of them.
import type { PathsKernels } from "#engine";
import type { Hex, Wrap } from "../../assembly/boundary.js";
import { checkEdgeRoom, checkLinks } from "../limits.js";
import { indexOf, type PackedPoint, pack, unpack } from "../points.js";
import type { Raster, Rectangle } from "../types.js";
import type { Resident } from "./engine.js";
import type { Pointer } from "./heap.js";
import { Edit, type Indexes } from "./indexes.js";
import type { Journal } from "./journal.js";
import { type PathsEngine, pathsModule } from "./modules.js";
import { type Query, sendQuery } from "./query.js";
import { pairOf, Shape } from "./shape.js";

/** Stands for the shape of every grid that has none of its own. It is never changed. */
const NO_SHAPE = /* @__PURE__ */ new Shape();

function free(kernels: PathsKernels, pointer: Pointer): void {
  kernels.freeTerrain(pointer);
}

function editCell(engine: PathsEngine, terrain: Terrain, at: PackedPoint, cost: number): void {
  engine.kernels.editCell(terrain.beginEdit(engine, terrain.editOfCell(at, cost)), at, cost);
}

export function wholeOf({ width, height }: Terrain): Rectangle {
  return { x: 0, y: 0, width, height };
}

function around(cells: readonly PackedPoint[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of cells.map(unpack)) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly costs: Uint8Array;
  #shape: Shape;
  readonly #resident: Resident<PathsKernels>;
  #indexes: Indexes | undefined;
  /** The latest edits, once the grid has had a view or a crowd. */
  journal: Journal | undefined;

  /** It takes the costs and the shape as its own. */
  constructor({ width, height, data }: Raster<Uint8Array>, shape = NO_SHAPE) {
    this.width = width;
    this.height = height;
    this.costs = data;
    this.#shape = shape;
    this.#resident = pathsModule.residentOf(this, data.length, free);
  }

  /** How many cells wide and high the unit is that sees these costs. */
  get unitSize(): number {
    return 1;
  }

  /** Brings it up to date, where it follows another. */
  catchUp(): void {}

  /** To read only. */
  get shape(): Shape {
    return this.#shape;
  }

  #ownShape(): Shape {
    if (this.#shape === NO_SHAPE) this.#shape = new Shape();
    return this.#shape;
  }

  costAt(at: PackedPoint): number {
    return this.costs[indexOf(at, this.width)];
  }

  /** The cost of one cell, where `costAt` gives that of all the cells under the unit. */
  groundAt(at: PackedPoint): number {
    return this.costAt(at);
  }

  /** The same for every cell, to read only. */
  groundCosts(): Uint8Array {
    return this.costs;
  }

  /** Only the engine can repair landmarks, so it has to have them before the first edit. */
  get #editsEngine(): boolean {
    return this.#resident.pointer !== 0 || this.#indexes?.hasTables === true;
  }

  /** The address of the engine's copy, for a kernel that is about to edit it. */
  beginEdit(engine: PathsEngine, edit: Edit): Pointer {
    const pointer = this.residentIn(engine);
    this.#indexes?.noteEdit(edit);
    if (edit === Edit.Hierarchies) engine.kernels.dropHierarchies(pointer);
    return pointer;
  }

  editOfCell(at: PackedPoint, cost: number): Edit {
    const { x, y } = unpack(at);
    return this.#indexes?.editOf(this, { x, y, width: 1, height: 1 }, cost) ?? Edit.Tables;
  }

  /** Each edit goes to the engine first, so that one that it refuses changes no cell. */
  #edit(job: (engine: PathsEngine, pointer: Pointer) => void, edit = Edit.Hierarchies): void {
    if (this.#editsEngine) pathsModule.enter((engine) => job(engine, this.beginEdit(engine, edit)));
    else this.#indexes?.noteEdit(edit);
  }

  setCost(at: PackedPoint, cost: number): void {
    if (cost === this.costAt(at)) return;
    // The commonest edit does without the closure that `#edit` takes.
    if (this.#editsEngine) pathsModule.enter(editCell, this, at, cost);
    else this.#indexes?.noteEdit(this.editOfCell(at, cost));
    this.costs[indexOf(at, this.width)] = cost;
    this.journal?.add({ cells: around([at]) });
  }

  /**
   * Takes a rectangle's costs in rows that are `pitch` apart. It drops any hierarchy: a view sees a wall that comes and
   * goes only if it is queried in between, which must not decide what index it keeps.
   */
  protected setCosts({ x, y, width, height }: Rectangle, costs: Uint8Array, pitch: number): void {
    this.#edit(({ kernels, heap }, pointer) => {
      heap.sendBytes(costs);
      kernels.editCells(pointer, pack(x, y), width, height, pitch);
    });
    for (let row = 0; row < height; row++) {
      this.costs.set(costs.subarray(row * pitch, row * pitch + width), (y + row) * this.width + x);
    }
  }

  fill({ x, y, width, height }: Rectangle, cost: number): void {
    if (!width || !height) return;
    const edit = this.#indexes?.editOf(this, { x, y, width, height }, cost) ?? Edit.Tables;
    this.#edit(({ kernels }, pointer) => kernels.fillCells(pointer, pack(x, y), width, height, cost), edit);
    this.journal?.add({ cells: { x, y, width, height } });
    for (let row = y; row < y + height; row++)
      this.costs.fill(cost, row * this.width + x, row * this.width + x + width);
  }

  /** No edge may be shut. */
  setLayout(hex: Hex, wrap: Wrap): void {
    if (hex === this.#shape.hex && wrap === this.#shape.wrap) return;
    this.replaceShape(Object.assign(this.#ownShape(), { hex, wrap }));
    this.journal?.add({
      cells: wholeOf(this),
      replay: (view) => view.setLayout(hex, wrap),
    });
  }

  /** Nothing that the engine knows of the grid still holds, so its copy is made anew. */
  protected replaceShape(shape: Shape): void {
    this.#indexes?.noteEdit(Edit.Hierarchies);
    if (this.#resident.pointer) pathsModule.enter((engine) => engine.evict(this.#resident));
    this.#shape = shape;
  }

  /** Takes pairs of a cell and a bit for each heading in which it cannot be left. */
  setShutSteps(cells: readonly (readonly [PackedPoint, number])[]): void {
    const changed = cells.filter(([at, shut]) => shut !== (this.#shape.shutSteps.get(at) ?? 0));
    if (!changed.length) return;
    checkEdgeRoom(this.#shape.shutSteps.size);
    this.#edit(({ kernels, heap }, pointer) => {
      heap.sendWords(changed.flat());
      kernels.editEdges(pointer, changed.length);
    });
    const { shutSteps } = this.#ownShape();
    for (const [at, shut] of changed) {
      if (shut) shutSteps.set(at, shut);
      else shutSteps.delete(at);
    }
    this.journal?.add({ cells: around(changed.map(([at]) => at)), replay: (view) => view.setShutSteps(changed) });
  }

  linkCost(from: PackedPoint, to: PackedPoint): number {
    return this.#shape.links.get(pairOf(from, to))?.[2] ?? 0;
  }

  /** A cost of 0 removes it. */
  setLink(from: PackedPoint, to: PackedPoint, cost: number): void {
    const pair = pairOf(from, to);
    const before = this.#shape.links.get(pair)?.[2] ?? 0;
    if (cost === before) return;
    if (!before) checkLinks(this.#shape.links.size + 1);
    this.#edit(({ kernels, heap }, pointer) => {
      heap.sendWords([from, to, cost]);
      kernels.editLinks(pointer, 1, before === 0);
    });
    if (cost) this.#ownShape().links.set(pair, [from, to, cost]);
    else this.#ownShape().links.delete(pair);
    this.journal?.add({ cells: around([from]), replay: (view) => view.setLink(from, to, cost) });
  }

  /** Undefined until the grid is prepared. */
  get indexes(): Indexes | undefined {
    return this.#indexes;
  }

  set indexes(indexes: Indexes) {
    this.#indexes = indexes;
    this.#resident.uncopied = indexes;
    pathsModule.setWeight(this.#resident, this.costs.length + indexes.weight);
  }

  /** Puts a query on this terrain in the engine's inbox. */
  send(engine: PathsEngine, query: Query, more?: ArrayLike<number>): void {
    sendQuery(engine.heap, this.residentIn(engine), query, more, this.unitSize);
  }

  /** The address of the engine's copy, which is made if there is none. */
  residentIn(engine: PathsEngine): Pointer {
    return engine.admit(this.#resident, this.#upload);
  }

  readonly #upload = (engine: PathsEngine): Pointer => {
    const { kernels, heap } = engine;
    const pointer = kernels.createTerrain(this.width, this.height);
    heap.writeBytes(kernels.terrainCosts(pointer), this.costs);
    kernels.finishTerrain(pointer);
    if (this.#shape !== NO_SHAPE) this.#shape.upload(engine, pointer);
    this.#indexes?.restore(engine, pointer, this);
    return pointer;
  };
}
