// Turns a square of the board a quarter clockwise, in place, and takes one from the durability of its walls.
//
// The square is divided into rings 16 cells thick, and each ring into four strips: top, right, bottom and left. The turn
// moves each strip to the next one's place, so a ring is turned by swapping its 16 x 16 blocks round, four at a time.
// A large square does not fit in the cache, so its rings are turned together, a patch at a time.
import { Work } from "../boundary";
import { Point, point, xOf, yOf } from "../grid/point";
import { CACHE_LINE_BYTES, prefetch } from "../memory/prefetch";
import { Span } from "../memory/span";
import { tally } from "../memory/tally";
import { Board } from "./board";
import { interleave } from "./interleave";
import { BLOCK } from "./standing";

const BLOCK_BYTES = BLOCK * BLOCK;
/** Sides, in cells. */
const PATCH = 256;
const LARGEST_IN_CACHE = 768;

/** Room for four half-transposed blocks, twice. */
const LIFTED = memory.data(4 * BLOCK_BYTES, 16);
const LIFTED_LAST = memory.data(4 * BLOCK_BYTES, 16);

/**
 * Shuffles a block's rows like a deck of cards, twice, and subtracts `wear`. Doing so twice transposes it.
 * False if the block was bare. @inline
 */
function riffle(from: usize, fromStride: i32, to: usize, toStride: i32, wear: v128): bool {
  let any = i8x16.splat(0);
  for (let quarter = 0; quarter < 4; quarter++, from += fromStride, to += 4 * toStride)
    any = v128.or(any, interleave(from, 4 * fromStride, to, toStride, wear));
  return v128.any_true(any);
}

/** Reads a block from the bottom row up, which makes the transposition a clockwise turn. */
function liftBlock(board: Board, block: Point, lifted: usize): void {
  riffle(board.address(block + point(0, BLOCK - 1)), -board.size, lifted, BLOCK, i8x16.splat(0));
}

function dropBlock(board: Board, block: Point, lifted: usize): void {
  tally(Work.TurnedBlocks, 1);
  if (riffle(lifted, BLOCK, board.address(block), board.size, i8x16.splat(1))) board.standing.markNear(block);
}

/** Lifts the block that lies `along` cells into each of a ring's strips. False, with nothing read, if all are bare. */
function lift(board: Board, corner: Point, side: i32, along: i32, lifted: usize): bool {
  const far = side - BLOCK;
  const top = corner + point(along, 0);
  const right = corner + point(far, along);
  const bottom = corner + point(far - along, far);
  const left = corner + point(0, far - along);
  const standing = board.standing;
  if (!(standing.mayBeNear(top) || standing.mayBeNear(right) | standing.mayBeNear(bottom) | standing.mayBeNear(left)))
    return false;
  liftBlock(board, top, lifted);
  liftBlock(board, right, lifted + BLOCK_BYTES);
  liftBlock(board, bottom, lifted + 2 * BLOCK_BYTES);
  liftBlock(board, left, lifted + 3 * BLOCK_BYTES);
  return true;
}

/** Puts each lifted block down in the next strip. */
function drop(board: Board, corner: Point, side: i32, along: i32, lifted: usize): void {
  const far = side - BLOCK;
  dropBlock(board, corner + point(far, along), lifted);
  dropBlock(board, corner + point(far - along, far), lifted + BLOCK_BYTES);
  dropBlock(board, corner + point(0, far - along), lifted + 2 * BLOCK_BYTES);
  dropBlock(board, corner + point(along, 0), lifted + 3 * BLOCK_BYTES);
}

/** Turns a ring's blocks that lie in one patch. That begins `from` cells into each strip, or before it if negative. */
export function turnRing(board: Board, corner: Point, side: i32, from: i32): void {
  // A strip's last block may overlap the one before. So it goes with that one, and is lifted before that changes.
  const last = side - 2 * BLOCK;
  const overlapped = max(0, last - 1);
  const to = from + PATCH;
  const hasLast = from <= overlapped && overlapped < to && lift(board, corner, side, last, LIFTED_LAST);
  for (let along = max(0, from); along < min(last, to); along += BLOCK) {
    if (lift(board, corner, side, along, LIFTED)) drop(board, corner, side, along, LIFTED);
  }
  if (hasLast) drop(board, corner, side, last, LIFTED_LAST);
}

/** Memory is far quicker to read in rows than in blocks. Walls wear evenly, so a bare middle means little to read. */
function fetchPatch(board: Board, patch: Point): void {
  if (!board.standing.mayBeNear(patch + point(PATCH / 2, PATCH / 2))) return;
  const stride = board.size;
  for (let y = 0, row = board.address(patch); y < PATCH; y++, row += stride) {
    // A row seldom starts where a line does, so it takes one more. The board is padded.
    for (let x = 0; x <= PATCH; x += CACHE_LINE_BYTES) prefetch(row + x);
  }
}

/** Turns what lies in one patch of a square's top strips, and in the three patches that it swaps with. */
function turnPatch(board: Board, corner: Point, side: i32, left: i32, top: i32): void {
  const far = side - PATCH;
  // A patch that sticks out of the square could stick out of the board too.
  if (side > LARGEST_IN_CACHE && left <= far) {
    fetchPatch(board, corner + point(left, top));
    fetchPatch(board, corner + point(far - top, left));
    fetchPatch(board, corner + point(far - left, far - top));
    fetchPatch(board, corner + point(top, far - left));
  }
  for (let inset = top; inset < top + PATCH && side - 2 * inset >= 2 * BLOCK; inset += BLOCK) {
    turnRing(board, corner + point(inset, inset), side - 2 * inset, left - inset);
  }
}

function worn(wall: u8): u8 {
  return wall - u8(wall !== 0);
}

function turnThinRing(walls: Span<u8>, corner: i32, side: i32, stride: i32): void {
  const far = side - 1;
  for (let along = 0; along < far; along++) {
    const top = corner + along;
    const right = corner + along * stride + far;
    const bottom = corner + far * stride + far - along;
    const left = corner + (far - along) * stride;
    const first = walls[top];
    walls[top] = worn(walls[left]);
    walls[left] = worn(walls[bottom]);
    walls[bottom] = worn(walls[right]);
    walls[right] = worn(first);
  }
}

/** Turns the core of a square, less than two blocks wide, a cell at a time. */
function turnCore(board: Board, corner: Point, side: i32): void {
  for (let y = 0; y < side; y += BLOCK)
    for (let x = 0; x < side; x += BLOCK) board.standing.markNear(corner + point(x, y));
  const stride = board.size;
  let cell = yOf(corner) * stride + xOf(corner);
  for (; side >= 2; side -= 2, cell += stride + 1) turnThinRing(board.walls, cell, side, stride);
  if (side) board.walls[cell] = worn(board.walls[cell]);
}

export function turnWalls(board: Board, corner: Point, side: i32): void {
  board.columns.markStale(yOf(corner), yOf(corner) + side - 1);
  const inset = (side >> 1) & -BLOCK;
  for (let top = 0; top < inset; top += PATCH) {
    for (let left = top; left < side - top; left += PATCH) turnPatch(board, corner, side, left, top);
  }
  turnCore(board, corner + point(inset, inset), side - 2 * inset);
  if (inset) board.standing.survey(board.walls, board.size, corner, side);
}
