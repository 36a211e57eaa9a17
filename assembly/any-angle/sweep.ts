// Finds the corners that are in sight of a point, within one quadrant, by sweeping a beam down the rows of bits. It
// follows Anya (Harabor, Grastien, Öz and Aksakalli, 2016), and the scans of Oh and Leong (2017).
//
// The body is a point, among walls that are grown by its radius, which is at most half a cell. So it covers two rows from
// a radius above the line between them until a radius below, and otherwise one. Only a corner that a ray grazes can be a
// bend: the top right of a wall, or the bottom left. Those are also the corners that narrow the beam.
import { FINE, FINE_BITS } from "../boundary";
import { Planes } from "../grid/planes";
import { allocateRecord, Span } from "../memory/span";
import { Corners } from "./corners";
import { Frame, MIRROR_X, MIRROR_Y, TRANSPOSE, TURNS } from "./frame";

/** In cells. Columns are estimated with this much to spare, and then every decision is exact. */
const SPARE = 1e-6;
const NO_WALL = 1 << 17;
const NO_ROW = -2;
const FIRST_REVIEW = 2;
const ROWS_PER_REVIEW = 8;
const LEEWAY = 2 * FINE;

/** The rays between two directions, inclusive, which have all come into one run of open cells. */
@unmanaged
@final
class Beam {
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
  // For a beam that has been put off.
  source: i32;
}

const BEAM_BYTES = 48;

@unmanaged
@final
export class Sweep {
  private radius: i32;
  private frames: Span<Frame>;
  /** Rows swept since it was last set to 0. */
  work: i32;
  private corners: Corners;
  private frame: Frame;
  private beams: Span<u8>;
  private beamCount: i32;
  private reviewRow: i32;
  private waiting: Span<u8>;
  private waitingCount: i32;
  /** The corner that it looks from, and that one's position in the frame. */
  private source: i32;
  private x: i32;
  private y: i32;
  /** From the source, and the last row that the body covers there; or NO_ROW if it is not in the first beam. */
  private targetX: f64;
  private targetY: f64;
  private targetRow: i32;

  static over(corners: Corners): Sweep {
    const sweep = allocateRecord<Sweep>();
    sweep.corners = corners;
    sweep.frames = Span.uninitialized<Frame>(TURNS);
    for (let turn = 0; turn < TURNS; turn++) sweep.frames[turn] = Frame.of(turn);
    return sweep;
  }

  begin(planes: Planes, radius: i32): void {
    for (let turn = 0; turn < TURNS; turn++) this.frames[turn].layOn(planes);
    this.radius = radius;
    this.waitingCount = 0;
  }

  /** Sets the corner and the frame for the calls that follow. */
  @inline standAt(source: i32, turn: i32): void {
    const frame = this.frames[turn];
    const corners = this.corners;
    this.frame = frame;
    this.source = source;
    this.x = frame.across(corners[source].x, corners[source].y);
    this.y = frame.down(corners[source].x, corners[source].y);
    this.targetX = frame.across(corners.targetX, corners.targetY) - this.x;
    this.targetY = frame.down(corners.targetX, corners.targetY) - this.y;
  }

  /**
   * Offers the corner of a wall at the start of a column and a row. The body touches it from the upper right if `side`
   * is 1, and from the lower left if it is -1.
   */
  private offer(column: i32, row: i32, side: i32, turn: i32): void {
    const frame = this.frame;
    const across = column * FINE + side * this.radius;
    const down = row * FINE - side * this.radius;
    const key =
      (frame.yOf(column * FINE, row * FINE) << (16 - FINE_BITS)) | (frame.xOf(column * FINE, row * FINE) >> FINE_BITS);
    this.corners.offer(this.source, frame.xOf(across, down), frame.yOf(across, down), key, turn);
  }

  /** How far the body can go before it touches a wall in a column. */
  @inline private roomBefore(column: i32): f64 {
    return f64(column * FINE - this.radius - this.x);
  }

