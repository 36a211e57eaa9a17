// Maps and trips for crowds, and the check of every tick that is played on them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findRegions, Grid, type Point, parseGrid, parseScenarios, type Trip } from "gridwave";
import { type Random, seeded } from "../../bindings/cli/bench/random.js";
import { type CostMap, mapOf } from "../paths/maps.js";
import { FAMILIES } from "../workloads.js";

export interface Trial {
  readonly grid: Grid;
  readonly trips: readonly Trip[];
}

/** Shelves of 10 x 2 cells between aisles, with an open bay at each side. */
export function warehouse({
  width,
  height,
  bay,
  aisle,
}: Record<"width" | "height" | "bay" | "aisle", number>): CostMap {
  const isShelf = (x: number, y: number) =>
    x >= bay && x < width - bay && (x - bay) % (10 + aisle) < 10 && y % (2 + aisle) >= aisle;
  const data = Uint8Array.from({ length: width * height }, (_, cell) =>
    Number(!isShelf(cell % width, Math.floor(cell / width))),
  );
  return { width, height, data };
}

export const MAPS: Record<string, () => CostMap> = {
  "warehouse 340 x 164": () => warehouse({ width: 340, height: 164, bay: 51, aisle: 2 }),
  "random 256 x 256": () => mapOf({ kind: "random", density: 0.1 }, 256),
  "rooms 256 x 256": () => mapOf(FAMILIES.rooms, 256),
};

export function largestRegion(grid: Grid): Point[] {
  const { labels, sizes } = findRegions(grid);
  const largest = sizes.indexOf(Math.max(...sizes));
  const cells = [...labels.data.keys()].filter((cell) => labels.data[cell] === largest);
  return cells.map((cell) => ({ x: cell % grid.width, y: Math.floor(cell / grid.width) }));
}

export function distinctCells(cells: readonly Point[], count: number, random: Random): Point[] {
  const left = [...cells];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)[0]);
}

/** Trips within the map's largest region. */
export function generatedTrial(map: CostMap, units: number): Trial {
  const grid = Grid.fromCosts(map);
  const random = seeded(14);
  const cells = largestRegion(grid);
  const goals = distinctCells(cells, units, random);
  return { grid, trips: distinctCells(cells, units, random).map((from, unit) => ({ from, to: goals[unit] })) };
}

export const scenariosIn = (file: string) => parseScenarios(readFileSync(file, "utf8"));

/** The first trips of a Moving AI scenario file, whose map is beside it. */
export function recordedTrial(file: string, units: number): Trial {
  const trips = scenariosIn(file).slice(0, units);
  return { grid: parseGrid(readFileSync(join(dirname(file), basename(trips[0].map)), "utf8")), trips };
}

/** For four-way moves. */
export function checkTick(grid: Grid, before: readonly Point[], after: readonly Point[]): void {
  const cellOf = ({ x, y }: Point) => y * grid.width + x;
  const cameFrom = new Map(after.map((at, unit) => [cellOf(at), cellOf(before[unit])]));
  assert(cameFrom.size === after.length, "two units share a cell");
  for (const [unit, to] of after.entries()) {
    const from = before[unit];
    const gap = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (gap === 0) continue;
    assert(gap === 1 && grid.getCost(from) > 0 && grid.getCost(to) > 0, "a unit makes no legal move");
    assert(cameFrom.get(cellOf(from)) !== cellOf(to), "two units swap cells");
  }
}
