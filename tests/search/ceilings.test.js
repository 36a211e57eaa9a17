// Costs on either side of the largest that a vector lane holds exactly.
import { distance, distanceField, findPath, findRoute, loadGrid, prepare, rangeField, saveGrid } from "gridwave";
import { describe, expect, test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { expectFields } from "../support/fields.js";
import { evict, expectLeg, expectLegs, fillBox, likelyOpen, patches, sceneOf } from "../support/terrain.js";
import { at, DIAGONALS, expectWalk, indexOf, pointOf, several, slowCosts } from "../support/walking.js";

const START = at(0, 0);

/** Dear ground that ends a little short of the ceiling, then cheap ground on which costs pass it in small steps. */
function ramp(diagonal, ceiling, height) {
  const roll = dice(height);
  const map = patches(640, height, roll, { least: 240, dearest: 255, side: 1, wallPercent: 0 });
  const dearCosts = slowCosts(map, "from", [START], diagonal);
  const edge = dearCosts.findIndex((cost) => cost > ceiling - 20);
  const first = dearCosts[edge - 1];
  for (let cell = 0; cell < map.data.length; cell++) if (cell % map.width >= edge) map.data[cell] = 1 + roll(2);
  // Along the top row, every whole cost near the ceiling is met.
  map.data.fill(1, edge, map.width);
  map.data[edge] = Math.max(1, Math.floor(ceiling - 20 - first));
  return { map, costs: slowCosts(map, "from", [START], diagonal) };
}

/** The cells whose costs are nearest to the ceiling: three under it, and three at it or over. */
function cellsAround(ceiling, { map, costs }) {
  const byCost = [...new Map(Array.from(costs, (cost, cell) => [cost, cell]))].sort(([a], [b]) => a - b);
  const over = byCost.findIndex(([cost]) => cost >= ceiling);
  const nearest = byCost.slice(over - 3, over + 3);
  expect(nearest.filter(([cost]) => Math.abs(cost - ceiling) <= 3)).toHaveLength(6);
  return nearest.map(([cost, cell]) => ({ cost, cell: pointOf(map, cell) }));
}

describe.each(DIAGONALS)("under %s", (diagonal) => {
  const ceiling = diagonal === "never" ? 65_535 : 47_321;

  test.each([1, 9])("legs that end round the ceiling are exact, on %i rows", (height) => {
    const drawn = ramp(diagonal, ceiling, height);
    const scene = sceneOf(drawn.map, diagonal);
    const expectAll = () => {
      for (const { cell, cost } of cellsAround(ceiling, drawn)) expectLeg(scene, START, [cell], cost);
    };
    expectAll();
    prepare(scene.grid, { diagonal });
    expectAll();
  });

  test("so are fields that a limit or walls end there, and those that go on", () => {
    const { map, costs } = ramp(diagonal, ceiling, 3);
    expectFields(sceneOf(map, diagonal), [START]);
    for (const { cost: last } of cellsAround(ceiling, { map, costs })) {
      expectFields(sceneOf(map, diagonal), [START], { maxCost: last });
      const data = map.data.map((cost, cell) => (costs[cell] > last ? 0 : cost));
      expectFields(sceneOf({ ...map, data }, diagonal), [START]);
    }
  });

  test("so are routes in the best order", () => {
    const drawn = ramp(diagonal, ceiling, 3);
    const { map, grid } = sceneOf(drawn.map, diagonal);
    const near = at(0, 2);
    const onward = slowCosts(map, "from", [near], diagonal);
    for (const { cell } of cellsAround(ceiling, drawn)) {
      const route = findRoute(grid, START, [cell, near], { diagonal, order: "best" });
      expectWalk(map, diagonal, route, START, cell, drawn.costs[indexOf(map, near)] + onward[indexOf(map, cell)]);
    }
    const beyond = [630, 560, 600, 580].map((x) => at(x, 0));
    expect(findRoute(grid, START, beyond, { diagonal, order: "best" }).order).toEqual([1, 3, 2, 0]);
  });

  test("landmarks whose costs pass the ceiling still bound every leg", () => {
    const roll = dice(1);
    const scene = sceneOf(patches(600, 32, roll, { least: 100, dearest: 255, side: 12 }), diagonal, roll);
    expect(
      Math.max(...slowCosts(scene.map, "to", [at(0, 9), at(0, 20)], diagonal).filter(Number.isFinite)),
    ).toBeGreaterThan(ceiling);
    expect(prepare(scene.grid, { diagonal }).indexed).toBe(true);
    expectLegs(scene, 20);
    evict();
    expectLegs(scene, 20);
  });

  test("so do landmarks on a map that edits take over the ceiling and back", () => {
    const roll = dice(2);
    const scene = sceneOf(patches(400, 32, roll, { least: 10, dearest: 90, side: 16 }), diagonal, roll);
    expect(prepare(scene.grid, { diagonal }).indexed).toBe(true);
    for (const cost of [255, 3]) {
      fillBox(scene, at(40, 0), 300, 32, cost);
      fillBox(scene, START, 1, 1, 1);
      const costs = slowCosts(scene.map, "from", [START], diagonal);
      for (let x = 399; x > 100; x -= 9) expectLeg(scene, START, [at(x, 16)], costs[indexOf(scene.map, at(x, 16))]);
    }
  });
});

/**
 * Two lanes from (0, 2) to (202, 2), and then a dear tail. Between two cheap diagonal steps, the upper lane costs
 * `straights` by straight steps, and the lower one `diagonals` by diagonal ones.
 */
function twoLanes(straights, diagonals, width = 700) {
  const map = { width, height: 5, data: new Uint8Array(5 * width) };
  const put = (x, y, cost) => map.data.fill(cost, indexOf(map, at(x, y)), indexOf(map, at(x, y)) + 1);
  for (let step = 0; step < 200; step++) {
    put(2 + step, 1, Math.floor((straights + step) / 200));
    put(2 + step, 4 - (step % 2), Math.floor((diagonals + step) / 200));
  }
  for (const [x, y] of [
    [0, 2],
    [1, 1],
    [1, 3],
    [202, 2],
  ])
    put(x, y, 1);
  map.data.fill(255, indexOf(map, at(203, 2)), 3 * width);
  return map;
}

describe("past the ceiling of exact labels", () => {
  // Coarse labels make the first pair equal, and put the last two in the wrong order.
  test.each([
    [1393, 985],
    [3363, 2378],
    [8119, 5741],
    [47_321, 33_461],
  ])("%i is told from %i diagonals", (straights, diagonals) => {
    const { grid } = sceneOf(twoLanes(straights, diagonals), "always");
    const [from, to, options] = [at(0, 2), at(699, 2), { diagonal: "always" }];
    const isUpper = straights < diagonals * Math.SQRT2;
    const cost = 497 * 255 + (isUpper ? straights : 0) + (2 + (isUpper ? 0 : diagonals)) * Math.SQRT2;
    const [inward, outward] = [distanceField(grid, to, options), rangeField(grid, from, options)];
    expect([distance(grid, from, to, options), inward.at(from), outward.at(to)]).toEqual([cost, cost, cost]);
    for (const path of [findPath(grid, from, to, options), inward.pathFrom(from), outward.pathTo(to)]) {
      expect([...path][1]).toEqual(at(1, isUpper ? 1 : 3));
    }
  });

  describe.each(DIAGONALS.slice(1))("under %s", (diagonal) => {
    const dearScene = (side) => {
      const roll = dice(side);
      return sceneOf(patches(900, 21, roll, { least: 150, dearest: 255, side, wallPercent: 5 }), diagonal, roll);
    };

    test.each([1, 7])("legs and fields are exact, on patches of side %i", (side) => {
      expectLegs(dearScene(side), 10);
      expectFields(dearScene(side), [at(3, 3)]);
      expectFields(dearScene(side), [at(890, 11)], { maxCost: 120_000 });
      expectFields(dearScene(side), [at(0, 0), at(40, 20), at(800, 9)]);
    });

    test.each([0, 30])("so are fields whose ways wind back and forth, with %i in 100 cells walled", (wallPercent) => {
      const map = patches(90, 88, dice(wallPercent), { least: 200, dearest: 255, side: 1, wallPercent });
      // Lanes that are joined at alternate ends. Walls are scattered only between two open rows.
      for (let y = 0; y < map.height; y++) {
        for (let x = 0; x < map.width; x++) {
          const cell = indexOf(map, at(x, y));
          if (y % 4 === 3) map.data[cell] = x === (y % 8 === 3 ? map.width - 1 : 0) ? 255 : 0;
          else if (y % 4 !== 1 || x === 0) map.data[cell] ||= 255;
        }
      }
      for (const source of [START, at(45, 44)]) expectFields(sceneOf(map, diagonal), [source]);
    });

    test("landmarks are saved and repaired, and have no say in which path is found", () => {
      const scene = dearScene(7);
      expect(prepare(scene.grid, { diagonal }).indexed).toBe(true);
      expectLegs({ ...scene, grid: loadGrid(saveGrid(scene.grid)) }, 5);
      fillBox(scene, at(300, 4), 90, 9, 20);
      const ends = several(12, () => [likelyOpen(scene), likelyOpen(scene)]);
      const pathsOn = (grid) => ends.map(([from, to]) => [...(findPath(grid, from, to, { diagonal }) ?? [])]);
      const loaded = loadGrid(saveGrid(scene.grid));
      const first = pathsOn(scene.grid);
      expectLegs(scene, 10);
      expect(pathsOn(scene.grid)).toEqual(first);
      expect(pathsOn(loaded)).toEqual(first);
      evict();
      expect(pathsOn(scene.grid)).toEqual(first);
    });
  });

  test("so are costs round the ceiling of coarse labels", () => {
    const map = patches(8000, 2, dice(1), { least: 254, dearest: 255, side: 1, wallPercent: 0 });
    const costs = slowCosts(map, "from", [START], "always");
    const edge = costs.findIndex((cost) => cost > 2_000_000);
    const scene = sceneOf(map, "always");
    for (let x = edge - 3; x < edge + 3; x++) {
      const path = findPath(scene.grid, START, at(x, 1), { diagonal: "always" });
      expectWalk(map, "always", path, START, at(x, 1), costs[indexOf(map, at(x, 1))]);
    }
    expectFields(scene, [START]);
  });
});
