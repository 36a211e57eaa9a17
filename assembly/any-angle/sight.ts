// Tells whether the body can slide along one straight line.
import { FINE, FINE_BITS } from "../boundary";
import { Span } from "../memory/span";
import { Frame, MIRROR_X, MIRROR_Y, NO_WALL, TRANSPOSE } from "./frame";

/** The first column that stops a body which goes along a frame's rows. @inline */
export function endOfWalk(frame: Frame, x: i32, y: i32, radius: i32): i32 {
  const column = (x - radius) >> FINE_BITS;
  const top = (y - radius) >> FINE_BITS;
  const bottom = (y + radius - 1) >> FINE_BITS;
  const topWall = frame.nextWall(top, column, NO_WALL);
  const bottomWall = frame.nextWall(bottom, column, NO_WALL);
  // A point on the line between two rows covers neither. It goes on as long as one of them stays open.
  return top <= bottom ? min(topWall, bottomWall) : max(topWall, bottomWall);
}

function isWall(frame: Frame, row: i32, column: i32): bool {
  return frame.nextWall(row, column, column) === column;
}

/** Row by row. Its quotients are of whole numbers that a double holds, and are never so near a whole one as to round to it. */
function isSlantClear(frame: Frame, x: i32, y: i32, dx: f64, dy: f64, radius: i32): bool {
  const lastRow = (y + i32(dy) + radius - 1) >> FINE_BITS;
  for (let row = (y - radius) >> FINE_BITS, lastAbove = -2; row <= lastRow; row++) {
    const entering = max(0, f64(row * FINE - radius - y));
    const leaving = min(dy, f64((row + 1) * FINE + radius - y));
    const first = i32((f64(x - radius) * dy + entering * dx) / (dy * FINE));
    const last = i32(ceil((f64(x + radius) * dy + leaving * dx) / (dy * FINE))) - 1;
    if (frame.nextWall(row, first, last) <= last) return false;
    // Even a point does not pass between two walls that meet at a corner.
    if (first > lastAbove && lastAbove >= 0 && isWall(frame, row - 1, first) && isWall(frame, row, lastAbove))
      return false;
    lastAbove = last;
  }
  return true;
}

/** For a point along a line between rows, it may miss a way that passes a corner, from which that way is then found. */
export function isClear(frames: Span<Frame>, fromX: i32, fromY: i32, toX: i32, toY: i32, radius: i32): bool {
  const wide = abs(toX - fromX);
  const high = abs(toY - fromY);
  const frame = frames[(toX < fromX ? MIRROR_X : 0) | (toY < fromY ? MIRROR_Y : 0) | (high > wide ? TRANSPOSE : 0)];
  const x = frame.across(fromX, fromY);
  const y = frame.down(fromX, fromY);
  if (wide && high) return isSlantClear(frame, x, y, max(wide, high), min(wide, high), radius);
  return x + wide + high + radius <= endOfWalk(frame, x, y, radius) * FINE;
}
