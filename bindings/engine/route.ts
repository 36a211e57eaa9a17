// Asks the engine for routes, key paths, lines of sight and smoothed paths.
import { Diagonal, Refusal } from "../../assembly/boundary.js";
import type { PackedPoint } from "../points.js";
import { pathsModule, routes, sight } from "./modules.js";
import { type PathData, readPath } from "./path.js";
import { plainQuery, type Query } from "./query.js";
import type { Terrain } from "./terrain.js";

/** Cells, each with a bit for every lock that it belongs to. */
export type LocksByCell = ReadonlyMap<PackedPoint, number>;

/** What smoothing has to respect. */
export interface Constraints {
  /** The indices of the cells that the path had to pass, in order. */
  readonly pins: readonly number[];
  /** Pairs of a door and the first leg for which it is open. */
  readonly doors: readonly number[];
  readonly avoided: readonly PackedPoint[];
  /** How many of its cells may be walls. */
  readonly breakWalls: number;
}

/** The points are the start, the stops, and the end if there is one. */
export function routeData(
  terrain: Terrain,
  query: Query,
  stops: number,
  reorder: boolean,
): (PathData & { order: number[] }) | null | Refusal.TooLong {
  return pathsModule.enter((engine) => {
    const { kernels, heap } = engine;
    terrain.send(engine, query);
    const cost = routes.kernelsIn(engine).findRoute(stops, reorder);
    if (cost === Refusal.TooLong) return cost;
    const path = readPath(engine, cost);
    return path && { ...path, order: [...heap.readWords(kernels.outbox(), stops)] };
  });
}

/** The points are the start and its goals. */
export function keyPathData(
  terrain: Terrain,
  query: Query,
  keys: LocksByCell,
  doors: LocksByCell,
): PathData | null | Refusal.TooManyStates {
  const pairs = [...keys, ...doors].flat();
  return pathsModule.enter((engine) => {
    terrain.send(engine, query, pairs);
    const cost = routes.kernelsIn(engine).findKeyPath(keys.size, doors.size);
    return cost === Refusal.TooManyStates ? cost : readPath(engine, cost);
  });
}

export function isLineClear(terrain: Terrain, from: PackedPoint, to: PackedPoint): boolean {
  return (
    pathsModule.enter((engine) => sight.kernelsIn(engine).hasLineOfSight(terrain.residentIn(engine), from, to)) === 1
  );
}

/** The indices of a path's turning points; or the index of a cell that no path on this grid can have there. */
export function turningPoints(
  terrain: Terrain,
  coords: Int32Array,
  links: readonly number[],
  { pins, doors, avoided, breakWalls }: Constraints,
): Int32Array | number {
  const length = coords.length / 2;
  const rest = avoided.concat(pins, length - 1, doors);
  return pathsModule.enter((engine) => {
    const { kernels, heap } = engine;
    const words = new Int32Array(links.length + coords.length + rest.length);
    words.set(links);
    words.set(coords, links.length);
    words.set(rest, links.length + coords.length);
    // The path may have been found under any rule, so its steps are checked against the loosest.
    terrain.send(engine, { ...plainQuery([], Diagonal.Always), breakWalls: Math.min(1, breakWalls) }, words);
    const count = sight
      .kernelsIn(engine)
      .smoothPath(links.length, length, avoided.length, pins.length + 1, doors.length / 2, breakWalls);
    return count < 0 ? ~count : heap.readWords(kernels.outbox(), count);
  });
}
