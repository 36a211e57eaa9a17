// Answers a leg from a hierarchy whose map has changed since it was built.
//
// The hierarchy gives the cheapest path on the old map. New walls make no path cheaper, so that path is still the answer
// if it is still open, and if no cell that has been opened since could give a cheaper one. Otherwise the leg has to be
// searched for.
import { GridMap } from "../grid/grid-map";
import { FIRST_DIAGONAL } from "../grid/heading";
import { Point, point, stepOf, xOf, yOf } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord } from "../memory/span";
import { Cost, NO_WAY, STRAIGHT, UNDECIDED } from "../moves/cost";
import { Leg } from "../search/leg";
import { Path } from "../search/path";
import { Hierarchy } from "./hierarchy";
import { Lookup } from "./lookup";

/** Joining more cells than this to the hierarchy would take about as long as a search. */
const MOST_THRESHOLDS = 32;

/** Whether the steps from the path's cell number `first` on meet no wall, and brush none. */
function isStillOpen(path: Path, first: i32, map: GridMap): bool {
  for (let cell = first; cell < path.steps; cell++) {
    const from = path.cellAt(cell);
    const to = path.cellAt(cell + 1);
    if (!map.costAt(to) || !map.costAt(point(xOf(from), yOf(to))) || !map.costAt(point(xOf(to), yOf(from))))
      return false;
  }
  return true;
}

@unmanaged
@final
export class Detours {
  private lookup: Lookup;
  /** Its goals are the thresholds: the cells of the old map beside those that have been opened. */
  private approach: Leg;

  static over(lookup: Lookup): Detours {
    const detours = allocateRecord<Detours>();
    detours.lookup = lookup;
    detours.approach = Leg.create();
    return detours;
  }

  /** `changed` lists the cells that have become walls, or stopped being them. The leg's cells go to `path` for a check. */
  run(leg: Leg, hierarchy: Hierarchy, changed: List<Point>, path: Path): Cost {
    const sweeper = hierarchy.sweeper;
    if (!sweeper.wasOpen(leg.from)) return UNDECIDED;
    for (let goal = 0; goal < leg.goals.length; goal++) if (!sweeper.wasOpen(leg.goals[goal])) return UNDECIDED;
    const wanted = leg.path;
    const first = path.steps;
    leg.path = path;
    const cost = this.lookup.run(leg, hierarchy);
    leg.path = wanted;
    const toBeat = cost === NO_WAY ? leg.limit + 1 : cost;
    const holds = isStillOpen(path, first, leg.moves.map) && !this.mayBeat(toBeat, leg, hierarchy, changed);
    if (!wanted || !holds) path.steps = first;
    return holds ? cost : UNDECIDED;
  }

  /** A path that needs an opened cell keeps to the old map up to a threshold, and again from a threshold on. */
  private mayBeat(cost: Cost, leg: Leg, hierarchy: Hierarchy, changed: List<Point>): bool {
    const approach = this.approach;
    this.listThresholds(cost, leg, hierarchy, changed);
    if (!approach.goals.length) return false;
    if (approach.goals.length > MOST_THRESHOLDS) return true;
    approach.moves = leg.moves;
    // From the first threshold to the last costs more than this, even where diagonal steps pass them by.
    approach.limit = cost - STRAIGHT / 2;
    approach.from = leg.from;
    const there = this.lookup.run(approach, hierarchy);
    if (there === NO_WAY) return false;
    approach.limit -= there;
    for (let goal = 0; goal < leg.goals.length; goal++) {
      approach.from = leg.goals[goal];
      if (this.lookup.run(approach, hierarchy) !== NO_WAY) return true;
    }
    return false;
  }

  /** It leaves out cells that lie too far off for a path that costs less than `cost` to touch them. */
  private listThresholds(cost: Cost, leg: Leg, hierarchy: Hierarchy, changed: List<Point>): void {
    const moves = leg.moves;
    const thresholds = this.approach.goals;
    thresholds.clear();
    for (let index = 0; index < changed.length; index++) {
      const at = changed[index];
      if (hierarchy.sweeper.wasOpen(at)) continue;
      let onward = cost;
      for (let goal = 0; goal < leg.goals.length; goal++) onward = min(onward, moves.estimate(at, leg.goals[goal]));
      // A diagonal step that passes beside the cell saves less than one straight step over going through it.
      if (moves.estimate(leg.from, at) + onward - STRAIGHT >= cost) continue;
      for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
        if (hierarchy.sweeper.wasOpenBeside(at, heading)) thresholds.push(at + stepOf(heading));
      }
    }
  }
}
