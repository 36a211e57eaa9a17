// `npm run bench:crowds [traffic | live | plans | FOLDER]`: Markdown tables for generated maps, or for the plans of a
// folder of Moving AI scenario files.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { count, table } from "../harness/format.js";
import { LIVE, LIVE_HEADINGS, liveRow, PLAN_HEADINGS, planRow } from "./rows.js";
import { TRAFFIC, TRAFFIC_HEADINGS, trafficRow } from "./traffic.js";
import { generatedTrial, MAPS, recordedTrial, scenariosIn } from "./trials.js";

type Job = [kind: "generated" | "recorded" | "live" | "traffic", map: string, units: number];

const UNITS = [100, 1000, 10_000];
const ONE_ROW = "--row";

function measure([kind, map, units]: Job): string[] {
  if (kind === "live") return liveRow(LIVE[map]);
  if (kind === "traffic") return trafficRow(TRAFFIC[map]);
  return planRow(kind === "recorded" ? recordedTrial(map, units) : generatedTrial(MAPS[map](), units));
}

/** Each row has a process of its own, so that its peak memory is its own. */
function printTable(headings: readonly string[], jobs: readonly Job[]): void {
  const body = jobs.map((job, index) => {
    const [, map, units] = job;
    console.error(`${index + 1}/${jobs.length}: ${basename(map)}, ${units} units`);
    const args = [...process.execArgv, process.argv[1], ONE_ROW, JSON.stringify(job)];
    return [basename(map), count(units), ...JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }))];
  });
  console.log(`${table(["map", "units", ...headings], body)}\n`);
}

function recordedJobs(folder: string): Job[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".scen"));
  if (files.length === 0) throw new Error(`There is no .scen file in ${JSON.stringify(folder)}.`);
  return files.sort().flatMap((name) => {
    const file = join(folder, name);
    const most = scenariosIn(file).length;
    return [...new Set(UNITS.map((units) => Math.min(units, most)))].map((units): Job => ["recorded", file, units]);
  });
}

const jobsOf = (kind: Job[0], cases: Record<string, { readonly units: number }>): Job[] =>
  Object.entries(cases).map(([map, { units }]) => [kind, map, units]);

const plans = Object.keys(MAPS).flatMap((map) => UNITS.map((units): Job => ["generated", map, units]));
const TABLES = new Map([
  ["traffic", () => printTable(TRAFFIC_HEADINGS, jobsOf("traffic", TRAFFIC))],
  ["live", () => printTable(LIVE_HEADINGS, jobsOf("live", LIVE))],
  ["plans", () => printTable(PLAN_HEADINGS, plans)],
]);

const [first, job] = process.argv.slice(2);
const printNamed = TABLES.get(first);
if (first === ONE_ROW) console.log(JSON.stringify(measure(JSON.parse(job))));
else if (printNamed) printNamed();
else if (first) printTable(PLAN_HEADINGS, recordedJobs(first));
else for (const print of TABLES.values()) print();
