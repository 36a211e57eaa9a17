// What the sweeps of a tile share. They lower its labels until no step inside it improves any, as the fast sweeping
// methods do (Zhao, 2005).
//
// A sweep takes the steps from each line of cells to the next, for a whole line at once. The rows are swept south and
// north. Then the labels are transposed, so that the columns can be swept east and west in the same way. That repeats
// until nothing changes. Each line of a sweep waits for the one before, so opposite sweeps take turns, line by line, and
// the processor works on both at once.
import { allocateRecord, Span } from "../memory/span";
import { Block, LARGEST_BLOCK_BYTES } from "./block";
import { BLOCKS_PER_SWEEP } from "./step-blocks";

/** A tile's labels are its rows and then its columns. Gives the block that a sweep in a straight heading works on. @inline */
export function blockFor<T>(labels: Block<T>, heading: i32): Block<T> {
  return labels.after(~heading & 1);
}

/** What the sweeps of one tile work with. */
@unmanaged
@final
export class Sweeps {
  hasDiagonals: bool;
  /**
   * For wide labels, how many passes in a row must change nothing. One is enough unless edges shut the straight step
   * that would beat a diagonal one followed by a straight one back.
   */
  quietPasses: i32;
  /** What a label gains in passing between the rows and the columns. */
  turn: u32;
  steps: Span<u8>;
  /** For each straight heading, a line of what the tile offers to its neighbour on that side. */
  exits: Span<u8>;
  /** Room for a block of wide labels that have turned. Narrow ones stay in registers. */
  turned: Span<u8>;

  static create(): Sweeps {
    const sweeps = allocateRecord<Sweeps>();
    sweeps.steps = Span.uninitialized<u8>(4 * BLOCKS_PER_SWEEP * LARGEST_BLOCK_BYTES);
    sweeps.exits = Span.uninitialized<u8>(LARGEST_BLOCK_BYTES);
    sweeps.turned = Span.uninitialized<u8>(LARGEST_BLOCK_BYTES);
    return sweeps;
  }
}
