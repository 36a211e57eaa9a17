// On every projection, the cells' centres lie on families of parallel, evenly spaced lines: two families for squares,
// and three for hexagons. Two cells share a side just if their centres follow each other on such a line.
import type { Layout, Point } from "../../index.js";
import type { Position } from "../reader.js";
import { minus } from "./shape.js";

export const OFF_GRID = -1;

/** A coordinate that is a whole number at every centre. */
export class Axis {
  readonly #origin: Position;
  readonly #gradient: Position;
  /** The most that the coordinate changes over one pixel. */
  readonly perPixel: number;
  /** Every cell lies from `first` to `last`. */
  readonly first: number;
  readonly last: number;

  constructor(origin: Position, gradient: Position, first: number, last: number) {
    this.#origin = origin;
    this.#gradient = gradient;
    this.perPixel = Math.hypot(gradient.x, gradient.y);
    this.first = first;
    this.last = last;
  }

  /** The change in the coordinate over a vector. */
  over({ x, y }: Position): number {
    return x * this.#gradient.x + y * this.#gradient.y;
  }

  at({ x, y }: Position): number {
    return (x - this.#origin.x) * this.#gradient.x + (y - this.#origin.y) * this.#gradient.y;
  }
}

export interface Family {
  /** Counts the centres on a line. */
  readonly along: Axis;
  /** Counts the lines. */
  readonly across: Axis;
  /** The cell's place in row order, or `OFF_GRID`. */
  indexAt(step: number, line: number): number;
}

/** A grid's cells, and where they lie among the shapes. */
export interface Lattice {
  readonly width: number;
  readonly height: number;
  readonly hex: Layout["hex"];
  centreOf(cell: Point): Position;
}

export function familiesOf({ width, height, hex, centreOf }: Lattice): Family[] {
  // These are axial coordinates: `j` counts the rows, or the columns if those are staggered, and `i` runs along them.
  const [isHex, isByColumns] = [hex !== "none", hex.endsWith("q")];
  const parity = hex.startsWith("even") ? 1 : 0;
  const [length, lines] = isByColumns ? [height, width] : [width, height];
  const shiftOf = (j: number): number => (isHex ? (j + parity) >> 1 : 0);
  const indexAt = (i: number, j: number): number => {
    const step = i + shiftOf(j);
    if (step < 0 || step >= length || j < 0 || j >= lines) return OFF_GRID;
    return isByColumns ? step * width + j : j * width + step;
  };
  const centreAt = (i: number, j: number): Position =>
    centreOf(isByColumns ? { x: j, y: i + shiftOf(j) } : { x: i + shiftOf(j), y: j });

  const origin = centreAt(0, 0);
  const [a, b] = [minus(centreAt(1, 0), origin), minus(centreAt(0, 1), origin)];
  const area = a.x * b.y - a.y * b.x;
  const shift = shiftOf(lines - 1);
  const i = new Axis(origin, { x: b.y / area, y: -b.x / area }, -shift, length - 1);
  const j = new Axis(origin, { x: -a.y / area, y: a.x / area }, 0, lines - 1);
  const sum = new Axis(origin, { x: (b.y - a.y) / area, y: (a.x - b.x) / area }, 0, length + lines - 2 - shift);
  const families: Family[] = [
    { along: i, across: j, indexAt },
    { along: j, across: i, indexAt: (step, line) => indexAt(line, step) },
    { along: j, across: sum, indexAt: (step, line) => indexAt(line - step, step) },
  ];
  return families.slice(0, isHex ? 3 : 2);
}
