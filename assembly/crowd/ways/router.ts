// Decides which of a live crowd's ways are planned, extended, mended or reviewed, within each tick's allowance of work.
//
// Work is counted in sites of a route search. A search is never cut short, so a tick may pass its allowance by one.
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Query } from "../../query/query";
import { Clock } from "../clock";
import { Floor } from "../floor";
import { hasBetterGoal } from "../goals";
import { Steps } from "../ground";
import { Need, Unit } from "../unit";
import { Sectors } from "./sectors";
import { Standing } from "./way";
import { WayFinder } from "./way-finder";

/** Each tick's allowances. */
const MENDING_WORK = 10_000;
const EXTENDING_WORK = 12_000;
const PLANNING_WORK = 26_000;
const QUEUING_WORK = 4000;
const REVIEWING_WORK = 3000;
/** What planning leaves goes to the later jobs, less this for each traveller, since moving them takes time too. */
const WORK_PER_TRAVELLER = 12;
/** Past this many, each traveller also leaves less for mending. */
const MANY_TRAVELLERS = 3000;
/** A long review is paid off over so many ticks at most. */
const LONGEST_DEBT = 16;
/** About what it takes to route one unit past one waypoint. */
const WORK_PER_WAYPOINT = 240;

/** A route is extended once it has no more steps than this. */
const SHORT_ROUTE = 12;
/** The ticks between looks for a better goal, and between tries of a unit that is stuck. */
const TICKS_PER_LOOK = 4;
const TICKS_PER_RETRY = 16;
/** A unit that has made no headway for so many ticks is in a queue. */
const QUEUING_TICKS = 4;

@unmanaged
@final
export class Router {
  reviewCredit: i32;
  nextToReview: i32;
  private clock: Clock;
  private floor: Floor;
  private finder: WayFinder;

  static create(steps: Steps, graphs: List<Sectors | null>, clock: Clock): Router {
    const router = allocateRecord<Router>();
    router.clock = clock;
    router.floor = steps.floor;
    router.finder = WayFinder.create(steps, graphs, clock);
    return router;
  }

  /** `order` has the same units, from the oldest order on. */
  steer(query: Query, units: List<Unit>, order: List<Unit>): void {
    let travellers = 0;
    let needy = 0;
    for (let row = 0; row < units.length; row++) {
      const unit = units[row];
      unit.need = unit.isUnderOrders ? this.inspect(unit) : Need.Nothing;
      travellers += i32(!unit.isContent);
      needy += i32(unit.need >= Need.Extending || this.isQueuingOnOldWay(unit));
    }
    this.finder.beginTick(query, travellers, PLANNING_WORK / (WORK_PER_WAYPOINT * max(1, needy)));
    this.serve(order, Need.Mending, max(MENDING_WORK / 2, MENDING_WORK - max(0, travellers - MANY_TRAVELLERS)));
    this.serve(order, Need.Planning, PLANNING_WORK);
    let spare = max(0, i32(max(0, this.finder.credit)) - WORK_PER_TRAVELLER * travellers);
    this.replanQueues(order, QUEUING_WORK + spare);
    spare = min(spare, i32(max(0, this.finder.credit)));
    this.serve(order, Need.Extending, EXTENDING_WORK + spare);
    this.review(units, REVIEWING_WORK + spare / 3);
  }

  private serve(order: List<Unit>, need: Need, work: i32): void {
    this.finder.credit = work;
    for (let rank = 0; rank < order.length && this.finder.credit > 0; rank++) {
      const unit = order[rank];
      if (unit.need !== need) continue;
      if (need === Need.Mending) this.finder.mend(unit);
      if (need === Need.Extending) this.finder.extend(unit);
      if (unit.way.standing === Standing.Unplanned) this.finder.plan(unit);
    }
  }

