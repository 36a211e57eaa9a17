// Whatever bytes `loadCrowd` is given, it refuses them or gives a crowd that keeps the rules.
import { Crowd, Grid, GridwaveError, loadCrowd, loadGrid, saveCrowd, saveGrid } from "gridwave";
import { expect, test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { crowdedMaze, crowdOf, play, statesOf, tripsFor } from "../support/crowds.js";
import { expectRefusal } from "../support/samples.js";
import { fileOf, forged, sectionsOf } from "../support/saved.js";
import { patches } from "../support/terrain.js";
import { at, several } from "../support/walking.js";
import { pick, plainScene } from "../support/worlds.js";

const ROW_BYTES = 96;
const FORGERIES = Number(process.env.FORGERIES ?? 1000);

function jammed(seed) {
  const { grid, trips } = crowdedMaze(seed, 9, 6);
  const crowd = crowdOf(grid, trips);
  return { grid, files: several(8, () => play(crowd, 9) && saveCrowd(crowd)) };
}

function mixed(seed) {
  const roll = dice(seed);
  const scene = plainScene(patches(20, 7, roll, { dearest: 2 }), roll);
  const trips = tripsFor(
    scene,
    several(14, (_, unit) => (unit < 4 ? { size: 2 } : {})),
  );
  const goals = several(4, scene.anyCell);
  for (const trip of trips.slice(-4)) Object.assign(trip, { to: goals, speed: 0.7, facing: "east" });
  const crowd = crowdOf(scene.grid, trips, { diagonal: "always" });
  crowd.hold(5);
  return { grid: scene.grid, files: several(8, () => play(crowd, 7) && saveCrowd(crowd)) };
}

function forge(saved, roll) {
  const sections = sectionsOf(saved);
  const section = roll(2) ? sections.at(-1) : pick(roll, sections);
  const { body } = section;
  // Jams come last, and are a small part of the whole.
  const anyWord = () => body.length - 4 - 4 * roll(Math.min(body.length >> 2, pick(roll, [12, 60, Infinity])));
  const anyDouble = () => 8 * roll(body.length >> 3);
  const setWord = (word) => body.writeInt32LE(word | 0, anyWord());
  const nudge = (offset) =>
    body.writeInt32LE((body.readInt32LE(offset) + pick(roll, [1, -1, 65_536, -65_536])) | 0, offset);
  const changes = [
    () => setWord(pick(roll, [0, 1, -1, roll(12), 2 ** 29, 2 ** 31 - 1, 2 ** 31, roll(2 ** 32)])),
    () => setWord(body.readInt32LE(anyWord())),
    () => setWord(roll(9) + (roll(9) << 16)),
    () => nudge(anyWord()),
    () => body.writeDoubleLE(pick(roll, [0, 1, 2, -1, 0.5, NaN, Infinity, 1e-300, 2 ** 31, 2 ** 32]), anyDouble()),
    () => body.writeDoubleLE(body.readDoubleLE(anyDouble()), anyDouble()),
  ];
  several(1 + roll(2), () => pick(roll, changes)());
  if (!roll(20)) section.body = body.subarray(0, roll(body.length));
  if (!roll(20)) sections.splice(roll(sections.length), roll(2), ...several(roll(2), () => section));
  return fileOf(sections);
}

function tryToLoad(grid, bytes) {
  try {
    return loadCrowd(grid, bytes);
  } catch (error) {
    if (!(error instanceof GridwaveError) || error.code !== "INVALID_INPUT") throw error;
  }
}

test.each([
  ["a jam", jammed],
  ["mixed traits", mixed],
])("a forged crowd with %s is refused, or steps and can be saved again", (_, make) => {
  const roll = dice(1);
  const sources = several(4, (_, seed) => make(2 * seed + 1));
  let loaded = 0;
  for (let round = 0; round < FORGERIES; round++) {
    const { grid, files } = pick(roll, sources);
    const crowd = tryToLoad(grid, forge(pick(roll, files), roll));
    if (!crowd) continue;
    loaded++;
    for (const ticks of [1, 7]) {
      play(crowd, ticks);
      // The reader refuses units that overlap, as a test below shows.
      expect(statesOf(loadCrowd(grid, saveCrowd(crowd)))).toEqual(statesOf(crowd));
    }
  }
  expect(Math.min(loaded, FORGERIES - loaded)).toBeGreaterThan(FORGERIES / 10);
});

const grid = new Grid(4, 3);
const saved = saveCrowd(
  crowdOf(grid, [
    { from: at(0, 0), lens: { size: 2 } },
    { from: at(3, 0), to: at(3, 2) },
  ]),
);
const withSlot = (unit, slot, value) =>
  forged(saved, "ROWS", ({ body }) => body.writeDoubleLE(value, ROW_BYTES * unit + 8 * slot));

test.each([
  ["two of its units overlap", withSlot(1, 1, 1)],
  ["its unit number 0 is out of range", withSlot(0, 1, 3)],
  ["its unit number 1 is out of range", withSlot(1, 0, 0)],
  ["its unit number 1 is out of range", withSlot(1, 3, 0)],
  ["its ways do not fit its units", forged(saved, "WAYS", ({ body }) => body.fill(255, 8))],
  ["needs a later release", forged(saved, "ROWS", (section) => section.version++)],
  ["its checksum is wrong", saved.map((byte, index) => (index === 40 ? ~byte : byte))],
  ["cut short", saved.subarray(0, 100)],
  ["a saved grid, and not a saved crowd", saveGrid(grid)],
  ["bytes must be", [1, 2]],
])("loadCrowd says what is wrong: %s", (message, bytes) => {
  expectRefusal(() => loadCrowd(grid, bytes), "INVALID_INPUT", message);
});

test("a saved crowd needs a grid of its size, and is no grid itself", () => {
  expectRefusal(() => loadCrowd(new Grid(3, 4), saved), "INVALID_INPUT", "saved on a grid of 4 x 3");
  expectRefusal(() => loadCrowd(grid.view({ size: 2 }), saved), "INVALID_INPUT", "a view of size 1");
  expectRefusal(() => loadCrowd(new Crowd(grid), saved), "INVALID_INPUT", "Grid");
  expectRefusal(() => loadGrid(saved), "INVALID_INPUT", "a saved crowd");
  expectRefusal(() => saveCrowd(grid), "INVALID_INPUT", "crowd must be a Crowd");
});
