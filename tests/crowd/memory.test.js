// Planned and live crowds leak none of the engine's memory, and a live one outlasts a trap.
import { Crowd, Grid, planCrowd } from "gridwave";
import { expect, test, vi } from "vitest";
import { crowds, pathsModule } from "../../bindings/engine/modules.js";
import { dice } from "../support/arbitraries.js";
import { crowdedMaze, crowdOf, play, randomTrips, statesOf } from "../support/crowds.js";
import { evict, patches } from "../support/terrain.js";
import { at, several } from "../support/walking.js";
import { plainScene } from "../support/worlds.js";

const heapSize = () => pathsModule.enter(({ heap }) => heap.size);

test.each([1, 9])("memory does not grow over many plans and ticks, with costs up to %i", (dearest) => {
  const roll = dice(dearest);
  const scene = plainScene(patches(16, 16, roll, { dearest, wallPercent: 0 }), roll);
  const trips = randomTrips(scene, 12);
  const crowd = new Crowd(scene.grid);
  for (const { from, to } of trips) crowd.add(from, to);
  const round = () => {
    planCrowd(scene.grid, trips);
    for (const id of crowd.step()) crowd.setGoal(id, scene.anyCell());
  };
  evict();
  several(100, round);
  const settled = heapSize();
  several(600, round);
  expect(heapSize()).toBe(settled);
});

/** Runs a round many times. The engine keeps dropped objects until it needs room, so those of each are evicted. */
function expectNoGrowth(round) {
  const residents = vi.spyOn(pathsModule, "residentOf");
  const tidyRound = () => {
    round();
    for (const { value } of residents.mock.results) pathsModule.enter((engine) => engine.evict(value));
    residents.mockClear();
  };
  evict();
  several(50, tidyRound);
  const settled = heapSize();
  several(400, tidyRound);
  residents.mockRestore();
  expect(heapSize()).toBe(settled);
}

test("memory does not grow as units, views and sets of goals come and go", () => {
  const grid = new Grid(20, 20);
  const crowd = new Crowd(grid);
  const roll = dice(1);
  expectNoGrowth(() => {
    const goals = several(200, () => at(roll(20), roll(20)));
    const id = crowd.add(at(0, 0), goals, { view: grid.view({ size: 2, toCost: () => 1 + roll(9) }) });
    crowd.step();
    crowd.gather([id], at(9, 9));
    crowd.remove(id);
  });
});

test("memory does not grow as crowds come and go, in the middle of a jam too", () => {
  const { grid, trips } = crowdedMaze(1, 9, 8);
  expectNoGrowth(() => play(crowdOf(grid, trips), 35));
});

test("a trap in another call changes no move", () => {
  const trap = () => pathsModule.enter((engine) => crowds.kernelsIn(engine).sweepCrowd(-16));
  const history = (between) => {
    const { grid, trips } = crowdedMaze(2, 9, 8);
    const crowd = crowdOf(grid, trips);
    return several(60, () => [between(), crowd.step(), statesOf(crowd)]);
  };
  expect(history(() => void expect(trap).toThrow())).toEqual(history(() => {}));
});
