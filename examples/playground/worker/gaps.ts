// Finds where edges that would shut the way on squares leave it open on hexagons.
import type { EdgeState, Grid, Point } from "gridwave";
import type { BoardContents } from "../model/contents.js";
import { cellsAround, wrapped } from "../model/neighbours.js";
import { isSame } from "../model/points.js";

/** The two cells that a diagonal step on squares passes between. */
const sidesOf = (from: Point, to: Point): Point[] => [
  { x: from.x, y: to.y },
  { x: to.x, y: from.y },
];

/**
 * The kinds of edge that have a gap. A hexagon touches two cells that a square meets only at a corner. The step to one
 * of them is a gap if it is open while both ways round that corner are shut.
 */
export function edgesWithGaps(grid: Grid, { layout, edges, costs }: BoardContents): EdgeState[] {
  if (layout.hex === "none") return [];
  const { width, height, data } = costs;
  const isFloor = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] > 0;
  const isStep = (from: Point, to: Point): boolean => isFloor(from) && isFloor(to) && grid.isEdgeOpen(from, to);
  const isGap = (from: Point, to: Point): boolean =>
    isStep(from, to) && !sidesOf(from, to).some((side) => isStep(from, side) && isStep(side, to));
  /** Whether there is a gap, either way, between `end` and a cell that lies diagonally past `side`. */
  const hasGapAt = (end: Point, side: Point): boolean =>
    cellsAround(layout.hex, end)
      .map((cell) => wrapped(layout, costs, cell))
      .filter((cell) => sidesOf(end, cell).some((other) => isSame(other, side)) && !isSame(cell, side))
      .some((cell) => isGap(end, cell) || isGap(cell, end));

  const leaks = (state: EdgeState): boolean =>
    edges.some((edge) => edge.state === state && (hasGapAt(edge.a, edge.b) || hasGapAt(edge.b, edge.a)));
  return (["wall", "one-way"] as const).filter(leaks);
}
