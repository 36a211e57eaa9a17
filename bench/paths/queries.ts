// Different queries on one map, in an order that lets a slow contender stop early.
import { findRegions, Grid, type Point } from "gridwave";
import type { Trial } from "../harness/suite.js";
import { drawDistinct } from "../workloads.js";
import { type CostMap, openCell, seeded } from "./maps.js";

export interface Query {
  readonly from: Point;
  readonly to: Point;
}

/** Numbers of queries. Each is one less than a power of two, so that `representative` spreads them evenly. */
export const QUERIES = { lengths: 32_767, thousands: 2047, hundreds: 511, many: 127, some: 31, few: 15, least: 7 };
const WARM_UPS = 128;
export const BATCH = 32;

/** Random pairs of cells with a way between them. */
export function queriesOn(map: CostMap, count = QUERIES.thousands): Trial<Query, CostMap> {
  const { data: regions } = findRegions(Grid.fromCosts(map)).labels;
  const regionOf = ({ x, y }: Point) => regions[y * map.width + x];
  const random = seeded(3);
  const { warmUps, inputs } = drawDistinct(WARM_UPS, count, () => {
    while (true) {
      const [from, to] = [openCell(map, random), openCell(map, random)];
      if (regionOf(from) === regionOf(to)) return { from, to };
    }
  });
  const byDistance = (queries: readonly Query[]) =>
    representative(queries, ({ from, to }) => Math.abs(from.x - to.x) + Math.abs(from.y - to.y));
  return { scene: map, warmUps: byDistance(warmUps), inputs: byDistance(inputs), batch: BATCH };
}

/** The query of median length, then the quartiles, and so on, so that the first few stand for them all. */
export function representative<Item extends Query>(
  queries: readonly Item[],
  lengthOf: (query: Item) => number,
): Query[] {
  const picked: Query[] = [];
  const ranges = [queries.toSorted((a, b) => lengthOf(a) - lengthOf(b))];
  for (const range of ranges) {
    if (range.length === 0) continue;
    const middle = range.length >> 1;
    picked.push({ from: range[middle].from, to: range[middle].to });
    ranges.push(range.slice(0, middle), range.slice(middle + 1));
  }
  return picked;
}
