// A* or Dijkstra's algorithm over tiles of 8 x 8 cells, after Block A* (Yap, Burch, Holte and Schaeffer, 2011).
//
// A cell's label is the least cost found for it so far. A visit to a tile lowers its labels until no step inside it can
// lower them further, and then tries the steps into the neighbouring tiles. A neighbour whose labels fall is queued by
// its least new label plus an estimate of the rest of the way. A tile may be visited again, so the order need not be
// exact: the search ends when no waiting tile could beat the target's label.
import { Lanes, NO_FACING, Work } from "../boundary";
import { dxOf, dyOf, EAST, FIRST_DIAGONAL, NORTH, SOUTH, WEST } from "../grid/heading";
import { NOWHERE, ONE_COLUMN, ONE_ROW, Point, point, stepOf } from "../grid/point";
import { cornerOfTile, placeOf } from "../grid/tile-plane";
import { NO_SLOT } from "../grid/tile-slots";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { BYTES_PER_HEADING, writeTileMoves } from "../moves/tile-moves";
import { Block, LAST, mergeTransposed, SIDE } from "./block";
import { Guides } from "./guides";
import { greater, isWide, leastLane, lesser, plus, splat } from "./lanes";
import { settleNarrow } from "./narrow-sweeps";
import { Scale } from "./scale";
import { stepsOfSweep, TO_LANE_AFTER, TO_LANE_BEFORE, writeSweeps } from "./step-blocks";
import { blockFor, Sweeps } from "./sweeps";
import { blockIn } from "./table";
import { TileJumps } from "./tile-jumps";
import { ESTIMATES, indexInColumns, indexInRows, TileLabels } from "./tile-labels";
import { NO_TILE, TileQueue } from "./tile-queue";
import { settleWide } from "./wide-sweeps";

const BATCH = 32;
/** For each step of the grid's mean cost. A search with landmarks visits a fifth more tiles with only one. */
const BUCKETS_PER_STEP = 4;

/** In the units of `Leg.work`. */
export function workPerVisit(moves: Moves, scale: Scale): i32 {
  return moves.hasDiagonals ? 280 : scale.isWide ? 140 : 80;
}

@unmanaged
@final
export class TileSearch {
  labels: TileLabels;
  jumps: TileJumps;
  scale: Scale;
  moves: Moves;
  /** Whether labels are costs from the seeds, and not to them. */
  outward: bool;
  /** Only a total below this is worth finding. */
  bound: u32;
  /** Whether the bound has turned anything away. */
  wasCut: bool;
  private target: Point;
  private queue: TileQueue;
  /** For each slot: the estimate from its tile, and the heading of the last offer that it took. */
  private estimates: Span<u32>;
  private entries: Span<u8>;
  private guides: Guides;
  private isGuided: bool;
  /** A table that tiles start from, if they are not to start unreached. */
  private known: Span<v128>;
  /** No path from the target that takes a link costs less. */
  private leastByLink: u32;
  /** The moves of the tile being visited, as bytes. */
  private costs: Span<u8>;
  private sweeps: Sweeps;

  static create(): TileSearch {
    const search = allocateRecord<TileSearch>();
    search.labels = TileLabels.create();
    search.scale = search.labels.scale;
    search.queue = TileQueue.create();
    search.costs = Span.uninitialized<u8>(8 * BYTES_PER_HEADING);
    search.sweeps = Sweeps.create();
    search.jumps = TileJumps.create();
    return search;
  }

