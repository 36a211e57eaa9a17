// Carries out the steps that were chosen. The mover takes every unit to be ready; here one that is busy or has to turn
// stays, and so does any that would walk into it.
import { NOWHERE } from "../../grid/point";
import { List } from "../../memory/list";
import { compassAfter, turnToward } from "../facing";
import { Floor, Site } from "../floor";
import { Unit } from "../unit";
import { findSlowerAhead } from "../ways/traffic";

/** Keeps a sum such as ten tenths from falling just short of a tick. */
const ROUNDING = 1e-9;
/** A unit that is held up looks for a way round once in so many ticks. */
const STALLS_PER_MEND = 4;
const LONGEST_MOVE: f64 = 2 ** 30;

/** Whether a unit can take its step now. If it faces another way, it turns a notch. */
function getReady(unit: Unit): bool {
  if (unit.busy) return false;
  const moves = unit.ground.moves;
  const wanted = compassAfter(moves, unit.facing, unit.site.at, unit.heading);
  if (wanted === unit.facing) return true;
  unit.facing = turnToward(moves, unit.facing, wanted);
  return false;
}

function beginMove(unit: Unit): void {
  const ticks = min(unit.carry + max(1, f64(unit.cost) / unit.speed), LONGEST_MOVE);
  const whole = trunc(ticks + ROUNDING);
  unit.busy = i32(whole) - 1;
  unit.carry = max(0, ticks - whole);
}

/** Follows a move on the unit's way, and notes whether that was headway. */
function noteMove(unit: Unit, tick: i32): void {
  const way = unit.way;
  if (way.steps < 0) return;
  way.lostSteps -= way.follow(unit.site.at);
  if (way.lostSteps < 0) {
    way.lostSteps = unit.stalls = unit.jamLevel = 0;
    unit.advancedAt = tick + unit.busy;
  } else if (way.needsMending && unit.goal && !unit.site.jam) unit.stalls++;
}

function noteWait(floor: Floor, unit: Unit): void {
  if (++unit.stalls % STALLS_PER_MEND === 0 || findSlowerAhead(floor, unit)) unit.way.needsMending = true;
}

/** Takes away the steps that cannot be made in this tick. `stayers` is an empty list to work in. */
function holdBack(floor: Floor, units: List<Unit>, stayers: List<Unit>): void {
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    if (unit.next !== unit.site && getReady(unit)) continue;
    if (unit.next !== unit.site) stayers.push(unit);
    unit.release(floor);
  }
  while (stayers.length) {
    const stayer = stayers.items[--stayers.length];
    for (let cell = 0; cell < stayer.area; cell++) {
      const behind = changetype<Unit | null>(floor.under(stayer.site, stayer.size, cell).claimant);
      if (!behind) continue;
      behind.release(floor);
      stayers.push(behind);
    }
  }
}

export function act(floor: Floor, units: List<Unit>, scratch: List<Unit>, tick: i32): void {
  holdBack(floor, units, scratch);
  for (let index = 0; index < units.length; index++) {
    const unit = units[index];
    const next: Site | null = unit.next;
    if (next) {
      unit.release(floor);
      unit.moveTo(floor, next);
      beginMove(unit);
      noteMove(unit, tick);
    } else if (unit.busy) unit.busy--;
    else if (!unit.isContent && unit.first !== NOWHERE && !unit.site.jam) noteWait(floor, unit);
  }
}
