// The A* half of jump point search: a label for each cell that a jump has landed on, and a queue of cells to expand.
//
// The queue sorts cells into buckets of nearly equal cost, and not within a bucket. The answer is still exact, because
// a cell that is reached more cheaply later is expanded again, and the search goes on until no bucket could beat the
// best path to the target.
import { reverse } from "../grid/heading";
import { NOWHERE, Point, xOf, yOf } from "../grid/point";
import { BucketQueue } from "../memory/bucket-queue";
import { allocateRecord } from "../memory/span";
import { Cost, NO_WAY, STRAIGHT_BITS } from "../moves/cost";
import { Moves } from "../moves/moves";
import { JumpLabels } from "./jump-labels";
import { Leg } from "./leg";
import { Path } from "./path";

/** Buckets are a quarter of a straight step wide. */
const BUCKET_BITS = STRAIGHT_BITS - 2;

@unmanaged
@final
export class JumpFrontier {
  labels: JumpLabels;
  target: Point;
  private moves: Moves;
  private queue: BucketQueue;
  /** Only what is cheaper than this is worth finding. */
  private bound: Cost;
  /** Keys count from here, so that every search uses the same part of the queue. */
  private least: Cost;

  static create(): JumpFrontier {
    const frontier = allocateRecord<JumpFrontier>();
    frontier.labels = JumpLabels.create();
    frontier.queue = BucketQueue.create();
    return frontier;
  }

  begin(leg: Leg): void {
    const map = leg.moves.map;
    this.labels.clear();
    this.moves = leg.moves;
    this.target = leg.from;
    this.bound = leg.limit + 1;
    let least = this.bound;
    for (let index = 0; index < leg.goals.length; index++) least = min(least, this.estimate(leg.goals[index]));
    // No jump raises a total by more straight steps than this.
    const widestRise = 3 * (map.width + map.height);
    this.least = least;
    this.queue.reset(0, widestRise << (STRAIGHT_BITS - BUCKET_BITS));
    for (let index = 0; index < leg.goals.length; index++) this.offer(leg.goals[index], 0, 0, NOWHERE);
  }

  /** The least that the rest of the path can cost. */
  @inline estimate(at: Point): Cost {
    return this.moves.plainEstimate(at, this.target);
  }

  /** Labels a cell and queues it, if that is an improvement. */
  offer(at: Point, cost: Cost, heading: i32, parent: Point): void {
    const total = cost + this.estimate(at);
    if (total >= this.bound) return;
    const label = this.labels.find(at);
    if (!label.isImprovedBy(cost)) return;
    label.set(cost, heading, parent);
    this.labels.take(label, at);
    if (at === this.target) this.bound = cost;
    else this.queue.push((total - this.least) >> BUCKET_BITS, at);
  }

  /** The next cell to expand, or NOWHERE when the search is over. */
  @inline takeNext(): Point {
    const queue = this.queue;
    const labels = this.labels;
    while (!queue.isEmpty && this.least + (queue.lowestKey() << BUCKET_BITS) < this.bound) {
      const at = u32(queue.popLowest());
      const label = labels.find(at);
      if (label.markExpanded() && label.cost + this.estimate(at) < this.bound) return at;
    }
    return NOWHERE;
  }

  /** Ends the search, and gives the leg's cost. */
  finish(leg: Leg): Cost {
    const isFound = this.bound <= leg.limit;
    const path = leg.path;
    if (path && isFound) this.trace(path);
    return isFound ? this.bound : NO_WAY;
  }

  private trace(path: Path): void {
    path.beginLeg(this.target);
    for (let label = this.labels.find(this.target); label.cost; label = this.labels.find(label.parent)) {
      const length = max(abs(xOf(label.at) - xOf(label.parent)), abs(yOf(label.at) - yOf(label.parent)));
      path.addRun(reverse(label.heading), length);
    }
  }
}
