// A copy of the board with one bit for each wall, packed down the columns, so that a runner can see at once how far it
// may go up or down. A word holds one column of a band of 32 rows.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { interleave } from "./interleave";

export const BAND = 32;
const BAND_BITS = 5;
const LANES = 16;

@unmanaged
@final
export class WallColumns {
  size: i32;
  wordsPerBand: i32;
  /** Has a spare band above the board and one below it, which hold anything. */
  words: Span<u32>;
  /** The rows that have changed since they were copied. */
  private firstStale: i32;
  private lastStale: i32;

  static create(size: i32): WallColumns {
    const columns = allocateRecord<WallColumns>();
    columns.size = size;
    columns.wordsPerBand = (size + LANES - 1) & -LANES;
    columns.lastStale = size - 1;
    return columns;
  }

  @inline markStale(top: i32, bottom: i32): void {
    this.firstStale = min(this.firstStale, top);
    this.lastStale = max(this.lastStale, bottom);
  }

  /** Copies the rows that have changed. A game that never calls this needs no memory for the copy. */
  refresh(walls: Span<u8>): void {
    this.words = this.words.atLeast(((this.size >> BAND_BITS) + 3) * this.wordsPerBand);
    for (let top = this.firstStale & -BAND; top <= this.lastStale; top += BAND)
      packBand(this, walls.address(top * this.size), top);
    this.firstStale = this.size;
    this.lastStale = -1;
  }

  @inline indexOf(x: i32, y: i32): i32 {
    return ((y >> BAND_BITS) + 1) * this.wordsPerBand + x;
  }

  /**
   * How many cells are empty, going up (-1) or down (1) from the one `skip` cells past this one. Exact as far as BAND
   * cells past this one, and within the board. Calls that differ only in `skip` need not wait for each other's loads.
   */
  @inline emptyRun(x: i32, y: i32, direction: i32, skip: i32): i32 {
    const index = this.indexOf(x, y);
    const here = u64(this.words[index]);
    const beyond = u64(this.words[index + direction * this.wordsPerBand]);
    if (direction > 0) return i32(ctz((((beyond << BAND) | here) >> (y & (BAND - 1))) >> skip));
    return i32(clz((((here << BAND) | beyond) << (~y & (BAND - 1))) << skip));
  }

  free(): void {
    this.words.free();
    freeRecord(this);
  }
}

/** Writes a byte for each column, whose bits are the walls of eight rows. Reading more rows at once is slower. */
function packEightRows(rows: usize, size: i32, packed: usize): void {
  const zero = i8x16.splat(0);
  for (let x = 0; x < size; x += LANES) {
    let empty = zero;
    // Doubling makes room for a bit, and subtracting a true comparison, which is -1, sets it.
    for (let row = 7 * size; row >= 0; row -= size)
      empty = i8x16.sub(i8x16.add(empty, empty), i8x16.eq(v128.load(rows + row + x), zero));
    v128.store(packed + x, v128.not(empty));
  }
}

/** Copies the band whose cells start at `rows`, even past the last row. The spare band above is its scratch space. */
export function packBand(columns: WallColumns, rows: usize, top: i32): void {
  const size = columns.size;
  const pitch = columns.wordsPerBand;
  const scratch = columns.words.address(0);
  for (let part = 0; part < 4; part++) packEightRows(rows + 8 * part * size, size, scratch + part * pitch);
  const band = columns.words.address(columns.indexOf(0, top));
  for (let x = 0; x < size; x += LANES) interleave(scratch + x, pitch, band + 4 * x, LANES, i8x16.splat(0));
}
