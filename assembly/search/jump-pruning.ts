// The headings in which jump point search leaves a cell. A set of headings is a bit for each.
//
// Of several paths that cost the same, the search follows only the one that takes its diagonal steps first. So a path
// keeps its heading, or turns from a diagonal to one of its two straight parts, unless a wall forces another turn.
import { FIRST_DIAGONAL, nextSides } from "../grid/heading";

// Four headings as a unit sees them. A diagonal shares the bit of the straight heading just anticlockwise of it.
const AHEAD = 1;
const RIGHT = 2;
const LEFT = 8;
const AHEAD_RIGHT = 1;
const BACK_RIGHT = 2;
const AHEAD_LEFT = 8;

export const STRAIGHT_HEADINGS = 15;
/** The entry of a cell that the search starts from. */
export const NO_ENTRY = -1;

/** Turns a set of four headings clockwise by so many quarters. Multiplying by 17 lays two copies side by side. @inline */
function turned(headings: i32, quarters: i32): i32 {
  return ((17 * headings) >> (4 - quarters)) & 15;
}

/** The steps that can be taken from a cell with `open` neighbours, and that are worth taking after a step in the heading `entry`. @inline */
export function headingsOnward(open: i32, entry: i32, sidesNeeded: i32): i32 {
  const sides = open & STRAIGHT_HEADINGS;
  const corners = open >> FIRST_DIAGONAL;
  const passable = sidesNeeded === 2 ? sides & nextSides(sides) : sidesNeeded ? sides | nextSides(sides) : 15;
  const legal = sides | ((passable & corners) << FIRST_DIAGONAL);
  if (entry === NO_ENTRY) return legal;

  // A unit that came in diagonally is taken to face anticlockwise of that, so it was going ahead and to the right.
  const facing = entry & 3;
  const isDiagonal = entry >= FIRST_DIAGONAL;
  let straights = select(AHEAD | RIGHT, AHEAD, isDiagonal);
  let diagonals = select(AHEAD_RIGHT, 0, isDiagonal);
  if (sidesNeeded === 2) {
    // After a straight step, a wall in the corner behind forces the two turns to that side.
    const walls = select(0, ~turned(corners, 4 - facing), isDiagonal);
    straights |= (walls & RIGHT) | ((walls << 1) & LEFT);
    diagonals |= ((walls >> 1) & AHEAD_RIGHT) | ((walls << 1) & AHEAD_LEFT);
  } else {
    // Where corners may be cut, a wall at the side forces the diagonal past it.
    const walls = ~turned(sides, 4 - facing);
    diagonals |= ((walls >> 1) & select(BACK_RIGHT, AHEAD_RIGHT, isDiagonal)) | (walls & AHEAD_LEFT);
  }
  return legal & (turned(straights, facing) | (turned(diagonals, facing) << FIRST_DIAGONAL));
}
