// Tells what kind of walls a grid has, from a sample of its tiles.
import { BOTTOM_ROW, TilePlane } from "./tile-plane";

const SAMPLES: u32 = 96;
/** A grid is mostly corridors if it has more than this many open cells for each open 2 x 2 block. */
export const CELLS_PER_BLOCK_IN_CORRIDORS = 12;
/** The cells of a tile that are the top left of a 2 x 2 block within it. */
const BLOCK_CORNERS: u64 = ~BOTTOM_ROW >> 8;

/** Multiples of the golden ratio spread evenly, and keep out of step with the rows. */
function openCellsOf(plane: TilePlane, sample: u32): u64 {
  return plane.at(i32((u64(sample * 0x9e3779b1) * u64(plane.count)) >> 32), 0).open;
}

export function isMostlyCorridors(plane: TilePlane): bool {
  let excess: i64 = 0;
  for (let sample: u32 = 0; sample < SAMPLES; sample++) {
    const open = openCellsOf(plane, sample);
    const pairs = open & (open >> 8);
    // A quarter of the blocks lie across the edges of tiles.
    excess += 4 * CELLS_PER_BLOCK_IN_CORRIDORS * popcnt(pairs & (pairs >> 1) & BLOCK_CORNERS) - 3 * popcnt(open);
  }
  return excess < 0;
}

/** Whether walls often meet only at a corner, as they do once more than a fifth of the cells are walled at random. */
export function isCluttered(plane: TilePlane): bool {
  let excess: i64 = 0;
  for (let sample: u32 = 0; sample < SAMPLES; sample++) {
    const open = openCellsOf(plane, sample);
    const changesDown = open ^ (open >> 1);
    const chequered = changesDown & (changesDown >> 8) & (open ^ (open >> 8));
    excess += 17 * popcnt(chequered & BLOCK_CORNERS) - popcnt(open);
  }
  return excess > 0;
}
