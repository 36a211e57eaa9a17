// Times each way of finding straight lines across a map, and compares the lengths with the shortest.
import { findAnyAnglePath, findPath, Grid, type Point, smoothPath } from "gridwave";
import { duration } from "../harness/format.js";
import { timed, warmUp } from "../harness/timing.js";
import type { CostMap } from "../paths/maps.js";
import { type Query, queriesOn } from "../paths/queries.js";
import { navcatWays } from "./navcat.js";

type Finder = (query: Query) => readonly Point[] | undefined;

/** Each sets up a map afresh. The first is exact. */
const CONTENDERS: Record<string, (map: CostMap) => Finder> = {
  "`findAnyAnglePath`"(map) {
    const grid = Grid.fromCosts(map);
    return ({ from, to }) => findAnyAnglePath(grid, from, to)?.points;
  },
  "`findPath`, `smoothPath`"(map) {
    const grid = Grid.fromCosts(map);
    return ({ from, to }) => {
      const path = findPath(grid, from, to, { diagonal: "both-open" });
      return path ? smoothPath(grid, path) : undefined;
    };
  },
  navcat: navcatWays,
};

export const HEADINGS = ["contender", "set-up", "first visit", "in use", "repeated", "mean excess", "worst excess"];

const WARM_UP_MS = 200;
/** So many passes over the same queries fill the cache. */
const PASSES = 5;
const ROUNDING = 1e-6;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const percent = (ratio: number): string => `${(100 * (ratio - 1)).toFixed(1)}%`;
const lengthOf = (points: readonly Point[]): number =>
  sum(points.slice(1).map(({ x, y }, index) => Math.hypot(x - points[index].x, y - points[index].y)));

/** Only gridwave's own cache needs a new grid for each first visit. A first query, of no length, hands it to the engine. */
function timeFirstVisits(map: CostMap, queries: readonly Query[]): number {
  const times = queries.map(({ from, to }) => {
    const grid = Grid.fromCosts(map);
    findAnyAnglePath(grid, from, from);
    return timed(() => findAnyAnglePath(grid, from, to))[1];
  });
  return sum(times);
}

export function rowsOn(map: CostMap, count: number): string[][] {
  const { warmUps, inputs } = queriesOn(map, count);
  let shortest: number[] | undefined;
  return Object.entries(CONTENDERS).map(([name, setUp], index) => {
    const [find, setUpTime] = timed(() => setUp(map));
    let next = 0;
    warmUp(WARM_UP_MS, warmUps.length, () => find(warmUps[next++ % warmUps.length]));
    const passes = Array.from({ length: PASSES }, () => timed(() => inputs.map(find)));
    const [[ways, inUse], [, repeated]] = [passes[0], passes[PASSES - 1]];

    const lengths = ways.map((way) => (way ? lengthOf(way) : NaN));
    shortest ??= lengths;
    const ratios = shortest.map((least, query) => (least ? lengths[query] / least : 1));
    const wrong = ratios.findIndex((ratio) => !(ratio > 1 - ROUNDING));
    if (wrong >= 0)
      throw new Error(`${name} has no way, or one shorter than the shortest, for ${JSON.stringify(inputs[wrong])}`);

    const each = (time: number): string => duration(time / inputs.length, 2);
    const times = [
      duration(setUpTime, 2),
      index ? "" : each(timeFirstVisits(map, inputs)),
      each(inUse),
      each(repeated),
    ];
    return [name, ...times, percent(sum(ratios) / ratios.length), percent(Math.max(...ratios))];
  });
}
