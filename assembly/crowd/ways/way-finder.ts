// Plans, extends or mends one unit's way, and counts the work that it took.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Query } from "../../query/query";
import { Clock } from "../clock";
import { Floor } from "../floor";
import { listGoals, want } from "../goals";
import { Steps } from "../ground";
import { Unit } from "../unit";
import { CourseSearch } from "./course-search";
import { findExact, isUndisturbed, takePath, workOfExact } from "./exact";
import { RouteSearch } from "./route-search";
import { Sectors } from "./sectors";
import { crowdRoute, findSlowerAhead } from "./traffic";
import { Standing } from "./way";

/** What any search counts for, before its sites. */
const WORK_PER_SEARCH = 12;
/** Cheapest paths are sought if those of all travellers together would take no more than this. */
const WORK_FOR_EXACT = 160_000;

/** A route reaches past so many waypoints: the most while there is work to spare. */
const FEWEST_WAYPOINTS = 2;
const MOST_WAYPOINTS = 8;
/** The heuristic of a route search is multiplied by these: by the second while there is no work to spare. */
const GREED: f32 = 1.15;
const GREED_IN_HASTE: f32 = 1.5;
/** A mend rejoins the route so many steps on. */
const NEAREST_REJOIN = 8;
const FURTHEST_REJOIN = 48;

@unmanaged
@final
export class WayFinder {
  /** What is left of the allowance that is being spent. */
  credit: i64;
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

  static create(steps: Steps, graphs: List<Sectors | null>, clock: Clock): WayFinder {
    const finder = allocateRecord<WayFinder>();
    finder.clock = clock;
    finder.floor = steps.floor;
    finder.graphs = graphs;
    finder.courses = CourseSearch.create();
    finder.routes = RouteSearch.over(steps);
    finder.points = List.empty<Point>();
    return finder;
  }

  /** The tick can afford to route each unit in need past so many `waypoints`. */
  beginTick(query: Query, travellers: i32, waypoints: i32): void {
    this.query = query;
    this.travellers = travellers;
    this.reach = min(max(waypoints, FEWEST_WAYPOINTS), MOST_WAYPOINTS);
    this.routes.greed = this.reach === FEWEST_WAYPOINTS ? GREED_IN_HASTE : GREED;
  }

  canAffordExact(unit: Unit): bool {
    const work = workOfExact(unit, unit.ground.moves.fewestSteps(unit.site.at, unit.target));
    return this.travellers <= 1 || work * this.travellers <= WORK_FOR_EXACT;
  }

  /** Finds a whole new way, to the nearest of the least crowded goals that it can reach. */
  plan(unit: Unit): void {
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
  extend(unit: Unit): void {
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
  mend(unit: Unit): void {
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
