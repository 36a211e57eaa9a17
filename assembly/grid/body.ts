// The square of cells that a unit covers. Its place is its top left cell, so the places at which it covers a given cell
// form a square too. A large unit has no links or wrapping, and can enter that square only across its outline. The
// outline therefore stands for the whole square, whether the cell is a wall, a door or a key.
import { List } from "../memory/list";
import { allocateRecord } from "../memory/span";
import { ABSENT, Table } from "../memory/table";
import { CostPlane } from "./cost-plane";
import { ONE_COLUMN, ONE_ROW, Point, point, xOf, yOf } from "./point";

/** The cell nearest to `target` of those from `at` to `overhang` columns right of it and as many rows below. @inline */
export function nearestCovered(at: Point, overhang: i32, target: Point): Point {
  const x = min(max(xOf(target), xOf(at)), xOf(at) + overhang);
  return point(x, min(max(yOf(target), yOf(at)), yOf(at) + overhang));
}

@unmanaged
@final
export class Body {
  /** How far it reaches past its place: its size less one. */
  overhang: i32;
  private places: List<Point>;

  static create(): Body {
    const body = allocateRecord<Body>();
    body.places = List.empty<Point>();
    return body;
  }

  @inline covers(at: Point, cell: Point): bool {
    return nearestCovered(at, this.overhang, cell) === cell;
  }

  @inline staysWithin(grid: CostPlane, at: Point): bool {
    return xOf(at) + this.overhang < grid.width && yOf(at) + this.overhang < grid.height;
  }

  /** Adds the outline of the places at which it would reach past the grid's right or bottom border. */
  addBorder(grid: CostPlane, places: List<Point>): void {
    const right = grid.width - this.overhang;
    const bottom = grid.height - this.overhang;
    if (!this.overhang || min(right, bottom) < 0) return;
    for (let x = 0; x <= right; x++) places.push(point(x, bottom));
    for (let y = 0; y < bottom; y++) places.push(point(right, y));
  }

  /** The outline of the places that cover a cell. A place may come twice, and the list lasts until the next call. */
  outline(cell: Point): List<Point> {
    this.places.clear();
    if (this.overhang) this.addSides(cell, null);
    else this.places.push(cell);
    return this.places;
  }

  /** The same for many cells. Sides that overlap are listed once, so no place comes more than four times. */
  outlineAll(cells: List<Point>): List<Point> {
    if (!this.overhang) return cells;
    const numbers = Table.create();
    for (let index = 0; index < cells.length; index++) numbers.set(cells[index], index);
    this.places.clear();
    for (let index = 0; index < cells.length; index++) {
      if (numbers.get(cells[index]) === index) this.addSides(cells[index], numbers);
    }
    numbers.free();
    return this.places;
  }

  private addSides(cell: Point, others: Table | null): void {
    this.addOppositeSides(cell, ONE_COLUMN, xOf(cell), ONE_ROW, yOf(cell), others);
    this.addOppositeSides(cell, ONE_ROW, yOf(cell), ONE_COLUMN, xOf(cell), others);
  }

  /** Walks back from `cell` until the side ends, the grid does, or the side of one of the `others` takes over. */
  private addOppositeSides(
    cell: Point,
    along: Point,
    roomAlong: i32,
    across: Point,
    roomAcross: i32,
    others: Table | null,
  ): void {
    for (let steps = 0; steps <= min(this.overhang, roomAlong); steps++) {
      const at = cell - steps * along;
      if (steps && others && others.get(at) !== ABSENT) return;
      this.places.push(at);
      if (this.overhang <= roomAcross) this.places.push(at - this.overhang * across);
    }
  }
}
