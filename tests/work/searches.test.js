// A fast path that is never taken gives right answers too, so these tests count what ran.
import { distance, distanceField, findPath, Grid, generateGrid, prepare } from "gridwave";
import { expect, test } from "vitest";
import { at, expectWalk, indexOf, slowCosts } from "../support/walking.js";
import { counted } from "../support/work.js";

const SIDE = 201;
const CELLS = SIDE * SIDE;
const TILES = Math.ceil(SIDE / 8) ** 2;
const generated = (kind, density) => generateGrid({ kind, width: SIDE, height: SIDE, seed: 1, density });

/** The first open cell on the main diagonal from `first` on. */
function openCell(grid, first) {
  return grid.isWall(at(first, first)) ? openCell(grid, first + 1) : at(first, first);
}

/** The work of a path, once the path has been checked. */
function workOfPath(grid, diagonal, from = openCell(grid, 2), to = openCell(grid, SIDE - 12)) {
  const map = grid.toCosts();
  const { result, work } = counted(() => findPath(grid, from, to, { diagonal }));
  expect(result).not.toBeNull();
  expectWalk(map, diagonal, result, from, to, slowCosts(map, "from", [from], diagonal)[indexOf(map, to)]);
  return work;
}

/** The same for a four-way field. */
function workOfField(grid, goals, maxCost = Infinity) {
  const { result, work } = counted(() => distanceField(grid, goals, { maxCost }));
  const costs = slowCosts(grid.toCosts(), "to", goals, "never");
  expect(result.toArray().findIndex((cost, cell) => cost !== (costs[cell] > maxCost ? Infinity : costs[cell]))).toBe(
    -1,
  );
  return work;
}

test("a four-way path over open ground floods some of the tiles", () => {
  const work = workOfPath(generated("random", 0.1), "never");
  expect(work.FloodedTiles).toBeLessThan(TILES);
  expect([work.CorridorCells, work.WeightedCells]).toEqual([undefined, undefined]);
});

test("a four-way path through a maze leaves the flood for the corridors", () => {
  const work = workOfPath(generated("maze"), "never");
  expect(work.CorridorCells).toBeLessThan(CELLS);
  expect(work.FloodedTiles).toBeLessThan(TILES / 2);
});

test.each(["both-open", "one-open", "always"])("an eight-way path jumps, under %s", (diagonal) => {
  const work = workOfPath(generated("rooms"), diagonal);
  expect(work.JumpPoints).toBeLessThan(CELLS / 20);
  expect(work.WeightedCells).toBeUndefined();
});

test.each(["both-open", "one-open", "always"])("long diagonals among few walls stay exact, under %s", (diagonal) => {
  for (const density of [0.0005, 0.002, 0.01]) {
    expect(workOfPath(generated("random", density), diagonal).JumpPoints).toBeLessThan(CELLS / 20);
  }
});

test.each([
  [0.1, "both-open", "JumpPoints"],
  [0.3, "both-open", "SweptTiles"],
  [0.3, "always", "JumpPoints"],
])("among scattered walls of density %f, a path under %s counts only %s", (density, diagonal, kind) => {
  const { LookoutTiles: _, ...work } = workOfPath(generated("random", density), diagonal);
  expect(Object.keys(work)).toEqual([kind]);
});

test.each([
  ["maze", "never"],
  ["maze", "both-open"],
  ["braid", "never"],
  ["rooms", "both-open"],
])("a whole path on a prepared %s grid comes from the hierarchy alone, under %s", (kind, diagonal) => {
  const grid = generated(kind);
  prepare(grid, { diagonal });
  const work = workOfPath(grid, diagonal);
  expect(Object.keys(work)).toEqual(["ClimbedEdges"]);
  expect(work.ClimbedEdges).toBeLessThan(CELLS / 10);
});

test("a path along long open edges of a hierarchy is whole", () => {
  const grid = new Grid(SIDE, SIDE);
  for (let x = 20; x < SIDE - 20; x += 8) {
    for (let y = 0; y < SIDE - 30; y++) grid.setWall(at(x, x % 16 === 4 ? y : SIDE - 1 - y));
  }
  prepare(grid);
  expect(Object.keys(workOfPath(grid, "never"))).toEqual(["ClimbedEdges"]);
});

test("a near goal does without the hierarchy", () => {
  const grid = generated("maze");
  prepare(grid);
  const from = openCell(grid, 2);
  const near = findPath(grid, from, openCell(grid, SIDE - 12)).at(10);
  expect(Object.keys(workOfPath(grid, "never", from, near))).toEqual(["FloodedTiles"]);
});

test("failed searches lead to regions, which then answer with no search", () => {
  const grid = new Grid(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) grid.setWall(at(100, y));
  const ask = () => counted(() => distance(grid, at(0, 0), at(200, 200)));
  const asked = Array.from({ length: 6 }, ask);
  expect(asked.map(({ result }) => result)).toEqual(Array(6).fill(Infinity));
  expect(asked[0].work.RegionsFound).toBeUndefined();
  expect(asked.flatMap(({ work }) => work.RegionsFound ?? [])).toEqual([1]);
  expect(asked[5].work).toEqual({});
  grid.setWall(at(100, 7), false);
  expect(ask().result).toBe(400);
});

test("a field from one goal on open ground is painted", () => {
  const grid = generated("random", 0.05);
  expect(Object.keys(workOfField(grid, [openCell(grid, 100)]))).toEqual(["PaintedTiles"]);
});

test("a field from several goals is stepped", () => {
  const grid = generated("random", 0.05);
  expect(Object.keys(workOfField(grid, [openCell(grid, 2), openCell(grid, 100)]))).toEqual(["SteppedLevels"]);
});

test("a field in a maze soon gives up painting", () => {
  const grid = generated("maze");
  const work = workOfField(grid, [openCell(grid, 100)]);
  expect(work.SteppedLevels).toBeGreaterThan(0);
  expect(work.PaintedTiles).toBeLessThan(TILES);
});

test("a field with a tight limit takes no plane of steps, and one with a loose limit does", () => {
  const grid = new Grid(SIDE, SIDE);
  const tight = workOfField(grid, [at(100, 100)], 8);
  expect([tight.SteppedLevels, tight.PaintedTiles]).toEqual([undefined, undefined]);
  expect(workOfField(grid, [at(100, 100)], 90).SteppedLevels).toBe(90);
});
