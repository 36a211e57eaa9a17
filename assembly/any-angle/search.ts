// A* over the corners of the walls. From each it looks only in the directions in which the way stays taut: between
// straight on, and along the wall.
//
// Its result does not depend on the order in which corners are offered, and so not on which views it has. Equal costs are
// told apart by corner, and the heuristic falls just short, so every corner is expanded after all its cheapest parents.
import { FINE, FINE_BITS } from "../boundary";
import { Planes } from "../grid/planes";
import { point } from "../grid/point";
import { MinHeap } from "../memory/min-heap";
import { allocateRecord, Span } from "../memory/span";
import { Frame, MIRROR_X, MIRROR_Y, TRANSPOSE, TURNS } from "./frame";
import { Corner, Graph, graphFor, NO_CORNER, View } from "./graph";
import { isClear } from "./sight";
import { Sweep } from "./sweep";

const BATCH = 32;
/** In the units of `Leg.work`. */
const WORK_PER_CORNER = 12;
const SHORTFALL = 1 - 1e-7;
/** A beam goes on, without waiting in the queue, while it could give a way within this of the shortest that is left. */
const LEEWAY = 2 * FINE;
/** In cells: how far behind and beyond its beams a sweep may have read. */
const MARGIN = 2;

/** @inline */
function lengthOf(x: i32, y: i32): f64 {
  return sqrt(f64(x) * f64(x) + f64(y) * f64(y));
}

@unmanaged
@final
export class CornerSearch {
  graph: Graph;
  targetX: i32;
  targetY: i32;
  /** The length of the shortest way so far, and its last corner. The source is corner 0. */
  bound: f64;
  last: i32;
  private frames: Span<Frame>;
  private sweep: Sweep;
  /** Of corners' numbers, and of the complements of waiting beams'. Positive doubles are in the order of their bits. */
  private queue: MinHeap;
  private byAngle: MinHeap;
  private searches: i32;

  static create(): CornerSearch {
    const search = allocateRecord<CornerSearch>();
    search.frames = Span.uninitialized<Frame>(TURNS);
    for (let turn = 0; turn < TURNS; turn++) search.frames[turn] = Frame.of(turn);
    search.sweep = Sweep.over(search.frames);
    search.queue = MinHeap.create();
    search.byAngle = MinHeap.create();
    return search;
  }

  begin(planes: Planes, radius: i32, x: i32, y: i32, targetX: i32, targetY: i32): void {
    for (let turn = 0; turn < TURNS; turn++) this.frames[turn].layOn(planes);
    this.graph = graphFor(planes, radius);
    this.sweep.begin(radius);
    this.searches++;
    this.queue.size = 0;
    this.targetX = targetX;
    this.targetY = targetY;
    this.bound = Infinity;
    this.last = NO_CORNER;
    const source = this.graph[0];
    source.x = x;
    source.y = y;
    source.cost = 0;
    source.parent = NO_CORNER;
    this.seekTarget(0);
    if (this.last === NO_CORNER) this.lookAllRound();
  }

  private lookAllRound(): void {
    const sweep = this.sweep;
    const source = this.graph[0];
    sweep.horizon = lengthOf(source.x - this.targetX, source.y - this.targetY) + LEEWAY;
    for (let turn = 0; turn < TURNS; turn++) {
      this.standAt(0, turn);
      if (!(turn & TRANSPOSE)) sweep.look(0, 1);
      if (!(turn & (turn & TRANSPOSE ? MIRROR_X : MIRROR_Y))) sweep.walk();
    }
    this.offerSightings(0);
  }

  @inline private standAt(number: i32, turn: i32): void {
    this.sweep.standAt(turn, this.graph[number].x, this.graph[number].y, this.targetX, this.targetY);
  }

  /** By key, since two corners can have one position. */
  @inline private precedes(one: i32, other: i32): bool {
    return this.graph[one].key < this.graph[other].key;
  }

