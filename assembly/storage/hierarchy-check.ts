// Checks a contraction hierarchy that was loaded from a file, and so cannot be trusted. Each check relies on those
// before it.
//
// A hierarchy that passes connects all the cells that the map connects, and its paths are legal, cost what they claim,
// and have a bounded length. They may not be the cheapest: only building it again could show that no shortcut is
// missing.
import { GridMap } from "../grid/grid-map";
import { Point, xOf, yOf } from "../grid/point";
import { Regions } from "../grid/regions";
import { List } from "../memory/list";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Cost, DIAGONAL, UNLIMITED } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Edge, NO_NODE } from "../prepared/graph";
import { EDGE_WORDS, HEADER_WORDS, Hierarchy } from "../prepared/hierarchy";
import { listInRow } from "../prepared/subgoals";
import { Flaw } from "./flaw";

/** These keep sums of costs exact in an f64. */
const MOST_CELLS = 1 << 24;
const DEAREST_EDGE: f64 = f64(i64(1) << 52);
/** Paths are unpacked by recursion, and an edge is found by a scan of its node's. */
const MOST_DEPTH = 2048;
const MOST_DEGREE = 4096;

function hasSoundLayout(data: Span<i32>): bool {
  if (data.length <= HEADER_WORDS || data[1] | data[2] | data[3]) return false;
  const size = data[0];
  if (u32(size) > u32(data.length - HEADER_WORDS - 1) >> 1) return false;
  const starts = data.length - 2 * size - 1;
  for (let rank = 0; rank < size; rank++) {
    const words = u32(data[starts + rank + 1] - data[starts + rank]);
    if (words % EDGE_WORDS || words > u32(EDGE_WORDS * MOST_DEGREE) || data[starts + rank + 1] > starts) return false;
  }
  return data[starts] === HEADER_WORDS && data[starts + size] === starts;
}

function hasSubgoalsOf(map: GridMap, data: Span<i32>): bool {
  const subgoals = List.empty<Point>();
  const isUnclaimed = Span.zeroed<bool>(map.costs.length);
  let count = 0;
  for (let y = 0; y < map.height; y++, count += subgoals.length) {
    subgoals.clear();
    listInRow(map, y, subgoals);
    for (let index = 0; index < subgoals.length; index++) isUnclaimed[map.cellAt(subgoals[index])] = true;
  }
  let isSame = count === data[0];
  for (let word = data.length - data[0]; isSame && word < data.length; word++) {
    const at: Point = data[word];
    isSame = xOf(at) < map.width && yOf(at) < map.height && isUnclaimed[map.cellAt(at)];
    if (isSame) isUnclaimed[map.cellAt(at)] = false;
  }
  isUnclaimed.free();
  subgoals.free();
  return isSame;
}

/** What must hold before `data` can be made a Hierarchy. */
export function flawInSubgoals(data: Span<i32>, moves: Moves): Flaw {
  if (!moves.isPlain || moves.cutsCorners || moves.map.width * moves.map.height > MOST_CELLS) return Flaw.NotAllowed;
  if (!hasSoundLayout(data)) return Flaw.Layout;
  return hasSubgoalsOf(moves.map, data) ? Flaw.None : Flaw.Subgoals;
}

/** Infinity if there is no such edge. */
function costUp(hierarchy: Hierarchy, from: i32, to: i32): f64 {
  for (let edge = hierarchy.firstEdge(from), end = hierarchy.firstEdge(from + 1); edge !== end; edge = edge.next) {
    if (edge.to === to) return edge.packedCost;
  }
  return Infinity;
}

function flawInEdge(hierarchy: Hierarchy, node: i32, edge: Edge, moves: Moves): Flaw {
  if (edge.middle === NO_NODE) {
    const from = hierarchy.cellOf(node);
    const to = hierarchy.cellOf(edge.to);
    // Its steps are taken in either of two orders, which are the same along a row or a column.
    const isStraight = xOf(from) === xOf(to) || yOf(from) === yOf(to);
    const isOpen =
      hierarchy.sweeper.isDirect(moves, from, to) && (isStraight || hierarchy.sweeper.isDirect(moves, to, from));
    return isOpen && edge.packedCost === f64(moves.estimate(from, to)) ? Flaw.None : Flaw.Edge;
  }
  if (u32(edge.middle) >= u32(node)) return Flaw.Shortcut;
  const halves = costUp(hierarchy, edge.middle, node) + costUp(hierarchy, edge.middle, edge.to);
  return halves === edge.packedCost && halves < DEAREST_EDGE ? Flaw.None : Flaw.Shortcut;
}

