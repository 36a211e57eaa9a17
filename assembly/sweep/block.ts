// A value for each cell of an 8 x 8 tile, line after line. A line is a row of the tile, or a column if the block is
// transposed.
import { isWide, lesser, zipHigh, zipLow } from "./lanes";

export const SIDE = 8;
export const LAST = SIDE - 1;
export const LARGEST_BLOCK_BYTES = SIDE * SIDE * sizeof<u32>();

@unmanaged
@final
export class Block<T> {
  @inline static at<T>(address: usize): Block<T> {
    return changetype<Block<T>>(address);
  }

  /** How many vectors it holds. */
  @inline get vectors(): i32 {
    return 4 * sizeof<T>();
  }

  @inline vector(index: i32): v128 {
    return v128.load(changetype<usize>(this) + 16 * index);
  }

  @inline value(index: i32): T {
    return load<T>(changetype<usize>(this) + index * sizeof<T>());
  }

  @inline setValue(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + index * sizeof<T>(), value);
  }

  @inline setVector(index: i32, value: v128): void {
    v128.store(changetype<usize>(this) + 16 * index, value);
  }

  /** The block `count` places on in memory. */
  @inline after(count: i32): Block<T> {
    return changetype<Block<T>>(changetype<usize>(this) + count * SIDE * SIDE * sizeof<T>());
  }

  @inline fromVector(index: i32): Block<T> {
    return changetype<Block<T>>(changetype<usize>(this) + 16 * index);
  }

  /** The same memory from another line on. */
  @inline fromLine(line: i32): Block<T> {
    return changetype<Block<T>>(changetype<usize>(this) + line * SIDE * sizeof<T>());
  }

  /** A line's lanes: all of them if they are narrow, and else the first four. */
  @inline get low(): v128 {
    return this.vector(0);
  }

  /** The other four, or the same again if they are narrow. */
  @inline get high(): v128 {
    return this.vector(isWide<T>() ? 1 : 0);
  }

  @inline setLine(low: v128, high: v128): void {
    this.setVector(0, low);
    if (isWide<T>()) this.setVector(1, high);
  }

  @inline fill(value: v128): void {
    for (let index = 0; index < this.vectors; index += 4) {
      const four = this.fromVector(index);
      four.setVector(0, value);
      four.setVector(1, value);
      four.setVector(2, value);
      four.setVector(3, value);
    }
  }

  /** Lowers a vector to `offered`, and returns the bits that changed. */
  @inline lower(index: i32, offered: v128): v128 {
    const held = this.vector(index);
    const least = lesser<T>(held, offered);
    this.setVector(index, least);
    return v128.xor(held, least);
  }
}

/** Shuffling eight vectors like a deck of cards, three times, transposes them. @inline */
function mergeNarrow(from: Block<u16>, into: Block<u16>): v128 {
  const a0 = zipLow<u16>(from.vector(0), from.vector(4));
  const a1 = zipHigh<u16>(from.vector(0), from.vector(4));
  const a2 = zipLow<u16>(from.vector(1), from.vector(5));
  const a3 = zipHigh<u16>(from.vector(1), from.vector(5));
  const a4 = zipLow<u16>(from.vector(2), from.vector(6));
  const a5 = zipHigh<u16>(from.vector(2), from.vector(6));
  const a6 = zipLow<u16>(from.vector(3), from.vector(7));
  const a7 = zipHigh<u16>(from.vector(3), from.vector(7));
  return v128.or(mergeFour<u16>(a0, a2, a4, a6, into, 0, 1), mergeFour<u16>(a1, a3, a5, a7, into, 4, 1));
}

/** Shuffles four vectors twice, and lowers four vectors of `into`, which are `apart`, to the results. @inline */
function mergeFour<T>(a: v128, b: v128, c: v128, d: v128, into: Block<T>, first: i32, apart: i32): v128 {
  const acLow = zipLow<T>(a, c);
  const bdLow = zipLow<T>(b, d);
  const acHigh = zipHigh<T>(a, c);
  const bdHigh = zipHigh<T>(b, d);
  return v128.or(
    v128.or(into.lower(first, zipLow<T>(acLow, bdLow)), into.lower(first + apart, zipHigh<T>(acLow, bdLow))),
    v128.or(
      into.lower(first + 2 * apart, zipLow<T>(acHigh, bdHigh)),
      into.lower(first + 3 * apart, zipHigh<T>(acHigh, bdHigh)),
    ),
  );
}

/** Transposes the 4 x 4 cells whose first vector is `source`. @inline */
function mergeQuarter(from: Block<u32>, source: i32, into: Block<u32>, target: i32): v128 {
  const a = from.vector(source);
  return mergeFour<u32>(a, from.vector(source + 2), from.vector(source + 4), from.vector(source + 6), into, target, 2);
}

/** Lowers each value of `into` to the one that lies across the diagonal in `from`. True if any changed. */
export function mergeTransposed<T>(from: Block<T>, into: Block<T>): bool {
  if (!isWide<T>()) return v128.any_true(mergeNarrow(changetype<Block<u16>>(from), changetype<Block<u16>>(into)));
  const source = changetype<Block<u32>>(from);
  const target = changetype<Block<u32>>(into);
  const top = v128.or(mergeQuarter(source, 0, target, 0), mergeQuarter(source, 1, target, 8));
  const bottom = v128.or(mergeQuarter(source, 8, target, 1), mergeQuarter(source, 9, target, 9));
  return v128.any_true(v128.or(top, bottom));
}
