// The groups of runners that walls have blocked. They are left out of each turn's steps until a rotation, or a move of
// the exit, may have freed them.
import { BitPlane } from "../grid/bit-plane";
import { Point, point, xOf, yOf } from "../grid/point";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Board } from "./board";
import { Groups } from "./groups";
import { Movers } from "./movers";
import { cornerOf, holds, reachOf, Square, squareAround } from "./square";

const END = -1;

/** A slot in a table of `2 ** bits`. */
export function hashPoint(at: Point, bits: i32): i32 {
  return i32((at * 0x9e3779b1) >>> u32(32 - bits));
}

@unmanaged
@final
export class Sleepers {
  private size: i32;
  private count: i32;
  /** The occupied cells, and the same in words that each hold one column of 64 rows. */
  private rows: BitPlane;
  private columns: Span<u64>;
  private countInRow: Span<i32>;
  private countInColumn: Span<i32>;

  /** A chained hash table from a cell to its group. The arrays after `chains` are indexed by group. */
  private hashBits: i32;
  private chains: Span<i32>;
  private nextInChain: Span<i32>;
  private weight: Span<i32>;
  at: Span<Point>;

  static create(size: i32, capacity: i32): Sleepers {
    const sleepers = allocateRecord<Sleepers>();
    sleepers.size = size;
    sleepers.countInRow = Span.zeroed<i32>(size);
    sleepers.countInColumn = Span.zeroed<i32>(size);
    sleepers.hashBits = 32 - clz(capacity | 1);
    sleepers.nextInChain = Span.uninitialized<i32>(capacity);
    sleepers.weight = Span.uninitialized<i32>(capacity);
    sleepers.at = Span.uninitialized<Point>(capacity);
    return sleepers;
  }

  /** They are made for the first sleeper, so a game that has none needs no memory for them. */
  private makeTables(): void {
    this.rows = BitPlane.zeroed(this.size, this.size);
    this.columns = Span.zeroed<u64>(((this.size >> 6) + 1) * this.size);
    this.chains = Span.uninitialized<i32>(1 << this.hashBits);
    this.chains.fillBytes(255);
  }

  add(at: Point, weight: i32, group: i32, groups: Groups): void {
    if (!this.chains.exists) this.makeTables();
    if (this.rows.has(xOf(at), yOf(at))) {
      const resident = this.unlink(at);
      groups.merge(resident, group);
      weight += this.weight[resident];
    } else {
      this.mark(xOf(at), yOf(at), 1);
    }
    const chain = hashPoint(at, this.hashBits);
    this.nextInChain[group] = this.chains[chain];
    this.chains[chain] = group;
    this.at[group] = at;
    this.weight[group] = weight;
  }

  /** The better of `square` and the sleepers' best. Rows are read outward from the exit, as far as could matter. */
  improve(square: Square, exit: Point): Square {
    if (this.count === 0) return square;
    const last = this.size - 1;
    for (let away = 0; away <= min(reachOf(square), last); away++) {
      for (let y = yOf(exit) - away; y <= yOf(exit) + away; y += max(1, 2 * away)) {
        if (u32(y) > u32(last) || !this.countInRow[y]) continue;
        const right = min(last, xOf(exit) + reachOf(square));
        for (let x = max(0, xOf(exit) - reachOf(square)); ; x++) {
          x = this.rows.next(x, right, y);
          if (x > right) break;
          square = min(square, squareAround(point(x, y), exit));
        }
      }
    }
    return square;
  }

  /**
   * Wakes those in a square that has just turned, and those who can now step. They lie in or next to its rows,
   * which cover both the changed walls and the exit's old and new row, or in a column that the exit swept.
   */
  wake(square: Square, board: Board, oldExit: Point, movers: Movers): void {
    if (this.count === 0) return;
    const last = this.size - 1;
    const top = yOf(cornerOf(square));
    for (let y = max(0, top - 1); y <= min(last, top + reachOf(square) + 1); y++) {
      if (!this.countInRow[y]) continue;
      for (let x = 0; ; x++) {
        x = this.rows.next(x, last, y);
        if (x > last) break;
        if (holds(square, point(x, y)) || !board.blocks(point(x, y))) this.rouse(point(x, y), movers);
      }
    }
    const oldX = xOf(oldExit);
    const newX = xOf(board.exit);
    if (oldX === newX) return;
    for (let x = min(oldX, newX); x <= max(oldX, newX); x++) {
      if (!this.countInColumn[x]) continue;
      for (let band = 0; band <= last >> 6; band++) {
        for (let rest = this.columns[band * this.size + x]; rest; rest &= rest - 1) {
          const at = point(x, (band << 6) + i32(ctz(rest)));
          if (!board.blocks(at)) this.rouse(at, movers);
        }
      }
    }
  }

  private rouse(at: Point, movers: Movers): void {
    const group = this.unlink(at);
    this.mark(xOf(at), yOf(at), -1);
    movers.put(movers.count++, at, this.weight[group], group);
  }

  private mark(x: i32, y: i32, change: i32): void {
    this.rows.flip(x, y);
    this.columns[(y >> 6) * this.size + x] ^= u64(1) << u64(y);
    this.count += change;
    this.countInRow[y] += change;
    this.countInColumn[x] += change;
  }

  /** Takes the group on a cell out of the hash table. */
  private unlink(at: Point): i32 {
    const chain = hashPoint(at, this.hashBits);
    let before = END;
    let group = this.chains[chain];
    for (; this.at[group] !== at; group = this.nextInChain[group]) before = group;
    if (before === END) this.chains[chain] = this.nextInChain[group];
    else this.nextInChain[before] = this.nextInChain[group];
    return group;
  }

  free(): void {
    if (this.chains.exists) this.rows.free();
    this.columns.free();
    this.countInRow.free();
    this.countInColumn.free();
    this.chains.free();
    this.nextInChain.free();
    this.weight.free();
    this.at.free();
    freeRecord(this);
  }
}
