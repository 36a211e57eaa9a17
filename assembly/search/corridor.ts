// Breadth-first search, a cell at a time, for mazes of one-cell corridors. There a tile holds too little frontier to flood.
//
// Each cell is a byte that lists its open neighbours. A step looks that byte up in a table and queues all the ways
// on with one vector store, so forks and dead ends cost no branch. Where the maze is drawn on a lattice, the search
// hops from crossing to crossing, two cells at a time.
import { Work } from "../boundary";
import { dxOf, dyOf, FIRST_DIAGONAL, reverse } from "../grid/heading";
import { manhattan, NOWHERE, Point, point, xOf, yOf } from "../grid/point";
import { bitOf, TilePlane } from "../grid/tile-plane";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, NO_WAY, STRAIGHT } from "../moves/cost";
import { Leg } from "./leg";
import { findLattice, listNeighbours } from "./neighbour-bytes";
import { Path } from "./path";

/** An unvisited cell has a bit for each heading that is open: one of 16 sets, which it may be entered by 4 headings. */
const WAYS = 16 * 4;
/** A visited cell holds this, its side, and the heading by which it was entered, or END if its side starts there. */
const VISITED = 16;
const END = 8;
const START_SIDE = 4;
/** Added to an unvisited cell, it stops the search there, so that the cell's level can be read. */
const WATCHED = 32 | VISITED;
const BATCH = 512;
const WORK_PER_CELL = 4;

function putCell(coords: Span<i32>, at: i32, x: i32, y: i32): void {
  coords[at] = x;
  coords[at + 1] = y;
}

@unmanaged
@final
export class CorridorSearch {
  private plane: TilePlane;
  private crossing: Point;
  private cells: Span<u8>;
  private stride: i32;
  /** The cells in one step of the search: 2 on a lattice, and otherwise 1. */
  private hop: i32;
  /** An entry is a cell's index times eight, plus the side that reaches it and the heading by which it is entered. */
  private queue: Span<i32>;
  private queued: i32;
  private visited: i32;
  /** The hops from an end to the first entry in the queue, and how many entries have that level. */
  private level: i32;
  private leftInLevel: i32;
  /** For each of the WAYS, four lanes: what to add to a cell's entry to go on by each heading but the way back. */
  private waysOn: Span<i32>;
  private offsets: Span<i32>;

  static create(): CorridorSearch {
    const search = allocateRecord<CorridorSearch>();
    search.waysOn = Span.zeroed<i32>(4 * WAYS);
    search.offsets = Span.zeroed<i32>(4);
    return search;
  }

  /** Searches from both ends. The leg's start must not be a goal, and the plane must hold no notes of a flood. */
  run(leg: Leg, plane: TilePlane): Cost {
    // Ends that are very near could share a crossing, and several goals could lie at unequal distances from theirs.
    const mayHop = leg.goals.length === 1 && manhattan(leg.from, leg.goals[0]) > 2;
    this.begin(plane, mayHop ? findLattice(plane) : NOWHERE, leg.from);
    for (let index = 0; index < leg.goals.length; index++) this.addEnd(leg.goals[index], 0);
    // The sides share one queue, so they take turns level by level, and their first meeting is on a shortest path.
    for (let before = 0; !advanceCorridors(this); before = this.visited) {
      if (!leg.spend(WORK_PER_CELL * (this.visited - before)) || !this.queued) return NO_WAY;
    }
    leg.work += 64 * plane.count;

    const cost = STRAIGHT * this.join(this.queue[0], leg);
    return cost > leg.limit ? NO_WAY : cost;
  }

