// Where cells lie on the board, as squares or as hexagons.
//
// A "place" is a point in board units: 0, 0 is the board's top left corner, and the centres of two cells that share a
// side are 1 apart.

import type { Layout, Point } from "gridwave";
import { cellsAround, isShifted } from "../model/neighbours.js";
import { between, gap, isSame } from "../model/points.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The side that two cells share. Either cell may be off the board. */
export type Border = readonly [Point, Point];

export interface Tiling {
  /** The length of a cell's side. */
  readonly side: number;
  /** The size in board units of a board of so many cells. */
  extentOf(cells: Size): Size;
  centreOf(cell: Point): Point;
  cellAt(place: Point): Point;
  /** The cells that share a side with this one. */
  around(cell: Point): Point[];
}

export interface HexTiling extends Tiling {
  /** Hexagons in columns are hexagons in rows with x and y swapped. This swaps them for columns, and not for rows. */
  orient(point: Point): Point;
}

export const leastBy = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((least, item) => (measure(item) < measure(least) ? item : least));

const SQUARES: Tiling = {
  side: 1,
  extentOf: ({ width, height }) => ({ width, height }),
  centreOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  around: (cell) => cellsAround("none", cell),
};

/** A hexagon's side is also the distance from its centre to a corner. */
const HEX_SIDE = 1 / Math.sqrt(3);
const ROW_SPACING = 1.5 * HEX_SIDE;

function hexagons(hex: Layout["hex"], orient: HexTiling["orient"]): HexTiling {
  const shifts = [0, 1].map((row) => (isShifted(hex, row) ? 0.5 : 0));
  const centreOf = (cell: Point): Point => {
    const { x, y } = orient(cell);
    return orient({ x: x + 0.5 + shifts[y & 1], y: HEX_SIDE + y * ROW_SPACING });
  };
  return {
    side: HEX_SIDE,
    orient,
    centreOf,
    around: (cell) => cellsAround(hex, cell),
    extentOf({ width, height }): Size {
      const cells = orient({ x: width, y: height });
      const { x, y } = orient({ x: cells.x + 0.5, y: 2 * HEX_SIDE + (cells.y - 1) * ROW_SPACING });
      return { width: x, height: y };
    },
    // A place belongs to the nearest centre, which is in the row just above it or the row just below.
    cellAt(place): Point {
      const { x, y } = orient(place);
      const above = Math.floor((y - HEX_SIDE) / ROW_SPACING);
      const candidates = [above, above + 1].map((row) => orient({ x: Math.floor(x - shifts[row & 1]), y: row }));
      return leastBy(candidates, (cell) => gap(centreOf(cell), place));
    },
  };
}

const inRows = (point: Point): Point => point;
const inColumns = ({ x, y }: Point): Point => ({ x: y, y: x });

export const TILINGS: Record<Layout["hex"], Tiling | HexTiling> = {
  none: SQUARES,
  "odd-r": hexagons("odd-r", inRows),
  "even-r": hexagons("even-r", inRows),
  "odd-q": hexagons("odd-q", inColumns),
  "even-q": hexagons("even-q", inColumns),
};

/** The places of a border's two ends. */
export function endsOf(tiling: Tiling, [a, b]: Border): [Point, Point] {
  const [from, to] = [tiling.centreOf(a), tiling.centreOf(b)];
  const { x, y } = between(from, to, 0.5);
  const [dx, dy] = [((from.y - to.y) * tiling.side) / 2, ((to.x - from.x) * tiling.side) / 2];
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}

export function borderNear(tiling: Tiling, place: Point): Border {
  const cell = tiling.cellAt(place);
  return [cell, leastBy(tiling.around(cell), (other) => gap(tiling.centreOf(other), place))];
}

/** The cells after `from` on a straight line to `to`. Each shares a side with the last, so no path slips between them. */
export function* cellsBetween(tiling: Tiling, from: Point, to: Point): Generator<Point> {
  const [start, end] = [tiling.centreOf(from), tiling.centreOf(to)];
  const remaining = (cell: Point): number => gap(tiling.centreOf(cell), end);
  const offLine = (cell: Point): number => {
    const { x, y } = tiling.centreOf(cell);
    return Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  };
  for (let cell = from; !isSame(cell, to); ) {
    const nearer = tiling.around(cell).filter((other) => remaining(other) < remaining(cell));
    cell = leastBy(nearer, offLine);
    yield cell;
  }
}

/** Whether a brush of `size` cells a side covers a cell. */
export function isUnderBrush(centre: Point, size: number, { x, y }: Point): boolean {
  const [left, top] = [centre.x - (size >> 1), centre.y - (size >> 1)];
  return x >= left && x < left + size && y >= top && y < top + size;
}

/** The borders round the cells that a brush of `size` cells a side covers. */
export function brushOutline(tiling: Tiling, centre: Point, size: number): Border[] {
  const [left, top] = [centre.x - (size >> 1), centre.y - (size >> 1)];
  const outline: Border[] = [];
  for (let row = 0; row < size; row++) {
    // Between the first row and the last, only a row's two ends touch the outside.
    const stride = row === 0 || row === size - 1 ? 1 : size - 1;
    for (let column = 0; column < size; column += stride) {
      const cell = { x: left + column, y: top + row };
      for (const other of tiling.around(cell)) if (!isUnderBrush(centre, size, other)) outline.push([cell, other]);
    }
  }
  return outline;
}

/** Where `neighbour` would lie if the board went on past its wrapped sides: next to `cell`, perhaps off the board. */
export function unwrapped({ width, height }: Size, cell: Point, neighbour: Point): Point {
  const along = (from: number, to: number, length: number): number =>
    Math.abs(to - from) > 1 ? to - Math.sign(to - from) * length : to;
  return { x: along(cell.x, neighbour.x, width), y: along(cell.y, neighbour.y, height) };
}
