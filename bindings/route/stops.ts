// Routes through several stops.

import { Refusal } from "../../assembly/boundary.js";
import { oneOf } from "../arguments.js";
import type { PathData } from "../engine/path.js";
import type { Query } from "../engine/query.js";
import { routeData } from "../engine/route.js";
import { GridwaveError } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { checkBestOrderStops } from "../limits.js";
import { packPoint } from "../points.js";
import type { Only } from "../search/only-options.js";
import { GridPath, type Path } from "../search/path.js";
import { addPoints, exactQueryOf, MOVE_OPTIONS, type MoveOptions } from "../search/query.js";
import type { Point } from "../types.js";

/** A path through stops, with the order in which it visits them. */
export interface Route extends Path {
  /** Indices into `stops`, as they are visited. */
  readonly order: readonly number[];
  /** The route as plain data, with a point for each cell. */
  toJSON(): ReturnType<Path["toJSON"]> & { order: number[] };
}

/** What `findRoute` takes. */
export interface RouteOptions extends MoveOptions {
  /** The default is `"given"`. `"best"` is exact, and takes up to 16 stops. */
  order?: "given" | "best" | undefined;
  /** Where to end. Without it the route ends at its last stop. */
  to?: Point | undefined;
}

const ROUTE_OPTIONS = /* @__PURE__ */ MOVE_OPTIONS.concat("order", "to");

class Tour extends GridPath implements Route {
  readonly order: readonly number[];

  constructor(path: PathData, query: Query, order: readonly number[]) {
    super(path, query);
    this.order = order;
  }

  override toJSON(): ReturnType<Route["toJSON"]> {
    return { ...super.toJSON(), order: [...this.order] };
  }
}

/**
 * The cheapest path from `from` through every stop; `null` if there is no way. It refuses a point outside the grid,
 * `closest: true`, and more than 16 stops in best order.
 * @example
 * const stops = [{ x: 5, y: 0 }, { x: 2, y: 0 }];
 * console.log(findRoute(new Grid(6, 1), { x: 0, y: 0 }, stops, { order: "best" }).order); // [ 1, 0 ]
 */
export function findRoute(
  grid: Grid,
  from: Point,
  stops: readonly Point[],
  options?: Only<RouteOptions>,
): Route | null {
  const terrain = terrainOf(grid);
  const points = addPoints([packPoint(from, terrain, "from")], stops, terrain, "stops");
  const count = points.length - 1;
  const { to, order = "given" } = options ?? {};
  if (to !== undefined) points.push(packPoint(to, terrain, "to"));
  const query = exactQueryOf(terrain, points, options, ROUTE_OPTIONS);
  const reorder = oneOf(order, ["given", "best"], "order") === 1;
  if (reorder) checkBestOrderStops(count);
  const route = routeData(terrain, query, count, reorder);
  if (route !== Refusal.TooLong) return route && new Tour(route, query, route.order);
  throw new GridwaveError(
    "LIMIT_EXCEEDED",
    `a route through these ${count} stops has too many cells to hold; split it`,
  );
}
