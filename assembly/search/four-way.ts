// Four-way search at unit cost, by flooding tiles toward the start.
import { Work } from "../boundary";
import { clockwise, dxOf, dyOf } from "../grid/heading";
import { manhattan, Point, stepOf, xOf, yOf } from "../grid/point";
import { bitOf, placeOf, TilePlane, TOP_ROW } from "../grid/tile-plane";
import { BucketQueue } from "../memory/bucket-queue";
import { allocateRecord } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, NO_WAY, STRAIGHT, UNDECIDED } from "../moves/cost";
import { Leg, WORK_PER_TILE } from "./leg";
import { Path } from "./path";
import { placeAt, TileFlood, TileRef, tileAt } from "./tile-flood";

/** What a flood gives in place of a level. */
const NOT_REACHED = -1;
const SHUT_IN = -2;
const GAVE_UP = -3;
/** A flood reports its work after this many visits. */
const BATCH = 128;
/** A level that starts with no more tiles than this is not worth flooding in order. */
const FEW_TILES = 8;

/** How many cells in a line, from the one after `at`, were reached at a level of this parity. It may stop at `most`. */
function seenInLine(plane: TilePlane, at: Point, heading: i32, parity: i32, most: i32): i32 {
  const dx = dxOf(heading);
  const dy = dyOf(heading);
  const line = select<u64>(TOP_ROW, 0xff, dx !== 0);
  const bitsPerCell = select(3, 0, dx !== 0);
  let length = 0;
  while (true) {
    const x = xOf(at) + dx * (length + 1);
    const y = yOf(at) + dy * (length + 1);
    const unseen = ~plane.holding(x, y).seen(parity);
    const bit = u64(((x & 7) << 3) | (y & 7));
    const along = select(x, y, dx !== 0) & 7;
    const isForward = dx + dy > 0;
    const inTile = select(8 - along, along + 1, isForward);
    const ahead = ctz((unseen >> bit) & line);
    const behind = clz((unseen << (63 - bit)) & (line << clz(line)));
    const run = i32(select(ahead, behind, isForward)) >> bitsPerCell;
    length += min(run, inTile);
    if (run < inTile || length >= most) return min(length, most);
  }
}

/**
 * Adds the cells from the target back to a source to a path. A neighbour is one step nearer to the source or one step
 * further, and the two cases lie on adjacent levels, so the parity of a cell's level is enough to tell them apart.
 */
function traceDetours(plane: TilePlane, target: Point, steps: i32, level: i32, path: Path): void {
  path.beginLeg(target);
  for (let at = target, heading = 0; steps; ) {
    const wasDetour = dxOf(heading) * (xOf(target) - xOf(at)) + dyOf(heading) * (yOf(target) - yOf(at)) > 0;
    const length = seenInLine(plane, at, heading, (level - i32(wasDetour)) & 1, select(1, steps, wasDetour));
    path.addRun(heading, length);
    at += length * stepOf(heading);
    steps -= length;
    if (wasDetour && length) level--;
    else heading = clockwise(heading);
  }
}

/** Among walls, closing the wider gap first leaves the most ways to go on. On bare ground it would only add turns. */
function prefersAcross(ref: TileRef, to: Point): bool {
  const from = placeAt(ref);
  return ~tileAt(ref).open !== 0 && abs(xOf(from) - xOf(to)) > abs(yOf(from) - yOf(to));
}

/**
 * Floods a batch of the current level's tiles. True on reaching the target. If it `dives`, it takes the newest tile
 * first, which reaches the target soonest. Otherwise it takes them in order, which finishes a level soonest: no tile
 * waits for the one before, and most have all their seeds by their turn.
 */
