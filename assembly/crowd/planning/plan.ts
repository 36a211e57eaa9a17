// Plans a crowd's trips. The query's points are each unit's start and goal, and the plan is left in the outbox.
import { openOutbox } from "../../memory/mailbox";
import { MinHeap } from "../../memory/min-heap";
import { Span } from "../../memory/span";
import { beginQuery, Query } from "../../query/query";
import { Floor } from "../floor";
import { Ground, Steps } from "../ground";
import { MOST_TABLE_BYTES, Outcome, PlanSlot } from "../slots";
import { Pawn } from "./pawn";
import { Planner, State } from "./planner";
import { bytesOfTable, guideTo } from "./tables";

/** The work allowed at an effort of 1, counted in single units' steps. */
const WORK: f64 = 20_000_000;
const MOST_STATE_BYTES: f64 = 2 ** 30;
/** For tables and states together. */
const MOST_BYTES: f64 = MOST_TABLE_BYTES + MOST_STATE_BYTES / 2;

/** The cost of a unit's trip if it were alone. A table of remainders holds no costs, so that trip is walked. */
function loneCost(steps: Steps, unit: Pawn): i64 {
  if (!unit.remainders.exists) return unit.goal ? i64(unit.costs[unit.site.number]) : 0;
  let count = 0;
  for (let site = unit.site; site !== unit.goal; count++) {
    let index = steps.list(unit.ground, site);
    while (!unit.isOnward(site, steps[index].to)) index++;
    site = steps[index].to;
    steps.length = 0;
  }
  return count;
}

function writePlan(query: Query, last: State, outcome: Outcome): void {
  const count = last.sites.length;
  const plan = openOutbox<i32>(PlanSlot.Count + count * (last.tick + 2));
  plan[PlanSlot.Outcome] = outcome;
  plan[PlanSlot.Ticks] = last.tick;
  for (let state: State | null = last; state; state = state.parent) {
    for (let unit = 0; unit < count; unit++) {
      const at = state.sites[unit].at;
      const arrival = PlanSlot.Count + unit;
      plan[arrival + count * (state.tick + 1)] = at;
      if (state === last) plan[arrival] = -1;
      const staysOn = state === last || plan[arrival] === state.tick + 1;
      if (staysOn && at === query.points[2 * unit + 1]) plan[arrival] = state.tick;
    }
  }
}

function writeRefusal(outcome: Outcome, earlierEnd: i32, laterEnd: i32): bool {
  const plan = openOutbox<i32>(PlanSlot.Count);
  plan[PlanSlot.Outcome] = outcome;
  plan[PlanSlot.EarlierEnd] = earlierEnd;
  plan[PlanSlot.LaterEnd] = laterEnd;
  return true;
}

/** Whether the units overlap at every other point from `first` on: at their starts for 0, or their goals for 1. */
function refuseOverlap(query: Query, floor: Floor, size: i32, first: i32): bool {
  for (let end = first; end < query.points.length; end += 2) {
    for (let cell = 0; cell < size * size; cell++) {
      const site = floor.under(floor.siteAt(query.points[end]), size, cell);
      const earlier = site.visit - 1;
      if (earlier >= 0 && (earlier & 1) === first) return writeRefusal(Outcome.Overlap, earlier, end);
      site.visit = end + 1;
    }
  }
  return false;
}

function plan(query: Query, planner: Planner, ground: Ground, mostWork: f64, mostBytes: f64): void {
  const count = query.points.length >> 1;
  const floor = planner.floor;
  const order = Span.uninitialized<Pawn>(count);
  const farthest = MinHeap.create();
  let areAllGuided = true;
  for (let index = 0; index < count; index++) {
    const unit = planner.add(ground, floor.siteAt(query.points[2 * index]));
    guideTo(query, unit, floor.siteAt(query.points[2 * index + 1]));
    if (!unit.goal) areAllGuided = false;
    farthest.push(-loneCost(planner.mover.steps, unit), index);
  }
  for (let rank = 0; rank < count; rank++) order[rank] = planner.units[i32(farthest.pop())];
  farthest.free();
  planner.begin(order);
  const outcome = planner.search(mostWork, mostBytes);
  writePlan(query, planner.best, areAllGuided ? outcome : Outcome.Impossible);
}

export function planCrowd(seed: f64, effort: f64): void {
  const query = beginQuery();
  const map = query.terrain.map;
  const size = query.body.overhang + 1;
  const tableBytes = f64(query.points.length >> 1) * bytesOfTable(query.moves);
  const planner = Planner.over(Floor.open(map.width, map.height), i64(seed));
  const ground = Ground.create(size);
  ground.layOn(query.terrain, query.moves.rules);
  if (tableBytes > MOST_TABLE_BYTES) writeRefusal(Outcome.TooLarge, 0, 0);
  else if (!refuseOverlap(query, planner.floor, size, 0) && !refuseOverlap(query, planner.floor, size, 1)) {
    plan(query, planner, ground, WORK * effort, min(MOST_STATE_BYTES, MOST_BYTES - tableBytes));
  }
  ground.free();
  planner.free();
  query.end(0);
}
