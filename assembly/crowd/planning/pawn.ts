// A unit in a plan. A table tells it how far each site is from its goal. One with no goal has no table.
import { Span } from "../../memory/span";
import { Site } from "../floor";
import { Step } from "../ground";
import { DETOUR_STEP, LOST, Walker } from "../moving/walker";

@unmanaged
@final
export class Pawn extends Walker {
  /**
   * Each site's steps to the goal, modulo 4, which is enough where all steps cost the same and can be undone. There is
   * a word for each 16 sites: their low bits, and then their high bits.
   */
  remainders: Span<u32>;
  /** Anywhere else, each site's cost to the goal. */
  costs: Span<f32>;
  /** Whether those take every step to cost 1. */
  countsSteps: bool;
  /** Whether its goal only leads it out of the way, so that a plan is complete wherever it ends. */
  isWandering: bool;

  /** A wait must count for no more than backing away, or the swap rule, which tries the worst step first, would wait. */
  @inline get waitDetour(): i32 {
    return DETOUR_STEP * (this.costs.exists && !this.countsSteps ? this.ground.moves.map.costAt(this.site.at) : 1);
  }

  @inline private remainderAt(site: Site): i32 {
    const bits = this.remainders[site.number >> 4] >> (site.number & 15);
    return (bits & 1) | ((bits >> 15) & 2);
  }

  @inline isOnward(from: Site, to: Site): bool {
    if (this.remainders.exists) return ((this.remainderAt(from) - this.remainderAt(to)) & 3) === 1;
    return this.costs.exists && this.costs[to.number] < this.costs[from.number];
  }

  @inline detourOf(step: Step): i32 {
    if (!this.remainders.exists) return this.detourByCosts(step);
    return ((this.remainderAt(step.to) - this.remainderAt(this.site) + 1) & 3) * DETOUR_STEP;
  }

  /** A plan is one of places. Units turn as they play it. */
  @inline turningFor(_step: Step): i32 {
    return 0;
  }

  private detourByCosts(step: Step): i32 {
    if (!this.costs.exists) return 0;
    const rest = this.costs[step.to.number];
    if (rest === Infinity) return LOST;
    const detour = max<f32>(0, rest - this.costs[this.site.number] + (this.countsSteps ? 1 : step.cost));
    return i32(min<f32>(nearest(detour * f32(DETOUR_STEP)), f32(LOST - 1)));
  }

  /** Takes a table of costs as its own, unless that shows no way from where it stands. */
  aimByCosts(goal: Site, costs: Span<f32>): void {
    if (costs[this.site.number] === Infinity) costs.free();
    else {
      this.costs = costs;
      this.goal = goal;
    }
  }

  aimBySteps(goal: Site, steps: Span<f32>): void {
    this.aimByCosts(goal, steps);
    this.countsSteps = true;
  }
}
