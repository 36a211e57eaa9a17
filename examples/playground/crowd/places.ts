// Where units of one size can stand and where they can go, on a grid as it is now. A cell is its index.
import { findRegions, type Grid } from "gridwave";
import { gap, pointOf } from "../model/points.js";
import { NOWHERE } from "./protocol.js";

/** Gives a whole number from 0 to `count - 1`. */
export type Random = (count: number) => number;

export class Places {
  /** Every cell on which such a unit has room. */
  readonly open: number[] = [];
  readonly #width: number;
  readonly #height: number;
  /** For each cell: its region, or -1 if there is no room. */
  readonly #labels: Int32Array;
  readonly #cellsByRegion: number[][];

  /** `grid` is the view that has the units' size. */
  constructor(grid: Grid) {
    const { count, labels } = findRegions(grid);
    this.#width = grid.width;
    this.#height = grid.height;
    this.#labels = labels.data;
    this.#cellsByRegion = Array.from({ length: count }, () => []);
    labels.data.forEach((region, cell) => {
      if (region < 0) return;
      this.open.push(cell);
      this.#cellsByRegion[region].push(cell);
    });
  }

  isOpen(cell: number): boolean {
    return this.#labels[cell] >= 0;
  }

  /** `from` must be open. */
  hasWay(from: number, to: number): boolean {
    return this.#labels[from] === this.#labels[to];
  }

  /** The nearest of `draws` random cells to which an open one has a way, or `NOWHERE` if it is walled in. */
  goalFrom(cell: number, draws: number, random: Random): number {
    const cells = this.#cellsByRegion[this.#labels[cell]];
    if (cells.length === 1) return NOWHERE;
    const goals = Array.from({ length: draws }, () => {
      const goal = cells[random(cells.length - 1)];
      return goal === cell ? cells[cells.length - 1] : goal;
    });
    const gapTo = (goal: number): number => gap(pointOf(cell, this.#width), pointOf(goal, this.#width));
    return goals.reduce((nearest, goal) => (gapTo(goal) < gapTo(nearest) ? goal : nearest));
  }

  /** The open cell that is fewest steps from `cell`, through walls too, and is free; else `NOWHERE`. */
  nearestFree(cell: number, isFree: (cell: number) => boolean): number {
    if (!this.open.some(isFree)) return NOWHERE;
    const [x, y] = [cell % this.#width, Math.floor(cell / this.#width)];
    for (let steps = 0; ; steps++) {
      for (let row = Math.max(y - steps, 0); row <= Math.min(y + steps, this.#height - 1); row++) {
        const across = steps - Math.abs(row - y);
        for (const column of [x - across, x + across]) {
          const other = row * this.#width + column;
          if (column >= 0 && column < this.#width && this.isOpen(other) && isFree(other)) return other;
        }
      }
    }
  }
}
