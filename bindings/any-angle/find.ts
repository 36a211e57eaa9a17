// The shortest way across open ground, in straight lines at any angle.
import { FINE } from "../../assembly/boundary.js";
import { checkOptions } from "../arguments.js";
import { costOfGround, shortestWay } from "../engine/any-angle.js";
import type { Terrain } from "../engine/terrain.js";
import { GridwaveError, invalid, quote } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { type PackedPoint, type Size, unpack } from "../points.js";
import type { Only } from "../search/only-options.js";
import { addPoints } from "../search/query.js";
import type { Point } from "../types.js";

/** What `findAnyAnglePath` takes. */
export interface AnyAngleOptions {
  /** How far a square body reaches from its centre, in cells. The default is 0, a point. It is rounded to 1/256. */
  radius?: number | undefined;
  /** Cells that count as walls for this query, except those under the body at either end. */
  avoid?: readonly Point[] | undefined;
}

/** A way of straight lines. */
export interface AnyAnglePath {
  /** Its length, times the cost of a cell. */
  cost: number;
  /** From the start to the goal, with one for each bend. Whole numbers are the centres of cells. */
  points: Point[];
}

const OPTIONS = ["radius", "avoid"];

function finePoint(at: Point, { width, height }: Size, name: string): Point {
  const [x, y] = [at?.x, at?.y];
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw invalid(`${name} must be a point { x, y } of finite numbers, not ${quote(at)}`);
  }
  const fine = { x: Math.round((x + 0.5) * FINE), y: Math.round((y + 0.5) * FINE) };
  if (fits(fine, 0, { width, height })) return fine;
  const range = `x runs from -0.5 to ${width - 0.5} and y from -0.5 to ${height - 0.5}`;
  throw new GridwaveError("OUT_OF_BOUNDS", `${name} is ${quote(at)}, outside the grid: ${range}`);
}

function fits({ x, y }: Point, radius: number, { width, height }: Size): boolean {
  return Math.min(x, y) >= radius && x + radius <= width * FINE && y + radius <= height * FINE;
}

/** A point is on every cell that it touches, and a body only on those that it overlaps. */
function isUnder(cell: PackedPoint, centre: Point, radius: number): boolean {
  const { x, y } = unpack(cell);
  const gap = Math.max(Math.abs((x + 0.5) * FINE - centre.x), Math.abs((y + 0.5) * FINE - centre.y));
  return gap < FINE / 2 + Math.max(radius, 1);
}

function checkGround(terrain: Terrain): number {
  const shape = terrain.shape.describe();
  if (shape)
    throw invalid(`findAnyAnglePath takes plain squares, and this grid has ${shape}; use findPath and smoothPath`);
  if (terrain.unitSize > 1) throw invalid("findAnyAnglePath takes no view with a size; give it a radius instead");
  const cost = costOfGround(terrain);
  if (cost) return cost;
  throw invalid(
    "findAnyAnglePath needs all open cells to cost the same; to ignore the costs use grid.view({ toCost: () => 1 }), " +
      "and to heed them use findPath and smoothPath",
  );
}

/**
 * The shortest way between two points, which may be fractions; `null` if there is none, or if the body does not fit at
 * an end. It refuses a point outside the grid, a grid with a shape, and open cells of different costs.
 * @example
 * const way = findAnyAnglePath(parseGrid([".#.", "..."]), { x: 0, y: 0 }, { x: 2, y: 0 });
 * console.log(way.points[1]); // { x: 0.5, y: 0.5 }
 */
export function findAnyAnglePath(
  grid: Grid,
  from: Point,
  to: Point,
  options: Only<AnyAngleOptions> = {},
): AnyAnglePath | null {
  checkOptions(options, OPTIONS);
  const { radius: given = 0, avoid } = options;
  if (!Number.isFinite(given) || given < 0) throw invalid(`radius must be a number from 0, not ${quote(given)}`);
  const terrain = terrainOf(grid);
  const [start, goal] = [finePoint(from, terrain, "from"), finePoint(to, terrain, "to")];
  const radius = Math.round(given * FINE);
  const listed = avoid === undefined ? [] : addPoints([], avoid, terrain, "avoid");
  const avoided = listed.filter((cell) => !isUnder(cell, start, radius) && !isUnder(cell, goal, radius));
  const cost = checkGround(terrain);
  if (!fits(start, radius, terrain) || !fits(goal, radius, terrain)) return null;
  const way = shortestWay(terrain, { from: start, to: goal, radius, avoided });
  return way && { cost: way[0] * cost, points: way[1] };
}
