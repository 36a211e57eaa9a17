// The goals that the crowd view gives its units, played without a page.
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

test("in the default warehouse, every truck arrives, and they average two trips in 600 ticks", () => {
  const map = Object.fromEntries(Object.entries(GENERATOR).map(([name, { initial }]) => [name, initial]));
  const snapshots = crowdOn(map, OPTIONS.units.initial)(600);
  const trucks = snapshots.flatMap(({ arrived, kinds }) => arrived.filter((unit) => kinds[unit] === TRUCK));
  expect(new Set(trucks).size).toBe(10);
  expect(trucks.length).toBeGreaterThanOrEqual(20);
});
