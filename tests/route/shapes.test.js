// A large unit's view, `hasLineOfSight` and `smoothPath`, on plain grids.
import { findEscape, findKeyPath, findPath, findRoute, Grid, hasLineOfSight, smoothPath } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, randomCosts, seeds } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import { at, costOfCell, DIAGONALS, isSame, pointOf, scenes, several, withWalls } from "../support/walking.js";

/** The costs of the cells whose corners do not all lie on one side of the line through two centres. */
function touchedCosts(map, a, b, costOf = (x, y) => costOfCell(map, x, y)) {
  const costs = [];
  const sideOf = (x, y) => (x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x);
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const sides = [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dy) => sideOf(x + dx, y + dy)));
      if (Math.min(...sides) <= 0 && Math.max(...sides) >= 0) costs.push(costOf(x, y));
    }
  }
  return costs;
}

/** The length of a line within each cell, times that cell's cost. */
function lineCost(map, a, b) {
  const borders = (span) => several(Math.abs(span), (_, border) => (border + 0.5) / Math.abs(span));
  const times = [0, ...borders(b.x - a.x), ...borders(b.y - a.y), 1].sort((first, second) => first - second);
  const pieces = times.slice(1).map((time, piece) => {
    const middle = (times[piece] + time) / 2;
    const [x, y] = [a.x + middle * (b.x - a.x), a.y + middle * (b.y - a.y)].map(Math.round);
    return (time - times[piece]) * costOfCell(map, x, y);
  });
  return Math.hypot(b.x - a.x, b.y - a.y) * pieces.reduce((sum, cost) => sum + cost);
}

function costThrough(map, cells) {
  return cells.slice(1).reduce((sum, cell, line) => sum + lineCost(map, cells[line], cell), 0);
}

test("a large unit's view has the worst cell under it", () => {
  forAll(150, scenes(), ({ map, grid, roll }) => {
    const size = 1 + roll(roll(3) ? 4 : 12);
    const expected = map.data.map((_, cell) => {
      const { x, y } = pointOf(map, cell);
      const under = several(size * size, (_, index) =>
        costOfCell(map, x + (index % size), y + Math.floor(index / size)),
      );
      return Math.min(...under) && Math.max(...under);
    });
    expect(Buffer.compare(grid.view({ size }).toCosts().data, expected)).toBe(0);
  });
});

test("a unit larger than the grid fits nowhere", () => {
  expect([3, 4, 2 ** 40].map((size) => new Grid(3, 9).view({ size }).isWall(at(0, 0)))).toEqual([false, true, true]);
  expectRefusal(() => new Grid(3, 3).view({ size: 0 }), "INVALID_INPUT", "from 1, not 0");
});

test("a line of sight touches no wall", () => {
  forAll(300, scenes(), ({ map, grid, anyCell, roll }) => {
    for (const from of several(10, anyCell)) {
      const to = roll(2) ? anyCell() : at(Math.max(0, from.x - roll(7)), Math.min(map.height - 1, from.y + roll(7)));
      expect(hasLineOfSight(grid, from, to)).toBe(!touchedCosts(map, from, to).includes(0));
    }
  });
});

test("smoothing makes every cut that it may, and no other", () => {
  forAll(400, scenes(), ({ map: whole, grid, diagonal, anyCell, roll }) => {
    const ends = several(2, anyCell);
    const avoid = several(roll(2) * (whole.data.length >> 4), anyCell);
    const path = findPath(grid, ...ends, { diagonal, avoid });
    if (!path) return;
    const map = withWalls(whole, avoid, ends);
    const cells = [...path];
    const kept = smoothPath(grid, path).map((turn) => cells.findIndex((cell) => isSame(cell, turn)));
    const mayCut = (first, last) => {
      const cheapest = Math.min(...cells.slice(first, last + 1).map(({ x, y }) => costOfCell(map, x, y)));
      const costOf = (x, y) => (cells.some((cell) => isSame(cell, { x, y })) ? cheapest : costOfCell(map, x, y));
      const isClear = touchedCosts(map, cells[first], cells[last], costOf).every((cost) => cost && cost <= cheapest);
      const stretch = costThrough(map, cells.slice(first, last + 1));
      return isClear && lineCost(map, cells[first], cells[last]) <= stretch + 1e-9;
    };
    expect([kept[0], kept.at(-1)]).toEqual([0, cells.length - 1]);
    for (let turn = 1; turn < kept.length; turn++) {
      expect(kept[turn]).toBeGreaterThan(kept[turn - 1]);
      expect(kept[turn] === kept[turn - 1] + 1 || mayCut(kept[turn - 1], kept[turn])).toBe(true);
      if (turn > 1) expect(mayCut(kept[turn - 2], kept[turn])).toBe(false);
    }
  });
});

