// What the crowd's worker knows of a unit, beside what the library's `Crowd` does.
import type { Point } from "gridwave";
import { between } from "../model/points.js";
import { Floor } from "./floor.js";
import { type Kind, WALKER } from "./kinds.js";
import { NOWHERE } from "./protocol.js";

export class Unit {
  /** Its id in the crowd, while it is on the map. */
  id = NOWHERE;
  kind: Kind = WALKER;
  cell = NOWHERE;
  goal = NOWHERE;
  /** The cell round which it was told to gather. It then takes no goals of its own. */
  rally = NOWHERE;
  /** The cell on which it last arrived. */
  reached = NOWHERE;
  /** An index into `FACINGS`. */
  facing = 0;
  /** Its last step, as a difference of two cells, and the share of it that is still to be drawn. */
  step = 0;
  lag = 0;
}

export function floorUnder(units: readonly Unit[], size: { width: number; height: number }): Floor {
  const floor = new Floor(size);
  for (const [index, { cell, kind }] of units.entries()) if (cell !== NOWHERE) floor.cover(cell, kind.size, index);
  return floor;
}

/** Where a unit's top left cell is drawn. */
export function spotOf({ cell, step, lag }: Unit, pointOf: (cell: number) => Point): Point {
  return between(pointOf(cell), pointOf(cell - step), lag);
}

/** A slow unit takes its next cell at once, and is then busy. It is drawn gliding there over all those ticks. */
export function glide(unit: Unit, cell: number, busy: number): void {
  if (cell !== unit.cell) Object.assign(unit, { cell, step: cell - unit.cell, lag: 1 });
  unit.lag *= busy / (busy + 1);
}

/** Others may enter the cells that a slow unit has left. It then glides out ahead of them, so that none overlap. */
export function keepApart(units: readonly Unit[], floor: Floor): void {
  const hurry = (unit: Unit): number => {
    if (unit.lag === 0) return 0;
    for (const index of floor.unitsOn(unit.cell - unit.step, unit.kind.size)) {
      const behind = units[index];
      if (behind !== unit) unit.lag = Math.min(unit.lag, behind.step === unit.step ? hurry(behind) : 0);
    }
    return unit.lag;
  };
  for (const unit of units) hurry(unit);
}
