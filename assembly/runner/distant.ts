// The groups of runners that are many rows from the exit. They are set aside for some turns, and then take all the
// steps that they missed at once, crossing each clear stretch of a column in one jump.
//
// That is exact while the rotated squares stay within MARGIN rows of where the exit was. No distant group can reach
// those rows in the time, so none is the nearest to the exit, none meets a wall that has turned, and each keeps heading
// the same way, up or down. Only a sideways step depends on where the exit is, so its column is noted in every turn.
import { Point, point, xOf, yOf } from "../grid/point";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Board, sign } from "./board";
import { BLOCKED, Movers } from "./movers";
import { reachOf, Square, squareAround } from "./square";
import { BAND } from "./wall-columns";

/** The most turns that a group can catch up on, which is as far as it can see along a column. */
export const LONGEST_WAIT = BAND;
const MARGIN = 40;
const DISTANT_ROWS = MARGIN + LONGEST_WAIT;

/** The exit's column in each turn that the distant groups have missed. */
const exitColumns = Span.zeroed<i32>(LONGEST_WAIT);

@unmanaged
@final
export class Distant {
  waiting: Movers;
  /** The exit's row when the groups were set aside. */
  private middle: i32;
  private missedTurns: i32;
  /** The least and the greatest of `exitColumns`. */
  private left: i32;
  private right: i32;

  static create(): Distant {
    const distant = allocateRecord<Distant>();
    distant.waiting = allocateRecord<Movers>();
    return distant;
  }

  @inline get isWaiting(): bool {
    return this.waiting.count > 0;
  }

  /** Sets the distant movers aside, unless there are too few movers to pay for a copy of the walls. */
  takeFrom(movers: Movers, board: Board): void {
    if (board.size <= DISTANT_ROWS || movers.count < board.size) return;
    const waiting = this.waiting;
    waiting.reserve(movers.count);
    const middle = yOf(board.exit);
    let kept = 0;
    let taken = 0;
    for (let index = 0, count = movers.count; index < count; index++) {
      const at = movers.at[index];
      if (abs(yOf(at) - middle) > DISTANT_ROWS) waiting.put(taken++, at, movers.weight[index], movers.group[index]);
      else movers.put(kept++, at, movers.weight[index], movers.group[index]);
    }
    movers.count = kept;
    waiting.count = taken;
    this.middle = middle;
    this.missedTurns = 0;
    this.left = board.size;
    this.right = 0;
  }

  missTurn(exit: Point): void {
    exitColumns[this.missedTurns++] = xOf(exit);
    this.left = min(this.left, xOf(exit));
    this.right = max(this.right, xOf(exit));
  }

  /** Whether `square`, the best among the other groups, is sure to be the best of all and to stay within the margin. */
  allows(square: Square, exit: Point): bool {
    return abs(yOf(exit) - this.middle) + reachOf(square) <= MARGIN;
  }

  /** Takes the steps of the missed turns, and marks the groups that end BLOCKED. Returns the runners' steps. */
  catchUp(board: Board): i32 {
    const places = this.waiting.at;
    const weights = this.waiting.weight;
    const columns = board.columns;
    const turns = this.missedTurns;
    const middle = this.middle;
    const left = this.left;
    const right = this.right;
    columns.refresh(board.walls);
    let moved = 0;
    for (let index = 0, count = this.waiting.count; index < count; index++) {
      let x = xOf(places[index]);
      const y = yOf(places[index]);
      const dy = y < middle ? 1 : -1;
      let steps = turns;
      let blocked: Point = 0;
      let rows = 0;
      for (let turn = 0; ; turn++) {
        const run = columns.emptyRun(x, y, dy, rows + 1);
        if (run >= turns - turn) {
          rows += turns - turn;
          break;
        }
        rows += run;
        turn += run;
        // Most groups lie to one side of all the exit's columns, and their next step can start before `turn` is known.
        const isAside = x < left || x > right;
        let dx = x < left ? 1 : -1;
        if (!isAside) dx = sign(exitColumns[turn] - x);
        if (dx !== 0 && columns.emptyRun(x + dx, y, dy, rows)) x += dx;
        else if (isAside || turn === turns - 1) {
          steps -= turns - turn;
          blocked = BLOCKED;
          break;
        } else steps--;
      }
      places[index] = point(x, y + dy * rows) | blocked;
      moved += steps * weights[index];
    }
    return moved;
  }

  /** The better of `square` and these groups' best, once they have caught up. */
  improve(square: Square, exit: Point): Square {
    for (let index = 0; index < this.waiting.count; index++)
      square = min(square, squareAround(this.waiting.at[index] & ~BLOCKED, exit));
    return square;
  }

  free(): void {
    this.waiting.free();
    freeRecord(this);
  }
}
