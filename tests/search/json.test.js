// What `JSON.stringify` keeps of a path.
import { distanceField, findKeyPath, findPath, findRoute, parseGrid } from "gridwave";
import { expect, test } from "vitest";
import { at } from "../support/walking.js";

const grid = parseGrid(["..#.."]);
grid.setLink(at(1, 0), at(3, 0), 1);

test.each([
  ["findPath", (to) => findPath(grid, at(0, 0), to)],
  ["findRoute", (to) => findRoute(grid, at(0, 0), [to])],
  ["findKeyPath", (to) => findKeyPath(grid, at(0, 0), to, [])],
  ["distanceField", (to) => distanceField(grid, to).pathFrom(at(0, 0))],
])("the JSON of a path from %s has links only if it takes any", (_, pathTo) => {
  expect(JSON.parse(JSON.stringify(pathTo(at(4, 0)))).links).toEqual([2]);
  expect(pathTo(at(1, 0)).toJSON()).not.toHaveProperty("links");
});
