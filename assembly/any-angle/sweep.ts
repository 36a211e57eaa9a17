// Finds the corners that are in sight of a point, within one quadrant, by sweeping a beam down the rows of bits. It
// follows Anya (Harabor, Grastien, Öz and Aksakalli, 2016), and the scans of Oh and Leong (2017).
//
// The body is a point, among walls that are grown by its radius, which is at most half a cell. So it covers two rows from
// a radius above the line between them until a radius below, and otherwise one. Only a corner that a ray grazes can be a
// bend: the top right of a wall, or the bottom left. Those are also the corners that narrow the beam.
//
// Of several corners on one ray it lists only the nearest, from which the ray goes on. So a wide beam finds, within a
// narrow one's directions, exactly what that one finds.
import { FINE, FINE_BITS } from "../boundary";
import { Point, point } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord, Span } from "../memory/span";
import { Frame, NO_WALL, TRANSPOSE } from "./frame";
import { endOfWalk } from "./sight";

/** In cells. Columns are estimated with this much to spare, and then every decision is exact. */
const SPARE = 1e-6;
/** Lengthens a direction that no corner has set, so that every corner on it is nearer. A power of two keeps it exact. */
const FAR: f64 = 2 ** 26;
const ROWS_BEFORE_REVIEW = 2;
const ROWS_PER_REVIEW = 8;

/** The rays between two directions, inclusive, which have all come into one run of open cells. */
@unmanaged
@final
export class Beam {
  /** The steeper direction, and the flatter. */
  steepX: f64;
  steepY: f64;
  flatX: f64;
  flatY: f64;
  row: i32;
  /** The row is open up to this column, which is a wall or has not been read. */
  end: i32;
  /** The row at which it is next asked whether it can wait. */
  reviewRow: i32;
  /** For one that waits: the corner that it comes from, its frame's turn, and the least length to the target through it. */
  source: i32;
  turn: i32;
  length: f64;
}

const BEAM_BYTES = 64;
const NO_BEAM = -1;

/** A corner that has been found: the body's position there, the wall's corner, and the turn by which it is passed. */
@unmanaged
@final
export class Sighting {
  x: i32;
  y: i32;
  key: Point;
  turn: i32;
}

@unmanaged
@final
export class Sweep {
  found: List<v128>;
  /** The furthest cells of the frame that had any say, since `standAt`. */
  lastColumn: i32;
  lastRow: i32;
  /** A beam waits if every way through it to the target is longer than `horizon`. */
  horizon: f64;
  /** The numbers of the beams that have begun to wait since it was cleared. */
  postponed: List<i32>;
  private waiting: Span<u8>;
  private waitingCount: i32;
  /** The places of beams that have gone on are used again. Each names the next in its `source`. */
  private firstVacant: i32;
  private frames: Span<Frame>;
  private frame: Frame;
  private radius: i32;
  /** In the frame. The target's position is counted from the source's. */
  private x: i32;
  private y: i32;
  private targetX: f64;
  private targetY: f64;
  private beams: Span<u8>;
  private beamCount: i32;
  private reviewRow: i32;

  static over(frames: Span<Frame>): Sweep {
    const sweep = allocateRecord<Sweep>();
    sweep.frames = frames;
    sweep.found = List.empty<v128>();
    sweep.postponed = List.empty<i32>();
    return sweep;
  }

  begin(radius: i32): void {
    this.radius = radius;
    this.waitingCount = 0;
    this.firstVacant = NO_BEAM;
  }

  @inline sighting(index: i32): Sighting {
    return changetype<Sighting>(this.found.items.address(index));
  }

  @inline waitingBeam(index: i32): Beam {
    return changetype<Beam>(this.waiting.address(index * BEAM_BYTES));
  }

  /** Sets the frame and the positions in the grid for the calls that follow. */
  @inline standAt(turn: i32, x: i32, y: i32, targetX: i32, targetY: i32): void {
    const frame = this.frames[turn];
    this.frame = frame;
    this.x = frame.across(x, y);
    this.y = frame.down(x, y);
    this.targetX = frame.across(targetX, targetY) - this.x;
    this.targetY = frame.down(targetX, targetY) - this.y;
    this.lastColumn = this.x >> FINE_BITS;
    this.lastRow = this.y >> FINE_BITS;
  }

