// A crowd that is saved and loaded, or evicted, goes on as it would have.
import { readFileSync } from "node:fs";
import { Crowd, findPath, Grid, loadCrowd, loadGrid, prepare, saveCrowd, saveGrid } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { crowdedMaze, crowdOf, idsOf, play, randomTrips, statesOf } from "../support/crowds.js";
import { forged, sectionsOf } from "../support/saved.js";
import { evict, patches } from "../support/terrain.js";
import { at, gridOf, several } from "../support/walking.js";
import { plainScene } from "../support/worlds.js";

const tickOf = (crowd) => [crowd.step(), crowd.positions()].join(" ");
const historyOf = (crowd, ticks) => several(ticks, () => tickOf(crowd));
const copyOf = (crowd, grid) => loadCrowd(loadGrid(saveGrid(grid)), saveCrowd(crowd));

test.each([
  ["saving and loading", copyOf],
  ["eviction", (crowd) => evict() ?? crowd],
])("%s changes no move while jams are searched and played", (_, disturb) => {
  forAll(6, seeds, (seed) => {
    const { grid, trips, roll } = crowdedMaze(seed, 11, 8);
    const slowTrips = trips.map((trip) => ({ ...trip, speed: roll(4) ? undefined : 0.5 }));
    const expected = historyOf(crowdOf(grid, slowTrips, { seed }), 200);
    let crowd = crowdOf(grid, slowTrips, { seed });
    const history = several(200, () => {
      if (!roll(4)) crowd = disturb(crowd, grid);
      return tickOf(crowd);
    });
    expect(history).toEqual(expected);
  });
});

test.each([
  ["never", 1],
  ["both-open", 1],
  ["never", 9],
  ["always", 9],
])("a prepared grid gives a loaded crowd the same moves, after any edits: %s, costs up to %i", (diagonal, dearest) => {
  forAll(3, seeds, (seed) => {
    const roll = dice(seed);
    const scene = plainScene(patches(64, 64, roll, { dearest }), roll);
    const { grid, anyCell } = scene;
    prepare(grid, { diagonal });
    const crowd = crowdOf(grid, randomTrips(scene, 12), { diagonal, seed });
    // The last count is more than the journal keeps.
    for (const [round, edits] of [0, 3, 400].entries()) {
      several(edits, () => grid.setWall(anyCell(), !roll(8)));
      for (const id of idsOf(crowd)) crowd.setGoal(id, anyCell());
      crowd.remove(round);
      const copy = copyOf(crowd, grid);
      const expected = historyOf(crowd, 20);
      several(20, () => findPath(grid, anyCell(), anyCell(), { diagonal }));
      if (roll(2)) evict();
      expect(historyOf(copy, 20)).toEqual(expected);
    }
  });
});

test.each([
  ["a wall", (grid) => grid.setWall(at(1, 0), true)],
  ["an edge", (grid) => grid.setEdge(at(1, 0), at(2, 0), "wall")],
])("a unit that %s had cut off sets out when it is loaded on a grid without that", (_, shut) => {
  const grid = new Grid(4, 1);
  shut(grid);
  const crowd = crowdOf(grid, [{ from: at(0, 0), to: at(3, 0) }]);
  expect([play(crowd, 5), crowd.stateOf(0).status]).toEqual([[], "no-way"]);
  expect(play(loadCrowd(new Grid(4, 1), saveCrowd(crowd)), 3)).toEqual([0]);
});

test("a loaded crowd keeps no hold on its bytes, and uses no id again", () => {
  const grid = new Grid(4, 1);
  const crowd = new Crowd(grid);
  crowd.add(at(0, 0), [at(2, 0), at(3, 0)]);
  crowd.remove(crowd.add(at(1, 0)));
  const bytes = saveCrowd(crowd);
  const loaded = loadCrowd(grid, bytes.buffer);
  bytes.fill(0);
  evict();
  expect([play(loaded, 2), loaded.add(at(0, 0))]).toEqual([[0], 2]);
});

// Never write this file again: add another.
const FIRST_FILE = readFileSync(new URL("saved/1-traits.crowd", import.meta.url));
const withOtherWays = (saved) =>
  forged(saved, "WAYS", (section) => Object.assign(section, { version: 99, body: Buffer.of(1) }));

test.each([
  ["as it is", FIRST_FILE],
  ["with ways of another version", withOtherWays(FIRST_FILE)],
])("a crowd of format 1 keeps its units, goals and traits: %s", (_, saved) => {
  expect(sectionsOf(saved).map(({ tag }) => tag)).toEqual(["CRWD", "VIEW", "VIEW", "GOAL", "ROWS", "WAYS"]);
  const crowd = loadCrowd(gridOf("......../......../......../......../......../........"), saved);
  const state = (x, y, goal, status, traits) => ({ x, y, goal, status, facing: null, busy: 0, ...traits });
  expect(idsOf(crowd)).toEqual([0, 2, 3, 4, 5]);
  expect(statesOf(crowd)).toEqual([
    state(1, 0, at(6, 0), "travelling"),
    state(1, 3, at(3, 3), "travelling", { busy: 2 }),
    state(0, 5, at(5, 5), "travelling", { facing: "north" }),
    state(7, 3, at(7, 2), "held"),
    state(7, 4, null, "idle"),
  ]);
  expect(() => crowd.add(at(2, 1))).toThrow("has a unit already");
  // At a cost of 5 and a speed of 1.5, the second unit sets out in ticks 0, 3 and 6. The third has one notch to turn.
  const arrivals = several(8, () => crowd.step());
  expect(arrivals).toEqual([[], [], [], [], [0], [2, 3], [], []]);
  crowd.place(3, at(7, 5));
  play(crowd, 3);
  expect(crowd.stateOf(3)).toMatchObject({ goal: at(6, 5), status: "arrived" });
  expect(crowd.add(at(0, 0))).toBe(6);
});
