// Measures one crowd, and gives the cells of its row.
import { Crowd, distance, type Point, planCrowd } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { mebibytes } from "../harness/format.js";
import { peakMemory } from "../harness/memory.js";
import { timeCalls, timed } from "../harness/timing.js";
import { type CostMap, openCell, terrain } from "../paths/maps.js";
import { checkTick, generatedTrial, MAPS, type Trial } from "./trials.js";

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

export const LIVE_HEADINGS = ["median tick", "99th percentile", "worst", "peak memory", "`stateOf` for all"];
const TICKS = 600;
const FRAMES = 100;

interface Live {
  readonly map: () => CostMap;
  readonly units: number;
  readonly editsPerTick: number;
}

export const LIVE: Record<string, Live> = {
  "changing terrain 512 x 512": { map: () => terrain(512), units: 2000, editsPerTick: 1 },
  "rooms 256 x 256": { map: MAPS["rooms 256 x 256"], units: 10_000, editsPerTick: 0 },
};

/** Each unit that arrives is sent on. An edit makes one cell a wall, or changes its cost. */
export function liveRow({ map: makeMap, units, editsPerTick }: Live): string[] {
  const map = makeMap();
  const { grid, trips } = generatedTrial(map, units);
  const crowd = new Crowd(grid);
  const ids = trips.map(({ from, to }) => crowd.add(from, to));
  const random = seeded(15);
  let arrived: number[];
  let before: Point[] = trips.map(({ from }) => from);
  const tick = (): void => {
    arrived = crowd.step();
  };
  const { latency } = timeCalls(TICKS, tick, {
    beforeEach() {
      for (let edit = 0; edit < editsPerTick; edit++) grid.setCost(openCell(map, random), random(10));
    },
    afterEach() {
      for (const id of arrived) crowd.setGoal(id, openCell(map, random));
      const after = ids.map((id) => crowd.positionOf(id));
      checkTick(grid, before, after);
      before = after;
    },
  });
  const memory = mebibytes(peakMemory());
  // The states are kept, so that the compiler cannot leave out making them.
  const reading = timeCalls(FRAMES, () => {
    before = ids.map((id) => crowd.stateOf(id));
  });
  const show = (time: number): string => `${time.toFixed(1)} ms`;
  return [...[latency.p50, latency.p99, latency.max].map(show), memory, show(reading.latency.p50)];
}
