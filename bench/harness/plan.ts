// Reads the command line into the list of what to run.
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import type { Heat, Suite } from "./suite.js";

const MIN_SIDE = 5;
const MAX_SIDE = 16_384;
const OPTIONS = {
  all: { type: "boolean" },
  sizes: { type: "string" },
  maps: { type: "string" },
  chart: { type: "string" },
} as const;

export const USAGE = `Usage: npm run bench -- [FILTER...] [--all] [--sizes SIDE,SIDE | --maps FOLDER] [--chart FILE]

  npm run bench                                the rows in docs/performance.md, in five to seven minutes
  npm run bench -- --all                       every row and every rival
  npm run bench -- runner                      one suite
  npm run bench -- lever rooms --sizes 2000    one row
  npm run bench -- --maps dao                  eight-way paths on a folder of Moving AI .map and .scen files
  npm run bench -- four-way --chart chart.svg  also draw the four-way paths, at the largest side

A row runs when every FILTER is part of its suite's name or its own. With any argument, the slow rows and rivals
that the default run leaves out are run too.`;

export interface Plan {
  readonly runs: readonly { suite: Suite; heats: readonly Heat[] }[];
  readonly chartFile?: string;
}

/** Throws an error meant for the user when the arguments are wrong or select nothing. */
export function plan(suites: readonly Suite[], args: string[]): Plan {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  const { maps, chart: chartFile } = values;
  const sizes = values.sizes?.split(",").map(parseSide);
  if (sizes && maps !== undefined) throw new Error("--sizes does not go with --maps, whose maps have their own sizes.");

  const heatsOf = (suite: Suite): Heat[] => {
    if (maps !== undefined) return suite.recorded?.(maps) ?? [];
    const heats = (sizes ?? suite.sizes).flatMap((size) =>
      suite.workloads(size).map((workload) => ({ workload, size })),
    );
    return args.length > 0 ? heats : heats.flatMap(forDefaultRun);
  };
  const matches = (name: string) => positionals.every((word) => name.toLowerCase().includes(word.toLowerCase()));
  const runs = suites
    .map((suite) => ({ suite, heats: heatsOf(suite).filter((heat) => matches(`${suite.name} ${heat.workload.name}`)) }))
    .filter(({ heats }) => heats.length > 0);

  if (runs.length === 0) {
    const names = suites.map(({ name }) => name).join(", ");
    throw new Error(`Nothing matches ${JSON.stringify(positionals.join(" "))}. The suites are: ${names}.`);
  }
  if (chartFile !== undefined) {
    const charted = suites.find((suite) => suite.charted);
    if (!runs.some(({ suite }) => suite === charted)) {
      throw new Error(`--chart draws the suite "${charted?.name}", which these arguments leave out.`);
    }
    // Now, and not after minutes of measuring.
    accessSync(dirname(chartFile), constants.W_OK);
  }
  return { runs, chartFile };
}

const forDefaultRun = (heat: Heat): Heat[] =>
  heat.workload.optional ? [] : [{ ...heat, without: heat.workload.optionalContenders }];

function parseSide(text: string): number {
  const side = Number(text);
  if (Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE) return side;
  throw new Error(`--sizes takes whole numbers from ${MIN_SIDE} to ${MAX_SIDE}, not ${JSON.stringify(text)}.`);
}
