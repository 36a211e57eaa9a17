// Questions about a map: what an eye sees, its regions, and its clearance.
import { createRequire } from "node:module";
import { clearance, fieldOfView, findRegions, Grid, type Point } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { TunedClearance } from "../baselines/clearance-tuned.js";
import { PaddedGrid } from "../baselines/padded-grid.js";
import { TunedRegions } from "../baselines/regions-tuned.js";
import { castShadows } from "../baselines/sight-textbook.js";
import { type Contender, type Suite, solver, type Trial } from "../harness/suite.js";
import { type CostMap, checksum, type Family, mapOf, openCell } from "../paths/maps.js";
import { drawDistinct, FAMILIES } from "../workloads.js";

/** On demand, to keep a package out of the other contenders' processes. */
const load = createRequire(import.meta.url);

const EYES = 2000;
const NEW_WALLS = 7;
const SPARSE = { kind: "random", density: 0.02 } as const;

interface Lookout {
  readonly map: CostMap;
  readonly radius: number;
}

/** The same for the same cells in any order. */
const digest = (cells: Point[]): number[] => [
  cells.length,
  cells.reduce((sum, { x, y }) => sum + (x + 1) ** 2 * (y + 7), 0),
];

const rotJs = (method: "PreciseShadowcasting" | "RecursiveShadowcasting", name: string): Contender<Point, Lookout> => ({
  name,
  yardstick: true,
  packages: ["rot-js"],
  setUp({ map: { width, height, data }, radius }) {
    const { FOV }: typeof import("rot-js") = load("rot-js");
    const caster = new FOV[method]((x, y) => x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] > 0);
    // It reports cells beyond the border, and the recursive method reports some cells twice.
    const lastSeen = new Int32Array(width * height).fill(-1);
    let look = 0;
    return solver({
      solve(eye: Point) {
        const cells: Point[] = [];
        look++;
        caster.compute(eye.x, eye.y, radius, (x, y) => {
          if (x < 0 || y < 0 || x >= width || y >= height || lastSeen[y * width + x] === look) return;
          lastSeen[y * width + x] = look;
          cells.push({ x, y });
        });
        return cells;
      },
      answer: digest,
    });
  },
});

export const sightSuite: Suite<Point, Lookout> = {
  name: "Field of view",
  about:
    "One input is the list of distinct points seen from a new eye. " +
    "rot-js has other rules for shadows, and its precise method sees a square, so its answers are not compared.",
  sizes: [1000],
  contenders: [
    {
      name: "gridwave",
      setUp({ map, radius }) {
        const grid = Grid.fromCosts(map);
        return solver({ solve: (eye: Point) => fieldOfView(grid, eye, { radius }), answer: digest });
      },
    },
    rotJs("PreciseShadowcasting", "rot-js precise"),
    rotJs("RecursiveShadowcasting", "rot-js recursive"),
    {
      name: "textbook",
      setUp: ({ map, radius }) => solver({ solve: (eye: Point) => castShadows(map, eye, radius), answer: digest }),
    },
  ],
  workloads: (size) =>
    Object.entries({ sparse: SPARSE, random: FAMILIES.random, rooms: FAMILIES.rooms }).flatMap(([name, family]) =>
      [10, 30].map((radius) => ({
        name: `${name}, radius ${radius}`,
        optionalContenders: ["rot-js precise"],
        trial: () => watch(mapOf(family, size), radius),
      })),
    ),
};

function watch(map: CostMap, radius: number): Trial<Point, Lookout> {
  const random = seeded(12);
  return { scene: { map, radius }, ...drawDistinct(EYES, EYES, () => openCell(map, random)), batch: 10 };
}

/** An input is a cell that is a wall for that call alone, so that no two calls see the same map. */
const wholeMaps = (families: Record<string, Family>) => (size: number) =>
  Object.entries(families).map(([name, family]) => ({
    name,
    trial() {
      const scene = mapOf(family, size);
      const random = seeded(16);
      return { scene, ...drawDistinct(NEW_WALLS, NEW_WALLS, () => openCell(scene, random)) };
    },
  }));

const withWall =
  <Result>(map: { setCost(at: Point, cost: number): unknown }, analyse: () => Result) =>
  (wall: Point): Result => {
    map.setCost(wall, 0);
    const result = analyse();
    map.setCost(wall, 1);
    return result;
  };

export const regionSuite: Suite<Point, CostMap> = {
  name: "Regions",
  about: "One input is a new wall, and then every cell's four-way region, in a new array, with the regions' sizes.",
  sizes: [1000],
  contenders: [
    {
      name: "gridwave",
      setUp(map) {
        const grid = Grid.fromCosts(map);
        return solver({
          solve: withWall(grid, () => findRegions(grid)),
          answer: ({ labels, sizes }) => [checksum(map, ({ x, y }) => labels.data[y * map.width + x]), [...sizes]],
        });
      },
    },
    {
      name: "tuned flood fill",
      setUp(map) {
        const tuned = new TunedRegions(new PaddedGrid(map));
        return solver({
          solve: withWall(tuned, () => tuned.find()),
          answer: ({ labels, sizes }) => [checksum(map, ({ x, y }) => labels[tuned.grid.cellAt({ x, y })]), sizes],
        });
      },
    },
  ],
  workloads: wholeMaps(FAMILIES),
};

function checksumOfBits(map: CostMap, lengths: Float32Array): number {
  const bits = new Int32Array(lengths.buffer, lengths.byteOffset, lengths.length);
  return checksum(map, ({ x, y }) => bits[y * map.width + x]);
}

export const clearanceSuite: Suite<Point, CostMap> = {
  name: "Clearance",
  about: "One input is a new wall, and then the straight line from every cell to the nearest wall, in a new array.",
  sizes: [1000],
  contenders: [
    {
      name: "gridwave",
      setUp(map) {
        const grid = Grid.fromCosts(map);
        return solver({
          solve: withWall(grid, () => clearance(grid)),
          answer: ({ data }) => checksumOfBits(map, data),
        });
      },
    },
    {
      name: "tuned transform",
      setUp(map) {
        const tuned = new TunedClearance(map);
        return solver({
          solve: withWall(tuned, () => tuned.measure()),
          answer: (lengths: Float32Array) => checksumOfBits(map, lengths),
        });
      },
    },
  ],
  workloads: wholeMaps({
    "few walls": { kind: "random", density: 0.0005 },
    sparse: SPARSE,
    random: FAMILIES.random,
    rooms: FAMILIES.rooms,
  }),
};
