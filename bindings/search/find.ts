// The cheapest path between cells. The engine picks the algorithm.

import { cheapestCost, cheapestPath, closestPath, hasWay } from "../engine/search.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { packPoint } from "../points.js";
import type { Point } from "../types.js";
import type { Only } from "./only-options.js";
import { GridPath, type Path } from "./path.js";
import { type PathOptions, pathQueryOf } from "./path-options.js";
import { addEnds, wantsClosest } from "./query.js";

/**
 * The cheapest path to `to`, or to the cheapest of several goals; `null` if there is no way. Moves are four-way by
 * default. It refuses a point outside the grid, and an option that is unknown or out of range.
 * @example
 * const grid = parseGrid([".#.", "..."]);
 * const path = findPath(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
 * console.log(path.cost, path.at(1)); // 4 { x: 0, y: 1 }
 */
export function findPath(
  grid: Grid,
  from: Point,
  to: Point | readonly Point[],
  options?: Only<PathOptions>,
): Path | null {
  const terrain = terrainOf(grid);
  const query = pathQueryOf(terrain, addEnds([packPoint(from, terrain, "from")], to, terrain, "to"), options);
  const closest = wantsClosest(options);
  const whole = cheapestPath(terrain, query);
  const path = whole ?? (closest ? closestPath(terrain, query) : null);
  return path && new GridPath(path, query, whole !== null);
}

/**
 * The cost of the path that `findPath` would give; `Infinity` if there is no way. It refuses a point outside the grid,
 * and an option that is unknown or out of range.
 * @example
 * const grid = parseGrid([".#.", "..."]);
 * console.log(distance(grid, { x: 0, y: 0 }, { x: 2, y: 0 })); // 4
 */
export function distance(grid: Grid, from: Point, to: Point | readonly Point[], options?: Only<PathOptions>): number {
  const terrain = terrainOf(grid);
  const query = pathQueryOf(terrain, addEnds([packPoint(from, terrain, "from")], to, terrain, "to"), options);
  const closest = wantsClosest(options);
  const cost = cheapestCost(terrain, query);
  return cost === Infinity && closest ? (closestPath(terrain, query)?.cost ?? cost) : cost;
}

/**
 * Whether there is a way to `to`, or to any of several goals, within `maxCost` if that is given. It refuses a point
 * outside the grid, and an option that is unknown or out of range.
 * @example
 * const grid = parseGrid([".#.", "..."]);
 * console.log(isReachable(grid, { x: 0, y: 0 }, { x: 2, y: 0 }, { maxCost: 3 })); // false
 */
export function isReachable(
  grid: Grid,
  from: Point,
  to: Point | readonly Point[],
  options?: Only<PathOptions>,
): boolean {
  const terrain = terrainOf(grid);
  const query = pathQueryOf(terrain, addEnds([packPoint(from, terrain, "from")], to, terrain, "to"), options);
  // Stopping short reaches no goal, so the option is only checked.
  wantsClosest(options);
  return hasWay(terrain, query);
}
