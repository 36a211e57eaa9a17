// Finds and mends the routes of a live crowd, within one tick's allowance of work.
//
// A search's work is estimated from the path that it returns. Its real work depends on what the engine has cached, and
// counting that would let the same calls give different moves.
import { Want } from "../boundary";
import { Point } from "../grid/point";
import { MinHeap } from "../memory/min-heap";
import { allocateRecord, freeRecord } from "../memory/span";
import { NO_LIMIT, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { findLeg } from "../query/leg";
import { Query } from "../query/query";
import { Floor, Site, STAY } from "./floor";
import { Unit } from "./unit";

/** Of a longer path, only so many cells are kept. The rest is found again on getting there. */
const LONGEST_ROUTE = 2048;
/** Each tick's allowance: in work for searches of a whole route, and in sites for local searches that mend one. */
const WHOLE_WORK = 2_400_000;
const LOCAL_WORK = 12_000;
/** A search counts as so many cells more than it covers. One that fails counts as half the map, up to a tick's worth. */
const CELLS_PER_SEARCH = 1024;
const CELLS_IF_NO_WAY = WHOLE_WORK;
/** A local search gives up after this many sites for each cell of the route that it bypasses. */
const SITES_PER_CELL = 48;
const OCCUPIED_COST: f32 = 10;

/** Terrain costs, a shape and diagonal steps make a search slower, so fewer of those fit in a tick. */
function workPerCell(moves: Moves): i32 {
  return (moves.isPlain && moves.isUniform ? 1 : 3) + i32(moves.hasDiagonals);
}

@unmanaged
@final
export class Router {
  wholeWork: i32;
  localWork: i32;
  private query: Query;
  private floor: Floor;
  private heap: MinHeap;
  private searches: i32;

  static create(query: Query, floor: Floor): Router {
    const router = allocateRecord<Router>();
    router.wholeWork = WHOLE_WORK;
    router.localWork = LOCAL_WORK;
    router.query = query;
    router.floor = floor;
    router.heap = MinHeap.create();
    return router;
  }

  /** Gives a unit a cheapest path to its goal. False if there is none. */
  route(unit: Unit, goal: Point): bool {
    const query = this.query;
    const path = query.path;
    query.leg.goals.clear();
    query.leg.goals.push(goal);
    path.clear();
    const isFound = findLeg(query, unit.site.at, NO_LIMIT, Want.Path) >= 0;
    const covered = isFound ? (i64(path.steps) * path.steps) >> 1 : CELLS_IF_NO_WAY;
    const cells = CELLS_PER_SEARCH + i32(min<i64>(covered, query.terrain.map.costs.length >> 1));
    this.wholeWork -= cells * workPerCell(query.moves);
    if (!isFound) return false;
    path.listLinks();
    unit.beginRoute(this.floor.arena, min(path.steps + 1, LONGEST_ROUTE));
    for (let index = 0; index < unit.routeLength; index++) unit.setRouteAt(index, path.cellAt(index));
    return true;
  }

  /** Leads a unit round walls and other units to its route, some `reach` cells along. False if it finds no way. */
  rejoin(unit: Unit, reach: i32): bool {
    const last = unit.routeLength - 1;
    let joint = min(reach, last);
    while (joint < last && !this.floor.moves.map.costAt(unit.routeAt(joint))) joint++;
    const target = this.floor.siteAt(unit.routeAt(joint));
    if (!searchLocally(this, unit.site, target, SITES_PER_CELL * reach)) return false;
    let detour = 0;
    for (let site: Site | null = target; site; site = site.parent) detour++;
    const rest = unit.route + (joint + 1) * sizeof<Point>();
    unit.beginRoute(this.floor.arena, detour + last - joint);
    memory.copy(unit.route + detour * sizeof<Point>(), rest, (last - joint) * sizeof<Point>());
    for (let site: Site | null = target; site; site = site.parent) unit.setRouteAt(--detour, site.at);
    return true;
  }

  /** A*, which leaves its path in the sites' parents. */
  @inline search(from: Site, target: Site, mostSites: i32): bool {
    const heap = this.heap;
    this.searches++;
    heap.size = 0;
    this.reach(from, null, 0, target);
    for (; heap.size && mostSites; mostSites--, this.localWork--) {
      const site = changetype<Site>(i32(heap.pop()));
      if (site === target) return true;
      for (let index = this.floor.countSteps(site) - 1; index > STAY; index--) {
        const step = site.step(index);
        const cost = site.cost + step.cost + (step.to.occupant ? OCCUPIED_COST : 0);
        if (step.to.search !== this.searches || cost < step.to.cost) this.reach(step.to, site, cost, target);
      }
    }
    return false;
  }

  private reach(site: Site, parent: Site | null, cost: f32, target: Site): void {
    site.search = this.searches;
    site.parent = parent;
    site.cost = cost;
    const estimate = this.floor.moves.estimateBySteps(site.at, target.at);
    this.heap.push(i64(cost * f32(STRAIGHT)) + estimate, changetype<i32>(site));
  }

  free(): void {
    this.heap.free();
    freeRecord(this);
  }
}

export function searchLocally(router: Router, from: Site, target: Site, mostSites: i32): bool {
  return router.search(from, target, mostSites);
}
