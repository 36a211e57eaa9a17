// Eight-way search at unit cost: jump point search, after Harabor and Grastien, "Improving Jump Point Search" (2014).
//
// The search skips over open ground, and queues only the cells where a wall may force a path to turn. A straight jump
// reads 55 cells at a time from a plane of bits. A diagonal jump goes a step at a time, with two straight jumps from
// each cell. A jump that strays far from the target stops early and is queued to go on later, so that a short query on
// a wide plain does not scan to the grid's edges.
import { Work } from "../boundary";
import { dxOf, dyOf } from "../grid/heading";
import { Planes } from "../grid/planes";
import { manhattan, NOWHERE, Point, xOf, yOf } from "../grid/point";
import { ScanPlane } from "../grid/scan-plane";
import { allocateRecord } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { JumpFrontier } from "./jump-frontier";
import { headingsOnward, NO_ENTRY, STRAIGHT_HEADINGS } from "./jump-pruning";
import { Leg, WORK_PER_LABEL } from "./leg";

/** Cells that one word of a scan decides, and their bits. The cell that it starts on is not among them. */
const SCAN_CELLS = 55;
const AHEAD: u64 = ((1 << SCAN_CELLS) - 1) << 1;
const BEHIND: u64 = AHEAD << (62 - SCAN_CELLS);

/** A diagonal is put aside after this many steps that do not bring it nearer to the target along both axes. */
const STRAY_STEPS = 16;
const BATCH = 16;

const WORK_PER_DIAGONAL_STEP = 6;

@unmanaged
@final
export class JumpSearch {
  private frontier: JumpFrontier;
  private rows: ScanPlane;
  private columns: ScanPlane;
  private targetInRows: i32;
  private targetInColumns: i32;
  private sidesNeeded: i32;
  /** 1 where corners may be cut: a turn then starts beside a wall's end, a cell before it would otherwise. */
  private early: u64;
  private longestJump: i32;

  static over(frontier: JumpFrontier): JumpSearch {
    const jumps = allocateRecord<JumpSearch>();
    jumps.frontier = frontier;
    return jumps;
  }

  /** Takes every open cell to cost 1. */
  run(leg: Leg, planes: Planes): Cost {
    const frontier = this.frontier;
    const target = leg.from;
    this.rows = planes.rows;
    this.columns = planes.columns;
    this.targetInRows = this.rows.position(xOf(target), yOf(target));
    this.targetInColumns = this.columns.position(yOf(target), xOf(target));
    this.sidesNeeded = leg.moves.sidesNeeded;
    this.early = u64(leg.moves.cutsCorners);
    this.longestJump = manhattan(leg.goals[0], target);
    frontier.begin(leg);
    for (let work = expandJumpPoints(this); work; work = expandJumpPoints(this)) if (!leg.spend(work)) break;
    return frontier.finish(leg);
  }

  /** The length of the jump from a position to the next cell where a way opens, or to the target. 0 for a dead end. */
  @inline private scanAhead(plane: ScanPlane, from: i32, goal: i32): i32 {
    let length = 0;
    let line: u64;
    let stop: u64;
    do {
      line = plane.ahead(from + length, 0);
      const left = plane.ahead(from + length, -plane.pitch);
      const right = plane.ahead(from + length, plane.pitch);
      const openings = (left & ~(left << 1)) | (right & ~(right << 1));
      const stops = ((openings >> this.early) | ~line) & AHEAD;
      stop = ctz(stops | (1 << SCAN_CELLS));
      length += i32(stop);
      if (stops) break;
    } while (length <= this.longestJump);
    return select(goal - from, length & -i32((line >> stop) & 1), u32(goal - from) <= u32(length));
  }

  @inline private scanBehind(plane: ScanPlane, from: i32, goal: i32): i32 {
    let length = 0;
    let line: u64;
    let stop: u64;
    do {
      line = plane.behind(from - length, 0);
      const left = plane.behind(from - length, -plane.pitch);
      const right = plane.behind(from - length, plane.pitch);
      const openings = (left & ~(left >> 1)) | (right & ~(right >> 1));
      const stops = ((openings << this.early) | ~line) & BEHIND;
      stop = clz(stops | (1 << (63 - SCAN_CELLS)));
      length += i32(stop);
      if (stops) break;
    } while (length <= this.longestJump);
    return select(from - goal, length & i32(i64(line << stop) >> 63), u32(from - goal) <= u32(length));
  }

  /** Scans ahead if `sign` is 1, and behind if it is -1. */
  @inline private scan(plane: ScanPlane, from: i32, sign: i32, goal: i32): i32 {
    return sign > 0 ? this.scanAhead(plane, from, goal) : this.scanBehind(plane, from, goal);
  }

