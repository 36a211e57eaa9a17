// The doors of one key search. It shuts those that a unit cannot open, and tells which locks a path depends on. A set
// of locks is a mask, with a bit for each.
import { Point, point, xOf, yOf } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord, freeRecord } from "../memory/span";
import { ABSENT, Table } from "../memory/table";
import { Query } from "../query/query";
import { Path } from "../search/path";

export const ALL_LOCKS = 0xffff;

@unmanaged
@final
export class Doors {
  cells: List<Point>;
  /** For each door, the locks that it needs. */
  locks: List<i32>;
  private numbers: Table;
  private query: Query;

  static create(query: Query): Doors {
    const doors = allocateRecord<Doors>();
    doors.cells = List.empty<Point>();
    doors.locks = List.empty<i32>();
    doors.numbers = Table.create();
    doors.query = query;
    return doors;
  }

  @inline get count(): i32 {
    return this.cells.length;
  }

  /** Makes a door of each open place at which the unit would first cover `cell`. */
  add(cell: Point, locks: i32): void {
    const places = this.query.body.outline(cell);
    for (let index = 0; index < places.length; index++) {
      const at = places[index];
      if (!this.query.terrain.map.costAt(at)) continue;
      if (this.doorAt(at) === ABSENT) {
        this.numbers.set(at, this.count);
        this.cells.push(at);
        this.locks.push(0);
      }
      this.locks[this.doorAt(at)] |= locks;
    }
  }

  /** The door's number, or ABSENT. */
  @inline doorAt(at: Point): i32 {
    return this.numbers.get(at);
  }

  /** Adds to the overlay the doors that `held` does not open. */
  shut(held: i32): void {
    for (let door = 0; door < this.count; door++) {
      if (this.locks[door] & ~held) this.query.overlay.shut(this.cells[door]);
    }
  }

  /** The locks of the open doors that a path enters or passes beside. Whoever holds them can walk it. */
  locksOnPath(path: Path): i32 {
    let needed = 0;
    for (let step = 1; step <= path.steps; step++) {
      const to = path.cellAt(step);
      needed |= this.locksOfOpenDoor(to) | this.locksBesideStep(path.cellAt(step - 1), to);
    }
    return needed;
  }

  /** A link that changes both x and y is taken for a diagonal step too. A lock too many only costs another search. */
  @inline private locksBesideStep(from: Point, to: Point): i32 {
    if (this.query.moves.joinsCorners || xOf(from) === xOf(to) || yOf(from) === yOf(to)) return 0;
    return this.locksOfOpenDoor(point(xOf(to), yOf(from))) | this.locksOfOpenDoor(point(xOf(from), yOf(to)));
  }

  private locksOfOpenDoor(at: Point): i32 {
    const door = this.doorAt(at);
    return door !== ABSENT && this.query.terrain.map.costAt(at) ? this.locks[door] : 0;
  }

  free(): void {
    this.cells.free();
    this.locks.free();
    this.numbers.free();
    freeRecord(this);
  }
}
