// Subgoal graphs (Uras, Koenig and Hernandez, 2013). A cheapest path need only bend at cells that stand diagonally off
// a wall's corner. Those are the subgoals. Two are joined if the ground between them has no wall and no other subgoal.
//
// That ground is a parallelogram for both-open moves and a rectangle for four-way ones. One sweep finds the neighbours
// in both cases: it walks away from the subgoal, diagonally or vertically, and scans sideways from each cell on the
// way. No scan goes further than the one before it.
import { CostPlane } from "../grid/cost-plane";
import { diagonalOf, dxOf, dyOf, EAST, NORTH, SOUTH, WEST } from "../grid/heading";
import { Point, point, stepOf, xOf, yOf } from "../grid/point";
import { ScanPlane } from "../grid/scan-plane";
import { List } from "../memory/list";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Moves } from "../moves/moves";
import { isDirect } from "../search/open-ground";

export const WORK_PER_SCAN = 7;

export function listSubgoals(grid: CostPlane, subgoals: List<Point>): void {
  for (let y = 0; y < grid.height; y++) listInRow(grid, y, subgoals);
}

export function listInRow(grid: CostPlane, y: i32, subgoals: List<Point>): void {
  for (let x = 0; x < grid.width; x += 14) {
    // Sixteen cells of three rows decide the middle fourteen.
    const cell = grid.cell(x - 1, y);
    const above = grid.openBits(cell - grid.stride);
    const row = grid.openBits(cell);
    const below = grid.openBits(cell + grid.stride);
    const toEast = (row >> 1) & ((above & ~(above >> 1)) | (below & ~(below >> 1)));
    const toWest = (row << 1) & ((above & ~(above << 1)) | (below & ~(below << 1)));
    let corners = ((row & (toEast | toWest)) >> 1) & ((1 << min(14, grid.width - x)) - 1);
    for (; corners; corners &= corners - 1) subgoals.push(point(x + ctz(corners), y));
  }
}

/** A grid with its subgoals marked. It keeps the walls that it was made with, whatever becomes of the grid. */
@unmanaged
@final
export class Sweeper {
  /** What the last sweep found, and the scans that all sweeps have made. */
  found: List<Point>;
  scans: i64;
  private grid: CostPlane;
  private hasDiagonals: bool;
  private openRows: ScanPlane;
  private openColumns: ScanPlane;
  /** A bit for each cell that is open and no subgoal. */
  private rows: ScanPlane;
  private columns: ScanPlane;
  private numbers: Span<i32>;

  static of(moves: Moves, subgoals: Span<Point>, first: i32, count: i32): Sweeper {
    const sweeper = allocateRecord<Sweeper>();
    const grid = moves.map;
    sweeper.found = List.empty<Point>();
    sweeper.grid = grid;
    sweeper.hasDiagonals = moves.hasDiagonals;
    sweeper.openRows = ScanPlane.ofRows(grid);
    sweeper.openColumns = ScanPlane.ofColumns(grid);
    sweeper.rows = ScanPlane.ofRows(grid);
    sweeper.columns = ScanPlane.ofColumns(grid);
    sweeper.numbers = Span.uninitialized<i32>(grid.costs.length);
    for (let index = 0; index < count; index++) {
      const at = subgoals[first + index];
      sweeper.rows.flip(xOf(at), yOf(at));
      sweeper.columns.flip(yOf(at), xOf(at));
      sweeper.numbers[grid.cellAt(at)] = index;
    }
    return sweeper;
  }

  @inline wasOpen(at: Point): bool {
    return this.openRows.bitAt(this.openRows.position(xOf(at), yOf(at))) !== 0;
  }

  /** The neighbour may lie outside the grid. */
  wasOpenBeside(at: Point, heading: i32): bool {
    return this.openRows.bitAt(this.openRows.position(xOf(at) + dxOf(heading), yOf(at) + dyOf(heading))) !== 0;
  }

  isDirect(moves: Moves, from: Point, to: Point): bool {
    return isDirect(moves, this.openRows, this.openColumns, from, to);
  }

  /** The cell must be open. */
  @inline isSubgoal(at: Point): bool {
    return !(this.rows.ahead(this.rows.position(xOf(at), yOf(at)), 0) & 1);
  }

  /** A subgoal's place in the list that the sweeper was made from. */
  @inline numberOf(at: Point): i32 {
    return this.numbers[this.grid.cellAt(at)];
  }

  /** Counts the plain cells beyond `at`, up to `most`. If a subgoal comes within that many, it is found. */
  private scan(at: Point, heading: i32, most: i32): i32 {
    const plane = heading & 1 ? this.columns : this.rows;
    const position = heading & 1 ? plane.position(yOf(at), xOf(at)) : plane.position(xOf(at), yOf(at));
    const plain = heading & 2 ? plane.setBehind(position, most) : plane.setAhead(position, most);
    this.scans += 1 + (plain >> 7);
    if (plain >= most) return most;
    const open = heading & 1 ? this.openColumns : this.openRows;
    if (open.bitAt(position + (plain + 1) * (1 - (heading & 2)))) this.found.push(at + (plain + 1) * stepOf(heading));
    return plain;
  }

  /** Leads off from a cell, scanning to two sides, each at first up to so many cells. */
  private lead(at: Point, heading: i32, one: i32, oneMost: i32, other: i32, otherMost: i32): void {
    const open = this.openRows;
    const across = dxOf(heading);
    const down = open.offset(0, dyOf(heading));
    let cell = open.position(xOf(at), yOf(at));
    // For a vertical lead, the three cells are the one it stands on and the next, twice.
    while (open.bitAt(cell + across) & open.bitAt(cell + down) & open.bitAt(cell + across + down)) {
      cell += across + down;
      at += stepOf(heading);
      if (this.isSubgoal(at)) {
        this.found.push(at);
        return;
      }
      if (oneMost) oneMost = this.scan(at, one, oneMost);
      if (otherMost) otherMost = this.scan(at, other, otherMost);
    }
  }

  /** Puts in `found` the subgoals that an open cell is joined to. */
  sweep(at: Point): void {
    this.found.clear();
    const east = this.scan(at, EAST, i32.MAX_VALUE);
    const west = this.scan(at, WEST, i32.MAX_VALUE);
    for (let vertical = SOUTH; vertical <= NORTH; vertical += 2) {
      if (!this.hasDiagonals) {
        this.lead(at, vertical, EAST, east, WEST, west);
        continue;
      }
      const clear = this.scan(at, vertical, i32.MAX_VALUE);
      this.lead(at, diagonalOf(1, dyOf(vertical)), EAST, east, vertical, clear);
      this.lead(at, diagonalOf(-1, dyOf(vertical)), WEST, west, vertical, clear);
    }
  }

  free(): void {
    this.found.free();
    this.openRows.free();
    this.openColumns.free();
    this.rows.free();
    this.columns.free();
    this.numbers.free();
    freeRecord(this);
  }
}
