// Different queries on one map, in an order that lets a slow contender stop early.
import { Grid } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { type Query, querySource } from "../../bindings/cli/bench/tasks.js";
import type { Trial } from "../harness/suite.js";
import { drawDistinct } from "../workloads.js";
import type { CostMap } from "./maps.js";

export type { Query };

/** Numbers of queries. Each is one less than a power of two, so that `representative` spreads them evenly. */
export const QUERIES = { lengths: 32_767, thousands: 2047, hundreds: 511, many: 127, some: 31, few: 15, least: 7 };
const WARM_UPS = 128;
export const BATCH = 32;

/** Random pairs of cells with a way between them. */
export function queriesOn(map: CostMap, count = QUERIES.thousands): Trial<Query, CostMap> {
  const draw = querySource(Grid.fromCosts(map), seeded(3));
  if (!draw) throw new Error("A map with no open cell has no queries");
  const { warmUps, inputs } = drawDistinct(WARM_UPS, count, draw);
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
