// A* or Dijkstra's algorithm over tiles of 8 x 8 cells, after Block A* (Yap, Burch, Holte and Schaeffer, 2011).
//
// A cell's label is the least cost found for it so far. A visit to a tile lowers its labels until no step inside it can
// lower them further, and then tries the steps into the neighbouring tiles, which wait for a visit if their labels fall.
// The search ends when no waiting tile could beat the target's label.
import { Lanes, NO_FACING, Work } from "../boundary";
import { dxOf, dyOf, EAST, FIRST_DIAGONAL, NORTH, SOUTH } from "../grid/heading";
import { Point, point } from "../grid/point";
import { cornerOfTile, placeOf } from "../grid/tile-plane";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { BYTES_PER_HEADING, writeTileMoves } from "../moves/tile-moves";
import { Block, LAST } from "./block";
import { isWide } from "./lanes";
import { settleNarrow } from "./narrow-sweeps";
import { Scale } from "./scale";
import { stepsOfSweep, TO_LANE_AFTER, TO_LANE_BEFORE, writeSweeps } from "./step-blocks";
import { stepFor } from "./step-table";
import { Sweeps } from "./sweeps";
import { TileFrontier } from "./tile-frontier";
import { TileJumps } from "./tile-jumps";
import { indexInRows, TileLabels } from "./tile-labels";
import { NO_TILE, TileQueue } from "./tile-queue";
import { settleWide } from "./wide-sweeps";

const BATCH = 32;

/** In the units of `Leg.work`. */
export function workPerVisit(moves: Moves, scale: Scale): i32 {
  return moves.hasDiagonals ? 280 : scale.isWide ? 140 : 80;
}

@unmanaged
@final
export class TileSearch extends TileFrontier {
  jumps: TileJumps;
  /** Whether labels are costs from the seeds, and not to them. */
  outward: bool;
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
    this.reset(limit);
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
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++)
      this.offerBorder<T>(place + stepFor(heading), heading, exits.fromLine(heading));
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

  /** A diagonal step from a corner is the one move that no border holds. */
  private offerCorners(place: Point, labels: Block<u32>): void {
    const steps = Block.at<u32>(this.sweeps.steps.address(0));
    for (let heading = FIRST_DIAGONAL; heading < 8; heading++) {
      const isEast = dxOf(heading) > 0;
      const isSouth = dyOf(heading) > 0;
      const corner = point(isEast ? LAST : 0, isSouth ? LAST : 0);
      const slants = stepsOfSweep<u32>(steps, isSouth ? SOUTH : NORTH).after(isEast ? TO_LANE_AFTER : TO_LANE_BEFORE);
      const label = labels.value(indexInRows(corner)) + slants.value(indexInRows(corner));
      if (label < this.scale.ceiling) this.seed(cornerOfTile(place) + corner + stepFor(heading), label);
    }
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
