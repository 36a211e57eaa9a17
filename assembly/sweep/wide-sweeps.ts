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

/** The least of `held` and what a line offers to the first four lanes of the next, by three steps each. @inline */
function offerLow(low: v128, high: v128, steps: Block<u32>, held: v128): v128 {
  const before = steps.after(TO_LANE_BEFORE);
  const fromBefore = lanesBefore<u32>(splat<u32>(-1), plus<u32>(low, steps.after(TO_LANE_AFTER).low));
  const fromAfter = lanesAfter<u32>(plus<u32>(low, before.low), plus<u32>(high, before.high));
  return lesser<u32>(lesser<u32>(plus<u32>(low, steps.low), held), lesser<u32>(fromBefore, fromAfter));
}

/** The same for the other four. @inline */
function offerHigh(low: v128, high: v128, steps: Block<u32>, held: v128): v128 {
  const after = steps.after(TO_LANE_AFTER);
  const fromBefore = lanesBefore<u32>(plus<u32>(low, after.low), plus<u32>(high, after.high));
  const fromAfter = lanesAfter<u32>(plus<u32>(high, steps.after(TO_LANE_BEFORE).high), splat<u32>(-1));
  return lesser<u32>(lesser<u32>(plus<u32>(high, steps.high), held), lesser<u32>(fromBefore, fromAfter));
}

/** Sweeps east or south, and back, with diagonals. @inline */
function sweepSlanted(labels: Block<u32>, steps: Block<u32>, heading: i32, exits: Block<u32>): void {
  let outSteps = stepsOfSweep<u32>(steps, heading);
  let backSteps = stepsOfSweep<u32>(steps, reverse(heading)).fromLine(LAST);
  let out = labels;
  let back = labels.fromLine(LAST);
  let outLow = out.low;
  let outHigh = out.high;
  let backLow = back.low;
  let backHigh = back.high;
  // The exits serve as one more line at each end.
  const outExit = exits.fromLine(heading);
  const backExit = exits.fromLine(reverse(heading));
  outExit.setLine(splat<u32>(-1), splat<u32>(-1));
  backExit.setLine(splat<u32>(-1), splat<u32>(-1));
  for (let left = LAST; left >= 0; left--) {
    out = select(out.fromLine(1), outExit, left);
    back = select(back.fromLine(-1), backExit, left);
    const nextOut = offerLow(outLow, outHigh, outSteps, out.low);
    outHigh = offerHigh(outLow, outHigh, outSteps, out.high);
    outLow = nextOut;
    out.setLine(outLow, outHigh);
    const nextBack = offerLow(backLow, backHigh, backSteps, back.low);
    backHigh = offerHigh(backLow, backHigh, backSteps, back.high);
    backLow = nextBack;
    back.setLine(backLow, backHigh);
    outSteps = outSteps.fromLine(1);
    backSteps = backSteps.fromLine(-1);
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
    if (sweeps.hasDiagonals) sweepSlanted(swept, steps, heading, exits);
    else sweepStraight(swept, steps, heading, exits);
    const hasChanged = mergeTransposed<u32>(
      sweeps.turn ? afterTurn(sweeps, swept) : swept,
      blockFor<u32>(labels, heading ^ 1),
    );
    quiet = hasChanged ? 0 : quiet + 1;
  }
}
