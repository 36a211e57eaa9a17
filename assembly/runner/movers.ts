// The groups of runners that try a step in every turn. They are kept in parallel arrays, so that four step at once.
import { Work } from "../boundary";
import { Point, xOf, yOf } from "../grid/point";
import { pinned } from "../memory/pinned";
import { freeRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Board } from "./board";
import { Groups } from "./groups";
import { cornerOf, holds, NO_SQUARE, reachOf, Square, squareAround, turned } from "./square";

const LANES = 4;

/** Marks the place of a group that is about to fall asleep. No board has enough rows to use this bit. */
export const BLOCKED: Point = 1 << 31;

const TILE_WIDTH_BITS = 6;
const TILE_HEIGHT_BITS = 5;

function tileOf(at: Point, across: i32): i32 {
  return (yOf(at) >> TILE_HEIGHT_BITS) * across + (xOf(at) >> TILE_WIDTH_BITS);
}

function sum(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** Which of the four steps are steps at all and land on an empty cell. */
function canStep(walls: Span<u8>, from: v128, steps: v128, strides: v128): v128 {
  const cells = i32x4.dot_i16x8_s(i16x8.add(from, steps), strides);
  const zero = i32x4.splat(0);
  let found = v128.load8_lane(walls.address(i32x4.extract_lane(cells, 0)), zero, 0);
  found = v128.load8_lane(walls.address(i32x4.extract_lane(cells, 1)), found, 4);
  found = v128.load8_lane(walls.address(i32x4.extract_lane(cells, 2)), found, 8);
  found = v128.load8_lane(walls.address(i32x4.extract_lane(cells, 3)), found, 12);
  return v128.andnot(i32x4.eq(found, zero), i32x4.eq(steps, zero));
}

/** Whether any of four points is, in both coordinates, between `corner` and `corner + extent`. */
function anyWithin(points: v128, corner: v128, extent: v128): bool {
  return !i32x4.all_true(i16x8.sub_sat_u(i16x8.sub(points, corner), extent));
}

@unmanaged
@final
export class Movers {
  count: i32;
  at: Span<Point>;
  /** Runners in the group. */
  weight: Span<i32>;
  group: Span<i32>;

  /** What the last `step` found: runners that moved, groups that did not, runners that escaped, the best square. */
  moved: i32;
  idle: i32;
  escaped: i32;
  square: Square;

  /** Makes room for this many groups, and may lose those that are there. */
  reserve(capacity: i32): void {
    this.at = this.at.atLeast(capacity + LANES);
    this.weight = this.weight.atLeast(capacity + LANES);
    this.group = this.group.atLeast(capacity + LANES);
  }

  @inline put(index: i32, at: Point, weight: i32, group: i32): void {
    this.at[index] = at;
    this.weight[index] = weight;
    this.group[index] = group;
  }

  step(board: Board, groups: Groups): void {
    const at = this.at;
    const weight = this.weight;
    const walls = board.walls;
    // The last vector is filled up with weightless copies of a real group.
    at.setVector(this.count, i32x4.splat(at[0]));
    weight.setVector(this.count, i32x4.splat(0));
    this.square = NO_SQUARE;
    this.escaped = 0;

    const exit = i32x4.splat(board.exit);
    const strides = i32x4.splat((board.size << 16) | 1);
    const yOnly = pinned(i32x4.splat(0xffff0000));
    let reach = i16x8.splat(i16(reachOf(NO_SQUARE)));
    let moved = i32x4.splat(0);
    let movedGroups = i32x4.splat(0);
    const count = this.count;
    // Backward, so that the group that takes an escaped one's slot has had its step.
    for (let first = (count - 1) & -LANES; first >= 0; first -= LANES) {
      const from = at.vector(first);
      const toward = i16x8.sub(i16x8.gt_s(from, exit), i16x8.gt_s(exit, from));
      let steps = v128.and(toward, yOnly);
      let moves = canStep(walls, from, steps, strides);
      if (!i32x4.all_true(moves)) {
        steps = v128.bitselect(steps, v128.andnot(toward, yOnly), moves);
        moves = canStep(walls, from, steps, strides);
        steps = v128.and(steps, moves);
      }
      const to = i16x8.add(from, steps);
      at.setVector(first, to);
      moved = i32x4.add(moved, v128.and(weight.vector(first), moves));
      movedGroups = i32x4.sub(movedGroups, moves);
      if (!i32x4.all_true(i16x8.sub_sat_u(i16x8.abs(i16x8.sub(to, exit)), reach))) {
        this.meetExit(first, board.exit, groups);
        reach = i16x8.splat(i16(reachOf(this.square)));
      }
    }
    tally(Work.SteppedGroups, count);
    this.moved = sum(moved);
    this.idle = count - sum(movedGroups);
  }

  /** Lets those of four groups that stand on the exit escape, and offers the others' squares. */
  private meetExit(first: i32, exit: Point, groups: Groups): void {
    for (let index = min(first + LANES, this.count) - 1; index >= first; index--) {
      if (this.at[index] !== exit) {
        this.square = min(this.square, squareAround(this.at[index], exit));
        continue;
      }
      this.escaped += this.weight[index];
      groups.escape(this.group[index]);
      const last = --this.count;
      this.put(index, this.at[last], this.weight[last], this.group[last]);
    }
  }

  rotate(square: Square): void {
    const at = this.at;
    const corner = i32x4.splat(cornerOf(square));
    const extent = i16x8.splat(i16(reachOf(square)));
    for (let first = 0, count = this.count; first < count; first += LANES) {
      if (!anyWithin(at.vector(first), corner, extent)) continue;
      for (let index = first; index < first + LANES; index++) {
        if (holds(square, at[index])) at[index] = turned(square, at[index]);
      }
    }
  }

  /**
   * Takes the runners in, sorted by tile, so that neighbours in the arrays read neighbouring walls. Groups are numbered
   * in that order too. Those who are NOWHERE have escaped: they sort last, and are left out.
   */
  enrol(runners: Span<Point>, count: i32, size: i32, groups: Groups): void {
    this.reserve(count);
    const across = (size >> TILE_WIDTH_BITS) + 1;
    const tiles = across * ((size >> TILE_HEIGHT_BITS) + 1);
    const ends = Span.zeroed<i32>(tiles + 2);
    for (let runner = 0; runner < count; runner++) ends[min(tileOf(runners[runner], across), tiles) + 1]++;
    for (let tile = 0; tile < tiles; tile++) ends[tile + 1] += ends[tile];
    for (let runner = 0; runner < count; runner++) {
      const tile = min(tileOf(runners[runner], across), tiles);
      const group = ends[tile];
      ends[tile] = group + 1;
      this.at[group] = runners[runner];
      groups.first[runner] = group;
    }
    this.count = ends[tiles - 1];
    for (let group = 0; group < this.count; group++) this.put(group, this.at[group], 1, group);
    for (let group = this.count; group < count; group++) groups.escape(group);
    ends.free();
  }

  free(): void {
    this.at.free();
    this.weight.free();
    this.group.free();
    freeRecord(this);
  }
}
