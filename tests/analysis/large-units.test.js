// On a view with a size, avoided cells, targets, keys and doors count for every cell that the unit covers.
import { distance, findKeyPath, findPath, Grid, loadGrid, prepare, rangeField, saveGrid, smoothPath } from "gridwave";
import { describe, expect, test } from "vitest";
import { dice, forAll, randomCosts, seeds } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import { fileOf, sectionsOf, wordsOf } from "../support/saved.js";
import {
  at,
  costOfCell,
  costOfStep,
  DIAGONALS,
  expectWalk,
  gridOf,
  indexOf,
  neighboursOf,
  several,
  slowCosts,
  withWalls,
} from "../support/walking.js";
import { pick } from "../support/worlds.js";
import { cellsOf } from "./support.js";

const under = ({ x, y }, size) => cellsOf({ width: size, height: size }).map((cell) => at(x + cell.x, y + cell.y));
const gapOf = (place, size, { x, y }) => Math.min(...under(place, size).map((c) => Math.hypot(c.x - x, c.y - y)));
const coversAny = (place, size, cells) =>
  cells.some(({ x, y }) => x >= place.x && x < place.x + size && y >= place.y && y < place.y + size);

/** What the unit pays to stand at each place. */
function placesOf(map, size) {
  const data = Uint8Array.from(cellsOf(map), (place) => {
    const costs = under(place, size).map(({ x, y }) => costOfCell(map, x, y));
    return costs.includes(0) ? 0 : Math.max(...costs);
  });
  return { ...map, data };
}

function sceneFor(seed) {
  const roll = dice(seed);
  const size = 2 + roll(3);
  const map = randomCosts(size + 4 + roll(16), size + 1 + roll(10), roll(3), pick(roll, [1, 4]), roll);
  const anyPlace = () => at(roll(map.width - size + 1), roll(map.height - size + 1));
  const anyCell = () => at(roll(map.width), roll(map.height));
  const from = anyPlace();
  for (const cell of under(from, size)) map.data[indexOf(map, cell)] = 1;
  const view = Grid.fromCosts(map).view({ size });
  return { roll, size, map, from, view, anyPlace, anyCell, diagonal: pick(roll, DIAGONALS) };
}

/** Relaxes every pair of a place and a set of held locks until no step helps. */
function slowKeyCost({ map, size, from, diagonal }, to, locks) {
  const heldAt = (place) => locks.reduce((held, { keys }, lock) => held | (coversAny(place, size, keys) << lock), 0);
  const shutFor = (held) => locks.flatMap(({ doors }, lock) => (held & (1 << lock) ? [] : doors));
  const floors = several(1 << locks.length, (_, held) => placesOf(withWalls(map, shutFor(held)), size));
  const costs = floors.map(() => new Float64Array(map.data.length).fill(Infinity));
  const pending = [[from, heldAt(from)]];
  costs[heldAt(from)][indexOf(map, from)] = 0;
  for (const [place, held] of pending) {
    for (const next of neighboursOf(floors[held], place)) {
      const cost = costs[held][indexOf(map, place)] + costOfStep(floors[held], place, next, diagonal);
      const after = held | heldAt(next);
      if (!(cost < costs[after][indexOf(map, next)] - 1e-9)) continue;
      costs[after][indexOf(map, next)] = cost;
      pending.push([next, after]);
    }
  }
  return Math.min(...costs.map((layer) => layer[indexOf(map, to)]));
}

describe("keys and doors", () => {
  test("any covered cell picks up a key, and none may be a shut door", () => {
    forAll(200, seeds, (seed) => {
      const scene = sceneFor(seed);
      const { roll, map, size, from, view, diagonal } = scene;
      const openCells = (count) => several(count, scene.anyCell).filter(({ x, y }) => costOfCell(map, x, y));
      const locks = several(1 + roll(3), () => ({
        keys: openCells(1 + roll(2)),
        doors: openCells(1 + roll(4)).filter((door) => gapOf(from, size, door) > 0),
      }));
      const to = scene.anyPlace();
      const path = findKeyPath(view, from, to, locks, { diagonal });
      expectWalk(placesOf(map, size), diagonal, path, from, to, slowKeyCost(scene, to, locks));
    });
  });

  test("a key beside a wall is fetched, and one on a wall is refused", () => {
    const view = gridOf("......#/......#").view({ size: 2 });
    const fetching = (key) => findKeyPath(view, at(2, 0), at(0, 0), [{ keys: [key], doors: [at(0, 1)] }]);
    expect(fetching(at(5, 1)).cost).toBe(6);
    expectRefusal(() => fetching(at(6, 1)), "INVALID_INPUT", "locks[0].keys[0]");
  });

  test("a start that covers a door is refused", () => {
    const view = new Grid(5, 2).view({ size: 2 });
    const locks = [{ keys: [at(4, 0)], doors: [at(1, 1)] }];
    expectRefusal(() => findKeyPath(view, at(0, 0), at(3, 0), locks), "INVALID_INPUT", "a door of locks[0]");
  });

  test("smoothing keeps the whole unit off a door until its key is covered", () => {
    const view = new Grid(12, 8).view({ size: 3 });
    const smoothed = (key) =>
      smoothPath(view, findKeyPath(view, at(0, 0), at(9, 0), [{ keys: [key], doors: [at(6, 2)] }]));
    expect(smoothed(at(2, 2))).toEqual([at(0, 0), at(9, 0)]);
    expect(smoothed(at(11, 7)).some(({ y }) => y > 2)).toBe(true);
  });
});

