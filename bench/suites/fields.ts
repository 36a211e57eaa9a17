// Whole distance fields: on their own, and to re-route a crowd round a new tower.
import { distanceField, Grid, type Point } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { fieldTask } from "../../bindings/cli/bench/tasks.js";
import { TunedField } from "../baselines/field-tuned.js";
import { PaddedGrid } from "../baselines/padded-grid.js";
import { type Suite, solver, type Trial } from "../harness/suite.js";
import { type CostMap, checksum, mapOf, openCell } from "../paths/maps.js";
import { queriesOn } from "../paths/queries.js";
import { samePoint } from "../paths/walk.js";
import { drawDistinct, FAMILIES } from "../workloads.js";

const GOALS = 15;
const UNITS = 500;
const TOWERS = 500;

/** In the checksum of a field, no way counts as 0 and the goal as 1. */
export const fieldSuite: Suite<Point, CostMap> = {
  name: "Whole fields",
  about: "One input is the four-way distance from every cell to a new goal, in a new array.",
  sizes: [1000],
  contenders: [
    {
      name: "gridwave",
      setUp(map) {
        const grid = Grid.fromCosts(map);
        return solver({
          solve: (to: Point) => fieldTask.solve(grid, to),
          answer: (field) => checksum(map, (cell) => field.at(cell) + 1),
        });
      },
    },
    {
      name: "tuned BFS",
      setUp(map) {
        const tuned = new TunedField(new PaddedGrid(map));
        return solver({
          solve: (to: Point) => tuned.stepsTo(to),
          answer: (steps) => checksum(map, (cell) => tuned.at(steps, cell) + 1),
        });
      },
    },
  ],
  workloads: (size) =>
    Object.entries(FAMILIES).map(([name, family]) => ({ name, trial: () => goalsOn(mapOf(family, size)) })),
};

/** The goals are the ends of queries, which are rarely in a small pocket of the map. */
function goalsOn(scene: CostMap): Trial<Point, CostMap> {
  const { inputs } = queriesOn(scene, 4 * GOALS);
  let drawn = 0;
  return { scene, ...drawDistinct(GOALS, GOALS, () => inputs[drawn++ % inputs.length].to) };
}

interface Siege {
  readonly map: CostMap;
  readonly base: Point;
  readonly units: readonly Point[];
}

/** An answer is how far each unit has left to go after its next step. */
export const towerSuite: Suite<Point, Siege> = {
  name: "Placing a tower",
  about: `One input is a new wall, a new field and the next step of ${UNITS} units. The rival only makes the field.`,
  sizes: [256],
  contenders: [
    {
      name: "gridwave",
      setUp({ map, base, units }) {
        const grid = Grid.fromCosts(map);
        return solver({
          solve(tower: Point) {
            grid.setWall(tower);
            const field = distanceField(grid, base);
            grid.setWall(tower, false);
            return { field, steps: units.map((unit) => field.next(unit)) };
          },
          answer: ({ field, steps }) => steps.map((step) => (step ? field.at(step) : Infinity)),
        });
      },
    },
    {
      name: "tuned BFS",
      setUp({ map, base, units }) {
        const tuned = new TunedField(new PaddedGrid(map));
        return solver({
          solve(tower: Point) {
            tuned.setWall(tower, true);
            const steps = tuned.stepsTo(base);
            tuned.setWall(tower, false);
            return steps;
          },
          answer: (steps) => units.map((unit) => tuned.at(steps, unit) - 1),
        });
      },
    },
  ],
  workloads: (size) => [
    { name: "5% walls", optional: true, trial: () => siege(mapOf({ kind: "random", density: 0.05 }, size)) },
  ],
};

function siege(map: CostMap): Trial<Point, Siege> {
  const random = seeded(6);
  const base = openCell(map, random, ({ x }) => x === map.width - 1);
  const awayFromBase = () => openCell(map, random, (cell) => !samePoint(cell, base));
  const units = Array.from({ length: UNITS }, awayFromBase);
  return { scene: { map, base, units }, ...drawDistinct(GOALS, TOWERS, awayFromBase) };
}