  /** Finds what a unit's way needs, without any search. A unit in a jam follows that one's plan. */
  private inspect(unit: Unit): Need {
    const way = unit.way;
    if (way.standing === Standing.Planned && way.end !== unit.target && hasDriftedOff(unit)) unit.forgetWay();
    if (way.standing === Standing.Unplanned && unit.site.at === unit.target) this.restOnGoal(unit);
    if (unit.site.jam) return Need.Nothing;
    if (way.standing === Standing.Unplanned) return Need.Planning;
    if (way.course.length && way.steps <= SHORT_ROUTE) return Need.Extending;
    return way.needsMending && way.steps ? Need.Mending : Need.Nothing;
  }

  private restOnGoal(unit: Unit): void {
    unit.way.standing = Standing.Planned;
    unit.way.end = unit.target;
    unit.way.plannedAt = this.clock.tick;
    unit.way.push(unit.target);
  }

  /**
   * The ways through a door are short, so a review would keep them when the wall round it goes, and the units would go
   * on pressing through the place where the door was.
   */
  private replanQueues(order: List<Unit>, work: i32): void {
    this.finder.credit = work;
    for (let rank = 0; rank < order.length && this.finder.credit > 0; rank++) {
      if (this.isQueuingOnOldWay(order[rank])) this.finder.plan(order[rank]);
    }
  }

  private isQueuingOnOldWay(unit: Unit): bool {
    const clock = this.clock;
    const way = unit.way;
    if (clock.groundChangedAt <= way.plannedAt || clock.tick - way.plannedAt < TICKS_PER_RETRY) return false;
    const isTravelling = way.standing === Standing.Planned && !unit.isContent && !unit.isHeld && !unit.site.jam;
    return isTravelling && clock.tick - unit.advancedAt >= QUEUING_TICKS;
  }

  /** Plans again, in turn, the ways that may be outdated. */
  private review(units: List<Unit>, work: i32): void {
    this.finder.credit = min(this.reviewCredit, 0) + work;
    for (let left = units.length; left && this.finder.credit > 0; left--) {
      this.nextToReview = (this.nextToReview + 1) % units.length;
      if (this.mayBeOutdated(units[this.nextToReview])) this.finder.plan(units[this.nextToReview]);
    }
    this.reviewCredit = i32(max<i64>(this.finder.credit, -LONGEST_DEBT * REVIEWING_WORK));
  }

  private mayBeOutdated(unit: Unit): bool {
    const way = unit.way;
    if (way.standing === Standing.Unplanned || unit.isHeld || unit.site.jam) return false;
    const isDue = this.clock.tick - way.plannedAt >= TICKS_PER_RETRY;
    if (way.standing === Standing.Stuck) return isDue && this.clock.crowdChangedAt > way.plannedAt;
    if (way.standing === Standing.CutOff) return this.clock.groundChangedAt > way.plannedAt;
    if (unit.site.at === unit.target) return false;
    if (unit.goals && (this.clock.tick + unit.row) % TICKS_PER_LOOK === 0) {
      this.finder.credit -= unit.goalCount >> 3;
      if (hasBetterGoal(this.floor, unit, this.clock.tick)) return true;
    }
    if (this.clock.groundChangedAt <= way.plannedAt && way.end === unit.target) return false;
    return this.finder.canAffordExact(unit) || isRoundabout(unit);
  }

  free(): void {
    this.finder.free();
    freeRecord(this);
  }
}

/** A goal that has moved a little is still approached by the old way, until its drift begins to matter. */
function hasDriftedOff(unit: Unit): bool {
  const moves = unit.ground.moves;
  const way = unit.way;
  const left = way.course.length ? max(way.steps, moves.fewestSteps(unit.site.at, way.end)) : way.steps;
  return left <= 2 * moves.fewestSteps(way.end, unit.target) || unit.site.at === unit.target;
}

/** Whether a much shorter way is conceivable. */
function isRoundabout(unit: Unit): bool {
  const moves = unit.ground.moves;
  const way = unit.way;
  let steps = way.steps;
  for (let index = way.course.length - 1, from = way.route[0]; index >= 0; from = way.course[index--]) {
    steps += moves.fewestSteps(from, way.course[index]);
  }
  return moves.map.links.count > 0 || 4 * steps > 5 * moves.fewestSteps(unit.site.at, unit.target) + 32;
}
