// Checks the options of `grid.view`, and turns `avoid` into the places where a large unit may not stand.
import { checkOptions, wholeNumber } from "../arguments.js";
import type { Lens } from "../engine/view.js";
import { invalid, quote } from "../error.js";
import { checkPoints } from "../limits.js";
import { type PackedPoint, pack, unpack } from "../points.js";
import type { Point } from "../types.js";
import { isByte } from "./cells.js";

/** What `grid.view` takes. */
export interface ViewOptions {
  /**
   * The side of a square unit, whose place is its top left cell and which pays for the dearest cell under it. The default
   * is 1. Above 1, queries refuse hexagons, wrapping, links and edges, and `avoid` lists cells not to be covered.
   */
  size?: number | undefined;
  /** Called at once for each cost from 1 to 255, to give one from 0, a wall, to 255. By default costs stay the same. */
  toCost?: ((cost: number) => number) | undefined;
}

/** @internal */
export function lensOf(options: ViewOptions): Lens {
  checkOptions(options, ["size", "toCost"]);
  const { size = 1, toCost = (cost: number): number => cost } = options;
  wholeNumber(size, "size", 1);
  if (typeof toCost !== "function") throw invalid(`toCost must be a function, not ${quote(toCost)}`);
  const table = new Uint8Array(256);
  for (let cost = 1; cost < table.length; cost++) {
    const seen = toCost(cost);
    if (!isByte(seen))
      throw invalid(`toCost must give a whole number from 0 (a wall) to 255, not ${quote(seen)} for ${cost}`);
    table[cost] = seen;
  }
  return { table, size };
}

/**
 * @internal The places where a unit would cover one of `cells`, ignoring cells that it covers at the query's `own`
 * points.
 */
export function placesCovering(cells: PackedPoint[], own: readonly PackedPoint[], size: number): PackedPoint[] {
  if (size === 1) return cells;
  // Own points are filed by blocks of the unit's size, so only four blocks can hold one that covers a cell.
  const blockOf = (x: number, y: number): PackedPoint => pack(Math.floor(x / size), Math.floor(y / size));
  const blocks = new Map<PackedPoint, Point[]>();
  for (const corner of [...new Set(own)].map(unpack)) {
    const block = blockOf(corner.x, corner.y);
    if (!blocks.get(block)?.push(corner)) blocks.set(block, [corner]);
  }
  const places: PackedPoint[] = [];
  for (const { x, y } of cells.map(unpack)) {
    const [left, top] = [Math.max(0, x - size + 1), Math.max(0, y - size + 1)];
    const covers = (corner: Point): boolean => (x - corner.x) >>> 0 < size && (y - corner.y) >>> 0 < size;
    const near = [blockOf(left, top), blockOf(x, top), blockOf(left, y), blockOf(x, y)];
    if (near.some((block) => blocks.get(block)?.some(covers))) continue;
    checkPoints(places.length + (x - left + 1) * (y - top + 1), "places that the unit must avoid");
    for (let row = top; row <= y; row++) for (let column = left; column <= x; column++) places.push(pack(column, row));
  }
  return places;
}
