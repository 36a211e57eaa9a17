// Settles who may have each goal, where several units want the same cells, or any of a set will do.
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { Floor } from "./floor";
import { findOccupant } from "./moving/walker";
import { Unit } from "./unit";
import { Standing } from "./ways/way";

const MOST_WANTED = 255;

/** How many units want the most wanted cell of a place. */
function countWanting(floor: Floor, place: Point, size: i32, tick: i32): i32 {
  let most = 0;
  for (let cell = 0; cell < size * size; cell++) {
    const site = floor.under(floor.siteAt(place), size, cell);
    if (site.wantedAt === tick) most = max(most, i32(site.wanted));
  }
  return most;
}

/** Adds a unit to the count on its target, or takes it off. */
export function want(floor: Floor, unit: Unit, tick: i32, change: i32): void {
  if (!floor.holds(unit.target, unit.size)) return;
  for (let cell = 0; cell < unit.area; cell++) {
    const site = floor.under(floor.siteAt(unit.target), unit.size, cell);
    site.wanted = u8(min(max((site.wantedAt === tick ? i32(site.wanted) : 0) + change, 0), MOST_WANTED));
    site.wantedAt = tick;
  }
}

/** Units that have yet to arrive come first, then those on their goals, and then those that were pushed off. */
function precedenceOf(unit: Unit): i32 {
  return !unit.hasArrived ? 0 : unit.site.at === unit.target ? 1 : 2;
}

/** Gives each unit its goal for this tick. One that has arrived yields it to any with a better claim, and then rests. */
export function awardGoals(floor: Floor, units: List<Unit>, tick: i32): void {
  let isContested = false;
  for (let index = 0; !isContested && index < units.length; index++) {
    isContested = units[index].hasArrived || units[index].goals !== null;
  }
  const last = isContested ? 2 : 0;
  for (let precedence = 0; precedence <= last; precedence++) {
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      if (precedenceOf(unit) !== precedence) continue;
      unit.goal = null;
      if (!unit.isUnderOrders) continue;
      const mayYield = precedence > 0 && floor.holds(unit.target, unit.size);
      if (!mayYield || !countWanting(floor, unit.target, unit.size, tick)) unit.goal = floor.siteAt(unit.target);
      const hasPicked = !unit.goals || unit.way.standing === Standing.Planned || unit.site.at === unit.target;
      if (hasPicked && isContested) want(floor, unit, tick, 1);
    }
  }
}

/**
 * Lists those of a unit's open goals that the fewest others want, leaving out any that fewer than `least` do. Returns
 * the `least` that would list the next best, or -1 if there are none.
 */
export function listGoals(floor: Floor, unit: Unit, tick: i32, least: i32, listed: List<Point>): i32 {
  const goals = unit.goals;
  let fewest = MOST_WANTED;
  let most = 0;
  listed.clear();
  for (let index = 0; index < unit.goalCount; index++) {
    const goal = goals ? goals[index] : unit.target;
    const count = !unit.ground.isOpen(floor, goal) ? -1 : goals ? countWanting(floor, goal, unit.size, tick) : 0;
    most = max(most, count);
    if (count < least || count > fewest) continue;
    if (count < fewest) listed.clear();
    fewest = count;
    listed.push(goal);
  }
  return most > fewest ? fewest + 1 : -1;
}

/** Whether a unit's set has a goal that fewer others want than want its own, or as few and that looks much nearer. */
export function hasBetterGoal(floor: Floor, unit: Unit, tick: i32): bool {
  const goals = changetype<List<Point>>(unit.goals);
  const moves = unit.ground.moves;
  if (!unit.ground.isOpen(floor, unit.target)) return true;
  const rivals = countWanting(floor, unit.target, unit.size, tick) - 1;
  const steps = moves.fewestSteps(unit.site.at, unit.target);
  for (let index = 0; index < goals.length; index++) {
    if (!unit.ground.isOpen(floor, goals[index])) continue;
    const count = countWanting(floor, goals[index], unit.size, tick);
    if (count < rivals || (count === rivals && 3 * moves.fewestSteps(unit.site.at, goals[index]) < 2 * steps))
      return true;
  }
  return false;
}

function canTrade(unit: Unit): bool {
  return unit.goals !== null && unit.goal !== null && unit.way.standing === Standing.Planned && !unit.site.jam;
}

/** How many steps along its route a unit would stand where another does, if that is within its own size; or 0. */
function stepsTo(unit: Unit, other: Unit): i32 {
  for (let steps = 1; steps <= min(unit.size, unit.way.steps); steps++) {
    if (unit.way.ahead(steps) === other.site.at) return steps;
  }
  return 0;
}

/** One with the same goals, in the way of the unit's next step, that rests on its goal or wants to come the other way. */
function findTradingPartner(floor: Floor, unit: Unit): Unit | null {
  if (!canTrade(unit) || unit.way.steps < 1 || !floor.holds(unit.way.ahead(1), unit.size)) return null;
  const other = changetype<Unit | null>(findOccupant(floor, floor.siteAt(unit.way.ahead(1)), unit.size, unit));
  if (!other || other.goals !== unit.goals || other.ground !== unit.ground) return null;
  if (!canTrade(other) || other.target === unit.target || !stepsTo(unit, other)) return null;
  return (other.way.steps ? stepsTo(other, unit) > 0 : other.isContent) ? other : null;
}

function trade(unit: Unit, other: Unit): void {
  const way = other.way;
  const goal = other.goal;
  const target = other.target;
  const steps = stepsTo(unit, other);
  if (way.steps) for (let left = stepsTo(other, unit); left; left--) way.pop();
  else for (let step = steps - 1; step >= 0; step--) way.push(unit.way.ahead(step));
  for (let left = steps; left; left--) unit.way.pop();
  other.way = unit.way;
  other.goal = unit.goal;
  other.target = unit.target;
  unit.way = way;
  unit.goal = goal;
  unit.target = target;
}

/** Lets units trade goals and ways, so that none has to pass another of its group (TSWAP; Okumura and Défago, 2022). */
export function tradeGoals(floor: Floor, units: List<Unit>): void {
  for (let index = 0; index < units.length; index++) {
    let unit = units[index];
    for (let other = findTradingPartner(floor, unit); other; other = findTradingPartner(floor, unit)) {
      trade(unit, other);
      unit = other;
    }
  }
}
