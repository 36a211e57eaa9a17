// The labels of the tiles that a search has touched. Each tile has its labels by rows and then by columns. In a search
// with landmarks, its estimates follow in the same two forms, of which the second holds only the outer columns.
import { CostPlane } from "../grid/cost-plane";
import { Point, xOf, yOf } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { NO_SLOT, TileSlots } from "../grid/tile-slots";
import { allocateRecord, Span } from "../memory/span";
import { Block, SIDE } from "./block";
import { greater, leastLane, splat } from "./lanes";
import { Scale } from "./scale";

export const ESTIMATES = 2;

/** Where a cell is in a block of rows. */
export function indexInRows(at: Point): i32 {
  return SIDE * (yOf(at) & 7) + (xOf(at) & 7);
}

export function indexInColumns(at: Point): i32 {
  return SIDE * (xOf(at) & 7) + (yOf(at) & 7);
}

@unmanaged
@final
export class TileLabels {
  slots: TileSlots;
  scale: Scale;
  private vectors: Span<v128>;
  private vectorsPerTile: i32;

  static create(): TileLabels {
    const labels = allocateRecord<TileLabels>();
    labels.slots = TileSlots.create();
    labels.scale = Scale.create();
    return labels;
  }

  /** Forgets every label. Room is set aside for all the tiles, but only the part that is used is ever touched. */
  reset(grid: CostPlane, blocksPerTile: i32): void {
    this.slots.reset(grid);
    this.vectorsPerTile = (4 * blocksPerTile) << this.scale.shift;
    this.vectors = this.vectors.atLeast(this.slots.tileCount * this.vectorsPerTile);
  }

  @inline addressOf(slot: i32): usize {
    return this.vectors.address(slot * this.vectorsPerTile);
  }

  @inline rowsOf<T>(slot: i32): Block<T> {
    return Block.at<T>(this.addressOf(slot));
  }

  /** Where turns cost, the rows hold the labels for a unit that has come by a vertical step, and the columns the others. */
  labelAlong(at: Point, heading: i32): u32 {
    const slot = this.slots.slotOf(placeOf(at));
    const index = heading & 1 ? indexInRows(at) : SIDE * SIDE + indexInColumns(at);
    return slot === NO_SLOT ? this.scale.unreached : this.scale.read(this.addressOf(slot), index);
  }

  labelAt(at: Point): u32 {
    const slot = this.slots.slotOf(placeOf(at));
    return slot === NO_SLOT ? this.scale.unreached : this.scale.read(this.addressOf(slot), indexInRows(at));
  }

  /** Whether any label is within `rise` of the ceiling, where `rise` is the most that one move adds. */
  areNearCeiling(rise: i64): bool {
    const scale = this.scale;
    // No label can be more than a seed and a step into every cell that was touched.
    if (rise * SIDE * SIDE * (this.slots.count + 1) < i64(scale.ceiling - scale.highestSeed)) return false;
    return rise + (scale.isWide ? this.highest<u32>() : this.highest<u16>()) >= i64(scale.ceiling);
  }

  private highest<T>(): u32 {
    const unreached = splat<T>(this.scale.unreached);
    // Where turns cost, the columns hold other labels than the rows.
    const blocks = this.scale.turn ? 2 : 1;
    let highest = splat<T>(0);
    for (let slot = 0; slot < this.slots.count; slot++) {
      const rows = this.rowsOf<T>(slot);
      for (let index = 0; index < blocks * rows.vectors; index++) {
        highest = greater<T>(highest, v128.andnot(rows.vector(index), v128.eq<T>(rows.vector(index), unreached)));
      }
    }
    return u32(~leastLane<T>(v128.not(highest)) as T);
  }
}
