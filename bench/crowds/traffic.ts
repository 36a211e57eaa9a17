// Counts the arrivals on a busy map, where each unit that arrives is given a new goal.
import { Crowd, Grid, type Point, type UnitOptions } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { PlainPibt } from "../baselines/pibt-textbook.js";
import { range } from "../harness/format.js";
import { type CostMap, mapOf } from "../paths/maps.js";
import { FAMILIES } from "../workloads.js";
import { checkTick, distinctCells, largestRegion, warehouse } from "./trials.js";

const TICKS = 600;
const SEEDS = [1, 2, 3];

interface Steering {
  add(at: Point, goal: Point, traits: UnitOptions): number;
  setGoal(id: number, goal: Point): void;
  positionOf(id: number): Point;
  step(): Iterable<number>;
}

export interface Traffic {
  readonly map: () => CostMap;
  readonly units: number;
  readonly traits?: UnitOptions;
}

/** A generated maze, with its corridors stretched to two cells. */
function wideMaze(): CostMap {
  const [narrow, side] = [mapOf(FAMILIES.maze, 21), 32];
  const shrink = (at: number) => 2 * Math.floor(at / 3) + Number(at % 3 === 2);
  const costOf = (cell: number) => narrow.data[shrink(Math.floor(cell / side)) * narrow.width + shrink(cell % side)];
  return { width: side, height: side, data: Uint8Array.from({ length: side * side }, (_, cell) => costOf(cell)) };
}

const narrowWarehouse = () => warehouse({ width: 159, height: 61, bay: 25, aisle: 1 });

export const TRAFFIC: Record<string, Traffic> = {
  "warehouse 159 x 61, aisles 1 wide": { map: narrowWarehouse, units: 1200 },
  "the same, with robots that turn": { map: narrowWarehouse, units: 400, traits: { facing: "east" } },
  "rooms 64 x 64": { map: () => mapOf(FAMILIES.rooms, 64), units: 600 },
  "random 32 x 32, 10% walls": { map: () => mapOf({ kind: "random", density: 0.1 }, 32), units: 400 },
  "maze 32 x 32, corridors 2 wide": { map: wideMaze, units: 150 },
};

/** Each unit draws from a list of its own, so it gets the same goals whoever steers it. */
export function arrivalsPerTick(steering: Steering, { map, units, traits = {} }: Traffic, seed: number): number {
  const grid = Grid.fromCosts(map());
  const cells = largestRegion(grid);
  const random = seeded(seed);
  let before = distinctCells(cells, units, random);
  const draws = before.map(() => seeded(random(2 ** 30)));
  const goalFor = (unit: number): Point => cells[draws[unit](cells.length)];
  const ids = before.map((at, unit) => steering.add(at, goalFor(unit), traits));
  let arrivals = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    for (const id of steering.step()) {
      arrivals++;
      steering.setGoal(id, goalFor(ids.indexOf(id)));
    }
    const after = ids.map((id) => steering.positionOf(id));
    checkTick(grid, before, after);
    before = after;
  }
  return arrivals / TICKS;
}

export const TRAFFIC_HEADINGS = ["gridwave", "plain PIBT"];

export function trafficRow(traffic: Traffic): string[] {
  const map = traffic.map();
  function summary(steeringFor: (seed: number) => Steering): string {
    const rates = SEEDS.map((seed) => arrivalsPerTick(steeringFor(seed), traffic, seed));
    return range(rates, (rate) => rate.toFixed(1));
  }
  const rival = traffic.traits ? "cannot turn" : summary((seed) => new PlainPibt(map, seeded(seed)));
  return [summary((seed) => new Crowd(Grid.fromCosts(map), { seed })), rival];
}
