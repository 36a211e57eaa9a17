// An index that only the engine holds is copied out whole before the engine loses it.
import { distance, Grid, generateGrid, loadGrid, prepare, saveGrid } from "gridwave";
import { describe, expect, test, vi } from "vitest";
import { Heap } from "../../bindings/engine/heap.js";
import { pathsModule } from "../../bindings/engine/modules.js";
import { dice } from "../support/arbitraries.js";
import { liveBufferBytes } from "../support/memory.js";
import { expectRefusal } from "../support/samples.js";
import { fileOf, sectionsOf } from "../support/saved.js";
import { evict, expectLegs, patches, sceneOf } from "../support/terrain.js";
import { at } from "../support/walking.js";

const terrain = (seed) => Grid.fromCosts(patches(120, 90, dice(seed)));
const maze = (seed) => generateGrid({ kind: "maze", width: 121, height: 91, seed });
const savedText = (grid) => Buffer.from(saveGrid(grid)).toString("base64");

function prepared(grid) {
  expect(prepare(grid).indexed).toBe(true);
  return grid;
}

/** How often `run` copies bytes out of an engine. */
function countReads(run) {
  const readBytes = vi.spyOn(Heap.prototype, "readBytes");
  run();
  const count = readBytes.mock.calls.length;
  readBytes.mockRestore();
  return count;
}

function crowdOut() {
  for (let count = 0; count < 2; count++) distance(new Grid(4200, 4200), at(0, 0), at(1, 1), { avoid: [at(1, 0)] });
}

describe.each([
  ["landmarks", terrain],
  ["a hierarchy", maze],
])("with %s", (_, gridOf) => {
  test.each([
    ["eviction", crowdOut],
    [
      "a refused allocation",
      () => expectRefusal(() => pathsModule.enter(({ heap }) => heap.openInbox(2 ** 31)), "LIMIT_EXCEEDED", "MiB"),
    ],
    [
      "a trap",
      () =>
        expect(() => pathsModule.enter(({ kernels }) => kernels.terrainCosts(-4))).toThrow(WebAssembly.RuntimeError),
    ],
    ["an oversized job", () => pathsModule.enter(({ heap }) => heap.openInbox(900 * 2 ** 20))],
  ])("a prepared grid and a loaded one are the same after %s", (_, loseCopies) => {
    evict();
    const grid = prepared(gridOf(1));
    const loaded = loadGrid(saveGrid(grid));
    const before = savedText(grid);
    loseCopies();
    expect(countReads(() => [grid, loaded].map(saveGrid))).toBe(0);
    // Other indexes take the memory that was given up.
    for (let seed = 2; seed < 6; seed++) prepared(gridOf(seed));
    expect([savedText(grid) === before, savedText(loaded) === before]).toEqual([true, true]);
  });

  test("preparing and loading copy nothing out", () => {
    evict();
    const bytes = saveGrid(prepared(gridOf(1)));
    const reads = countReads(() => {
      const grid = prepared(loadGrid(bytes));
      grid.setWall(at(0, 0), !grid.isWall(at(0, 0)));
      prepared(grid);
    });
    expect(reads).toBe(0);
  });
});

test("an index that two rules share is whole after the second has replaced it", () => {
  // With no open block of 2 x 2, both-open moves are four-way.
  const grid = prepared(maze(1));
  const alone = saveGrid(grid);
  prepare(grid, { diagonal: "both-open" });
  const loaded = loadGrid(saveGrid(grid));
  for (let seed = 2; seed < 6; seed++) prepared(maze(seed));
  for (const each of [grid, loaded]) {
    const both = saveGrid(each);
    expect(Buffer.compare(both.subarray(0, alone.length - 4), alone.subarray(0, -4))).toBe(0);
  }
});

test("with no memory for a copy, an index is given up, and answers stay exact", () => {
  const scene = sceneOf(patches(120, 90, dice(1)), "never");
  const { bytes } = prepare(scene.grid);
  const readBytes = vi.spyOn(Heap.prototype, "readBytes").mockImplementation(() => new Uint8Array(2 ** 53));
  evict();
  readBytes.mockRestore();
  expectLegs(scene, 5);
  expect(prepare(scene.grid)).toEqual({ indexed: true, bytes });
});

test("a loaded index is whole after a later section has replaced it", () => {
  const grid = prepared(maze(1));
  prepare(grid, { diagonal: "both-open" });
  const bytes = fileOf(sectionsOf(saveGrid(grid)).slice(0, -1));
  const loaded = loadGrid(bytes);
  for (let seed = 2; seed < 6; seed++) prepared(maze(seed));
  expect(Buffer.compare(saveGrid(loaded), bytes)).toBe(0);
});

describe("a loop that never yields leaves no copies behind", () => {
  test.each([
    [
      "of the indexes of dropped grids",
      (grid) => {
        loadGrid(saveGrid(grid));
        evict();
      },
    ],
    [
      "of indexes that were replaced",
      (grid) => {
        grid.setWall(at(0, 0), !grid.isWall(at(0, 0)));
        prepare(grid);
        prepare(grid, { diagonal: "always" });
      },
    ],
  ])("%s", (_, round) => {
    const grid = terrain(1);
    const { bytes } = prepare(grid);
    round(grid);
    const before = liveBufferBytes();
    for (let count = 0; count < 10; count++) round(grid);
    expect(liveBufferBytes() - before).toBeLessThan(2 * bytes);
  });
});