  /** Lists a wall's corner, at the start of a column and a row. The body is `dx` and `dy` radii away from it. */
  private list(column: i32, row: i32, dx: i32, dy: i32, turn: i32): void {
    const frame = this.frame;
    const across = column * FINE + dx * this.radius;
    const down = row * FINE + dy * this.radius;
    const key = point(
      frame.xOf(column * FINE, row * FINE) >> FINE_BITS,
      frame.yOf(column * FINE, row * FINE) >> FINE_BITS,
    );
    this.found.push(i32x4(frame.xOf(across, down), frame.yOf(across, down), key, turn));
  }

  /** Looks straight along the frame's rows. The first corner on each side is enough, since the walk goes on from there. */
  walk(): void {
    const frame = this.frame;
    const column = (this.x - this.radius) >> FINE_BITS;
    const end = endOfWalk(frame, this.x, this.y, this.radius);
    const below = (this.y + this.radius) >> FINE_BITS;
    const above = (this.y - this.radius - 1) >> FINE_BITS;
    this.lastColumn = max(this.lastColumn, end);
    if (!((this.y + this.radius) & (FINE - 1))) {
      const past = frame.nextOpen(below, frame.nextWall(below, column, end - 1), end - 1);
      if (past < end) this.list(past, below, 1, -1, frame.turn);
    }
    if (!((this.y - this.radius) & (FINE - 1))) {
      const past = frame.nextOpen(above, frame.nextWall(above, column, end - 1), end - 1);
      if (past < end) this.list(past, above + 1, 1, 1, frame.turnUpsideDown);
    }
  }

  /** Looks from a direction up to the frame's rows, but not along an axis. */
  look(steepX: f64, steepY: f64): void {
    const frame = this.frame;
    const column = (this.x - this.radius) >> FINE_BITS;
    const row = (this.y + this.radius) >> FINE_BITS;
    const coversTwoRows = (this.y - this.radius) >> FINE_BITS < row;
    const wallAbove = coversTwoRows ? frame.nextWall(row - 1, column, NO_WALL) : NO_WALL;
    const end = frame.nextWall(row, column, NO_WALL);
    if (min(wallAbove, end) <= column) return;
    this.lastColumn = max(this.lastColumn, min(wallAbove, end));
    this.reviewRow = row + ROWS_BEFORE_REVIEW;
    if (coversTwoRows) this.leaveRow(FAR * steepX, FAR * steepY, FAR, 0, row, wallAbove, end);
    else this.push(FAR * steepX, FAR * steepY, FAR, 0, row, end);
    this.drain();
  }

  /** Goes on with a beam that has waited. */
  resume(index: i32): void {
    const beam = this.waitingBeam(index);
    beam.source = this.firstVacant;
    this.firstVacant = index;
    this.reviewRow = beam.row + ROWS_PER_REVIEW;
    this.push(beam.steepX, beam.steepY, beam.flatX, beam.flatY, beam.row, beam.end);
    this.drain();
  }

  private drain(): void {
    while (this.beamCount) {
      const beam = changetype<Beam>(this.beams.address(--this.beamCount * BEAM_BYTES));
      this.reviewRow = beam.reviewRow;
      if (beam.row >= beam.reviewRow) {
        if (this.putOff(beam)) continue;
        this.reviewRow = beam.row + ROWS_PER_REVIEW;
      }
      this.advance(beam);
    }
  }

  private putOff(beam: Beam): bool {
    const y = f64(beam.row * FINE + this.radius - this.y);
    // A way that comes back over the row is as long as one that goes on to the target's mirror image.
    const beyond = abs(this.targetY - y);
    const direct = (this.targetX * y) / (y + beyond);
    const x = min(max(direct, (beam.steepX * y) / beam.steepY), (beam.flatX * y) / beam.flatY);
    const rest = this.targetX - x;
    beam.length = sqrt(x * x + y * y) + sqrt(rest * rest + beyond * beyond);
    if (beam.length <= this.horizon) return false;
    beam.turn = this.frame.turn;
    const index = this.firstVacant === NO_BEAM ? this.waitingCount++ : this.firstVacant;
    if (index === this.firstVacant) this.firstVacant = this.waitingBeam(index).source;
    this.waiting = this.waiting.extendedTo(this.waitingCount * BEAM_BYTES);
    memory.copy(this.waiting.address(index * BEAM_BYTES), changetype<usize>(beam), BEAM_BYTES);
    this.postponed.push(index);
    return true;
  }

