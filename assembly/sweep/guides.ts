// The landmarks that guide one search, by giving a lower bound on the cost between any cell and the search's target.
//
// Each has a table of its cost to every cell. One way to a cell leads through the target, so the cell's entry less the
// target's is such a bound. Where paths can be walked backward, so is the target's entry less the cell's.
import { CostPlane } from "../grid/cost-plane";
import { Point } from "../grid/point";
import { allocateRecord, Span } from "../memory/span";
import { Block, mergeTransposed } from "./block";
import { greater, minus, splat } from "./lanes";
import { Scale } from "./scale";
import { blockIn } from "./table";

/** More cost more to read than they save. */
export const MOST_GUIDES = 4;

@unmanaged
@final
export class Guides {
  count: i32;
  /** Whether the same query could have had other guides, or none, after other queries. */
  mayVary: bool;
  private tables: Span<Span<v128>>;
  /** Two labels near the target's for each table. A cell's estimate is how far its own label lies outside them. */
  private ranges: Span<u32>;

  static create(): Guides {
    const guides = allocateRecord<Guides>();
    guides.tables = Span.uninitialized<Span<v128>>(MOST_GUIDES);
    guides.ranges = Span.uninitialized<u32>(2 * MOST_GUIDES);
    return guides;
  }

  clear(): void {
    this.count = 0;
  }

  /** The guide also fills the places after its own, so that there are always four to read. */
  add(table: Span<v128>, above: u32, below: u32): void {
    for (let guide = this.count++; guide < MOST_GUIDES; guide++) {
      this.tables[guide] = table;
      this.ranges[2 * guide] = above;
      this.ranges[2 * guide + 1] = below;
    }
  }

  /** Writes a tile's estimates by rows, and then by columns. */
  @inline writeEstimates<T>(grid: CostPlane, place: Point, scale: Scale, estimates: Block<T>): void {
    const first = Block.at<T>(blockIn(this.tables[0], grid, place, scale));
    const second = Block.at<T>(blockIn(this.tables[1], grid, place, scale));
    const third = Block.at<T>(blockIn(this.tables[2], grid, place, scale));
    const fourth = Block.at<T>(blockIn(this.tables[3], grid, place, scale));
    // The tables are seldom in the cache. Reading all four together, and every fifth vector first, overlaps the misses.
    for (let count = 0; count < estimates.vectors; count++) {
      const index = (5 * count) & (estimates.vectors - 1);
      const one = greater<T>(this.estimate<T>(0, first.vector(index)), this.estimate<T>(1, second.vector(index)));
      const other = greater<T>(this.estimate<T>(2, third.vector(index)), this.estimate<T>(3, fourth.vector(index)));
      estimates.setVector(index, greater<T>(one, other));
    }
    estimates.after(1).fill(splat<T>(-1));
    mergeTransposed<T>(estimates, estimates.after(1));
  }

  @inline private estimate<T>(guide: i32, labels: v128): v128 {
    const above = v128.load_splat<T>(this.ranges.address(2 * guide));
    const below = v128.load_splat<T>(this.ranges.address(2 * guide + 1));
    return v128.or(minus<T>(labels, above), minus<T>(below, labels));
  }
}
