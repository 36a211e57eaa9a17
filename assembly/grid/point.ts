// A pair of 16-bit coordinates in one word. Adding two points adds their coordinates.
import { dxOf, dyOf } from "./heading";

export type Point = u32;

export const NOWHERE: Point = 0xffffffff;
export const ONE_COLUMN: Point = 1;
export const ONE_ROW: Point = 1 << 16;

export function point(x: i32, y: i32): Point {
  return u32((y << 16) | x);
}

export function xOf(at: Point): i32 {
  return i32(at & 0xffff);
}

export function yOf(at: Point): i32 {
  return i32(at >>> 16);
}

export function manhattan(a: Point, b: Point): i32 {
  return abs(xOf(a) - xOf(b)) + abs(yOf(a) - yOf(b));
}

/** The square of the straight line between two cells, with no regard to hexagons or wrapping. @inline */
export function squaredFlatGap(a: Point, b: Point): i64 {
  const dx = i64(xOf(a) - xOf(b));
  const dy = i64(yOf(a) - yOf(b));
  return dx * dx + dy * dy;
}

/** What to add to a point to move it one step. */
export function stepOf(heading: i32): Point {
  return u32((dyOf(heading) << 16) + dxOf(heading));
}
