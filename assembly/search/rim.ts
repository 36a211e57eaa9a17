// Lists the goal cells for `within` and `closest`, where any cell within some distance, the gap, of a goal will do. A
// path can enter that area only across its rim or by a link. So the rim's cells, the ends of links inside it, and the
// start if it is inside, can stand for the whole area.
//
// The grid is cut into ever smaller squares. Each keeps only the goals that could be the nearest to one of its cells, as
// in the filtering algorithm of Kanungo and others (2002). A square is dropped once it lies wholly outside the area or
// deep inside it. So the work is proportional to the rim's length.
import { Work } from "../boundary";
import { nearestCovered } from "../grid/body";
import { NO_LINK } from "../grid/links";
import { manhattan, NOWHERE, Point, point } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord } from "../memory/span";
import { tally } from "../memory/tally";
import { Cost } from "../moves/cost";
import { Moves } from "../moves/moves";

/** No step changes a gap by this much. */
const THICKNESS = 1.5;

@unmanaged
@final
export class Rim {
  /** How many gaps the last listing measured. */
  work: i64;
  private moves: Moves;
  private points: List<Point>;
  private overhang: i32;
  private limit: Cost;
  private squaredGap: i64;
  private gap: f64;
  private cells: List<Point>;
  /** The goals that matter to each square on the way down, one list after another. */
  private near: List<Point>;

  static create(): Rim {
    const rim = allocateRecord<Rim>();
    rim.near = List.empty<Point>();
    return rim;
  }

  /** The `points` are a start and then the goals. Gaps are measured from a square with this overhang. */
  aim(moves: Moves, points: List<Point>, overhang: i32): void {
    this.moves = moves;
    this.points = points;
    this.overhang = overhang;
  }

  squaredGapToGoals(at: Point): i64 {
    let least = i64.MAX_VALUE;
    for (let goal = 1; goal < this.points.length; goal++) least = min(least, this.squaredGapTo(at, this.points[goal]));
    return least;
  }

  @inline private squaredGapTo(at: Point, goal: Point): i64 {
    return this.moves.map.layout.squaredGap(this.overhang ? nearestCovered(at, this.overhang, goal) : at, goal);
  }

  /** Fills `cells` with the rim's cells that can be entered, and that may be within `limit`. */
  list(squaredGap: i64, limit: Cost, cells: List<Point>): void {
    const moves = this.moves;
    const points = this.points;
    this.limit = limit;
    this.squaredGap = squaredGap;
    this.gap = sqrt(f64(squaredGap));
    this.cells = cells;
    this.work = 0;
    this.near.clear();
    for (let index = 1; index < points.length; index++) this.near.push(points[index]);
    cells.clear();
    if (this.near.length) this.visit(0, 0, 1 << (32 - clz(max(moves.map.width, moves.map.height) - 1)), 0);
    this.addIfInside(points[0]);
    const links = moves.map.links;
    for (let link = links.after(NO_LINK); link !== NO_LINK; link = links.after(link))
      this.addIfInside(links.farOf(link, true));
    tally(Work.RimCells, cells.length);
  }

  private add(at: Point): void {
    if (this.moves.map.costAt(at) || this.moves.rules.mostBreaks) this.cells.push(at);
  }

  private addIfInside(at: Point): void {
    this.work += this.points.length;
    if (this.squaredGapToGoals(at) <= this.squaredGap) this.add(at);
  }

  /** The goals that matter to the enclosing square are those in `near` from `first` on. */
  private visit(left: i32, top: i32, side: i32, first: i32): void {
    const map = this.moves.map;
    if (left >= map.width || top >= map.height) return;
    const half = side >> 1;
    const centre = point(min(left + half, map.width - 1), min(top + half, map.height - 1));
    if (this.moves.estimate(this.points[0], centre) - this.moves.estimateAcross(half) > this.limit) return;
    const nearest = this.nearestTo(centre, first);
    const least = this.squaredGapTo(centre, nearest);
    const outer = this.gap + map.layout.gapAcross(half);
    const inner = this.gap - map.layout.gapAcross(half) - THICKNESS;
    const farthest = half ? i64(outer * outer) + 1 : this.squaredGap;
    if (least > farthest || (inner > 0 && least <= i64(inner * inner))) return;
    if (!half) {
      this.add(centre);
      return;
    }
    const end = this.near.length;
    for (let index = first; index < end; index++) {
      const goal = this.near[index];
      const squaredGap = this.squaredGapTo(centre, goal);
      // On a plane, a step changes the difference between two goals' squared gaps by at most a fixed amount.
      const isNeverNearest = map.layout.isFlat && squaredGap - least > 2 * i64(half) * manhattan(goal, nearest);
      if (squaredGap <= farthest && !isNeverNearest) this.near.push(goal);
    }
    for (let quarter = 0; quarter < 4; quarter++) {
      this.visit(left + half * (quarter & 1), top + half * (quarter >> 1), half, end);
    }
    this.near.length = end;
  }

  private nearestTo(at: Point, first: i32): Point {
    const near = this.near;
    let nearest = NOWHERE;
    let least = i64.MAX_VALUE;
    this.work += near.length - first;
    for (let index = first; index < near.length; index++) {
      const squaredGap = this.squaredGapTo(at, near[index]);
      nearest = select(near[index], nearest, squaredGap < least);
      least = min(least, squaredGap);
    }
    return nearest;
  }
}
