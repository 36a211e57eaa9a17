// Follows straight lines from each of some points to the next.
import type { Grid, Point } from "../../index.js";

/** Points on the lines, at most 1 apart on either axis. They leave out the bends, which lie between cells. */
export function* pointsAlong(points: readonly Point[]): Generator<Point> {
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
    for (let step = 0.5; step < steps; step++)
      yield { x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps };
  }
}

/** The cell that holds a point of the grid. Of several that meet there, it prefers an open one. */
export function cellUnder(grid: Grid, { x, y }: Point): Point {
  const near = (at: number, side: number): number[] =>
    [Math.floor(at + 0.5), Math.ceil(at - 0.5)].map((cell) => Math.min(Math.max(cell, 0), side - 1));
  const cells = near(y, grid.height).flatMap((y) => near(x, grid.width).map((x) => ({ x, y })));
  return cells.find((cell) => !grid.isWall(cell)) ?? cells[0];
}
