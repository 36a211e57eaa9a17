// Sweeps a tile of narrow labels. They fill only eight vectors, which stay in registers from one pass to the next. That
// is why the lines are written out: a function cannot return eight vectors.
import { reverse } from "../grid/heading";
import { Block, LAST } from "./block";
import { lesser, plus, splat, zipHigh, zipLow } from "./lanes";
import { stepsOfSweep } from "./step-blocks";
import { blockFor, Sweeps } from "./sweeps";

/** A line's labels, after the steps into it from the line `from`, whose labels are `carried`. @inline */
function carry(labels: v128, carried: v128, steps: Block<u16>, from: i32): v128 {
  return lesser<u16>(labels, plus<u16>(carried, steps.vector(from)));
}

/** A line of a block, lowered to labels that have turned into it. @inline */
function merged(block: Block<u16>, line: i32, labels: v128, turn: v128): v128 {
  return lesser<u16>(block.vector(line), plus<u16>(labels, turn));
}

/** The bits in which two lines of a block differ from those given. @inline */
function changesIn(block: Block<u16>, line: i32, one: v128, next: v128): v128 {
  return v128.or(v128.xor(block.vector(line), one), v128.xor(block.vector(line + 1), next));
}

/** It starts along `entry`, the heading by which new labels came in. */
export function settleNarrow(sweeps: Sweeps, labels: Block<u16>, entry: i32): void {
  const steps = Block.at<u16>(sweeps.steps.address(0));
  const exits = Block.at<u16>(sweeps.exits.address(0));
  const turn = splat<u16>(sweeps.turn);
  const hasTurns = sweeps.turn > 0;
  const first = blockFor<u16>(labels, entry);
  let line0 = first.vector(0);
  let line1 = first.vector(1);
  let line2 = first.vector(2);
  let line3 = first.vector(3);
  let line4 = first.vector(4);
  let line5 = first.vector(5);
  let line6 = first.vector(6);
  let line7 = first.vector(7);
  for (let pass = 0; ; pass++) {
    const heading = (entry + pass) & 1;
    const out = stepsOfSweep<u16>(steps, heading);
    const back = stepsOfSweep<u16>(steps, reverse(heading));
    line1 = carry(line1, line0, out, 0);
    line6 = carry(line6, line7, back, 7);
    line2 = carry(line2, line1, out, 1);
    line5 = carry(line5, line6, back, 6);
    line3 = carry(line3, line2, out, 2);
    line4 = carry(line4, line5, back, 5);
    line4 = carry(line4, line3, out, 3);
    line3 = carry(line3, line4, back, 4);
    line5 = carry(line5, line4, out, 4);
    line2 = carry(line2, line3, back, 3);
    line6 = carry(line6, line5, out, 5);
    line1 = carry(line1, line2, back, 2);
    line7 = carry(line7, line6, out, 6);
    line0 = carry(line0, line1, back, 1);
    exits.setVector(heading, plus<u16>(line7, out.vector(LAST)));
    exits.setVector(reverse(heading), plus<u16>(line0, back.vector(0)));
    const swept = blockFor<u16>(labels, heading);
    swept.setVector(0, line0);
    swept.setVector(1, line1);
    swept.setVector(2, line2);
    swept.setVector(3, line3);
    swept.setVector(4, line4);
    swept.setVector(5, line5);
    swept.setVector(6, line6);
    swept.setVector(7, line7);

    // Three shuffles transpose the lines, as in `mergeTransposed`.
    const a0 = zipLow<u16>(line0, line4);
    const a1 = zipHigh<u16>(line0, line4);
    const a2 = zipLow<u16>(line1, line5);
    const a3 = zipHigh<u16>(line1, line5);
    const a4 = zipLow<u16>(line2, line6);
    const a5 = zipHigh<u16>(line2, line6);
    const a6 = zipLow<u16>(line3, line7);
    const a7 = zipHigh<u16>(line3, line7);
    const b0 = zipLow<u16>(a0, a4);
    const b1 = zipHigh<u16>(a0, a4);
    const b2 = zipLow<u16>(a1, a5);
    const b3 = zipHigh<u16>(a1, a5);
    const b4 = zipLow<u16>(a2, a6);
    const b5 = zipHigh<u16>(a2, a6);
    const b6 = zipLow<u16>(a3, a7);
    const b7 = zipHigh<u16>(a3, a7);
    const next = blockFor<u16>(labels, heading ^ 1);
    line0 = zipLow<u16>(b0, b4);
    line1 = zipHigh<u16>(b0, b4);
    line2 = zipLow<u16>(b1, b5);
    line3 = zipHigh<u16>(b1, b5);
    line4 = zipLow<u16>(b2, b6);
    line5 = zipHigh<u16>(b2, b6);
    line6 = zipLow<u16>(b3, b7);
    line7 = zipHigh<u16>(b3, b7);
    // If turns are free, the lines have taken in the other block once, and stay at or below it.
    if (!pass || hasTurns) {
      line0 = merged(next, 0, line0, turn);
      line1 = merged(next, 1, line1, turn);
      line2 = merged(next, 2, line2, turn);
      line3 = merged(next, 3, line3, turn);
      line4 = merged(next, 4, line4, turn);
      line5 = merged(next, 5, line5, turn);
      line6 = merged(next, 6, line6, turn);
      line7 = merged(next, 7, line7, turn);
    }
    const upper = v128.or(changesIn(next, 0, line0, line1), changesIn(next, 2, line2, line3));
    const lower = v128.or(changesIn(next, 4, line4, line5), changesIn(next, 6, line6, line7));
    // The first pass does not count, since the other block has not been swept.
    if (pass && !v128.any_true(v128.or(upper, lower))) return;
  }
}
