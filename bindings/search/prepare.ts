// Indexes a grid, so that its paths are found sooner.

import { checkOptions } from "../arguments.js";
import { bytesOf } from "../engine/indexes.js";
import { prepareTerrain } from "../engine/prepare.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import type { Only } from "./only-options.js";
import { type Diagonal, ruleOf, STEP_OPTIONS, type StepOptions } from "./query.js";

/** What `prepare` takes. */
export interface PrepareOptions extends StepOptions {
  /** The rule that queries will use. The default is `"never"`. */
  diagonal?: Diagonal | undefined;
}

/** What `prepare` kept. */
export interface Prepared {
  /** Whether there is an index that speeds up paths. There is none where it would not pay. */
  indexed: boolean;
  /** The size of that index. */
  bytes: number;
}

/**
 * Makes later queries under this diagonal rule faster. It changes no cost, and answers stay exact after any edit. It
 * refuses any option but `diagonal` and `diagonalCost`.
 * @example
 * const grid = new Grid(100, 100);
 * prepare(grid);
 * console.log(distance(grid, { x: 0, y: 0 }, { x: 99, y: 99 })); // 198
 */
export function prepare(grid: Grid, options: Only<PrepareOptions> = {}): Prepared {
  const terrain = terrainOf(grid);
  checkOptions(options, STEP_OPTIONS);
  const bytes = bytesOf(prepareTerrain(terrain, ruleOf(terrain, options)));
  return { indexed: bytes > 0, bytes };
}