  /** Looks straight along a frame's rows. The first corner on each side is enough, since the walk goes on from there. */
  walk(): void {
    const frame = this.frame;
    const source = this.source;
    const turn = frame.turn;
    const column = (this.x - this.radius) >> FINE_BITS;
    const top = (this.y - this.radius) >> FINE_BITS;
    const bottom = (this.y + this.radius - 1) >> FINE_BITS;
    const topWall = frame.nextWall(top, column, NO_WALL);
    const bottomWall = frame.nextWall(bottom, column, NO_WALL);
    // A point on the line between two rows covers neither, and needs only one of them to be open.
    const end = top <= bottom ? min(topWall, bottomWall) : max(topWall, bottomWall);
    if (!this.targetY && this.targetX >= 0 && this.targetX <= this.roomBefore(end)) this.corners.offerTarget(source);
    if (!((this.y + this.radius) & (FINE - 1))) {
      const past = frame.nextOpen(bottom + 1, frame.nextWall(bottom + 1, column, end - 1), end - 1);
      if (past < end) this.offer(past, bottom + 1, 1, turn);
    }
    if (!((this.y - this.radius) & (FINE - 1))) {
      const past = frame.nextOpen(top - 1, frame.nextWall(top - 1, column, end - 1), end - 1);
      if (past >= end) return;
      // The wall is above, so it is below in the mirrored frame.
      const mirrored = turn ^ (turn & TRANSPOSE ? MIRROR_X : MIRROR_Y);
      this.standAt(source, mirrored);
      this.offer(past, (this.y + this.radius) >> FINE_BITS, 1, mirrored);
    }
  }

  /** Looks between two directions of a frame, but not along its axes. */
  look(steepX: f64, steepY: f64, flatX: f64, flatY: f64): void {
    const frame = this.frame;
    this.aim(steepX, steepY, flatX, flatY);
    const column = (this.x - this.radius) >> FINE_BITS;
    const row = (this.y + this.radius) >> FINE_BITS;
    const coversTwoRows = (this.y - this.radius) >> FINE_BITS < row;
    const wallAbove = coversTwoRows ? frame.nextWall(row - 1, column, NO_WALL) : NO_WALL;
    const end = frame.nextWall(row, column, NO_WALL);
    if (min(wallAbove, end) <= column) return;
    this.reviewRow = row + FIRST_REVIEW;
    if (row === this.targetRow) this.seekTarget(steepX, steepY, flatX, flatY, wallAbove, end);
    if (coversTwoRows) this.leaveRow(steepX, steepY, flatX, flatY, row, wallAbove, end);
    else this.push(steepX, steepY, flatX, flatY, row, end);
    this.drain();
  }

  /** Goes on with a beam that was put off. */
  resume(ticket: i32): void {
    const beam = changetype<Beam>(this.waiting.address(ticket * BEAM_BYTES));
    this.standAt(beam.source >> 3, beam.source & 7);
    this.aim(beam.steepX, beam.steepY, beam.flatX, beam.flatY);
    this.reviewRow = beam.row + ROWS_PER_REVIEW;
    this.push(beam.steepX, beam.steepY, beam.flatX, beam.flatY, beam.row, beam.end);
    this.drain();
  }

