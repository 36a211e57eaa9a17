// What speeds, facings, sets of goals, `gather`, `hold` and `place` do.
import { Crowd, distance, Grid } from "gridwave";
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

test("a group gathers beside a wall, on the side that it can reach, and a group of none is let be", () => {
  const crowd = crowdOf(
    gridOf("..#../..#../..#.."),
    [at(0, 0), at(1, 0), at(0, 2), at(1, 2)].map((from) => ({ from })),
  );
  crowd.gather([], at(2, 1));
  expect(play(crowd, 5)).toEqual([]);
  crowd.gather(idsOf(crowd), at(2, 1));
  settle(crowd);
  expect(pointsOf(crowd)).toEqual(expect.arrayContaining([at(1, 1), at(0, 1), at(1, 0), at(1, 2)]));
});

test.each([3, 9])("a group gathers beside a block of wall %i cells thick, from a point at its centre", (side) => {
  const grid = new Grid(side + 6, side + 6);
  grid.fill({ x: 3, y: 3, width: side, height: side }, 0);
  const crowd = new Crowd(grid);
  const id = crowd.add(at(0, 0));
  const middle = 3 + (side >> 1);
  crowd.gather([id], at(middle, middle));
  settle(crowd);
  const { x, y } = crowd.positionOf(id);
  expect(Math.abs(x - middle) + Math.abs(y - middle)).toBe((side + 1) / 2);
});

test("large units that gather in a passage move up for each other", () => {
  const grid = new Grid(10, 2);
  const crowd = new Crowd(grid);
  const ids = [0, 2, 4, 8].map((x) => crowd.add(at(x, 0), null, { view: grid.view({ size: 2 }) }));
  crowd.gather(ids, at(8, 0));
  play(crowd, 30);
  expect(pointsOf(crowd).map(({ x }) => x)).toEqual([2, 4, 6, 8]);
});

test.each([0.5, 0.1])("a unit overtakes one of speed %d", (speed) => {
  const crowd = new Crowd(new Grid(40, 9));
  crowd.add(at(0, 4), at(39, 4));
  crowd.add(at(1, 4), at(38, 4), { speed });
  expect(play(crowd, 50)).toEqual([0]);
});

test("a unit turns back for a near goal of its set that comes free", () => {
  const crowd = new Crowd(new Grid(60, 3));
  const parked = crowd.add(at(0, 1), at(0, 1));
  const id = crowd.add(at(5, 1), [at(0, 1), at(59, 1)]);
  crowd.step();
  crowd.remove(parked);
  expect([play(crowd, 16), crowd.positionOf(id)]).toEqual([[id], at(0, 1)]);
});

test("units that cannot pass stay still while another, elsewhere, gets orders", () => {
  const crowd = crowdOf(gridOf(".....#.."), [
    { from: at(0, 0), to: at(4, 0) },
    { from: at(4, 0), to: at(0, 0) },
    { from: at(6, 0) },
  ]);
  play(crowd, 400);
  const places = several(100, (_, tick) => {
    crowd.setGoal(2, at(6 + (tick % 2), 0));
    crowd.step();
    return pointsOf(crowd).slice(0, 2);
  });
  expect(places).toEqual(several(100, () => places[0]));
});
