// `findAnyAnglePath` against a visibility graph.
import { findAnyAnglePath, Grid, parseGrid } from "gridwave";
import { expect, test } from "vitest";
import { mapOf, RADII, someEnd, visibilityGraph } from "../support/any-angle.js";
import { dice, forAll, randomCosts, seeds } from "../support/arbitraries.js";
import { evict } from "../support/terrain.js";
import { pick } from "../support/worlds.js";

const at = (x, y = 0) => ({ x, y });
const rounded = ({ x, y }) => at(Math.round((x + 0.5) * 256) / 256 - 0.5, Math.round((y + 0.5) * 256) / 256 - 0.5);

/** Returns how many bends the way has. */
function expectShortest(grid, map, from, to, options, cellCost = 1) {
  const way = findAnyAnglePath(grid, from, to, options);
  const { length, canSlide } = visibilityGraph(map, from, to, options);
  const query = JSON.stringify({ from, to, options, way });
  expect(way?.cost ?? Infinity, query).toBeCloseTo(length * cellCost, 8);
  if (!way) return 0;
  const { points } = way;
  expect([points[0], points.at(-1)], query).toEqual([rounded(from), rounded(to)]);
  const steps = points.slice(1).map(({ x, y }, index) => at(x - points[index].x, y - points[index].y));
  expect(
    steps.filter((_, index) => !canSlide(points[index], points[index + 1])),
    query,
  ).toEqual([]);
  expect(
    steps.reduce((sum, { x, y }) => sum + Math.hypot(x, y), 0),
    query,
  ).toBeCloseTo(length, 8);
  expect(
    steps.slice(1).filter(({ x, y }, index) => x * steps[index].y === y * steps[index].x),
    query,
  ).toEqual([]);
  return Math.max(0, points.length - 2);
}

/** Most ends are drawn again until the body fits, and the rest test that it does not. */
function queryOn(grid, roll, radius = pick(roll, RADII)) {
  const end = () => {
    for (let tries = roll(10) ? 30 : 0; ; tries--) {
      const point = someEnd(grid, radius, roll);
      if (!tries || findAnyAnglePath(grid, point, point, { radius })) return point;
    }
  };
  return { from: end(), to: end(), radius };
}

const someCells = ({ width, height }, count, roll) =>
  Array.from({ length: count }, () => at(roll(width), roll(height)));
const smallMap = (roll) => randomCosts(1 + roll(20), 1 + roll(20), pick(roll, [2, 5, 10, 20, 35]), 1, roll);

/** `bendsOf` checks a scene. The count shows that the scenes are not all trivial. */
function forScenes(runs, bendsOf) {
  let bends = 0;
  forAll(runs, seeds, (seed) => (bends += bendsOf(dice(seed))));
  expect(bends).toBeGreaterThan(runs / 2);
}

function askSeveral(count, grid, roll, check) {
  return Array.from({ length: count }, () => check(queryOn(grid, roll))).reduce((sum, bends) => sum + bends);
}

test("the way is the shortest, and has a point for each bend and no other", () => {
  forScenes(300, (roll) => {
    const map = smallMap(roll);
    const grid = Grid.fromCosts(map);
    return askSeveral(8, grid, roll, ({ from, to, radius }) => expectShortest(grid, map, from, to, { radius }));
  });
});

test.each([
  [150, 9],
  [9, 150],
  [70, 67],
])("so it is on maps of %i x %i, whose rows or columns span several words", (width, height) => {
  forScenes(12, (roll) => {
    const map = randomCosts(width, height, roll(width * height > 2000 ? 2 : 5), 1, roll);
    const grid = Grid.fromCosts(map);
    return askSeveral(6, grid, roll, ({ from, to, radius }) => expectShortest(grid, map, from, to, { radius }));
  });
});

test("avoided cells are walls, except those under the body at either end", () => {
  forScenes(200, (roll) => {
    const map = smallMap(roll);
    const grid = Grid.fromCosts(map);
    const beside = ({ x, y }) => at(Math.round(x) + roll(5) - 2, Math.round(y) + roll(5) - 2);
    const isInside = ({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height;
    return askSeveral(8, grid, roll, ({ from, to, radius }) => {
      const avoid = [...someCells(map, roll(8), roll), ...[from, from, to, to].map(beside).filter(isInside)];
      return expectShortest(grid, map, from, to, { radius, avoid });
    });
  });
});

test("a view with toCost has its own walls and cost, and follows edits to its grid", () => {
  const toCost = (cost) => (cost === 9 ? 0 : 3);
  forScenes(100, (roll) => {
    const grid = Grid.fromCosts(randomCosts(4 + roll(16), 4 + roll(16), roll(5), 9, roll));
    const view = grid.view({ toCost });
    return askSeveral(8, view, roll, ({ from, to, radius }) => {
      for (const cell of someCells(grid, 3, roll)) grid.setCost(cell, roll(10));
      if (!roll(20)) evict();
      const map = mapOf(grid.width, grid.height, (x, y) => [0, 9].includes(grid.getCost(at(x, y))));
      return expectShortest(view, map, from, to, { radius, avoid: someCells(map, roll(3), roll) }, 3);
    });
  });
});

test("a point does not pass between walls that meet at a corner, or stand there", () => {
  const grid = parseGrid([".#", "#."]);
  expect(findAnyAnglePath(grid, at(0, 0), at(1, 1))).toBeNull();
  expect(findAnyAnglePath(grid, at(0, 0), at(0.5, 0.5))).toBeNull();
});

test("a body passes a gap of its own width, and no narrower", () => {
  const grid = parseGrid(["...", "...", "#.#", "...", "..."]);
  const through = (radius) => findAnyAnglePath(grid, at(1, 0.5), at(1, 3.5), { radius });
  expect(through(0.5)).toEqual({ cost: 3, points: [at(1, 0.5), at(1, 3.5)] });
  expect([through(129 / 256), through(1e300)]).toEqual([null, null]);
});

test("a way to its own start has one point", () => {
  expect(findAnyAnglePath(new Grid(2, 2), at(0.25), at(0.25))).toEqual({ cost: 0, points: [at(0.25)] });
});
