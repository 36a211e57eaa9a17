// The options that queries share, and the checks on their arguments.
import { Diagonal as Rule } from "../../assembly/boundary.js";
import { checkList, checkOptions, flag, fromZero, oneOf } from "../arguments.js";
import { plainQuery, type Query } from "../engine/query.js";
import type { Terrain } from "../engine/terrain.js";
import { invalid, quote } from "../error.js";
import { type PackedPoint, packPoint, type Size } from "../points.js";
import type { Point } from "../types.js";
import { withoutOwnCells } from "./body.js";

/** A diagonal step passes between two side cells: how many must be open? */
export type Diagonal = "never" | "both-open" | "one-open" | "always";

/** How a game moves. Every query takes these, and so do `prepare`, `findRegions` and crowds. */
export interface StepOptions {
  /** The default is `"never"`, which is the only rule that hexagons take. */
  diagonal?: Diagonal | undefined;
  /** What a diagonal step multiplies a cost by: `1`, `1.5`, or `Math.SQRT2`, the default. */
  diagonalCost?: number | undefined;
}

/** What every path, field and route query takes. */
export interface MoveOptions extends StepOptions {
  /** Walls for this call only. They do not apply to its own starts, goals or stops. The default is none. */
  avoid?: readonly Point[] | undefined;
  /** Anything dearer has no way. It is a number from 0, and inclusive. The default is no limit. */
  maxCost?: number | undefined;
  /** Fields and routes cannot stop short of their goals. `PathOptions` allows `true`. */
  closest?: false | undefined;
}

const DIAGONALS: readonly Diagonal[] = ["never", "both-open", "one-open", "always"];
const RULES = [Rule.Never, Rule.BothOpen, Rule.OneOpen, Rule.Always];

/** @internal */
export const STEP_OPTIONS = ["diagonal", "diagonalCost"];
/** @internal */
export const MOVE_OPTIONS = /* @__PURE__ */ STEP_OPTIONS.concat("avoid", "maxCost", "closest");

function lengthOf(diagonalCost: number): number {
  if (diagonalCost === Math.SQRT2 || diagonalCost === 1 || diagonalCost === 1.5) return diagonalCost;
  throw invalid(`diagonalCost must be 1, 1.5 or Math.SQRT2, not ${quote(diagonalCost)}`);
}

function ruleNamed(diagonal: Diagonal, terrain: Terrain): Rule {
  const rule = RULES[oneOf(diagonal, DIAGONALS, "diagonal")];
  if (rule === Rule.Never || !terrain.shape.hex) return rule;
  throw invalid(`hexagons take no diagonal but "never", not ${quote(diagonal)}`);
}

/** @internal It checks `diagonalCost` too, so that every call refuses the same values. */
export function ruleOf(terrain: Terrain, { diagonal = "never", diagonalCost = 1 }: StepOptions): Rule {
  lengthOf(diagonalCost);
  return ruleNamed(diagonal, terrain);
}

/** @internal Packs a list of points onto the end of `packed`. */
export function addPoints(packed: PackedPoint[], points: readonly Point[], size: Size, name: string): PackedPoint[] {
  checkList(points, name);
  for (let index = 0; index < points.length; index++) packed.push(packPoint(points[index], size, name, index));
  return packed;
}

/** @internal The same for an argument that is one point or several. */
export function addEnds(
  packed: PackedPoint[],
  ends: Point | readonly Point[],
  size: Size,
  name: string,
): PackedPoint[] {
  // An [x, y] pair is a mistaken point, and is quoted as one.
  if (Array.isArray(ends) && typeof ends[0] !== "number") return addPoints(packed, ends, size, name);
  packed.push(packPoint(ends as Point, size, name));
  return packed;
}

/** @internal `points` are the call's own. It leaves `closest`, and the cells under a large unit, to the caller. */
export function queryOf(
  terrain: Terrain,
  points: PackedPoint[],
  options: Omit<MoveOptions, "closest"> | undefined,
  names: string[],
): Query {
  const query = plainQuery(points);
  if (options === undefined) return query;
  checkOptions(options, names);
  const { diagonal, diagonalCost, avoid, maxCost } = options;
  if (maxCost !== undefined) query.maxCost = fromZero(maxCost, "maxCost");
  if (avoid !== undefined) query.avoided = addPoints([], avoid, terrain, "avoid");
  if (diagonalCost !== undefined) query.diagonalCost = lengthOf(diagonalCost);
  if (diagonal !== undefined) query.diagonal = ruleNamed(diagonal, terrain);
  return query;
}

/** @internal */
export function wantsClosest(options: { closest?: boolean | undefined } | undefined): boolean {
  const closest = options?.closest;
  return closest !== undefined && flag(closest, "closest");
}

/** @internal The same as `queryOf`, for a call that cannot stop short of its goals. */
export function exactQueryOf(
  terrain: Terrain,
  points: PackedPoint[],
  options: MoveOptions | undefined,
  names = MOVE_OPTIONS,
): Query {
  const query = queryOf(terrain, points, options, names);
  if (wantsClosest(options)) throw invalid("closest must be false here; only findPath and distance can stop short");
  query.avoided = withoutOwnCells(query.avoided, points, terrain.unitSize);
  return query;
}
