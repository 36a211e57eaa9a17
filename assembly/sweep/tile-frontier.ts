// The tiles that a tile search has reached, and the order in which they wait for a visit.
//
// A tile whose labels fall is queued by its least new label plus an estimate of the rest of the way. A tile may be
// visited again, so the order need not be exact.
import { WEST } from "../grid/heading";
import { NOWHERE, Point } from "../grid/point";
import { cornerOfTile, placeOf } from "../grid/tile-plane";
import { NO_SLOT } from "../grid/tile-slots";
import { Span } from "../memory/span";
import { Cost, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Block, LAST, mergeTransposed, SIDE } from "./block";
import { Guides } from "./guides";
import { greater, leastLane, lesser, plus, splat } from "./lanes";
import { Scale } from "./scale";
import { blockFor } from "./sweeps";
import { blockIn } from "./table";
import { ESTIMATES, indexInColumns, indexInRows, TileLabels } from "./tile-labels";
import { TileQueue } from "./tile-queue";

/** For each step of the grid's mean cost. With 4, a search that is well guided can make five times as many visits. */
const BUCKETS_PER_STEP = 64;

@unmanaged
export class TileFrontier {
  labels: TileLabels;
  scale: Scale;
  moves: Moves;
  /** Only a total below this is worth finding. */
  bound: u32;
  /** Whether the bound has turned anything away. */
  wasCut: bool;
  protected target: Point;
  protected queue: TileQueue;
  /** For each slot: the estimate from its tile, and the heading of the last offer that it took. */
  private estimates: Span<u32>;
  protected entries: Span<u8>;
  protected guides: Guides;
  private isGuided: bool;
  /** A table that tiles start from, if they are not to start unreached. */
  private known: Span<v128>;
  /** No path from the target that takes a link costs less. */
  private leastByLink: u32;

  /** Forgets every tile, once the moves and the scale are set. */
  protected reset(limit: Cost): void {
    const moves = this.moves;
    this.bound = this.scale.boundFor(limit);
    this.wasCut = false;
    this.target = NOWHERE;
    this.known = Span.none<v128>();
    this.isGuided = false;
    this.labels.reset(moves.map, 2);
    this.estimates = this.estimates.atLeast(this.labels.slots.tileCount);
    this.entries = this.entries.atLeast(this.labels.slots.tileCount);
    this.queue.reset(
      this.labels.slots.tileCount,
      max(1, (moves.map.census.meanCost * this.scale.straight) / BUCKETS_PER_STEP),
    );
  }

  /** Before any seed of an inward search. The `guides` must be in its scale. */
  aimAt(target: Point, guides: Guides): void {
    this.target = target;
    this.leastByLink = this.scale.ofWhole(this.moves.estimateByLink(target) / STRAIGHT);
    this.guides = guides;
    this.isGuided = guides.count > 0;
    if (this.isGuided) this.labels.reset(this.moves.map, 2 * ESTIMATES);
  }

  /** Before any seed. */
  startFrom(table: Span<v128>): void {
    this.known = table;
  }

  /** Lets seeds start from 0 again, once the search has run to its end. */
  resume(): void {
    this.queue.rewind();
  }

  /** Offers a label to one open cell. */
  seed(at: Point, label: u32): void {
    const scale = this.scale;
    const slot = this.slotFor(placeOf(at));
    const rows = this.labels.addressOf(slot);
    const inColumns = SIDE * SIDE + indexInColumns(at);
    if (label >= min(scale.read(rows, indexInRows(at)), scale.read(rows, inColumns))) return;
    const guided = this.isGuided ? scale.read(rows, ESTIMATES * SIDE * SIDE + indexInRows(at)) : 0;
    if (!this.wake(slot, label + max(guided, this.estimates[slot]))) return;
    scale.write(rows, indexInRows(at), label);
    scale.write(rows, inColumns, label);
  }

  /** Queues a tile whose steps have become cheaper. */
  revisit(place: Point): void {
    const slot = this.slotFor(place);
    let least = this.scale.unreached;
    for (let cell = 0; cell < SIDE * SIDE; cell++)
      least = min(least, this.scale.read(this.labels.addressOf(slot), cell));
    this.wake(slot, least);
  }

  /** Offers a line of labels to the tile at `place`, which they enter in a straight heading. */
  @inline protected offerBorder<T>(place: Point, heading: i32, offered: Block<T>): void {
    let slot = this.labels.slots.slotOf(place);
    if (slot === NO_SLOT) {
      if (leastLane<T>(lesser<T>(offered.low, offered.high)) >= this.scale.ceiling) return;
      slot = this.addTile<T>(place);
    }
    const border = blockFor<T>(this.labels.rowsOf<T>(slot), heading).fromLine(heading >= WEST ? LAST : 0);
    const low = lesser<T>(offered.low, border.low);
    const high = lesser<T>(offered.high, border.high);
    const keptLow = v128.eq<T>(low, border.low);
    const keptHigh = v128.eq<T>(high, border.high);
    if (i8x16.bitmask(v128.and(keptLow, keptHigh)) === 0xffff) return;

    let restLow = splat<T>(this.estimates[slot]);
    let restHigh = restLow;
    if (this.isGuided) {
      restLow = greater<T>(restLow, border.after(ESTIMATES).low);
      restHigh = greater<T>(restHigh, border.after(ESTIMATES).high);
    }
    const totals = lesser<T>(v128.or(plus<T>(low, restLow), keptLow), v128.or(plus<T>(high, restHigh), keptHigh));
    if (!this.wake(slot, leastLane<T>(totals))) return;
    border.setLine(low, high);
    this.entries[slot] = u8(heading);
  }

  /** False if the key is past the bound. */
  @inline private wake(slot: i32, key: u32): bool {
    if (key < this.bound) this.queue.wake(slot, key);
    else this.wasCut = true;
    return key < this.bound;
  }

  /** The least that a path between the target and any cell of a tile can cost. */
  private estimateFrom(place: Point): u32 {
    if (this.target === NOWHERE) return 0;
    const scale = this.scale;
    const cost = this.moves.estimateToSquare(this.target, cornerOfTile(place), SIDE, scale.straight, scale.diagonal);
    return u32(min<i64>(cost, this.leastByLink));
  }

  @inline private slotFor(place: Point): i32 {
    const slot = this.labels.slots.slotOf(place);
    if (slot !== NO_SLOT) return slot;
    return this.scale.isWide ? this.addTile<u32>(place) : this.addTile<u16>(place);
  }

  private addTile<T>(place: Point): i32 {
    const slot = this.labels.slots.claim(place);
    const rows = this.labels.rowsOf<T>(slot);
    const unreached = splat<T>(this.scale.unreached);
    this.queue.addSlot(slot);
    this.entries[slot] = 0;
    this.estimates[slot] = this.estimateFrom(place);
    rows.fill(unreached);
    rows.after(1).fill(unreached);
    if (this.known.exists) {
      const known = Block.at<T>(blockIn(this.known, this.moves.map, place, this.scale));
      for (let index = 0; index < rows.vectors; index++) rows.setVector(index, known.vector(index));
      mergeTransposed<T>(rows, rows.after(1));
    }
    if (this.isGuided) this.guides.writeEstimates<T>(this.moves.map, place, this.scale, rows.after(ESTIMATES));
    return slot;
  }
}
