// Chooses one tick's steps by PIBT, priority inheritance with backtracking (Okumura and others, 2019). Units choose in
// order of priority. If a unit wants an occupied cell it pushes the occupant, which chooses next. If the occupant
// cannot move, the pusher tries its next best step.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Floor, Site, STAY, Step } from "./floor";
import { findSwapPartner } from "./swap";
import { DETOUR_STEP, Guide, LOST, occupantOf, Unit } from "./unit";

/** Pushes recurse, so a chain of them is limited to what the host's stack can hold. */
const LONGEST_PUSH = 1024;
/** A choice packs a detour, a hindrance, a random tie-break and a step's number, so that the least is the best. */
const DETOUR_SHIFT = 40;
const HINDRANCE_SHIFT = 36;
const CHANCE_SHIFT = 26;
const STEP_MASK = (1 << CHANCE_SHIFT) - 1;
const MOST_HINDRANCE = 15;

function movesDiagonally(from: Site, to: Site): bool {
  const unit = occupantOf(from);
  const step = unit ? unit.step : null;
  return step !== null && step.to === to && step.left !== null;
}

/** Whether a step collides with none that is chosen. */
function isFree(unit: Unit, step: Step): bool {
  if (step.to.isClaimed) return false;
  const occupant = occupantOf(step.to);
  const leaving = occupant ? occupant.step : null;
  if (leaving && occupant !== unit && leaving.to === unit.site) return false;
  const left = step.left;
  const right = changetype<Site>(step.right);
  return !left || !(movesDiagonally(left, right) || movesDiagonally(right, left));
}

function claim(unit: Unit, step: Step): void {
  unit.step = step;
  step.to.isClaimed = true;
}

@unmanaged
@final
export class Mover {
  floor: Floor;
  /** The ranked choices of each unit in the chain of pushes. */
  private choices: Span<i64>;
  private randomState: u64;

  static over(floor: Floor, seed: u64): Mover {
    const mover = allocateRecord<Mover>();
    mover.floor = floor;
    mover.randomState = (seed ^ (seed >> 31)) * 0x9e3779b97f4a7c15;
    return mover;
  }

  /** A whole number from 0 to `count - 1`, by Knuth's 64-bit linear congruence. */
  @inline random(count: i32): i32 {
    this.randomState = this.randomState * 6364136223846793005 + 1442695040888963407;
    return i32(((this.randomState >> 32) * u64(count)) >> 32);
  }

  /** Makes a unit take a step, whatever it would choose. False if it collides, or would leave the unit no way. */
  force(unit: Unit, step: Step): bool {
    if (!isFree(unit, step) || (step.to !== unit.site && unit.detourOf(step) === LOST)) return false;
    claim(unit, step);
    return true;
  }

  /** Chooses for a unit that has no step yet. False if it is cornered by forced steps. */
  @inline choose(unit: Unit): bool {
    if (!unit.step && unit.isContent && !unit.site.isClaimed) {
      this.floor.countSteps(unit.site);
      claim(unit, unit.site.step(STAY));
    }
    return unit.step !== null || pushUnit(this, unit, 0, 0);
  }

  /** Sorts a unit's steps, best first, into `choices` from `first`. Returns where they end. */
  @inline private rank(unit: Unit, first: i32): i32 {
    const site = unit.site;
    const count = this.floor.countSteps(site);
    this.choices = this.choices.extendedTo(first + count);
    const choices = this.choices;
    // A bit for each neighbour that wants to come this way.
    let followers = 0;
    for (let index = min(count - 1, MOST_HINDRANCE); index > STAY; index--) {
      const other = occupantOf(site.step(index).to);
      if (other && other.isOnward(other.site, site)) followers |= 1 << index;
    }
    // The other guides count detours in steps, so a wait must count as one step too. If it counted for more than
    // backing away, the swap rule, which tries the worst choice first, would make the unit stand still.
    const wait = unit.guide === Guide.Costs ? i32(this.floor.moves.map.costs[site.cell]) : 1;
    let end = first;
    let least = LOST;
    let chances = u32(this.random(i32.MAX_VALUE));
    for (let index = count - 1; index >= STAY; index--) {
      const step = site.step(index);
      let detour = unit.isContent ? -1 : least + DETOUR_STEP * wait;
      let hindrance = 0;
      if (index !== STAY) {
        detour = unit.detourOf(step);
        if (detour === LOST) continue;
        least = min(least, detour);
        // Of equal steps, take one that is out of the followers' way (Okumura and Nagai, 2025).
        for (let rest = followers & ~(1 << index); rest; rest &= rest - 1) {
          hindrance += i32(changetype<Unit>(site.step(ctz(rest)).to.occupant).isOnward(site, step.to));
        }
      }
      chances = chances * 0x2c9277b5 + 1;
      const chance = chances >> (32 - HINDRANCE_SHIFT + CHANCE_SHIFT);
      const choice =
        (i64(detour) << DETOUR_SHIFT) | (i64(hindrance) << HINDRANCE_SHIFT) | (i64(chance) << CHANCE_SHIFT) | index;
      let place = end++;
      for (; place > first && choices[place - 1] > choice; place--) choices[place] = choices[place - 1];
      choices[place] = choice;
    }
    return end;
  }

  @inline private stepOf(unit: Unit, choice: i32): Step {
    return unit.site.step(i32(this.choices[choice]) & STEP_MASK);
  }

  /** False if the unit has to stay where another wants to be. */
  @inline push(unit: Unit, first: i32, depth: i32): bool {
    const end = this.rank(unit, first);
    const partner = findSwapPartner(this.floor, unit, this.stepOf(unit, first).to);
    for (let tried = 0; tried < end - first; tried++) {
      const step = this.stepOf(unit, partner ? end - 1 - tried : first + tried);
      const inTheWay = occupantOf(step.to);
      if (!isFree(unit, step) || (depth === LONGEST_PUSH && inTheWay && !inTheWay.step)) continue;
      claim(unit, step);
      if (inTheWay && !inTheWay.step && !pushUnit(this, inTheWay, end, depth + 1)) continue;
      if (partner && !tried && !partner.step) {
        const pull = this.floor.stepBetween(partner.site, unit.site);
        if (pull) this.force(partner, pull);
      }
      return true;
    }
    claim(unit, unit.site.step(STAY));
    return false;
  }

  free(): void {
    this.choices.free();
    freeRecord(this);
  }
}

export function pushUnit(mover: Mover, unit: Unit, first: i32, depth: i32): bool {
  return mover.push(unit, first, depth);
}
