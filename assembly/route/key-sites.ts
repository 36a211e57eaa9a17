// The places that a key search moves between. Site 0 is the start, and at the others the unit picks up keys.
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord, freeRecord } from "../memory/span";
import { ABSENT, Table } from "../memory/table";
import { Cost, UNLIMITED } from "../moves/cost";
import { Query } from "../query/query";

export const START = 0;
/** This site stands for all the goals, which are the query's points after the first. */
export const GOAL = -2;

@unmanaged
@final
export class Sites {
  cells: List<Point>;
  /** For each site, the locks that it opens. */
  opens: List<i32>;
  private goalEstimates: List<Cost>;
  private numbers: Table;
  private query: Query;

  static create(query: Query): Sites {
    const sites = allocateRecord<Sites>();
    sites.cells = List.empty<Point>();
    sites.opens = List.empty<i32>();
    sites.goalEstimates = List.empty<Cost>();
    sites.numbers = Table.create();
    sites.query = query;
    sites.add(query.points[0]);
    return sites;
  }

  @inline get count(): i32 {
    return this.cells.length;
  }

  /** Makes a site of each open place at which the unit would first cover `cell`. */
  addKey(cell: Point, locks: i32): void {
    const body = this.query.body;
    if (body.covers(this.cells[START], cell)) {
      this.opens[START] |= locks;
      return;
    }
    const places = body.outline(cell);
    for (let index = 0; index < places.length; index++) {
      const at = places[index];
      if (!this.query.terrain.map.costAt(at)) continue;
      if (this.numbers.get(at) === ABSENT) this.add(at);
      this.opens[this.numbers.get(at)] |= locks;
    }
  }

  private add(at: Point): void {
    const points = this.query.points;
    let least = UNLIMITED;
    for (let goal = 1; goal < points.length; goal++) least = min(least, this.query.moves.estimate(at, points[goal]));
    this.numbers.set(at, this.count);
    this.cells.push(at);
    this.opens.push(0);
    this.goalEstimates.push(least);
  }

  /** The cost of a leg on open ground. */
  @inline estimate(from: i32, to: i32): Cost {
    return to === GOAL ? this.goalEstimates[from] : this.query.moves.estimate(this.cells[from], this.cells[to]);
  }

  free(): void {
    this.cells.free();
    this.opens.free();
    this.goalEstimates.free();
    this.numbers.free();
    freeRecord(this);
  }
}
