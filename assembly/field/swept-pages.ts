// Turns the labels of a tile search into the pages of a field, and finds each cell's heading toward a source. That is
// the heading of a neighbour whose label, plus the step between them, equals the cell's own.
import { AT_SOURCE } from "../boundary";
import { FIRST_DIAGONAL } from "../grid/heading";
import { ONE_COLUMN, ONE_ROW, Point } from "../grid/point";
import { cornerOfTile } from "../grid/tile-plane";
import { NO_SLOT } from "../grid/tile-slots";
import { BYTES_PER_HEADING, writeTileMoves } from "../moves/tile-moves";
import { Block, LARGEST_BLOCK_BYTES, LAST, SIDE } from "../sweep/block";
import { isWide, lesser, plus, splat } from "../sweep/lanes";
import { Scale, SLACK_BITS } from "../sweep/scale";
import { SURROUNDINGS_BYTES, Surroundings } from "../sweep/surroundings";
import { indexInRows, TileLabels } from "../sweep/tile-labels";
import { TileSearch } from "../sweep/tile-search";
import { Pages } from "./pages";

const AROUND = memory.data(SURROUNDINGS_BYTES, 16);
/** The steps of the tile that was last read. */
export const COSTS = memory.data(8 * BYTES_PER_HEADING, 16);
const MOST = memory.data(LARGEST_BLOCK_BYTES, 16);
const UNREACHED = memory.data(LARGEST_BLOCK_BYTES, 16);

/** @inline */
function rowsAt<T>(labels: TileLabels, place: Point): Block<T> {
  const slot = labels.slots.slotOf(place);
  return slot === NO_SLOT ? Block.at<T>(UNREACHED) : labels.rowsOf<T>(slot);
}

/** Reads `count` lines of a tile, from its line `first`, as the rows of the surroundings from `y` on. @inline */
function readLines<T>(labels: TileLabels, place: Point, first: i32, count: i32, y: i32, needsSides: bool): void {
  const middle = rowsAt<T>(labels, place).fromLine(first);
  const west = needsSides ? rowsAt<T>(labels, place - ONE_COLUMN).fromLine(first) : middle;
  const east = needsSides ? rowsAt<T>(labels, place + ONE_COLUMN).fromLine(first) : middle;
  Surroundings.at<T>(AROUND).read(west, middle, east, count, y);
}

/** All ones in the lanes of a line whose label is that of the cell `beside` plus the step between them. @inline */
function whereNext<T>(own: Block<T>, beside: Block<T>, costs: v128, length: v128): v128 {
  if (!isWide<T>()) return i16x8.eq(plus<T>(beside.low, costs), own.low);
  const low = plus<T>(beside.low, i32x4.mul(i32x4.extend_low_i16x8_u(costs), length));
  const high = plus<T>(beside.high, i32x4.mul(i32x4.extend_high_i16x8_u(costs), length));
  return i16x8.narrow_i32x4_s(i32x4.eq(low, own.low), i32x4.eq(high, own.high));
}

/** Gives a heading to each cell of the rows `y` and `y + 1` whose label is accounted for by a step that way. @inline */
function markHeading<T>(marks: v128, y: i32, heading: i32, length: v128): v128 {
  const own = Surroundings.at<T>(AROUND).own.fromLine(y);
  const beside = Surroundings.at<T>(AROUND).toward(heading).fromLine(y);
  const costs = v128.load(COSTS + BYTES_PER_HEADING * heading + SIDE * y);
  const upper = whereNext<T>(own, beside, i16x8.extend_low_i8x16_u(costs), length);
  const lower = whereNext<T>(own.fromLine(1), beside.fromLine(1), i16x8.extend_high_i8x16_u(costs), length);
  const isNext = v128.andnot(i8x16.narrow_i16x8_s(upper, lower), i8x16.eq(costs, i8x16.splat(0)));
  return v128.bitselect(i8x16.splat(i8(heading)), marks, isNext);
}

function copyLabels<T>(search: TileSearch, slot: i32, pages: Pages): void {
  const rows = search.labels.rowsOf<T>(slot);
  const page = Block.at<T>(pages.valuesOf(slot));
  const bound = splat<T>(search.bound);
  for (let index = 0; index < rows.vectors; index++) {
    const isPast = v128.eq<T>(lesser<T>(rows.vector(index), bound), bound);
    page.setVector(index, v128.or(rows.vector(index), isPast));
  }
}

function readTile<T>(search: TileSearch, slot: i32): void {
  const labels = search.labels;
  const moves = search.moves;
  const place = labels.slots.places[slot];
  readLines<T>(labels, place - ONE_ROW, LAST, 1, -1, moves.hasDiagonals);
  readLines<T>(labels, place, 0, SIDE, 0, true);
  readLines<T>(labels, place + ONE_ROW, 0, 1, SIDE, moves.hasDiagonals);
  // The step by which the search came to a cell is the one that a search the other way would leave it by.
  writeTileMoves(moves, moves.map.cellAt(cornerOfTile(place)), !search.outward, COSTS);
}

