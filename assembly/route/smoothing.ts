// Smooths a path, by replacing stretches of it with straight lines that are clear and cost no more.
import { GridMap } from "../grid/grid-map";
import { NO_LINK } from "../grid/links";
import { manhattan, Point, point, stepOf } from "../grid/point";
import { List } from "../memory/list";
import { openOutbox } from "../memory/mailbox";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Table } from "../memory/table";
import { headingsAt } from "../moves/cell-moves";
import { Moves } from "../moves/moves";
import { beginQuery, Query } from "../query/query";
import { ANY_COST, BLOCKED, Sight } from "./sight";

/** Lets a line replace a stretch that is itself straight, whichever way the two sums round. */
const ROUNDING = 1 + 1e-14;

/** A path, with the cells that a link or a wrapping step leads to. */
@unmanaged
@final
export class Course {
  grid: GridMap;
  cells: List<Point>;
  isJumpedTo: Span<bool>;
  sight: Sight;
}

/** Whether a straight line may replace the stretch between two cells. It never replaces a jump or a broken wall. */
export function canCut(course: Course, first: i32, last: i32): bool {
  const grid = course.grid;
  const cells = course.cells;
  let before = grid.costAt(cells[first]);
  let cheapest = before;
  // Each step is half in the cell that it leaves and half in the one that it enters, so these sums are doubled.
  let straight: i64 = 0;
  let diagonal: i64 = 0;
  for (let index = first + 1; index <= last; index++) {
    const cost = grid.costAt(cells[index]);
    if (!cost || course.isJumpedTo[index]) return false;
    const sides = manhattan(cells[index - 1], cells[index]);
    if (sides === 1) straight += before + cost;
    if (sides === 2) diagonal += before + cost;
    cheapest = min(cheapest, cost);
    before = cost;
  }
  const stretch = (f64(straight) + f64(diagonal) * Math.SQRT2) / 2;
  return course.sight.lineCost(cells[first], cells[last], cheapest) <= stretch * ROUNDING;
}

/** A far cell, up to `last`, that `first` can cut to. Doubling and then halving the stride keeps long runs cheap. */
function farCut(course: Course, first: i32, last: i32): i32 {
  if (!canCut(course, first, min(last, first + 2))) return first + 1;
  let reached = min(last, first + 2);
  let stride = 2;
  for (; reached < last && canCut(course, first, min(last, reached + stride)); stride *= 2) {
    reached = min(last, reached + stride);
  }
  for (stride >>= 1; stride; stride >>= 1) {
    if (reached + stride <= last && canCut(course, first, reached + stride)) reached += stride;
  }
  return reached;
}

/** Adds the turning points up to `last` to the `count` that are `kept`, and returns how many there then are. */
function smoothLeg(course: Course, last: i32, kept: Span<i32>, count: i32): i32 {
  const fixed = count;
  while (kept[count - 1] < last) {
    const next = farCut(course, kept[count - 1], last);
    // A cell that was hidden from an earlier turning point may be followed by one that is not.
    while (count > fixed && canCut(course, kept[count - 2], next)) count--;
    kept[count++] = next;
  }
  return count;
}

