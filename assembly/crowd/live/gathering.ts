// Finds the places for a group that gathers round a point: those that are cheapest to reach from it.
import { FIRST_DIAGONAL } from "../../grid/heading";
import { NOWHERE, Point, point, xOf, yOf } from "../../grid/point";
import { List } from "../../memory/list";
import { openOutbox } from "../../memory/mailbox";
import { MinHeap } from "../../memory/min-heap";
import { allocateRecord, freeRecord } from "../../memory/span";
import { ABSENT, Table } from "../../memory/table";
import { MoveList } from "../../moves/cell-moves";
import { Cost, STRAIGHT } from "../../moves/cost";
import { beginQuery } from "../../query/query";
import { Floor } from "../floor";
import { Ground } from "../ground";
import { CourseSearch } from "../ways/course-search";
import { Sectors } from "../ways/sectors";
import { Crowd } from "./crowd";
import { layGrounds } from "./tick";

/** For each cell of a unit. */
const CELLS_TRIED = 32;

/** Dijkstra's algorithm, which goes only as far as it is asked to. */
@unmanaged
@final
class Spread {
  /** From the nearest on. */
  cells: List<Point>;
  private ground: Ground;
  private settled: Table;
  private frontier: MinHeap;
  private moves: MoveList;

  static from(ground: Ground, centre: Point): Spread {
    const spread = allocateRecord<Spread>();
    spread.cells = List.empty<Point>();
    spread.ground = ground;
    spread.settled = Table.create();
    spread.frontier = MinHeap.create();
    spread.moves = MoveList.create();
    spread.frontier.push(0, centre);
    return spread;
  }

  /** Also starts from the other places that cover the centre. */
  cover(centre: Point): void {
    for (let up = 0; up <= min(this.ground.size - 1, yOf(centre)); up++) {
      for (let left = 0; left <= min(this.ground.size - 1, xOf(centre)); left++) {
        this.frontier.push(up + left, centre - point(left, up));
      }
    }
  }

  /** Whether there is a cell of this rank. */
  reaches(rank: i32): bool {
    const moves = this.moves;
    while (this.cells.length <= rank && this.frontier.size) {
      const cost = this.frontier.leastKey;
      const at = u32(this.frontier.pop());
      if (this.settled.get(at) !== ABSENT) continue;
      this.settled.set(at, 0);
      this.cells.push(at);
      moves.fill(this.ground.moves, at, true);
      for (let index = 0; index < moves.count; index++) {
        if (this.settled.get(moves[index].to) === ABSENT) this.frontier.push(cost + moves[index].cost, moves[index].to);
      }
      if (!moves.count && !this.ground.moves.map.costAt(at)) this.burrowFrom(at, cost);
    }
    return rank < this.cells.length;
  }

  /** A centre that lies deep in a wall has no move, so the spread goes through the wall until it comes out. */
  private burrowFrom(at: Point, cost: Cost): void {
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      const beside = this.ground.moves.map.layout.neighbour(at, heading);
      if (beside !== NOWHERE && this.settled.get(beside) === ABSENT) this.frontier.push(cost + STRAIGHT, beside);
    }
  }

  free(): void {
    this.cells.free();
    this.settled.free();
    this.frontier.free();
    this.moves.free();
    freeRecord(this);
  }
}

/** Adds a place's cells to those that are taken. False if the unit does not fit there. */
function take(floor: Floor, ground: Ground, corner: Point, taken: Table): bool {
  const size = ground.size;
  if (!ground.isOpen(floor, corner)) return false;
  for (let cell = 0; cell < size * size; cell++) {
    if (taken.get(corner + point(cell % size, cell / size)) !== ABSENT) return false;
  }
  for (let cell = 0; cell < size * size; cell++) taken.set(corner + point(cell % size, cell / size), 0);
  return true;
}

/**
 * The place round which a group gathers: the nearest where it fits, or NOWHERE. Where the point is a wall to the group,
 * places on its two sides may be far apart, so a little further one that the `scout` can reach is preferred.
 */
function findAnchor(floor: Floor, graph: Sectors, around: Spread, scout: Point): Point {
  const courses = CourseSearch.create();
  let nearest = NOWHERE;
  let anchor = NOWHERE;
  for (let rank = 0, last = i32.MAX_VALUE; anchor === NOWHERE && rank <= last && around.reaches(rank); rank++) {
    const at = around.cells[rank];
    if (!graph.ground.isOpen(floor, at)) continue;
    if (nearest === NOWHERE) last = 4 * rank + CELLS_TRIED * graph.ground.size * graph.ground.size;
    if (nearest === NOWHERE) nearest = at;
    if (!rank || !graph.ground.isOpen(floor, scout) || courses.reaches(graph, scout, at)) anchor = at;
  }
  courses.free();
  return anchor === NOWHERE ? nearest : anchor;
}

/**
 * The query's point is the centre. After the terrains come three words for each group: its ground's number, the place of
 * one of its units, and how many it has. For each, it leaves in the outbox how many places it found, and then those.
 */
export function findPlaces(crowd: Crowd, groups: i32, units: i32): void {
  const query = beginQuery();
  layGrounds(crowd, query);
  const around = Spread.from(changetype<Sectors>(crowd.graphs[0]).ground, query.points[0]);
  const taken = Table.create();
  const outbox = openOutbox<i32>(groups + units);
  around.cover(query.points[0]);
  for (let group = 0, first = 0; group < groups; group++) {
    const graph = changetype<Sectors>(crowd.graphs[query.readWord()]);
    const anchor = findAnchor(crowd.floor, graph, around, query.readWord());
    const wanted = query.readWord();
    const spread = Spread.from(graph.ground, anchor);
    let found = 0;
    for (let rank = 0; anchor !== NOWHERE && found < wanted && spread.reaches(rank); rank++) {
      if (take(crowd.floor, graph.ground, spread.cells[rank], taken)) outbox[first + ++found] = spread.cells[rank];
    }
    spread.free();
    outbox[first] = found;
    first += 1 + found;
  }
  taken.free();
  around.free();
  query.end(0);
}
