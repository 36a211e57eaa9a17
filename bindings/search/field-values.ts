// Reads a field's costs and headings. The engine gives either a count of steps for every cell of the grid, or 8 x 8
// pages that cover only the cells with a way.
import { AT_SOURCE, LANE_DIAGONAL, LANE_STRAIGHT, PAGE_SIDE } from "../../assembly/boundary.js";
import type { PageData, StepData } from "../engine/search.js";
import type { Terrain } from "../engine/terrain.js";
import { dxOf, dyOf } from "../headings.js";
import { type PackedPoint, pack, type Size } from "../points.js";
import type { Raster } from "../types.js";

/** Its cells must be inside the grid. */
export interface FieldValues {
  /** How many values there are, and the index among them of a cell that has a way. */
  readonly length: number;
  indexOf(x: number, y: number): number;
  /** Visits, row by row, stretches of cells that hold all those with a way. */
  forEachStretch(visit: (left: number, right: number, y: number) => void): void;
  cost(x: number, y: number): number;
  /** The heading toward the nearest source, or AT_SOURCE or BY_LINK, from a cell that has a way. */
  heading(x: number, y: number): number;
  /** Where each cell whose heading is BY_LINK leads. */
  readonly links: ReadonlyMap<PackedPoint, PackedPoint>;
}

class StepValues implements FieldValues {
  readonly links = new Map<PackedPoint, PackedPoint>();
  readonly #steps: StepData["values"];
  readonly #factor: number;
  readonly #stride: number;
  readonly #height: number;
  readonly #unseen: number;

  constructor({ values: steps, factor }: StepData, { width, height }: Size) {
    this.#steps = steps;
    this.#factor = factor;
    this.#height = height;
    this.#stride = width + 1;
    this.#unseen = 256 ** steps.BYTES_PER_ELEMENT - 1;
  }

  get length(): number {
    return this.#steps.length;
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.#stride + x + 1;
  }

  forEachStretch(visit: (left: number, right: number, y: number) => void): void {
    for (let y = 0; y < this.#height; y++) visit(0, this.#stride - 1, y);
  }

  cost(x: number, y: number): number {
    const value = this.#steps[this.indexOf(x, y)];
    return value === 0 || value === this.#unseen ? Infinity : (value - 1) * this.#factor;
  }

  heading(x: number, y: number): number {
    const steps = this.#steps;
    const cell = this.indexOf(x, y);
    const nearer = steps[cell] - 1;
    if (nearer === 0) return AT_SOURCE;
    // Which neighbour is nearer cannot be predicted, so it is found without a branch.
    const notEast = +(steps[cell + 1] !== nearer);
    const notSouth = notEast & +(steps[cell + this.#stride] !== nearer);
    return notEast + notSouth + (notSouth & +(steps[cell - 1] !== nearer));
  }
}

const WITHIN_PAGE = PAGE_SIDE - 1;

/** Takes a label apart into its straight and diagonal steps, as assembly/sweep/scale.ts does. */
function costWithDiagonals(label: number): number {
  const diagonals = ((label % LANE_STRAIGHT) * (2 * LANE_STRAIGHT - LANE_DIAGONAL)) % LANE_STRAIGHT;
  return (label - diagonals * LANE_DIAGONAL) / LANE_STRAIGHT + diagonals * Math.SQRT2;
}

class PageValues implements FieldValues {
  readonly links = new Map<PackedPoint, PackedPoint>();
  readonly #data: PageData;
  /** A hash table, with open addressing, from a page's corner to its number plus one. It is a quarter full at most. */
  readonly #table: Int32Array;
  readonly #shift: number;
  readonly #unreached: number;

  constructor(data: PageData) {
    this.#data = data;
    for (let at = 0; at < data.links.length; at += 2) this.links.set(data.links[at], data.links[at + 1]);
    this.#unreached = data.values.BYTES_PER_ELEMENT === 8 ? Infinity : 256 ** data.values.BYTES_PER_ELEMENT - 1;
    this.#shift = Math.clz32(4 * data.corners.length + 1);
    this.#table = new Int32Array(2 ** (32 - this.#shift));
    for (let page = 0; page < data.corners.length; page++) this.#table[this.#slotOf(data.corners[page])] = page + 1;
  }

  #slotOf(corner: number): number {
    const table = this.#table;
    let slot = Math.imul(corner, 0x9e3779b1) >>> this.#shift;
    while (table[slot] && this.#data.corners[table[slot] - 1] !== corner) slot = (slot + 1) & (table.length - 1);
    return slot;
  }

  get length(): number {
    return this.#data.values.length;
  }

  forEachStretch(visit: (left: number, right: number, y: number) => void): void {
    const corners = Uint32Array.from(this.#data.corners).sort();
    for (let first = 0, end = 0; first < corners.length; first = end) {
      const top = corners[first] >>> 16;
      while (end < corners.length && corners[end] >>> 16 === top) end++;
      for (let y = top; y < top + PAGE_SIDE; y++) {
        for (let page = first; page < end; page++)
          visit(corners[page] & 0xffff, (corners[page] & 0xffff) + PAGE_SIDE, y);
      }
    }
  }

  /** Negative for a cell on no page. */
  indexOf(x: number, y: number): number {
    const page = this.#table[this.#slotOf(pack(x & ~WITHIN_PAGE, y & ~WITHIN_PAGE))] - 1;
    return (page * PAGE_SIDE + (y & WITHIN_PAGE)) * PAGE_SIDE + (x & WITHIN_PAGE);
  }

  cost(x: number, y: number): number {
    const index = this.indexOf(x, y);
    const { values, straight } = this.#data;
    if (index < 0 || values[index] === this.#unreached) return Infinity;
    return straight === LANE_STRAIGHT ? costWithDiagonals(values[index]) : values[index] / straight;
  }

  heading(x: number, y: number): number {
    return this.#data.headings[this.indexOf(x, y)];
  }
}

/** Pages without headings, for plain four-way steps. A heading leads to a neighbour that accounts for the cell's cost. */
class BarePageValues extends PageValues {
  readonly #grid: Raster<Uint8Array>;
  /** 1 if a step toward the source pays for the neighbour, and 0 if it is walked backward and pays for the cell. */
  readonly #paid: number;

  constructor(data: PageData, { width, height, costs }: Terrain, outward: boolean) {
    super(data);
    this.#grid = { width, height, data: costs.slice() };
    this.#paid = outward ? 0 : 1;
  }

  override heading(x: number, y: number): number {
    const { width, height, data } = this.#grid;
    const own = this.cost(x, y);
    for (let heading = 0; heading < 4; heading++) {
      const dx = dxOf(heading);
      const dy = dyOf(heading);
      if (x + dx < 0 || y + dy < 0 || x + dx === width || y + dy === height) continue;
      if (this.cost(x + dx, y + dy) + data[y * width + x + this.#paid * (dy * width + dx)] === own) return heading;
    }
    return AT_SOURCE;
  }
}

export function valuesOf(data: StepData | PageData, terrain: Terrain, outward: boolean): FieldValues {
  if (!("corners" in data)) return new StepValues(data, terrain);
  return data.headings.length < data.values.length ? new BarePageValues(data, terrain, outward) : new PageValues(data);
}
