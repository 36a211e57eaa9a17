// What terrain costs in counted work, with landmarks and without.
import { distanceField, findPath, findRoute, generateGrid, prepare, rangeField } from "gridwave";
import { describe, expect, test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { evict, fillBox, likelyOpen, patches, sceneOf, setCost } from "../support/terrain.js";
import { at, DIAGONALS, several } from "../support/walking.js";
import { counted } from "../support/work.js";

const SIDE = 320;
const TILES = (SIDE / 8) ** 2;
const sceneWith = (diagonal, costs) => sceneOf(patches(SIDE, SIDE, dice(7), { side: 16, ...costs }), diagonal);
const scaled = ({ map, diagonal }, factor) =>
  sceneOf({ ...map, data: map.data.map((cost) => cost * factor) }, diagonal);
const workOfLeg = ({ grid, diagonal }, from, to) => counted(() => findPath(grid, from, to, { diagonal })).work;

/** The work of the same legs on any map with the same walls. */
function workOfLegs({ map, grid, diagonal }) {
  const roll = dice(3);
  const openCell = () => likelyOpen({ map, anyCell: () => at(roll(SIDE), roll(SIDE)) });
  return counted(() => several(30, () => findPath(grid, openCell(), openCell(), { diagonal }))).work;
}

const unpreparedTiles = (scene) => workOfLegs(scaled(scene, 1)).SweptTiles;

describe.each(DIAGONALS)("under %s", (diagonal) => {
  test.each([9, 255])("paths, fields and routes over costs up to %i sweep each tile a few times at most", (dearest) => {
    const scene = sceneWith(diagonal, { dearest, side: dearest === 9 ? 16 : 1 });
    const [from, ...stops] = several(4, () => likelyOpen(scene));
    for (const [searches, call] of [
      [1, () => findPath(scene.grid, from, stops[0], { diagonal })],
      [1, () => distanceField(scene.grid, from, { diagonal })],
      [1, () => rangeField(scene.grid, from, { diagonal })],
      [7, () => findRoute(scene.grid, from, stops, { diagonal, order: "best" })],
    ]) {
      const { work } = counted(call);
      expect(work.SweptTiles).toBeLessThan(8 * searches * TILES);
      expect(work.WeightedCells).toBeUndefined();
    }
  });

  test("a grid of one cost takes the searches for a cost of 1", () => {
    const scene = sceneWith(diagonal, { dearest: 1 });
    const work = workOfLegs(scene);
    expect(work.SweptTiles).toBeUndefined();
    for (const factor of [2, 255]) expect(workOfLegs(scaled(scene, factor))).toEqual(work);
  });

  test.skipIf(diagonal === "never")(
    "costs past the ceiling of exact labels are still swept, and landmarks guide them",
    () => {
      const { grid } = sceneOf(
        patches(800, 400, dice(1), { least: 60, dearest: 255, side: 8, wallPercent: 0 }),
        diagonal,
      );
      const workOfPath = () => counted(() => findPath(grid, at(0, 40), at(799, 50), { diagonal })).work;
      const [path, field] = [workOfPath(), counted(() => distanceField(grid, at(0, 40), { diagonal })).work];
      expect([path.WeightedCells, field.WeightedCells]).toEqual([undefined, undefined]);
      expect(path.ExactCosts).toBeLessThan((800 * 400) / 10);
      expect(field.ExactCosts).toBeLessThan((800 * 400) / 2);
      prepare(grid, { diagonal });
      expect(workOfPath().SweptTiles).toBeLessThan(0.7 * path.SweptTiles);
    },
  );

  test("scaling every cost does not multiply the work", () => {
    const scene = sceneWith(diagonal);
    const tiles = workOfLegs(scene).SweptTiles;
    for (const factor of [2, 10]) expect(workOfLegs(scaled(scene, factor)).SweptTiles).toBeLessThan(1.5 * tiles);
  });

  test("a few dear cells leave most paths to the searches for one cost", () => {
    const scene = sceneWith(diagonal, { dearest: 1 });
    for (const cell of several(5, () => likelyOpen(scene))) setCost(scene, cell, 2);
    const works = several(30, () => workOfLeg(scene, likelyOpen(scene), likelyOpen(scene)));
    expect(works.filter((work) => work.SweptTiles || work.WeightedCells).length).toBeLessThan(6);
  });

  test("where dear cells are common, no search for one cost is tried first", () => {
    const scene = sceneWith(diagonal, { dearest: 1 });
    for (const cell of several((SIDE * SIDE) / 100, () => likelyOpen(scene))) setCost(scene, cell, 2);
    const { FloodedTiles, JumpPoints } = workOfLegs(scene);
    expect([FloodedTiles, JumpPoints]).toEqual([undefined, undefined]);
  });

  test.each([
    ["patches", {}],
    ["noise", { dearest: 255, side: 1 }],
  ])("landmarks halve the tiles swept over %s, also after eviction", (_, costs) => {
    const scene = sceneWith(diagonal, costs);
    expect(counted(() => prepare(scene.grid, { diagonal })).work.LandmarksBuilt).toBeGreaterThan(1);
    const work = workOfLegs(scene);
    expect(work.SweptTiles).toBeLessThan(unpreparedTiles(scene) / 2);
    expect([work.LandmarksBuilt, work.LandmarksRepaired]).toEqual([undefined, undefined]);
    evict();
    expect(workOfLegs(scene).SweptTiles).toBe(work.SweptTiles);
  });
});

describe.each(["never", "both-open"])("under %s", (diagonal) => {
  /** The work of each of `count` legs, each after an edit. */
  const workAmidEdits = (scene, count) =>
    several(count, () => {
      fillBox(scene, scene.anyCell(), 2, 2, scene.roll(10));
      return workOfLeg(scene, likelyOpen(scene), likelyOpen(scene));
    });
  const total = (works, kind) => works.reduce((sum, work) => sum + (work[kind] ?? 0), 0);

  test("landmarks pay for their upkeep through many edits, and no query builds more than one", () => {
    const [scene, plain] = [sceneWith(diagonal), sceneWith(diagonal)];
    prepare(scene.grid, { diagonal });
    const works = workAmidEdits(scene, 500);
    expect(total(works, "LandmarksRepaired")).toBeGreaterThan(0);
    expect(Math.max(...works.map((work) => work.LandmarksBuilt ?? 0))).toBe(1);
    expect(total(works, "SweptTiles")).toBeLessThan(0.75 * total(workAmidEdits(plain, 500), "SweptTiles"));
    expect(workOfLegs(scene).SweptTiles).toBeLessThan(0.75 * unpreparedTiles(scene));
  });

  test("landmarks that are lost after an edit grow back, one at a time", () => {
    const scene = sceneWith(diagonal);
    prepare(scene.grid, { diagonal });
    setCost(scene, likelyOpen(scene), 0);
    evict();
    const works = several(400, () => workOfLeg(scene, likelyOpen(scene), likelyOpen(scene)));
    expect(Math.max(...works.map((work) => work.LandmarksBuilt ?? 0))).toBe(1);
    expect(workOfLegs(scene).SweptTiles).toBeLessThan(0.75 * unpreparedTiles(scene));
  });

  test("an edit does no search", () => {
    const scene = sceneWith(diagonal);
    prepare(scene.grid, { diagonal });
    expect(counted(() => fillBox(scene, at(0, 100), SIDE, 2, 1)).work).toEqual({});
  });

  test("an index spares most of the work among scattered walls", () => {
    const scene = sceneWith(diagonal, { dearest: 1, wallPercent: 30 });
    const effort = ({ SweptTiles = 0, FloodedTiles = 0, JumpPoints = 0, CorridorCells = 0 }) =>
      SweptTiles + FloodedTiles + JumpPoints + CorridorCells;
    const before = effort(workOfLegs(scene));
    expect(prepare(scene.grid, { diagonal }).indexed).toBe(true);
    expect(effort(workOfLegs(scene))).toBeLessThan(before / 2);
  });

  test("prepared rooms keep their hierarchy when a cell becomes dear", () => {
    const scene = sceneOf(generateGrid({ kind: "rooms", width: SIDE, height: SIDE, seed: 1 }).toCosts(), diagonal);
    prepare(scene.grid, { diagonal });
    setCost(scene, likelyOpen(scene), 2);
    const works = several(30, () => workOfLeg(scene, likelyOpen(scene), likelyOpen(scene)));
    expect(works.filter((work) => work.ClimbedEdges && !work.SweptTiles).length).toBeGreaterThan(15);
  });

  test("a short path or a small field on a huge grid sweeps few tiles", () => {
    const scene = sceneOf(patches(2048, 2048, dice(1), { side: 16, wallPercent: 0 }), diagonal);
    const from = at(1000, 1000);
    expect(workOfLeg(scene, from, at(1012, 1009)).SweptTiles).toBeLessThan(300);
    expect(counted(() => rangeField(scene.grid, from, { diagonal, maxCost: 30 })).work.SweptTiles).toBeLessThan(300);
  });
});

test("a field at one cost is stepped four-way, and swept eight-way", () => {
  const scene = sceneWith("never", { least: 5, dearest: 5 });
  const kinds = (diagonal) =>
    Object.keys(counted(() => distanceField(scene.grid, likelyOpen(scene), { diagonal })).work);
  expect(kinds("never")).not.toContain("SweptTiles");
  expect(kinds("both-open")).toEqual(["SweptTiles"]);
});

test("four-way costs past 16 bits are still swept", () => {
  const { grid } = sceneWith("never", { least: 200, dearest: 255, wallPercent: 0 });
  const [from, to] = [at(0, 0), at(SIDE - 1, SIDE - 1)];
  for (const cost of [() => findPath(grid, from, to).cost, () => distanceField(grid, to).at(from)]) {
    const { result, work } = counted(cost);
    expect(result).toBeGreaterThan(65_535);
    expect([work.SweptTiles > 0, work.WeightedCells]).toEqual([true, undefined]);
  }
});