/** The first of the turning points from `low` up to `high` that lies past a cell of the path. */
function firstPast(kept: Span<i32>, low: i32, high: i32, cell: i32): i32 {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (kept[middle] > cell) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The last turning point that `turn` can cut to, on ground of one cost. Those in an obstacle's shadow are skipped. */
function lastInSight(course: Course, kept: Span<i32>, turn: i32, count: i32): i32 {
  const from = course.cells[kept[turn]];
  let seen = turn + 1;
  for (let later = turn + 2; later < count; ) {
    const to = course.cells[kept[later]];
    if (course.sight.lineCost(from, to, ANY_COST) === BLOCKED) {
      later = firstPast(kept, later + 1, count, kept[later] + course.sight.stepsInShadow(from, to));
    } else if (canCut(course, kept[turn], kept[later])) seen = later++;
    // A clear line is refused only for a jump or a broken wall, which lies before all later points too.
    else break;
  }
  return seen;
}

/** Drops the turning points after `first` that an earlier one sees past, and returns how many are left. */
function dropNeedless(course: Course, kept: Span<i32>, first: i32, count: i32): i32 {
  let left = first + 1;
  for (let turn = first; turn < count - 1; kept[left++] = kept[turn]) turn = lastInSight(course, kept, turn, count);
  return left;
}

/** The heading of the step between two cells, under the query's moves; or -1. */
function headingBetween(moves: Moves, from: Point, to: Point): i32 {
  for (let headings = headingsAt(moves, from, true); headings; headings &= headings - 1) {
    if (moves.map.layout.neighbour(from, ctz(headings)) === to) return ctz(headings);
  }
  return -1;
}

/** Reads x, y pairs into the course. It stops before one that is outside, no move from the last, or a wall too many. */
function readCells(query: Query, course: Course, length: i32, breaks: i32): void {
  const grid = course.grid;
  const cells = course.cells;
  for (let index = 0; index < length; index++) {
    const x = query.readWord();
    const y = query.readWord();
    const at = point(x, y);
    if (u32(x) >= u32(grid.width) || u32(y) >= u32(grid.height) || (!grid.costAt(at) && breaks-- <= 0)) return;
    if (index && course.isJumpedTo[index]) {
      if (grid.links.find(cells[index - 1], at) === NO_LINK) return;
    } else if (index && at !== cells[index - 1]) {
      const heading = headingBetween(query.moves, cells[index - 1], at);
      if (heading < 0) return;
      course.isJumpedTo[index] = at !== cells[index - 1] + stepOf(heading);
    }
    if (grid.costAt(at) > query.moves.leastCost) changetype<Table>(course.sight.exempt).set(grid.cellAt(at), index);
    cells.push(at);
  }
}

/** Reads the rest of the query, and returns the number of turning points. */
function smoothLegs(query: Query, course: Course, avoided: i32, legs: i32, doors: i32): i32 {
  query.avoidNext(avoided);
  const ends = query.readWords(legs);
  const opening = query.readWords(2 * doors);
  const kept = openOutbox<i32>(course.cells.length);
  const mark = query.overlay.mark;
  let count = 1;
  kept[0] = 0;
  for (let leg = 0; leg < legs; leg++) {
    for (let door = 0; door < doors; door++) if (opening[2 * door + 1] > leg) query.overlay.addWall(opening[2 * door]);
    const first = count - 1;
    count = smoothLeg(course, ends[leg], kept, count);
    if (query.moves.isUniform) count = dropNeedless(course, kept, first, count);
    query.overlay.liftTo(mark);
  }
  ends.free();
  opening.free();
  return count;
}

/**
 * The query is followed by: the numbers of the cells that links lead to; a path's x, y pairs; the cells that it avoided;
 * the numbers of the cells that end its legs, in order; and pairs of a door and the first leg for which it is open.
 * Leaves the numbers of the turning points in the outbox and returns their count, or else returns the complement of the
 * number of a cell that cannot be right.
 */
export function smoothPath(links: i32, length: i32, avoided: i32, legs: i32, doors: i32, breaks: i32): i32 {
  const query = beginQuery();
  const course = allocateRecord<Course>();
  course.grid = query.terrain.map;
  course.cells = query.points;
  const dearCells = Table.create();
  course.sight = allocateRecord<Sight>();
  course.sight.grid = course.grid;
  course.sight.exempt = dearCells;
  course.isJumpedTo = Span.zeroed<bool>(length);
  for (let link = 0; link < links; link++) course.isJumpedTo[query.readWord()] = true;
  readCells(query, course, length, breaks);
  const count = course.cells.length < length ? ~course.cells.length : smoothLegs(query, course, avoided, legs, doors);
  course.isJumpedTo.free();
  dearCells.free();
  freeRecord(course.sight);
  freeRecord(course);
  query.end(0);
  return count;
}
