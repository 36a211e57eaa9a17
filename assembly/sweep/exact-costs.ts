// Finds exact costs from a search's coarse labels.
//
// A step is a "descent" if it accounts for a cell's label to within the scale's slack. Every cheapest path takes only
// descents, and most cells have just one. They lead to ever lower labels, so a depth-first walk along them can give each
// cell the least of its descents' exact costs.
import { Work } from "../boundary";
import { Point, stepOf } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { List } from "../memory/list";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { headingsAt } from "../moves/cell-moves";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { SIDE } from "./block";
import { indexInRows } from "./tile-labels";
import { TileSearch } from "./tile-search";

/** A path's cost by straight steps, and above that, in 32 bits, its cost by diagonal ones before the factor of root 2. */
export type Parts = i64;

const UNKNOWN: Parts = -1;

/** @inline */
export function costOf(parts: Parts): Cost {
  return STRAIGHT * i32(parts) + DIAGONAL * (parts >> 32);
}

@unmanaged
@final
export class ExactCosts {
  /** For each cell of each slot, by rows. */
  parts: Span<Parts>;
  /** A bit for the heading of each descent, or 0 if they are yet to be found. A known cost keeps only the cheapest. */
  descents: Span<u8>;
  private search: TileSearch;
  private waiting: List<Point>;

  static over(search: TileSearch): ExactCosts {
    const exact = allocateRecord<ExactCosts>();
    exact.search = search;
    exact.waiting = List.empty<Point>();
    return exact;
  }

  /** Once the search is over. It must have had no jumps, and only seeds of 0. */
  begin(): void {
    const cells = SIDE * SIDE * this.search.labels.slots.count;
    this.parts = this.parts.atLeast(cells);
    this.descents = this.descents.atLeast(cells);
    memory.fill(this.parts.address(0), u8(UNKNOWN), cells * sizeof<Parts>());
    memory.fill(this.descents.address(0), 0, cells);
  }

  @inline indexOf(at: Point): i32 {
    return SIDE * SIDE * this.search.labels.slots.slotOf(placeOf(at)) + indexInRows(at);
  }

  /** Finds the parts of a cell that has descents. Most have one, which leads to a known cell. */
  @inline settle(at: Point, index: i32, descents: i32): void {
    const heading = ctz(descents);
    const next = at + stepOf(heading);
    const rest = this.parts[this.indexOf(next)];
    if (rest === UNKNOWN || descents & (descents - 1)) this.partsAt(at);
    else this.parts[index] = rest + this.partsOfStep(at, next, heading);
  }

  /** The cell must have a label. */
  partsAt(at: Point): Parts {
    const waiting = this.waiting;
    while (true) {
      const index = this.indexOf(at);
      let descents: i32 = this.descents[index];
      if (!descents) descents = this.findDescents(at);
      let least: Parts = 0;
      let cheapest = 0;
      let left = descents;
      for (; left; left &= left - 1) {
        const next = at + stepOf(ctz(left));
        const rest = this.parts[this.indexOf(next)];
        if (rest === UNKNOWN) break;
        const parts = rest + this.partsOfStep(at, next, ctz(left));
        if (cheapest && parts !== least) {
          if (costOf(parts) > costOf(least)) continue;
          cheapest = 0;
        }
        least = parts;
        cheapest |= left & -left;
      }
      this.descents[index] = u8(left ? descents : cheapest);
      if (left) {
        waiting.push(at);
        at += stepOf(ctz(left));
        continue;
      }
      tally(Work.ExactCosts, 1);
      this.parts[index] = least;
      if (!waiting.length) return least;
      at = waiting.items[--waiting.length];
    }
  }

  @inline private partsOfStep(at: Point, next: Point, heading: i32): Parts {
    return i64(this.costOfStep(at, next)) << (32 * (heading >> 2));
  }

  @inline private costOfStep(at: Point, next: Point): i32 {
    return this.search.moves.map.costAt(select(at, next, this.search.outward));
  }

  private findDescents(at: Point): i32 {
    const search = this.search;
    const label = search.labels.labelAt(at);
    let descents = 0;
    for (let left = headingsAt(search.moves, at, !search.outward); left; left &= left - 1) {
      const next = at + stepOf(ctz(left));
      const offered = search.labels.labelAt(next) + search.scale.lengthOf(ctz(left)) * this.costOfStep(at, next);
      if (offered <= label + search.scale.slackAt(label)) descents |= left & -left;
    }
    return descents;
  }
}
