// Setting and reading a grid's shape, and what is refused.
import {
  distance,
  distanceField,
  findKeyPath,
  findPath,
  findRoute,
  Grid,
  hasLineOfSight,
  isReachable,
  rangeField,
  smoothPath,
} from "gridwave";
import { expect, test } from "vitest";
import { forAll, seeds } from "../support/arbitraries.js";
import { isShut, sidesOf, worldOf } from "../support/rules.js";
import { expectRefusal } from "../support/samples.js";
import { at, indexOf, pointOf, several } from "../support/walking.js";
import { edit, setEdge, setLink, shapedScene } from "../support/worlds.js";

const [A, B, FAR, OUTSIDE] = [at(0, 0), at(1, 0), at(3, 2), at(5, 0)];
const stateOf = (grid) => [grid.toCosts(), grid.layout, grid.edges(), grid.links()];

function gridWith(layout, width = 5, height = 3) {
  const grid = new Grid(width, height);
  grid.setLayout(layout);
  return grid;
}

test("the readers give back what was set", () => {
  forAll(100, seeds, (seed) => {
    const scene = shapedScene(seed, 1, 10);
    const { map, grid } = scene;
    several(8, () => edit(scene));
    expect(grid.layout).toEqual({ hex: map.hex, wrap: map.wrap });
    const steps = [...map.data.keys()].flatMap((cell) => sidesOf(map, cell).map((side) => [cell, side]));
    const shutSteps = (world) => steps.filter((step) => isShut(world, ...step));
    expect(steps.filter((step) => !grid.isEdgeOpen(...step.map((cell) => pointOf(map, cell))))).toEqual(shutSteps(map));

    const copy = { map: worldOf(map), grid: gridWith(grid.layout, map.width, map.height) };
    for (const { a, b, state } of grid.edges()) setEdge(copy, a, b, state);
    expect(shutSteps(copy.map)).toEqual(shutSteps(map));
    expect(grid.edges().flatMap(({ state }) => (state === "wall" ? [0, 0] : [0]))).toHaveLength(shutSteps(map).length);

    const links = [...map.links].flatMap(([from, ends]) =>
      [...ends].map(([to, cost]) => ({ from: pointOf(map, from), to: pointOf(map, to), cost })),
    );
    expect(new Set(grid.links())).toEqual(new Set(links));
    for (const { from, to, cost } of links) {
      expect(grid.getLink(from, to)).toBe(cost);
      expect(grid.getLink(to, from)).toBe(map.links.get(indexOf(map, to))?.get(indexOf(map, from)) ?? 0);
    }
  });
});

test("setLayout keeps the links, and the part that is left out", () => {
  const grid = gridWith({ wrap: "x" });
  grid.setLink(A, FAR, 1);
  grid.setLayout({ hex: "odd-r", wrap: undefined });
  expect([grid.layout, distance(grid, A, FAR)]).toEqual([{ hex: "odd-r", wrap: "x" }, 1]);
});

test("fill sets a rectangle, and the next query sees it", () => {
  const grid = new Grid(4, 3);
  expect(distance(grid, A, FAR)).toBe(5);
  grid.fill({ x: 1, y: 0, width: 2, height: 3 }, 7);
  grid.fill({ x: 1, y: 1, width: 3, height: 1 }, 0);
  expect([...grid.toCosts().data]).toEqual([1, 7, 7, 1, 1, 0, 0, 0, 1, 7, 7, 1]);
  expect(distance(grid, A, FAR)).toBe(17);
});

test("a grid takes 100,000 links", () => {
  const scene = { grid: new Grid(400, 400), map: worldOf({ width: 400 }) };
  for (let cell = 0; cell < 100_000; cell++)
    setLink(scene, pointOf(scene.map, cell), pointOf(scene.map, cell + 50_000), 1);
  expect(findPath(scene.grid, A, at(0, 250)).links).toEqual([1, 2]);
});

