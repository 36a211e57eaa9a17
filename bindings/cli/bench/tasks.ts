// The work that both `gridwave bench` and the repository's benchmarks time: each task's inputs, and its timed call.
// The library is imported by its name, so that both time the built package.
import {
  type DistanceField,
  distanceField,
  findPath,
  findRegions,
  type GenerateRunnerOptions,
  type Grid,
  generateEscape,
  generateRunner,
  type Path,
  type PathOptions,
  type Point,
  type RunnerGame,
  solveEscape,
  solveRunner,
} from "gridwave";
import type { Random } from "./random.js";

export interface Query {
  readonly from: Point;
  readonly to: Point;
}

const MOST_RUNNERS = 100_000;
const TURNS = 1000;

/** A rival in JavaScript takes many seconds over a whole game on a larger board. */
export const turnsAt = (size: number, turns: number): number => (size > 1000 ? turns / 10 : turns);

/** A lever maze, from its rows of text to the number of steps. */
export const escapeTask = { generate: generateEscape, solve: solveEscape };

/** A game with a runner for every ten cells, from its setup to its result. */
export const runnerTask = {
  generate({ size, seed, density }: Omit<GenerateRunnerOptions, "runners" | "turns">): RunnerGame {
    const runners = Math.min(MOST_RUNNERS, Math.ceil(size ** 2 / 10));
    return generateRunner({ size, runners, turns: turnsAt(size, TURNS), density, seed });
  },
  solve: solveRunner,
};

/** Every cell of a path between two cells. */
export const pathTask = {
  solve: (grid: Grid, { from, to }: Query, options?: PathOptions): Path | null => findPath(grid, from, to, options),
};

/** The distance from every cell to one goal, in a new array. */
export const fieldTask = {
  solve: (grid: Grid, to: Point): DistanceField => distanceField(grid, to),
};

/** Draws pairs of cells from one region, as inputs for paths and fields. Undefined if no cell is open. */
export function querySource(grid: Grid, random: Random): (() => Query) | undefined {
  const { count, labels } = findRegions(grid);
  if (count === 0) return undefined;
  const regionOf = ({ x, y }: Point): number => labels.data[y * labels.width + x];
  const openCell = (): Point => {
    while (true) {
      const cell = { x: random(labels.width), y: random(labels.height) };
      if (regionOf(cell) >= 0) return cell;
    }
  };
  return () => {
    while (true) {
      const [from, to] = [openCell(), openCell()];
      if (regionOf(from) === regionOf(to)) return { from, to };
    }
  };
}
