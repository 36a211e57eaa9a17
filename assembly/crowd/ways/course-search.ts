// Finds a unit's course: A* over the patches of the coarse graph, to the nearest of some goals.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { MinHeap } from "../../memory/min-heap";
import { allocateRecord, freeRecord } from "../../memory/span";
import { EXIT_COST, EXIT_ENTRY, EXIT_PATCH, EXIT_WORDS, Patch, roughCost, Sectors } from "./sectors";

@unmanaged
@final
export class CourseSearch {
  /** How many patches the last search settled. */
  work: i32;
  private heap: MinHeap;
  /** The number of its last search, if that found no way and so went everywhere that it could. */
  private failed: i32;

  static create(): CourseSearch {
    const search = allocateRecord<CourseSearch>();
    search.heap = MinHeap.create();
    return search;
  }

  /**
   * Fills `course`, backward, with a goal and then the cell by which each patch on the way is entered. False if there
   * is no way. The start and the goals must be open.
   */
  run(graph: Sectors, from: Point, goals: List<Point>, course: List<Point>): bool {
    const heap = this.heap;
    graph.searches++;
    this.markGoals(graph, from, goals);
    heap.size = 0;
    this.reach(graph, graph.patchAt(from), null, from, 0, goals);
    for (this.work = 0; heap.size; ) {
      const patch = changetype<Patch>(i32(heap.pop()));
      if (patch.isSettled) continue;
      patch.isSettled = true;
      this.work++;
      if (patch.goalSearch === graph.searches) {
        course.push(patch.goal);
        for (let passed = patch; passed.parent; passed = changetype<Patch>(passed.parent)) course.push(passed.entry);
        return true;
      }
      const exits = graph.exitsOf(patch);
      for (let exit = 0; exit < exits.length; exit += EXIT_WORDS) {
        const to = changetype<Patch>(exits[exit + EXIT_PATCH]);
        const cost = patch.cost + exits[exit + EXIT_COST];
        if (to.search === graph.searches && (to.isSettled || cost >= to.cost)) continue;
        this.reach(graph, to, patch, exits[exit + EXIT_ENTRY], cost, goals);
      }
    }
    return false;
  }

  /** Whether there is a way between two open cells. Every call must give the same graph and start. */
  reaches(graph: Sectors, from: Point, to: Point): bool {
    if (this.failed) return graph.patchAt(to).search === this.failed;
    const goals = List.empty<Point>();
    const course = List.empty<Point>();
    goals.push(to);
    if (!this.run(graph, from, goals, course)) this.failed = graph.searches;
    goals.free();
    course.free();
    return !this.failed;
  }

  /** Of several goals in a patch, the one that looks nearest. */
  private markGoals(graph: Sectors, from: Point, goals: List<Point>): void {
    const moves = graph.ground.moves;
    for (let index = 0; index < goals.length; index++) {
      const goal = goals[index];
      const patch = graph.patchAt(goal);
      const isFirst = patch.goalSearch !== graph.searches;
      if (isFirst || moves.estimateBySteps(from, goal) < moves.estimateBySteps(from, patch.goal)) patch.goal = goal;
      patch.goalSearch = graph.searches;
    }
  }

  private reach(graph: Sectors, patch: Patch, parent: Patch | null, entry: Point, cost: i64, goals: List<Point>): void {
    patch.search = graph.searches;
    patch.isSettled = false;
    patch.parent = parent;
    patch.entry = entry;
    patch.cost = cost;
    const rest = goals.length === 1 ? roughCost(graph.ground.moves.estimate(patch.centre, goals[0])) : 0;
    this.heap.push(cost + rest + (rest >> 3), changetype<i32>(patch));
  }

  free(): void {
    this.heap.free();
    freeRecord(this);
  }
}
