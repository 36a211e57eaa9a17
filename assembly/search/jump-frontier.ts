// The A* half of jump point search: a label for each cell that a jump has landed on, and a queue of cells to expand.
//
// The queue sorts cells into buckets of nearly equal cost, and not within a bucket. The answer is still exact, because
// a cell that is reached more cheaply later is expanded again, and the search goes on until no bucket could beat the
// best path to the target.
import { reverse } from "../grid/heading";
import { Point, xOf, yOf } from "../grid/point";
import { BucketQueue } from "../memory/bucket-queue";
import { allocateRecord } from "../memory/span";
import { Cost, DIAGONAL, NO_WAY, STRAIGHT, STRAIGHT_BITS } from "../moves/cost";
import { JumpLabels, NO_LABEL } from "./jump-labels";
import { Leg } from "./leg";
import { Path } from "./path";

/** Buckets are a quarter of a straight step wide. */
const BUCKET_BITS = STRAIGHT_BITS - 2;

@unmanaged
@final
export class JumpFrontier {
  labels: JumpLabels;
  target: Point;
  /** The number of the target's label, once it has one. */
  private arrival: i32;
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
    this.target = leg.from;
    this.bound = leg.limit + 1;
    let least = this.bound;
    for (let index = 0; index < leg.goals.length; index++) least = min(least, this.estimate(leg.goals[index]));
    // No jump raises a total by more straight steps than this.
    const widestRise = 3 * (map.width + map.height);
    this.least = least;
    this.queue.reset(0, widestRise << (STRAIGHT_BITS - BUCKET_BITS));
    for (let index = 0; index < leg.goals.length; index++) this.offer(leg.goals[index], 0, 0, NO_LABEL);
  }

  /** The least that the rest of the path can cost. */
  @inline private estimate(at: Point): Cost {
    const dx = abs(xOf(at) - xOf(this.target));
    const dy = abs(yOf(at) - yOf(this.target));
    return STRAIGHT * (dx + dy) - (2 * STRAIGHT - DIAGONAL) * min(dx, dy);
  }

  /** Labels a cell and queues it, if that is an improvement. */
  offer(at: Point, cost: Cost, heading: i32, parent: i32): void {
    const total = cost + this.estimate(at);
    if (total >= this.bound) return;
    const number = this.labels.improve(at, cost, heading, parent);
    if (number === NO_LABEL) return;
    if (at === this.target) {
      this.bound = cost;
      this.arrival = number;
    } else {
      this.queue.push((total - this.least) >> BUCKET_BITS, number);
    }
  }

  /** The number of the next label to expand, or NO_LABEL when the search is over. */
  @inline takeNext(): i32 {
    const queue = this.queue;
    while (!queue.isEmpty && this.least + (queue.lowestKey() << BUCKET_BITS) < this.bound) {
      const number = queue.popLowest();
      const label = this.labels.get(number);
      if (label.markExpanded() && label.cost + this.estimate(label.at) < this.bound) return number;
    }
    return NO_LABEL;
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
    for (let label = this.labels.get(this.arrival); label.cost; label = this.labels.get(label.parent)) {
      const from = this.labels.get(label.parent).at;
      path.addRun(reverse(label.heading), max(abs(xOf(label.at) - xOf(from)), abs(yOf(label.at) - yOf(from))));
    }
  }
}
