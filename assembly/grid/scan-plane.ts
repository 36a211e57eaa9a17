// A grid's walls as bits, laid out so that one load reads at least 57 cells of a line, from any cell. A set bit is an
// open cell. A grid has two such planes: in one the lines are its rows, and in the other its columns.
//
// Walls surround every line, so a scan stops at the grid's edge with no check of its own.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { CostPlane } from "./cost-plane";

/** Room for a backward read from the first line. */
const LEAD_BYTES = 8;
/** And for a read ahead from the last. */
const TAIL_BYTES = 16;

@unmanaged
@final
export class ScanPlane {
  /** Bytes from one line to the next. */
  pitch: i32;
  private bytes: Span<u8>;

  private static ofWalls(length: i32, lines: i32): ScanPlane {
    const plane = allocateRecord<ScanPlane>();
    plane.pitch = (length >> 3) + 2;
    plane.bytes = Span.zeroed<u8>(LEAD_BYTES + (lines + 2) * plane.pitch + TAIL_BYTES);
    return plane;
  }

  static ofRows(grid: CostPlane): ScanPlane {
    const plane = ScanPlane.ofWalls(grid.width, grid.height);
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x += 16) {
        const inside = (1 << min(16, grid.width - x)) - 1;
        store<u16>(plane.bytes.address(plane.position(x, y) >> 3), grid.openBits(grid.cell(x, y)) & inside);
      }
    }
    return plane;
  }

  static ofColumns(grid: CostPlane): ScanPlane {
    const plane = ScanPlane.ofWalls(grid.height, grid.width);
    const columns = memory.data(16, 16);
    for (let x = 0; x < grid.width; x += 16) {
      for (let y = 0; y < grid.height; y += 8) {
        v128.store(columns, grid.openColumns(x, y));
        for (let lane = 0; lane < min(16, grid.width - x); lane++) {
          plane.bytes[plane.position(y, x + lane) >> 3] = load<u8>(columns + lane);
        }
      }
    }
    return plane;
  }

  @inline get size(): i32 {
    return this.bytes.length;
  }

  /** Where the lines start and end, without the walls above and below them. */
  @inline get firstByte(): i32 {
    return LEAD_BYTES + this.pitch;
  }

  @inline get endByte(): i32 {
    return this.size - TAIL_BYTES - this.pitch;
  }

  /** The number of a cell's bit. */
  @inline position(along: i32, line: i32): i32 {
    return 8 * (LEAD_BYTES + (line + 1) * this.pitch + 1) + along;
  }

  /** What to add to a position to move it along its line, and across so many lines. */
  @inline offset(along: i32, lines: i32): i32 {
    return 8 * lines * this.pitch + along;
  }

  flip(along: i32, line: i32): void {
    const position = this.position(along, line);
    this.bytes[position >> 3] ^= u8(1) << u8(position & 7);
  }

  @inline bitAt(position: i32): i32 {
    return (i32(this.bytes[position >> 3]) >> (position & 7)) & 1;
  }

  /** Whether the 2 x 2 block that starts at a cell is all set. */
  @inline isBlockSet(position: i32): bool {
    return (this.ahead(position, 0) & this.ahead(position, this.pitch) & 3) === 3;
  }

  /** In a plane of rows, a bit for each heading in which a cell's neighbour is set. */
  @inline around(position: i32): i32 {
    const above = i32(this.ahead(position - 1, -this.pitch));
    const level = i32(this.ahead(position - 1, 0));
    const below = i32(this.ahead(position - 1, this.pitch));
    const sides = ((level >> 2) & 1) | (below & 2) | ((level & 1) << 2) | ((above & 2) << 2);
    return sides | ((below & 4) << 2) | ((below & 1) << 5) | ((above & 1) << 6) | ((above & 4) << 5);
  }

  /** The 128 cells from a byte on. */
  @inline cellsFrom(byte: i32): v128 {
    return this.bytes.vector(byte);
  }

  /** At least 57 cells from `position` on, the first in the lowest bit, in the line `lineBytes` away. */
  @inline ahead(position: i32, lineBytes: i32): u64 {
    return load<u64>(this.bytes.address((position >> 3) + lineBytes)) >> u64(position & 7);
  }

  /** At least 57 cells from `position` back, the first in the highest bit, in the line `lineBytes` away. */
  @inline behind(position: i32, lineBytes: i32): u64 {
    return load<u64>(this.bytes.address((position >> 3) + lineBytes - 7)) << u64(~position & 7);
  }

  /** How many cells in a row are set after `position`. It may stop counting at `enough`. */
  setAhead(position: i32, enough: i32): i32 {
    let count = 0;
    let run = 56;
    for (; run === 56 && count < enough; count += run) run = min(56, i32(ctz(~this.ahead(position + count + 1, 0))));
    return count;
  }

  /** The same before `position`. */
  setBehind(position: i32, enough: i32): i32 {
    let count = 0;
    let run = 56;
    for (; run === 56 && count < enough; count += run) run = min(56, i32(clz(~this.behind(position - count - 1, 0))));
    return count;
  }

  free(): void {
    this.bytes.free();
    freeRecord(this);
  }
}
