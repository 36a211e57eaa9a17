// The goals that the crowd view gives its units, played without a page.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { makeMap } from "../../examples/playground/crowd/maps.ts";
import { GENERATOR, OPTIONS } from "../../examples/playground/crowd/settings.ts";
import { Traffic } from "../../examples/playground/crowd/traffic.ts";

const TRUCK = 3;

/** Returns a function that plays some ticks, with `orders` in the first, and gives their snapshots. */
function crowdOn(map, units) {
  const traffic = new Traffic(makeMap(map), map.seed);
  const usual = { costs: new Map(), units, mix: "mixed", commands: [], ticks: 1 };
  return (ticks, orders) =>
    Array.from({ length: ticks }, (_, tick) => traffic.follow({ ...usual, ...(tick === 0 && orders) }));
}

const DEFAULT_MAP = Object.fromEntries(Object.entries(GENERATOR).map(([name, { initial }]) => [name, initial]));

test("the default map is the one on which stored strokes were painted", () => {
  const { width, data } = makeMap(DEFAULT_MAP).toCosts();
  expect([width, createHash("sha1").update(data).digest("hex")]).toEqual([
    111,
    "cea051892cc746255d0b06c1653d0f57e35ff231",
  ]);
});

test("in the depot, every truck arrives, and they average two trips in 600 ticks", () => {
  const snapshots = crowdOn({ ...DEFAULT_MAP, kind: "depot" }, OPTIONS.units.initial)(600);
  const trucks = snapshots.flatMap(({ arrived, kinds }) => arrived.filter((unit) => kinds[unit] === TRUCK));
  expect(new Set(trucks).size).toBe(10);
  expect(trucks.length).toBeGreaterThanOrEqual(20);
});

const FIELD = { kind: "empty", width: 30, height: 20, seed: 1 };
const gatherAt = (x) => ({ commands: [{ gather: [...Array(20).keys()], at: { x, y: 10 } }] });
const column = (x, cost) => ({
  costs: new Map(Array.from({ length: FIELD.height }, (_, y) => [y * FIELD.width + x, cost])),
});

test("gathered units neither stir nor arrive again when a wall is painted elsewhere", () => {
  const play = crowdOn(FIELD, 20);
  const { cells } = play(200, gatherAt(6)).at(-1);
  expect(play(20, column(20, 0)).at(-1)).toMatchObject({ cells, arrivals: 20 });
});

test("a gathered unit that a wall buries takes another place by the flag", () => {
  const play = crowdOn(FIELD, 20);
  play(200, gatherAt(6));
  const costs = new Map([[10 * FIELD.width + 6, 0]]);
  const snapshots = play(200, { costs });
  const stepsAway = (cell) => Math.abs((cell % FIELD.width) - 6) + Math.abs(Math.floor(cell / FIELD.width) - 10);
  expect(snapshots.at(-1)).toMatchObject({ size: 20, cutOff: 0, cells: snapshots.at(-20).cells });
  expect(Math.max(...snapshots.at(-1).cells.map(stepsAway))).toBeLessThan(9);
});

test("units that are walled off from their flag are counted, and go there when the wall is erased", () => {
  const play = crowdOn(FIELD, 20);
  play(200, gatherAt(6));
  play(1, column(20, 0));
  expect(play(30, gatherAt(26)).at(-1)).toMatchObject({ cutOff: 20, arrivals: 20 });
  expect(play(200, column(20, 1)).at(-1)).toMatchObject({ cutOff: 0, arrivals: 40 });
});

test("a wall that is erased in the tick after the order does not leave the units behind", () => {
  const play = crowdOn(FIELD, 20);
  play(200, gatherAt(6));
  play(1, { ...column(20, 0), ...gatherAt(26), ticks: 0 });
  expect(play(200, column(20, 1)).at(-1)).toMatchObject({ cutOff: 0, arrivals: 40 });
});

test("a flag that is put deep in a wall stands on the nearest floor, and the units gather there", () => {
  const play = crowdOn(FIELD, 20);
  const costs = new Map([26, 27, 28, 29].flatMap((x) => [...column(x, 0).costs]));
  const last = play(200, { costs, ...gatherAt(28) }).at(-1);
  expect(last).toMatchObject({ rallies: [10 * FIELD.width + 25], cutOff: 0, arrivals: 20 });
});
