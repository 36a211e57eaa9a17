// Plans, extends, mends and reviews the ways of a live crowd, within each tick's allowance of work.
//
// Work is counted in sites of a route search. A search is never cut short, so a tick may pass its allowance by one.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Query } from "../../query/query";
import { Clock } from "../clock";
import { Floor } from "../floor";
import { hasBetterGoal, listGoals, want } from "../goals";
import { Steps } from "../ground";
import { Need, Unit } from "../unit";
import { CourseSearch } from "./course-search";
import { findExact, isUndisturbed, takePath, workOfExact } from "./exact";
import { RouteSearch } from "./route-search";
import { Sectors } from "./sectors";
import { crowdRoute, findSlowerAhead } from "./traffic";
import { Standing } from "./way";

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
/** What any search counts for, before its sites. */
const WORK_PER_SEARCH = 12;
/** Cheapest paths are sought if those of all travellers together would take no more than this. */
const WORK_FOR_EXACT = 160_000;

/** A route reaches past so many waypoints: the most while there is work to spare. */
const FEWEST_WAYPOINTS = 2;
const MOST_WAYPOINTS = 8;
const WORK_PER_WAYPOINT = 240;
/** The heuristic of a route search is multiplied by these: by the second while there is no work to spare. */
const GREED: f32 = 1.15;
const GREED_IN_HASTE: f32 = 1.5;
/** A route is extended once it has no more steps than this. */
const SHORT_ROUTE = 12;
/** A mend rejoins the route so many steps on. */
const NEAREST_REJOIN = 8;
const FURTHEST_REJOIN = 48;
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
  private graphs: List<Sectors | null>;
  private courses: CourseSearch;
  private routes: RouteSearch;
  private points: List<Point>;
  private query: Query;
  private travellers: i32;
  /** How many waypoints a route reaches past in this tick. */
  private reach: i32;
  /** What is left of the allowance that is being spent. */
  private credit: i64;

  static create(steps: Steps, graphs: List<Sectors | null>, clock: Clock): Router {
    const router = allocateRecord<Router>();
    router.clock = clock;
    router.floor = steps.floor;
    router.graphs = graphs;
    router.courses = CourseSearch.create();
    router.routes = RouteSearch.over(steps);
    router.points = List.empty<Point>();
    return router;
  }

  /** `order` has the same units, from the oldest order on. */
  steer(query: Query, units: List<Unit>, order: List<Unit>): void {
    this.query = query;
    this.travellers = 0;
    let needy = 0;
    for (let row = 0; row < units.length; row++) {
      const unit = units[row];
      unit.need = unit.isUnderOrders ? this.inspect(unit) : Need.Nothing;
      this.travellers += i32(!unit.isContent);
      needy += i32(unit.need >= Need.Extending || this.isQueuingOnOldWay(unit));
    }
    this.reach = min(max(PLANNING_WORK / (WORK_PER_WAYPOINT * max(1, needy)), FEWEST_WAYPOINTS), MOST_WAYPOINTS);
    this.routes.greed = this.reach === FEWEST_WAYPOINTS ? GREED_IN_HASTE : GREED;
    this.serve(order, Need.Mending, max(MENDING_WORK / 2, MENDING_WORK - max(0, this.travellers - MANY_TRAVELLERS)));
    this.serve(order, Need.Planning, PLANNING_WORK);
    let spare = max(0, i32(max(0, this.credit)) - WORK_PER_TRAVELLER * this.travellers);
    this.replanQueues(order, QUEUING_WORK + spare);
    spare = min(spare, i32(max(0, this.credit)));
    this.serve(order, Need.Extending, EXTENDING_WORK + spare);
    this.review(units, REVIEWING_WORK + spare / 3);
  }

  private serve(order: List<Unit>, need: Need, work: i32): void {
    this.credit = work;
    for (let rank = 0; rank < order.length && this.credit > 0; rank++) {
      const unit = order[rank];
      if (unit.need !== need) continue;
      if (need === Need.Mending) this.mend(unit);
      if (need === Need.Extending) this.extend(unit);
      if (unit.way.standing === Standing.Unplanned) this.plan(unit);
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
    this.credit = work;
    for (let rank = 0; rank < order.length && this.credit > 0; rank++) {
      if (this.isQueuingOnOldWay(order[rank])) this.plan(order[rank]);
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
    this.credit = min(this.reviewCredit, 0) + work;
    for (let left = units.length; left && this.credit > 0; left--) {
      this.nextToReview = (this.nextToReview + 1) % units.length;
      if (this.mayBeOutdated(units[this.nextToReview])) this.plan(units[this.nextToReview]);
    }
    this.reviewCredit = i32(max<i64>(this.credit, -LONGEST_DEBT * REVIEWING_WORK));
  }

  private mayBeOutdated(unit: Unit): bool {
    const way = unit.way;
    if (way.standing === Standing.Unplanned || unit.isHeld || unit.site.jam) return false;
    const isDue = this.clock.tick - way.plannedAt >= TICKS_PER_RETRY;
    if (way.standing === Standing.Stuck) return isDue && this.clock.crowdChangedAt > way.plannedAt;
    if (way.standing === Standing.CutOff) return this.clock.groundChangedAt > way.plannedAt;
    if (unit.site.at === unit.target) return false;
    if (unit.goals && (this.clock.tick + unit.row) % TICKS_PER_LOOK === 0) {
      this.credit -= unit.goalCount >> 3;
      if (hasBetterGoal(this.floor, unit, this.clock.tick)) return true;
    }
    if (this.clock.groundChangedAt <= way.plannedAt && way.end === unit.target) return false;
    return this.canAffordExact(unit) || isRoundabout(unit);
  }

  private canAffordExact(unit: Unit): bool {
    const work = workOfExact(unit, unit.ground.moves.fewestSteps(unit.site.at, unit.target));
    return this.travellers <= 1 || work * this.travellers <= WORK_FOR_EXACT;
  }

  /** Finds a whole new way, to the nearest of the least crowded goals that it can reach. */
  private plan(unit: Unit): void {
    const way = unit.way;
    if (unit.goals && way.standing === Standing.Planned) want(this.floor, unit, this.clock.tick, -1);
    way.drop(Standing.CutOff);
    way.plannedAt = this.clock.tick;
    for (let least = 0; way.standing === Standing.CutOff && least >= 0; ) {
      least = listGoals(this.floor, unit, this.clock.tick, least, this.points);
      this.credit -= WORK_PER_SEARCH + (unit.goalCount >> 3);
      if (this.points.length && unit.ground.moves.map.costAt(unit.site.at)) this.planToListed(unit);
    }
    if (way.standing !== Standing.Planned) {
      unit.goal = null;
      return;
    }
    unit.target = way.end;
    if (unit.goals) want(this.floor, unit, this.clock.tick, 1);
    if (unit.goal || !unit.hasArrived) unit.goal = this.floor.siteAt(unit.target);
  }

  private planToListed(unit: Unit): void {
    const way = unit.way;
    const path = this.query.path;
    if (this.canAffordExact(unit)) {
      const isFound = findExact(this.query, unit, this.points);
      this.credit -= workOfExact(unit, isFound ? path.steps : i32.MAX_VALUE);
      if (!isFound) return;
      if (isUndisturbed(this.floor, unit, path)) {
        takePath(unit, path);
        way.end = path.cellAt(path.steps);
        way.standing = Standing.Planned;
        return;
      }
    }
    const isFound = this.courses.run(
      changetype<Sectors>(this.graphs[unit.groundNumber]),
      unit.site.at,
      this.points,
      way.course,
    );
    this.credit -= this.courses.work;
    if (!isFound) return;
    way.end = way.course[0];
    way.standing = Standing.Planned;
    this.extend(unit);
  }

  /** Replaces what is left of the route with one to a later waypoint. */
  private extend(unit: Unit): void {
    const way = unit.way;
    const course = way.course;
    let waypoint = unit.site.at;
    for (let steps = 0; steps <= way.steps; steps++) this.routes.admitAround(unit, way.ahead(steps));
    this.routes.admitAround(unit, waypoint);
    // The last waypoint before the goal says nothing that the goal does not.
    for (let left = this.reach; course.length && (left > 0 || course.length === 1); left--) {
      waypoint = course.items[--course.length];
      this.routes.admitAround(unit, waypoint);
    }
    way.dropRoute();
    this.searchTo(unit, waypoint);
  }

  /** Replaces the start of the route, to leave out the cells that the unit strayed over, or to get round an obstacle. */
  private mend(unit: Unit): void {
    const way = unit.way;
    const before = way.steps;
    const slower = findSlowerAhead(this.floor, unit);
    const reach = min(NEAREST_REJOIN + way.lostSteps + unit.stalls, FURTHEST_REJOIN);
    for (let steps = 0; way.steps && (steps < reach || !unit.ground.isOpen(this.floor, way.ahead(0))); steps++) {
      this.routes.admitAround(unit, way.ahead(0));
      way.pop();
    }
    this.routes.admitAround(unit, way.ahead(0));
    if (slower) crowdRoute(this.floor, slower, 1);
    const isFound = this.searchTo(unit, way.ahead(0));
    if (slower) crowdRoute(this.floor, slower, -1);
    if (!isFound) return;
    way.lostSteps = max(0, way.lostSteps + way.steps - before);
    // A unit that keeps changing its mind is as stuck as one that waits.
    unit.stalls += i32(way.steps > before);
  }

  /** If the ground has changed so much that this fails, the whole way is to be planned again. */
  private searchTo(unit: Unit, target: Point): bool {
    const isFound = this.routes.run(unit, target, unit.way);
    this.credit -= WORK_PER_SEARCH + this.routes.work;
    unit.way.needsMending = false;
    if (!isFound) unit.way.drop(Standing.Unplanned);
    return isFound;
  }

  free(): void {
    this.courses.free();
    this.routes.free();
    this.points.free();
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
