// How the Thin wall and One-way tools turn a pointer's movement into edges.
import type { EdgeState, Point } from "gridwave";
import type { Board } from "../model/board.js";
import { wrapped } from "../model/neighbours.js";
import { between, gap, isSame } from "../model/points.js";
import { type Border, borderNear, endsOf, isUnderBrush, leastBy, TILINGS, type Tiling, unwrapped } from "./tiling.js";

/** A drag that follows the pointer more closely than cell by cell. It takes places on the board. */
export interface Trace {
  moveTo(place: Point): void;
  /** Called when the pointer is lifted. */
  end(): void;
}

/** In board units, how finely a quick movement is followed. */
const STRIDE = 0.25;
/** How much nearer, in sides of a cell, the pointer must be to the next corner. It keeps a shaky hand from making spurs. */
const STICKINESS = 0.2;

/** One of the two cells may lie just beyond a wrapped side. */
export function setBorder(board: Board, [a, b]: Border, state: EdgeState): void {
  if (board.contains(a) || board.contains(b)) board.setEdge(wrapped(board.layout, board.costs, a), b, state);
}

/**
 * Moves a brush one step, and makes the borders that it sweeps one-way. Those at a slant to the step count too, or on
 * hexagons a path could zigzag back.
 */
export function paintOneWay(board: Board, [from, next]: Border, brush: number): void {
  const { around, centreOf } = TILINGS[board.layout.hex];
  const to = unwrapped(board.costs, from, next);
  const [start, end] = [centreOf(from), centreOf(to)];
  const progress = (cell: Point): number => {
    const { x, y } = centreOf(cell);
    return x * (end.x - start.x) + y * (end.y - start.y);
  };
  const isSwept = (cell: Point): boolean => isUnderBrush(from, brush, cell) || isUnderBrush(to, brush, cell);
  for (let row = 0; row < brush; row++) {
    for (let column = 0; column < brush; column++) {
      const cell = { x: from.x - (brush >> 1) + column, y: from.y - (brush >> 1) + row };
      const ahead = around(cell).filter((other) => isSwept(other) && progress(other) > progress(cell));
      for (const other of ahead) setBorder(board, [cell, other], "one-way");
    }
  }
}

/** The borders that meet at a corner, each with the corner at its other end. */
function bordersAt(tiling: Tiling, corner: Point): { border: Border; end: Point }[] {
  const cell = tiling.cellAt(corner);
  return [cell, ...tiling.around(cell)]
    .flatMap((one) => tiling.around(one).map((other): Border => [one, other]))
    .flatMap((border) => {
      const [near, end] = endsOf(tiling, border).sort((a, b) => gap(a, corner) - gap(b, corner));
      return gap(near, corner) < tiling.side / 2 ? [{ border, end }] : [];
    });
}

/** A drag walls the borders from corner to corner, so the wall has no gaps. A click walls the nearest border. */
export function traceThinWall(board: Board, start: Point): Trace {
  const tiling = TILINGS[board.layout.hex];
  const pressed = borderNear(tiling, start);
  let corner = leastBy(endsOf(tiling, pressed), (end) => gap(end, start));
  let last = start;
  let isClick = true;

  function follow(place: Point): void {
    for (;;) {
      const { border, end } = leastBy(bordersAt(tiling, corner), (way) => gap(way.end, place));
      if (gap(end, place) + STICKINESS * tiling.side >= gap(corner, place)) return;
      setBorder(board, border, "wall");
      corner = end;
      isClick = false;
    }
  }

  return {
    moveTo(place): void {
      if (isSame(place, last)) return;
      const strides = Math.ceil(gap(last, place) / STRIDE);
      for (let stride = 1; stride <= strides; stride++) follow(between(last, place, stride / strides));
      last = place;
    },
    end(): void {
      if (isClick) setBorder(board, pressed, "wall");
    },
  };
}
