// The options that only a search for one path takes.

import { Diagonal, Hex } from "../../assembly/boundary.js";
import { flag, fromZero, oneOf } from "../arguments.js";
import type { Query } from "../engine/query.js";
import type { Terrain } from "../engine/terrain.js";
import { invalid, quote } from "../error.js";
import type { PackedPoint } from "../points.js";
import { withoutOwnCells } from "./body.js";
import { COMPASS, type Facing } from "./compass.js";
import { MOVE_OPTIONS, type MoveOptions, queryOf } from "./query.js";

/** What `findPath`, `distance` and `isReachable` take. */
export interface PathOptions extends Omit<MoveOptions, "closest"> {
  /**
   * When no goal can be reached, go to the reachable cell nearest to one in a straight line. It changes no answer of
   * `isReachable`. The default is `false`.
   */
  closest?: boolean | undefined;
  /**
   * Any cell whose gap to a goal is at most this is a goal, whatever lies between. The default is 0. A large unit's gap
   * is that of the nearest cell that it covers.
   */
  within?: number | undefined;
  /**
   * A whole number from 0, the default, to 65,535, added for each notch turned between two steps. A notch is 90 degrees
   * four-way, 45 with diagonals and 60 on hexagons.
   */
  turnCost?: number | undefined;
  /** The heading before the first step, which must be one that the moves have. Without it, that step turns nothing. */
  facing?: Facing | undefined;
  /** Of the cheapest paths, take one with the fewest notches. The default is `false`. */
  fewestTurns?: boolean | undefined;
  /** How many times, from 0, the default, to 255, the path may enter a wall, each time as a cell of cost 1. */
  breakWalls?: number | undefined;
}

const PATH_OPTIONS = /* @__PURE__ */ MOVE_OPTIONS.concat("within", "turnCost", "facing", "fewestTurns", "breakWalls");

function upTo(most: number, value: number, name: string): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw invalid(`${name} must be a whole number from 0 to ${most}, not ${quote(value)}`);
}

/** @internal */
export function compassOf(facing: Facing, hex: Hex, diagonal: Diagonal): number {
  const isHad = (name: string, index: number): boolean => {
    if (!hex) return diagonal !== Diagonal.Never || index % 2 === 0;
    return name.includes("-") || (index % 4 === 0) === hex <= Hex.EvenRows;
  };
  oneOf(facing, COMPASS.filter(isHad), "facing, with these moves,");
  return COMPASS.indexOf(facing);
}

/** @internal It leaves `closest` to the caller. */
export function pathQueryOf(terrain: Terrain, points: PackedPoint[], options: PathOptions | undefined): Query {
  const query = queryOf(terrain, points, options, PATH_OPTIONS);
  if (options === undefined) return query;
  // A call is slow until the host has optimized it, so an option that is left out costs no more than a look.
  const { within, turnCost, facing, fewestTurns, breakWalls } = options;
  if (within !== undefined) query.within = fromZero(within, "within");
  // With `within`, the goals are targets, and not places where the unit stands.
  if (query.avoided.length)
    query.avoided = withoutOwnCells(query.avoided, within ? [points[0]] : points, terrain.unitSize);
  if (turnCost !== undefined) query.turnCost = upTo(65_535, turnCost, "turnCost");
  if (facing !== undefined) query.facing = compassOf(facing, terrain.shape.hex, query.diagonal);
  if (fewestTurns !== undefined) query.fewestTurns = flag(fewestTurns, "fewestTurns");
  if (breakWalls !== undefined) query.breakWalls = upTo(255, breakWalls, "breakWalls");
  return query;
}
