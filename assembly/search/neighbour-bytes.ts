// Turns a plane of tiles into a byte for each cell, with a bit for each of the four headings that is open.
import { NOWHERE, Point, point } from "../grid/point";
import { Tile, TilePlane } from "../grid/tile-plane";
import { pinned } from "../memory/pinned";
import { Span } from "../memory/span";

/** The cells of a tile whose x and y are both even. */
const EVEN_CELLS: u64 = 0x0055005500550055;

/**
 * Most mazes are drawn on a lattice: every second cell of every second row is a wall. Paths can then fork or turn only
 * at the crossings, which lie diagonally from those walls. Returns the first crossing, or NOWHERE if there is no lattice.
 */
export function findLattice(plane: TilePlane): Point {
  let open: u64 = 0;
  for (let index = 0; index < plane.count; index++) open |= plane.at(index, 0).unvisited;
  for (let corner = 0; corner < 4; corner++) {
    const x = corner >> 1;
    const y = corner & 1;
    if (!(open & (EVEN_CELLS << u64(8 * x + y)))) return point(x ^ 1, y ^ 1);
  }
  return NOWHERE;
}

function columnsOf(left: Tile): v128 {
  return i64x2(left.unvisited, left.plus(1).unvisited);
}

/** Takes the bits of `mask` from `low`, and puts the same bits of `high` just above them, `width` places up. */
function weave(low: v128, high: v128, mask: v128, width: i32): v128 {
  return v128.bitselect(low, i16x8.shl(high, width), mask);
}

/** A heading is open if the `hop` cells that way are. It writes every `hop`th row from `firstRow`, `stride` bytes to a row. */
export function listNeighbours(plane: TilePlane, out: Span<u8>, stride: i32, hop: i32, firstRow: i32): void {
  const across = plane.across;
  const down = plane.down - 2;
  const evenBits = pinned(i8x16.splat(0x55));
  const evenPairs = pinned(i8x16.splat(0x33));
  const lowHalf = pinned(i8x16.splat(0x0f));
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across - 2; column += 2) {
      const tile = plane.at(column + 1, row + 1);
      const here = columnsOf(tile);
      const right = columnsOf(tile.plus(1));
      const left = columnsOf(tile.plus(-1));
      const above = columnsOf(tile.plus(-across));
      const below = columnsOf(tile.plus(across));
      // Bit y of lane x says whether the way from (x, y) is open on that side.
      let east = v128.or(i64x2.shr_u(here, 8), i64x2.shl(right, 56));
      let west = v128.or(i64x2.shl(here, 8), i64x2.shr_u(left, 56));
      let north = v128.or(i8x16.shl(here, 1), i8x16.shr_u(above, 7));
      let south = v128.or(i8x16.shr_u(here, 1), i8x16.shl(below, 7));
      if (hop > 1) {
        east = v128.and(east, v128.or(i64x2.shr_u(here, 16), i64x2.shl(right, 48)));
        west = v128.and(west, v128.or(i64x2.shl(here, 16), i64x2.shr_u(left, 48)));
        north = v128.and(north, v128.or(i8x16.shl(here, 2), i8x16.shr_u(above, 6)));
        south = v128.and(south, v128.or(i8x16.shr_u(here, 2), i8x16.shl(below, 6)));
      }
      for (let y = firstRow; y < 2; y += hop) {
        // Each has a pair of bits for every second row from y.
        const eastSouth = weave(i16x8.shr_u(east, y), i16x8.shr_u(south, y), evenBits, 1);
        const westNorth = weave(i16x8.shr_u(west, y), i16x8.shr_u(north, y), evenBits, 1);
        const first = weave(eastSouth, westNorth, evenPairs, 2);
        const second = weave(i16x8.shr_u(eastSouth, 2), i16x8.shr_u(westNorth, 2), evenPairs, 2);
        const at = (8 * row + y) * stride + 8 * column;
        out.setVector(at, v128.and(first, lowHalf));
        out.setVector(at + 2 * stride, v128.and(second, lowHalf));
        out.setVector(at + 4 * stride, v128.and(i16x8.shr_u(first, 4), lowHalf));
        out.setVector(at + 6 * stride, v128.and(i16x8.shr_u(second, 4), lowHalf));
      }
    }
  }
}