  private seekTarget(number: i32): void {
    const corner = this.graph[number];
    const cost = corner.cost + lengthOf(corner.x - this.targetX, corner.y - this.targetY);
    if (cost > this.bound || (cost === this.bound && !this.precedes(number, this.last))) return;
    if (!isClear(this.frames, corner.x, corner.y, this.targetX, this.targetY, this.graph.radius)) return;
    this.bound = cost;
    this.last = number;
  }

  /** Whether a corner's view shows that the way which has just reached it can go on to no other, nor to the target. */
  @inline private leadsNowhere(corner: Corner): bool {
    const view = this.graph.viewFrom(corner);
    if (!view) return false;
    const parent = this.graph[corner.parent];
    const dx = f64(abs(corner.x - parent.x));
    const dy = f64(abs(corner.y - parent.y));
    const along = select(dx, dy, corner.turn & TRANSPOSE);
    const away = select(dy, dx, corner.turn & TRANSPOSE);
    if (view.count && f64(view.edge(0).along) * away >= along * f64(view.edge(0).away)) return false;
    return !view.covers(point(this.targetX >> FINE_BITS, this.targetY >> FINE_BITS));
  }

  /** Labels a corner and queues it, if that is an improvement. */
  @inline private offer(number: i32, parent: i32, cost: f64, turn: i32): void {
    const corner = this.graph[number];
    const isKnown = corner.search === this.searches;
    if (isKnown && (cost > corner.cost || corner.isExpanded)) return;
    if (isKnown && cost === corner.cost && !this.precedes(parent, corner.parent)) return;
    corner.search = this.searches;
    corner.cost = cost;
    corner.parent = parent;
    corner.turn = u8(turn);
    corner.isExpanded = false;
    if (this.leadsNowhere(corner)) return;
    const total = cost + SHORTFALL * lengthOf(corner.x - this.targetX, corner.y - this.targetY);
    if (total <= this.bound) this.queue.push(reinterpret<i64>(total), number);
  }

  /** Takes what the sweep has found from a corner, and queues the beams that it has put off. */
  private offerSightings(parent: i32): void {
    const sweep = this.sweep;
    const x = this.graph[parent].x;
    const y = this.graph[parent].y;
    const cost = this.graph[parent].cost;
    for (let index = 0; index < sweep.found.length; index++) {
      const seen = sweep.sighting(index);
      this.offer(
        this.graph.numberOf(seen.key, seen.x, seen.y),
        parent,
        cost + lengthOf(seen.x - x, seen.y - y),
        seen.turn,
      );
    }
    sweep.found.clear();
    for (let at = 0; at < sweep.postponed.length; at++) {
      const index = sweep.postponed.items[at];
      sweep.waitingBeam(index).source = parent;
      this.queue.push(reinterpret<i64>(cost + SHORTFALL * SHORTFALL * sweep.waitingBeam(index).length), ~index);
    }
    sweep.postponed.clear();
  }

  /** The sweep's rows run along the wall, and it is left in that frame. The direction is the way's so far. */
  @inline private sweepFrom(number: i32, along: f64, away: f64): void {
    const turn = i32(this.graph[number].turn);
    if (!along) {
      this.standAt(number, turn);
      this.sweep.walk();
    }
    const straightOn = this.sweep.lastColumn;
    this.standAt(number, turn ^ TRANSPOSE);
    if (!along) this.sweep.lastRow = straightOn;
    this.sweep.walk();
    this.sweep.look(along, away);
  }

