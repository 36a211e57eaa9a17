// Builds a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008). Nodes leave the graph one by one,
// least important first, and a shortcut joins any two neighbours whose cheapest path led through the one that left.
// What remains of each node's edges then leads only to nodes that left later.
import { BucketQueue } from "../memory/bucket-queue";
import { List } from "../memory/list";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Cost, UNLIMITED } from "../moves/cost";
import { Edge, Graph, NO_NODE, Node } from "./graph";

/** A search for a way round a node looks at the edges of this many nodes for each neighbour that the node has. */
const WITNESS_NODES_PER_NEIGHBOUR = 3;
const WORK_TO_START_A_SEARCH = 24;
const SHORTCUT_WEIGHT = 4;
/** Every node starts with this importance. Starting them together keeps the work in one part of memory at a time. */
const FIRST_GUESS = 2;
const FEW_NODES = 4096;
const FIRST_CHECK = 0.03;
const EARLY_PACE = 2.5;
const MOST_DUE_EARLY = 0.75;
const WIDEST_RISE = 4095;

/** Lower leaves sooner: few shortcuts for the edges that go keeps the graph sparse, and little depth keeps it shallow. */
function importance(node: Node, shortcuts: i32): i64 {
  return node.depth + (shortcuts * SHORTCUT_WEIGHT) / max(1, node.degree);
}

@unmanaged
@final
export class Contraction {
  /** Edges looked at. Effort is counted, never timed, so that a grid always gets the same index. */
  work: i64;
  private graph: Graph;
  /** The nodes that are left, by importance. */
  private waiting: BucketQueue;
  /** Between searches all are UNLIMITED. */
  private costs: Span<Cost>;
  private frontier: Span<i32>;
  /** Pairs of a node's edges that need a shortcut. */
  private needed: List<Edge>;

  static of(graph: Graph): Contraction {
    const contraction = allocateRecord<Contraction>();
    contraction.graph = graph;
    contraction.waiting = BucketQueue.create();
    contraction.costs = Span.uninitialized<Cost>(graph.size);
    contraction.frontier = Span.uninitialized<i32>(1);
    contraction.needed = List.empty<Edge>();
    contraction.waiting.reset(0, WIDEST_RISE + 1);
    for (let number = 0; number < graph.size; number++) {
      contraction.costs[number] = UNLIMITED;
      contraction.waiting.push(FIRST_GUESS, number);
    }
    return contraction;
  }

  /**
   * Finds costs from `from` that avoid `skipped`, in order of hops, up to `bound`. They need not be the least: a path
   * that is missed only costs a needless shortcut. Returns the length of `frontier`.
   */
  private searchWitnesses(from: i32, skipped: i32, bound: Cost, mostNodes: i32): i32 {
    const best = this.costs;
    best[from] = best[skipped] = 0;
    this.frontier[0] = from;
    this.work += WORK_TO_START_A_SEARCH;
    let tail = 1;
    for (let head = 0; head < min(tail, mostNodes); head++) {
      const node = this.graph.node(this.frontier[head]);
      const soFar = best[this.frontier[head]];
      this.work += node.degree;
      const queue = this.frontier.extendedTo(tail + node.degree + 1);
      this.frontier = queue;
      for (let edge = node.first, end = node.end; edge !== end; edge = edge.next) {
        const cost = soFar + edge.cost;
        const before = best[edge.to];
        const isBetter = cost < min(before, bound + 1);
        best[edge.to] = select(cost, before, isBetter);
        queue[tail] = edge.to;
        tail += i32(isBetter);
      }
    }
    best[skipped] = UNLIMITED;
    return tail;
  }

  /** Lists in `needed` the shortcuts that a node's leaving calls for. */
  private findShortcuts(number: i32): void {
    const node = this.graph.node(number);
    const mostNodes = WITNESS_NODES_PER_NEIGHBOUR * node.degree;
    this.needed.clear();
    for (let one = node.first; one !== node.end && one.next !== node.end; one = one.next) {
      let dearest: Cost = 0;
      for (let other = one.next; other !== node.end; other = other.next) dearest = max(dearest, other.cost);
      const touched = this.searchWitnesses(one.to, number, one.cost + dearest, mostNodes);
      for (let other = one.next; other !== node.end; other = other.next) {
        if (this.costs[other.to] <= one.cost + other.cost) continue;
        this.needed.push(one);
        this.needed.push(other);
      }
      for (let index = 0; index < touched; index++) this.costs[this.frontier[index]] = UNLIMITED;
    }
  }

  private removeNode(number: i32): void {
    const graph = this.graph;
    const node = graph.node(number);
    for (let edge = node.first; edge !== node.end; edge = edge.next) {
      graph.unlink(edge.to, number);
      graph.node(edge.to).depth = max(graph.node(edge.to).depth, node.depth + 1);
    }
    for (let pair = 0; pair < this.needed.length; pair += 2) {
      const one = this.needed[pair];
      const other = this.needed[pair + 1];
      graph.link(one.to, other.to, one.cost + other.cost, number);
      graph.link(other.to, one.to, one.cost + other.cost, number);
    }
  }

  /**
   * Takes the least important node out, and returns it. A node's importance is brought up to date only when its turn
   * comes; if that has risen, the node goes back in line and NO_NODE is returned.
   */
  @inline takeNext(): i32 {
    const due = this.waiting.lowestKey();
    const number = this.waiting.popLowest();
    const node = this.graph.node(number);
    let now = importance(node, 0);
    if (now <= due) {
      this.findShortcuts(number);
      now = importance(node, this.needed.length >> 1);
    }
    if (now > due) {
      this.waiting.push(min(now, due + WIDEST_RISE), number);
      return NO_NODE;
    }
    this.removeNode(number);
    return number;
  }

  free(): void {
    this.waiting.free();
    this.costs.free();
    this.frontier.free();
    this.needed.free();
    freeRecord(this);
  }
}

export function contractNext(contraction: Contraction): i32 {
  return contraction.takeNext();
}

/**
 * Nodes get dearer as they leave, and the last few are the dearest. So all but those must be gone by half time, and a
 * contraction that is not ahead of a steady pace early on never catches up. `spent` is the share of the work allowed.
 */
function isHopeless(nodes: i32, gone: i32, spent: f64): bool {
  const due = spent < FIRST_CHECK ? 0 : spent > 0.5 ? 1 : min(EARLY_PACE * spent, MOST_DUE_EARLY);
  return f64(gone) < due * f64(nodes - max(FEW_NODES, nodes >> 6));
}

/** Fills `ranks` with the order in which the nodes left. False if that took more than `mostWork`, or too much room. */
export function contract(graph: Graph, ranks: Span<i32>, mostWork: i64): bool {
  const contraction = Contraction.of(graph);
  let rank = 0;
  while (rank < graph.size && contraction.work <= mostWork && !graph.isFull) {
    if (isHopeless(graph.size, rank, f64(contraction.work) / f64(mostWork))) break;
    const number = contractNext(contraction);
    if (number !== NO_NODE) ranks[number] = rank++;
  }
  contraction.free();
  return rank === graph.size && !graph.isFull;
}
