// Reads the arguments of `gridwave bench`, and refuses bad ones before any work starts.
import type { GenerateOptions } from "../../index.js";
import type { MapOptions } from "../../maps/reader.js";
import { type Arguments, countOption, numberOption } from "../command.js";
import { chooseReading, MAP_OPTIONS } from "../map-options.js";
import { Refusal } from "../refusal.js";

const MAP_TASKS = ["path", "field"] as const;
const TASKS = ["escape", "runner", ...MAP_TASKS] as const;
export const KINDS: readonly GenerateOptions["kind"][] = ["maze", "braid", "random", "rooms", "caves"];
export const DEFAULTS = { size: 1000, kind: "maze", seed: 1 } as const;

export type TaskName = (typeof TASKS)[number];
export type MapTaskName = (typeof MAP_TASKS)[number];

export interface GeneratedPlan {
  readonly tasks: readonly TaskName[];
  readonly layout: GenerateOptions;
}

export interface MapPlan {
  readonly tasks: readonly MapTaskName[];
  readonly reading: MapOptions;
  readonly seed: number;
}

export function generatedPlan(args: Arguments): GeneratedPlan {
  const tasks = chosenTasks(args, TASKS, "bench");
  refuseOptions(args, Object.keys(MAP_OPTIONS), "applies only with --map");
  if (tasks.every((task) => task === "runner")) refuseOptions(args, ["kind"], "does not apply to runner");
  const size = countOption(args, "size") ?? DEFAULTS.size;
  const kind = KINDS.find((known) => known === args.options.get("kind")) ?? DEFAULTS.kind;
  const density = numberOption(args, "density");
  return { tasks, layout: { kind, width: size, height: size, density, seed: seedOf(args) } };
}

export function mapPlan(args: Arguments): MapPlan {
  const tasks = chosenTasks(args, MAP_TASKS, "bench --map");
  refuseOptions(args, ["size", "kind", "density"], "is for generated grids, so it does not go with --map");
  return { tasks, reading: chooseReading(args), seed: seedOf(args) };
}

function chosenTasks<Name extends TaskName>({ operand }: Arguments, known: readonly Name[], command: string): Name[] {
  return Array.from(new Set(operand?.split(" ") ?? known), (word) => {
    const task = known.find((name) => name === word);
    if (!task) throw new Refusal(`${command} has no task "${word}"; it takes ${known.join(", ")}`);
    return task;
  });
}

function seedOf(args: Arguments): number {
  const seed = numberOption(args, "seed") ?? DEFAULTS.seed;
  if (!Number.isInteger(seed)) throw new Refusal(`--seed needs a whole number, not ${args.options.get("seed")}`);
  return seed;
}

function refuseOptions({ options }: Arguments, names: readonly string[], reason: string): void {
  const name = names.find((candidate) => options.has(candidate));
  if (name) throw new Refusal(`--${name} ${reason}`);
}
