// Opens the water of a Moving AI map, which can be crossed and left, but not entered from land.
import type { Grid } from "../grid/grid.js";
import type { Point } from "../types.js";
import { cellsHolding, type Reading } from "./reading.js";

/** Takes a grid in which the water is still wall, so that any open cell is land. */
export function openWater(grid: Grid, reading: Reading): void {
  const isLand = ({ x, y }: Point): boolean =>
    x >= 0 && x < grid.width && y >= 0 && y < grid.height && !grid.isWall({ x, y });
  for (const cell of cellsHolding(reading, "W")) {
    const { x, y } = cell;
    for (const beside of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (isLand(beside)) grid.setEdge(cell, beside, "one-way");
    }
  }
  for (const cell of cellsHolding(reading, "W")) grid.setCost(cell, 1);
}
