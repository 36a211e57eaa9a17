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
/** Cells are worked out 32 at a time, from the middle of a word. */
const BYTES_AT_ONCE = 4;
const MARGIN_BYTES = 2;

function reversed(bits: u32): u32 {
  bits = bswap(bits);
  bits = ((bits >> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  return ((bits >> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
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
  private rows: ScanPlane;
  private columns: ScanPlane;
  /** 1 where corners may be cut: a turn then starts beside a wall's end, a cell before it would otherwise. */
  private early: u64;
  /** For each heading: the position of the top left cell, and what a step east and a step south add to it. */
  private axes: Span<i32>;

  static of(rows: ScanPlane, columns: ScanPlane, cutsCorners: bool): StopPlanes {
    const planes = allocateRecord<StopPlanes>();
    planes.rows = rows;
    planes.columns = columns;
    planes.early = u64(cutsCorners);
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
    const position = 8 * (byte - MARGIN_BYTES);
    const walls = ~plane.ahead(position, 0);
    const left = plane.ahead(position, -plane.pitch);
    const right = plane.ahead(position, plane.pitch);
    const ahead = walls | (((left & ~(left << 1)) | (right & ~(right << 1))) >> this.early);
    const behind = walls | (((left & ~(left >> 1)) | (right & ~(right >> 1))) << this.early);
    const bytes = this.bytes;
    store<u32>(bytes.address(start + byte), u32(ahead >> (8 * MARGIN_BYTES)));
    store<u32>(bytes.address(bytes.length - start - byte - BYTES_AT_ONCE), reversed(u32(behind >> (8 * MARGIN_BYTES))));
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

  /** Makes every jump stop at a cell, until `refreshAround` is called for it. */
  stopAt(at: Point): void {
    for (let heading = 0; heading < 4; heading++) {
      const position = this.position(at, heading);
      this.bytes[position >> 3] |= u8(1) << u8(position & 7);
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