  @inline private aim(steepX: f64, steepY: f64, flatX: f64, flatY: f64): void {
    const isInBeam = this.targetX > 0 && this.targetY > 0 && this.isTargetBetween(steepX, steepY, flatX, flatY);
    this.targetRow = isInBeam ? (this.y + i32(this.targetY) + this.radius - 1) >> FINE_BITS : NO_ROW;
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

  /** Queues a beam for later if every way through it is longer than some that are still to be tried. */
  private putOff(beam: Beam): bool {
    const corners = this.corners;
    const y = f64(beam.row * FINE + this.radius - this.y);
    // A way that comes back over the row is as long as one that goes on to the target's mirror image.
    const beyond = abs(this.targetY - y);
    const x = min(
      max((this.targetX * y) / (y + beyond), (beam.steepX * y) / beam.steepY),
      (beam.flatX * y) / beam.flatY,
    );
    const rest = this.targetX - x;
    const total = corners[this.source].cost + sqrt(x * x + y * y) + sqrt(rest * rest + beyond * beyond) - 1;
    if (total < corners.level + LEEWAY) return false;
    if (total >= corners.bound) return true;
    beam.source = (this.source << 3) | this.frame.turn;
    this.waiting = this.waiting.extendedTo((this.waitingCount + 1) * BEAM_BYTES);
    memory.copy(this.waiting.address(this.waitingCount * BEAM_BYTES), changetype<usize>(beam), BEAM_BYTES);
    corners.putOff(total, this.waitingCount++);
    return true;
  }

  @inline private isTargetBetween(steepX: f64, steepY: f64, flatX: f64, flatY: f64): bool {
    return this.targetX * steepY >= steepX * this.targetY && this.targetX * flatY <= flatX * this.targetY;
  }

  /** For rays that enter the target's row. The two columns are where the row above, and this one, may have walls. */
  private seekTarget(steepX: f64, steepY: f64, flatX: f64, flatY: f64, wallAbove: i32, end: i32): void {
    if (!this.isTargetBetween(steepX, steepY, flatX, flatY)) return;
    const row = this.targetRow;
    if (this.targetX > this.roomBefore(this.frame.nextWall(row, end, NO_WALL))) return;
    const room = this.roomBefore(wallAbove === NO_WALL ? NO_WALL : this.frame.nextWall(row - 1, wallAbove, NO_WALL));
    const depth = min(this.targetY, f64(row * FINE + this.radius - this.y));
    if (this.targetX * depth <= room * this.targetY) this.corners.offerTarget(this.source);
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
    const x = this.roomBefore(min(wallAbove, end));
    const y = f64(row * FINE + this.radius - this.y);
    if (x * flatY <= flatX * y) {
      if (x <= 0 || x * steepY < steepX * y) return;
      if (wallAbove < end) this.offer(wallAbove, row, -1, this.frame.turn ^ TRANSPOSE);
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
    let row = beam.row + 1;
    // The columns that the body can cover while it covers both this row and the one above.
    let left = (f64(this.x - radius) + steepSlope * f64(row * FINE - radius - this.y)) / FINE - SPARE;
    let right = (f64(this.x + radius) + flatSlope * f64(row * FINE + radius - this.y)) / FINE + SPARE;
    let first: i32;
    let last: i32;
    let wallAbove = beam.end;
    let end: i32;
    for (; ; row++, wallAbove = end, left += steepSlope, right += flatSlope) {
      first = i32(min(left, f64(NO_WALL)));
      last = i32(min(right, f64(NO_WALL)));
      wallAbove = frame.nextWall(row - 1, wallAbove, last);
      if (wallAbove <= first) return;
      end = frame.nextWall(row, first, last);
      if (min(wallAbove, end) <= last || row === this.targetRow || row > this.reviewRow + ROWS_PER_REVIEW) break;
    }
    this.work += row - beam.row;

    const y = f64(row * FINE - radius - this.y);
    const lastStart = min(last, wallAbove - 1);
    for (let start = first; ; end = frame.nextWall(row, start, last)) {
      if (start > first || end > first) {
        let newX = steepX;
        let newY = steepY;
        const x = f64(start * FINE + radius - this.x);
        if (start > first && x > 0 && x * steepY >= steepX * y) {
          if (x * flatY > flatX * y) return;
          this.offer(start, row, 1, frame.turn);
          newX = x;
          newY = y;
        }
        if (row === this.targetRow) this.seekTarget(newX, newY, flatX, flatY, wallAbove, end);
        // A beam of no width has grazed a corner, and its ray goes on from there.
        if (newX * flatY < flatX * newY) this.leaveRow(newX, newY, flatX, flatY, row, wallAbove, end);
      }
      start = frame.nextOpen(row, end, lastStart);
      if (start > lastStart) return;
    }
  }
}
