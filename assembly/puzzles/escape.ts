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
import { Path } from "../search/path";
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

const plane = allocateRecord<TilePlane>();
const fourWay = FourWaySearch.over(TileFlood.create());
const corridors = CorridorSearch.create();
const leg = Leg.create();
const marks = allocateRecord<Marks>();

export function beginMaze(width: i32, height: i32): void {
  plane.clear(width, height);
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

/** 255 in the lanes that hold one of two characters. */
function isEither(text: v128, one: v128, other: v128): v128 {
  return v128.or(i8x16.eq(text, one), i8x16.eq(text, other));
}

function isPlain(character: u8): bool {
  return character === 0x4f || character === 0x58 || character === 0x2e || character === 0x23;
}

/** Notes the marks in a block of up to 16 x 8 characters, in the columns that have a bit in `odd`. */
function noteMarks(text: Span<u8>, first: i32, pitch: i32, rows: i32, odd: i32, corner: Point): bool {
  for (; odd; odd &= odd - 1) {
    for (let row = 0; row < rows; row++) {
      const character = text[first + row * pitch + ctz(odd)];
      if (!isPlain(character) && !noteMark(character, corner + point(ctz(odd), row))) return false;
    }
  }
  return true;
}

/**
 * Reads `rows` rows from the inbox, as the maze's rows from `top`, a multiple of 8. They start `pitch` apart, with nothing,
 * LF or CR LF after each. False if they hold anything but floor, walls and one of each mark.
 */
export function readMazeRows(width: i32, pitch: i32, top: i32, rows: i32): bool {
  const text = inbox<u8>();
  for (let end = pitch; pitch > width && end <= rows * pitch; end += pitch) {
    if (text[end - 1] !== LF || (pitch > width + 1 && text[end - 2] !== CR)) return false;
  }
  const letterO = pinned(i8x16.splat(0x4f));
  const letterX = pinned(i8x16.splat(0x58));
  const dot = pinned(i8x16.splat(0x2e));
  const hash = pinned(i8x16.splat(0x23));
  for (let y = 0; y < rows; y += 8) {
    const depth = min(8, rows - y);
    const rowsPresent = (1 << depth) - 1;
    for (let x = 0; x < width; x += 16) {
      const first = y * pitch + x;
      let plain = i8x16.splat(-1);
      let columns = i8x16.splat(0);
      for (let at = first + (depth - 1) * pitch; at >= first; at -= pitch) {
        const cells = text.vector(at);
        const isWall = isEither(cells, letterX, hash);
        plain = v128.and(plain, v128.or(isWall, isEither(cells, letterO, dot)));
        // Each column's byte is shifted up, and takes this row's wall as its lowest bit.
        columns = i8x16.sub(i8x16.add(columns, columns), isWall);
      }
      const inside = firstLanes(width - x);
      const odd = i8x16.bitmask(v128.andnot(inside, plain));
      if (odd && !noteMarks(text, first, pitch, depth, odd, point(x, top + y))) return false;
      plane.setColumns(x, top + y, v128.andnot(v128.and(inside, i8x16.splat(i8(rowsPresent))), columns));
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

/** In corridors, one search from the lever visits fewer cells than two that each start from both ends. */
function solveFromLever(path: Path | null): i32 {
  corridors.beginAt(plane, marks.lever);
  const first = corridors.stepsFrom(marks.start, path);
  foundPath.pin();
  const second = first < 0 ? -1 : corridors.stepsFrom(marks.exit, path);
  if (second < 0) return -1;
  if (path) path.reverseFrom(first);
  return first + second;
}

/** The steps from the start by the lever to the exit, or -1. If `traced`, it leaves the path. */
export function solveMaze(traced: bool): i32 {
  foundPath.clear();
  leg.limit = NO_LIMIT;
  leg.path = traced ? foundPath : null;
  if (chooseForMaze(plane) === Search.BreadthFirst) return solveFromLever(leg.path);
  const first = findLeg(marks.start, marks.lever);
  foundPath.pin();
  const second = first === NO_WAY ? NO_WAY : findLeg(marks.lever, marks.exit);
  return second === NO_WAY ? -1 : i32((first + second) / STRAIGHT);
}
