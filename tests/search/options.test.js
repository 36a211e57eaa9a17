// One options object serves every query.
import {
  Crowd,
  distance,
  distanceField,
  findKeyPath,
  findPath,
  findRegions,
  findRoute,
  Grid,
  isReachable,
  planCrowd,
  prepare,
  rangeField,
} from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";
import { at } from "../support/walking.js";

const [grid, from, to] = [new Grid(5, 2), at(0, 0), at(4, 0)];
const locks = [{ keys: [at(1, 0)], doors: [at(3, 0), at(3, 1)] }];
const costOf = (path) => path?.cost ?? Infinity;

/** Each gives the cost from `from` to `to`. */
const MAY_STOP_SHORT = {
  findPath: (options) => costOf(findPath(grid, from, to, options)),
  distance: (options) => distance(grid, from, to, options),
};
const EXACT = {
  isReachable: (options) =>
    isReachable(grid, from, to, options) ? distance(grid, from, to, { avoid: options.avoid }) : Infinity,
  distanceField: (options) => distanceField(grid, to, options).at(from),
  rangeField: (options) => rangeField(grid, from, options).at(to),
  findRoute: (options) => costOf(findRoute(grid, from, [to], options)),
  findKeyPath: (options) => costOf(findKeyPath(grid, from, to, locks, options)),
};

describe.each(Object.entries({ ...MAY_STOP_SHORT, ...EXACT }))("%s", (_, ask) => {
  test("takes every shared option", () => {
    const options = { diagonal: "never", avoid: [at(2, 0)], closest: false };
    expect([6, 5.9].map((maxCost) => ask({ ...options, maxCost }))).toEqual([6, Infinity]);
  });

  test("takes `undefined` as absent", () => {
    expect(ask({ diagonal: undefined, avoid: undefined, maxCost: undefined, closest: undefined })).toBe(4);
  });

  test("refuses bad values", () => {
    for (const maxCost of [-1, Number.NaN, "4"]) expectRefusal(() => ask({ maxCost }), "INVALID_INPUT", "maxCost");
    expectRefusal(() => ask({ closest: "yes" }), "INVALID_INPUT", "closest");
  });
});

test.each(Object.entries(MAY_STOP_SHORT))("%s can stop short", (_, ask) => {
  expect(ask({ closest: true, maxCost: 3 })).toBe(3);
});

const { isReachable: reaches, ...FIELDS_AND_ROUTES } = EXACT;

test("isReachable does not count stopping short as a way", () => {
  expect(reaches({ closest: true, maxCost: 3 })).toEqual(reaches({ maxCost: 3 }));
  expect(reaches({ closest: true })).toEqual(reaches({}));
  expect(reaches({ maxCost: 3 })).not.toEqual(reaches({}));
});

test.each(Object.entries(FIELDS_AND_ROUTES))("%s refuses to stop short", (_, ask) => {
  expectRefusal(() => ask({ closest: true }), "INVALID_INPUT", "closest must be false");
});

describe.each([
  ["prepare", (options) => prepare(new Grid(5, 2), options)],
  ["findRegions", (options) => findRegions(grid, options)],
  ["Crowd", (options) => new Crowd(grid, options).step()],
  ["planCrowd", (options) => planCrowd(grid, [{ from, to: at(4, 1) }], options).pathOf(0)],
])("%s", (_, call) => {
  test("takes the diagonalCost of the game's queries", () => {
    expect(call({ diagonal: "both-open", diagonalCost: 1.5 })).toEqual(call({ diagonal: "both-open" }));
  });

  test("refuses a diagonalCost that they would refuse", () => {
    expectRefusal(() => call({ diagonalCost: 2 }), "INVALID_INPUT", "diagonalCost must be");
  });
});
