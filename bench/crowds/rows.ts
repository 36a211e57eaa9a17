// Measures one crowd, and gives the cells of its row.
import { Crowd, distance, findPath, type Point, planCrowd } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { mebibytes } from "../harness/format.js";
import { peakMemory } from "../harness/memory.js";
import { timeCalls, timed } from "../harness/timing.js";
import { openCell, terrain } from "../paths/maps.js";
import { checkTick, generatedTrial, type Trial } from "./trials.js";

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const PLAN_HEADINGS = ["time", "peak memory", "ticks", "cost over lone units'"];

export function planRow({ grid, trips }: Trial): string[] {
  const [plan, time] = timed(() => planCrowd(grid, trips));
  const memory = mebibytes(peakMemory());
  for (let tick = 0; tick < plan.ticks; tick++) checkTick(grid, plan.at(tick), plan.at(tick + 1));
  const alone = sum(trips.map(({ from, to }) => distance(grid, from, to)));
  const cost = plan.complete ? (sum([...plan.arrivals]) / alone).toFixed(2) : `incomplete: ${plan.reason}`;
  return [`${Math.round(time)} ms`, memory, String(plan.ticks), cost];
}

export const LIVE_HEADINGS = ["median tick", "99th percentile", "worst", "peak memory", "arrivals over lone units'"];
export const LIVE = { side: 512, ticks: 1500 };

/** Each unit that arrives is sent on, and every tick one cell becomes a wall or changes its cost. */
export function liveRow(units: number): string[] {
  const map = terrain(LIVE.side);
  const { grid, trips } = generatedTrial(map, units);
  const stepsAlone = sum(trips.map(({ from, to }) => (findPath(grid, from, to)?.length ?? 1) - 1)) / units;
  const crowd = new Crowd(grid);
  const ids = trips.map(({ from, to }) => crowd.add(from, to));
  const random = seeded(15);
  let arrived: ReturnType<Crowd["step"]>;
  let arrivals = 0;
  let before: Point[] = trips.map(({ from }) => from);
  const tick = (): void => {
    arrived = crowd.step();
  };
  const { latency } = timeCalls(LIVE.ticks, tick, {
    beforeEach() {
      grid.setCost(openCell(map, random), random(10));
    },
    afterEach() {
      arrivals += arrived.length;
      for (const id of arrived) crowd.setGoal(id, openCell(map, random));
      const after = ids.map((id) => crowd.positionOf(id));
      checkTick(grid, before, after);
      before = after;
    },
  });
  const shown = [latency.p50, latency.p99, latency.max].map((time) => `${time.toFixed(1)} ms`);
  // At the end, a lone unit would be half way through a trip on average.
  return [...shown, mebibytes(peakMemory()), (arrivals / (units * (LIVE.ticks / stepsAlone - 0.5))).toFixed(2)];
}
