// Decides in which order the units of a live crowd choose their steps.
//
// If the oldest order always went first, two streams would take turns at a door, and each turn would push a whole file
// back. So units in narrow places go first, which clears those, and then units that have not been pushed off their way.
import { List } from "../../memory/list";
import { Unit } from "../unit";

const MOST_LOST_STEPS = 3;
/** A unit that has made no headway for so many ticks goes before all others, so that none waits for ever. */
const OVERDUE = 256;
const RESTING = 9;

/** From 0, which is the most urgent, to RESTING. */
export function urgencyOf(unit: Unit, tick: i32): i32 {
  if (unit.isContent) return RESTING;
  if (tick - unit.advancedAt > OVERDUE) return 0;
  const map = unit.ground.moves.map;
  return 1 + popcnt(map.openSides(map.cellAt(unit.site.at))) + min(unit.way.lostSteps, MOST_LOST_STEPS);
}

/** Fills `sorted` by each unit's `urgency`, and otherwise in the order given. This is a counting sort. */
export function sortByUrgency(units: List<Unit>, sorted: List<Unit>): void {
  const starts = memory.data(4 * (RESTING + 2), 4);
  memory.fill(starts, 0, 4 * (RESTING + 2));
  for (let rank = 0; rank < units.length; rank++) addTo(starts, units[rank].urgency + 1, 1);
  for (let urgency = 1; urgency <= RESTING; urgency++) addTo(starts, urgency, addTo(starts, urgency - 1, 0));
  sorted.items = sorted.items.atLeast(units.length);
  sorted.length = units.length;
  for (let rank = 0; rank < units.length; rank++) sorted[addTo(starts, units[rank].urgency, 1)] = units[rank];
}

/** Returns what the count was before. @inline */
function addTo(counts: usize, index: i32, change: i32): i32 {
  const before = load<i32>(counts + 4 * index);
  store<i32>(counts + 4 * index, before + change);
  return before;
}

/** Keeps the units in the order of how long they have been away from their goals. `resting` is an empty list to work in. */
export function sortByAge(order: List<Unit>, resting: List<Unit>): void {
  let away = 0;
  for (let rank = 0; rank < order.length; rank++) {
    if (order[rank].isContent) resting.push(order[rank]);
    else order[away++] = order[rank];
  }
  if (resting.length) order.items.copyFrom(away, resting.items, 0, resting.length);
  resting.clear();
}
