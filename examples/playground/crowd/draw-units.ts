// Draws a crowd between two ticks: each unit in the shape and colour of its kind, with a trail, and each arrival as a ring.

import type { Point } from "gridwave";
import type { Frame } from "../board/overlay.js";
import { type Kind, UNIT_KINDS } from "./kinds.js";
import { angleOf, centreIn, type Moment, snapshotAt, type Track, trackOf, unitsIn } from "./moment.js";

/** Sizes are in cells, and times in ticks. */
const CLEARANCE = 0.1;
const CORNER_RADIUS = 0.4;
const TRAIL = { ticks: 2, width: 0.44, opacity: 0.25 };
const RING = { ticks: 3, growth: 0.9, width: 0.14 };
const SELECTED_RIM = 0.15;
/** The outline of a unit that faces east. */
const ARROW = [
  { x: 0.52, y: 0 },
  { x: -0.42, y: 0.44 },
  { x: -0.24, y: 0 },
  { x: -0.42, y: -0.44 },
];
/** With cells of fewer pixels than this, trails and rings would only blur the units. */
const DETAILED_SCALE = 5;

/** Rectangles, since a canvas with no graphics card fills them several times faster than it strokes lines. */
function drawTrail({ context, camera }: Frame, track: Track, { size }: Kind): void {
  const half = ((size - 1 + TRAIL.width) * camera.scale) / 2;
  for (let leg = 1; leg < track.length; leg++) {
    const [head, tail] = [camera.pointOf(track[leg - 1]), camera.pointOf(track[leg])];
    const [dx, dy] = [tail.x - head.x, tail.y - head.y];
    // Each leg is set back by half its width, so that two meet at a corner with no gap and no overlap.
    if (dx !== 0) context.fillRect(head.x + Math.sign(dx) * half, head.y - half, dx, 2 * half);
    if (dy !== 0) context.fillRect(head.x - half, head.y + Math.sign(dy) * half, 2 * half, dy);
  }
}

/** A square with round corners, which for a unit of one cell is a circle. */
function traceBody({ context, camera }: Frame, centre: Point, { size }: Kind, growth = 0): void {
  const { x, y } = camera.pointOf(centre);
  const half = (size / 2 - CLEARANCE + growth) * camera.scale;
  context.beginPath();
  if (size === 1) context.arc(x, y, half, 0, 2 * Math.PI);
  else context.roundRect(x - half, y - half, 2 * half, 2 * half, (CORNER_RADIUS + growth) * camera.scale);
}

function traceArrow({ context, camera }: Frame, centre: Point, angle: number): void {
  const { x, y } = camera.pointOf(centre);
  const [cos, sin] = [Math.cos(angle) * camera.scale, Math.sin(angle) * camera.scale];
  context.beginPath();
  for (const corner of ARROW) context.lineTo(x + corner.x * cos - corner.y * sin, y + corner.x * sin + corner.y * cos);
  context.closePath();
}

function drawArrivals(frame: Frame, { snapshots, clock }: Moment, colours: readonly string[]): void {
  const { context, camera } = frame;
  context.lineWidth = RING.width * camera.scale;
  for (const snapshot of snapshots) {
    const age = (clock - snapshot.tick) / RING.ticks;
    if (age < 0 || age >= 1) continue;
    context.globalAlpha = 1 - age;
    for (const unit of snapshot.arrived) {
      context.strokeStyle = colours[snapshot.kinds[unit]];
      traceBody(frame, centreIn(snapshot, unit), UNIT_KINDS[snapshot.kinds[unit]], RING.growth * age);
      context.stroke();
    }
  }
}

/** For each kind, the units that may be seen. */
function tracksInSight({ camera }: Frame, moment: Moment): Map<number, Track>[] {
  const snapshot = snapshotAt(moment);
  const { left, top, right, bottom } = camera.visible();
  const margin = TRAIL.ticks + 1;
  const tracks = UNIT_KINDS.map(() => new Map<number, Track>());
  for (const unit of unitsIn(snapshot)) {
    const { x, y } = centreIn(snapshot, unit);
    const isInSight = x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
    if (isInSight) tracks[snapshot.kinds[unit]].set(unit, trackOf(moment, unit, TRAIL.ticks));
  }
  return tracks;
}

export function drawUnits(frame: Frame, moment: Moment, selected: ReadonlySet<number>): void {
  const { context, camera } = frame;
  const style = getComputedStyle(context.canvas);
  const colours = UNIT_KINDS.map(({ name }) => style.getPropertyValue(`--${name}`));
  const tracks = tracksInSight(frame, moment);

  if (camera.scale >= DETAILED_SCALE) {
    context.globalAlpha = TRAIL.opacity;
    for (const [index, kind] of UNIT_KINDS.entries()) {
      context.fillStyle = colours[index];
      for (const track of tracks[index].values()) drawTrail(frame, track, kind);
    }
    drawArrivals(frame, moment, colours);
    context.globalAlpha = 1;
  }
  context.strokeStyle = style.getPropertyValue("--selected");
  context.lineWidth = Math.max(SELECTED_RIM * camera.scale, 1);
  for (const [index, kind] of UNIT_KINDS.entries()) {
    context.fillStyle = colours[index];
    for (const [unit, [centre]] of tracks[index]) {
      if (kind.turns) traceArrow(frame, centre, angleOf(moment, unit));
      else traceBody(frame, centre, kind);
      context.fill();
      if (selected.has(unit)) context.stroke();
    }
  }
}
