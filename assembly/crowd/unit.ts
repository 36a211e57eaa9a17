// A unit of a live crowd.
import { NOWHERE, Point } from "../grid/point";
import { notchesToStep } from "./facing";
import { Site } from "./floor";
import { Step } from "./ground";
import { DETOUR_STEP, Walker } from "./moving/walker";
import { NONE } from "./slots";
import { Standing, Way } from "./ways/way";

/** A step off the route is judged by the cell this far along. */
const AIM_AHEAD = 5;
const MOST_ROUTE_SCANNED = 64;
const DETOUR_PER_NOTCH = DETOUR_STEP / 2;

export const enum Need {
  Nothing,
  Mending,
  Extending,
  Planning,
}

/** Its `goal`, as a walker, is where it wishes to be in this tick: null if it yields its target, or has no way there. */
@unmanaged
@final
export class Unit extends Walker {
  /** In this tick: the next two cells of its route, or NOWHERE, and the cell by which other steps are judged. */
  first: Point;
  second: Point;
  aim: Point;
  facing: i32;
  busy: i32;
  isHeld: bool;
  /** What the router has found that its way needs in this tick. */
  need: Need;
  urgency: i32;

  id: f64;
  /** Its place among the crowd's rows. */
  row: i32;
  groundNumber: i32;
  speed: f64;
  carry: f64;

  /** The goal that it was given, or has picked from its set; or NOWHERE. */
  target: Point;
  goalsNumber: i32;
  hasArrived: bool;
  way: Way;

  /** When it ended its last move that came nearer to its goal than ever, and the ticks that it has wasted since. */
  advancedAt: i32;
  stalls: i32;
  /** How much room and work its next jam gets. */
  jamLevel: i32;
  /** Whether it was in a jam that had no plan, so that a change to it may free the units that are stuck. */
  isInDeadlock: bool;
  /** For a pass that must meet each unit once. It is false between passes. */
  isMarked: bool;

  @inline get isRemoved(): bool {
    return this.groundNumber === NONE;
  }

  @inline get hasNoWay(): bool {
    return this.way.standing >= Standing.CutOff;
  }

  /** Whether it has a target, and could move to it. */
  @inline get isUnderOrders(): bool {
    return this.target !== NOWHERE && !this.isHeld && !this.hasNoWay;
  }

  /** Whether its moves take longer than another's would, on the ground where it stands. */
  @inline isSlowerThan(other: Unit): bool {
    return this.speed < other.speed && this.speed < f64(this.ground.moves.map.costAt(this.site.at));
  }

  @inline get goalCount(): i32 {
    const goals = this.goals;
    return goals ? goals.length : 1;
  }

  @inline get waitDetour(): i32 {
    return DETOUR_STEP;
  }

  /** Must follow any change to its way, before steps are chosen. It spares the mover many reads of the route. */
  lookAhead(): void {
    const way = this.way;
    if (way.isUnchanged && this.goal && this.first !== NOWHERE) return;
    const steps = this.goal ? way.steps : 0;
    way.isUnchanged = true;
    this.first = steps > 0 ? way.ahead(1) : NOWHERE;
    this.second = steps > 1 ? way.ahead(2) : NOWHERE;
    // A unit that still waits for a route makes straight for the next point that it knows.
    if (steps > 0) this.aim = way.ahead(min(AIM_AHEAD, steps));
    else this.aim = way.course.length ? way.course[way.course.length - 1] : this.target;
  }

  @inline isOnward(from: Site, to: Site): bool {
    // A route ends at the goal, but the swap rule asks about cells beyond it.
    if (to === this.goal) return true;
    if (from === this.site) return to.at === this.first;
    return from.at === this.first ? to.at === this.second : this.second !== NOWHERE && this.routeHas(from.at, to.at);
  }

  private routeHas(from: Point, to: Point): bool {
    const way = this.way;
    for (let steps = 2; steps < min(way.steps, MOST_ROUTE_SCANNED); steps++) {
      if (way.ahead(steps) === from) return way.ahead(steps + 1) === to;
    }
    return false;
  }

  @inline turningFor(step: Step): i32 {
    if (step.to.at === this.first) return 0;
    return DETOUR_PER_NOTCH * notchesToStep(this.ground.moves, this.facing, this.site.at, step.heading);
  }

  @inline detourOf(step: Step): i32 {
    const moves = this.ground.moves;
    const from = this.site.at;
    if (step.to.at === this.first) return 0;
    const turning = this.turningFor(step);
    if (this.isContent) return turning;
    const layout = moves.map.layout;
    if (layout.squaredGap(step.to.at, this.aim) >= layout.squaredGap(from, this.aim)) return 4 * DETOUR_STEP + turning;
    return DETOUR_STEP / 2 + turning;
  }

  /** Starts afresh, for a new order. */
  forgetWay(): void {
    this.way.drop(Standing.Unplanned);
    this.way.lostSteps = 0;
    this.stalls = 0;
    this.jamLevel = 0;
  }
}
