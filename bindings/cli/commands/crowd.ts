// `gridwave crowd`: plans the rows of a Moving AI scenario file as units that never collide.
import { type CrowdPlan, type Grid, type Point, planCrowd } from "../../index.js";
import { type Arguments, type Command, countOption, numberOption } from "../command.js";
import { crowdScene } from "../draw/crowd.js";
import { writePng } from "../draw/png.js";
import { nameOfInput } from "../input.js";
import { lines, write } from "../output.js";
import { checkNotOverwritten } from "../output-files.js";
import { written } from "../points.js";
import { duringStage } from "../progress.js";
import { note, Refusal } from "../refusal.js";
import { groupByMap, readScenarioGrid, readScenarios, type Scenario } from "../scenario-input.js";
import { chooseView } from "../view.js";

const SHORTFALLS = {
  impossible: "no plan brings every unit to its goal",
  effort: "no complete plan was found; a greater --effort might find one",
};

export const crowdCommand: Command = {
  name: "crowd",
  operand: "[FILE]",
  summary: "plan a scenario file without collisions",
  details: `Takes each row of a Moving AI .scen file as one unit's trip, and plans them all
with four-way moves. Prints how many arrive, the ticks, and the sum of the ticks
at which they arrive. The map is looked for by its base name, beside FILE.
No FILE, or -, is standard input.`,
  options: {
    units: { value: "N", help: "take the first N rows (default all)" },
    map: { value: "FILE", help: "the map, whatever the rows name" },
    seed: { value: "N", help: "settles ties (default 0)" },
    effort: { value: "N", help: "multiplies the work allowed (default 1)" },
    json: { help: "print every unit's arrival and path as JSON" },
    png: { value: "OUT.png", help: "save a picture of the starts, goals and paths" },
  },
  examples: [
    String.raw`echo .. > m; printf 'version 1\n0 m 2 1 0 0 1 0 1' | gridwave crowd`,
    String.raw`printf 'version 1\n0 m 2 1 0 0 1 0 1' | gridwave crowd --units 1 --json`,
  ],

  async run(args): Promise<void> {
    const { json, png } = chooseView(args);
    const options = { seed: numberOption(args, "seed"), effort: numberOption(args, "effort") };
    const file = nameOfInput(args.operand);
    const trips = await readTrips(args, file);
    const [map, other] = groupByMap(trips, args.options.get("map"), args.operand).keys();
    if (other) throw new Refusal(`names both ${map} and ${other}, but a crowd has one map; choose it with --map`, file);
    const grid = await readScenarioGrid(map, trips, args.options.get("map"), args.operand);
    checkNotOverwritten({ png });
    checkEnds(grid, trips, file);

    const plan = await duringStage(`planning ${units(trips.length)}`, () => planCrowd(grid, trips, options));
    if (png) await duringStage("drawing", () => writePng(png, crowdScene(grid, trips, plan)));
    if (plan.reason !== "complete") note(SHORTFALLS[plan.reason]);
    await write(json ? asJson(plan) : lines(summary(plan)));
  },
};

async function readTrips(args: Arguments, file: string): Promise<Scenario[]> {
  const count = countOption(args, "units");
  const rows = await readScenarios(args.operand);
  if (count !== undefined && count > rows.length) {
    throw new Refusal(`has rows for only ${units(rows.length)}, but --units is ${count}`, file);
  }
  return rows.slice(0, count);
}

/** `planCrowd` refuses these too, but could not name the file's rows. */
function checkEnds(grid: Grid, trips: readonly Scenario[], file: string): void {
  const users = new Map<string, number>();
  const claim = (scenario: number, role: string, point: Point): void => {
    const end = `${role} ${written(point)}`;
    if (grid.isWall(point)) throw new Refusal(`scenario ${scenario}: the ${end} is a wall`, file);
    if (users.has(end)) throw new Refusal(`scenarios ${users.get(end)} and ${scenario} share the ${end}`, file);
    users.set(end, scenario);
  };
  for (const trip of trips) {
    claim(trip.scenario, "start", trip.from);
    claim(trip.scenario, "goal", trip.to);
  }
}

function* summary({ ticks, arrivals }: CrowdPlan): Generator<string> {
  const arrived = arrivals.filter((tick) => tick >= 0);
  yield `${arrived.length} of ${units(arrivals.length)} arrived`;
  yield `ticks: ${ticks}`;
  yield `sum of arrivals: ${arrived.reduce((sum, tick) => sum + tick, 0)}`;
}

/** A path at a time, as a large plan is longer than a string can be. */
function* asJson(plan: CrowdPlan): Generator<string> {
  yield `{"complete":${plan.complete},"ticks":${plan.ticks},"arrivals":[${plan.arrivals.join()}],"paths":[`;
  for (const unit of plan.arrivals.keys()) yield (unit ? "," : "") + JSON.stringify(plan.pathOf(unit));
  yield "]}\n";
}

function units(count: number): string {
  return `${count} unit${count === 1 ? "" : "s"}`;
}
