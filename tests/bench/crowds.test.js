import { Crowd, distance, Grid, generateGrid, parseGrid } from "gridwave";
import { expect, test } from "vitest";
import { PlainPibt } from "../../bench/baselines/pibt-textbook.ts";
import { arrivalsPerTick, TRAFFIC } from "../../bench/crowds/traffic.ts";
import { checkTick, distinctCells, largestRegion } from "../../bench/crowds/trials.ts";
import { seeded } from "../../bindings/cli/bench/random.ts";

const row = (...xs) => xs.map((x) => ({ x, y: 0 }));

test.each([
  [row(0, 2), row(1, 1), "share a cell"],
  [row(0, 1), row(1, 0), "swap cells"],
  [row(0), row(2), "no legal move"],
  [row(2), row(3), "no legal move"],
])("the crowd benchmark refuses the tick %j to %j", (before, after, cause) => {
  expect(() => checkTick(parseGrid(["...#"]), before, after)).toThrow(cause);
});

test("the crowd benchmark lets one unit follow another", () => {
  expect(() => checkTick(parseGrid(["...#"]), row(0, 1), row(1, 2))).not.toThrow();
});

test.each([1, 2, 3])("plain PIBT takes a lone unit along a shortest path, with seed %i", (seed) => {
  const grid = generateGrid({ kind: "random", width: 24, height: 17, seed });
  const [from, to] = distinctCells(largestRegion(grid), 2, seeded(seed));
  const rival = new PlainPibt(grid.toCosts(), seeded(seed));
  rival.add(from, to);
  const arrivals = Array.from({ length: distance(grid, from, to) }, () => rival.step()).flat();
  expect([arrivals, rival.positionOf(0)]).toEqual([[0], to]);
});

test("plain PIBT pushes a resting unit out of the way", () => {
  const rival = new PlainPibt(parseGrid(["..", "#."]).toCosts(), seeded(1));
  rival.add(...row(0, 1));
  rival.add(...row(1, 1));
  expect([rival.step(), rival.positionOf(1)]).toEqual([[0], { x: 1, y: 1 }]);
});

test("plain PIBT keeps a busy map moving, with no collision", () => {
  const traffic = { ...TRAFFIC["random 32 x 32, 10% walls"], units: 150 };
  expect(arrivalsPerTick(new PlainPibt(traffic.map(), seeded(1)), traffic, 1)).toBeGreaterThan(1);
});

test("a lone unit gets the same goals from the benchmark, whoever steers it", () => {
  const traffic = { ...TRAFFIC["maze 32 x 32, corridors 2 wide"], units: 1 };
  const rate = arrivalsPerTick(new Crowd(Grid.fromCosts(traffic.map())), traffic, 1);
  expect(rate).toBeGreaterThan(0);
  expect(arrivalsPerTick(new PlainPibt(traffic.map(), seeded(1)), traffic, 1)).toBe(rate);
});
