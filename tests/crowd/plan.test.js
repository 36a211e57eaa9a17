// `planCrowd` gives legal plans, and finds one wherever there is one.
import { Grid, planCrowd } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import {
  anyDiagonal,
  bodyOf,
  cellsOf,
  faultOf,
  isSolvable,
  movesOf,
  randomTrips,
  serpentine,
  tripsFor,
} from "../support/crowds.js";
import { rulesOf, slowStates, worldOf } from "../support/rules.js";
import { evict, patches } from "../support/terrain.js";
import { at, gridOf, indexOf, isSame, several } from "../support/walking.js";
import { pick, plainScene, shapedScene } from "../support/worlds.js";

const trip = (fromX, fromY, toX, toY) => ({ from: at(fromX, fromY), to: at(toX, toY) });
const framesOf = (plan) => several(plan.ticks + 1, (_, tick) => plan.at(tick));

/** Plans the trips, and checks every tick, and all that the plan says of itself. */
function checkedPlan({ map, grid }, trips, options = {}, lens = undefined) {
  const plan = planCrowd(lens ? grid.view(lens) : grid, trips, options);
  const frames = framesOf(plan).map((points) => cellsOf(map, points));
  const bodies = new Array(trips.length).fill(bodyOf(map, options.diagonal, lens));
  const faults = frames.slice(1).map((after, tick) => faultOf(map, bodies, frames[tick], after));
  expect(faults.filter(Boolean)).toEqual([]);
  expect(plan.at(0)).toEqual(trips.map(({ from }) => from));
  const arrivals = trips.map(({ to }, unit) => {
    const lastAway = plan.pathOf(unit).findLastIndex((point) => !isSame(point, to));
    return lastAway === plan.ticks ? -1 : lastAway + 1;
  });
  expect(plan.arrivals).toEqual(Int32Array.from(arrivals));
  expect([plan.complete, plan.reason === "complete"]).toEqual(several(2, () => !arrivals.includes(-1)));
  return plan;
}

test.each([
  ["share", [0, 3], [1, 1]],
  ["swap", [0, 1], [1, 0]],
  ["crossed", [0, 1], [4, 3]],
  ["no move", [0], [2]],
])("the reference notices the fault: %s", (fault, before, after) => {
  const map = worldOf({ width: 3, height: 2, data: new Uint8Array(6).fill(1) });
  expect(
    faultOf(
      map,
      before.map(() => bodyOf(map, "always")),
      before,
      after,
    ),
  ).toMatch(fault);
});

test("every tick is legal, on every shape and diagonal rule", () => {
  const reasons = new Set();
  forAll(150, seeds, (seed) => {
    const scene = shapedScene(seed, 2, 12);
    const trips = randomTrips(scene, 1 + scene.roll(scene.map.data.length / pick(scene.roll, [1, 3, 8])));
    reasons.add(checkedPlan(scene, trips, { diagonal: anyDiagonal(scene), seed, effort: 0.0005 }).reason);
  });
  expect(reasons).toEqual(new Set(["complete", "impossible", "effort"]));
});

test("a plan is complete or impossible just as a search of every state says", () => {
  const answers = new Set();
  forAll(200, seeds, (seed) => {
    const scene = shapedScene(seed, 1, 3);
    const diagonal = anyDiagonal(scene);
    const trips = randomTrips(scene, 2 + scene.roll(scene.map.data.length > 6 ? 2 : 3));
    const answer = isSolvable(scene.map, diagonal, trips) ? "complete" : "impossible";
    expect(checkedPlan(scene, trips, { diagonal, seed }).reason).toBe(answer);
    answers.add(answer);
  });
  expect(answers.size).toBe(2);
});

test("a plan for large units is legal, and complete or impossible just as a search of every state says", () => {
  const answers = new Set();
  forAll(100, seeds, (seed) => {
    const roll = dice(seed);
    const scene = plainScene(patches(4 + roll(3), 3 + roll(3), roll, { side: 2, wallPercent: 6 }), roll);
    const [diagonal, lens] = [anyDiagonal(scene), { size: 2 }];
    const trips = tripsFor(
      scene,
      several(2 + roll(2), () => lens),
    );
    const answer = isSolvable(scene.map, diagonal, trips) ? "complete" : "impossible";
    expect(checkedPlan(scene, trips, { diagonal, seed }, lens).reason).toBe(answer);
    answers.add(answer);
  });
  expect(answers.size).toBe(2);
});

test.each([2, 3])("many units of size %i never overlap", (size) => {
  forAll(10, seeds, (seed) => {
    const roll = dice(seed);
    const scene = plainScene(patches(20, 20, roll, { wallPercent: 1 }), roll);
    const trips = tripsFor(
      scene,
      several(20, () => ({ size })),
    );
    checkedPlan(scene, trips, { diagonal: anyDiagonal(scene), seed, effort: 0.001 }, { size });
  });
});

