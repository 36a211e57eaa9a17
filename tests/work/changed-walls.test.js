// What a hierarchy still answers after the walls have changed.
import { findPath, generateGrid, prepare } from "gridwave";
import { expect, test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { evict } from "../support/terrain.js";
import { at, several } from "../support/walking.js";
import { counted } from "../support/work.js";

const SIDE = 301;

function preparedRooms(diagonal) {
  const grid = generateGrid({ kind: "rooms", width: SIDE, height: SIDE, seed: 1 });
  expect(prepare(grid, { diagonal }).indexed).toBe(true);
  const roll = dice(1);
  const cells = several(4000, () => at(roll(SIDE - 2) + 1, roll(SIDE - 2) + 1));
  const open = cells.filter((cell) => !grid.isWall(cell));
  const [west, east] = [open.filter(({ x }) => x < 100), open.filter(({ x }) => x > 200)];
  const legs = several(100, (_, leg) => [west[leg], east[leg]]);
  const isClimbed = (avoid) => (ends) =>
    Object.keys(counted(() => findPath(grid, ...ends, { diagonal, avoid })).work).join() === "ClimbedEdges";
  const climbed = (avoid) => legs.filter(isClimbed(avoid)).length;
  const middle = cells.filter(({ x }) => x > 100 && x < 200);
  return {
    grid,
    climbed,
    floors: middle.filter((cell) => !grid.isWall(cell)),
    walls: middle.filter((cell) => grid.isWall(cell)),
  };
}

test.each(["never", "both-open"])("most paths still come from it after a few edits, under %s", (diagonal) => {
  const { grid, climbed, floors, walls } = preparedRooms(diagonal);
  expect(climbed()).toBe(100);
  expect(climbed(floors.slice(0, 5))).toBeGreaterThan(80);
  for (const cell of floors.slice(0, 5)) grid.setWall(cell);
  grid.setWall(walls[0], false);
  const afterEdits = climbed();
  expect(afterEdits).toBeGreaterThan(70);
  evict();
  expect(climbed()).toBe(afterEdits);
});

test("edits that are undone do not count toward the most that it outlives", () => {
  const { grid, climbed } = preparedRooms("never");
  const row = (y) => several(SIDE, (_, x) => at(x, y)).filter((cell) => !grid.isWall(cell));
  for (const cells of several(20, (_, y) => row(100 + y))) {
    for (const isWall of [true, false]) for (const cell of cells) grid.setWall(cell, isWall);
  }
  expect(climbed()).toBe(100);
  grid.fill({ x: 120, y: 0, width: 40, height: 40 }, 0);
  expect(climbed()).toBe(0);
});
