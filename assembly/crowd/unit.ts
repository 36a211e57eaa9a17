// A unit, and what it knows of the way to its goal.
import { Point, squaredFlatGap } from "../grid/point";
import { Arena } from "../memory/arena";
import { Span } from "../memory/span";
import { Site, Step } from "./floor";

export const enum Guide {
  /** It would rather stay, and steps aside anywhere. */
  None,
  /** Each cell's steps to the goal, modulo 4: enough where all steps cost the same and can be undone. */
  Remainders,
  /** Each cell's cost to the goal. */
  Costs,
  /** The cells of one path, from where it stands. */
  Route,
}

/** A detour of one step of cost 1. */
export const DETOUR_STEP = 16;
/** The detour of a step after which there is no way. */
export const LOST = 1 << 22;
/** A step off a route is judged by the cell this far along. */
const AIM_AHEAD = 5;
const MOST_ROUTE_SCANNED = 64;

@unmanaged
@final
export class Unit {
  site: Site;
  /** What it does in this tick, once that is chosen. */
  step: Step | null;
  goal: Site | null;
  guide: Guide;
  /** A word for each 16 cells: their low bits, and then their high bits. */
  remainders: Span<u32>;
  costs: Span<f32>;
  /** The address of its route's first cell. */
  route: usize;
  routeLength: i32;
  /** Whether it forgoes the swap rule in this tick. */
  isStubborn: bool;

  /** Whether it has no wish to move. */
  @inline get isContent(): bool {
    return this.site === this.goal || this.guide === Guide.None;
  }

  @inline routeAt(index: i32): Point {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.routeLength), "read outside a route");
    return load<Point>(this.route + index * sizeof<Point>());
  }

  @inline setRouteAt(index: i32, at: Point): void {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.routeLength), "write outside a route");
    store<Point>(this.route + index * sizeof<Point>(), at);
  }

  /** Gives it a route whose cells are yet to be set. */
  beginRoute(arena: Arena, length: i32): void {
    this.route = arena.take(length * sizeof<Point>());
    this.routeLength = length;
  }

  @inline private remainderAt(site: Site): i32 {
    const bits = this.remainders[site.cell >> 4] >> (site.cell & 15);
    return (bits & 1) | ((bits >> 15) & 2);
  }

  /** Whether a step from one site to the next would bring it nearer to its goal. */
  @inline isOnward(from: Site, to: Site): bool {
    if (this.guide !== Guide.Remainders) return this.leadsOn(from, to);
    return ((this.remainderAt(from) - this.remainderAt(to)) & 3) === 1;
  }

  private leadsOn(from: Site, to: Site): bool {
    if (this.guide === Guide.Costs) return this.costs[to.cell] < this.costs[from.cell];
    // A route ends at the goal, but the swap rule asks about cells beyond it.
    if (to === this.goal) return true;
    for (let index = 1; index < min(this.routeLength, MOST_ROUTE_SCANNED); index++) {
      if (this.routeAt(index - 1) === from.at) return this.routeAt(index) === to.at;
    }
    return false;
  }

  /** How much longer its trip is for making a move, up to LOST. */
  @inline detourOf(step: Step): i32 {
    if (this.guide !== Guide.Remainders) return this.weighDetour(step);
    return ((this.remainderAt(step.to) - this.remainderAt(this.site) + 1) & 3) * DETOUR_STEP;
  }

  private weighDetour(step: Step): i32 {
    if (this.guide === Guide.None) return 0;
    if (this.guide === Guide.Costs) {
      const rest = this.costs[step.to.cell];
      if (rest === Infinity) return LOST;
      const detour = max<f32>(0, rest - this.costs[this.site.cell] + step.cost);
      return i32(min<f32>(nearest(detour * f32(DETOUR_STEP)), f32(LOST - 1)));
    }
    if (step.to.at === this.routeAt(1)) return 0;
    const aim = this.routeAt(min(AIM_AHEAD, this.routeLength - 1));
    return squaredFlatGap(step.to.at, aim) < squaredFlatGap(this.site.at, aim) ? DETOUR_STEP / 2 : 2 * DETOUR_STEP;
  }
}

export function occupantOf(site: Site): Unit | null {
  return changetype<Unit | null>(site.occupant);
}