test("a lone unit takes a cheapest path", () => {
  forAll(200, seeds, (seed) => {
    const scene = shapedScene(seed, 3, 20);
    const { map } = scene;
    const diagonal = anyDiagonal(scene);
    const [{ from, to }] = randomTrips(scene, 1);
    const { cost } = slowStates(map, rulesOf(map, { diagonal }, []), [from])[indexOf(map, to)];
    const plan = checkedPlan(scene, [{ from, to }], { diagonal, seed });
    const [cells, moves] = [cellsOf(map, plan.pathOf(0)), movesOf(map, diagonal)];
    const costOf = (start, end) => Math.min(...moves(start).map((move) => (move.cell === end ? move.cost : Infinity)));
    const walked = cells.slice(1).reduce((sum, cell, tick) => sum + costOf(cells[tick], cell), 0);
    if (cost === Infinity) return expect([plan.reason, plan.ticks]).toEqual(["impossible", 0]);
    // Steps are ranked in sixteenths, which only diagonal costs fall between.
    expect(walked - cost).toBeLessThanOrEqual(diagonal === "never" ? 0 : plan.ticks / 32);
  });
});

test("two units pass by a siding, and without one they cannot", () => {
  const trips = [trip(0, 0, 4, 0), trip(4, 0, 0, 0)];
  expect(planCrowd(gridOf("...../##.##"), trips).reason).toBe("complete");
  expect(planCrowd(gridOf("...../#####"), trips).reason).toBe("impossible");
});

test("four units rotate in one tick", () => {
  const plan = planCrowd(new Grid(2, 2), [trip(0, 0, 1, 0), trip(1, 0, 1, 1), trip(1, 1, 0, 1), trip(0, 1, 0, 0)]);
  expect([plan.ticks, ...plan.arrivals]).toEqual([1, 1, 1, 1, 1]);
});

test("a unit that starts on its goal arrives at 0, and a tick past the last gives the last", () => {
  const plan = planCrowd(new Grid(4, 2), [trip(0, 0, 3, 0), trip(0, 1, 0, 1)]);
  expect([...plan.arrivals]).toEqual([3, 0]);
  expect(plan.at(2 ** 40)).toEqual([at(3, 0), at(0, 1)]);
});

test("no trips make a complete plan", () => {
  const plan = planCrowd(new Grid(2, 2), []);
  expect(plan).toMatchObject({ complete: true, reason: "complete", ticks: 0, arrivals: new Int32Array(0) });
  expect(plan.at(0)).toEqual([]);
});

test("a unit with no way makes room, and the others arrive", () => {
  const plan = planCrowd(gridOf("...#./#.##."), [trip(1, 0, 4, 0), trip(0, 0, 2, 0)]);
  expect([plan.reason, plan.arrivals[0], plan.at(plan.ticks)[1]]).toEqual(["impossible", -1, at(2, 0)]);
});

test("too little effort is told apart from an impossible crowd", () => {
  const trips = [trip(0, 0, 29, 29), trip(29, 29, 0, 0)];
  expect(planCrowd(new Grid(30, 30), trips, { effort: 1e-9 })).toMatchObject({ complete: false, reason: "effort" });
  expect(planCrowd(new Grid(30, 30), trips, { effort: Number.MAX_VALUE }).reason).toBe("complete");
});

test.each([1, 9])("a seed gives one plan, whatever the engine has kept, with costs up to %i", (dearest) => {
  const roll = dice(dearest);
  const scene = plainScene(patches(24, 24, roll, { dearest, wallPercent: 5 }), roll);
  const trips = randomTrips(scene, 40);
  const plan = (seed) => framesOf(planCrowd(scene.grid, trips, { seed, effort: 0.01 }));
  const first = plan(0);
  expect(plan(undefined)).toEqual(first);
  evict();
  expect(plan(0)).toEqual(first);
  expect(plan(-1)).not.toEqual(first);
});

test("a view is planned as it is seen, also through a Proxy", () => {
  const grid = Grid.fromCosts([
    [1, 2, 1],
    [1, 1, 1],
  ]);
  const dry = grid.view({ toCost: (cost) => (cost === 2 ? 0 : cost) });
  const trips = [trip(0, 0, 2, 0)];
  expect(planCrowd(grid, trips).ticks).toBe(2);
  expect(new Proxy(planCrowd(new Proxy(dry, {}), new Proxy(trips, {})), {}).pathOf(0)).toHaveLength(5);
});

test.each([
  [300, 121, 1],
  [400, 171, 1],
  [400, 171, 255],
])("a corridor of %i by %i cells at a cost of %i is walked to its end", (width, rows, cost) => {
  const { grid, from, to, steps } = serpentine(width, rows, cost);
  grid.setCost(from, 1);
  expect(planCrowd(grid, [{ from, to }])).toMatchObject({ complete: true, ticks: steps });
});

test("a file of 3,000 units moves along a corridor", () => {
  const scene = plainScene({ width: 3005, height: 1, data: new Uint8Array(3005).fill(1) });
  const trips = several(3000, (_, x) => trip(x, 0, x + 5, 0));
  expect(checkedPlan(scene, trips).reason).toBe("complete");
});
