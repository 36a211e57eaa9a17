// `gridwave scenarios`: solves a Moving AI scenario file and compares with its recorded costs.
import { findPath, type Grid, prepare } from "../../index.js";
import type { Command } from "../command.js";
import { lines, write } from "../output.js";
import { written } from "../points.js";
import { clearProgress, showProgress } from "../progress.js";
import { groupByMap, readScenarioGrid, readScenarios, type Scenario } from "../scenario-input.js";

interface Mismatch extends Pick<Scenario, "scenario" | "map" | "from" | "to"> {
  readonly recorded: number;
  /** -1 for no way. */
  readonly found: number;
}

interface Report {
  scenarios: number;
  readonly mismatches: Mismatch[];
  /** Spent in searches. */
  milliseconds: number;
  /** Spent in `prepare`, if that was asked for. */
  prepareMilliseconds?: number;
}

const MISMATCHES_LISTED = 10;
const PROGRESS_MS = 100;
const MOVES = { diagonal: "both-open" } as const;

export const scenariosCommand: Command = {
  name: "scenarios",
  operand: "[FILE]",
  summary: "check a Moving AI scenario file",
  details: `Finds a path for every row of a Moving AI .scen file, and compares its cost with
the recorded one. Each map is looked for by its base name, beside FILE. No FILE,
or -, is standard input. The exit status is 1 if any cost differs.`,
  options: {
    map: { value: "FILE", help: "the map for every row, whatever the row names" },
    prepare: { help: "index each map first, and report that time apart" },
    json: { help: "print the summary and every mismatch as JSON" },
  },
  examples: [
    String.raw`printf '..\n..\n' > a.map; printf 'version 1\n0 a.map 2 2 0 0 1 0 1' > a.scen`,
    "gridwave scenarios a.scen --prepare --json",
  ],

  async run({ operand, options }): Promise<void> {
    const scenarios = await readScenarios(operand);
    const report: Report = { scenarios: 0, mismatches: [], milliseconds: 0 };
    for (const [map, rows] of groupByMap(scenarios, options.get("map"), operand)) {
      const grid = await readScenarioGrid(map, rows, options.get("map"), operand);
      if (options.has("prepare")) index(grid, report);
      solve(grid, rows, report, scenarios.length);
    }
    report.mismatches.sort((a, b) => a.scenario - b.scenario);
    report.milliseconds = Number(report.milliseconds.toFixed(3));
    if (report.mismatches.length > 0) process.exitCode = 1;
    await write(lines(options.has("json") ? [JSON.stringify(report)] : summary(report)));
  },
};

/** Files write 0 where there is no way, or where no cost was worked out. */
function isUnrecorded({ from, to, cost }: Scenario): boolean {
  return cost === 0 && (from.x !== to.x || from.y !== to.y);
}

/** Files round to two decimals or to six significant digits. This is just over half a unit of the coarser. */
function tolerance(recorded: number): number {
  return 0.51 * 10 ** Math.max(-2, Math.floor(Math.log10(recorded)) - 5);
}

function index(grid: Grid, report: Report): void {
  const started = performance.now();
  prepare(grid, MOVES);
  const total = (report.prepareMilliseconds ?? 0) + performance.now() - started;
  report.prepareMilliseconds = Number(total.toFixed(3));
}

function solve(grid: Grid, rows: Scenario[], report: Report, total: number): void {
  let lastShown = performance.now();
  try {
    for (const row of rows) {
      const { scenario, map, from, to, cost: recorded } = row;
      const started = performance.now();
      const path = findPath(grid, from, to, MOVES);
      const now = performance.now();
      report.milliseconds += now - started;
      report.scenarios++;
      if (!isUnrecorded(row) && (!path || Math.abs(path.cost - recorded) > tolerance(recorded))) {
        report.mismatches.push({ scenario, map, from, to, recorded, found: path?.cost ?? -1 });
      }
      if (now - lastShown < PROGRESS_MS) continue;
      lastShown = now;
      showProgress(
        `scenario ${figure(report.scenarios)} of ${figure(total)}, ${figure(report.mismatches.length)} mismatched`,
      );
    }
  } finally {
    clearProgress();
  }
}

function* summary({ scenarios, mismatches, milliseconds, prepareMilliseconds }: Report): Generator<string> {
  for (const { scenario, from, to, recorded, found } of mismatches.slice(0, MISMATCHES_LISTED)) {
    const result = found < 0 ? "no way" : found;
    yield `scenario ${scenario}: ${written(from)} to ${written(to)}: recorded ${recorded}, found ${result}`;
  }
  const unlisted = mismatches.length - MISMATCHES_LISTED;
  if (unlisted > 0) yield `and ${figure(unlisted)} more, which --json lists`;
  yield `${figure(scenarios)} scenario${scenarios === 1 ? "" : "s"}, ${figure(mismatches.length)} mismatched`;
  const preparing = prepareMilliseconds === undefined ? "" : `${figure(prepareMilliseconds, 1)} ms preparing, `;
  yield `${preparing}${figure(milliseconds, 1)} ms searching, ${figure(milliseconds / scenarios, 3)} ms each`;
}

function figure(value: number, maximumFractionDigits = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits });
}
