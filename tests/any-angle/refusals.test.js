// What `findAnyAnglePath` refuses.
import { findAnyAnglePath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";

const at = (x, y = 0) => ({ x, y });

test.each([
  ["a start outside", [at(-0.6), at(1)], "OUT_OF_BOUNDS", /^from .* x runs from -0.5 to 3.5/],
  ["a goal outside", [at(0), at(1, 3.51)], "OUT_OF_BOUNDS", /^to .* y from -0.5 to 3.5/],
  ["an end that is no point", [[0, 0], at(1)], "INVALID_INPUT", /^from must be a point/],
  ["several goals", [at(0), [at(1)]], "INVALID_INPUT", /^to must be a point/],
  ["an end that is not finite", [at(0), at(NaN)], "INVALID_INPUT", /^to must be a point/],
  ["a negative radius", [at(0), at(1), { radius: -0.001 }], "INVALID_INPUT", /^radius .* not -0.001/],
  ["a radius in text", [at(0), at(1), { radius: "1" }], "INVALID_INPUT", /^radius/],
  ["an option of findPath", [at(0), at(1), { diagonal: "always" }], "INVALID_INPUT", /diagonal/],
  ["an avoided cell outside", [at(0), at(1), { avoid: [at(4)] }], "OUT_OF_BOUNDS", /avoid/],
  ["an avoided fraction", [at(0), at(1), { avoid: [at(2.5)] }], "INVALID_INPUT", /avoid/],
])("%s is refused", (_, args, code, message) => {
  expectRefusal(() => findAnyAnglePath(new Grid(4, 4), ...args), code, message);
});

test.each([
  ["hexagons", (grid) => grid.setLayout({ hex: "odd-r" }), /plain squares/],
  ["wrapping", (grid) => grid.setLayout({ wrap: "x" }), /plain squares/],
  ["an edge", (grid) => grid.setEdge(at(2), at(3), "wall"), /plain squares/],
  ["a link", (grid) => grid.setLink(at(0), at(3, 3), 1), /plain squares/],
  ["two costs", (grid) => grid.setCost(at(3, 3), 2), /grid\.view\(\{ toCost.*smoothPath/],
])("a grid is refused once it has %s, whatever the radius", (_, change, message) => {
  const grid = new Grid(4, 4);
  const asks = [0, 1].map((radius) => () => findAnyAnglePath(grid, at(1, 1), at(2, 1), { radius }));
  for (const ask of asks) expect(ask().cost).toBe(1);
  change(grid);
  for (const ask of asks) expectRefusal(ask, "INVALID_INPUT", message);
});

test("a grid is taken again once its costs are the same", () => {
  const grid = new Grid(4, 1);
  grid.setCost(at(3), 2);
  expectRefusal(() => findAnyAnglePath(grid, at(0), at(2)), "INVALID_INPUT", /cost the same/);
  grid.setWall(at(3));
  expect(findAnyAnglePath(grid, at(0), at(2)).cost).toBe(2);
});

test("a view with a size is refused", () => {
  expectRefusal(() => findAnyAnglePath(new Grid(4, 4).view({ size: 2 }), at(0), at(1)), "INVALID_INPUT", /radius/);
});
