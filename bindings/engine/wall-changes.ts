// The cells that have become walls, or stopped being them, since a grid's hierarchies were built. A hierarchy fits only
// the walls that it was built for, so an engine that gets the grid back is given those first, and then these changes.
import { indexOf, type PackedPoint, pack } from "../points.js";
import type { Rectangle } from "../types.js";

/** With more, few of a hierarchy's paths would still be open. */
const MOST_CHANGES = 1024;

export interface Cells {
  readonly width: number;
  readonly costs: Uint8Array;
}

export class WallChanges {
  /** For each cell, 0 if it was a wall and otherwise 1. Some may have changed back since. */
  readonly before = new Map<PackedPoint, number>();

  /** Must come before a rectangle is given a cost. False if that makes too many changes. */
  note(cells: Cells, { x, y, width, height }: Rectangle, cost: number): boolean {
    if (this.before.size + width * height > MOST_CHANGES) this.#forgetUndone(cells);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const was = Math.sign(cells.costs[row * cells.width + column]);
        if (was === Math.sign(cost) || this.before.has(pack(column, row))) continue;
        if (this.before.set(pack(column, row), was).size > MOST_CHANGES) return false;
      }
    }
    return true;
  }

  /** Whether any wall differs. */
  areLeft(cells: Cells): boolean {
    this.#forgetUndone(cells);
    return this.before.size > 0;
  }

  #forgetUndone({ width, costs }: Cells): void {
    for (const [at, was] of this.before) if (was === Math.sign(costs[indexOf(at, width)])) this.before.delete(at);
  }
}