/** For each node, the longest chain of edges that is known to lead to it, and the last node seen to have an edge to it. */
@unmanaged
@final
class Arrivals {
  depths: Span<i32>;
  lastFrom: Span<i32>;
}

export function flawInNode(hierarchy: Hierarchy, node: i32, arrivals: Arrivals, moves: Moves): Flaw {
  const depths = arrivals.depths;
  if (depths[node] > MOST_DEPTH) return Flaw.TooDeep;
  for (let edge = hierarchy.firstEdge(node), end = hierarchy.firstEdge(node + 1); edge !== end; edge = edge.next) {
    if (edge.to <= node || edge.to >= hierarchy.size || arrivals.lastFrom[edge.to] === node) return Flaw.Layout;
    arrivals.lastFrom[edge.to] = node;
    depths[edge.to] = max(depths[edge.to], depths[node] + 1);
    const flaw = flawInEdge(hierarchy, node, edge, moves);
    if (flaw) return flaw;
  }
  return Flaw.None;
}

function flawInWalks(hierarchy: Hierarchy, moves: Moves): Flaw {
  const arrivals = allocateRecord<Arrivals>();
  arrivals.depths = Span.zeroed<i32>(hierarchy.size);
  arrivals.lastFrom = Span.uninitialized<i32>(hierarchy.size);
  arrivals.lastFrom.fillBytes(255);
  let flaw = Flaw.None;
  for (let node = 0; !flaw && node < hierarchy.size; node++) flaw = flawInNode(hierarchy, node, arrivals, moves);
  arrivals.depths.free();
  arrivals.lastFrom.free();
  freeRecord(arrivals);
  return flaw;
}

function isSummit(hierarchy: Hierarchy, node: i32): bool {
  return hierarchy.firstEdge(node) === hierarchy.firstEdge(node + 1);
}

/** Every climb ends on a node with no edges, so two climbs meet if their region has only one such summit. */
function hasOneSummitPerRegion(hierarchy: Hierarchy, map: GridMap): bool {
  let lowest = 0;
  while (lowest < hierarchy.size && !isSummit(hierarchy, lowest)) lowest++;
  if (lowest >= hierarchy.size - 1) return true;
  // No grid that may have a hierarchy is too large for regions.
  const regions = changetype<Regions>(Regions.of(map, false));
  const hasSummit = Span.zeroed<bool>(map.costs.length);
  let isAlone = true;
  for (let node = lowest; isAlone && node < hierarchy.size; node++) {
    if (!isSummit(hierarchy, node)) continue;
    const region = regions.regionOf(map.cellAt(hierarchy.cellOf(node)));
    isAlone = !hasSummit[region];
    hasSummit[region] = true;
  }
  hasSummit.free();
  regions.free();
  return isAlone;
}

/** A cheapest climb to a summit is a cheapest path: it enters no cell twice, and gains nothing by going down first. */
function hasShortClimbs(hierarchy: Hierarchy, map: GridMap): bool {
  const toSummit = Span.uninitialized<Cost>(hierarchy.size);
  const longest = DIAGONAL * map.costs.length;
  let isShort = true;
  for (let node = hierarchy.size - 1; isShort && node >= 0; node--) {
    const end = hierarchy.firstEdge(node + 1);
    let most: Cost = isSummit(hierarchy, node) ? 0 : UNLIMITED;
    let least: Cost = 0;
    for (let edge = hierarchy.firstEdge(node); edge !== end; edge = edge.next) {
      most = min(most, toSummit[edge.to] + i64(edge.packedCost));
      least = max(least, toSummit[edge.to] - i64(edge.packedCost));
    }
    toSummit[node] = most;
    isShort = least <= most && most <= longest;
  }
  toSummit.free();
  return isShort;
}

export function flawInEdges(hierarchy: Hierarchy, moves: Moves): Flaw {
  const flaw = flawInWalks(hierarchy, moves);
  if (flaw) return flaw;
  return hasOneSummitPerRegion(hierarchy, moves.map) && hasShortClimbs(hierarchy, moves.map) ? Flaw.None : Flaw.Climb;
}
