// A live crowd gets to its goals wherever a search of every state can, and comes to rest either way.
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { anyDiagonal, crowdedMaze, crowdOf, isSolvable, settle, tripsFor } from "../support/crowds.js";
import { headingsOf } from "../support/rules.js";
import { patches } from "../support/terrain.js";
import { at, gridOf, isSame, several } from "../support/walking.js";
import { changeLayout, pick, plainScene } from "../support/worlds.js";

/** Returns whether the trips can be made. */
function expectSettled({ map, grid }, trips, options) {
  const states = settle(crowdOf(grid, trips, options));
  const isHome = trips.every(({ to }, unit) => !to || isSame(to, states[unit]));
  // A crowd that is home has shown that it could be, so only the others need the slow search.
  if (isHome) return true;
  expect(isSolvable(map, options.diagonal, trips)).toBe(false);
  expect(states.map(({ status }) => status)).toContain("no-way");
  return false;
}

function room(roll, side, wallPercent) {
  return plainScene(patches(side + roll(3), side - 1 + roll(2), roll, { dearest: 3, side: 2, wallPercent }), roll);
}

function smallUnits(seed) {
  const scene = room(dice(seed), 3, 25);
  if (!scene.roll(3)) changeLayout(scene);
  return {
    ...scene,
    trips: tripsFor(
      scene,
      several(2 + scene.roll(3), () => ({})),
    ),
  };
}

function mixedSizes(seed) {
  const scene = room(dice(seed), 4, 10);
  return { ...scene, trips: tripsFor(scene, [{ size: 2 }, { size: 1 + scene.roll(2) }, {}]) };
}

const maze = (seed) => crowdedMaze(seed, 7, 2 + dice(seed)(2));

function giveTraits({ map, roll, trips }, diagonal) {
  return trips.map((trip) => ({
    ...trip,
    to: roll(4) ? trip.to : null,
    speed: pick(roll, [undefined, 0.7, 2]),
    facing: roll(2) ? pick(roll, headingsOf(map, diagonal)) : undefined,
  }));
}

test.each([
  ["small units in rooms of any layout", smallUnits],
  ["units of mixed sizes", mixedSizes],
  ["units in mazes", maze],
])("%s settle, plain or with idle units, speeds and facings", (_, sceneOf) => {
  const answers = new Set();
  forAll(60, seeds, (seed) => {
    const scene = sceneOf(seed);
    const diagonal = scene.roll(2) ? "never" : anyDiagonal(scene);
    const trips = scene.roll(2) ? scene.trips : giveTraits(scene, diagonal);
    answers.add(expectSettled(scene, trips, { diagonal, seed }));
  });
  expect(answers).toContain(true);
});

test("two units that cannot pass come to rest, and go on once they can", () => {
  const grid = gridOf("...../#####");
  const trips = [at(0, 0), at(4, 0)].map((from) => ({ from, to: at(4 - from.x, 0) }));
  const crowd = crowdOf(grid, trips);
  expect(settle(crowd).map(({ status }) => status)).toContain("no-way");
  grid.setWall(at(2, 1), false);
  expect(settle(crowd)).toMatchObject(trips.map(({ to }) => ({ ...to, status: "arrived" })));
});
