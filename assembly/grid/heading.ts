// The eight ways to step. Heading 4 + h is the diagonal between the straight heading h and the next clockwise.
import { HEADING_DX, HEADING_DY } from "../boundary";

export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;
export const FIRST_DIAGONAL = 4;

export function dxOf(heading: i32): i32 {
  return ((HEADING_DX >> (2 * heading)) & 3) - 1;
}

export function dyOf(heading: i32): i32 {
  return ((HEADING_DY >> (2 * heading)) & 3) - 1;
}

/** The diagonal heading with the signs of `dx` and `dy`. */
export function diagonalOf(dx: i32, dy: i32): i32 {
  return FIRST_DIAGONAL + (dy > 0 ? i32(dx < 0) : 2 + i32(dx > 0));
}

export function clockwise(straight: i32): i32 {
  return (straight + 1) & 3;
}

export function anticlockwise(straight: i32): i32 {
  return (straight + 3) & 3;
}

export function reverse(heading: i32): i32 {
  return heading ^ 2;
}

/** Rotates a mask of the four straight headings, so that bit h holds the bit of the heading clockwise from h. */
export function nextSides(sides: i32): i32 {
  return (sides >> 1) | ((sides & 1) << 3);
}

/** From a cell's open sides and corners, bit h: whether the side h, the next side and the corner between are all open. */
export function openBlocksOf(sides: i32, corners: i32): i32 {
  return sides & nextSides(sides) & corners;
}