  /** Starts a search with no seeds and no target. Its labels last until the next. */
  begin(moves: Moves, outward: bool, lanes: Lanes, limit: Cost): void {
    this.moves = moves;
    this.outward = outward;
    this.scale.fit(moves, lanes);
    this.sweeps.hasDiagonals = moves.hasDiagonals;
    this.sweeps.quietPasses = moves.hasDiagonals && moves.map.edges.shutSteps ? 2 : 1;
    this.sweeps.turn = this.scale.turn;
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

  /** Visits a batch of tiles. Returns the work that it took, which is 0 once the search is over. */
  advance(): i32 {
    return workPerVisit(this.moves, this.scale) * (this.scale.isWide ? visitWideTiles(this) : visitNarrowTiles(this));
  }

  /** Runs to the end, and returns the work that it took. */
  finish(): i64 {
    let total: i64 = 0;
    for (let work = this.advance(); work; work = this.advance()) total += work;
    return total;
  }

  @inline visitTiles<T>(): i32 {
    let visits = 0;
    for (; visits < BATCH; visits++) {
      const slot = this.queue.take(this.bound);
      if (slot === NO_TILE) break;
      this.visit<T>(slot);
    }
    tally(Work.SweptTiles, visits);
    return visits;
  }

  @inline private visit<T>(slot: i32): void {
    const moves = this.moves;
    const place = this.labels.slots.places[slot];
    const labels = this.labels.rowsOf<T>(slot);
    const sweeps = this.sweeps;
    const exits = Block.at<T>(sweeps.exits.address(0));
    const holdsTarget = place === placeOf(this.target);
    const corner = moves.map.cellAt(cornerOfTile(place));
    writeTileMoves(moves, corner, this.outward, this.costs.address(0));
    if (holdsTarget) this.stopAtTarget();
    writeSweeps<T>(this.costs.address(0), moves.hasDiagonals, this.scale, Block.at<T>(sweeps.steps.address(0)));
    if (isWide<T>()) settleWide(sweeps, changetype<Block<u32>>(labels), this.entries[slot]);
    else settleNarrow(sweeps, changetype<Block<u16>>(labels), this.entries[slot]);
    if (holdsTarget) this.lowerBound();
    this.offerBorder<T>(place + ONE_COLUMN, EAST, exits.fromLine(EAST));
    this.offerBorder<T>(place + ONE_ROW, SOUTH, exits.fromLine(SOUTH));
    this.offerBorder<T>(place - ONE_COLUMN, WEST, exits.fromLine(WEST));
    this.offerBorder<T>(place - ONE_ROW, NORTH, exits.fromLine(NORTH));
    if (isWide<T>() && moves.hasDiagonals) this.offerCorners(place, changetype<Block<u32>>(labels));
    if (!moves.isPlain && moves.map.hasJumps) this.offerJumps(place);
  }

  /** No cheapest path passes its start twice, and one that did could turn round there without paying. */
  private stopAtTarget(): void {
    for (let heading = 0; heading < 8; heading++)
      this.costs[BYTES_PER_HEADING * heading + indexInRows(this.target)] = 0;
  }

  /**
   * A unit that faces the wrong way may have to turn round before it can take the best path so far. Where guides may
   * vary, the search goes on until every cheapest path is labelled, so that they have no say in which one is traced.
   * With coarse labels it goes on through the slack too.
   */
  private lowerBound(): void {
    const label = min(this.labels.labelAlong(this.target, EAST), this.labels.labelAlong(this.target, SOUTH));
    const notches = this.moves.rules.facing === NO_FACING ? 0 : 2;
    const beyond = this.scale.slackAt(label) + u32(this.guides.mayVary || this.scale.isCoarse);
    this.bound = u32(min<i64>(this.bound, i64(label) + notches * i64(this.scale.turn) + beyond));
  }

  private offerJumps(place: Point): void {
    const jumps = this.jumps;
    jumps.fill(this.moves, place, this.outward, this.scale);
    for (let jump = 0; jump < jumps.count; jump++) {
      const label = this.labels.labelAt(jumps.near[jump]) + jumps.costs[jump];
      if (label < this.scale.ceiling) this.seed(jumps.far[jump], label);
    }
  }

  /** Offers a line of labels to the tile at `place`, which they enter in a straight heading. */
  @inline private offerBorder<T>(place: Point, heading: i32, offered: Block<T>): void {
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

  /** A diagonal step from a corner is the one move that no border holds. */
  private offerCorners(place: Point, labels: Block<u32>): void {
    const steps = Block.at<u32>(this.sweeps.steps.address(0));
    for (let heading = FIRST_DIAGONAL; heading < 8; heading++) {
      const isEast = dxOf(heading) > 0;
      const isSouth = dyOf(heading) > 0;
      const corner = point(isEast ? LAST : 0, isSouth ? LAST : 0);
      const slants = stepsOfSweep<u32>(steps, isSouth ? SOUTH : NORTH).after(isEast ? TO_LANE_AFTER : TO_LANE_BEFORE);
      const label = labels.value(indexInRows(corner)) + slants.value(indexInRows(corner));
      if (label < this.scale.ceiling) this.seed(cornerOfTile(place) + corner + stepOf(heading), label);
    }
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
      mergeTransposed<T>(Block.at<T>(blockIn(this.known, this.moves.map, place, this.scale)), rows.after(1));
      mergeTransposed<T>(rows.after(1), rows);
    }
    if (this.isGuided) this.guides.writeEstimates<T>(this.moves.map, place, this.scale, rows.after(ESTIMATES));
    return slot;
  }

  /** Whether a label lies so near the ceiling that a step from it may have been lost. */
  nearsCeiling(): bool {
    const scale = this.scale;
    return this.labels.areNearCeiling(i64(scale.ofWhole(this.moves.dearestMove / STRAIGHT + 1)) + 2 * i64(scale.turn));
  }
}

export function visitNarrowTiles(search: TileSearch): i32 {
  return search.visitTiles<u16>();
}

export function visitWideTiles(search: TileSearch): i32 {
  return search.visitTiles<u32>();
}
