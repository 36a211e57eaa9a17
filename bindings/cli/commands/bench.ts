// `gridwave bench`: times the package on this machine.
import { duration, table } from "../bench/format.js";
import { DEFAULTS, generatedPlan, KINDS, mapPlan } from "../bench/plan.js";
import type { Timing } from "../bench/sample.js";
import type { Arguments, Command } from "../command.js";
import { withMapFile } from "../map-input.js";
import { MAP_OPTIONS } from "../map-options.js";
import { write } from "../output.js";

export const benchCommand: Command = {
  name: "bench",
  operand: "[TASK...]",
  summary: "time the package on this machine",
  details: `Times the tasks escape, runner, path and field, or only those named, on
generated grids. With --map it times path and field on that map. Every sample is
a new input. The margin is that of the mean, at 95% confidence.`,
  options: {
    size: { value: "N", help: `both sides (default ${DEFAULTS.size})` },
    kind: { value: "KIND", help: "maze (default), braid, random, rooms or caves", choices: KINDS },
    density: { value: "D", help: "how much wall, from 0 to 1" },
    seed: { value: "N", help: `any whole number (default ${DEFAULTS.seed})` },
    map: { value: "FILE", help: "your own map, or - for standard input" },
    ...MAP_OPTIONS,
    json: { help: "print the timings as JSON" },
  },
  examples: [
    "gridwave bench --size 64",
    "gridwave bench escape path --kind rooms --size 200 --json",
    "gridwave generate grid --kind caves --size 100 | gridwave bench --map -",
  ],

  async run(args): Promise<void> {
    const timings = await timeTasks(args);
    await write([args.options.has("json") ? JSON.stringify(timings) : tableOf(timings), "\n"]);
  },
};

async function timeTasks(args: Arguments): Promise<Timing[]> {
  // Imported here, so that the other commands do not pay for tinybench.
  const { timeGenerated, timeOnGrid } = await import("../bench/run.js");
  const file = args.options.get("map");
  if (file === undefined) return timeGenerated(generatedPlan(args));
  const { tasks, reading, seed } = mapPlan(args);
  const { grid } = await withMapFile(file, ({ read }) => read(reading));
  return tasks.map((task) => timeOnGrid(task, grid, seed));
}

function tableOf(timings: readonly Timing[]): string {
  const body = timings.map(({ task, width, height, meanMs, marginMs, samples }) => [
    task,
    `${width} x ${height}`,
    duration(meanMs),
    `± ${duration(marginMs, 2)}`,
    String(samples),
  ]);
  return table(["task", "grid", "mean", "margin", "samples"], body);
}
