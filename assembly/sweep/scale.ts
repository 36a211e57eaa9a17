// Converts between costs and labels, which are integers of 16 or 32 bits, and says up to what value labels are exact.
//
// Where a diagonal step is the square root of 2 long, a straight step adds 33,461 and a diagonal one 47,321. `Cost`
// uses a closer ratio, but sums of these compare as the real sums do while they hold fewer than 33,461 diagonals. Where
// the fewest turns break ties, a notch of turning adds 1, and a step adds more than all of a path's notches together.
//
// Coarse labels go higher, with a rougher ratio. They are a little under the true costs, so exact-costs.ts corrects them.
import { LANE_DIAGONAL, LANE_STRAIGHT, Lanes } from "../boundary";
import { FIRST_DIAGONAL } from "../grid/heading";
import { allocateRecord } from "../memory/span";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { NARROW_UNREACHED, WIDE_UNREACHED } from "./lanes";

/** Its square fits a wide lane. A four-way path turns once a step at most, and twice at its start. */
const STEP_OVER_NOTCHES: u32 = 46_339;

const COARSE_STRAIGHT: u32 = 985;
const COARSE_DIAGONAL: u32 = 1393;
/** The slack at this label is still less than a step. */
const COARSE_CEILING: u32 = COARSE_STRAIGHT * 2_000_000;
/** A coarse diagonal is short by less than one part in 2 to this power. */
export const SLACK_BITS = 21;

@unmanaged
@final
export class Scale {
  lanes: Lanes;
  /** Whether a label has 32 bits. */
  isWide: bool;
  straight: u32;
  diagonal: u32;
  /** What a notch adds. */
  turn: u32;
  unreached: u32;
  /** Labels below this are exact. */
  ceiling: u32;

  static create(): Scale {
    return allocateRecord<Scale>();
  }

  /** Only four-way moves may turn, and only those that do not break ties can take narrow lanes. */
  fit(moves: Moves, lanes: Lanes): void {
    const fewestTurns = moves.rules.fewestTurns;
    this.isWide = lanes !== Lanes.Narrow || moves.hasDiagonals || fewestTurns;
    this.lanes = lanes === Lanes.Coarse && moves.hasRootTwo ? lanes : i32(this.isWide);
    this.unreached = this.ceiling = this.isWide ? WIDE_UNREACHED : NARROW_UNREACHED;
    if (this.isCoarse) {
      this.straight = COARSE_STRAIGHT;
      this.diagonal = COARSE_DIAGONAL;
      this.ceiling = COARSE_CEILING;
    } else if (moves.hasRootTwo) {
      this.straight = LANE_STRAIGHT;
      this.diagonal = LANE_DIAGONAL;
      this.ceiling = LANE_STRAIGHT * LANE_DIAGONAL;
    } else {
      this.straight = fewestTurns ? STEP_OVER_NOTCHES : moves.diagonalLength % STRAIGHT ? 2 : 1;
      this.diagonal = u32((moves.diagonalLength * this.straight) / STRAIGHT);
      if (fewestTurns) this.ceiling = STEP_OVER_NOTCHES * (STEP_OVER_NOTCHES - 2);
    }
    this.turn = min(this.ofWhole(moves.rules.turnCost) + u32(fewestTurns), this.ceiling);
  }

  @inline get isCoarse(): bool {
    return this.lanes === Lanes.Coarse;
  }

  /** By how much the labels along a cheapest path may add up to more than the label at its end. */
  @inline slackAt(label: u32): u32 {
    return this.isCoarse ? label >> SLACK_BITS : 0;
  }

  /** No search starts from a higher label. */
  @inline get highestSeed(): u32 {
    return this.ceiling >> 1;
  }

  /** The bytes in a label are 2 to this power. */
  @inline get shift(): i32 {
    return 1 + i32(this.isWide);
  }

  @inline lengthOf(heading: i32): u32 {
    return select(this.diagonal, this.straight, heading >= FIRST_DIAGONAL);
  }

  /** The label for a whole cost, or the ceiling if that is lower. */
  ofWhole(cost: i64): u32 {
    return u32(min<i64>(min<i64>(cost, this.ceiling) * this.straight, this.ceiling));
  }

  @inline read(labels: usize, index: i32): u32 {
    return this.isWide ? load<u32>(labels + 4 * index) : load<u16>(labels + 2 * index);
  }

  @inline write(labels: usize, index: i32, label: u32): void {
    if (this.isWide) store<u32>(labels + 4 * index, label);
    else store<u16>(labels + 2 * index, label);
  }

  /** The least label that is past a limit, or the ceiling if that is lower. */
  boundFor(limit: Cost): u32 {
    if (limit / STRAIGHT >= i64(this.ceiling / this.straight)) return this.ceiling;
    if (this.straight === STEP_OVER_NOTCHES) return this.ofWhole(limit / STRAIGHT + 1);
    return u32((limit * this.straight) / STRAIGHT) + 1;
  }

  /** Not for coarse labels. */
  toCost(label: u32): Cost {
    if (this.straight === STEP_OVER_NOTCHES) return STRAIGHT * (label / this.straight);
    if (this.straight !== LANE_STRAIGHT) return (STRAIGHT / this.straight) * label;
    // LANE_DIAGONAL squared is -1 modulo LANE_STRAIGHT, so multiplying by its negative counts the diagonals.
    const diagonals = (i64(label) * (2 * LANE_STRAIGHT - LANE_DIAGONAL)) % LANE_STRAIGHT;
    return ((label - diagonals * LANE_DIAGONAL) / LANE_STRAIGHT) * STRAIGHT + diagonals * DIAGONAL;
  }
}
