// The ways that the units of a live `Crowd` take, and when they arrive.
import { Crowd, distance, findPath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { anyDiagonal, cellsOf, crowdOf, movesOf, play, pointsOf, randomTrips, serpentine } from "../support/crowds.js";
import { evict, patches } from "../support/terrain.js";
import { at, gridOf, isSame, several } from "../support/walking.js";
import { plainScene, shapedScene } from "../support/worlds.js";

test("a lone unit takes a cheapest path, or stays if there is none", () => {
  forAll(100, seeds, (seed) => {
    const scene = shapedScene(seed, 3, 20);
    const { map, grid } = scene;
    const diagonal = anyDiagonal(scene);
    const [{ from, to }] = randomTrips(scene, 1);
    const [crowd, moves] = [crowdOf(grid, [{ from, to }], { diagonal, seed }), movesOf(map, diagonal)];
    let walked = 0;
    for (let tick = 0, isThere = false; tick < map.data.length && !isThere; tick++) {
      const [start] = cellsOf(map, pointsOf(crowd));
      isThere = crowd.step().length > 0;
      const [end] = cellsOf(map, pointsOf(crowd));
      if (end !== start) walked += Math.min(...moves(start).map(({ cell, cost }) => (cell === end ? cost : Infinity)));
    }
    const cost = distance(grid, from, to, { diagonal });
    expect(crowd.positionOf(0)).toEqual(cost === Infinity ? from : to);
    expect(walked).toBeCloseTo(cost === Infinity ? 0 : cost, 5);
  });
});

test.each([
  ["never", 1],
  ["both-open", 1],
  ["never", 9],
  ["always", 9],
])("a seed gives the same moves whatever the engine has kept: %s, costs up to %i", (diagonal, dearest) => {
  const roll = dice(dearest);
  const scene = plainScene(patches(150, 150, roll, { dearest }), roll);
  const trips = randomTrips(scene, 100);
  const history = (seed, between) => {
    const grid = Grid.fromCosts(scene.map);
    const crowd = crowdOf(grid, trips, { diagonal, seed });
    return several(12, (_, tick) => {
      between(grid);
      grid.setWall(at(tick, tick), true);
      crowd.setGoal(tick, trips[tick + 1].from);
      return [crowd.step(), crowd.positions()].join();
    });
  };
  const search = (grid) => findPath(grid, trips[0].from, trips[0].to, { diagonal });
  const first = history(0, () => {});
  expect(history(0, evict)).toEqual(first);
  expect(history(0, search)).toEqual(first);
});

test("ids are never used again, and positions are listed by id", () => {
  const crowd = new Crowd(new Grid(3, 1));
  expect([crowd.step(), crowd.positions()]).toEqual([[], new Int32Array(0)]);
  for (const x of [0, 1, 2]) crowd.add(at(x, 0));
  crowd.remove(1);
  expect([crowd.add(at(1, 0)), crowd.size]).toEqual([3, 3]);
  expect([...crowd.positions()]).toEqual([0, 0, 0, 2, 2, 0, 3, 1, 0]);
});

test("a unit that began on its goal arrives once, and again when the goal is set again", () => {
  const crowd = new Crowd(new Grid(2, 1));
  crowd.add(at(0, 0), at(0, 0));
  expect([crowd.step(), crowd.step()]).toEqual([[0], []]);
  crowd.setGoal(0, at(0, 0));
  expect(play(crowd, 3)).toEqual([0]);
});

test.each([
  ["is idle", null],
  ["has no way", at(6, 0)],
  ["is on its goal", at(2, 0)],
])("a unit that %s makes room", (_, goal) => {
  const crowd = new Crowd(gridOf(".....#./##.####"));
  crowd.add(at(2, 0), goal);
  crowd.add(at(0, 0), at(4, 0));
  expect(play(crowd, 30)).toContain(1);
  if (goal?.x === 2) expect(pointsOf(crowd)).toEqual([goal, at(4, 0)]);
});

test("an idle unit leaves a dead end that another wants", () => {
  const crowd = new Crowd(gridOf("...../##.##/##.##"));
  crowd.add(at(2, 2));
  crowd.add(at(0, 0), at(2, 2));
  expect(play(crowd, 30)).toEqual([1]);
});

test.each([
  [
    "three trade places in a dead end",
    1,
    [
      [at(2, 1), at(2, 2)],
      [at(2, 2), at(2, 3)],
      [at(2, 3), at(0, 0)],
    ],
  ],
  [
    "two trade places in a dead end",
    1,
    [
      [at(2, 2), at(2, 3)],
      [at(2, 3), at(2, 2)],
    ],
  ],
  [
    "one must back out of a dead end of dear cells",
    9,
    [
      [at(2, 2), at(2, 3)],
      [at(2, 3), at(0, 0)],
    ],
  ],
])("all get home where %s", (_, cost, ends) => {
  const grid = gridOf("...../...../##.##/##.##");
  for (const y of [1, 2, 3]) grid.setCost(at(2, y), cost);
  const trips = ends.map(([from, to]) => ({ from, to }));
  for (let seed = 0; seed < 10; seed++) {
    const crowd = crowdOf(grid, trips, { seed });
    play(crowd, 200);
    expect(pointsOf(crowd), `seed ${seed}`).toEqual(trips.map(({ to }) => to));
  }
});

test.each([
  ["in the open", "......./......./......./......./.......", at(3, 3)],
  ["in a corner", "......./......./......./......./.......", at(6, 4)],
  ["in a nook", "......./......./......./......./###.###", at(3, 4)],
])("units that share a goal %s arrive in turn", (_, picture, to) => {
  const trips = several(7, (_, x) => ({ from: at(x, 0), to }));
  expect(play(crowdOf(gridOf(picture), trips), 100).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test("of two that share a goal in a corner, the one in front arrives as soon as it would alone", () => {
  for (let seed = 0; seed < 8; seed++) {
    const crowd = new Crowd(new Grid(5, 5), { seed });
    for (const x of [1, 2]) crowd.add(at(x, 0), at(4, 0));
    expect(play(crowd, 2)).toEqual([1]);
  }
});

test.each([
  ["its goal", at(3, 0)],
  ["its way", at(2, 0)],
  ["its own cell", at(0, 0)],
])("a unit waits while there is a wall on %s", (_, wall) => {
  const grid = new Grid(4, 1);
  const crowd = crowdOf(grid, [{ from: at(0, 0), to: at(3, 0) }]);
  grid.setWall(wall, true);
  expect([play(crowd, 20), crowd.positionOf(0)]).toEqual([[], at(0, 0)]);
  grid.setWall(wall, false);
  expect(play(crowd, 20)).toEqual([0]);
});

test("a unit goes far round a wall that is built on its way", () => {
  const grid = new Grid(60, 60);
  const crowd = crowdOf(grid, [{ from: at(0, 0), to: at(59, 0) }]);
  play(crowd, 5);
  for (let y = 0; y < 59; y++) grid.setWall(at(30, y), true);
  expect(play(crowd, 200)).toEqual([0]);
});

test("a crowd on a view sees the edits of the view's grid, also through a Proxy", () => {
  const grid = new Grid(3, 2);
  const dry = grid.view({ toCost: (cost) => (cost === 2 ? 0 : cost) });
  const crowd = new Proxy(new Crowd(new Proxy(dry, {})), {});
  crowd.add(at(0, 0), at(2, 0));
  grid.setCost(at(1, 0), 2);
  expect(several(4, () => crowd.step())).toEqual([[], [], [], [0]]);
  expect([crowd.size, crowd.positionOf(0)]).toEqual([1, at(2, 0)]);
});

test("a very long way is walked without a pause", () => {
  const { grid, from, to, steps } = serpentine(100, 23);
  const crowd = crowdOf(grid, [{ from, to }]);
  expect([play(crowd, steps - 1), crowd.step()]).toEqual([[], [0]]);
});

test("a file of 3,000 units moves along a corridor", () => {
  const trips = several(3000, (_, x) => ({ from: at(x, 0), to: at(x + 5, 0) }));
  const crowd = crowdOf(new Grid(3005, 1), trips);
  play(crowd, 40);
  expect(pointsOf(crowd)).toEqual(trips.map(({ to }) => to));
});

test("a unit gets past one that is parked in a corridor, which then goes back", () => {
  const trips = [
    { from: at(4, 1), to: at(4, 1) },
    { from: at(0, 1), to: at(6, 1) },
  ];
  for (let seed = 0; seed < 10; seed++) {
    const crowd = crowdOf(gridOf("...####/......./...####"), trips, { seed });
    expect([play(crowd, 200), pointsOf(crowd)], `seed ${seed}`).toEqual([[0, 1], trips.map(({ to }) => to)]);
  }
});

test("a hundred units with one goal all arrive, and then stand still", () => {
  const trips = several(100, (_, unit) => ({ from: at(unit % 20, Math.floor(unit / 20)), to: at(12, 12) }));
  const crowd = crowdOf(new Grid(24, 24), trips);
  expect(play(crowd, 1500).sort((a, b) => a - b)).toEqual([...trips.keys()]);
  const settled = pointsOf(crowd);
  expect(several(30, () => [crowd.step(), pointsOf(crowd)])).toEqual(several(30, () => [[], settled]));
});

test("a unit takes a door that opens beside it", () => {
  const grid = new Grid(100, 3);
  for (let x = 0; x < 99; x++) grid.setWall(at(x, 1), true);
  const crowd = crowdOf(grid, [{ from: at(0, 0), to: at(0, 2) }]);
  play(crowd, 5);
  grid.setWall(at(5, 1), false);
  expect(play(crowd, 10)).toEqual([0]);
});

test("a knot at a door clears, once the wall is gone, about as fast as a new crowd in the same places", () => {
  const grid = new Grid(100, 60);
  const wall = Array.from({ length: 60 }, (_, y) => at(50, y)).filter(({ y }) => y !== 30);
  for (const cell of wall) grid.setWall(cell, true);
  const trips = [];
  for (let y = 0; y < 60; y++) {
    for (let x = 0; x < 7; x++) {
      trips.push({ from: at(30 + x, y), to: at(99 - 2 * x, y) }, { from: at(70 - x, y), to: at(2 * x, y) });
    }
  }
  const knotted = crowdOf(grid, trips);
  for (let tick = 0; tick < 80; tick++) knotted.step();
  for (const cell of wall) grid.setWall(cell, false);
  const fresh = crowdOf(
    grid,
    trips.map(({ to }, id) => ({ from: knotted.positionOf(id), to })),
  );

  const atDoor = (crowd) => pointsOf(crowd).filter(({ x, y }) => Math.abs(x - 50) + Math.abs(y - 30) <= 12).length;
  const ticksToClear = (crowd) => {
    let ticks = 0;
    for (; ticks < 200 && atDoor(crowd) >= 80; ticks++) crowd.step();
    return ticks;
  };
  expect(atDoor(knotted)).toBeGreaterThan(240);
  expect(ticksToClear(knotted)).toBeLessThan(1.45 * ticksToClear(fresh));
});

test("hunters that are given their goal in every tick lose little time", () => {
  const crowd = crowdOf(
    new Grid(200, 200),
    several(50, (_, unit) => ({ from: at(0, 4 * unit) })),
  );
  const arrived = new Set();
  // The prey stops at x = 150 in tick 100, so a lone hunter needs 150 ticks.
  for (let tick = 0; tick < 165; tick++) {
    for (let id = 0; id < 50; id++) crowd.setGoal(id, at(Math.min(100 + (tick >> 1), 150), 4 * id));
    for (const id of crowd.step()) arrived.add(id);
  }
  expect(arrived.size).toBe(50);
});

test("nine in ten of 2,000 units set off within ten ticks", () => {
  const roll = dice(1);
  const scene = plainScene(patches(256, 256, roll), roll);
  const trips = randomTrips(scene, 2000);
  const crowd = crowdOf(scene.grid, trips);
  play(crowd, 10);
  expect(pointsOf(crowd).filter((point, unit) => !isSame(point, trips[unit].from)).length).toBeGreaterThan(1800);
});