  @inline private push(steepX: f64, steepY: f64, flatX: f64, flatY: f64, row: i32, end: i32): void {
    this.beams = this.beams.extendedTo((this.beamCount + 1) * BEAM_BYTES);
    const beam = changetype<Beam>(this.beams.address(this.beamCount++ * BEAM_BYTES));
    beam.steepX = steepX;
    beam.steepY = steepY;
    beam.flatX = flatX;
    beam.flatY = flatY;
    beam.row = row;
    beam.end = end;
    beam.reviewRow = this.reviewRow;
  }

  /** Takes rays that have entered `row` on until they leave the row above, past the first wall of either. */
  @inline private leaveRow(steepX: f64, steepY: f64, flatX: f64, flatY: f64, row: i32, wallAbove: i32, end: i32): void {
    const x = f64(min(wallAbove, end) * FINE - this.radius - this.x);
    const y = f64(row * FINE + this.radius - this.y);
    const pastSteep = x * steepY - steepX * y;
    const withinFlat = flatX * y - x * flatY;
    if (x <= 0 || pastSteep < 0) return;
    if (withinFlat > 0 || (withinFlat === 0 && x <= flatX)) {
      const isNearest = pastSteep > 0 || x <= steepX;
      if (wallAbove < end && isNearest) this.list(wallAbove, row, -1, 1, this.frame.turn ^ TRANSPOSE);
      flatX = x;
      flatY = y;
    }
    this.push(steepX, steepY, flatX, flatY, row, end);
  }

  /** Takes a beam down to the first row that has a wall in its way, and splits it among that row's open runs. */
  @inline private advance(beam: Beam): void {
    const frame = this.frame;
    const steepX = beam.steepX;
    const steepY = beam.steepY;
    const flatX = beam.flatX;
    const flatY = beam.flatY;
    const radius = this.radius;
    const steepSlope = steepX / steepY;
    const flatSlope = min(flatX / flatY, f64(NO_WALL) * FINE);
    const lastRow = this.reviewRow + ROWS_PER_REVIEW;
    let row = beam.row + 1;
    // The columns that the body can cover while it covers both this row and the one above.
    let left = (f64(this.x - radius) + steepSlope * f64(row * FINE - radius - this.y)) / FINE - SPARE;
    let right = (f64(this.x + radius) + flatSlope * f64(row * FINE + radius - this.y)) / FINE + SPARE;
    let first: i32;
    let last: i32;
    let wallAbove = beam.end;
    let end = 0;
    for (; ; row++, wallAbove = end, left += steepSlope, right += flatSlope) {
      first = i32(min(left, f64(NO_WALL)));
      last = i32(min(right, f64(NO_WALL)));
      wallAbove = frame.nextWall(row - 1, wallAbove, last);
      if (wallAbove <= first) break;
      end = frame.nextWall(row, first, last);
      if (min(wallAbove, end) <= last || row > lastRow) break;
    }
    this.lastColumn = max(this.lastColumn, min(last, wallAbove));
    this.lastRow = max(this.lastRow, row);

    const y = f64(row * FINE - radius - this.y);
    const lastStart = min(last, wallAbove - 1);
    for (let start = first; start <= lastStart; start = frame.nextOpen(row, end, lastStart)) {
      if (start > first) end = frame.nextWall(row, start, last);
      else if (end === first) continue;
      let newX = steepX;
      let newY = steepY;
      const x = f64(start * FINE + radius - this.x);
      const pastSteep = x * steepY - steepX * y;
      if (start > first && x > 0 && (pastSteep > 0 || (pastSteep === 0 && x <= steepX))) {
        const withinFlat = flatX * y - x * flatY;
        if (withinFlat > 0 || (withinFlat === 0 && x <= flatX)) this.list(start, row, 1, -1, frame.turn);
        newX = x;
        newY = y;
      }
      if (newX * flatY >= flatX * newY) return;
      this.leaveRow(newX, newY, flatX, flatY, row, wallAbove, end);
    }
  }
}
