// Eight-way search at unit cost: jump point search, after Harabor and Grastien, "Improving Jump Point Search" (2014).
//
// The search skips over open ground, and queues only the cells where a wall may force a path to turn. A straight jump
// reads 56 cells at a time from a plane of bits. A diagonal jump goes a step at a time, with two straight jumps from
// each cell, unless the map has diagonal stops to skip to. A jump that strays far from the target stops early and is
// queued to go on later, so that a short query on a wide plain does not scan to the grid's edges.
import { Work } from "../boundary";
import { dxOf, dyOf, EAST, NORTH, SOUTH, WEST } from "../grid/heading";
import { JumpTables } from "../grid/jump-tables";
import { Planes } from "../grid/planes";
import { manhattan, Point, stepOf, xOf, yOf } from "../grid/point";
import { ScanPlane } from "../grid/scan-plane";
import { StopPlanes, stepsToStop } from "../grid/stop-planes";
import { allocateRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost, DIAGONAL, STRAIGHT } from "../moves/cost";
import { JumpFrontier } from "./jump-frontier";
import { NO_LABEL } from "./jump-labels";
import { headingsOnward, NO_ENTRY, STRAIGHT_HEADINGS } from "./jump-pruning";
import { Leg, WORK_PER_LABEL } from "./leg";

/** A diagonal is put aside after some steps that do not bring it nearer to the target along both axes. */
const LEAST_STRAY = 8;
const MOST_STRAY = 48;
const BATCH = 16;

const WORK_PER_DIAGONAL_STEP = 2;

@unmanaged
@final
export class JumpSearch {
  private frontier: JumpFrontier;
  private rows: ScanPlane;
  private tables: JumpTables;
  private stops: StopPlanes;
  /** None if they are not to be used. */
  private diagonalStops: Span<u8>;
  /** The diagonal steps that the search has taken. */
  private steps: i32;
  private sidesNeeded: i32;
  private longestJump: i32;
  private stray: i32;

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
    this.tables = planes.jumps(leg.moves.cutsCorners);
    this.stops = this.tables.straight;
    this.steps = 0;
    this.sidesNeeded = leg.moves.sidesNeeded;
    // The diagonal stops know nothing of jumps that are cut short, and whether they are there must change no path.
    const apart = manhattan(leg.goals[0], target);
    const isLong = this.tables.suitsLeg(apart);
    this.longestJump = isLong ? i32.MAX_VALUE : apart;
    this.stray = min(MOST_STRAY, LEAST_STRAY + (apart >> 2));
    this.diagonalStops = isLong ? this.tables.diagonal : Span.none<u8>();
    frontier.begin(leg);
    const overTarget = this.stops.headingsOver(target);
    this.stops.toggle(target, overTarget);
    for (let work = expandJumpPoints(this); work; work = expandJumpPoints(this)) if (!leg.spend(work)) break;
    this.stops.toggle(target, overTarget);
    if (isLong) this.tables.noteSteps(this.steps - frontier.labels.count);
    return frontier.finish(leg);
  }

  @inline private jumpStraight(parent: i32, at: Point, inRows: i32, cost: Cost, heading: i32): void {
    const length = stepsToStop(this.stops.bytes, this.stops.position(at, heading), this.longestJump);
    if (!this.rows.bitAt(inRows + length * this.rows.offset(dxOf(heading), dyOf(heading)))) return;
    this.frontier.offer(at + length * stepOf(heading), cost + STRAIGHT * length, heading, parent);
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

  /** The first step must be legal. Returns how many it took. */
  @inline private jumpDiagonally(parent: i32, at: Point, inRows: i32, cost: Cost, heading: i32): i32 {
    const frontier = this.frontier;
    const rows = this.rows;
    const stops = this.stops;
    const dx = dxOf(heading);
    const dy = dyOf(heading);
    const down = rows.offset(0, dy);
    const columnsLeft = dx * (xOf(frontier.target) - xOf(at));
    const rowsLeft = dy * (yOf(frontier.target) - yOf(at));
    const level = max(0, min(columnsLeft, rowsLeft));
    const mostSteps = level && columnsLeft === rowsLeft ? level : level + this.stray;
    const sideways = select(EAST, WEST, dx > 0);
    const upright = select(SOUTH, NORTH, dy > 0);
    const acrossStep = stops.offset(dx, dy, sideways);
    const alongStep = stops.offset(dx, dy, upright);
    let inAcross = stops.position(at, sideways);
    let inAlong = stops.position(at, upright);
    const diagonalStops = this.diagonalStops;
    const inDiagonals = diagonalStops.exists ? this.tables.diagonalPosition(at, heading) : 0;
    let steps = 0;
    do {
      // Only from the cell where it draws level with the target can a straight jump meet that.
      const most = select(level, mostSteps, steps < level) - steps;
      const stride = diagonalStops.exists ? min(most, stepsToStop(diagonalStops, inDiagonals + steps, most)) : 1;
      steps += stride;
      inRows += stride * (dx + down);
      inAcross += stride * acrossStep;
      inAlong += stride * alongStep;
      const forks =
        this.sidesNeeded < 2 && (this.turnsCorner(inRows, -dx, down) || this.turnsCorner(inRows, -down, dx));
      if (forks || steps === mostSteps) {
        frontier.offer(at + steps * stepOf(heading), cost + DIAGONAL * steps, heading, parent);
        break;
      }
      const across = stepsToStop(stops.bytes, inAcross, this.longestJump);
      const along = stepsToStop(stops.bytes, inAlong, this.longestJump);
      const landsAcross = rows.bitAt(inRows + across * dx);
      const landsAlong = rows.bitAt(inRows + along * down);
      if (!(landsAcross | landsAlong)) continue;
      const here = at + steps * stepOf(heading);
      const soFar = cost + DIAGONAL * steps;
      const number = frontier.labels.improve(here, soFar, heading, parent);
      if (number === NO_LABEL) break;
      // The cell is expanded on the spot, so it gets a label and no place in the frontier.
      frontier.labels.get(number).markExpanded();
      if (landsAcross) frontier.offer(here + across * dx, soFar + STRAIGHT * across, sideways, number);
      if (landsAlong) frontier.offer(here + ((along * dy) << 16), soFar + STRAIGHT * along, upright, number);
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
      const number = frontier.takeNext();
      if (number === NO_LABEL) break;
      const label = labels.get(number);
      const at = label.at;
      const cost = label.cost;
      const inRows = this.rows.position(xOf(at), yOf(at));
      const headings = headingsOnward(this.rows.around(inRows), cost ? label.heading : NO_ENTRY, this.sidesNeeded);
      for (let left = headings & STRAIGHT_HEADINGS; left; left &= left - 1) {
        this.jumpStraight(number, at, inRows, cost, ctz(left));
      }
      for (let left = headings & ~STRAIGHT_HEADINGS; left; left &= left - 1) {
        diagonalSteps += this.jumpDiagonally(number, at, inRows, cost, ctz(left));
      }
    }
    this.steps += diagonalSteps;
    tally(Work.JumpPoints, expanded);
    return expanded + WORK_PER_LABEL * (labels.count - labelled) + WORK_PER_DIAGONAL_STEP * diagonalSteps;
  }
}

/** Expands a batch. Returns the work that it took, which is 0 once the search is over. */
export function expandJumpPoints(jumps: JumpSearch): i32 {
  return jumps.advance();
}
