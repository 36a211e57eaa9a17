// Finds the board's path, on a copy of its grid that is kept between queries.

import { findKeyPath, findPath, findRoute, type Grid, type Path, type Point, smoothPath } from "gridwave";
import { type BoardContents, LOCKS, ofKind, portalLinks } from "../model/contents.js";
import { gridOf } from "../model/grid-of.js";
import { pointIn, pointOf } from "../model/points.js";
import { answerAnyAngle } from "./any-angle.js";
import { edgesWithGaps } from "./gaps.js";
import { obstacleOf } from "./obstacle.js";
import type { PathAnswer, PathQuery, Timing } from "./protocol.js";
import { report, timed } from "./report.js";

let contents: BoardContents;
let grid: Grid;

function catchUp({ update, markers }: PathQuery): void {
  if (!(update instanceof Map)) {
    contents = { ...update, markers };
    grid = gridOf(contents);
    return;
  }
  const { width, data } = contents.costs;
  for (const [index, cost] of update) {
    data[index] = cost;
    grid.setCost(pointOf(index, width), cost);
  }
  const isRelinked = JSON.stringify(portalLinks(markers)) !== JSON.stringify(portalLinks(contents.markers));
  contents = { ...contents, markers };
  if (isRelinked) grid = gridOf(contents);
}

/** No call takes both stops and locks. Doors come first, since a route that ignored them would walk through them. */
function search({ markers, options }: PathQuery): [(Path & { order?: readonly number[] }) | null, Timing] {
  const { diagonal, order, turnCost, breakWalls } = options;
  const [start, goal] = markers;
  if (ofKind(markers, "door").length > 0) {
    const locks = LOCKS.map((name) => {
      const own = markers.filter(({ lock }) => lock === name);
      return { keys: ofKind(own, "key"), doors: ofKind(own, "door") };
    });
    return timed("findKeyPath", () => findKeyPath(grid, start, goal, locks, { diagonal }));
  }
  const stops = ofKind(markers, "stop");
  if (stops.length > 0) return timed("findRoute", () => findRoute(grid, start, stops, { diagonal, order, to: goal }));
  return timed("findPath", () => findPath(grid, start, goal, { diagonal, turnCost, breakWalls }));
}

/** The indices of the points that a path reaches across the wrap, and the walls that it enters. */
function eventsOn({ coords, length, links }: Path): { wraps: number[]; broken: Point[] } {
  const { width, data } = contents.costs;
  const [wraps, broken]: [number[], Point[]] = [[], []];
  for (let index = 1, at = 2; index < length; index++, at += 2) {
    const isFar = Math.abs(coords[at] - coords[at - 2]) > 1 || Math.abs(coords[at + 1] - coords[at - 1]) > 1;
    if (isFar && !links.includes(index)) wraps.push(index);
    if (data[coords[at + 1] * width + coords[at]] === 0) broken.push(pointIn(coords, index));
  }
  return { wraps, broken };
}

/** Smoothing keeps both ends of every jump, so a jump is found again in the smoothed line by its ends. */
function jumpsIn(line: Int32Array, { coords }: Path, jumps: readonly number[]): number[] {
  const endsOf = (points: Int32Array, index: number): string => points.subarray(2 * index - 2, 2 * index + 2).join();
  const ends = new Set(jumps.map((index) => endsOf(coords, index)));
  if (ends.size === 0) return [];
  return Array.from({ length: line.length / 2 - 1 }, (_, at) => at + 1).filter((index) =>
    ends.has(endsOf(line, index)),
  );
}

export function answerPath(query: PathQuery): PathAnswer {
  report("Finding the path");
  catchUp(query);
  const [path, timing] = search(query);
  const gaps = edgesWithGaps(grid, contents);
  if (!path) return { path, obstacle: obstacleOf(grid, contents, query.options), gaps, timings: [timing] };
  const { isSmooth, radius } = query.options;
  const anyAngle = radius === undefined ? undefined : answerAnyAngle(grid, contents, radius);
  const { cost, length, order, links } = path;
  const found = { cost, steps: length - 1, order, links, anyAngle, ...eventsOn(path) };
  if (!isSmooth) return { path: { ...found, line: path.coords }, gaps, timings: [timing] };

  report("Smoothing the path");
  const [turns, smoothing] = timed("smoothPath", () => smoothPath(grid, path));
  const line = Int32Array.from(turns.flatMap(({ x, y }) => [x, y]));
  const jumps = { links: jumpsIn(line, path, links), wraps: jumpsIn(line, path, found.wraps) };
  return { path: { ...found, ...jumps, line }, gaps, timings: [timing, smoothing] };
}