describe("targets", () => {
  test("within is measured from the nearest covered cell, and the targets may be avoided", () => {
    forAll(300, seeds, (seed) => {
      const { roll, map, size, from, view, anyCell, diagonal } = sceneFor(seed);
      const targets = several(1 + roll(4), anyCell);
      const avoid = [...targets.filter(() => roll(3)), ...several(roll(3), anyCell)];
      const within = pick(roll, [0.5, 1, 1.5, 3, 6]);
      const places = placesOf(withWalls(map, avoid, under(from, size)), size);
      const costs = slowCosts(places, "from", [from], diagonal);
      const gapAt = (place) => Math.min(...targets.map((target) => gapOf(place, size, target)));
      const reached = cellsOf(map).filter((place) => costs[indexOf(map, place)] < Infinity);
      const leastGap = Math.min(...reached.map(gapAt));
      const ends = reached.filter((place) => gapAt(place) <= Math.max(within, leastGap) + 1e-9);
      const cost = Math.min(...ends.map((end) => costs[indexOf(map, end)]));
      const path = findPath(view, from, targets, { within, avoid, diagonal, closest: true });
      expectWalk(places, diagonal, path, from, ends, cost);
      expect(path.complete).toBe(leastGap <= within);
    });
  });

  test("a unit that breaks walls still keeps off an avoided target", () => {
    const view = gridOf("...#...../...#.....").view({ size: 2 });
    const costTo = (within) => distance(view, at(0, 0), at(7, 0), { within, avoid: [at(7, 0)], breakWalls: 9 });
    expect([costTo(1), costTo(0.5)]).toEqual([5, Infinity]);
  });
});

describe("a unit that breaks walls", () => {
  test("cannot break the grid's border", () => {
    const view = new Grid(4, 2).view({ size: 2 });
    expect(findPath(view, at(0, 0), at(3, 1), { breakWalls: 2 })).toBeNull();
    expect(findPath(view, at(0, 0), at(3, 1), { breakWalls: 2, closest: true }).at(-1)).toEqual(at(2, 0));
  });

  test("goes as a small one would on the places that lie within the grid", () => {
    forAll(300, seeds, (seed) => {
      const { roll, map, size, from, view, anyCell, diagonal } = sceneFor(seed);
      const [width, height] = [map.width - size + 1, map.height - size + 1];
      const places = placesOf(map, size);
      const data = Uint8Array.from(cellsOf({ width, height }), (place) => places.data[indexOf(map, place)]);
      const [to, options] = [anyCell(), { breakWalls: 1 + roll(12), diagonal }];
      const fits = to.x < width && to.y < height;
      const cost = fits ? distance(Grid.fromCosts({ width, height, data }), from, to, options) : Infinity;
      expect(distance(view, from, to, options)).toBe(cost);
    });
  });
});

describe("avoided cells", () => {
  test("a range covers none, whether they are scattered or in blocks", () => {
    forAll(200, seeds, (seed) => {
      const { roll, map, size, from, view, anyCell, diagonal } = sceneFor(seed);
      const blocks = several(1 + roll(4), () => under(anyCell(), 1 + roll(3)));
      const avoid = blocks.flat().filter(({ x, y }) => costOfCell(map, x, y));
      const costs = slowCosts(placesOf(withWalls(map, avoid, under(from, size)), size), "from", [from], diagonal);
      const rounded = (values) => Array.from(values, (cost) => cost.toFixed(4));
      expect(rounded(rangeField(view, from, { avoid, diagonal }).toArray())).toEqual(rounded(costs));
    });
  });

  test("a huge unit goes round 10,000 of them", () => {
    const view = new Grid(1000, 600).view({ size: 300 });
    const avoid = under(at(400, 0), 100);
    expect(distance(view, at(0, 0), at(700, 0), { avoid })).toBe(700 + 2 * 100);
  });
});

describe("a saved view", () => {
  test("gives the same paths, and saves as the same bytes", () => {
    forAll(60, seeds, (seed) => {
      const { roll, map, size, from, anyPlace, anyCell, diagonal } = sceneFor(seed);
      const view = Grid.fromCosts(map).view({ size, toCost: (cost) => 256 - cost });
      if (roll(2)) prepare(view, { diagonal });
      const loaded = loadGrid(saveGrid(view));
      expect([loaded.toCosts(), saveGrid(loaded)]).toEqual([view.toCosts(), saveGrid(view)]);
      const [to, options] = [anyPlace(), { avoid: several(2, anyCell), within: roll(2), diagonal }];
      expect(findPath(loaded, from, to, options)).toEqual(findPath(view, from, to, options));
    });
  });

  test.each([2, 2 ** 40])("of size %i is read-only", (size) => {
    const loaded = loadGrid(saveGrid(new Grid(3, 3).view({ size })));
    expectRefusal(() => loaded.setWall(at(0, 0)), "INVALID_INPUT", "read-only");
    expect(loaded.isWall(at(0, 0))).toBe(size > 3);
  });

  test.each([
    ["not one size", (unit) => [{ ...unit, body: wordsOf(1) }]],
    ["not one size", (unit) => [{ ...unit, body: wordsOf(2, 2) }]],
    ["does not follow", (unit) => [unit, unit]],
    ["a LINK section", (unit) => [unit, { ...unit, tag: "LINK", body: wordsOf(0, 2, 1) }]],
  ])("is refused when damaged: %s", (message, change) => {
    const [costs, unit] = sectionsOf(saveGrid(new Grid(3, 3).view({ size: 2 })));
    expectRefusal(() => loadGrid(fileOf([costs, ...change(unit)])), "INVALID_INPUT", message);
  });
});