  /** The steps from one cell by a second to a third, or -1. It searches once, from the second, and adds both legs to the path. */
  runVia(plane: TilePlane, from: Point, via: Point, to: Point, path: Path | null): i32 {
    this.begin(plane, findLattice(plane), via);
    this.watch(from);
    this.watch(to);
    let first = -1;
    let last = -1;
    let firstSteps = 0;
    let lastSteps = 0;
    while (true) {
      const steps = this.hop * this.level + i32(this.isBetweenCrossings(via));
      if (first < 0) {
        first = this.reachedEntranceOf(from);
        firstSteps = steps + i32(this.isBetweenCrossings(from));
      }
      if (last < 0) {
        last = this.reachedEntranceOf(to);
        lastSteps = steps + i32(this.isBetweenCrossings(to));
      }
      if (min(first, last) >= 0) break;
      if (!this.queued) return -1;
      if (advanceCorridors(this)) this.cells[this.queue[0] >>> 3] ^= u8(WATCHED);
    }
    if (path) {
      // The cell at which the search stopped has yet to note how it was entered.
      advanceCorridors(this);
      path.reserve(firstSteps + lastSteps);
      this.traceFrom(from, first, via, path);
      path.pin();
      this.traceFrom(to, last, via, path);
      path.reverseFrom(firstSteps);
    }
    return firstSteps + lastSteps;
  }

