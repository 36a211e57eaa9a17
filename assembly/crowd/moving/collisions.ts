// The rules of a tick: no two units cover a cell, pass through each other, or cross each other's diagonal step.
import { clockwise, FIRST_DIAGONAL } from "../../grid/heading";
import { xOf, yOf } from "../../grid/point";
import { Floor, Site } from "../floor";
import { Step } from "../ground";
import { Walker } from "./walker";

function isDiagonal(heading: i32): bool {
  return u32(heading - FIRST_DIAGONAL) < 4;
}

/** Whether a unit's chosen step takes it onto any site that another covers now. @inline */
function movesOnto(mover: Walker, other: Walker): bool {
  const next = mover.next;
  if (!next) return false;
  const reach = u32(mover.size + other.size - 1);
  const across = xOf(next.at) - xOf(other.site.at) + mover.size - 1;
  return u32(across) < reach && u32(yOf(next.at) - yOf(other.site.at) + mover.size - 1) < reach;
}

function movesDiagonally(from: Site, to: Site): bool {
  const unit = changetype<Walker | null>(from.occupant);
  return unit !== null && unit.next === to && unit.site === from && isDiagonal(unit.heading);
}

function crossesAnother(floor: Floor, unit: Walker, heading: i32): bool {
  const layout = unit.ground.moves.map.layout;
  if (layout.isHex) return false;
  const left = floor.siteAt(layout.neighbour(unit.site.at, heading - FIRST_DIAGONAL));
  const right = floor.siteAt(layout.neighbour(unit.site.at, clockwise(heading)));
  return movesDiagonally(left, right) || movesDiagonally(right, left);
}

/** Whether a step collides with none that is chosen. */
export function isFree(floor: Floor, unit: Walker, step: Step): bool {
  for (let cell = 0; cell < unit.area; cell++) {
    const site = floor.under(step.to, unit.size, cell);
    const occupant = changetype<Walker | null>(site.occupant);
    if (site.claimant) return false;
    if (occupant && occupant !== unit && movesOnto(occupant, unit)) return false;
  }
  return !(isDiagonal(step.heading) && crossesAnother(floor, unit, step.heading));
}
