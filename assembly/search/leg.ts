// A leg is the question put to a search: the cheapest path from one cell to the nearest of some goals.
//
// Most searches run backward, from all the goals to the start. That gives them one target to aim at, and the path read
// back from the target is already in walking order.
import { Planes } from "../grid/planes";
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord } from "../memory/span";
import { Cost, UNLIMITED } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Lookout } from "./lookout";
import { Path } from "./path";

/** Work is counted in the time that it takes to flood one cell. */
export const WORK_PER_TILE = 32;
export const WORK_PER_LABEL = 32;
/**
 * The lookout floods a few tiles each time that a search has done so much work. A start is seldom shut in a large
 * area, so the looks grow rarer as they go on, until they slow the search by about one percent.
 */
const FIRST_INTERVAL = 2048;
const LAST_INTERVAL = 32768;
const TILES_PER_LOOK = 8;

@unmanaged
@final
export class Leg {
  moves: Moves;
  /** The start is an open cell, and so are the goals unless walls can be broken. */
  from: Point;
  goals: List<Point>;
  /** Where the query breaks walls: the cells that it avoids, and those that would take a large unit off the grid. */
  unbreakable: List<Point>;
  /** A dearer path is not wanted. */
  limit: Cost;
  /** Where to add the leg's cells, if they are wanted. */
  path: Path | null;
  /** What the searches of this leg have done so far. */
  work: i64;
  /** How many tiles the lookout has been asked to flood for them. */
  tilesWatched: i32;
  private lookout: Lookout;
  private nextLook: i64;

  static create(): Leg {
    const leg = allocateRecord<Leg>();
    leg.goals = List.empty<Point>();
    leg.unbreakable = List.empty<Point>();
    return leg;
  }

  /** By its estimate. */
  get nearestGoal(): Point {
    let nearest = this.goals[0];
    let least = UNLIMITED;
    for (let goal = 0; goal < this.goals.length; goal++) {
      const estimate = this.moves.estimateBySteps(this.from, this.goals[goal]);
      if (estimate < least) nearest = this.goals[goal];
      least = min(least, estimate);
    }
    return nearest;
  }

  /** Starts the count of work afresh, with no lookout. */
  @inline begin(): void {
    this.work = this.tilesWatched = 0;
    this.nextLook = i64.MAX_VALUE;
  }

  post(lookout: Lookout, planes: Planes): void {
    lookout.reset(planes);
    this.lookout = lookout;
    this.nextLook = FIRST_INTERVAL;
  }

  /** Counts a search's work. False once there is surely no way, so that the search can stop. */
  @inline spend(work: i32): bool {
    this.work += work;
    return this.work < this.nextLook || this.look();
  }

  private look(): bool {
    let tiles = 0;
    for (; this.nextLook <= this.work; tiles += TILES_PER_LOOK) {
      this.nextLook += min<i64>(FIRST_INTERVAL + (this.nextLook >> 4), LAST_INTERVAL);
    }
    const lookout = this.lookout;
    this.tilesWatched += tiles;
    lookout.advance(this.moves, this.from, tiles);
    if (lookout.isComplete) this.nextLook = i64.MAX_VALUE;
    return !lookout.rulesOut(this.goals);
  }
}
