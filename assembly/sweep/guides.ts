// The landmarks that guide one search, by giving a lower bound on the cost between any cell and the search's target.
//
// Each has a table of its cost to every cell. One way to a cell leads through the target, so the cell's entry less the
// target's is such a bound. Where paths can be walked backward, so is the target's entry less the cell's.
import { CostPlane } from "../grid/cost-plane";
import { Point } from "../grid/point";
import { CACHE_LINE_BYTES, prefetch } from "../memory/prefetch";
import { allocateRecord, Span } from "../memory/span";
import { Block, LAST, SIDE } from "./block";
import { greater, minus } from "./lanes";
import { Scale } from "./scale";
import { firstVectorOf } from "./table";

/** More cost more to read than they save. */
export const MOST_GUIDES = 4;
/** Two tiles of wide labels, or four of narrow ones. */
const VECTORS_FETCHED = 32;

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

  /** Writes a tile's estimates by rows, and then those of the columns by which it can be entered: the first and last. */
  @inline writeEstimates<T>(grid: CostPlane, place: Point, scale: Scale, estimates: Block<T>): void {
    const own = firstVectorOf(grid, place, scale);
    const first = this.tables[0];
    const second = this.tables[1];
    const third = this.tables[2];
    const fourth = this.tables[3];
    // The tables are seldom in the cache, and misses that come together overlap. The tiles beside are soon needed too.
    const last = min((own & -VECTORS_FETCHED) + VECTORS_FETCHED, first.length);
    for (let index = own & -VECTORS_FETCHED; index <= last; index += CACHE_LINE_BYTES / sizeof<v128>()) {
      prefetch(first.address(index));
      prefetch(second.address(index));
      prefetch(third.address(index));
      prefetch(fourth.address(index));
    }
    for (let index = 0; index < estimates.vectors; index++) {
      const one = greater<T>(this.estimate<T>(0, first[own + index]), this.estimate<T>(1, second[own + index]));
      const other = greater<T>(this.estimate<T>(2, third[own + index]), this.estimate<T>(3, fourth[own + index]));
      estimates.setVector(index, greater<T>(one, other));
    }
    const columns = estimates.after(1);
    for (let y = 0; y < SIDE; y++) {
      columns.setValue(y, estimates.fromLine(y).value(0));
      columns.fromLine(LAST).setValue(y, estimates.fromLine(y).value(LAST));
    }
  }

  @inline private estimate<T>(guide: i32, labels: v128): v128 {
    const above = v128.load_splat<T>(this.ranges.address(2 * guide));
    const below = v128.load_splat<T>(this.ranges.address(2 * guide + 1));
    return v128.or(minus<T>(labels, above), minus<T>(below, labels));
  }
}
