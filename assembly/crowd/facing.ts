// How a unit with a facing turns. A facing is a point of the compass, or NO_FACING for a unit that never has to turn.
import { BY_LINK, Hex, NO_FACING } from "../boundary";
import { Point } from "../grid/point";
import { Moves } from "../moves/moves";

/** A bit for each point of the compass in which a unit can step, twice over so that turns need not wrap. */
function pointsOf(moves: Moves): i32 {
  const hex = moves.map.layout.hex;
  if (hex !== Hex.None) return hex <= Hex.EvenRows ? 0xbbbb : 0xeeee;
  return moves.rules.allowsDiagonals ? 0xffff : 0x5555;
}

export function canFace(moves: Moves, facing: i32): bool {
  return ((pointsOf(moves) >> facing) & 1) !== 0;
}

function notchesClockwise(moves: Moves, from: i32, to: i32): i32 {
  return popcnt((pointsOf(moves) >> (from + 1)) & ((1 << ((to - from) & 7)) - 1));
}

function notchesEitherWay(moves: Moves, from: i32, to: i32): i32 {
  return from === to ? 0 : max(1, min(notchesClockwise(moves, from, to), notchesClockwise(moves, to, from)));
}

/** The way that a unit faces as it takes a step. Neither a link nor staying needs a turn. @inline */
export function compassAfter(moves: Moves, facing: i32, from: Point, heading: i32): i32 {
  return facing === NO_FACING || heading >= BY_LINK ? facing : moves.map.layout.compassOf(from, heading);
}

/** @inline */
export function notchesToStep(moves: Moves, facing: i32, from: Point, heading: i32): i32 {
  return facing === NO_FACING ? 0 : notchesEitherWay(moves, facing, compassAfter(moves, facing, from, heading));
}

/** One notch on, the shorter way round. */
export function turnToward(moves: Moves, facing: i32, wanted: i32): i32 {
  const turn = notchesClockwise(moves, facing, wanted) <= notchesClockwise(moves, wanted, facing) ? 1 : 7;
  do facing = (facing + turn) & 7;
  while (!canFace(moves, facing));
  return facing;
}
