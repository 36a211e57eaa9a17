// What traffic adds to the cost of a step, in steps of the ground's usual cost.
//
// A step costs more where other routes come the opposite way, and so lanes form (Chen, Harabor, Li and Stuckey, 2024).
// Lanes that form by chance can cross, so narrow places have fixed rules of the road as well.
import { BY_LINK } from "../../boundary";
import { GridMap } from "../../grid/grid-map";
import { anticlockwise, clockwise, EAST, FIRST_DIAGONAL, NORTH, reverse, SOUTH, WEST } from "../../grid/heading";
import { Point, xOf, yOf } from "../../grid/point";
import { Floor, Site } from "../floor";
import { Step, Steps } from "../ground";
import { findOccupant } from "../moving/walker";
import { Unit } from "../unit";

const PER_PASSING: f32 = 0.05;
const PER_OPPOSING: f32 = 0.7;
/** An aisle is one cell wide, so units that meet in it cannot pass. */
const PER_OPPOSING_IN_AISLE: f32 = 2.8;
const FOR_WRONG_WAY_IN_AISLE: f32 = 2;
const FOR_LEFT_LANE: f32 = 8;
const FOR_RESTING_UNIT: f32 = 1.5;
const FOR_SLOWER_UNIT: f32 = 6;
const FOR_STALLED_UNIT: f32 = 3;
const OVERTAKING_STEPS = 6;
const ROUTES_PER_SLOW_UNIT = 40;
/** So many ticks without headway make a unit an obstacle. */
const STALLED = 3;

/** A bit for each straight heading among the steps that are listed from `first` on. @inline */
export function sidesOf(steps: Steps, first: i32): i32 {
  let headings = 0;
  for (let index = first; index < steps.length; index++) headings |= 1 << steps[index].heading;
  return headings & ((1 << FIRST_DIAGONAL) - 1);
}

/** Even rows run east and odd ones west. Even columns run south and odd ones north. @inline */
function isWrongWay(at: Point, heading: i32): bool {
  return (((heading & 1 ? xOf(at) : yOf(at)) ^ (heading >> 1)) & 1) !== 0;
}

/** Whether a unit that takes this heading is on the left of a corridor two cells wide. @inline */
function isInLeftLane(map: GridMap, at: Point, heading: i32, sides: i32): bool {
  const right = clockwise(heading);
  if (!((sides >> right) & 1) || (sides >> anticlockwise(heading)) & 1 || map.layout.wraps) return false;
  return !map.costs[map.cellAt(at) + 2 * map.offset(right)];
}

/** `sides` is from `sidesOf`, for the site that the step leaves. @inline */
export function trafficOn(unit: Unit, from: Site, step: Step, sides: i32): f32 {
  const map = unit.ground.moves.map;
  const to = step.to;
  const heading = step.heading;
  const occupant = changetype<Unit | null>(to.occupant);
  let cost = PER_PASSING * f32(to.through);
  if (occupant && occupant !== unit) {
    if (occupant.isSlowerThan(unit)) cost += FOR_SLOWER_UNIT;
    else if (occupant.isContent) cost += FOR_RESTING_UNIT;
    else if (occupant.stalls >= STALLED) cost += FOR_STALLED_UNIT;
  }
  if (heading === BY_LINK) return cost;
  const isAisle = sides === ((1 << EAST) | (1 << WEST)) || sides === ((1 << SOUTH) | (1 << NORTH));
  if (heading < FIRST_DIAGONAL && isAisle && isWrongWay(to.at, heading)) cost += FOR_WRONG_WAY_IN_AISLE;
  if (heading < FIRST_DIAGONAL && isInLeftLane(map, from.at, heading, sides)) cost += FOR_LEFT_LANE;
  const opposing = f32(from.inflow(reverse(heading)));
  if (!opposing) return cost;
  return cost + ((isAisle ? PER_OPPOSING_IN_AISLE : PER_OPPOSING) * opposing) / sqrt(f32(to.inflow(heading) + 1));
}

/** A slower unit on the next cell of a unit's route. */
export function findSlowerAhead(floor: Floor, unit: Unit): Unit | null {
  if (unit.way.steps < 1 || !floor.holds(unit.way.ahead(1), unit.size)) return null;
  const ahead = changetype<Unit | null>(findOccupant(floor, floor.siteAt(unit.way.ahead(1)), unit.size, unit));
  return ahead && ahead.isSlowerThan(unit) ? ahead : null;
}

/** Makes a slow unit's next cells look crowded, or undoes that, so that one which overtakes it does not cut in too soon. */
export function crowdRoute(floor: Floor, slow: Unit, change: i32): void {
  for (let steps = 0; steps <= min(slow.way.steps, OVERTAKING_STEPS); steps++) {
    const corner = slow.way.ahead(steps);
    for (let cell = 0; cell < slow.area && floor.holds(corner, slow.size); cell++) {
      floor.under(floor.siteAt(corner), slow.size, cell).through += u16(change * ROUTES_PER_SLOW_UNIT);
    }
  }
}
