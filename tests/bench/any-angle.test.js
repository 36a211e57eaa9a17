// The benchmark of ways at any angle compares like with like.
import { expect, test } from "vitest";
import { rowsOn } from "../../bench/any-angle/rows.ts";
import { mapOf } from "../../bench/paths/maps.ts";

test.each(["rooms", "caves"])("in %s, every contender finds every way, and the others' are longer", (kind) => {
  const [own, ...others] = rowsOn(mapOf({ kind }, 60), 31).map((row) => Number.parseFloat(row.at(-1)));
  expect([own, others.map((excess) => excess > 0)]).toEqual([0, [true, true]]);
});
