// The stops of diagonal jumps are found once they pay, and change no path.
import fc from "fast-check";
import { findPath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { between, dice, forAll, seeds } from "../support/arbitraries.js";
import { fillBox, likelyOpen, sceneOf } from "../support/terrain.js";
import { expectWalk, indexOf, several, slowCosts } from "../support/walking.js";
import { counted } from "../support/work.js";

function addBlock(scene) {
  const { map, roll } = scene;
  const { x, y } = scene.anyCell();
  fillBox(scene, { x, y }, Math.min(1 + roll(15), map.width - x), Math.min(1 + roll(15), map.height - y), 0);
}

test("paths on open ground are the same before and after, and the cheapest, through edits", () => {
  let found = 0;
  const diagonals = fc.constantFrom("both-open", "one-open", "always");
  forAll(30, fc.tuple(between(20, 200), between(20, 200), diagonals, seeds), ([width, height, diagonal, seed]) => {
    const scene = sceneOf(new Grid(width, height).toCosts(), diagonal, dice(seed));
    for (let round = 0; round < 2; round++) {
      several(Math.ceil((width * height) / 1000), () => addBlock(scene));
      const from = likelyOpen(scene);
      const goals = several(40, () => likelyOpen(scene));
      const paths = () => goals.map((goal) => findPath(scene.grid, from, goal, { diagonal }));
      const { result, work } = counted(() => several(12, paths));
      found += work.DiagonalStopsFound ?? 0;
      expect(work.DiagonalStopsFound ?? 0).toBeLessThan(2);
      expect(result[11].map((path) => path?.coords.join())).toEqual(result[0].map((path) => path?.coords.join()));
      const costs = slowCosts(scene.map, "from", [from], diagonal);
      for (const [index, goal] of goals.entries()) {
        expectWalk(scene.map, diagonal, result[11][index], from, [goal], costs[indexOf(scene.map, goal)]);
      }
    }
  });
  expect(found).toBeGreaterThan(45);
});

test("a map that is edited before every query never pays for them", () => {
  const scene = sceneOf(new Grid(200, 200).toCosts(), "both-open", dice(1));
  several(40, () => addBlock(scene));
  const { work } = counted(() =>
    several(300, (_, query) => {
      scene.grid.setWall({ x: 0, y: 0 }, query % 2 === 0);
      return findPath(scene.grid, likelyOpen(scene), likelyOpen(scene), { diagonal: "both-open" });
    }),
  );
  expect(work.JumpPoints).toBeGreaterThan(300);
  expect(work.DiagonalStopsFound).toBeUndefined();
});
