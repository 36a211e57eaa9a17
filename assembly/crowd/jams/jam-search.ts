// Plans the way out of one jam, a little at a time, on a floor of its own that has only the jam's area.
import { NOWHERE, Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord, Span } from "../../memory/span";
import { MoveList } from "../../moves/cell-moves";
import { Floor, Site } from "../floor";
import { Ground } from "../ground";
import { Pawn } from "../planning/pawn";
import { Planner, State } from "../planning/planner";
import { Outcome } from "../slots";

/** So many cells of a table take as long as one unit's step in the planner. */
const CELLS_PER_STEP: f64 = 4;
const MOST_WANDERERS = 8;

@unmanaged
@final
export class JamSearch {
  private planner: Planner;
  private cells: i32;
  private targets: List<Point>;
  private tablesMade: i32;
  private moves: MoveList;
  private queue: List<Site>;

  static over(width: i32, height: i32, area: List<Point>, seed: u64): JamSearch {
    const search = allocateRecord<JamSearch>();
    const floor = Floor.shut(width, height);
    for (let cell = 0; cell < area.length; cell++) {
      floor.siteAt(area[cell]).isBlocked = false;
      floor.siteAt(area[cell]).number = cell;
    }
    search.planner = Planner.over(floor, seed);
    search.cells = area.length;
    search.targets = List.empty<Point>();
    search.moves = MoveList.create();
    search.queue = List.empty<Site>();
    return search;
  }

  /** In order of priority. The start must lie in the area, and so must the target unless it is NOWHERE. */
  add(ground: Ground, start: Point, target: Point): void {
    this.planner.add(ground, this.planner.floor.siteAt(start));
    this.targets.push(target);
  }

  /**
   * Gives the first few units that have no target somewhere to wander to. The mover never moves them unless they are
   * pushed, so the planner is slow to find that they must leave a long dead end.
   */
  scatter(area: List<Point>): void {
    const units = this.planner.units;
    for (let index = 0, left = MOST_WANDERERS; index < units.length && left; index++) {
      if (this.targets[index] !== NOWHERE) continue;
      this.targets[index] = area[area.length - 1 - this.planner.mover.random((area.length + 1) >> 1)];
      units[index].isWandering = true;
      left--;
    }
  }

  /** Searches until its work in all passes `mostWork`. How that was shared out between calls changes nothing. */
  advance(mostWork: f64): Outcome {
    const planner = this.planner;
    const units = planner.units;
    while (this.tablesMade < units.length) {
      if (planner.work > mostWork) return Outcome.Effort;
      const target = this.targets[this.tablesMade];
      if (target !== NOWHERE) this.guide(units[this.tablesMade], planner.floor.siteAt(target));
      if (++this.tablesMade === units.length) planner.begin(units.toSpan());
    }
    return planner.search(mostWork, Infinity);
  }

  /** A jam is cleared in ticks, so its tables count steps, by a breadth-first search from the goal. */
  private guide(unit: Pawn, goal: Site): void {
    const floor = this.planner.floor;
    const queue = this.queue;
    const costs = Span.uninitialized<f32>(this.cells);
    for (let cell = 0; cell < costs.length; cell++) costs[cell] = Infinity;
    costs[goal.number] = 0;
    queue.clear();
    if (unit.ground.isOpen(floor, goal.at)) queue.push(goal);
    for (let next = 0; next < queue.length; next++) {
      this.moves.fill(unit.ground.moves, queue[next].at, false);
      for (let index = 0; index < this.moves.count; index++) {
        const from = this.moves[index].to;
        if (floor.blocks(from, unit.size) || costs[floor.siteAt(from).number] !== Infinity) continue;
        costs[floor.siteAt(from).number] = costs[queue[next].number] + 1;
        queue.push(floor.siteAt(from));
      }
    }
    unit.aimBySteps(goal, costs);
    this.planner.work += f64(this.cells) / CELLS_PER_STEP;
  }

  /** Whether the first unit has a way to its target, were it alone in the area. */
  get isLeaderGuided(): bool {
    return this.planner.units[0].goal !== null;
  }

  /** Adds each unit's point after the last tick, then after the tick before, and so on back to the first. */
  writeScript(script: List<Point>): void {
    for (let state = this.planner.best; state.parent; state = changetype<State>(state.parent)) {
      for (let unit = 0; unit < state.sites.length; unit++) script.push(state.sites[unit].at);
    }
  }

  free(): void {
    this.planner.free();
    this.targets.free();
    this.moves.free();
    this.queue.free();
    freeRecord(this);
  }
}
