// Draws a path with its jumps and the walls that it breaks, leaving out what is off the screen or too fine to see.
import type { Point } from "gridwave";
import { between, gap, pointIn } from "../model/points.js";
import type { AnyAngleAnswer, PathAnswer } from "../worker/protocol.js";
import { type Camera, clamp } from "./camera.js";
import { drawBodies, drawSweep, type Segment } from "./draw-body.js";
import type { Drawing } from "./overlay.js";
import { addLine, strokeWithHalo } from "./pen.js";
import { type Size, unwrapped } from "./tiling.js";

type FoundPath = NonNullable<PathAnswer["path"]>;

/** In pixels, the shortest segment worth drawing. */
const FINEST = 2;
/** Stroking more segments than this would drop frames. By then they are so short that dots look the same. */
const MOST_STROKED = 4000;
/** In pixels, how far a step across the wrap sticks out of the board. */
const OVERHANG = 7;
const BURST_POINTS = 8;

/** The segments from the line's point `first` to its point `last` that come within `reach` pixels of being in sight. */
function segmentsOf(camera: Camera, line: ArrayLike<number>, first: number, last: number, reach = 0): Segment[] {
  const onScreen = (index: number): Point => camera.centreOf({ x: line[2 * index], y: line[2 * index + 1] });
  const maySee = (a: Point, b: Point): boolean =>
    camera.maySee(
      { x: Math.min(a.x, b.x) - reach, y: Math.min(a.y, b.y) - reach },
      { x: Math.max(a.x, b.x) + reach, y: Math.max(a.y, b.y) + reach },
    );
  const segments: Segment[] = [];
  const finestCells = FINEST / camera.scale;
  let from = onScreen(first);
  for (let index = first + 1, drawn = first; index <= last; index++) {
    const across = Math.abs(line[2 * index] - line[2 * drawn]);
    const down = Math.abs(line[2 * index + 1] - line[2 * drawn + 1]);
    if (across < finestCells && down < finestCells && index < last) continue;
    const to = onScreen(index);
    if (maySee(from, to)) segments.push([from, to]);
    from = to;
    drawn = index;
  }
  return segments;
}

/** The half of a step across the wrap that lies in `cell`. */
function halfStep(camera: Camera, board: Size, cell: Point, other: Point): Segment {
  const [from, to] = [camera.centreOf(cell), camera.centreOf(unwrapped(board, cell, other))];
  return [from, between(from, to, 0.5 + OVERHANG / gap(from, to))];
}

function walkedSegments(camera: Camera, board: Size, { line, links, wraps }: FoundPath): Segment[] {
  const ends = [...links, ...wraps, line.length / 2].sort((a, b) => a - b);
  const segments = ends.flatMap((end, index) => segmentsOf(camera, line, ends[index - 1] ?? 0, end - 1));
  for (const index of wraps) {
    const [from, to] = [pointIn(line, index - 1), pointIn(line, index)];
    segments.push(halfStep(camera, board, from, to), halfStep(camera, board, to, from));
  }
  return segments;
}

function drawWalk(drawing: Drawing, segments: readonly Segment[], colour: string, thickness: number): void {
  const { context, camera } = drawing;
  if (segments.length > MOST_STROKED && camera.scale < 2 * FINEST) {
    context.fillStyle = colour;
    for (const [{ x, y }] of segments) context.fillRect(x - 1, y - 1, 2, 2);
    return;
  }
  const walk = new Path2D();
  for (const [index, [from, to]] of segments.entries()) {
    if (from !== segments[index - 1]?.[1]) walk.moveTo(from.x, from.y);
    walk.lineTo(to.x, to.y);
  }
  strokeWithHalo(drawing, walk, colour, thickness);
}

function drawJumps(drawing: Drawing, { line, links }: FoundPath, thickness: number): void {
  const { camera, palette } = drawing;
  const jumps = new Path2D();
  for (const index of links) {
    const [from, to] = [camera.centreOf(pointIn(line, index - 1)), camera.centreOf(pointIn(line, index))];
    if (camera.maySee(from, to)) addLine(jumps, from, to);
  }
  strokeWithHalo(drawing, jumps, palette.path, thickness, [1.5 * thickness, 2.5 * thickness + 2]);
}

/** A starburst on each broken wall, never too small to be seen beside the line. */
function drawBroken({ context, camera, palette }: Drawing, broken: readonly Point[]): void {
  const radius = Math.max(camera.scale * 0.56, 7);
  context.fillStyle = palette.broken;
  for (const cell of broken) {
    const { x, y } = camera.centreOf(cell);
    context.beginPath();
    for (let corner = 0; corner < 2 * BURST_POINTS; corner++) {
      const [angle, reach] = [((corner + 1) * Math.PI) / BURST_POINTS, corner & 1 ? 0.6 * radius : radius];
      context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
    }
    context.fill();
  }
}

/** It takes the colour of links, which a board that it works on never has. */
function drawAnyAngle(drawing: Drawing, { way, radius = 0 }: AnyAngleAnswer, ends: Point[], thickness: number): void {
  const { camera, palette } = drawing;
  const reach = radius * camera.scale;
  const segments = way ? segmentsOf(camera, way.line, 0, way.line.length / 2 - 1, reach) : [];
  if (2 * reach > thickness) {
    drawSweep(drawing, segments, reach, palette.link);
    // With no way, the outlines show what the body overlaps, or how wide a gap it needs.
    const centres = ends.map((end) => camera.centreOf(end));
    drawBodies(drawing, centres, reach, way ? palette.link : palette.broken);
  }
  drawWalk(drawing, segments, palette.link, thickness);
}

export function drawPath(drawing: Drawing, board: Size, path: FoundPath): void {
  const thickness = clamp(drawing.camera.scale * 0.3, 2.5, 10);
  drawBroken(drawing, path.broken);
  drawJumps(drawing, path, Math.max(thickness / 2, 2));
  drawWalk(drawing, walkedSegments(drawing.camera, board, path), drawing.palette.path, thickness);
  if (!path.anyAngle) return;
  const ends = [0, path.line.length / 2 - 1].map((index) => pointIn(path.line, index));
  drawAnyAngle(drawing, path.anyAngle, ends, Math.max(thickness * 0.6, 2));
}
