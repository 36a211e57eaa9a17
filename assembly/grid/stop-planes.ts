// For each straight heading, a bit for each cell at which a jump that way must stop: a wall, or a cell where a way opens
// at the side. They are worked out from the planes of rows and of columns.
//
// One block holds those for east and south, and then the same back to front for north and west. So every jump reads
// toward higher bits, with the same code, and has no branch on its heading.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { EAST, SOUTH } from "./heading";
import { Point, xOf, yOf } from "./point";
import { ScanPlane } from "./scan-plane";

/** One load reads at least so many cells. */
const CELLS_PER_LOAD = 56;
const BYTES_AT_ONCE = 16;

/** All 128 bits in the opposite order. @inline */
function reversed(bits: v128): v128 {
  const nibbles = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const bytes = i8x16.swizzle(bits, i8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
  const low = i8x16.swizzle(nibbles, v128.and(bytes, i8x16.splat(15)));
  return v128.or(i16x8.shl(low, 4), i8x16.swizzle(nibbles, i8x16.shr_u(bytes, 4)));
}

/** The steps from a position to the next stop. If that is further than `longest`, it may give fewer. @inline */
export function stepsToStop(stops: Span<u8>, position: i32, longest: i32): i32 {
  let steps = 1;
  do {
    const next = position + steps;
    const word = load<u64>(stops.address(next >>> 3)) >> u64(next & 7);
    if (word) return steps + i32(ctz(word));
    steps += CELLS_PER_LOAD;
  } while (steps <= longest);
  return steps;
}

@unmanaged
@final
export class StopPlanes {
  bytes: Span<u8>;
  cutsCorners: bool;
  private rows: ScanPlane;
  private columns: ScanPlane;
  /** For each heading: the position of the top left cell, and what a step east and a step south add to it. */
  private axes: Span<i32>;

  static of(rows: ScanPlane, columns: ScanPlane, cutsCorners: bool): StopPlanes {
    const planes = allocateRecord<StopPlanes>();
    planes.rows = rows;
    planes.columns = columns;
    planes.cutsCorners = cutsCorners;
    planes.bytes = Span.zeroed<u8>(2 * (rows.size + columns.size));
    planes.axes = Span.uninitialized<i32>(16);
    planes.setAxes(EAST, rows.position(0, 0), 1, rows.offset(0, 1));
    planes.setAxes(SOUTH, 8 * rows.size + columns.position(0, 0), columns.offset(0, 1), 1);
    for (let byte = rows.firstByte; byte < rows.endByte; byte += BYTES_AT_ONCE) planes.workOut(rows, 0, byte);
    for (let byte = columns.firstByte; byte < columns.endByte; byte += BYTES_AT_ONCE) {
      planes.workOut(columns, rows.size, byte);
    }
    return planes;
  }

  /** Sets those of the opposite heading too. */
  private setAxes(heading: i32, origin: i32, east: i32, south: i32): void {
    const axes = i32x4(origin, east, south, 0);
    this.axes.setVector(4 * heading, axes);
    this.axes.setVector(4 * heading + 8, i32x4.sub(i32x4(8 * this.bytes.length - 1, 0, 0, 0), axes));
  }

  /** Works out the stops, both ways, of the cells from a byte of `plane` on. That plane's stops start at `start`. */
  private workOut(plane: ScanPlane, start: i32, byte: i32): void {
    if (byte < plane.firstByte || byte >= plane.endByte) return;
    let ahead = v128.not(plane.cellsFrom(byte));
    let behind = ahead;
    for (let side = byte - plane.pitch; side <= byte + plane.pitch; side += 2 * plane.pitch) {
      const level = plane.cellsFrom(side);
      const before = v128.or(i64x2.shl(level, 1), i64x2.shr_u(plane.cellsFrom(side - 8), 63));
      const after = v128.or(i64x2.shr_u(level, 1), i64x2.shl(plane.cellsFrom(side + 8), 63));
      // Where corners may be cut, a turn starts beside a wall's end, a cell before it would otherwise.
      ahead = v128.or(ahead, this.cutsCorners ? v128.andnot(after, level) : v128.andnot(level, before));
      behind = v128.or(behind, this.cutsCorners ? v128.andnot(before, level) : v128.andnot(level, after));
    }
    this.bytes.setVector(start + byte, ahead);
    this.bytes.setVector(this.bytes.length - start - byte - BYTES_AT_ONCE, reversed(behind));
  }

  /** The number of a cell's bit for a heading. */
  @inline position(at: Point, heading: i32): i32 {
    return this.axes[4 * heading] + this.offset(xOf(at), yOf(at), heading);
  }

  @inline offset(dx: i32, dy: i32, heading: i32): i32 {
    return dx * this.axes[4 * heading + 1] + dy * this.axes[4 * heading + 2];
  }

  @inline isStop(position: i32): bool {
    return ((this.bytes[position >> 3] >> u8(position & 7)) & 1) !== 0;
  }

  /** A bit for each heading in which a jump passes over a cell. */
  headingsOver(at: Point): i32 {
    let headings = 0;
    for (let heading = 0; heading < 4; heading++) headings |= i32(!this.isStop(this.position(at, heading))) << heading;
    return headings;
  }

  /** Makes those jumps stop there, or lets them pass again. */
  toggle(at: Point, headings: i32): void {
    for (let heading = 0; heading < 4; heading++) {
      const position = this.position(at, heading);
      this.bytes[position >> 3] ^= u8(((headings >> heading) & 1) << (position & 7));
    }
  }

  /** Works out again all that depends on a cell. */
  refreshAround(at: Point): void {
    for (let line = -1; line <= 1; line++) {
      this.workOut(this.rows, 0, (this.rows.position(xOf(at), yOf(at) + line) >> 3) - 1);
      this.workOut(this.columns, this.rows.size, (this.columns.position(yOf(at), xOf(at) + line) >> 3) - 1);
    }
  }

  free(): void {
    this.bytes.free();
    this.axes.free();
    freeRecord(this);
  }
}
