// Builds a map's hierarchy: lists its subgoals, joins them into a graph and contracts that. It gives up if that takes
// too much work or memory.
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { Span } from "../memory/span";
import { Moves } from "../moves/moves";
import { contract } from "./contraction";
import { Edge, Graph, NO_NODE } from "./graph";
import { EDGE_WORDS, HEADER_WORDS } from "./hierarchy";
import { listSubgoals, Sweeper, WORK_PER_SCAN } from "./subgoals";

/** Budgets are for each cell, but a small grid gets those of LEAST_CELLS. */
const LEAST_CELLS = 1 << 20;
const SCANS_PER_CELL = 20;
const WORK_PER_CELL = 150;
const EDGES_PER_CELL = 3;

export function addEdges(graph: Graph, sweeper: Sweeper, number: i32, at: Point, moves: Moves): void {
  const found = sweeper.found;
  sweeper.sweep(at);
  graph.reserve(graph.node(number), found.length);
  for (let index = 0; index < found.length; index++) {
    graph.link(number, sweeper.numberOf(found[index]), moves.estimate(at, found[index]), NO_NODE);
  }
}

/** Lays out a contracted graph, whose nodes are the `subgoals`, as the data of a hierarchy. */
function packHierarchy(graph: Graph, subgoals: Span<Point>, ranks: Span<i32>): Span<i32> {
  const size = graph.size;
  let edges = 0;
  for (let number = 0; number < size; number++) edges += graph.node(number).degree;
  const data = Span.zeroed<i32>(HEADER_WORDS + EDGE_WORDS * edges + 2 * size + 1);
  const starts = data.length - 2 * size - 1;
  data[0] = size;
  data[starts] = HEADER_WORDS;
  for (let number = 0; number < size; number++) {
    data[starts + ranks[number] + 1] = EDGE_WORDS * graph.node(number).degree;
    data[data.length - size + ranks[number]] = subgoals[number];
  }
  for (let rank = 0; rank < size; rank++) data[starts + rank + 1] += data[starts + rank];
  for (let number = 0; number < size; number++) {
    let copy = changetype<Edge>(data.address(data[starts + ranks[number]]));
    for (let edge = graph.node(number).first; edge !== graph.node(number).end; edge = edge.next, copy = copy.next) {
      copy.packedCost = f64(edge.cost);
      copy.to = ranks[edge.to];
      copy.middle = edge.middle === NO_NODE ? NO_NODE : ranks[edge.middle];
    }
  }
  return data;
}

/** What it takes to join legs to a hierarchy, which is known before that is built. `ends` has two cells for each. */
function workToJoin(ends: List<Point>, sweeper: Sweeper, moves: Moves): i64 {
  for (let end = 0; end < ends.length; end++) {
    if (!sweeper.isSubgoal(ends[end]) && !sweeper.isDirect(moves, ends[end & ~1], ends[end | 1]))
      sweeper.sweep(ends[end]);
  }
  return WORK_PER_SCAN * sweeper.scans;
}

/** None if the budget ran out, or if joining the legs between `ends` would take more than `mostToJoin`. */
export function buildHierarchy(moves: Moves, ends: List<Point>, mostToJoin: i64): Span<i32> {
  const cells = max(LEAST_CELLS, moves.map.costs.length);
  const subgoals = List.empty<Point>();
  listSubgoals(moves.map, subgoals);
  const graph = Graph.create(subgoals.length, EDGES_PER_CELL * cells);
  const sweeper = Sweeper.of(moves, subgoals.items, 0, subgoals.length);
  const mostScans = workToJoin(ends, sweeper, moves) > mostToJoin ? 0 : i64(SCANS_PER_CELL) * cells;
  for (let number = 0; number < graph.size && sweeper.scans < mostScans && !graph.isFull; number++) {
    addEdges(graph, sweeper, number, subgoals[number], moves);
  }
  const hasEdges = sweeper.scans < mostScans;
  sweeper.free();
  const ranks = Span.uninitialized<i32>(graph.size);
  const isBuilt = hasEdges && contract(graph, ranks, i64(WORK_PER_CELL) * cells);
  const data = isBuilt ? packHierarchy(graph, subgoals.items, ranks) : Span.none<i32>();
  ranks.free();
  graph.free();
  subgoals.free();
  return data;
}
