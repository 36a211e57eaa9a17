// The memory that `findAnyAnglePath` keeps is bounded.
import { findAnyAnglePath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { pathsModule } from "../../bindings/engine/modules.js";
import { mapOf } from "../support/any-angle.js";
import { dice } from "../support/arbitraries.js";
import { liveBufferBytes } from "../support/memory.js";

const MIB = 2 ** 20;

test("what is in sight of the corners is kept only up to a bound", () => {
  const roll = dice(1);
  // The long wall sends each search past most corners, and each of those sees hundreds of others.
  const grid = Grid.fromCosts(mapOf(1000, 1000, (x, y) => (x === 500 ? y > 0 : y < 999 && roll(100) === 0)));
  const ask = () => findAnyAnglePath(grid, { x: 499, y: 999 }, { x: 501, y: 999 });
  const way = ask();
  for (let query = 1; query < 5; query++) expect(ask()).toEqual(way);
  // The heap grows by doubling, and holds the grid and the search too.
  expect(pathsModule.enter(({ heap }) => heap.size)).toBeLessThan(80 * MIB);
});

test("a grid keeps only a few copies of itself for wide bodies", () => {
  const grid = new Grid(1000, 1000);
  const ask = (radius) => findAnyAnglePath(grid, { x: 100, y: 100 }, { x: 900, y: 100 }, { radius }).cost;
  ask(0);
  const before = liveBufferBytes();
  for (let radius = 1; radius <= 30; radius++) expect(ask(radius)).toBe(800);
  expect(liveBufferBytes() - before).toBeLessThan(10 * MIB);
  expect(ask(1)).toBe(800);
});
