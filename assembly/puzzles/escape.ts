// The lever maze: its rows become a tile plane, and a search joins start, lever and exit.
import { firstLanes } from "../grid/cost-plane";
import { NOWHERE, Point, point } from "../grid/point";
import { TilePlane } from "../grid/tile-plane";
import { inbox, openOutbox } from "../memory/mailbox";
import { pinned } from "../memory/pinned";
import { allocateRecord, Span } from "../memory/span";
import { Cost, NO_LIMIT, NO_WAY, STRAIGHT } from "../moves/cost";
import { chooseForMaze, Search } from "../query/choice";
import { CorridorSearch } from "../search/corridor";
import { foundPath } from "../search/found-path";
import { FourWaySearch } from "../search/four-way";
import { Leg } from "../search/leg";
import { TileFlood } from "../search/tile-flood";

/** Each is NOWHERE until it has been read. */
@unmanaged
@final
class Marks {
  start: Point;
  lever: Point;
  exit: Point;
}

const LF = 10;
const CR = 13;
const HASH: u8 = 0x23;
const DOT: u8 = 0x2e;
const LETTER_O: u8 = 0x4f;
const LETTER_X: u8 = 0x58;

const plane = allocateRecord<TilePlane>();
const fourWay = FourWaySearch.over(TileFlood.create());
const corridors = CorridorSearch.create();
const leg = Leg.create();
const marks = allocateRecord<Marks>();

export function beginMaze(width: i32, height: i32): void {
  plane.resize(width, height);
  marks.start = marks.lever = marks.exit = NOWHERE;
}

/** Notes a character that is neither floor nor wall. False unless it is the first S, L or E. */
function noteMark(character: u8, at: Point): bool {
  if (character === 0x53 && marks.start === NOWHERE) marks.start = at;
  else if (character === 0x4c && marks.lever === NOWHERE) marks.lever = at;
  else if (character === 0x45 && marks.exit === NOWHERE) marks.exit = at;
  else return false;
  return true;
}

/**
 * The four plain characters differ in their low four bits, which pick a key. A character xor its key is 0 for a wall,
 * 1 for floor, and more for any other.
 */
const KEYS = memory.data<u8>([2, 2, 0, HASH, 0, 0, 0, 0, LETTER_X, 0, 0, 0, 0, 0, DOT ^ 1, LETTER_O ^ 1]);

function decode(characters: v128, keys: v128, lowBits: v128): v128 {
  return v128.xor(characters, i8x16.swizzle(keys, v128.and(characters, lowBits)));
}

/** Puts each byte of `later` above the lowest `bits` bits of the same byte of `earlier`. */
function stack(earlier: v128, later: v128, bits: i32): v128 {
  return v128.or(earlier, i16x8.shl(later, bits));
}

/** Notes the marks in a block of 16 x 8 characters, in the columns that have a bit in `odd`, and makes them floor. */
function liftMarks(text: Span<u8>, first: i32, pitch: i32, odd: i32, corner: Point): bool {
  for (; odd; odd &= odd - 1) {
    for (let row = 0, at = first + ctz(odd); row < 8; row++, at += pitch) {
      if ((text[at] ^ load<u8>(KEYS + (text[at] & 15))) <= 1) continue;
      if (!noteMark(text[at], corner + point(ctz(odd), row))) return false;
      text[at] = DOT;
    }
  }
  return true;
}

/**
 * Reads `rows` rows from the inbox, as the maze's rows from `top`, a multiple of 8. They start `pitch` apart, with nothing,
 * LF or CR LF after each, and the inbox has room for a multiple of 8. False if they hold anything but floor, walls and
 * one of each mark.
 */
export function readMazeRows(width: i32, pitch: i32, top: i32, rows: i32): bool {
  const text = inbox<u8>();
  for (let end = pitch; pitch > width && end <= rows * pitch; end += pitch) {
    if (text[end - 1] !== LF || (pitch > width + 1 && text[end - 2] !== CR)) return false;
  }
  memory.fill(text.address(rows * pitch), HASH, (-rows & 7) * pitch);
  const keys = v128.load(KEYS);
  const lowBits = pinned(i8x16.splat(15));
  const toSignBit = pinned(i8x16.splat(126));
  for (let y = 0; y < rows; y += 8) {
    let tile = plane.holding(0, top + y);
    for (let x = 0; x < width; ) {
      const first = y * pitch + x;
      const a = decode(text.vector(first), keys, lowBits);
      const b = decode(text.vector(first + pitch), keys, lowBits);
      const c = decode(text.vector(first + 2 * pitch), keys, lowBits);
      const d = decode(text.vector(first + 3 * pitch), keys, lowBits);
      const e = decode(text.vector(first + 4 * pitch), keys, lowBits);
      const f = decode(text.vector(first + 5 * pitch), keys, lowBits);
      const g = decode(text.vector(first + 6 * pitch), keys, lowBits);
      const h = decode(text.vector(first + 7 * pitch), keys, lowBits);
      let all = v128.or(v128.or(v128.or(a, b), v128.or(c, d)), v128.or(v128.or(e, f), v128.or(g, h)));
      let columns = stack(stack(stack(a, b, 1), stack(c, d, 1), 2), stack(stack(e, f, 1), stack(g, h, 1), 2), 4);
      if (x + 16 > width) {
        all = v128.and(all, firstLanes(width - x));
        columns = v128.and(columns, firstLanes(width - x));
      }
      const odd = i8x16.bitmask(i8x16.add_sat_u(all, toSignBit));
      if (odd) {
        // The block is then read again.
        if (liftMarks(text, first, pitch, odd, point(x, top + y))) continue;
        return false;
      }
      tile.setPair(columns);
      tile = tile.plus(2);
      x += 16;
    }
  }
  return true;
}

/** Leaves the start, the lever and the exit in the outbox. False if one is missing. */
export function reportMarks(): bool {
  const out = openOutbox<Point>(3);
  out[0] = marks.start;
  out[1] = marks.lever;
  out[2] = marks.exit;
  return marks.start !== NOWHERE && marks.lever !== NOWHERE && marks.exit !== NOWHERE;
}

function findLeg(from: Point, to: Point): Cost {
  leg.from = from;
  leg.goals.clear();
  leg.goals.push(to);
  leg.begin();
  return fourWay.run(leg, plane, false);
}

/** The steps from the start by the lever to the exit, or -1. If `traced`, it leaves the path. */
export function solveMaze(traced: bool): i32 {
  foundPath.clear();
  leg.limit = NO_LIMIT;
  leg.path = traced ? foundPath : null;
  // In corridors, one search from the lever visits fewer cells than two that each start from both ends.
  if (chooseForMaze(plane) === Search.BreadthFirst)
    return corridors.runVia(plane, marks.start, marks.lever, marks.exit, leg.path);
  const first = findLeg(marks.start, marks.lever);
  foundPath.pin();
  const second = first === NO_WAY ? NO_WAY : findLeg(marks.lever, marks.exit);
  return second === NO_WAY ? -1 : i32((first + second) / STRAIGHT);
}
