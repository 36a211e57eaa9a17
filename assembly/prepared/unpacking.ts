// Turns the edges of a hierarchy back into steps.
//
// An edge's contents are one word, read from its lower end to its higher. A short edge lists its steps outright, which
// spares most of the recursion: a maze's edges between corners are only a few steps each. A longer shortcut names its
// two halves, and a longer edge over open ground gives its extent.
import { dxOf, dyOf, reverse } from "../grid/heading";
import { xOf, yOf } from "../grid/point";
import { Span } from "../memory/span";
import { Moves } from "../moves/moves";
import { addOpenGround, firstHeading } from "../search/open-ground";
import { Path } from "../search/path";
import { Edge, NO_NODE } from "./graph";
import { Hierarchy } from "./hierarchy";

/** The top two bits tell the form. A list has neither: it is a marker bit above three bits for each heading. */
const HALVES: u64 = 1 << 63;
const EXTENT: u64 = 1 << 62;
const NO_STEPS: u64 = 1;
const MOST_LISTED = 20;
const PART_BITS = 31;

function pairOf(form: u64, first: i32, second: i32): u64 {
  return form | (u64(first & i32.MAX_VALUE) << PART_BITS) | u64(second & i32.MAX_VALUE);
}

function firstOf(pair: u64): i32 {
  return i32(pair >> (PART_BITS - 1)) >> 1;
}

function secondOf(pair: u64): i32 {
  return i32(pair << 1) >> 1;
}

/** More than MOST_LISTED for the other forms. */
function lengthOf(list: u64): i32 {
  return list < EXTENT ? (63 - i32(clz(list))) / 3 : MOST_LISTED + 1;
}

/** Puts a step before those of a list. */
function prepend(heading: i32, list: u64): u64 {
  return (list << 3) | heading;
}

function turnedRound(list: u64, rest: u64): u64 {
  for (; list !== NO_STEPS; list >>= 3) rest = prepend(reverse(i32(list) & 7), rest);
  return rest;
}

/** The ground between two subgoals is open throughout, so the steps may come in any order. */
function contentsOfGround(dx: i32, dy: i32, moves: Moves): u64 {
  if (abs(dx) + abs(dy) > MOST_LISTED) return pairOf(EXTENT, dx, dy);
  let list = NO_STEPS;
  while (dx | dy) {
    const heading = firstHeading(dx, dy, moves);
    list = prepend(heading, list);
    dx -= dxOf(heading);
    dy -= dyOf(heading);
  }
  return list;
}

export function listContents(hierarchy: Hierarchy, node: i32, edge: Edge, moves: Moves): u64 {
  if (edge.middle === NO_NODE) {
    const from = hierarchy.cellOf(node);
    const to = hierarchy.cellOf(edge.to);
    return contentsOfGround(xOf(to) - xOf(from), yOf(to) - yOf(from), moves);
  }
  const down = hierarchy.numberOf(hierarchy.edgeBetween(edge.middle, node));
  const up = hierarchy.numberOf(hierarchy.edgeBetween(edge.middle, edge.to));
  const contents = hierarchy.contents;
  const fits = lengthOf(contents[down]) + lengthOf(contents[up]) <= MOST_LISTED;
  return fits ? turnedRound(contents[down], contents[up]) : pairOf(HALVES, down, up);
}

/** A shortcut's halves belong to a lower node, so one pass upward has them ready. */
export function fillContents(hierarchy: Hierarchy, moves: Moves): void {
  hierarchy.contents = Span.uninitialized<u64>(hierarchy.numberOf(hierarchy.firstEdge(hierarchy.size)));
  for (let node = 0; node < hierarchy.size; node++) {
    for (let edge = hierarchy.firstEdge(node); edge !== hierarchy.firstEdge(node + 1); edge = edge.next) {
      hierarchy.contents[hierarchy.numberOf(edge)] = listContents(hierarchy, node, edge, moves);
    }
  }
}

/** Adds the steps of a list if `direction` is 1, and the steps that undo them if it is -1. */
function addList(list: u64, direction: i32, path: Path): void {
  const length = lengthOf(list);
  const first = path.extend(length);
  const coords = path.coords;
  let x = coords[first];
  let y = coords[first + 1];
  for (let step = 0; step < length; step++) {
    const heading = i32(list >> u64(3 * select(step, length - 1 - step, direction > 0))) & 7;
    x += direction * dxOf(heading);
    y += direction * dyOf(heading);
    coords[first + 2 * step + 2] = x;
    coords[first + 2 * step + 3] = y;
  }
}

/** Adds an edge's steps to a path: upward if `direction` is 1, and downward if it is -1. */
export function unpack(contents: Span<u64>, edge: i32, direction: i32, moves: Moves, path: Path): void {
  let word = contents[edge];
  // It recurses no deeper than the hierarchy is.
  for (; word & HALVES; direction = 1) {
    unpack(contents, select(firstOf(word), secondOf(word), direction > 0), -1, moves, path);
    word = contents[select(secondOf(word), firstOf(word), direction > 0)];
  }
  if (word & EXTENT) addOpenGround(direction * firstOf(word), direction * secondOf(word), moves, path);
  else addList(word, direction, path);
}
