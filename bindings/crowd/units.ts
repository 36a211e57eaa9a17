// A unit's traits and state, and how they map to its row.
import { NO_FACING } from "../../assembly/boundary.js";
import { NONE, type Outlook, UnitSlot } from "../../assembly/crowd/slots.js";
import type { Roster } from "../engine/roster.js";
import type { Terrain } from "../engine/terrain.js";
import { type Lens, ViewTerrain } from "../engine/view.js";
import { invalid, quote } from "../error.js";
import { type Grid, isGrid, terrainOf } from "../grid/grid.js";
import { lensOf } from "../grid/view.js";
import { type PackedPoint, type Size, unpack } from "../points.js";
import { COMPASS, type Facing } from "../search/compass.js";
import { addEnds } from "../search/query.js";
import type { Point } from "../types.js";

/** A point, or several of which any will do, or `null` for none. */
export type Goal = Point | readonly Point[] | null;

/** What `crowd.add` takes. */
export interface UnitOptions {
  /** A view of the crowd's grid, which gives the unit its costs and its size. The default is the crowd's own grid. */
  view?: Grid | undefined;
  /** The cost that it covers in a tick, above 0. By default every move takes one tick. */
  speed?: number | undefined;
  /** The unit steps only this way, and spends a tick on each notch that it turns. By default it never has to turn. */
  facing?: Facing | undefined;
}

/** `"no-way"` may take a few ticks to show. */
export type UnitStatus = "idle" | "travelling" | "arrived" | "held" | "no-way";

/** What `crowd.stateOf` gives. */
export interface UnitState extends Point {
  /** The point that it heads for. */
  readonly goal: Point | null;
  /** What it is doing. */
  readonly status: UnitStatus;
  /** `null` for a unit that never has to turn. */
  readonly facing: Facing | null;
  /** The ticks that its last move still takes. */
  readonly busy: number;
}

/** @internal By `Outlook`. */
const STATUSES: Record<Outlook, UnitStatus> = ["travelling", "arrived", "no-way"];

/** @internal */
export function stateIn(roster: Roster, row: number): UnitState {
  const at = roster.get(row, UnitSlot.At);
  const goal = roster.get(row, UnitSlot.Goal);
  const facing = roster.get(row, UnitSlot.Facing);
  let status = at === goal ? "arrived" : STATUSES[roster.get(row, UnitSlot.Outlook) as Outlook];
  if (goal === NONE) status = "idle";
  if (roster.get(row, UnitSlot.IsHeld)) status = "held";
  const { x, y } = unpack(at);
  return {
    x,
    y,
    goal: goal === NONE ? null : unpack(goal),
    status,
    facing: facing === NO_FACING ? null : COMPASS[facing],
    busy: roster.get(row, UnitSlot.Busy),
  };
}

/** @internal Says why a place has a cost of 0. */
export function whyBlocked({ unitSize }: Terrain): string {
  return unitSize > 1 ? `has no room for a unit of size ${unitSize}` : "is a wall";
}

/** @internal */
export function checkSpeed(speed: number): number {
  if (typeof speed === "number" && speed > 0) return speed;
  throw invalid(`speed must be a number above 0, not ${quote(speed)}`);
}

/** @internal The terrain of a unit's view, which must be the crowd's `root` or a view of it. */
export function checkView(view: Grid, root: Terrain): Terrain {
  const terrain = isGrid(view) ? terrainOf(view) : undefined;
  if (terrain === root || (terrain instanceof ViewTerrain && terrain.parent === root)) return terrain;
  throw invalid(`view must be a view of the crowd's grid, not ${terrain ? "one of another grid" : quote(view)}`);
}

/** @internal */
export function lensOfGround(terrain: Terrain): Lens {
  return terrain instanceof ViewTerrain ? terrain.lens : lensOf({});
}

const lensKeys = /* @__PURE__ */ new WeakMap<Terrain, string>();

/** @internal It is the same for views that see the same. */
export function keyOfGround(terrain: Terrain): string {
  const known = lensKeys.get(terrain);
  if (known) return known;
  const { size, table } = lensOfGround(terrain);
  const key = `${size} ${table.join()}`;
  lensKeys.set(terrain, key);
  return key;
}

/** @internal Sorted, and each once, so that equal sets are equal arrays. */
export function setOf(points: Iterable<PackedPoint>): Int32Array {
  return Int32Array.from(new Set(points)).sort();
}

/** @internal */
export function packGoals(goal: Goal, size: Size): ArrayLike<PackedPoint> {
  if (goal === null) return [];
  const points = addEnds([], goal, size, "goal");
  if (!points.length) throw invalid("goal is an empty array; give null for no goal");
  return points.length > 1 ? setOf(points) : points;
}