export function floodToward(flood: TileFlood, parity: i32, dives: bool): bool {
  const seeded = flood.seededOn(parity);
  const tiles = seeded.tiles;
  const pivotPlace = placeOf(flood.pivot);
  const first = max(0, seeded.count - BATCH);
  let head = first;
  // The list has room for every tile once more, behind the head.
  for (let left = min(BATCH, flood.plane.count); left && head < seeded.count; left--) {
    tally(Work.FloodedTiles, 1);
    const index = dives ? --seeded.count : head++;
    const ref = tiles[index];
    const reached = flood.flood(ref, parity);
    if (placeAt(ref) === pivotPlace && reached & bitOf(xOf(flood.pivot), yOf(flood.pivot))) return true;
    // Of two new tiles, the first lies across and the second up or down.
    if (dives && seeded.count === index + 2 && prefersAcross(ref, pivotPlace)) {
      const across = tiles[index];
      tiles[index] = tiles[index + 1];
      tiles[index + 1] = across;
    }
  }
  if (head > first) tiles.copyFrom(first, tiles, head, seeded.count - head);
  seeded.count -= head - first;
  return false;
}

@unmanaged
@final
export class FourWaySearch {
  private flood: TileFlood;
  /** The goals, by the level that each starts on. */
  private waiting: BucketQueue;

  static over(flood: TileFlood): FourWaySearch {
    const search = allocateRecord<FourWaySearch>();
    search.flood = flood;
    search.waiting = BucketQueue.create();
    return search;
  }

  /**
   * Takes every open cell to cost 1. It reads the plane, and nothing of the leg's moves. If it `mayGiveUp`, it ends
   * UNDECIDED once it has cost about as much as reading the whole grid.
   */
  run(leg: Leg, plane: TilePlane, mayGiveUp: bool): Cost {
    const path = leg.path;
    const legStart = path ? path.steps : 0;
    let mostSteps = i32(min<i64>(leg.limit / STRAIGHT, i32.MAX_VALUE));
    let best = NO_WAY;
    this.flood.beginToward(plane, leg.from);
    // Levels are two steps apart, so goals at an even and at an odd distance are flooded from separately.
    for (let odd = 0; odd < 2; odd++) {
      this.waiting.reset(0, 4 * (plane.across + plane.down));
      for (let index = 0; index < leg.goals.length; index++) {
        const gap = manhattan(leg.goals[index], leg.from);
        if ((gap & 1) === odd) this.waiting.push(gap >> 1, leg.goals[index]);
      }
      const level = this.floodLevels(leg, (mostSteps - odd) >> 1, mayGiveUp ? plane.count >> 5 : i64.MAX_VALUE);
      if (path && (level >= 0 || level === GAVE_UP)) path.steps = legStart;
      if (level >= 0) {
        mostSteps = 2 * level + odd;
        best = STRAIGHT * mostSteps;
        if (path) traceDetours(plane, leg.from, mostSteps, level, path);
      }
      this.flood.end();
      if (level === SHUT_IN) break;
      if (level === GAVE_UP) return UNDECIDED;
    }
    return best;
  }

  /** Floods from the goals that are waiting, and returns the level of the start. */
  private floodLevels(leg: Leg, lastLevel: i32, patience: i64): i32 {
    const flood = this.flood;
    const waiting = this.waiting;
    for (let level = 0; flood.seededOn(level & 1).count || !waiting.isEmpty; level++) {
      if (!flood.seededOn(level & 1).count) level = i32(waiting.lowestKey());
      if (level > lastLevel) break;
      while (!waiting.isEmpty && waiting.lowestKey() === level) flood.seed(waiting.popLowest(), level);
      const seeded = flood.seededOn(level & 1);
      // A level that outgrows its seeds has broken into open ground, and may well be the last.
      for (let inOrder = 2 * (seeded.count - FEW_TILES); seeded.count; inOrder -= BATCH) {
        const touched = flood.touchedTiles;
        const isFound = floodToward(flood, level & 1, inOrder <= 0);
        if (!leg.spend(WORK_PER_TILE * (flood.touchedTiles - touched))) return SHUT_IN;
        if (isFound) return level;
      }
      patience -= flood.seededOn(~level & 1).count;
      if (patience < 0) return GAVE_UP;
    }
    return NOT_REACHED;
  }
}
