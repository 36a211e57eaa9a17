// `isReachable` with several goals.
import { isReachable, parseGrid, prepare } from "gridwave";
import { expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";
import { at } from "../support/walking.js";

const [near, wall, far] = [at(2, 0), at(3, 0), at(4, 0)];

test.each([false, true])("one goal with a way is enough (prepared: %s)", (isPrepared) => {
  const grid = parseGrid(["...#."]);
  if (isPrepared) prepare(grid);
  const reaches = (goals, options) => isReachable(grid, at(0, 0), goals, options);
  expect([[far, wall, near], [far, wall], []].map((goals) => reaches(goals))).toEqual([true, false, false]);
  expect([2, 1].map((maxCost) => reaches([far, near], { maxCost }))).toEqual([true, false]);
  expect(reaches([far, near], { avoid: [at(1, 0)] })).toBe(false);
});

test("a goal outside the grid is named", () => {
  expectRefusal(() => isReachable(parseGrid(["..."]), near, [near, far]), "OUT_OF_BOUNDS", "to[1]");
});
