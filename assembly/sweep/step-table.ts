// `stepOf` for a heading that is known only at run time. It is quicker to read than to work out.
import { Point } from "../grid/point";

const STEPS = memory.data<i32>([1, 0x10000, -1, -0x10000, 0x10001, 0xffff, -0x10001, -0xffff]);

/** @inline */
export function stepFor(heading: i32): Point {
  return load<Point>(STEPS + sizeof<Point>() * heading);
}
