// Finds a pictured maze: an outer wall with two openings, and perhaps a margin round it.
import type { Point, Raster } from "../index.js";
import { inRowOrder } from "./marks.js";

/** Its sides are the outermost rows and columns that hold a wall. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Maze {
  readonly box: Box;
  /** The middle cells of its two gaps, in row order. */
  readonly openings: readonly Point[];
}

function boxOfWalls({ width, height, data }: Raster<Uint8Array>): Box {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(0);
    if (first < 0) continue;
    left = Math.min(left, first);
    right = Math.max(right, row.lastIndexOf(0));
    top = Math.min(top, y);
    bottom = y;
  }
  return { left, top, right, bottom };
}

/** Clockwise from the top left. */
function outlineOf({ left, top, right, bottom }: Box): Point[] {
  const cells: Point[] = [];
  for (let x = left; x < right; x++) cells.push({ x, y: top });
  for (let y = top; y < bottom; y++) cells.push({ x: right, y });
  for (let x = right; x > left; x--) cells.push({ x, y: bottom });
  for (let y = bottom; y > top; y--) cells.push({ x: left, y });
  return cells;
}

/** The runs of open cells round an outline. The walk starts at a wall, so that it splits none. */
function gapsIn(outline: Point[], isWall: (cell: Point) => boolean): Point[][] {
  const start = outline.findIndex(isWall);
  const runs: Point[][] = [];
  for (const cell of [...outline.slice(start), ...outline.slice(0, start)]) {
    if (isWall(cell)) runs.push([]);
    else runs[runs.length - 1].push(cell);
  }
  return runs.filter((run) => run.length > 0);
}

function middleOf(gap: Point[]): Point {
  return [gap[(gap.length - 1) >> 1], gap[gap.length >> 1]].sort(inRowOrder)[0];
}

export function findMaze(costs: Raster<Uint8Array>): Maze | undefined {
  const box = boxOfWalls(costs);
  const hasInside = box.right - box.left > 1 && box.bottom - box.top > 1;
  if (!hasInside) return undefined;
  const outline = outlineOf(box);
  const gaps = gapsIn(outline, ({ x, y }) => costs.data[y * costs.width + x] === 0);
  const isMostlyWall = 2 * gaps.flat().length < outline.length;
  return gaps.length === 2 && isMostlyWall ? { box, openings: gaps.map(middleOf).sort(inRowOrder) } : undefined;
}

export function isInMargin({ x, y }: Point, { box }: Maze): boolean {
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

/** Makes a wall of every cell outside the maze, and says whether there was one. */
export function closeMargin({ width, height, data }: Raster<Uint8Array>, { box }: Maze): boolean {
  const { left, top, right, bottom } = box;
  data.fill(0, 0, top * width).fill(0, (bottom + 1) * width);
  for (let y = top; y <= bottom; y++) {
    data.fill(0, y * width, y * width + left).fill(0, y * width + right + 1, (y + 1) * width);
  }
  return right - left + 1 < width || bottom - top + 1 < height;
}
