// One path at a time, on a grid that is set up once.

import { seeded } from "../../bindings/cli/bench/random.js";
import type { Heat, Suite, Trial, Workload } from "../harness/suite.js";
import {
  gridwave,
  type PathQuery,
  prepared,
  preparedLength,
  tunedAStar,
  tunedBfs,
  tunedHeapAStar,
} from "../paths/contenders.js";
import { type CostMap, type Family, mapOf, openCell } from "../paths/maps.js";
import { movingAiHeats } from "../paths/moving-ai.js";
import * as peers from "../paths/peers.js";
import { BATCH, QUERIES, queriesOn } from "../paths/queries.js";
import { samePoint } from "../paths/walk.js";
import { drawDistinct, FAMILIES, limitOf } from "../workloads.js";

type PathSuite = Suite<PathQuery, CostMap>;
type PathTrial = Trial<PathQuery, CostMap>;

const { L1_PATH_FINDER, SLOW_PACKAGES } = peers;
const FOUR_WAY = [gridwave(4), tunedBfs, tunedAStar];
const UNPREPARED = FOUR_WAY.map(({ name }) => name);
const SAMPLES = "A contender with fewer queries gets the first of them, which are spread evenly from short to long.";

/** Prepared gridwave gets every query, the slow packages get the least, and the others get `count`. */
const shared = (trial: PathTrial, count: number): PathTrial => ({
  ...trial,
  limits: { ...limitOf(count, UNPREPARED), ...limitOf(QUERIES.least, SLOW_PACKAGES), ...trial.limits },
});

/** l1-path-finder takes milliseconds a query where walls have many corners, and then gets few queries. */
const L1_QUERIES: Record<string, number> = { open: QUERIES.lengths, rooms: QUERIES.thousands };

const fourWayTrial = (name: string, map: CostMap, count: number): PathTrial => ({
  ...queriesOn(map, count),
  limits: { [L1_PATH_FINDER]: L1_QUERIES[name] ?? QUERIES.many },
});

/** The default run keeps l1-path-finder on its best maps, and the faster of the slow packages on two of the five. */
const FOUR_WAY_OPTIONAL: Record<string, string[]> = {
  open: SLOW_PACKAGES,
  random: [L1_PATH_FINDER, peers.NGRAPH_PATH, peers.A_STAR, peers.JUMP_POINTS],
  dense: [L1_PATH_FINDER, ...SLOW_PACKAGES],
  rooms: [peers.NGRAPH_PATH, peers.A_STAR],
  maze: [L1_PATH_FINDER, ...SLOW_PACKAGES],
};

export const fourWaySuite: PathSuite = {
  name: "Four-way paths",
  about: `One input is every cell of a path between two random cells. ${SAMPLES}`,
  sizes: [1000],
  tables: ["set-up"],
  charted: true,
  contenders: [
    ...FOUR_WAY,
    prepared(4),
    peers.l1Paths,
    peers.easyStar(4),
    peers.ngraphPath,
    peers.pathFindingAStar(4),
    peers.pathFindingJumps(4),
  ],
  workloads: (size) =>
    Object.entries(FAMILIES).map(([name, family]) => ({
      name,
      optionalContenders: FOUR_WAY_OPTIONAL[name],
      trial: () => shared(fourWayTrial(name, mapOf(family, size), QUERIES.thousands), QUERIES.many),
    })),
};

export const lengthSuite: PathSuite = {
  name: "Lengths from an index",
  about: `One input is the length of a four-way path between two random cells, without its cells. ${SAMPLES}`,
  sizes: [1000],
  tables: ["set-up"],
  contenders: [preparedLength, peers.l1Lengths],
  workloads: (size) =>
    Object.entries<Family>(size > peers.LARGEST_SIDE ? {} : FAMILIES).map(([name, family]) => ({
      name,
      optional: name === "random" || name === "dense",
      trial: () => fourWayTrial(name, mapOf(family, size), QUERIES.lengths),
    })),
};

export const eightWaySuite: PathSuite = {
  name: "Eight-way paths",
  about: `One input is every cell of a path that cuts no corner. ${SAMPLES}`,
  sizes: [1000],
  tables: ["set-up"],
  contenders: [
    gridwave(8),
    tunedHeapAStar(8),
    prepared(8),
    peers.easyStar(8),
    peers.pathFindingAStar(8),
    peers.pathFindingJumps(8),
  ],
  workloads: (size) =>
    Object.entries<Family>({ random: FAMILIES.random, rooms: FAMILIES.rooms, caves: { kind: "caves" } }).map(
      ([name, family]): Workload<PathQuery, CostMap> => ({
        name,
        optionalContenders: [peers.A_STAR],
        trial: () => shared(queriesOn(mapOf(family, size)), QUERIES.some),
      }),
    ),
  recorded: (folder) =>
    movingAiHeats(folder).map(
      ({ workload: { name, trial }, size }): Heat<PathQuery, CostMap> => ({
        workload: { name, trial: () => shared(trial(), QUERIES.many) },
        size,
      }),
    ),
};

export const editSuite: PathSuite = {
  name: "An edit before every query",
  about: "One input is a new wall, a four-way path, and the wall's removal.",
  sizes: [1000],
  contenders: FOUR_WAY,
  workloads: (size) => [{ name: "random", optional: true, trial: () => withEdits(mapOf(FAMILIES.random, size)) }],
};

export const noWaySuite: PathSuite = {
  name: "No way, asked repeatedly",
  about:
    "One input is a four-way query between two new cells, across a wall that splits the map. " +
    "gridwave learns of the split during the warm-up, and the first call shows the cost without that.",
  sizes: [1000],
  tables: ["first call"],
  contenders: FOUR_WAY,
  workloads: (size) => [
    { name: "split", optional: true, trial: () => splitInTwo(mapOf({ kind: "random", density: 0.2 }, size)) },
  ],
};

function withEdits(map: CostMap): PathTrial {
  const random = seeded(4);
  const withWall = ({ from, to }: PathQuery) => {
    const wall = openCell(map, random, (cell) => !samePoint(cell, from) && !samePoint(cell, to));
    return { from, to, wall };
  };
  const { scene, warmUps, inputs } = queriesOn(map, QUERIES.many);
  return { scene, warmUps: warmUps.map(withWall), inputs: inputs.map(withWall) };
}

function splitInTwo(scene: CostMap): PathTrial {
  const middle = scene.width >> 1;
  for (let y = 0; y < scene.height; y++) scene.data[y * scene.width + middle] = 0;
  const random = seeded(5);
  const { warmUps, inputs } = drawDistinct(QUERIES.some, QUERIES.thousands, () => ({
    from: openCell(scene, random, ({ x }) => x < middle),
    to: openCell(scene, random, ({ x }) => x > middle),
  }));
  const limits = limitOf(QUERIES.some, UNPREPARED.slice(1));
  return { scene, warmUps, inputs, limits, batch: BATCH, expected: inputs.map(() => Infinity) };
}
