// Gives each task of a plan its inputs, and times it.
import { type GenerateOptions, type Grid, generateGrid } from "gridwave";
import { announce } from "../progress.js";
import { Refusal } from "../refusal.js";
import type { GeneratedPlan, MapTaskName } from "./plan.js";
import { seeded } from "./random.js";
import { sample, type Timing } from "./sample.js";
import { escapeTask, fieldTask, pathTask, type Query, querySource, runnerTask } from "./tasks.js";

const ON_GRID: Record<MapTaskName, (grid: Grid, query: Query) => unknown> = {
  path: pathTask.solve,
  field: (grid, { to }) => fieldTask.solve(grid, to),
};

export function timeGenerated({ tasks, layout }: GeneratedPlan): Timing[] {
  const { width, height, seed } = layout;
  let grid: Grid | undefined;
  return tasks.map((task) => {
    if (task === "escape") return timeEscape(layout);
    if (task === "runner") return timeRunner(layout);
    grid ??= announce("generating", width * height, () => generateGrid(layout));
    return timeOnGrid(task, grid, seed);
  });
}

export function timeOnGrid(task: MapTaskName, grid: Grid, seed: number): Timing {
  const { width, height } = grid;
  const nextInput = announce("finding regions", width * height, () => querySource(grid, seeded(seed)));
  if (!nextInput) throw new Refusal(`the ${width} x ${height} grid has no open cell, so there is no ${task} to time`);
  const solve = ON_GRID[task];
  return sample({ task, width, height, nextInput, solve: (query) => solve(grid, query) });
}

function timeEscape(layout: GenerateOptions): Timing {
  const { width, height } = layout;
  const nextInput = fromSeeds(layout.seed, (seed) => escapeTask.generate({ ...layout, seed }));
  return sample({ task: "escape", width, height, nextInput, solve: escapeTask.solve });
}

function timeRunner({ width: size, seed: firstSeed, density }: GenerateOptions): Timing {
  const nextInput = fromSeeds(firstSeed, (seed) => runnerTask.generate({ size, seed, density }));
  return sample({ task: "runner", width: size, height: size, nextInput, solve: runnerTask.solve });
}

/** Makes one puzzle at a time, since several large ones might not fit in memory. */
function fromSeeds<Puzzle>(first: number, generate: (seed: number) => Puzzle): () => Puzzle {
  let seed = first;
  return () => {
    const puzzle = generate(seed);
    seed = seed < Number.MAX_SAFE_INTEGER ? seed + 1 : 0;
    return puzzle;
  };
}