test.each([
  ['"odd"', (grid) => grid.setLayout({ hex: "odd" })],
  ["true", (grid) => grid.setLayout({ wrap: true })],
  ["warp", (grid) => grid.setLayout({ warp: "x" })],
  ["even", (grid) => grid.setLayout({ hex: "odd-r", wrap: "y" })],
  ["even", (grid) => grid.setLayout({ hex: "even-q", wrap: "x" })],
  ["edges that are not open", (grid) => grid.setLayout({ wrap: "x" })],
  ["at least 3", () => gridWith({ wrap: "x" }, 2, 3)],
  ["at least 3", () => gridWith({ wrap: "both" }, 3, 2)],
  ["share a side", (grid) => grid.setEdge(A, at(1, 1), "wall")],
  ["share a side", (grid) => grid.setEdge(A, A, "wall")],
  ["share a side", (grid) => grid.isEdgeOpen(A, at(4, 0))],
  ['"shut"', (grid) => grid.setEdge(A, B, "shut")],
  ["two different cells", (grid) => grid.setLink(A, A, 1)],
  ...[-1, 1.5, 65_536, undefined].map((cost) => [`not ${cost}`, (grid) => grid.setLink(A, FAR, cost)]),
  ["not 256", (grid) => grid.fill({ ...A, width: 1, height: 1 }, 256)],
  ["width", (grid) => grid.fill({ ...A, width: -1, height: 1 }, 2)],
  ["height", (grid) => grid.fill({ ...A, width: 1 }, 2)],
  ["hexagons", () => hasLineOfSight(gridWith({ hex: "odd-q" }), A, B)],
  ["hexagons", (grid) => smoothPath(gridWith({ hex: "odd-q" }), findPath(grid, A, B))],
  ["hexagons", () => findPath(gridWith({ hex: "odd-q" }), A, B, { diagonal: "always" })],
  ["facing", () => findPath(gridWith({ hex: "odd-q" }), A, B, { facing: "east" })],
  ["facing", () => findPath(gridWith({ hex: "even-r" }), A, B, { facing: "north" })],
])("refusal %#, which says %s, changes nothing", (words, call) => {
  const grid = new Grid(5, 3);
  grid.setEdge(A, B, "one-way");
  grid.setLink(A, FAR, 2);
  const before = stateOf(grid);
  expectRefusal(() => call(grid), "INVALID_INPUT", words);
  expect(stateOf(grid)).toEqual(before);
});

test("a cell outside the grid is out of bounds", () => {
  const grid = gridWith({ wrap: "both" });
  const before = stateOf(grid);
  for (const call of [
    () => grid.setEdge(at(4, 0), OUTSIDE, "wall"),
    () => grid.isEdgeOpen(OUTSIDE, at(4, 0)),
    () => grid.setLink(A, OUTSIDE, 1),
    () => grid.getLink(OUTSIDE, A),
    () => grid.fill({ x: 4, y: 0, width: 2, height: 1 }, 0),
    () => grid.fill({ x: 0, y: -1, width: 1, height: 2 }, 0),
  ])
    expectRefusal(call, "OUT_OF_BOUNDS", "");
  expect(stateOf(grid)).toEqual(before);
});

test.each([
  ["diagonalCost", [2, 1.25, "1", null]],
  ["within", [-1, NaN, "1", null]],
  ["turnCost", [-1, 0.5, 65_536, "1"]],
  ["facing", ["up", "south-east", 0, null]],
  ["fewestTurns", [1, "yes"]],
  ["breakWalls", [-1, 0.5, 256, true]],
])("a bad %s is refused by name", (name, values) => {
  for (const query of [findPath, distance, isReachable]) {
    for (const value of values)
      expectRefusal(() => query(new Grid(2, 1), A, B, { [name]: value }), "INVALID_INPUT", name);
  }
});

test.each(Object.entries({ within: 1, turnCost: 1, facing: "east", fewestTurns: true, breakWalls: 1 }))(
  "fields and routes refuse %s",
  (name, value) => {
    const [grid, options] = [new Grid(2, 1), { [name]: value }];
    for (const call of [
      () => distanceField(grid, A, options),
      () => rangeField(grid, A, options),
      () => findRoute(grid, A, [B], options),
      () => findKeyPath(grid, A, B, [], options),
    ])
      expectRefusal(call, "INVALID_INPUT", name);
  },
);

test("a search whose states cannot fit is refused, however near its goal, and those promised fit", () => {
  const grid = new Grid(1000, 1000);
  grid.fill({ x: 0, y: 5, width: 1000, height: 1 }, 0);
  const options = { diagonal: "always", turnCost: 1, breakWalls: 255 };
  expectRefusal(() => findPath(grid, A, B, options), "LIMIT_EXCEEDED", "too many states");
  expect(distance(grid, A, at(999, 0), { ...options, breakWalls: 0 })).toBe(999);
  expect(distance(grid, A, at(999, 0), { breakWalls: 10 })).toBe(999);
});
