// Finds the stretches of a family's lines that a shape covers. A point within `TOLERANCE` of a shape is on it.
import type { Position } from "../reader.js";
import type { Axis, Family } from "./lattice.js";
import { minus, type Shape } from "./shape.js";

/** In pixels. */
const TOLERANCE = 1e-6;

/** Takes the stretch of a line from `low` to `high`, in steps along it. */
export type OnSpan = (line: number, low: number, high: number) => void;

const firstFrom = (value: number, { first }: Axis): number => Math.max(Math.ceil(value), first);
const lastUpTo = (value: number, { last }: Axis): number => Math.min(Math.floor(value), last);

/** Of a polygon or a polyline, moved by `place`. */
export function outlineSpans({ kind, points }: Shape, place: Position, { along, across }: Family, take: OnSpan): void {
  const [stepShift, lineShift] = [along.over(place), across.over(place)];
  const [stepSlack, lineSlack] = [TOLERANCE * along.perPixel, TOLERANCE * across.perPixel];
  let previous = points[kind === "polygon" ? points.length - 1 : 0];
  for (const point of points) {
    const start = along.at(previous) + stepShift;
    const run = along.at(point) + stepShift - start;
    const from = across.at(previous) + lineShift;
    const to = across.at(point) + lineShift;
    const last = lastUpTo(Math.max(from, to) + lineSlack, across);
    for (let line = firstFrom(Math.min(from, to) - lineSlack, across); line <= last; line++) {
      // The part of the side that is within the slack of the line, as fractions of the side.
      const enters = from === to ? 0 : fraction((line - lineSlack - from) / (to - from));
      const leaves = from === to ? 1 : fraction((line + lineSlack - from) / (to - from));
      const low = start + Math.min(enters * run, leaves * run);
      take(line, low - stepSlack, low + Math.abs((leaves - enters) * run) + stepSlack);
    }
    previous = point;
  }
}

function fraction(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

/** By the even-odd rule, as Tiled fills a polygon that crosses itself. */
export function insideSpans({ points }: Shape, place: Position, { along, across }: Family, take: OnSpan): void {
  const [stepShift, lineShift] = [along.over(place), across.over(place)];
  let top = Infinity;
  for (const point of points) top = Math.min(top, firstFrom(across.at(point) + lineShift, across));
  const crossings: number[][] = [];
  let previous = points[points.length - 1];
  for (const point of points) {
    const start = along.at(previous) + stepShift;
    const from = across.at(previous) + lineShift;
    const to = across.at(point) + lineShift;
    // A side holds only its lower end, so that a corner on a line is crossed once.
    const last = Math.min(Math.ceil(Math.max(from, to)) - 1, across.last);
    for (let line = firstFrom(Math.min(from, to), across); line <= last; line++) {
      crossings[line - top] ??= [];
      crossings[line - top].push(start + ((line - from) / (to - from)) * (along.at(point) + stepShift - start));
    }
    previous = point;
  }
  crossings.forEach((steps, index) => {
    if (steps.length > 2 || steps[0] > steps[1]) steps.sort((a, b) => a - b);
    for (let at = 0; at < steps.length; at += 2) take(top + index, steps[at], steps[at + 1]);
  });
}

export function ellipseSpans({ points }: Shape, place: Position, { along, across }: Family, take: OnSpan): void {
  const [centre, ...ends] = points;
  const [u, v] = ends.map((end) => lengthened(minus(end, centre)));
  const [middleStep, middleLine] = [along.at(centre) + along.over(place), across.at(centre) + across.over(place)];
  const reach = Math.hypot(across.over(u), across.over(v));
  // Parallel chords have their middles on one straight line, and the longest passes through the centre.
  const lean = (along.over(u) * across.over(u) + along.over(v) * across.over(v)) / reach;
  const longest = Math.abs(along.over(u) * across.over(v) - along.over(v) * across.over(u)) / reach;
  const last = lastUpTo(middleLine + reach, across);
  for (let line = firstFrom(middleLine - reach, across); line <= last; line++) {
    const height = (line - middleLine) / reach;
    const half = longest * Math.sqrt(Math.max(0, 1 - height * height));
    take(line, middleStep + lean * height - half, middleStep + lean * height + half);
  }
}

function lengthened({ x, y }: Position): Position {
  const scale = 1 + TOLERANCE / (Math.hypot(x, y) || 1);
  return { x: x * scale, y: y * scale };
}
