// Prepared terrain stays exact, whatever is done to it.
import { findPath, Grid, generateGrid, prepare } from "gridwave";
import { describe, expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { evict, expectLegs, fillBox, likelyOpen, patches, sceneOf, setCost } from "../support/terrain.js";
import { DIAGONALS, several } from "../support/walking.js";

const EDITS = [
  (scene) => setCost(scene, scene.anyCell(), scene.roll(256)),
  (scene) => setCost(scene, scene.anyCell(), 1),
  // A building, a clearing and a swamp.
  (scene) => fillBox(scene, scene.anyCell(), 4, 4, 0),
  (scene) => fillBox(scene, scene.anyCell(), 12, 12, 2),
  (scene) => fillBox(scene, scene.anyCell(), 12, 12, 200),
  // Roads, and walls that may cut the map in two.
  (scene) => fillBox(scene, { ...scene.anyCell(), x: 0 }, Infinity, 1, 1),
  (scene) => fillBox(scene, { ...scene.anyCell(), y: 0 }, 1, Infinity, scene.roll(2)),
  // Gaps, which also allow diagonal steps between other cells.
  (scene) => {
    for (const cell of several(60, scene.anyCell))
      if (scene.grid.isWall(cell)) setCost(scene, cell, 1 + scene.roll(255));
  },
];

describe.each(DIAGONALS)("under %s", (diagonal) => {
  test.each([
    ["patches", { least: 3, dearest: 30 }],
    ["noise", { dearest: 255, side: 1, wallPercent: 25 }],
    ["walls alone", { dearest: 1, wallPercent: 30 }],
  ])("paths over %s are the cheapest through a long run of edits and evictions", (_, costs) => {
    forAll(2, seeds, (seed) => {
      const roll = dice(seed);
      const scene = sceneOf(patches(87 + roll(3), 47 + roll(3), roll, costs), diagonal, roll);
      const { indexed } = prepare(scene.grid, { diagonal });
      if (costs.dearest > 1) expect(indexed).toBe(true);
      for (let round = 0; round < 30; round++) {
        for (let edits = 1 + roll(3); edits > 0; edits--) EDITS[roll(EDITS.length)](scene);
        if (roll(12) === 0) evict();
        if (roll(20) === 0) prepare(scene.grid, { diagonal });
        expectLegs(scene, 5, several(roll(4) ? 0 : 30, scene.anyCell));
      }
    });
  });

  test.each([{ dearest: 3 }, { dearest: 1, wallPercent: 20 }])(
    "no query or eviction changes a later path: %j",
    (costs) => {
      const twins = several(2, () => sceneOf(patches(120, 90, dice(1), costs), diagonal));
      const [busy] = twins;
      const ends = () => [likelyOpen(busy), likelyOpen(busy)];
      for (const { grid } of twins) prepare(grid, { diagonal });
      for (let round = 1; round <= 120; round++) {
        const [corner, cost, trip] = [busy.anyCell(), busy.roll(4), ends()];
        for (const twin of twins) fillBox(twin, corner, 4, 4, cost);
        if (round % 50 === 0) evict();
        for (const extra of several(busy.roll(4), ends)) findPath(busy.grid, ...extra, { diagonal });
        const options = { diagonal, turnCost: round % 3 ? 0 : 2 };
        const [one, other] = twins.map(({ grid }) => findPath(grid, ...trip, options)?.coords.join());
        expect(one).toBe(other);
      }
    },
  );

  test("prepared rooms give the same paths after a change of cost, evicted or not", () => {
    const [kept, evicted] = several(2, () => generateGrid({ kind: "rooms", width: 200, height: 200, seed: 1 }));
    const roll = dice(2);
    const legs = several(40, () => several(2, () => ({ x: roll(200), y: roll(200) })));
    const [dear] = legs.flat().filter((cell) => !kept.isWall(cell));
    const pathsOn = (grid, between) => {
      prepare(grid, { diagonal });
      grid.setCost(dear, 2);
      grid.fill({ ...dear, width: 1, height: 1 }, 3);
      between();
      return legs.map((ends) => findPath(grid, ...ends, { diagonal })?.coords.join());
    };
    expect(pathsOn(kept, () => {})).toEqual(pathsOn(evicted, evict));
  });

  test("an unedited grid gives the same paths after eviction", () => {
    const scene = sceneOf(patches(200, 150, dice(1), { dearest: 3 }), diagonal);
    const legs = several(40, () => [likelyOpen(scene), likelyOpen(scene)]);
    const paths = () => legs.map(([from, to]) => findPath(scene.grid, from, to, { diagonal })?.coords.join());
    expect(prepare(scene.grid, { diagonal }).indexed).toBe(true);
    const before = paths();
    evict();
    expect(paths()).toEqual(before);
  });

  test.each([
    [1, 1],
    [1, 3000],
    [3000, 1],
    [2, 2000],
    [2000, 9],
    [17, 17],
    [129, 129],
  ])("an index of %i x %i cells takes at most 64 bytes a cell", (width, height) => {
    for (const dearest of [1, 9, 255]) {
      const map = patches(width, height, dice(1), { dearest, wallPercent: Math.min(width, height) > 2 ? 20 : 0 });
      const prepared = prepare(Grid.fromCosts(map), { diagonal });
      expect(prepared).toEqual({ indexed: prepared.bytes > 0, bytes: expect.any(Number) });
      expect(prepared.bytes).toBeLessThanOrEqual(64 * width * height);
    }
  });
});

test("preparing again reports the same index, and a whole one after an edit", () => {
  const scene = sceneOf(patches(120, 120, dice(1)), "never");
  const first = prepare(scene.grid);
  expect(first.bytes).toBeGreaterThan(120 * 120);
  expect(prepare(scene.grid)).toEqual(first);
  setCost(scene, likelyOpen(scene), 0);
  expect(prepare(scene.grid)).toEqual(first);
});
