// The latest cells that were different from one search to the next. A cell that changed and changed back is left out, so
// a game that avoids the same cells in every query, or marks its units anew in every frame, loses no views.
import { Planes } from "../grid/planes";
import { Point } from "../grid/point";
import { MinHeap } from "../memory/min-heap";
import { allocateRecord, Span } from "../memory/span";

/** Checking a view against more changes than this would take longer than a sweep. */
const KEPT = 256;

@unmanaged
@final
export class Changes {
  count: i32;
  private cells: Span<Point>;
  /** The grid's count of flips, at the last search. */
  private flipsSeen: i32;
  private sorted: MinHeap;

  static create(): Changes {
    const changes = allocateRecord<Changes>();
    changes.cells = Span.uninitialized<Point>(KEPT);
    changes.sorted = MinHeap.create();
    return changes;
  }

  catchUp(planes: Planes): void {
    const sorted = this.sorted;
    if (!planes.recalls(this.flipsSeen)) this.count += KEPT + 1;
    else for (let flip = this.flipsSeen; flip !== planes.flips; flip++) sorted.push(planes.flipAfter(flip), 0);
    this.flipsSeen = planes.flips;
    while (sorted.size) {
      const at = sorted.leastKey;
      let isChanged = false;
      for (; sorted.size && sorted.leastKey === at; sorted.pop()) isChanged = !isChanged;
      if (isChanged) this.cells[this.count++ & (KEPT - 1)] = u32(at);
    }
  }

  /** For a new grid, of which nothing is known. */
  beginWith(planes: Planes): void {
    this.flipsSeen = planes.flips;
  }

  /** Whether it still has every change since there had been so many. */
  @inline recalls(count: i32): bool {
    return u32(this.count - count) <= u32(KEPT);
  }

  @inline after(count: i32): Point {
    return this.cells[count & (KEPT - 1)];
  }
}
