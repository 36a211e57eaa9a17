// Links that are added one at a time take work in proportion to their number.
import { distance, Grid } from "gridwave";
import { expect, onTestFinished, test, vi } from "vitest";
import { Shape } from "../../bindings/engine/shape.js";
import { at } from "../support/walking.js";

const SIDE = 320;
const cell = (index) => at(index % SIDE, Math.floor(index / SIDE));

test("a view that is used now and then follows 100,000 new links without taking the old ones again", () => {
  const grid = new Grid(SIDE, SIDE);
  const view = grid.view();
  distance(view, cell(0), cell(1));
  const upload = vi.spyOn(Shape.prototype, "upload");
  onTestFinished(() => upload.mockRestore());
  for (let link = 0; link < 100_000; link++) {
    grid.setLink(cell(link), cell(link + 2000), 1);
    if (link % 1000 === 0) expect(distance(view, cell(link), cell(link + 2000))).toBe(1);
  }
  expect(view.links()).toHaveLength(100_000);
  expect(upload).not.toHaveBeenCalled();
});
