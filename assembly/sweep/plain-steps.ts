// The steps of a tile for the commonest search: plain four-way moves, followed inward, with narrow labels. Such a step
// costs what the cell that it leaves does, unless it leads into a wall. So all four headings can be read off the costs,
// with one transposition and no moves in between.
import { CostPlane } from "../grid/cost-plane";
import { EAST, reverse, SOUTH } from "../grid/heading";
import { Block, SIDE } from "./block";
import { zipHigh, zipLow } from "./lanes";
import { stepsOfSweep } from "./step-blocks";

/** Ten columns of eight costs. */
const COLUMNS = memory.data((SIDE + 2) * SIDE, 16);

/** Writes the steps out of one line, in a heading and back. @inline */
function writeLine(steps: Block<u16>, heading: i32, before: v128, own: v128, after: v128): void {
  const wall = i16x8.splat(0);
  stepsOfSweep<u16>(steps, heading).setVector(0, v128.or(own, i16x8.eq(after, wall)));
  stepsOfSweep<u16>(steps, reverse(heading)).setVector(0, v128.or(own, i16x8.eq(before, wall)));
}

/** Takes six lines of costs, `pitch` apart, and writes the steps out of the middle four. @inline */
function writeFourLines(steps: Block<u16>, heading: i32, lines: usize, pitch: usize): void {
  const first = v128.load8x8_u(lines + pitch);
  const second = v128.load8x8_u(lines + 2 * pitch);
  const third = v128.load8x8_u(lines + 3 * pitch);
  const fourth = v128.load8x8_u(lines + 4 * pitch);
  writeLine(steps, heading, v128.load8x8_u(lines), first, second);
  writeLine(steps.fromLine(1), heading, first, second, third);
  writeLine(steps.fromLine(2), heading, second, third, fourth);
  writeLine(steps.fromLine(3), heading, third, fourth, v128.load8x8_u(lines + 5 * pitch));
}

/** Takes ten lines, of which the first and the last lie outside the tile. @inline */
function writeBothWays(steps: Block<u16>, heading: i32, lines: usize, pitch: usize): void {
  writeFourLines(steps, heading, lines, pitch);
  writeFourLines(steps.fromLine(4), heading, lines + 4 * pitch, pitch);
}

/** Writes the first ten costs of eight rows to COLUMNS. @inline */
function transpose(rows: usize, pitch: usize): void {
  const row0 = v128.load(rows);
  const row1 = v128.load(rows + pitch);
  const row2 = v128.load(rows + 2 * pitch);
  const row3 = v128.load(rows + 3 * pitch);
  const row4 = v128.load(rows + 4 * pitch);
  const row5 = v128.load(rows + 5 * pitch);
  const row6 = v128.load(rows + 6 * pitch);
  const row7 = v128.load(rows + 7 * pitch);
  writeEight(COLUMNS, zipLow<u8>(row0, row1), zipLow<u8>(row2, row3), zipLow<u8>(row4, row5), zipLow<u8>(row6, row7));
  writeTwo(
    COLUMNS + 64,
    zipHigh<u8>(row0, row1),
    zipHigh<u8>(row2, row3),
    zipHigh<u8>(row4, row5),
    zipHigh<u8>(row6, row7),
  );
}

/** Each of these takes four pairs of rows, with their costs interleaved, and writes so many columns. @inline */
function writeTwo(columns: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(columns, zipLow<u32>(zipLow<u16>(a, b), zipLow<u16>(c, d)));
}

/** @inline */
function writeEight(columns: usize, a: v128, b: v128, c: v128, d: v128): void {
  writeTwo(columns, a, b, c, d);
  v128.store(columns, zipHigh<u32>(zipLow<u16>(a, b), zipLow<u16>(c, d)), 16);
  v128.store(columns, zipLow<u32>(zipHigh<u16>(a, b), zipHigh<u16>(c, d)), 32);
  v128.store(columns, zipHigh<u32>(zipHigh<u16>(a, b), zipHigh<u16>(c, d)), 48);
}

/** As `writeSweeps`, for the tile whose top left cell is `corner`. */
export function writePlainSweeps(grid: CostPlane, corner: i32, steps: Block<u16>): void {
  const stride = usize(grid.stride);
  const costs = grid.costs.address(corner);
  writeBothWays(steps, SOUTH, costs - stride, stride);
  transpose(costs - 1, stride);
  writeBothWays(steps, EAST, COLUMNS, SIDE);
}
