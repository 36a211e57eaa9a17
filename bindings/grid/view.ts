// Checks the options of `grid.view`.
import { checkOptions, wholeNumber } from "../arguments.js";
import type { Lens } from "../engine/view.js";
import { invalid, quote } from "../error.js";
import { isByte } from "./cells.js";

/** No grid is this wide, so all larger units are alike. */
const SIZE_THAT_NEVER_FITS = 65_536;

/** What `grid.view` takes. */
export interface ViewOptions {
  /**
   * The side of a square unit, whose place is its top left cell and which pays for the dearest cell under it. The default
   * is 1. Above 1, queries refuse hexagons, wrapping, links and edges, and avoided cells, keys, doors and the
   * targets of `within` count for every cell that the unit covers.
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
  return { table, size: Math.min(size, SIZE_THAT_NEVER_FITS) };
}
