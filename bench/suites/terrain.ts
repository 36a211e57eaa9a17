// Paths and fields over terrain costs, on maps that stand still and maps that change.
import type { Suite, Trial, Workload } from "../harness/suite.js";
import { type CostMap, terrain } from "../paths/maps.js";
import { QUERIES } from "../paths/queries.js";
import { FIELD_CONTENDERS, PATH_CONTENDERS } from "../terrain/contenders.js";
import { COLONY, colony, editsAndQueries, type Ground, noise, queriesAlone, type Turn } from "../terrain/trials.js";
import { limitOf } from "../workloads.js";

type TerrainSuite = Suite<Turn, Ground>;

interface Variant extends Omit<Ground, "map"> {
  readonly costs: string;
  draw(size: number): CostMap;
}

const PATCHES = { costs: "1 to 9", draw: terrain };
const NOISE = { costs: "1 to 255", draw: noise };
const VARIANTS: Variant[] = [PATCHES, NOISE].flatMap((kind) =>
  ([4, 8] as const).map((headings) => ({ ...kind, headings })),
);
const ON_PATCHES = VARIANTS.filter(({ draw }) => draw === terrain);

const EDITS = 500;

const workloadsOf =
  (variants: Variant[], trialOn: (ground: Ground, variant: Variant) => Trial<Turn, Ground>) =>
  (size: number): Workload<Turn, Ground>[] =>
    variants.map((variant) => ({
      name: `costs ${variant.costs}, ${variant.headings === 4 ? "four" : "eight"} ways`,
      trial: () => trialOn({ map: variant.draw(size), headings: variant.headings }, variant),
    }));

/** Prepared gridwave gets every input, and the others get the first `count`. */
const shared = (trial: Trial<Turn, Ground>, count: number): Trial<Turn, Ground> => ({
  ...trial,
  limits: limitOf(count, ["gridwave", "tuned A*"]),
});

/** With diagonals over noise, even a prepared query takes tens of milliseconds. */
const queriesFor = ({ draw, headings }: Variant): number =>
  draw === noise && headings === 8 ? QUERIES.few : QUERIES.hundreds;

export const terrainPathSuite: TerrainSuite = {
  name: "Terrain paths",
  about:
    "One input is a path between two new random cells, over patches that cost 1 to 9 or noise that costs 1 to 255.",
  sizes: [1000],
  tables: ["set-up"],
  contenders: PATH_CONTENDERS,
  workloads: workloadsOf(VARIANTS, (ground, variant) => shared(queriesAlone(ground, queriesFor(variant)), QUERIES.few)),
};

export const terrainFieldSuite: TerrainSuite = {
  name: "Terrain fields",
  about: "One input is the cost from every cell to a new goal.",
  sizes: [1000],
  contenders: FIELD_CONTENDERS,
  workloads: workloadsOf(VARIANTS, (ground) => queriesAlone(ground, 3)),
};

export const terrainEditSuite: TerrainSuite = {
  name: "Terrain, an edit before every query",
  about: "One input is a lasting change to a random cell, and a path between two new random cells.",
  sizes: [1000],
  tables: ["slowest input"],
  contenders: PATH_CONTENDERS,
  workloads: workloadsOf(ON_PATCHES, (ground) => shared(editsAndQueries(ground, EDITS), QUERIES.some)),
};

const scaleWorkloads = workloadsOf(
  ON_PATCHES.filter(({ headings }) => headings === 4),
  (ground) => shared(queriesAlone(ground, QUERIES.many), 3),
);

export const terrainScaleSuite: TerrainSuite = {
  name: "Terrain, one to ten million cells",
  about: "One input is a path between two new random cells.",
  sizes: [1000, 3163],
  tables: ["set-up", "memory"],
  contenders: PATH_CONTENDERS,
  workloads: (size) => scaleWorkloads(size).map((workload) => ({ ...workload, optional: size === 1000 })),
};

export const colonySuite: TerrainSuite = {
  name: "A colony",
  about:
    `One input is a frame. In ${COLONY.seconds} seconds of ${COLONY.framesPerSecond} frames, ` +
    `${COLONY.buildingsPerSecond} buildings go up each second, and ${COLONY.requests} paths are asked for in all.`,
  sizes: [512],
  tables: ["slowest input"],
  contenders: PATH_CONTENDERS,
  workloads: workloadsOf(ON_PATCHES, (ground) => shared(colony(ground), QUERIES.some)),
};
