// Lines of sight, and paths shortened by them.

import { type Constraints, isLineClear, turningPoints } from "../engine/route.js";
import { invalid, quote, withinMemory } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { refuseShape } from "../grid/shape.js";
import { packPoint, type Size, unpack } from "../points.js";
import { isTypedArray } from "../realm.js";
import type { GridPath, Path } from "../search/path.js";
import type { Point } from "../types.js";

/**
 * True when the segment between the two cell centres touches no wall and no shut edge, not even at a corner. It refuses
 * hexagons, and a point outside the grid.
 * @example
 * console.log(hasLineOfSight(parseGrid([".#."]), { x: 0, y: 0 }, { x: 2, y: 0 })); // false
 */
export function hasLineOfSight(grid: Grid, from: Point, to: Point): boolean {
  const terrain = terrainOf(grid);
  refuseShape("hasLineOfSight", terrain.shape.hex ? "hexagons" : undefined);
  return isLineClear(terrain, packPoint(from, terrain, "from"), packPoint(to, terrain, "to"));
}

function notAPath(path: unknown): Error {
  return invalid(`path must be a Path, as findPath gives, not ${quote(path)}`);
}

function wholeNumbersIn(path: Path, list: unknown): number[] {
  const copy = Array.isArray(list) ? Array.from(list) : undefined;
  if (!copy?.every(Number.isInteger)) throw notAPath(path);
  return copy;
}

/** A path's constraints are plain data that anyone could have changed, so they are copied and checked. */
function constraintsOf(path: Path, length: number, size: Size): Constraints {
  const { constraints } = path as GridPath;
  if (constraints === undefined && "order" in path) {
    throw invalid("path is part of a route, without its stops; pass the whole route, or a structuredClone of it");
  }
  const [pins, doors, avoided] = (["pins", "doors", "avoided"] as const).map((name) =>
    wholeNumbersIn(path, constraints === undefined ? [] : constraints?.[name]),
  );
  const [breakWalls] = wholeNumbersIn(path, [constraints?.breakWalls ?? 0]);
  if (doors.length % 2 || pins.some((pin, index) => pin >= length || pin < (pins[index - 1] ?? 0)))
    throw notAPath(path);
  for (const at of avoided) packPoint(unpack(at), size, "a cell that the path avoided");
  for (let door = 0; door < doors.length; door += 2) packPoint(unpack(doors[door]), size, "a door of the path");
  return { pins, doors, avoided, breakWalls };
}

/**
 * The path's turning points, after cutting every corner that a clear line can cut at no greater cost. It keeps stops,
 * keys, broken walls and the ends of jumps, and stays out of shut doors and avoided cells. It refuses hexagons, an
 * array of points, and a path that a wall or an edge now cuts.
 * @example
 * const grid = new Grid(5, 3);
 * console.log(smoothPath(grid, findPath(grid, { x: 0, y: 0 }, { x: 4, y: 2 })).length); // 2
 */
export function smoothPath(grid: Grid, path: Path): Point[] {
  const terrain = terrainOf(grid);
  refuseShape("smoothPath", terrain.shape.hex ? "hexagons" : undefined);
  const given = path?.coords;
  const coords = isTypedArray(given, "Int32Array") ? withinMemory(() => new Int32Array(given)) : undefined;
  if (!coords?.length || coords.length % 2 === 1) throw notAPath(path);
  const pointAt = (index: number): Point => ({ x: coords[2 * index], y: coords[2 * index + 1] });
  const links = wholeNumbersIn(path, path.links ?? []);
  if (links.some((cell) => cell < 1 || 2 * cell >= coords.length)) throw notAPath(path);
  const turns = turningPoints(terrain, coords, links, constraintsOf(path, coords.length / 2, terrain));
  if (typeof turns !== "number") return Array.from(turns, pointAt);
  const name = `cell ${turns} of the path`;
  const fault = terrain.costAt(packPoint(pointAt(turns), terrain, name)) ? "no step from the cell before" : "a wall";
  throw invalid(`${name} is ${quote(pointAt(turns))}, ${fault}; the path must be one of this grid as it is now`);
}
