// Finds exact costs from a search's coarse labels.
//
// A step is a "descent" if it accounts for a cell's label to within the scale's slack. Every cheapest path takes only
// descents, and most cells have just one. They lead to ever lower labels, so a depth-first walk along them can give each
// cell the least of its descents' exact costs.
import { Work } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { Point } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { TileSlots } from "../grid/tile-slots";
import { List } from "../memory/list";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { headingsAt } from "../moves/cell-moves";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { SIDE } from "./block";
import { stepFor } from "./step-table";
import { indexInRows } from "./tile-labels";
import { TileSearch } from "./tile-search";

/** A path's cost by straight steps, and above that, in 32 bits, its cost by diagonal ones before the factor of root 2. */
export type Parts = i64;

/** @inline */
export function costOf(parts: Parts): Cost {
  return STRAIGHT * i32(parts) + DIAGONAL * (parts >> 32);
}

@unmanaged
@final
export class ExactCosts {
  /** For each cell of each slot, by rows. They are negative until they are known. */
  parts: Span<Parts>;
  /** A bit for the heading of each descent, or 0 if they are yet to be found. A known cost keeps only the cheapest. */
  descents: Span<u8>;
  private search: TileSearch;
  private waiting: List<Point>;
  /** The search's, kept at hand. */
  private slots: TileSlots;
  private map: GridMap;
  private outward: bool;

  static over(search: TileSearch): ExactCosts {
    const exact = allocateRecord<ExactCosts>();
    exact.search = search;
    exact.slots = search.labels.slots;
    exact.waiting = List.empty<Point>();
    return exact;
  }

  /** Once the search is over. It must have had no jumps, and only seeds of 0. */
  begin(): void {
    const cells = SIDE * SIDE * this.slots.count;
    this.map = this.search.moves.map;
    this.outward = this.search.outward;
    this.parts = this.parts.atLeast(cells);
    this.descents = this.descents.atLeast(cells);
  }

  /** After `begin`, unless the caller writes every cell's parts and descents itself. */
  clear(): void {
    const cells = SIDE * SIDE * this.slots.count;
    memory.fill(this.parts.address(0), 255, cells * sizeof<Parts>());
    memory.fill(this.descents.address(0), 0, cells);
  }

  @inline indexOf(at: Point): i32 {
    return SIDE * SIDE * this.slots.slotOf(placeOf(at)) + indexInRows(at);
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
        const next = at + stepFor(ctz(left));
        const rest = this.parts[this.indexOf(next)];
        if (rest < 0) break;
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
        at += stepFor(ctz(left));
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
    return this.map.costAt(select(at, next, this.outward));
  }

  private findDescents(at: Point): i32 {
    const search = this.search;
    const label = search.labels.labelAt(at);
    let descents = 0;
    for (let left = headingsAt(search.moves, at, !search.outward); left; left &= left - 1) {
      const next = at + stepFor(ctz(left));
      const offered = search.labels.labelAt(next) + search.scale.lengthOf(ctz(left)) * this.costOfStep(at, next);
      if (offered <= label + search.scale.slackAt(label)) descents |= left & -left;
    }
    return descents;
  }
}
