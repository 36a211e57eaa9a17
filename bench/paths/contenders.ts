// gridwave and the tuned searches, as contenders in the suites of paths.
import { distance, Grid, type Point, prepare } from "gridwave";
import { pathTask } from "../../bindings/cli/bench/tasks.js";
import { TunedAStar, TunedBfs } from "../baselines/four-way-tuned.js";
import { TunedHeapAStar } from "../baselines/heap-tuned.js";
import { PaddedGrid, type TunedSearch } from "../baselines/padded-grid.js";
import { type Contender, PREPARED, solver } from "../harness/suite.js";
import type { CostMap } from "./maps.js";
import type { Query } from "./queries.js";
import { coordsOf, costOfWalk, type Headings } from "./walk.js";

/** With `wall`, that open cell of cost 1 is a wall for this query, by an edit before it and another after. */
export type PathQuery = Query & { readonly wall?: Point };
export type PathContender = Contender<PathQuery, CostMap>;

export const optionsFor = (headings: Headings) => (headings === 8 ? ({ diagonal: "both-open" } as const) : undefined);

export const plainGrid = (map: CostMap): Grid => Grid.fromCosts(map);

export function preparedGrid(map: CostMap, headings: Headings): Grid {
  const grid = Grid.fromCosts(map);
  prepare(grid, optionsFor(headings));
  return grid;
}

const own = (name: string, headings: Headings, gridOf: typeof preparedGrid): PathContender => ({
  name,
  setUp(map) {
    const grid = gridOf(map, headings);
    const options = optionsFor(headings);
    return solver({
      solve(query: PathQuery) {
        const { wall } = query;
        if (wall) grid.setCost(wall, 0);
        const path = pathTask.solve(grid, query, options);
        if (wall) grid.setCost(wall, 1);
        return path;
      },
      answer: (path, query) => costOfWalk(map, headings, query, path?.coords),
    });
  },
});

export const gridwave = (headings: Headings): PathContender => own("gridwave", headings, plainGrid);
export const prepared = (headings: Headings): PathContender => own(PREPARED, headings, preparedGrid);

export const preparedLength: PathContender = {
  name: PREPARED,
  setUp(map) {
    const grid = preparedGrid(map, 4);
    return { solve: ({ from, to }) => distance(grid, from, to) };
  },
};

const tuned = (name: string, headings: Headings, searchOn: (grid: PaddedGrid) => TunedSearch): PathContender => ({
  name,
  setUp(map) {
    const grid = new PaddedGrid(map);
    const search = searchOn(grid);
    return solver({
      solve({ from, to, wall }: PathQuery) {
        if (wall) grid.setCost(wall, 0);
        const cells = search.findPath(from, to);
        if (wall) grid.setCost(wall, 1);
        return cells;
      },
      answer: (cells, query) =>
        costOfWalk(
          map,
          headings,
          query,
          coordsOf(cells, (at) => grid.pointOf(at)),
        ),
    });
  },
});

export const tunedBfs = tuned("tuned BFS", 4, (grid) => new TunedBfs(grid));
export const tunedAStar = tuned("tuned A*", 4, (grid) => new TunedAStar(grid));
export const tunedHeapAStar = (headings: Headings): PathContender =>
  tuned("tuned A*", headings, (grid) => new TunedHeapAStar(grid, headings));
