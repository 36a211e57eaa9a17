// The shapes that a reader hands to the rasteriser, in pixels.
import type { Position } from "../reader.js";

export interface Shape {
  readonly kind: "polygon" | "polyline" | "ellipse";
  /** An ellipse has three: its centre and the ends of two half axes. So every kind is moved by moving its points. */
  readonly points: readonly Position[];
}

/** Shapes that are drawn at several places, as a tile's are in each of its cells. */
export interface Stamp {
  readonly shapes: readonly Shape[];
  readonly count: number;
  /** `copy` counts from 0. */
  placeOf(copy: number): Position;
}

/** It must keep straight lines straight, and parallel ones parallel. */
export type Transform = (point: Position) => Position;

export const ORIGIN: Position = { x: 0, y: 0 };

export const plus = (a: Position, b: Position): Position => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Position, b: Position): Position => ({ x: a.x - b.x, y: a.y - b.y });

export function transformed(shapes: readonly Shape[], transform: Transform): Shape[] {
  return shapes.map(({ kind, points }) => ({ kind, points: points.map(transform) }));
}

/** Clockwise on a screen, about the origin. */
export function rotation(degrees: number): Transform {
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos });
}

export function rectangle(x: number, y: number, width: number, height: number): Shape {
  const [right, bottom] = [x + width, y + height];
  const points = [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
  return { kind: "polygon", points };
}

/** The one that fills a rectangle. */
export function ellipse(x: number, y: number, width: number, height: number): Shape {
  if (width === 0 || height === 0) return rectangle(x, y, width, height);
  const centre = { x: x + width / 2, y: y + height / 2 };
  return { kind: "ellipse", points: [centre, { x, y: centre.y }, { x: centre.x, y }] };
}

/** A rectangle from the origin, whose shorter sides are half circles. */
export function capsule(width: number, height: number): Shape[] {
  const side = Math.min(width, height);
  const [x, y] = [width - side, height - side];
  const middle = x > y ? rectangle(side / 2, 0, x, side) : rectangle(0, side / 2, side, y);
  return [ellipse(0, 0, side, side), middle, ellipse(x, y, side, side)];
}
