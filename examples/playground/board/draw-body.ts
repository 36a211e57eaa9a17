// Draws the square body of the path at any angle: the ground that it sweeps, and its outline.
import type { Point } from "gridwave";
import type { Drawing } from "./overlay.js";
import { strokeWithHalo } from "./pen.js";

export type Segment = readonly [Point, Point];

const SWEEP_OPACITY = 0.3;
/** A square's corners, clockwise from the top left. */
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** A moving square sweeps a hexagon: three corners where it starts, and three where it ends. */
function addSweep(ground: Path2D, [from, to]: Segment, reach: number): void {
  const leading = to.y < from.y ? (to.x < from.x ? 0 : 1) : to.x < from.x ? 3 : 2;
  const corner = ({ x, y }: Point, turns: number): [number, number] => {
    const offset = CORNERS[(leading + turns) % 4];
    return [x + offset.x * reach, y + offset.y * reach];
  };
  ground.moveTo(...corner(to, 3));
  for (const turns of [0, 1]) ground.lineTo(...corner(to, turns));
  for (const turns of [1, 2, 3]) ground.lineTo(...corner(from, turns));
}

/** `reach` is the body's radius in pixels. The sweeps all wind one way, so where they overlap is shaded once. */
export function drawSweep({ context }: Drawing, segments: readonly Segment[], reach: number, colour: string): void {
  const ground = new Path2D();
  for (const segment of segments) addSweep(ground, segment, reach);
  context.save();
  context.globalAlpha = SWEEP_OPACITY;
  context.fillStyle = colour;
  context.fill(ground);
  context.restore();
}

export function drawBodies(drawing: Drawing, centres: readonly Point[], reach: number, colour: string): void {
  const outlines = new Path2D();
  for (const { x, y } of centres) outlines.rect(x - reach, y - reach, 2 * reach, 2 * reach);
  strokeWithHalo(drawing, outlines, colour, 1.5);
}