test("a line keeps off a pond, though the path crosses a river that is as dear", () => {
  const grid = new Grid(12, 5);
  grid.fill({ x: 3, y: 0, width: 2, height: 3 }, 9);
  grid.fill({ x: 9, y: 0, width: 1, height: 5 }, 9);
  const turns = smoothPath(grid, findPath(grid, at(0, 1), at(11, 1)));
  const isPond = (x, y) => x >= 3 && x <= 4 && y < 3;
  expect(turns.slice(1).flatMap((to, line) => touchedCosts(null, turns[line], to, isPond))).not.toContain(true);
  expect(turns.length).toBeLessThan(7);
});

test("on ground of one cost, no waypoint sees past the next", () => {
  forAll(600, seeds, (seed) => {
    const roll = dice(seed);
    const grid = Grid.fromCosts(randomCosts(70, 40, [4, 10, 25][roll(3)], 1, roll));
    const anyCell = () => at(roll(70), roll(40));
    for (const cell of several(roll(2) * 200, anyCell)) if (cell.x) grid.setEdge(cell, at(cell.x - 1, cell.y), "wall");
    // Dear turns make for detours, whose two ends may be in sight of each other.
    const path = findPath(grid, anyCell(), anyCell(), { diagonal: DIAGONALS[roll(2)], turnCost: roll(2) * 200 });
    const turns = path ? smoothPath(grid, path) : [];
    const seeing = turns.filter((from, turn) => turns.slice(turn + 2).some((to) => hasLineOfSight(grid, from, to)));
    expect(seeing).toEqual([]);
  });
});

test("smoothing keeps stops, keys and the lever", () => {
  const grid = new Grid(9, 9);
  const [home, far, near] = [at(0, 0), at(8, 3), at(1, 5)];
  expect(smoothPath(grid, findRoute(grid, home, [far, far], { to: home }))).toEqual([home, far, home]);
  expect(smoothPath(grid, findKeyPath(grid, home, near, [{ keys: [far], doors: [near] }]))).toEqual([home, far, near]);
  expect(smoothPath(grid, findEscape("SEOL"))).toEqual([home, at(3, 0), at(1, 0)]);
});

test("smoothing crosses a door only once it is open", () => {
  const grid = new Grid(5, 2);
  const path = findKeyPath(grid, at(0, 0), at(1, 0), [{ keys: [at(4, 0)], doors: [at(1, 0), at(2, 0), at(3, 0)] }]);
  expect(smoothPath(grid, path)).toEqual([at(0, 0), at(0, 1), at(4, 1), at(4, 0), at(1, 0)]);
  expect(grid.isWall(at(2, 0)) || !hasLineOfSight(grid, at(0, 0), at(4, 0))).toBe(false);
});

test("a path that does not fit the grid is refused", () => {
  const grid = new Grid(3, 1);
  const path = findPath(grid, at(0, 0), at(2, 0));
  expectRefusal(() => smoothPath(grid, null), "INVALID_INPUT", "not null");
  const { coords, order } = findRoute(grid, at(0, 0), [at(2, 0)]);
  expectRefusal(() => smoothPath(grid, { coords, order }), "INVALID_INPUT", "without its stops");
  expectRefusal(() => smoothPath(new Grid(2, 1), path), "OUT_OF_BOUNDS", "cell 2 of the path");
  grid.setWall(at(1, 0));
  expectRefusal(() => smoothPath(grid, path), "INVALID_INPUT", "{ x: 1, y: 0 }, a wall");
});

test("smoothing keeps to the dry way round a swamp", () => {
  const grid = Grid.fromCosts([[50, 1, 1, 1], ...several(3, () => [50, 50, 50, 1])]);
  expect(smoothPath(grid, findPath(grid, at(0, 0), at(3, 3)))).toEqual([at(0, 0), at(3, 0), at(3, 3)]);
});
