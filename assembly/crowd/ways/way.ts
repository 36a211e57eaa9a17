// Which way a live unit wants to go. Its route lists the cells just ahead, and its course the waypoints after them.
//
// The floor counts the routes over each step, so that later routes can keep out of their way.
import { diagonalOf, EAST, NORTH, SOUTH, WEST } from "../../grid/heading";
import { NOWHERE, Point, xOf, yOf } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Floor } from "../floor";

export const enum Standing {
  Unplanned,
  Planned,
  /** Walls or held units leave no way. */
  CutOff,
  /** Other units leave no way, however they move. */
  Stuck,
}

/** Traffic that is further ahead will have changed by the time that the unit gets there. */
export const COUNTED_STEPS = 128;
/** A unit that strays onto a cell so near along its route has rejoined it. */
const STEPS_SCANNED = 24;

/** The heading between two cells, or -1 unless they touch. */
export function headingBetween(from: Point, to: Point): i32 {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  if (max(abs(dx), abs(dy)) !== 1) return -1;
  if (dx && dy) return diagonalOf(dx, dy);
  return dx ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH;
}

@unmanaged
@final
export class Way {
  standing: Standing;
  plannedAt: i32;
  /** The goal that it was planned for. */
  end: Point;
  /** Both lists run backward. Once the way is planned, the route's last cell is the unit's own. */
  route: List<Point>;
  course: List<Point>;
  /** The steps to so many of the route's first cells are not counted as traffic. */
  uncounted: i32;
  /** The steps that straying has added, and that the unit has yet to make up. */
  lostSteps: i32;
  needsMending: bool;
  /** Whether the route is as it was when its unit last looked ahead. */
  isUnchanged: bool;
  private floor: Floor;

  static over(floor: Floor): Way {
    const way = allocateRecord<Way>();
    way.floor = floor;
    way.end = NOWHERE;
    way.route = List.empty<Point>();
    way.course = List.empty<Point>();
    return way;
  }

  /** On the route. It is -1 while the way is not planned. */
  @inline get steps(): i32 {
    return this.route.length - 1;
  }

  /** The route's cell after so many steps. */
  @inline ahead(steps: i32): Point {
    return this.route[this.steps - steps];
  }

  /** Counts the step to one of the route's cells, or takes it off the count. */
  private count(index: i32, change: i32): void {
    if (index < this.uncounted) return;
    const to = this.floor.siteAt(this.route[index]);
    const heading = headingBetween(this.route[index + 1], to.at);
    to.through += u16(change);
    if (heading >= 0) to.addInflow(heading, change);
  }

  /** Puts a cell before the route. */
  push(at: Point): void {
    this.isUnchanged = false;
    this.route.push(at);
    if (this.steps) this.count(this.steps - 1, 1);
  }

  pop(): void {
    if (this.steps) this.count(this.steps - 1, -1);
    this.route.length--;
    this.isUnchanged = false;
    if (this.uncounted && this.steps - this.uncounted < COUNTED_STEPS) this.count(--this.uncounted, 1);
  }

  dropRoute(): void {
    for (let index = this.uncounted; index < this.steps; index++) this.count(index, -1);
    this.uncounted = 0;
    this.route.clear();
    this.isUnchanged = false;
  }

  drop(standing: Standing): void {
    this.dropRoute();
    this.course.clear();
    this.needsMending = false;
    this.standing = standing;
  }

  /** Follows the unit's move to a cell. Returns how many steps that has taken off the route, or -1 if it has strayed. */
  follow(at: Point): i32 {
    for (let steps = 1; steps <= min(this.steps, STEPS_SCANNED); steps++) {
      if (this.ahead(steps) !== at) continue;
      for (let left = steps; left; left--) this.pop();
      return steps;
    }
    // A route that has run out before its course has nothing to go back to.
    const hasRunOut = !this.steps && this.course.length > 0;
    if (hasRunOut) this.pop();
    this.push(at);
    this.needsMending = !hasRunOut;
    return hasRunOut ? 0 : -1;
  }

  free(): void {
    this.route.free();
    this.course.free();
    freeRecord(this);
  }
}
