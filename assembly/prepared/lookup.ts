// Answers a leg from a hierarchy. Each end is joined to the subgoals that it can reach over open ground, the hierarchy
// gives the cheapest path between those, and that path's edges are unpacked into steps.
import { Point } from "../grid/point";
import { allocateRecord } from "../memory/span";
import { Cost, NO_WAY } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Leg } from "../search/leg";
import { addGroundTo } from "../search/open-ground";
import { Path } from "../search/path";
import { Climb, runClimb } from "./climb";
import { NO_NODE } from "./graph";
import { Hierarchy } from "./hierarchy";
import { WORK_PER_SCAN } from "./subgoals";
import { fillContents, unpack } from "./unpacking";

const START_SIDE = 0;
const GOAL_SIDE = 1;

const WORK_PER_EDGE = 2;

@unmanaged
@final
export class Lookup {
  private climb: Climb;
  private hierarchy: Hierarchy;
  private moves: Moves;

  static create(): Lookup {
    const lookup = allocateRecord<Lookup>();
    lookup.climb = Climb.create();
    return lookup;
  }

  run(leg: Leg, hierarchy: Hierarchy): Cost {
    this.hierarchy = hierarchy;
    this.moves = leg.moves;
    this.climb.begin(hierarchy.size);
    hierarchy.sweeper.scans = 0;
    let best = leg.limit + 1;
    let goal = 0;
    let mustClimb = false;
    for (let number = 0; number < leg.goals.length; number++) {
      const least = leg.moves.estimate(leg.from, leg.goals[number]);
      if (least >= best) continue;
      if (hierarchy.sweeper.isDirect(leg.moves, leg.from, leg.goals[number])) {
        best = least;
        goal = number;
      } else if (hierarchy.size) {
        this.join(leg.goals[number], number, GOAL_SIDE);
        mustClimb = true;
      }
    }
    if (mustClimb) this.join(leg.from, 0, START_SIDE);
    const meeting = mustClimb ? runClimb(this.climb, hierarchy, best) : NO_NODE;
    leg.work += WORK_PER_SCAN * hierarchy.sweeper.scans + WORK_PER_EDGE * this.climb.edges;
    if (meeting !== NO_NODE) best = this.climb.meetingCost;
    if (best > leg.limit) return NO_WAY;

    const path = leg.path;
    if (!path) return best;
    path.beginLeg(leg.from);
    if (meeting !== NO_NODE) {
      if (!hierarchy.contents.exists) fillContents(hierarchy, leg.moves);
      this.addClimb(meeting, path);
      goal = this.addDescent(meeting, path);
    }
    addGroundTo(leg.goals[goal], leg.moves, path);
    return best;
  }

  private join(end: Point, number: i32, side: i32): void {
    const sweeper = this.hierarchy.sweeper;
    if (sweeper.isSubgoal(end)) {
      this.climb.startAt(sweeper.numberOf(end), side, 0, number);
      return;
    }
    sweeper.sweep(end);
    for (let index = 0; index < sweeper.found.length; index++) {
      const subgoal = sweeper.found[index];
      this.climb.startAt(sweeper.numberOf(subgoal), side, this.moves.estimate(end, subgoal), number);
    }
  }

  private addEdge(from: i32, to: i32, path: Path): void {
    const edge = this.hierarchy.numberOf(this.hierarchy.edgeBetween(from, to));
    unpack(this.hierarchy.contents, edge, to > from ? 1 : -1, this.moves, path);
  }

  private addClimb(node: i32, path: Path): void {
    const below = this.climb.cameFrom(node, START_SIDE);
    if (below < 0) {
      addGroundTo(this.hierarchy.cellOf(node), this.moves, path);
    } else {
      this.addClimb(below, path);
      this.addEdge(below, node, path);
    }
  }

  /** Returns the number of the goal that the last node sees. */
  private addDescent(node: i32, path: Path): i32 {
    let below = this.climb.cameFrom(node, GOAL_SIDE);
    for (; below >= 0; node = below, below = this.climb.cameFrom(node, GOAL_SIDE)) this.addEdge(node, below, path);
    return ~below;
  }
}
