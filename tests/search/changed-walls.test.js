// A hierarchy outlives changes to the walls: answers stay exact, and eviction changes no path.
import fc from "fast-check";
import { distance, findPath, generateGrid, isReachable, loadGrid, prepare, saveGrid } from "gridwave";
import { expect, test } from "vitest";
import { between, dice, forAll, seeds } from "../support/arbitraries.js";
import { evict, fillBox, likelyOpen, sceneOf, setCost } from "../support/terrain.js";
import { at, expectWalk, indexOf, several, slowCosts, withWalls } from "../support/walking.js";

const settings = fc.record({
  kind: fc.constantFrom("maze", "braid", "rooms", "caves"),
  width: between(90, 160),
  height: between(70, 110),
  seed: seeds,
  diagonal: fc.constantFrom("never", "both-open"),
});

function preparedScene({ diagonal, ...map }) {
  const scene = sceneOf(generateGrid(map).toCosts(), diagonal, dice(map.seed));
  prepare(scene.grid, { diagonal });
  return scene;
}

/** Flips a cell or fills a small box, and returns how to undo it. */
function changeWalls(scene) {
  const { map, roll } = scene;
  const corner = at(roll(map.width - 2), roll(map.height - 2));
  const cells = several(4, (_, cell) => at(corner.x + (cell & 1), corner.y + (cell >> 1)));
  const before = cells.map((cell) => map.data[indexOf(map, cell)]);
  if (roll(4)) setCost(scene, corner, 1 - before[0]);
  else fillBox(scene, corner, 2, 2, roll(2));
  return () => {
    for (const [index, cell] of cells.entries()) setCost(scene, cell, before[index]);
  };
}

function expectExact(scene, grid = scene.grid) {
  const { map, diagonal, roll } = scene;
  const from = likelyOpen(scene);
  const avoid = several(roll(2) * 5, scene.anyCell);
  const costs = slowCosts(withWalls(map, avoid, [from]), "from", [from], diagonal);
  for (let query = 0; query < 25; query++) {
    const goals = several(roll(4) ? 1 : 3, () => likelyOpen(scene)).filter(({ x }) => avoid.every((at) => at.x !== x));
    const least = Math.min(...goals.map((goal) => costs[indexOf(map, goal)]));
    const options = { diagonal, avoid, maxCost: [Infinity, Infinity, least, roll(300)][roll(4)] };
    const path = findPath(grid, from, goals, options);
    expectWalk(map, diagonal, path, from, goals, least <= options.maxCost + 1e-9 ? least : Infinity);
    expect(distance(grid, from, goals, options)).toBe(path?.cost ?? Infinity);
    expect(isReachable(grid, from, goals, { diagonal, avoid })).toBe(least < Infinity);
  }
}

test("paths stay the cheapest as walls come and go, and so do those of a saved copy", () => {
  forAll(30, settings, (setting) => {
    const scene = preparedScene(setting);
    const undos = [];
    for (let round = 0; round < 5; round++) {
      undos.push(...several(1 + scene.roll(4), () => changeWalls(scene)));
      if (scene.roll(2)) undos.pop()();
      if (!scene.roll(4)) evict();
      if (!scene.roll(8)) prepare(scene.grid, { diagonal: scene.roll(2) ? "never" : "both-open" });
      expectExact(scene);
    }
    expectExact(scene, loadGrid(saveGrid(scene.grid)));
  });
});

test("eviction changes no path, whether it comes before the edits or after them", () => {
  forAll(15, settings, (setting) => {
    const pathsWith = (before, after) => {
      const scene = preparedScene(setting);
      before();
      // Now and then there are more changes than a hierarchy outlives.
      several(scene.roll(4) ? 6 : 1200, () => changeWalls(scene));
      after();
      const { grid, diagonal } = scene;
      return several(20, () => findPath(grid, likelyOpen(scene), likelyOpen(scene), { diagonal })?.coords.join());
    };
    const stay = () => {};
    const kept = pathsWith(stay, stay);
    expect(pathsWith(evict, stay)).toEqual(kept);
    expect(pathsWith(stay, evict)).toEqual(kept);
  });
});

test("a saved copy gives the same paths, whether or not eviction had cost the grid its landmarks", () => {
  const pathsOfCopy = (beforeSaving) => {
    const scene = sceneOf(
      generateGrid({ kind: "random", width: 201, height: 201, seed: 1, density: 0.3 }).toCosts(),
      "one-open",
    );
    expect(prepare(scene.grid, { diagonal: "one-open" }).indexed).toBe(true);
    setCost(scene, at(1, 1), 0);
    beforeSaving();
    const copy = loadGrid(saveGrid(scene.grid));
    return several(20, () =>
      findPath(copy, likelyOpen(scene), likelyOpen(scene), { diagonal: "one-open" })?.coords.join(),
    );
  };
  expect(pathsOfCopy(evict)).toEqual(pathsOfCopy(() => {}));
});
