// Tells which cells of a pictured maze lie outside its walls.
import type { Point } from "../index.js";
import { findMaze } from "../maps/maze-outline.js";
import type { LoadedMap } from "../maps/reader.js";
import { note } from "./refusal.js";

/** A test for the cells of the margin, if the map is a pictured maze whose margin is open. */
export function marginOf({ format, marks, grid }: LoadedMap): ((cell: Point) => boolean) | undefined {
  const maze = format === "picture" && marks.S && findMaze(grid.toCosts());
  if (!maze) return undefined;
  const { left, top, right, bottom } = maze.box;
  if (right - left + 1 === grid.width && bottom - top + 1 === grid.height) return undefined;
  return ({ x, y }) => x < left || x > right || y < top || y > bottom;
}

export function noteMargin(path: Iterable<Point>, isInMargin: (cell: Point) => boolean): void {
  for (const cell of path) {
    if (!isInMargin(cell)) continue;
    note("the path uses the margin outside the maze; to close it, give S or G as a point, or leave --from or --to out");
    return;
  }
}
