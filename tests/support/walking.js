// The rules of walking on a grid, the slow and obvious way. A map is a raster of costs.
import fc from "fast-check";
import { Grid } from "gridwave";
import { expect } from "vitest";
import { maps } from "./arbitraries.js";

export const SIDES_NEEDED = { never: 3, "both-open": 2, "one-open": 1, always: 0 };
export const DIAGONALS = Object.keys(SIDES_NEEDED);

/** A map with its grid and a diagonal rule. */
export function scenes(dearest = fc.constantFrom(1, 1, 1, 2, 9, 255), diagonals = DIAGONALS) {
  const scene = ([drawn, diagonal]) => ({ ...drawn, diagonal, grid: Grid.fromCosts(drawn.map) });
  return fc.tuple(maps(dearest), fc.constantFrom(...diagonals)).map(scene);
}

export const at = (x, y) => ({ x, y });
export const indexOf = (map, { x, y }) => y * map.width + x;
export const pointOf = (map, index) => ({ x: index % map.width, y: Math.floor(index / map.width) });
export const isSame = (a, b) => a.x === b.x && a.y === b.y;
export const isClose = (a, b) => a === b || Math.abs(a - b) < 1e-7;
export const several = (count, make) => Array.from({ length: count }, make);

export function costOfCell(map, x, y) {
  return x < 0 || y < 0 || x >= map.width || y >= map.height ? 0 : map.data[y * map.width + x];
}

export function withWalls(map, walls, spared = []) {
  const data = map.data.slice();
  for (const at of walls) if (!spared.some((own) => isSame(own, at))) data[indexOf(map, at)] = 0;
  return { ...map, data };
}

export function costOfStep(map, from, to, diagonal) {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  if (length === 0 || length > 1.5 || !costOfCell(map, from.x, from.y) || !costOfCell(map, to.x, to.y)) return Infinity;
  const sides = Math.sign(costOfCell(map, to.x, from.y)) + Math.sign(costOfCell(map, from.x, to.y));
  return length > 1 && sides < SIDES_NEEDED[diagonal] ? Infinity : length * costOfCell(map, to.x, to.y);
}

export function neighboursOf(map, { x, y }) {
  const around = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (costOfCell(map, x + dx, y + dy)) around.push({ x: x + dx, y: y + dy });
  }
  return around;
}

/** Relaxes steps until none helps. `direction` is "from" the sources to every cell, or "to" them. */
export function slowCosts(map, direction, sources, diagonal) {
  const costs = new Float64Array(map.data.length).fill(Infinity);
  const pending = new Set(sources.map((at) => indexOf(map, at)).filter((cell) => map.data[cell]));
  for (const cell of pending) costs[cell] = 0;
  for (const cell of pending) {
    pending.delete(cell);
    const at = pointOf(map, cell);
    for (const next of neighboursOf(map, at)) {
      const step = direction === "from" ? costOfStep(map, at, next, diagonal) : costOfStep(map, next, at, diagonal);
      if (!(costs[cell] + step < costs[indexOf(map, next)] - 1e-9)) continue;
      costs[indexOf(map, next)] = costs[cell] + step;
      pending.add(indexOf(map, next));
    }
  }
  return costs;
}

/** Expects a legal walk of this cost from one of `starts` to one of `ends`, or null for a cost of Infinity. */
export function expectWalk(map, diagonal, path, starts, ends, cost) {
  if (cost === Infinity) return expect(path).toBeNull();
  const points = [...path];
  const walked = points.slice(1).reduce((sum, at, step) => sum + costOfStep(map, points[step], at, diagonal), 0);
  expect([starts].flat()).toContainEqual(points[0]);
  expect([ends].flat()).toContainEqual(points.at(-1));
  expect(walked).toBeCloseTo(cost, 6);
  expect(path.cost).toBeCloseTo(cost, 6);
}

export function gridOf(picture) {
  return Grid.fromWalls(picture.split("/").map((row) => [...row].map((cell) => cell === "#")));
}
