// The shortest way at any angle, which bends only round the corners of walls: the calls that the bindings make.
import { FINE, FINE_BITS } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { NOWHERE, Point, point } from "../grid/point";
import { openOutbox } from "../memory/mailbox";
import { NO_LIMIT } from "../moves/cost";
import { beginQuery, Query } from "../query/query";
import { Verdict } from "../query/reachability";
import { Terrain } from "../query/terrain";
import { NO_CORNER } from "./graph";
import { CornerSearch, expandCorners } from "./search";

const search = CornerSearch.create();

/** The one cost of a terrain's open cells, or 0 if they differ. */
export function costOfGround(terrain: Terrain): i32 {
  const census = terrain.map.census;
  return census.dearest > census.cheapest ? 0 : census.cheapest;
}

function isOpen(map: GridMap, column: i32, row: i32): bool {
  return map.costs[map.cell(column, row)] !== 0;
}

/** An open cell under the body, or NOWHERE if the body does not fit. Its position must be within a cell of the grid. */
function cellUnder(map: GridMap, x: i32, y: i32, radius: i32): Point {
  const left = (x - radius) >> FINE_BITS;
  const right = (x + radius - 1) >> FINE_BITS;
  const top = (y - radius) >> FINE_BITS;
  const bottom = (y + radius - 1) >> FINE_BITS;
  if (min(left, top) < 0 || right >= map.width || bottom >= map.height) return NOWHERE;
  const falling = i32(isOpen(map, left, top)) + i32(isOpen(map, right, bottom));
  const rising = i32(isOpen(map, right, top)) + i32(isOpen(map, left, bottom));
  if (radius) return falling + rising === 4 ? point(left, top) : NOWHERE;
  // A point on a line has cells on both sides. One open cell will do, but not two that meet only there.
  if (!(falling + rising) || (falling + rising === 2 && falling !== 1)) return NOWHERE;
  if (falling) return isOpen(map, left, top) ? point(left, top) : point(right, bottom);
  return isOpen(map, right, top) ? point(right, top) : point(left, bottom);
}

/** Writes the points from the target back to the source, but for those at which the way goes straight on. */
function writeWay(): i32 {
  let count = 1;
  for (let number = search.last; number !== NO_CORNER; number = search.graph[number].parent) count++;
  const points = openOutbox<i32>(2 * count);
  let end = 2;
  points[0] = search.targetX;
  points[1] = search.targetY;
  for (let number = search.last; number !== NO_CORNER; number = search.graph[number].parent) {
    const corner = search.graph[number];
    const dx = i64(corner.x - points[end - 2]);
    const dy = i64(corner.y - points[end - 1]);
    if (!(dx | dy)) continue;
    if (end > 2 && dx * (points[end - 1] - points[end - 3]) === dy * (points[end - 2] - points[end - 4])) end -= 2;
    points[end++] = corner.x;
    points[end++] = corner.y;
  }
  return end >> 1;
}

/** The body can go wherever four-way steps can, so the regions and the lookout for those serve it too. */
function mayHaveWay(query: Query, from: Point, to: Point): bool {
  const leg = query.leg;
  leg.moves = query.reachMoves;
  leg.from = from;
  leg.limit = NO_LIMIT;
  leg.goals.clear();
  leg.goals.push(to);
  leg.begin();
  const verdict = query.terrain.reachability.judge(leg);
  if (verdict !== Verdict.SomeWay || query.overlay.mark) leg.post(query.searches.lookout, query.terrain.planes);
  return verdict !== Verdict.NoWay;
}

/** In cells. It holds until the next search. */
export function lengthOfWay(): f64 {
  return search.bound / FINE;
}

/**
 * Positions are FINE to a cell, from the grid's top left corner, and the radius is at most half a cell. Leaves the way's
 * x, y pairs in the outbox and returns their count, which is 0 if there is no way.
 */
export function findAnyAngle(fromX: i32, fromY: i32, toX: i32, toY: i32, radius: i32): i32 {
  const query = beginQuery();
  const from = cellUnder(query.terrain.map, fromX, fromY, radius);
  const to = cellUnder(query.terrain.map, toX, toY, radius);
  let count = 0;
  if (from !== NOWHERE && to !== NOWHERE && mayHaveWay(query, from, to)) {
    // It runs backward, so that the way is read back in walking order.
    search.begin(query.terrain.planes, radius, toX, toY, fromX, fromY);
    for (let work = expandCorners(search); work; work = expandCorners(search)) if (!query.leg.spend(work)) break;
    if (search.last === NO_CORNER) query.terrain.reachability.noteFailure(query.leg);
    else count = writeWay();
  }
  query.end(0);
  return count;
}