  @inline private jumpStraight(at: Point, cost: Cost, heading: i32): void {
    const isVertical = heading & 1;
    const plane = select(this.columns, this.rows, isVertical);
    // The plane of columns has x and y exchanged.
    const inPlane = rotl(at, 16 * isVertical);
    const sign = 1 - (heading & 2);
    const goal = select(this.targetInColumns, this.targetInRows, isVertical);
    const length = this.scan(plane, plane.position(xOf(inPlane), yOf(inPlane)), sign, goal);
    if (length) this.frontier.offer(at + ((length * sign) << (16 * isVertical)), cost + STRAIGHT * length, heading, at);
  }

  /** Whether a wall at the offset `beside` hides an open cell, one `onward` of it, from all but a cut corner. */
  @inline private turnsCorner(position: i32, beside: i32, onward: i32): bool {
    return this.rows.bitAt(position + beside) < this.rows.bitAt(position + beside + onward);
  }

  @inline private canStepDiagonally(position: i32, dx: i32, down: i32): bool {
    const rows = this.rows;
    const openSides = rows.bitAt(position + dx) + rows.bitAt(position + down);
    return select(openSides, -1, rows.bitAt(position + dx + down)) >= this.sidesNeeded;
  }

  /** How far a diagonal goes before it is put aside, or lands on the target. */
  @inline private mostDiagonalSteps(at: Point, dx: i32, dy: i32): i32 {
    const columnsLeft = dx * (xOf(this.frontier.target) - xOf(at));
    const rowsLeft = dy * (yOf(this.frontier.target) - yOf(at));
    const nearing = max(0, min(columnsLeft, rowsLeft));
    return nearing && columnsLeft === rowsLeft ? nearing : nearing + STRAY_STEPS;
  }

  /** The first step must be legal. Returns how many it took. */
  @inline private jumpDiagonally(at: Point, cost: Cost, heading: i32): i32 {
    const frontier = this.frontier;
    const dx = dxOf(heading);
    const dy = dyOf(heading);
    const down = this.rows.offset(0, dy);
    const start = at;
    const mostSteps = this.mostDiagonalSteps(at, dx, dy);
    let steps = 0;
    let inRows = this.rows.position(xOf(at), yOf(at));
    let inColumns = this.columns.position(yOf(at), xOf(at));
    const rowsStep = this.rows.offset(dx, dy);
    const columnsStep = this.columns.offset(dy, dx);
    do {
      at += u32((dy << 16) + dx);
      cost += DIAGONAL;
      steps++;
      inRows += rowsStep;
      inColumns += columnsStep;
      const forks = this.early && (this.turnsCorner(inRows, -dx, down) || this.turnsCorner(inRows, -down, dx));
      if (forks || steps === mostSteps) {
        frontier.offer(at, cost, heading, start);
        break;
      }
      const across = this.scan(this.rows, inRows, dx, this.targetInRows);
      const along = this.scan(this.columns, inColumns, dy, this.targetInColumns);
      if (!(across | along)) continue;
      const label = frontier.labels.find(at);
      if (!label.isImprovedBy(cost)) break;
      // The cell is expanded on the spot, so it gets a label and no place in the frontier.
      label.set(cost, heading, start);
      label.markExpanded();
      frontier.labels.take(label, at);
      if (across) frontier.offer(at + across * dx, cost + STRAIGHT * across, 1 - dx, at);
      if (along) frontier.offer(at + ((along * dy) << 16), cost + STRAIGHT * along, 2 - dy, at);
    } while (this.canStepDiagonally(inRows, dx, down));
    return steps;
  }

  @inline advance(): i32 {
    const frontier = this.frontier;
    const labels = frontier.labels;
    const labelled = labels.count;
    let diagonalSteps = 0;
    let expanded = 0;
    for (; expanded < BATCH; expanded++) {
      const at = frontier.takeNext();
      if (at === NOWHERE) break;
      const label = labels.find(at);
      const cost = label.cost;
      const around = this.rows.around(this.rows.position(xOf(at), yOf(at)));
      const headings = headingsOnward(around, cost ? label.heading : NO_ENTRY, this.sidesNeeded);
      for (let left = headings & STRAIGHT_HEADINGS; left; left &= left - 1) this.jumpStraight(at, cost, ctz(left));
      for (let left = headings & ~STRAIGHT_HEADINGS; left; left &= left - 1) {
        diagonalSteps += this.jumpDiagonally(at, cost, ctz(left));
      }
    }
    tally(Work.JumpPoints, expanded);
    return expanded + WORK_PER_LABEL * (labels.count - labelled) + WORK_PER_DIAGONAL_STEP * diagonalSteps;
  }
}

/** Expands a batch. Returns the work that it took, which is 0 once the search is over. */
export function expandJumpPoints(jumps: JumpSearch): i32 {
  return jumps.advance();
}
