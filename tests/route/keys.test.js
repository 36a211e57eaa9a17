// `findKeyPath`, against a search over cells and keys held, and at its limits.
import { findKeyPath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import {
  costOfStep,
  DIAGONALS,
  expectWalk,
  gridOf,
  indexOf,
  isSame,
  neighboursOf,
  pointOf,
  scenes,
  several,
  withWalls,
} from "../support/walking.js";

const at = (x, y = 0) => ({ x, y });

/** The map as it is for each set of locks held, and the locks that a cell opens. */
function rulesOf(map, locks) {
  const shut = (held) => locks.flatMap(({ doors }, lock) => (held & (1 << lock) ? [] : doors));
  return {
    maps: several(1 << locks.length, (_, held) => withWalls(map, shut(held))),
    opens: (cell) => locks.reduce((held, { keys }, lock) => held | (keys.some((key) => isSame(key, cell)) << lock), 0),
  };
}

/** Relaxes steps between states of a cell and the locks held. */
function slowKeyCost({ maps, opens }, from, goals, diagonal) {
  const [map] = maps;
  const stateOf = (cell, held) => indexOf(map, cell) * maps.length + (held | opens(cell));
  const costs = new Map(map.data[indexOf(map, from)] ? [[stateOf(from, 0), 0]] : []);
  const pending = new Set(costs.keys());
  let least = Infinity;
  for (const state of pending) {
    pending.delete(state);
    const [cell, held] = [pointOf(map, Math.floor(state / maps.length)), state % maps.length];
    if (goals.some((goal) => isSame(goal, cell))) least = Math.min(least, costs.get(state));
    for (const next of neighboursOf(maps[held], cell)) {
      const cost = costs.get(state) + costOfStep(maps[held], cell, next, diagonal);
      if (!(cost < (costs.get(stateOf(next, held)) ?? Infinity) - 1e-9)) continue;
      costs.set(stateOf(next, held), cost);
      pending.add(stateOf(next, held));
    }
  }
  return least;
}

/** Checks the cost, and that no step enters or brushes a door that is still shut. */
function expectKeyWalk({ maps, opens }, diagonal, path, from, goals, cost) {
  expectWalk(maps.at(-1), diagonal, path, from, goals, cost);
  for (let step = 1, held = opens(from); step < path?.length; held |= opens(path.at(step++))) {
    expect(costOfStep(maps[held], path.at(step - 1), path.at(step), diagonal)).toBeLessThan(Infinity);
  }
}

/** Crosses a small map with no walls, where most locks are needed at the goal and all have doors scattered about. */
function expectCrossing(seed, { side, lockCount, dearest, diagonal }) {
  const roll = dice(seed);
  const map = { width: side, height: side, data: Uint8Array.from(several(side * side, () => 1 + roll(dearest))) };
  const [from, goal] = [at(0), at(side - 1, side - 1)];
  const anyCell = () => pointOf(map, 1 + roll(side * side - 2));
  const locks = several(lockCount, () => ({
    keys: several(1 + roll(2), anyCell),
    doors: [...several(roll(4), anyCell), ...(roll(6) ? [goal] : [])],
  }));
  const rules = rulesOf(map, locks);
  const cost = slowKeyCost(rules, from, [goal], diagonal);
  const find = (maxCost) => findKeyPath(Grid.fromCosts(map), from, goal, locks, { diagonal, maxCost });
  expectKeyWalk(rules, diagonal, find(undefined), from, [goal], cost);
  if (cost === Infinity) return;
  expectKeyWalk(rules, diagonal, find(cost), from, [goal], cost);
  expect(find(cost - 0.01)).toBeNull();
}

test("key paths agree with a search over cells and keys held", () => {
  forAll(
    500,
    scenes().filter(({ map }) => map.data.length < 700),
    ({ map: whole, grid, diagonal, anyCell, roll }) => {
      const from = anyCell();
      const goals = several(1 + roll(2), anyCell);
      const isOpen = (cell) => !grid.isWall(cell);
      const barrier = ({ x, y }) =>
        roll(2) ? several(grid.height, (_, row) => at(x, row)) : several(grid.width, (_, column) => at(column, y));
      const locks = several(roll(5), () => ({
        keys: several(1 + roll(3), anyCell).filter(isOpen),
        doors: (roll(4) ? barrier(anyCell()) : several(6, anyCell)).filter(
          (cell) => isOpen(cell) && !isSame(cell, from),
        ),
      }));
      const avoid = several(roll(2) * 5, anyCell);
      const map = withWalls(whole, avoid, [from, ...goals]);
      const rules = rulesOf(map, locks);

      const path = findKeyPath(grid, from, goals, locks, { diagonal, avoid });
      const cost = slowKeyCost(rules, from, goals, diagonal);
      expectKeyWalk(rules, diagonal, path, from, goals, cost);
      for (const maxCost of cost === Infinity ? [roll(50)] : [cost, Math.max(0, cost - 0.01), roll(50)]) {
        const limited = findKeyPath(grid, from, goals, locks, { diagonal, avoid, maxCost });
        expectKeyWalk(rules, diagonal, limited, from, goals, cost <= maxCost + 1e-9 ? cost : Infinity);
      }
      expect(findKeyPath(grid, from, goals, [], { diagonal })).toEqual(
        findKeyPath(Grid.fromCosts(whole), from, goals, [], { diagonal }),
      );
    },
  );
});

test("sixteen keys in any order open one door", () => {
  const keys = [51, 48, 55, 40, 70, 10, 0, 1, 2, 3, 4, 5, 6, 7, 8, 90];
  const locks = keys.map((x) => ({ keys: [at(x)], doors: [at(98)] }));
  expect(findKeyPath(new Grid(100, 1), at(50), at(99), locks).cost).toBe(50 + 99);
});

test.each(DIAGONALS)("a leg found with a door open is not reused past it when it is shut (%s)", (diagonal) => {
  for (let seed = 1; seed <= 60; seed++) expectCrossing(seed, { side: 6, lockCount: 5, dearest: 1, diagonal });
});

test.each(DIAGONALS)("searches long enough to estimate by tours stay exact (%s)", (diagonal) => {
  for (let seed = 1; seed <= 8; seed++) {
    expectCrossing(seed, { side: 8, lockCount: 8, dearest: seed % 2 ? 1 : 9, diagonal });
  }
});

test("a leg is searched again, with the right doors shut, once earlier legs have filled the store of paths", () => {
  // One corridor winds down the map to the key. The goal is two cells on, but the door between them has no key.
  const [width, last] = [1101, 1000];
  const isOpen = (x, y) => y % 2 === 0 || y > last || x === (y % 4 === 1 ? width - 1 : 0);
  const data = new Uint8Array(width * (last + 3)).map((_, cell) => isOpen(cell % width, Math.floor(cell / width)));
  const locks = [
    { keys: [at(0, last + 2)], doors: [at(2, last + 2)] },
    { keys: [], doors: [at(1, last + 2)] },
  ];
  const path = findKeyPath(Grid.fromCosts({ width, height: last + 3, data }), at(0), at(2, last + 2), locks);
  const toKey = (last / 2) * (width + 1) + 2;
  expect([path.cost, path.length]).toEqual([toKey + 4, toKey + 5]);
  expect(several(5, (_, step) => path.at(toKey + step))).toEqual([
    at(0, last + 2),
    at(0, last + 1),
    at(1, last + 1),
    at(2, last + 1),
    at(2, last + 2),
  ]);
});

test("sixteen locks with four keys each are answered on an open grid", () => {
  // The keys of a lock lie in one column, and at the top and at the bottom by turns.
  const keysOf = (lock) => several(4, (_, key) => at(10 + 10 * lock, lock % 2 ? 199 - key : key));
  const locks = several(16, (_, lock) => ({ keys: keysOf(lock), doors: [at(199, 199)] }));
  // Right along the top to x = 150, down, left along the bottom to x = 20, and right again.
  expect(findKeyPath(new Grid(200, 200), at(0), at(199, 199), locks).cost).toBe(398 + 2 * 130);
});

test("states that outgrow memory are refused, and the grid is as it was", () => {
  const grid = new Grid(60, 60);
  const keysOf = (lock) => several(150, (_, key) => at(3 * lock + (key % 3), 1 + Math.floor(key / 3)));
  const locks = several(16, (_, lock) => ({ keys: keysOf(lock), doors: [at(59, 59)] }));
  expectRefusal(() => findKeyPath(grid, at(0), at(59, 59), locks), "LIMIT_EXCEEDED", "2400 keys");
  // With no way at all, the number of states does not matter.
  expect(findKeyPath(grid, at(0), at(59, 59), locks.with(15, { ...locks[15], keys: [] }))).toBeNull();
  expect(findKeyPath(grid, at(0), at(59, 59), []).cost).toBe(118);
});

test.each([
  [[{ keys: [at(2)], doors: [] }], "INVALID_INPUT", "locks[0].keys[0] is { x: 2, y: 0 }, a wall"],
  [[{ keys: [], doors: [at(1), at(2)] }], "INVALID_INPUT", "locks[0].doors[1] is { x: 2, y: 0 }, a wall"],
  [[{ keys: [], doors: [at(0)] }], "INVALID_INPUT", "a door of locks[0]"],
  [[{ key: at(1), doors: [] }], "INVALID_INPUT", "locks[0].keys must be an array"],
  [[{ keys: [at(3)], doors: [] }], "OUT_OF_BOUNDS", "locks[0].keys[0]"],
  [Array(17).fill({ keys: [], doors: [] }), "LIMIT_EXCEEDED", "is 17"],
])("bad locks %# are refused", (locks, code, message) => {
  expectRefusal(() => findKeyPath(gridOf("..#"), at(0), at(1), locks), code, message);
});
