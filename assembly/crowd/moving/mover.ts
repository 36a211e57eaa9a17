// Chooses one tick's steps by PIBT, priority inheritance with backtracking (Okumura and others, 2019). Units choose in
// order of priority. If a unit wants a place that others cover, it pushes them, and they choose next. If one of them
// cannot move, the pusher tries its next best step.
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Floor, Site } from "../floor";
import { STAY, Steps } from "../ground";
import { isFree } from "./collisions";
import { findSwapPartner } from "./swap";
import { LOST, Walker } from "./walker";

/** Pushes recurse, so a chain of them is limited to what the host's stack can hold. */
const LONGEST_PUSH = 1024;
/** A rank packs a detour, a hindrance and a random tie-break. */
const CHANCE_BITS = 7;
const HINDRANCE_BITS = 4;
const TIE_BITS = HINDRANCE_BITS + CHANCE_BITS;
const MOST_FOLLOWERS = (1 << HINDRANCE_BITS) - 2;

@unmanaged
@final
export class Mover<U extends Walker> {
  floor: Floor;
  /** The ranked steps of each unit in the chain of pushes. */
  steps: Steps;
  /** The units that the chain has moved so far. A large unit's push can fail after some of them have made way. */
  private trail: List<Walker>;
  private randomState: u64;

  static over<U extends Walker>(floor: Floor): Mover<U> {
    const mover = allocateRecord<Mover<U>>();
    mover.floor = floor;
    mover.steps = Steps.over(floor);
    mover.trail = List.empty<Walker>();
    return mover;
  }

  seed(seed: u64): void {
    this.randomState = (seed ^ (seed >> 31)) * 0x9e3779b97f4a7c15;
  }

  /** A whole number from 0 to `count - 1`, by Knuth's 64-bit linear congruence. */
  @inline random(count: i32): i32 {
    this.randomState = this.randomState * 6364136223846793005 + 1442695040888963407;
    return i32(((this.randomState >> 32) * u64(count)) >> 32);
  }

  /** Makes a unit take a listed step, whatever it would choose. False if it collides, or would leave the unit no way. */
  force(unit: U, index: i32): bool {
    const step = this.steps[index];
    if (!isFree(this.floor, unit, step) || (step.heading !== STAY && unit.detourOf(step) === LOST)) return false;
    unit.claim(this.floor, step.to, step.heading, step.cost);
    return true;
  }

  /** The same for the step to a site, if there is one. */
  forceTo(unit: U, to: Site): bool {
    const index = this.steps.find(unit.ground, unit.site, to);
    return index >= 0 && this.force(unit, index);
  }

  @inline stay(unit: U): void {
    unit.claim(this.floor, unit.site, STAY, 0);
  }

  /** Chooses for a unit that has no step yet. False if it is cornered by forced steps. */
  @inline choose(unit: U): bool {
    if (unit.next) return true;
    this.trail.clear();
    if (unit.size > 1 || unit.site.claimant || !unit.isContent) return this.push(unit, 0);
    this.stay(unit);
    return true;
  }

  /** Sorts a unit's steps, which are listed from `first` on, with the best first. It drops those that lose the way. */
  @inline private rank(unit: U, first: i32): void {
    const steps = this.steps;
    const site = unit.site;
    const stay = steps.length - 1;
    // A bit for each neighbour that wants to come this way.
    let followers = 0;
    for (let index = min(stay - first, MOST_FOLLOWERS) - 1; index >= 0; index--) {
      const other = changetype<U | null>(steps[first + index].to.occupant);
      if (other && other !== unit && other.isOnward(other.site, site)) followers |= 1 << index;
    }
    let least = LOST;
    let chances = u32(this.random(i32.MAX_VALUE));
    for (let index = first; index <= stay; index++) {
      const step = steps[index];
      let hindrance = 0;
      let detour = unit.isContent ? -1 : min(least + unit.waitDetour, LOST - 1);
      if (index < stay) {
        detour = unit.detourOf(step);
        least = min(least, detour);
        const occupant = changetype<U | null>(step.to.occupant);
        // Of equal steps, take one that lets a resting unit be, and is out of the followers' way (Okumura and Nagai, 2025).
        hindrance = i32(occupant !== null && occupant.isContent);
        for (let rest = followers & ~(1 << min(index - first, 31)); rest; rest &= rest - 1) {
          hindrance += i32(changetype<U>(steps[first + ctz(rest)].to.occupant).isOnward(site, step.to));
        }
      }
      chances = chances * 0x2c9277b5 + 1;
      step.rank = (((detour << HINDRANCE_BITS) | hindrance) << CHANCE_BITS) | (chances >> (32 - CHANCE_BITS));
    }
    if (unit.ground.moves.map.links.count) steps.preferCheaper(first);
    steps.sortFrom(first);
    while (steps[steps.length - 1].rank >> TIE_BITS === LOST) steps.length--;
  }

  /** Puts the worst steps first. Ties break as before, and turning still counts against a step, or the unit would dither. */
  private rankToBackAway(unit: U, first: i32): void {
    const steps = this.steps;
    for (let index = first; index < steps.length; index++) {
      const step = steps[index];
      const detour = step.rank >> TIE_BITS;
      step.rank += (2 * (unit.turningFor(step) - detour)) << TIE_BITS;
    }
    steps.sortFrom(first);
  }

  /** Claims a step, and pushes the units that are in its way. If that fails, only those that cannot move have chosen. */
  @inline private attempt(unit: U, index: i32, depth: i32): bool {
    const floor = this.floor;
    const step = this.steps[index];
    const to = step.to;
    const mark = this.trail.length;
    if (!isFree(floor, unit, step)) return false;
    unit.claim(floor, to, step.heading, step.cost);
    let isClear = true;
    for (let cell = 0; isClear && cell < unit.area; cell++) {
      const other = changetype<U | null>(floor.under(to, unit.size, cell).occupant);
      if (other && !other.next) isClear = depth < LONGEST_PUSH && this.push(other, depth + 1);
    }
    if (isClear && unit.keepsClaim(floor)) return true;
    while (this.trail.length > mark) this.trail.items[--this.trail.length].release(floor);
    unit.release(floor);
    return false;
  }

  /** False if the unit has to stay where another wants to be. */
  private push(unit: U, depth: i32): bool {
    const steps = this.steps;
    const first = steps.listWithStay(unit.ground, unit.site);
    this.rank(unit, first);
    const count = steps.length - first;
    const partner = findSwapPartner<U>(steps, unit, first);
    if (partner) this.rankToBackAway(unit, first);
    let tried = 0;
    while (tried < count && !this.attempt(unit, first + tried, depth)) tried++;
    steps.length = first;
    if (tried === count) {
      this.stay(unit);
      return false;
    }
    if (depth) this.trail.push(unit);
    if (partner && !tried && !partner.next && this.forceTo(partner, unit.site)) this.trail.push(partner);
    return true;
  }

  free(): void {
    this.steps.free();
    this.trail.free();
    freeRecord(this);
  }
}
