// Every tick of a live crowd keeps the rules, whatever its units' traits, its orders and the edits of its grid.
import { loadCrowd, saveCrowd } from "gridwave";
import { expect, test } from "vitest";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { playStory } from "../support/crowd-stories.js";
import { evict } from "../support/terrain.js";

test("every tick is legal, and reports its arrivals and states", () => {
  const statuses = new Set();
  forAll(60, seeds, (seed) => {
    for (const { status } of playStory(seed, { ticks: 60 }).flat()) statuses.add(status);
  });
  expect(statuses).toEqual(new Set(["idle", "travelling", "arrived", "held", "no-way"]));
});

test.each([
  ["eviction", () => void evict()],
  ["saving and loading", (crowd, grid) => loadCrowd(grid, saveCrowd(crowd))],
])("%s between any two calls changes no move", (_, disturb) => {
  forAll(24, seeds, (seed) => {
    const roll = dice(seed);
    const options = { ticks: 60, side: roll(3) ? 8 : 40 };
    const interrupt = (crowd, grid) => (roll(6) ? crowd : disturb(crowd, grid));
    expect(playStory(seed, { ...options, interrupt })).toEqual(playStory(seed, options));
  });
});