  private makeView(number: i32): View {
    const graph = this.graph;
    const sweep = this.sweep;
    const frame = this.frames[graph[number].turn ^ TRANSPOSE];
    const across = frame.across(graph[number].x, graph[number].y);
    const down = frame.down(graph[number].x, graph[number].y);
    sweep.horizon = Infinity;
    this.sweepFrom(number, 0, 1);
    const view = graph.addView(graph[number], sweep.found.length);
    for (let index = 0; index < view.count; index++) {
      const seen = sweep.sighting(index);
      const along = f64(frame.across(seen.x, seen.y) - across);
      this.byAngle.push(reinterpret<i64>(f64(frame.down(seen.x, seen.y) - down) / along), index);
    }
    for (let index = 0; index < view.count; index++) {
      const seen = sweep.sighting(i32(this.byAngle.pop()));
      const edge = view.edge(index);
      edge.along = f32(frame.across(seen.x, seen.y) - across);
      edge.away = f32(frame.down(seen.x, seen.y) - down);
      edge.length = lengthOf(i32(edge.along), i32(edge.away));
      edge.to = graph.numberOf(seen.key, seen.x, seen.y);
      edge.turn = seen.turn;
    }
    sweep.found.clear();
    const farAcross = (sweep.lastColumn + MARGIN) * FINE;
    const farDown = (sweep.lastRow + MARGIN) * FINE;
    const x = frame.xOf(across - MARGIN * FINE, down - MARGIN * FINE) >> FINE_BITS;
    const y = frame.yOf(across - MARGIN * FINE, down - MARGIN * FINE) >> FINE_BITS;
    const farX = frame.xOf(farAcross, farDown) >> FINE_BITS;
    const farY = frame.yOf(farAcross, farDown) >> FINE_BITS;
    view.topLeft = point(max(0, min(x, farX)), max(0, min(y, farY)));
    view.bottomRight = point(min(0xffff, max(x, farX)), min(0xffff, max(y, farY)));
    return view;
  }

  @inline private expand(number: i32, level: f64): void {
    const graph = this.graph;
    const corner = graph[number];
    const cost = corner.cost;
    const frame = this.frames[corner.turn ^ TRANSPOSE];
    const across = frame.across(corner.x, corner.y);
    const down = frame.down(corner.x, corner.y);
    const along = f64(across - frame.across(graph[corner.parent].x, graph[corner.parent].y));
    const away = f64(down - frame.down(graph[corner.parent].x, graph[corner.parent].y));
    const targetAway = f64(frame.down(this.targetX, this.targetY) - down);
    const targetAlong = f64(frame.across(this.targetX, this.targetY) - across);
    corner.isExpanded = true;
    if (targetAway >= 0 && targetAlong * away >= along * targetAway) this.seekTarget(number);

    let view = graph.viewFrom(corner);
    if (!view && graph.deservesView(corner)) view = this.makeView(number);
    if (view) {
      for (let index = 0; index < view.count; index++) {
        const edge = view.edge(index);
        if (f64(edge.along) * away < along * f64(edge.away)) break;
        this.offer(edge.to, number, cost + edge.length, edge.turn);
      }
    } else {
      this.sweep.horizon = level - cost + LEEWAY;
      this.sweepFrom(number, along, away);
      this.offerSightings(number);
    }
  }

  private resume(index: i32, level: f64): void {
    const sweep = this.sweep;
    const beam = sweep.waitingBeam(index);
    const source = beam.source;
    sweep.horizon = level - this.graph[source].cost + LEEWAY;
    this.standAt(source, beam.turn);
    sweep.resume(index);
    this.offerSightings(source);
  }

  @inline advance(): i32 {
    const queue = this.queue;
    let taken = 0;
    for (; taken < BATCH && queue.size && reinterpret<f64>(queue.leastKey) <= this.bound; taken++) {
      const level = reinterpret<f64>(queue.leastKey);
      const next = i32(queue.pop());
      if (next < 0) this.resume(~next, level);
      else if (!this.graph[next].isExpanded) this.expand(next, level);
    }
    return WORK_PER_CORNER * taken;
  }
}

/** Expands a batch. Returns the work that it took, which is 0 once the search is over. */
export function expandCorners(search: CornerSearch): i32 {
  return search.advance();
}
