// Checks points and rectangles against a grid, and packs points for the engine.
import { wholeNumber } from "./arguments.js";
import { GridwaveError, invalid, quote } from "./error.js";
import type { Point, Rectangle } from "./types.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A point as the engine takes it: `y` in the high half of a word and `x` in the low. */
export type PackedPoint = number;

export function pack(x: number, y: number): PackedPoint {
  return (y << 16) | x;
}

export function unpack(at: PackedPoint): Point {
  return { x: at & 0xffff, y: at >>> 16 };
}

export function indexOf(at: PackedPoint, width: number): number {
  return (at >>> 16) * width + (at & 0xffff);
}

/** `index` is the point's place in the list called `name`, if it is in one. */
export function packPoint(at: Point, size: Size, name: string, index?: number): PackedPoint {
  const x = at?.x;
  const y = at?.y;
  const isWhole = typeof x === "number" && typeof y === "number" && x >>> 0 === x && y >>> 0 === y;
  if (isWhole && x < size.width && y < size.height) return (y << 16) | x;
  const { width, height } = size;
  const label = index === undefined ? name : `${name}[${index}]`;
  checkPoint(at, label);
  throw new GridwaveError(
    "OUT_OF_BOUNDS",
    `${label} is ${quote(at)}, outside the grid: x runs from 0 to ${width - 1} and y from 0 to ${height - 1}`,
  );
}

/** A copy of a rectangle that lies within the grid. */
export function checkRectangle(rectangle: Rectangle, size: Size): Rectangle {
  const { x, y, width, height } = rectangle ?? {};
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw invalid(`the rectangle must be { x, y, width, height } of whole numbers, not ${quote(rectangle)}`);
  }
  const right = x + wholeNumber(width, "the rectangle's width", 0);
  const bottom = y + wholeNumber(height, "the rectangle's height", 0);
  if (x >= 0 && y >= 0 && right <= size.width && bottom <= size.height) return { x, y, width, height };
  const problem = `a rectangle of ${width} x ${height} at ${quote({ x, y })} leaves the grid of ${size.width} x ${size.height}`;
  throw new GridwaveError("OUT_OF_BOUNDS", problem);
}

export function checkPoint(at: Point, name: string): void {
  if (Number.isInteger(at?.x) && Number.isInteger(at.y)) return;
  throw invalid(`${name} must be a point { x, y } of whole numbers, not ${quote(at)}`);
}