/** The same as `whereNext`, for wide lanes in which the sum may be anything up to `most`. @inline */
function whereWithin(most: Block<u32>, beside: Block<u32>, costs: v128, length: v128): v128 {
  const low = plus<u32>(beside.low, i32x4.mul(i32x4.extend_low_i16x8_u(costs), length));
  const high = plus<u32>(beside.high, i32x4.mul(i32x4.extend_high_i16x8_u(costs), length));
  return i16x8.narrow_i32x4_s(i32x4.le_u(low, most.low), i32x4.le_u(high, most.high));
}

/** Writes a byte for each cell of a tile of coarse labels, as `ExactCosts.descents` holds it. */
export function writeDescents(search: TileSearch, slot: i32, descents: usize): void {
  const around = Surroundings.at<u32>(AROUND);
  const most = Block.at<u32>(MOST);
  readTile<u32>(search, slot);
  for (let index = 0; index < most.vectors; index++) {
    const own = around.own.vector(index);
    const isInside = i32x4.lt_u(own, splat<u32>(search.bound));
    most.setVector(index, v128.and(plus<u32>(own, i32x4.shr_u(own, SLACK_BITS)), isInside));
  }
  for (let heading = 7; heading >= 0; heading--) {
    const length = splat<u32>(search.scale.lengthOf(heading));
    const beside = around.toward(heading);
    for (let y = 0; y < SIDE; y += 2) {
      const costs = v128.load(COSTS + BYTES_PER_HEADING * heading + SIDE * y);
      const upper = whereWithin(most.fromLine(y), beside.fromLine(y), i16x8.extend_low_i8x16_u(costs), length);
      const lower = whereWithin(most.fromLine(y + 1), beside.fromLine(y + 1), i16x8.extend_high_i8x16_u(costs), length);
      const fits = v128.andnot(i8x16.narrow_i16x8_s(upper, lower), i8x16.eq(costs, i8x16.splat(0)));
      const bits = v128.load(descents + SIDE * y);
      // Shifts the bits up. Subtracting all ones then sets the lowest.
      v128.store(descents + SIDE * y, i8x16.sub(i8x16.add(bits, bits), fits));
    }
  }
}

function writeHeadings<T>(search: TileSearch, slot: i32, pages: Pages): void {
  const moves = search.moves;
  readTile<T>(search, slot);
  for (let y = 0; y < SIDE; y += 2) {
    let marks = i8x16.splat(i8(AT_SOURCE));
    // Where several headings fit, the lowest wins.
    for (let heading = moves.hasDiagonals ? 7 : FIRST_DIAGONAL - 1; heading >= 0; heading--) {
      marks = markHeading<T>(marks, y, heading, i32x4.splat(search.scale.lengthOf(heading)));
    }
    v128.store(pages.headingsOf(slot) + SIDE * y, marks);
  }
}

/** Leads on the cells whose labels no step within the grid accounts for. */
function markJumps(search: TileSearch, slot: i32, pages: Pages): void {
  const labels = search.labels;
  const jumps = search.jumps;
  jumps.fill(search.moves, labels.slots.places[slot], !search.outward, search.scale);
  for (let jump = 0; jump < jumps.count; jump++) {
    const at = jumps.near[jump];
    if (load<u8>(pages.headingsOf(slot) + indexInRows(at)) !== AT_SOURCE) continue;
    if (labels.labelAt(jumps.far[jump]) + jumps.costs[jump] !== labels.labelAt(at)) continue;
    pages.setHeading(slot, at, jumps.headings[jump], jumps.far[jump]);
  }
}

export function writeSweptHeadings(search: TileSearch, slot: i32, pages: Pages): void {
  if (search.scale.isWide) writeHeadings<u32>(search, slot, pages);
  else writeHeadings<u16>(search, slot, pages);
  if (search.moves.map.hasJumps) markJumps(search, slot, pages);
}

/** Before any tile of a search is read. */
export function beginReading(scale: Scale): void {
  for (let cell = 0; cell < SIDE * SIDE; cell++) scale.write(UNREACHED, cell, scale.unreached);
}

/** Its values are labels, with every bit set where there is no way. */
export function writeSweptPages(search: TileSearch, pages: Pages, headingBytes: i32): void {
  const scale = search.scale;
  beginReading(scale);
  pages.open(search.labels.slots, 1 << scale.shift, headingBytes);
  for (let slot = 0; slot < pages.count; slot++) {
    if (scale.isWide) copyLabels<u32>(search, slot, pages);
    else copyLabels<u16>(search, slot, pages);
    if (headingBytes) writeSweptHeadings(search, slot, pages);
  }
}
