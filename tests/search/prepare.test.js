// A prepared grid gives the cheapest paths, through edits and eviction.
import fc from "fast-check";
import { distance, findPath, findRoute, Grid, generateGrid, isReachable, prepare } from "gridwave";
import { expect, test } from "vitest";
import { pathsModule } from "../../bindings/engine/modules.js";
import { between, dice, forAll, seeds } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import { DIAGONALS, expectWalk, indexOf, pointOf, scenes, several, slowCosts, withWalls } from "../support/walking.js";

const INDEXED = ["never", "both-open"];

const isIndexed = (grid, diagonal) => prepare(grid, { diagonal }).indexed;

/** Large enough that most queries are too long to be tried on the grid first. */
const largeScenes = fc
  .tuple(
    fc.constantFrom("maze", "braid", "rooms", "caves", "random"),
    between(70, 230),
    between(70, 130),
    seeds,
    fc.constantFrom(...INDEXED),
  )
  .map(([kind, width, height, seed, diagonal]) => {
    const roll = dice(seed);
    const density = { random: 0.37, braid: 0.9 + roll(2) / 10 }[kind];
    const grid = generateGrid({ kind, width, height, seed, density });
    return { grid, map: grid.toCosts(), diagonal, roll, anyCell: () => ({ x: roll(width), y: roll(height) }) };
  });

function expectExact({ map, grid, diagonal, anyCell, roll }, queries, avoid = []) {
  const from = several(9, anyCell).find((at) => !grid.isWall(at)) ?? anyCell();
  const costs = slowCosts(withWalls(map, avoid, [from]), "from", [from], diagonal);
  for (let query = 0; query < queries; query++) {
    const goals = several(roll(3) ? 1 : 1 + roll(10), anyCell).filter((goal) => !avoid.some(({ x }) => x === goal.x));
    const least = Math.min(...goals.map((goal) => costs[indexOf(map, goal)]));
    const options = { diagonal, avoid, maxCost: [Infinity, Infinity, least, roll(200)][roll(4)] };
    const path = findPath(grid, from, goals, options);
    expectWalk(map, diagonal, path, from, goals, least <= options.maxCost + 1e-9 ? least : Infinity);
    expect(distance(grid, from, goals, options)).toBe(path?.cost ?? Infinity);
    if (goals.length !== 1) continue;
    expect(isReachable(grid, from, goals[0], { diagonal, avoid })).toBe(least < Infinity);
    if (diagonal === "never" && avoid.length === 0) expect(distance(grid, from, goals[0])).toBe(least);
  }
}

test("an index gives the cheapest paths, and avoid goes round it", () => {
  const indexed = [];
  forAll(40, largeScenes, (scene) => {
    indexed.push(isIndexed(scene.grid, scene.diagonal));
    expectExact(scene, 40);
    expectExact(
      scene,
      4,
      several(60, (_, y) => ({ x: 35, y })),
    );
  });
  expect(indexed.filter(Boolean).length / indexed.length).toBeGreaterThan(0.75);
});

test("any grid can be prepared for any rule, and stays exact after edits", () => {
  forAll(80, scenes(), (scene) => {
    for (const diagonal of [DIAGONALS[scene.roll(4)], scene.diagonal]) prepare(scene.grid, { diagonal });
    expectExact(scene, 10);
    for (const at of several(20, scene.anyCell)) {
      scene.map.data[indexOf(scene.map, at)] = scene.roll(2);
      scene.grid.setCost(at, scene.map.data[indexOf(scene.map, at)]);
    }
    if (scene.roll(2)) pathsModule.enter((engine) => engine.discard());
    expectExact(scene, 10);
  });
});

test("an index outlives eviction, and gives the same paths after it", () => {
  const grid = generateGrid({ kind: "rooms", width: 400, height: 300, seed: 1 });
  const roll = dice(1);
  const stops = several(12, () => pointOf(grid, roll(400 * 300))).filter((at) => !grid.isWall(at));
  const routes = () => INDEXED.map((diagonal) => findRoute(grid, stops[0], stops, { diagonal }));
  const unprepared = routes();
  for (const diagonal of INDEXED) prepare(grid, { diagonal });
  const prepared = routes();
  pathsModule.enter((engine) => engine.discard());
  expect(routes()).toEqual(prepared);
  expect(prepared.map(({ cost }) => cost)).toEqual(unprepared.map(({ cost }) => cost));
  // The index breaks ties in its own way, which shows that it was in use.
  expect(prepared[0].coords).not.toEqual(unprepared[0].coords);
});

test("no index is kept where it would not pay", () => {
  const noise = generateGrid({ kind: "random", width: 600, height: 600, seed: 1, density: 0.1 });
  expect([
    isIndexed(noise, "never"),
    isIndexed(Grid.fromCosts([[1, 2]]), "never"),
    isIndexed(new Grid(9, 9), "always"),
  ]).toEqual([false, false, false]);
});

test("the largest grid that is promised an index gets one", () => {
  expect([4096, 4097].map((height) => isIndexed(new Grid(4096, height), "never"))).toEqual([true, false]);
});

test("bad options are refused", () => {
  expectRefusal(() => prepare(new Grid(2, 2), { avoid: [] }), "INVALID_INPUT", 'unknown option "avoid"');
  expectRefusal(() => prepare(new Grid(2, 2), { diagonal: "yes" }), "INVALID_INPUT", 'not "yes"');
});
