// A view of the grid in which a quadrant of directions runs rightward and down, so that one sweep serves all four.
//
// Positions are whole numbers, FINE to a cell, and cell n lies between n and n + 1 times FINE. They are below 2^25, so
// their products are exact as doubles.
import { FINE } from "../boundary";
import { Planes } from "../grid/planes";
import { ScanPlane } from "../grid/scan-plane";
import { allocateRecord } from "../memory/span";

/** A mirrored axis is counted back from here, which keeps it positive. */
const MIRROR = 1 << 16;
/** One read of a plane decides so many cells. */
const SCAN_CELLS = 56;

/** A column past the end of every row. */
export const NO_WALL = 1 << 17;

// A frame's turn is a set of these. Mirroring comes first, and refers to the grid's own axes.
export const MIRROR_X = 1;
export const MIRROR_Y = 2;
export const TRANSPOSE = 4;
export const TURNS = 8;

/** Mirrors a position if `mask` is -1, and leaves it if that is 0. @inline */
function mirrored(position: i32, mask: i32): i32 {
  return (position ^ mask) + (mask & (MIRROR * FINE + 1));
}

@unmanaged
@final
export class Frame {
  turn: i32;
  private maskX: i32;
  private maskY: i32;
  private isTransposed: bool;
  /** Whether the frame's columns run against the plane's, and its rows. */
  private isBackward: bool;
  private isUpward: bool;
  private plane: ScanPlane;
  /** The bit of column 0 in row 0, and what to add for each row. It may wrap, but no real cell's position does. */
  private origin: i32;
  private perRow: i32;

  static of(turn: i32): Frame {
    const frame = allocateRecord<Frame>();
    frame.turn = turn;
    frame.maskX = turn & MIRROR_X ? -1 : 0;
    frame.maskY = turn & MIRROR_Y ? -1 : 0;
    frame.isTransposed = (turn & TRANSPOSE) !== 0;
    frame.isBackward = (frame.isTransposed ? frame.maskY : frame.maskX) !== 0;
    frame.isUpward = (frame.isTransposed ? frame.maskX : frame.maskY) !== 0;
    return frame;
  }

  /** The turn of the frame whose rows run the same way, in the opposite order. */
  @inline get turnUpsideDown(): i32 {
    return this.turn ^ (this.isTransposed ? MIRROR_X : MIRROR_Y);
  }

  layOn(planes: Planes): void {
    const plane = this.isTransposed ? planes.columns : planes.rows;
    this.plane = plane;
    this.origin = plane.position(this.isBackward ? MIRROR - 1 : 0, this.isUpward ? MIRROR - 1 : 0);
    this.perRow = plane.offset(0, this.isUpward ? -1 : 1);
  }

  /** A position of the grid, along the frame's rows and down its columns. */
  @inline across(x: i32, y: i32): i32 {
    return select(mirrored(y, this.maskY), mirrored(x, this.maskX), this.isTransposed);
  }

  @inline down(x: i32, y: i32): i32 {
    return select(mirrored(x, this.maskX), mirrored(y, this.maskY), this.isTransposed);
  }

  /** The way back. */
  @inline xOf(across: i32, down: i32): i32 {
    return mirrored(select(down, across, this.isTransposed), this.maskX);
  }

  @inline yOf(across: i32, down: i32): i32 {
    return mirrored(select(across, down, this.isTransposed), this.maskY);
  }

  /** How many cells in a row, from one on, are open if `flip` is 0, or walls if it is -1. At most SCAN_CELLS. */
  @inline private runFrom(row: i32, column: i32, flip: u64): i32 {
    const line = this.origin + row * this.perRow;
    if (this.isBackward) return i32(clz(~(this.plane.behind(line - column, 0) ^ flip) | (1 << (63 - SCAN_CELLS))));
    return i32(ctz(~(this.plane.ahead(line + column, 0) ^ flip) | (1 << SCAN_CELLS)));
  }

  @inline private skip(row: i32, column: i32, last: i32, flip: u64): i32 {
    for (let run = SCAN_CELLS; run === SCAN_CELLS && column <= last; column += run) {
      run = this.runFrom(row, column, flip);
    }
    return column;
  }

  /** The first wall of a row from `column` on. Past `last` it may stop early, on a cell that it has not read. */
  @inline nextWall(row: i32, column: i32, last: i32): i32 {
    return this.skip(row, column, last, 0);
  }

  /** The same for an open cell. `last` must lie inside the grid. */
  @inline nextOpen(row: i32, column: i32, last: i32): i32 {
    return this.skip(row, column, last, u64.MAX_VALUE);
  }
}
