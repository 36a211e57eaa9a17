// Where a crowd's units are between two ticks. Places are in cells from the board's top left corner.
import type { Point } from "gridwave";
import { between, gap } from "../model/points.js";
import { FACINGS, NOWHERE, type Snapshot } from "./protocol.js";

/** `snapshots` are of consecutive ticks, and `clock` lies within them. */
export interface Moment {
  readonly snapshots: readonly Snapshot[];
  readonly clock: number;
}

/** A unit's centre, and then the corners of its trail. */
export type Track = readonly Point[];

/** In cells. It allows for rounding. */
const LONGEST_STEP = 1.001;

/** The tick that the units are moving toward, or have just reached. */
export const snapshotAt = ({ snapshots, clock }: Moment): Snapshot => snapshots[Math.ceil(clock) - snapshots[0].tick];

export const centreIn = ({ centres }: Snapshot, unit: number): Point => ({
  x: centres[2 * unit],
  y: centres[2 * unit + 1],
});

/** The units that are on the map. */
export const unitsIn = ({ cells }: Snapshot): number[] => [...cells.keys()].filter((unit) => cells[unit] !== NOWHERE);

/** It goes back by `ticks`, or to where the unit was put on the map or moved out of a wall. */
export function trackOf(moment: Moment, unit: number, ticks: number): Track {
  const { snapshots, clock } = moment;
  const time = clock - snapshots[0].tick;
  const since = time - ticks;
  const track: Point[] = [];
  let to = centreIn(snapshotAt(moment), unit);
  for (let before = Math.ceil(time) - 1; before + 1 > since; before--) {
    if ((snapshots[before]?.cells[unit] ?? NOWHERE) === NOWHERE) break;
    const from = centreIn(snapshots[before], unit);
    if (gap(from, to) > LONGEST_STEP) break;
    if (track.length === 0) track.push(between(from, to, time - before));
    track.push(before < since ? between(from, to, since - before) : from);
    to = from;
  }
  return track.length > 0 ? track : [to];
}

/** In radians clockwise from east, the way that a unit faces. */
export function angleOf(moment: Moment, unit: number): number {
  const { snapshots, clock } = moment;
  const to = snapshotAt(moment).facings[unit];
  const from = snapshots[Math.floor(clock) - snapshots[0].tick].facings[unit] ?? to;
  const quarters = ((to - from + FACINGS.length + 1) % FACINGS.length) - 1;
  return ((from + quarters * (clock % 1)) * Math.PI) / 2;
}
