// Finds the exact cost of every cell of a field from its descents, with few branches, since none could be predicted.
//
// Most cells have one descent, and so has the cell that it leads to. A cell's "hop" stands for several such steps, and
// most hops end outside their tile. They are found for each tile alone, by pointer jumping (Wyllie, 1979). Then a cell's
// cost is its hop's plus that of the hop's end. A cell with no descent, or with several, hops to itself.
import { dxOf, dyOf } from "../grid/heading";
import { point } from "../grid/point";
import { cornerOfTile } from "../grid/tile-plane";
import { CACHE_LINE_BYTES, prefetch } from "../memory/prefetch";
import { BYTES_PER_HEADING } from "../moves/tile-moves";
import { LAST, SIDE } from "../sweep/block";
import { ExactCosts, Parts } from "../sweep/exact-costs";
import { TileSearch } from "../sweep/tile-search";
import { PAGE_CELLS } from "./pages";
import { COSTS, writeDescents } from "./swept-pages";

/**
 * The index of its end in 32 bits, then its cost by straight steps in 16 and by diagonal ones in 15. It is kept in place
 * of the cell's parts, with the sign set. Until then the index is counted from the cell's own, so that hops add up.
 */
type Hop = i64;

/** Each at least doubles the steps in a hop. */
const ROUNDS = 2;
/** The cells along a longer way are worth remembering. */
const MOST_HOPS = 4;
/** Many hops end in tiles that the search reached a little later. Fetching those in order beats missing each. */
const SLOTS_AHEAD = 400;

/** The hops of 3 x 3 tiles. All but those of the middle tile stay 0, so a hop that has left it goes no further. */
const NEARBY = memory.data(9 * PAGE_CELLS * sizeof<Hop>(), 16);
const MIDDLE = 4 * PAGE_CELLS;
/** For each of those tiles, what turns an index among them into an index among all cells. */
const REBASE = memory.data(9 * sizeof<i32>(), 4);
/** For each heading and each cell of the middle tile, what a step adds to the index. */
const STEPS = memory.data(8 * PAGE_CELLS * sizeof<i16>(), 2);

/** For each side, the headings that lead toward it. */
const EASTWARD: u8 = 0b1001_0001;
const SOUTHWARD: u8 = 0b0011_0010;
const WESTWARD: u8 = 0b0110_0100;
const NORTHWARD: u8 = 0b1100_1000;

/** Before any hops are written. */
export function beginHops(): void {
  for (let step = 0; step < 8 * PAGE_CELLS; step++) {
    const x = (step & LAST) + dxOf(step >> 6);
    const y = ((step >> 3) & LAST) + dyOf(step >> 6);
    const index = PAGE_CELLS * (3 * (y >> 3) + (x >> 3)) + SIDE * (y & LAST) + (x & LAST);
    store<i16>(STEPS + sizeof<i16>() * step, index - (step & (PAGE_CELLS - 1)));
  }
}

/** Writes a tile's descents and hops. */
export function writeHops(search: TileSearch, exact: ExactCosts, slot: i32): void {
  const slots = search.labels.slots;
  const descents = exact.descents.address(PAGE_CELLS * slot);
  const parts = exact.parts.address(PAGE_CELLS * slot);
  const hops = NEARBY + sizeof<Hop>() * MIDDLE;
  writeDescents(search, slot, descents);
  for (let tile = 0; tile < 9; tile++) {
    const place = slots.places[slot] + point(tile % 3, tile / 3) - point(1, 1);
    store<i32>(REBASE + sizeof<i32>() * tile, PAGE_CELLS * (slots.slotOf(place) - tile));
  }
  for (let cell = 0; cell < PAGE_CELLS; cell++) {
    const headings: i32 = load<u8>(descents + cell);
    const heading = ctz(headings) & 7;
    const step = BYTES_PER_HEADING * heading + cell;
    const hop = (i64(load<u8>(COSTS + step)) << (32 + 4 * (heading & 4))) + load<i16>(STEPS + sizeof<i16>() * step);
    store<Hop>(hops + sizeof<Hop>() * cell, select<Hop>(hop, 0, popcnt(headings) === 1));
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = hops; at < hops + sizeof<Hop>() * PAGE_CELLS; at += sizeof<Hop>())
      store<Hop>(at, load<Hop>(at) + load<Hop>(at + sizeof<Hop>() * i32(load<Hop>(at))));
  }
  for (let cell = 0; cell < PAGE_CELLS; cell++) {
    const hop = load<Hop>(hops + sizeof<Hop>() * cell) + (MIDDLE + cell);
    const rebase = load<i32>(REBASE + sizeof<i32>() * (i32(hop) >> 6));
    store<Hop>(parts + sizeof<Hop>() * cell, (hop + rebase) | i64.MIN_VALUE);
  }
}

/** @inline */
function partsOf(hop: Hop): Parts {
  return ((hop >> 32) & 0xffff) | ((hop >> 16) & 0x7fff_0000_0000);
}

/** How many more of a tile's descents lead one way than the other. */
function lean(descents: usize, way: u64, otherWay: u64): i32 {
  const everyByte: u64 = 0x0101010101010101;
  let lean: u64 = 0;
  for (let y = 0; y < SIDE; y++) {
    const row = load<u64>(descents + SIDE * y);
    lean += popcnt(row & (way * everyByte)) - popcnt(row & (otherWay * everyByte));
  }
  return i32(lean);
}

/**
 * Replaces a tile's hops with parts, once every tile has hops and the sources have parts. It starts from the side that
 * the descents lead to, so that most hops end on a cost that is already known.
 */
export function settleTile(search: TileSearch, exact: ExactCosts, slot: i32): void {
  const slots = search.labels.slots;
  const parts = exact.parts;
  const descents = exact.descents;
  const first = PAGE_CELLS * slot;
  const ahead = parts.address(PAGE_CELLS * min(slot + SLOTS_AHEAD, slots.count - 1));
  for (let at = 0; at < PAGE_CELLS * sizeof<Hop>(); at += CACHE_LINE_BYTES) prefetch(ahead + at);
  const east = lean(descents.address(first), EASTWARD, WESTWARD);
  const south = lean(descents.address(first), SOUTHWARD, NORTHWARD);
  const mirror = (east > 0 ? LAST : 0) | (south > 0 ? SIDE * LAST : 0);
  // By columns, a count's two octal digits are swapped: 65 times it holds them in that order.
  const spread = abs(east) > abs(south) ? PAGE_CELLS + 1 : SIDE;
  for (let count = 0; count < PAGE_CELLS; count++) {
    const cell = first + ((((count * spread) >> 3) & (PAGE_CELLS - 1)) ^ mirror);
    let hop = parts[cell];
    if (hop >= 0) continue;
    let sum = partsOf(hop);
    let rest = parts[i32(hop)];
    // Both signs are set if the end is unknown and the cell has a way.
    if ((rest & -i64(descents[cell])) < 0) {
      for (let left = MOST_HOPS - 1; left && rest < 0 && rest !== hop; left--) {
        hop = rest;
        sum += partsOf(hop);
        rest = parts[i32(hop)];
      }
      const end = i32(hop);
      if (rest < 0) rest = exact.partsAt(cornerOfTile(slots.places[end >> 6]) + point(end & LAST, (end >> 3) & LAST));
    }
    parts[cell] = sum + rest;
  }
}
