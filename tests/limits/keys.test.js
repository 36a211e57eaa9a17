// `findKeyPath` gives up when it has spent its whole budget of work.
import { findKeyPath, Grid } from "gridwave";
import { test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import { at, several } from "../support/walking.js";

test("legs that take too much work are refused, though their states would fit in memory", () => {
  const roll = dice(1);
  const grid = Grid.fromCosts({ width: 200, height: 200, data: new Uint8Array(200 * 200).map(() => 1 + roll(9)) });
  const anyCell = () => at(1 + roll(198), roll(200));
  const locks = several(16, () => ({ keys: several(4, anyCell), doors: [at(199, 199), ...several(300, anyCell)] }));
  expectRefusal(() => findKeyPath(grid, at(0, 0), at(199, 199), locks), "LIMIT_EXCEEDED", "more paths to compare");
});
