// The names that mark a layer, a class or a value as a wall.
import { expect, test } from "vitest";
import { isWallName } from "../../bindings/maps/editors/wall-name.ts";

test("a wall name holds one of six words, in any case", () => {
  const names = ["Walls", "COLLISION", "Colliders", "obstacles", "solid_ground", "stonewall", "Blocked2"];
  expect(names.filter((name) => !isWallName(name))).toEqual([]);
  expect(["", "Ground", "dirt", "stone", "no"].filter(isWallName)).toEqual([]);
});

test("no, non or not cancels the next word, however the two are joined", () => {
  const names = ["NoCollision", "nocollision", "non-solid", "not blocking", "NON_SOLID", "treesNoWall", "NPCNoBlock"];
  expect(names.filter(isWallName)).toEqual([]);
});

test("a word that only ends in a negation cancels nothing, and nor does one further off", () => {
  const names = ["Cannon blocks", "PianoWall", "knot_solid", "no water walls", "non-solid or wall"];
  expect(names.filter((name) => !isWallName(name))).toEqual([]);
});
