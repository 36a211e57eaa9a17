// What speeds, facings, sets of goals, `gather`, `hold` and `place` do.
import { distance, Grid } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { crowdedMaze, crowdOf, idsOf, play, pointsOf, settle, tripsFor } from "../support/crowds.js";
import { patches } from "../support/terrain.js";
import { at, gridOf, pointOf, several } from "../support/walking.js";
import { plainScene } from "../support/worlds.js";

const ascending = (numbers) => numbers.toSorted((one, other) => one - other);

test("fractions of a tick carry over to the next move", () => {
  const crowd = crowdOf(Grid.fromCosts([[3, 3, 3, 3, 3]]), [{ from: at(0, 0), to: at(4, 0), speed: 2 }]);
  expect(several(6, () => crowd.step() && crowd.positionOf(0).x)).toEqual([1, 2, 2, 3, 4, 4]);
});

test.each([
  ["never", 2],
  ["always", 4],
])("a unit spends a tick on each notch that it turns: %s", (diagonal, notches) => {
  const crowd = crowdOf(new Grid(2, 1), [{ from: at(0, 0), to: at(1, 0), facing: "west" }], { diagonal });
  expect([play(crowd, notches), crowd.step()]).toEqual([[], [0]]);
});

test.each([
  [1, 50],
  [50, 1],
])("of a step that costs %i and a link that costs %i, a unit takes the cheaper", (stepCost, linkCost) => {
  const grid = Grid.fromCosts([several(20, () => stepCost)]);
  for (let x = 0; x < 19; x++) grid.setLink(at(x, 0), at(x + 1, 0), linkCost);
  expect(play(crowdOf(grid, [{ from: at(0, 0), to: at(19, 0), speed: 1 }]), 19)).toEqual([0]);
});

test("a held unit is a wall until it is let go, and keeps its goal", () => {
  const crowd = crowdOf(new Grid(5, 1), [
    { from: at(2, 0), to: at(4, 0) },
    { from: at(0, 0), to: at(3, 0) },
  ]);
  crowd.hold(0);
  expect(settle(crowd)).toMatchObject([{ x: 2, status: "held", goal: at(4, 0) }, { status: "no-way" }]);
  crowd.hold(0, false);
  expect(play(crowd, 5)).toEqual([0, 1]);
});

test("a unit that is placed beyond a wall goes on to its goal", () => {
  const crowd = crowdOf(gridOf(".#..."), [{ from: at(0, 0), to: at(4, 0) }]);
  expect(settle(crowd)).toMatchObject([{ status: "no-way" }]);
  crowd.place(0, at(2, 0));
  expect(play(crowd, 2)).toEqual([0]);
});

test("units spread over the goals that they share", () => {
  forAll(30, seeds, (seed) => {
    const { grid, trips, roll } = crowdedMaze(seed, 11, 2 + dice(seed)(10));
    const goals = trips.map(({ to }) => to);
    const units = trips.slice(roll(2)).map(({ from }) => ({ from, to: goals }));
    const states = settle(crowdOf(grid, units, { seed }));
    for (const { x, y, status } of states)
      expect([status, goals]).toEqual(["arrived", expect.arrayContaining([at(x, y)])]);
  });
});

test("a group that gathers in a maze takes the nearest cells, arrives once each, and stands still", () => {
  forAll(20, seeds, (seed) => {
    const { grid, map, trips } = crowdedMaze(seed, 15, 2 + dice(seed)(30));
    const crowd = crowdOf(grid, trips, { seed });
    const centre = trips[0].to;
    crowd.gather(idsOf(crowd), centre);
    expect(ascending(play(crowd, 600))).toEqual(idsOf(crowd));
    const costsOf = (points) => ascending(points.map((point) => distance(grid, centre, point)));
    const nearest = costsOf([...map.data.keys()].map((cell) => pointOf(map, cell))).slice(0, crowd.size);
    expect(costsOf(settle(crowd))).toEqual(nearest);
  });
});

test("an army of mixed sizes, speeds and facings gathers", () => {
  forAll(20, seeds, (seed) => {
    const roll = dice(seed);
    const scene = plainScene(patches(20, 20, roll, { dearest: 2, wallPercent: 0 }), roll);
    const trips = tripsFor(
      scene,
      several(16, () => ({ size: 1 + roll(2) * roll(3) })),
    );
    for (const trip of trips) Object.assign(trip, roll(2) ? { speed: 0.8 } : {}, roll(3) ? {} : { facing: "north" });
    const crowd = crowdOf(scene.grid, trips, { seed });
    crowd.gather(idsOf(crowd), scene.anyCell());
    expect(settle(crowd).filter(({ status }) => status !== "arrived")).toEqual([]);
  });
});

test("a group gathers round a wall, and a group of none is let be", () => {
  const crowd = crowdOf(
    gridOf("...../..#../....."),
    [at(0, 0), at(4, 0), at(0, 2), at(4, 2)].map((from) => ({ from })),
  );
  crowd.gather([], at(2, 1));
  expect(play(crowd, 5)).toEqual([]);
  crowd.gather(idsOf(crowd), at(2, 1));
  settle(crowd);
  expect(pointsOf(crowd)).toEqual(expect.arrayContaining([at(1, 1), at(3, 1), at(2, 0), at(2, 2)]));
});
