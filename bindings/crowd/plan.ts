// Plans every move of a crowd in advance.
import { MOST_TABLE_BYTES, Outcome } from "../../assembly/crowd/slots.js";
import { checkList, checkOptions, wholeNumber } from "../arguments.js";
import { type PlanRefusal, planData } from "../engine/crowd-plan.js";
import type { Terrain } from "../engine/terrain.js";
import { GridwaveError, invalid, quote } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { type PackedPoint, packPoint, unpack } from "../points.js";
import type { Only } from "../search/only-options.js";
import type { Point } from "../types.js";
import { type CrowdOptions, rulesOf } from "./options.js";
import { whyBlocked } from "./units.js";

/** Where one unit starts, and where it is to end. */
export interface Trip {
  /** An open cell, on which no other trip starts. */
  from: Point;
  /** An open cell, on which no other trip ends. */
  to: Point;
}

/** What `planCrowd` takes. */
export interface PlanOptions extends CrowdOptions {
  /** A positive number that multiplies the work allowed. The default is 1. */
  effort?: number | undefined;
}

/** Where every unit is at every tick. Even an incomplete plan is free of collisions. */
export interface CrowdPlan {
  /** Whether every unit ends on its goal. If not, the plan leads to the best state that was found. */
  readonly complete: boolean;
  /** Why the search ended. After `"effort"`, a greater effort might complete the plan. */
  readonly reason: "complete" | "impossible" | "effort";
  /** The last tick. Tick 0 is the starts. */
  readonly ticks: number;
  /** For each unit, the tick from which it stays on its goal, or -1. */
  readonly arrivals: Int32Array;
  /** Every unit's point, in the order of the trips. A tick past the last gives the last. */
  at(tick: number): Point[];
  /** One unit's point at each tick, from 0 to `ticks`. It refuses a number that is no trip's. */
  pathOf(unit: number): Point[];
}

/** By `Outcome`. */
const REASONS = ["complete", "impossible", "effort"] as const;

const ENDS = ["from", "to"] as const;

function nameOfEnd(end: number): string {
  return `trips[${end >> 1}].${ENDS[end & 1]}`;
}

function endsOf(trips: readonly Trip[], terrain: Terrain): PackedPoint[] {
  const ends: PackedPoint[] = [];
  checkList(trips, "trips");
  for (const trip of trips) {
    for (const end of ENDS) {
      const name = nameOfEnd(ends.length);
      const at = packPoint(trip?.[end], terrain, name);
      if (!terrain.costAt(at)) throw invalid(`${name} ${whyBlocked(terrain)}`);
      ends.push(at);
    }
  }
  return ends;
}

function refusalOf({ outcome, earlierEnd, laterEnd }: PlanRefusal, terrain: Terrain, units: number): GridwaveError {
  if (outcome === Outcome.Overlap) {
    const clash = terrain.unitSize > 1 ? "overlaps" : "is the same cell as";
    return invalid(`${nameOfEnd(laterEnd)} ${clash} ${nameOfEnd(earlierEnd)}`);
  }
  const plan = `a plan for ${units} units on ${terrain.width} x ${terrain.height}`;
  const limit = `${MOST_TABLE_BYTES / 2 ** 30} GiB of tables`;
  return new GridwaveError("LIMIT_EXCEEDED", `${plan} needs more than ${limit}; a live Crowd needs none`);
}

/**
 * Plans the trips so that no two units share a cell, swap cells or cross. Given enough effort it finds a plan wherever
 * there is one, though not always the shortest. It refuses ends that are walls, starts or goals that overlap, and a plan that is too large.
 *
 * @example
 * const plan = planCrowd(new Grid(3, 2), [
 *   { from: { x: 0, y: 0 }, to: { x: 2, y: 0 } },
 *   { from: { x: 2, y: 0 }, to: { x: 0, y: 0 } },
 * ]);
 * console.log(plan.complete); // true
 */
export function planCrowd(grid: Grid, trips: readonly Trip[], options: Only<PlanOptions> = {}): CrowdPlan {
  checkOptions(options, ["diagonal", "diagonalCost", "seed", "effort"]);
  const terrain = terrainOf(grid);
  const { effort = 1 } = options;
  if (!Number.isFinite(effort) || effort <= 0) throw invalid(`effort must be a positive number, not ${quote(effort)}`);
  const data = planData(terrain, endsOf(trips, terrain), rulesOf(terrain, options), effort);
  if (!("points" in data)) throw refusalOf(data, terrain, trips.length);
  const { outcome, ticks, arrivals, points } = data;
  const units = arrivals.length;
  return {
    complete: REASONS[outcome] === "complete",
    reason: REASONS[outcome],
    ticks,
    arrivals,
    at(tick: number): Point[] {
      const first = units * Math.min(wholeNumber(tick, "tick", 0), ticks);
      return Array.from(points.subarray(first, first + units), unpack);
    },
    pathOf(unit: number): Point[] {
      if (wholeNumber(unit, "unit", 0) >= units) throw invalid(`there is no unit ${unit} among ${units}`);
      return Array.from({ length: ticks + 1 }, (_, tick) => unpack(points[tick * units + unit]));
    },
  };
}
