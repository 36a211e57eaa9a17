// The shortest way at any angle. Such a way bends only round the corners of walls, so this is A* over those corners. From
// each it looks only in the directions in which the way stays taut: between straight on, and along the wall.
import { FINE, FINE_BITS } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { NOWHERE, Point, point } from "../grid/point";
import { openOutbox } from "../memory/mailbox";
import { NO_LIMIT } from "../moves/cost";
import { beginQuery, Query } from "../query/query";
import { Verdict } from "../query/reachability";
import { Terrain } from "../query/terrain";
import { WORK_PER_LABEL } from "../search/leg";
import { Corners, NO_CORNER } from "./corners";
import { MIRROR_X, MIRROR_Y, TRANSPOSE } from "./frame";
import { Sweep } from "./sweep";

const BATCH = 32;
const WORK_PER_ROW = 4;

const corners = Corners.create();
const sweep = Sweep.over(corners);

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

function walk(source: i32, turn: i32): void {
  sweep.standAt(source, turn);
  sweep.walk();
}

function lookAllRound(): void {
  for (let turn = 0; turn < TRANSPOSE; turn++) {
    sweep.standAt(0, turn);
    sweep.look(0, 1, 1, 0);
  }
  walk(0, 0);
  walk(0, MIRROR_X);
  walk(0, TRANSPOSE);
  walk(0, TRANSPOSE | MIRROR_Y);
}

function lookOn(number: i32): void {
  const corner = corners[number];
  if (corner.isExpanded) return;
  corner.isExpanded = true;
  const turn = i32(corner.turn);
  const dx = f64(abs(corner.x - corners[corner.parent].x));
  const dy = f64(abs(corner.y - corners[corner.parent].y));
  const across = turn & TRANSPOSE ? dy : dx;
  const down = turn & TRANSPOSE ? dx : dy;
  // A sweep reads along its rows many cells at a time, so it is quickest with the wall's side as a row.
  sweep.standAt(number, turn ^ TRANSPOSE);
  sweep.look(down, across, 1, 0);
  sweep.walk();
  if (!down) walk(number, turn);
}

/** Expands a batch. Returns the work that it took, which is 0 once the search is over. */
export function expandCorners(): i32 {
  let expanded = 0;
  sweep.work = 0;
  for (; expanded < BATCH && corners.hasNext; expanded++) {
    const next = corners.takeNext();
    if (next < 0) sweep.resume(~next);
    else lookOn(next);
  }
  return WORK_PER_LABEL * expanded + WORK_PER_ROW * sweep.work;
}

/** Writes the points from the target back to the source, but for those at which the way goes straight on. */
function writeWay(): i32 {
  let count = 1;
  for (let number = corners.last; number !== NO_CORNER; number = corners[number].parent) count++;
  const points = openOutbox<i32>(2 * count);
  let end = 2;
  points[0] = corners.targetX;
  points[1] = corners.targetY;
  for (let number = corners.last; number !== NO_CORNER; number = corners[number].parent) {
    const corner = corners[number];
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
function search(query: Query, from: Point, to: Point): bool {
  const leg = query.leg;
  const reachability = query.terrain.reachability;
  leg.moves = query.reachMoves;
  leg.from = from;
  leg.limit = NO_LIMIT;
  leg.goals.clear();
  leg.goals.push(to);
  leg.begin();
  if (reachability.judge(leg) === Verdict.NoWay) return false;
  leg.post(query.searches.lookout, query.terrain.planes);
  lookAllRound();
  for (let work = expandCorners(); work; work = expandCorners()) if (!leg.spend(work)) break;
  if (corners.last === NO_CORNER) reachability.noteFailure(leg);
  return corners.last !== NO_CORNER;
}

/** In cells. It holds until the next search. */
export function lengthOfWay(): f64 {
  return corners.bound / FINE;
}

/**
 * Positions are FINE to a cell, from the grid's top left corner, and the radius is at most half a cell. Leaves the way's
 * x, y pairs in the outbox and returns their count, which is 0 if there is no way.
 */
export function findAnyAngle(fromX: i32, fromY: i32, toX: i32, toY: i32, radius: i32): i32 {
  const query = beginQuery();
  const from = cellUnder(query.terrain.map, fromX, fromY, radius);
  const to = cellUnder(query.terrain.map, toX, toY, radius);
  sweep.begin(query.terrain.planes, radius);
  // It runs backward, so that the way is read back in walking order.
  corners.begin(toX, toY, fromX, fromY);
  const count = from !== NOWHERE && to !== NOWHERE && search(query, from, to) ? writeWay() : 0;
  query.end(0);
  return count;
}
