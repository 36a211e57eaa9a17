// Asks the engine for the shortest way at any angle.
//
// The engine takes a body of at most one cell. A wider one is the same as its remainder on a view for a large unit, since
// each further cell of its width grows every wall by a cell.
import { FINE } from "../../assembly/boundary.js";
import type { PackedPoint } from "../points.js";
import type { Point } from "../types.js";
import { angles, pathsModule } from "./modules.js";
import { plainQuery } from "./query.js";
import type { Terrain } from "./terrain.js";
import { ViewTerrain } from "./view.js";

/** Its ends and radius are whole numbers, FINE to a cell, from the grid's top left corner. */
export interface AnyAngleQuery {
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  readonly avoided: readonly PackedPoint[];
}

/** A grid keeps the views for so many widths of body. Each takes a few bytes a cell. */
const VIEWS_KEPT = 4;
const SAME_COSTS = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, cost) => cost);

/** By size, from the least recently used. */
const viewsOf = /* @__PURE__ */ new WeakMap<Terrain, Map<number, Terrain>>();

function viewFor(terrain: Terrain, size: number): Terrain {
  const views = viewsOf.get(terrain) ?? new Map<number, Terrain>();
  const [root, table] = terrain instanceof ViewTerrain ? [terrain.parent, terrain.lens.table] : [terrain, SAME_COSTS];
  const view = views.get(size) ?? new ViewTerrain(root, { table, size });
  views.delete(size);
  viewsOf.set(terrain, views.set(size, view));
  for (const [old] of views) if (views.size > VIEWS_KEPT) views.delete(old);
  view.catchUp();
  return view;
}

/** The one cost of the open cells, or 0 if they differ. */
export function costOfGround(terrain: Terrain): number {
  return pathsModule.enter((engine) => angles.kernelsIn(engine).costOfGround(terrain.residentIn(engine)));
}

/** The way's length, and its points as the user counts them. The body must lie inside the grid at both ends. */
export function shortestWay(terrain: Terrain, { from, to, radius, avoided }: AnyAngleQuery): [number, Point[]] | null {
  const size = Math.max(1, Math.ceil((2 * radius) / FINE));
  const shift = ((size - 1) * FINE) / 2;
  const ground = size > 1 ? viewFor(terrain, size) : terrain;
  const query = plainQuery();
  query.avoided = avoided;
  return pathsModule.enter((engine) => {
    const kernels = angles.kernelsIn(engine);
    ground.send(engine, query);
    const count = kernels.findAnyAngle(from.x - shift, from.y - shift, to.x - shift, to.y - shift, radius - shift);
    if (!count) return null;
    const words = engine.heap.borrowWords(engine.kernels.outbox(), 2 * count);
    const points: Point[] = [];
    for (let at = 0; at < words.length; at += 2) {
      points.push({ x: (words[at] + shift) / FINE - 0.5, y: (words[at + 1] + shift) / FINE - 0.5 });
    }
    return [kernels.lengthOfWay(), points];
  });
}
