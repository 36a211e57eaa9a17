// Paths past doors that keys open.

import { Refusal } from "../../assembly/boundary.js";
import { checkList } from "../arguments.js";
import type { PathData } from "../engine/path.js";
import { keyPathData, type LocksByCell } from "../engine/route.js";
import type { Terrain } from "../engine/terrain.js";
import { GridwaveError, invalid, quote } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { checkLocks } from "../limits.js";
import { type PackedPoint, pack, packPoint, unpack } from "../points.js";
import { covers } from "../search/body.js";
import type { Only } from "../search/only-options.js";
import { GridPath, type Path } from "../search/path.js";
import { addEnds, addPoints, exactQueryOf, type MoveOptions } from "../search/query.js";
import type { Point } from "../types.js";

/** A door opens once any part of the unit has stepped on any key of its lock. Keys are kept. A lever is a key. */
export interface Lock {
  /** Open cells, any one of which opens the doors. */
  keys: readonly Point[];
  /** Open cells that are walls until then. */
  doors: readonly Point[];
}

function openCells(terrain: Terrain, points: readonly Point[], name: string): PackedPoint[] {
  const cells = addPoints([], points, terrain, name);
  const walled = cells.findIndex((at) => terrain.groundAt(at) === 0);
  if (walled < 0) return cells;
  throw invalid(`${name}[${walled}] is ${quote(unpack(cells[walled]))}, a wall; keys and doors go on open cells`);
}

/** Pairs each door with the first leg for which it is open, so that smoothing cannot cut through one that is still shut. */
function doorOpenings({ coords, pins = [] }: PathData, keys: LocksByCell, doors: LocksByCell, size: number): number[] {
  let held = 0;
  const heldOnLeg = [0, ...pins].map((cell) => {
    const place = pack(coords[2 * cell], coords[2 * cell + 1]);
    for (const [key, opens] of keys) if (covers(place, size, key)) held |= opens;
    return held;
  });
  const firstOpenLeg = (needs: number): number => heldOnLeg.filter((locks) => needs & ~locks).length;
  return [...doors].flatMap(([at, needs]) => [at, firstOpenLeg(needs)]);
}

/**
 * The cheapest path to a goal that fetches whatever keys it needs; `null` if there is no way. It refuses more than 16
 * locks, a start on a door, and keys with too many orders to compare.
 * @example
 * const lock = { keys: [{ x: 0, y: 0 }], doors: [{ x: 2, y: 0 }] };
 * console.log(findKeyPath(new Grid(4, 1), { x: 1, y: 0 }, { x: 3, y: 0 }, [lock]).cost); // 4
 */
export function findKeyPath(
  grid: Grid,
  from: Point,
  to: Point | readonly Point[],
  locks: readonly Lock[],
  options?: Only<MoveOptions>,
): Path | null {
  const terrain = terrainOf(grid);
  const start = packPoint(from, terrain, "from");
  const query = exactQueryOf(terrain, addEnds([start], to, terrain, "to"), options);
  checkList(locks, "locks");
  checkLocks(locks.length);

  const size = terrain.unitSize;
  const keys = new Map<PackedPoint, number>();
  const doors = new Map<PackedPoint, number>();
  for (const [index, lock] of locks.entries()) {
    const ownKeys = openCells(terrain, lock?.keys, `locks[${index}].keys`);
    const ownDoors = openCells(terrain, lock.doors, `locks[${index}].doors`);
    if (ownDoors.some((door) => covers(start, size, door)))
      throw invalid(`from is ${quote(unpack(start))}, on a door of locks[${index}]; start elsewhere`);
    for (const at of ownDoors) doors.set(at, (doors.get(at) ?? 0) | (1 << index));
    // A key that opens nothing would only double the states.
    for (const at of ownDoors.length > 0 ? ownKeys : []) keys.set(at, (keys.get(at) ?? 0) | (1 << index));
  }

  const path = keyPathData(terrain, query, keys, doors);
  if (path !== Refusal.TooManyStates) {
    return path && new GridPath(path, { avoided: query.avoided, doors: doorOpenings(path, keys, doors, size) });
  }
  const problem = `${keys.size} keys to ${locks.length} locks leave more paths to compare than one search may try`;
  throw new GridwaveError("LIMIT_EXCEEDED", `${problem}; use fewer keys or locks`);
}
