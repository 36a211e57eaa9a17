// Sweeps a tile of wide labels. They fill sixteen vectors, so each line is read from memory and written back.
import { reverse } from "../grid/heading";
import { Block, LAST, mergeTransposed } from "./block";
import { lanesAfter, lanesBefore, lesser, plus, splat } from "./lanes";
import { stepsOfSweep, TO_LANE_AFTER, TO_LANE_BEFORE } from "./step-blocks";
import { blockFor, Sweeps } from "./sweeps";

/** Carries one vector of labels from a line to the one `onward` of it, and returns that line's. @inline */
function carry(carried: v128, labels: Block<u32>, steps: Block<u32>, line: i32, onward: i32): v128 {
  const least = lesser<u32>(plus<u32>(carried, steps.fromLine(line).low), labels.fromLine(line + onward).low);
  labels.fromLine(line + onward).setVector(0, least);
  return least;
}

/** Sweeps one vector's lanes from the line `first`, whose labels are `carried`. Returns the last line's. @inline */
function sweepLanes(carried: v128, labels: Block<u32>, steps: Block<u32>, first: i32, onward: i32): v128 {
  carried = carry(carried, labels, steps, first, onward);
  carried = carry(carried, labels, steps, first + onward, onward);
  carried = carry(carried, labels, steps, first + 2 * onward, onward);
  carried = carry(carried, labels, steps, first + 3 * onward, onward);
  carried = carry(carried, labels, steps, first + 4 * onward, onward);
  carried = carry(carried, labels, steps, first + 5 * onward, onward);
  return carry(carried, labels, steps, first + 6 * onward, onward);
}

/** Sweeps east or south, and back. Without diagonals, each vector's lanes can be swept by themselves. @inline */
function sweepStraight(labels: Block<u32>, steps: Block<u32>, heading: i32, exits: Block<u32>): void {
  for (let half = 0; half < 2; half++) {
    const lanes = labels.fromVector(half);
    const out = stepsOfSweep<u32>(steps, heading).fromVector(half);
    const back = stepsOfSweep<u32>(steps, reverse(heading)).fromVector(half);
    const last = sweepLanes(lanes.low, lanes, out, 0, 1);
    const first = sweepLanes(last, lanes, back, LAST, -1);
    exits.fromLine(heading).setVector(half, plus<u32>(last, out.fromLine(LAST).low));
    exits.fromLine(reverse(heading)).setVector(half, plus<u32>(first, back.low));
  }
}

/** Sweeps from the line `first`, with diagonals. What the last line offers is left in `exit`. @inline */
function sweepSlanted(labels: Block<u32>, steps: Block<u32>, first: i32, onward: i32, exit: Block<u32>): void {
  const none = i32x4.splat(-1);
  const last = labels.fromLine(LAST - first);
  labels = labels.fromLine(first);
  steps = steps.fromLine(first);
  let low = labels.low;
  let high = labels.high;
  while (true) {
    const afterLow = plus<u32>(low, steps.after(TO_LANE_AFTER).low);
    const afterHigh = plus<u32>(high, steps.after(TO_LANE_AFTER).high);
    const beforeLow = plus<u32>(low, steps.after(TO_LANE_BEFORE).low);
    const beforeHigh = plus<u32>(high, steps.after(TO_LANE_BEFORE).high);
    const slantLow = lesser<u32>(lanesBefore<u32>(none, afterLow), lanesAfter<u32>(beforeLow, beforeHigh));
    const slantHigh = lesser<u32>(lanesBefore<u32>(afterLow, afterHigh), lanesAfter<u32>(beforeHigh, none));
    const nextLow = lesser<u32>(plus<u32>(low, steps.low), slantLow);
    const nextHigh = lesser<u32>(plus<u32>(high, steps.high), slantHigh);
    if (labels === last) {
      exit.setLine(nextLow, nextHigh);
      return;
    }
    labels = labels.fromLine(onward);
    steps = steps.fromLine(onward);
    low = lesser<u32>(nextLow, labels.low);
    high = lesser<u32>(nextHigh, labels.high);
    labels.setLine(low, high);
  }
}

/** A copy of some labels, after a turn. */
function afterTurn(sweeps: Sweeps, labels: Block<u32>): Block<u32> {
  const turned = Block.at<u32>(sweeps.turned.address(0));
  const turn = splat<u32>(sweeps.turn);
  for (let index = 0; index < labels.vectors; index++) turned.setVector(index, plus<u32>(labels.vector(index), turn));
  return turned;
}

/** It starts along `entry`, the heading by which new labels came in. */
export function settleWide(sweeps: Sweeps, labels: Block<u32>, entry: i32): void {
  const steps = Block.at<u32>(sweeps.steps.address(0));
  const exits = Block.at<u32>(sweeps.exits.address(0));
  // The first pass does not count, since the other block has not been swept.
  for (let quiet = -1, heading = entry & 1; quiet < sweeps.quietPasses; heading ^= 1) {
    const swept = blockFor<u32>(labels, heading);
    if (sweeps.hasDiagonals) {
      sweepSlanted(swept, stepsOfSweep<u32>(steps, heading), 0, 1, exits.fromLine(heading));
      sweepSlanted(swept, stepsOfSweep<u32>(steps, reverse(heading)), LAST, -1, exits.fromLine(reverse(heading)));
    } else {
      sweepStraight(swept, steps, heading, exits);
    }
    const hasChanged = mergeTransposed<u32>(
      sweeps.turn ? afterTurn(sweeps, swept) : swept,
      blockFor<u32>(labels, heading ^ 1),
    );
    quiet = hasChanged ? 0 : quiet + 1;
  }
}
