// Reads a Moving AI scenario file, and finds and reads the maps that its rows name.
import { existsSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { SAMPLE_LENGTH } from "../formats/bytes.js";
import { readScenarioRows, type ScenarioRow } from "../formats/scenarios.js";
import { type Grid, GridwaveError } from "../index.js";
import type { LoadedMap } from "../maps/reader.js";
import { nameOfInput, withText } from "./input.js";
import { type MapFile, withMapFile } from "./map-input.js";
import { checkInside, written } from "./points.js";
import { note, Refusal } from "./refusal.js";

export interface Scenario extends ScenarioRow {
  /** Its place in the file, from 1. */
  readonly scenario: number;
}

const MAP_HEADER = /^\s*(?:type\s+octile|(?:(?:height|width)\s+\d+\s+){2}map)\s/i;

export async function readScenarios(file: string | undefined): Promise<Scenario[]> {
  const rows = await withText(file, readScenarioRows);
  if (rows.length === 0) throw new Refusal("holds no scenarios", nameOfInput(file));
  return rows.map((row, index) => ({ scenario: index + 1, ...row }));
}

/**
 * The rows by the path of their map, which is `chosen` or else lies beside the scenario file. The folder in a row is
 * often stale, and may be written as on Windows.
 */
export function groupByMap(
  scenarios: Scenario[],
  chosen: string | undefined,
  file: string | undefined,
): Map<string, Scenario[]> {
  if (chosen !== undefined) return new Map([[chosen, scenarios]]);
  const name = nameOfInput(file);
  const groups = new Map<string, Scenario[]>();
  for (const row of scenarios) {
    const path = join(dirname(name), win32.basename(row.map));
    const group = groups.get(path);
    if (group) group.push(row);
    else if (existsSync(path)) groups.set(path, [row]);
    else throw new Refusal(`scenario ${row.scenario} needs the map ${path}; put it there, or name it with --map`, name);
  }
  return groups;
}

/** A row can name any file, so a fault is described only in one that starts as a Moving AI map does. */
function readNamedMap(file: MapFile): LoadedMap {
  try {
    return readChosenMap(file);
  } catch (error) {
    const isFault = error instanceof GridwaveError && error.code === "INVALID_INPUT";
    if (!isFault || MAP_HEADER.test(file.bytes.toString("utf8", 0, SAMPLE_LENGTH))) throw error;
    throw new Refusal("is no map that can be read; to see why, name it with --map", file.name);
  }
}

function readChosenMap({ read }: MapFile): LoadedMap {
  return read({ margin: "open" });
}

/** Reads the map at `path`, which may be the `chosen` one, and checks that the rows of the scenario file `file` fit it. */
export async function readScenarioGrid(
  path: string,
  rows: Scenario[],
  chosen: string | undefined,
  file: string | undefined,
): Promise<Grid> {
  const name = nameOfInput(file);
  const { grid } = await withMapFile(path, path === chosen ? readChosenMap : readNamedMap);
  for (const { scenario, from, to } of rows) {
    for (const point of [from, to])
      checkInside(grid, { ...point, name: `scenario ${scenario}: ${written(point)}` }, name);
  }
  const [first, ...others] = rows.filter(({ width, height }) => width !== grid.width || height !== grid.height);
  if (first) {
    const stated = `scenario ${first.scenario} is for a map of ${first.width} x ${first.height}`;
    const more = others.length > 0 ? `; ${others.length + 1} rows differ from it` : "";
    note(`${stated}, but ${path} is ${grid.width} x ${grid.height}${more}`, name);
  }
  return grid;
}