  private watch(at: Point): void {
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      const cell = this.entranceOf(at, heading);
      if (cell >= 0 && !(this.cells[cell] & VISITED)) this.cells[cell] |= u8(WATCHED);
    }
  }

  private reachedEntranceOf(at: Point): i32 {
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      const cell = this.entranceOf(at, heading);
      if (cell >= 0 && i32(this.cells[cell]) < WATCHED) return cell;
    }
    return -1;
  }

  private traceFrom(at: Point, entrance: i32, start: Point, path: Path): void {
    path.beginLeg(at);
    path.extend(i32(this.isBetweenCrossings(at)));
    this.traceBack(entrance, this.cells[entrance], start, path);
  }

  /** `crossing` is the lattice's first, or NOWHERE. */
  private begin(plane: TilePlane, crossing: Point, start: Point): void {
    this.plane = plane;
    this.crossing = crossing;
    this.hop = crossing === NOWHERE ? 1 : 2;
    this.stride = 8 * (plane.across - 1);
    this.cells = this.cells.atLeast(8 * (plane.down - 2) * this.stride);
    listNeighbours(plane, this.cells, this.stride, this.hop, crossing === NOWHERE ? 0 : yOf(crossing));
    this.tabulateWays();
    this.queued = this.visited = this.level = this.leftInLevel = 0;
    this.addEnd(start, START_SIDE);
  }

  private tabulateWays(): void {
    this.offsets.setVector(0, i32x4.mul(i32x4(1, this.stride, -1, -this.stride), i32x4.splat(this.hop)));
    for (let index = 0; index < WAYS; index++) {
      const entered = index & 3;
      for (let rest = (index >> 2) & ~(1 << reverse(entered)), lane = 4 * index; rest; rest &= rest - 1) {
        this.waysOn[lane++] = 8 * this.offsets[ctz(rest)] + ctz(rest) - entered;
      }
    }
  }

  @inline private cellAt(at: Point): i32 {
    return yOf(at) * this.stride + xOf(at);
  }

  private isBetweenCrossings(at: Point): bool {
    return this.hop > 1 && ((at ^ this.crossing) & point(1, 1)) !== 0;
  }

  /** Where the search enters or leaves an end, for each heading, or -1. One between two crossings has both, if open. */
  private entranceOf(at: Point, heading: i32): i32 {
    if (!this.isBetweenCrossings(at)) return heading ? -1 : this.cellAt(at);
    const x = xOf(at) + dxOf(heading);
    const y = yOf(at) + dyOf(heading);
    return this.plane.holding(x, y).open & bitOf(x, y) ? this.cellAt(point(x, y)) : -1;
  }

  private addEnd(at: Point, side: i32): void {
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      const cell = this.entranceOf(at, heading);
      if (cell >= 0) this.addSource(cell, side);
    }
  }

  private addSource(cell: i32, side: i32): void {
    const state = i32(this.cells[cell]);
    if (state & VISITED) return;
    this.cells[cell] = u8(VISITED | side | END);
    this.queue = this.queue.extendedTo(this.queued + 4);
    for (let rest = state; rest; rest &= rest - 1)
      this.queue[this.queued++] = ((cell + this.offsets[ctz(rest)]) << 3) | side | ctz(rest);
  }

  /** Visits a batch of cells. True on meeting the other side or a watched cell; the entry that did so is then first in the queue. */
  @inline advance(): bool {
    const batch = max(BATCH, this.queued);
    this.queue = this.queue.extendedTo(this.queued + 3 * batch + 4);
    const entries = this.queue;
    const states = this.cells;
    const ways = this.waysOn;
    let head = 0;
    let tail = this.queued;
    // An entry is read a turn early, or it would wait to learn where the turn before it writes.
    let next = entries[0];
    for (; head < tail; head++) {
      if (head === batch) break;
      const entry = next;
      next = entries[head + 1];
      const state = i32(states[entry >>> 3]);
      if (state & VISITED) {
        if (state >= WATCHED || (state ^ entry) & START_SIDE) break;
        entries[head] = tail;
        continue;
      }
      entries[head] = tail;
      states[entry >>> 3] = u8(VISITED | (entry & 7));
      entries.setVector(tail, i32x4.add(i32x4.splat(entry), ways.vector(4 * (4 * state + (entry & 3)))));
      if (head + 1 === tail) next = entries[tail];
      tail += popcnt(state) - 1;
    }
    this.countLevels(head, tail);
    tally(Work.CorridorCells, head);
    this.visited += head;
    this.queued = tail - head;
    entries.copyFrom(0, entries, head, this.queued);
    return head < min(tail, batch);
  }

  /** A spent entry holds where the queue ended at the time. For a level's first entry, that is where the level ends. */
  private countLevels(head: i32, tail: i32): void {
    let end = this.leftInLevel;
    let level = this.level;
    for (; end <= head && end < tail; level++) end = end < head ? this.queue[end] : tail;
    this.leftInLevel = end - head;
    this.level = level;
  }

  /** The steps of the path through the entry at which the two sides met. */
  private join(meeting: i32, leg: Leg): i32 {
    const heading = meeting & 3;
    // The last cell on the start's side, and the state that it would have if the goals' side had entered it.
    const near = meeting & START_SIDE ? (meeting >>> 3) - this.offsets[heading] : meeting >>> 3;
    const fromFar = meeting & START_SIDE ? reverse(heading) : heading;
    const path = leg.path;
    const legStart = path ? path.steps : 0;
    if (path) path.reserve(this.hop * (this.visited + 2));
    const steps = this.traceBack(near, this.cells[near], leg.from, path);
    if (path) path.reverseFrom(legStart);
    return steps + this.traceBack(near, fromFar, leg.goals[0], path);
  }

  /** The steps from a cell, in this state, back to where its side began. On a lattice that is `end`. Adds them to the path. */
  private traceBack(cell: i32, state: i32, end: Point, path: Path | null): i32 {
    const states = this.cells;
    const offsets = this.offsets;
    const hop = this.hop;
    const coords = path ? path.coords : Span.none<i32>();
    const first = path ? 2 * path.steps : 0;
    let x = cell % this.stride;
    let y = cell / this.stride;
    let steps = 0;
    if (path) putCell(coords, first, x, y);
    for (; !(state & END); state = states[cell]) {
      cell -= offsets[state & 3];
      steps += hop;
      if (!path) continue;
      const dx = dxOf(state & 3);
      const dy = dyOf(state & 3);
      // A hop of one cell writes the same cell twice.
      putCell(coords, first + 2 * (steps - hop + 1), x - dx, y - dy);
      x -= hop * dx;
      y -= hop * dy;
      putCell(coords, first + 2 * steps, x, y);
    }
    if (hop > 1 && cell !== this.cellAt(end)) {
      steps++;
      if (path) putCell(coords, first + 2 * steps, xOf(end), yOf(end));
    }
    if (path) path.extend(steps);
    return steps;
  }
}

export function advanceCorridors(search: CorridorSearch): bool {
  return search.advance();
}
