// What a grid remembers from earlier queries never changes a way.
import { findAnyAnglePath, Grid } from "gridwave";
import { expect, test } from "vitest";
import { mapOf, someEnd } from "../support/any-angle.js";
import { dice, forAll, seeds } from "../support/arbitraries.js";
import { pick } from "../support/worlds.js";

/** Maps on which many ways are equally short. */
const TIED = {
  pillars: () => (x, y) => x % 2 === 1 && y % 2 === 1,
  "wide pillars": () => (x, y) => x % 5 > 2 && y % 5 > 2,
  "staggered pillars": () => (x, y) => y % 2 === 1 && (x + y) % 4 === 1,
  "sparse pillars": () => (x, y) => x % 4 === 3 && y % 4 === 3,
  staircases: () => (x, y) => (x + y) % 6 === 0 && x % 7 < 4,
  "scattered walls": (roll) => () => roll(7) === 0,
};

/** Queries, each after some edits. Ends are mostly cells' centres or corners, which make the most ties. */
function storyOn(map, roll) {
  const cell = () => ({ x: roll(map.width), y: roll(map.height) });
  const radii = Array.from({ length: pick(roll, [1, 1, 2, 3, 6]) }, () => pick(roll, [0, 0, 0.25, 0.5, 0.5, 1, 1.5]));
  const calm = pick(roll, [4, 30, 1000]);
  const [doors, crowd] = [3, 4].map((length) => Array.from({ length }, cell));
  const cornerOf = ({ x, y }) => ({ x: x - 0.5, y: y - 0.5 });
  return Array.from({ length: 250 }, () => {
    const radius = pick(roll, radii);
    const end = () => (roll(5) ? (roll(4) ? cell() : cornerOf(cell())) : someEnd(map, radius, roll));
    const flips = roll(calm) ? [] : [roll(2) ? pick(roll, doors) : cell()];
    const avoid = roll(calm) ? [] : roll(2) ? crowd : [cell()];
    return { flips, from: end(), to: end(), options: { radius, avoid } };
  });
}

/** All the queries are asked of one `gridFor` before the next, whose grids would push the first's out of the cache. */
function waysOf(map, story, gridFor) {
  const grid = Grid.fromCosts(map);
  return story.map(({ flips, from, to, options }) => {
    for (const cell of flips) grid.setWall(cell, !grid.isWall(cell));
    return findAnyAnglePath(gridFor(grid), from, to, options);
  });
}

test.each(Object.keys(TIED))("among %s, a grid in long use gives the very ways that a fresh copy gives", (name) => {
  let bent = 0;
  forAll(16, seeds, (seed) => {
    const roll = dice(seed);
    const map = mapOf(10 + roll(30), 10 + roll(30), TIED[name](roll));
    const story = storyOn(map, roll);
    const used = waysOf(map, story, (grid) => grid);
    const fresh = waysOf(map, story, (grid) => Grid.fromCosts(grid.toCosts()));
    for (const [index, query] of story.entries()) expect(used[index], JSON.stringify(query)).toEqual(fresh[index]);
    bent += used.filter((way) => way?.points.length > 2).length;
  });
  expect(bent).toBeGreaterThan(200);
});
