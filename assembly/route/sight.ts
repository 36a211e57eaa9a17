// Follows the straight line between two cells' centres, to tell whether it is clear and what it costs.
import { GridMap } from "../grid/grid-map";
import { EAST, NORTH, reverse, SOUTH, WEST } from "../grid/heading";
import { Point, xOf, yOf } from "../grid/point";
import { allocateRecord } from "../memory/span";
import { ABSENT, Table } from "../memory/table";
import { Terrain } from "../query/terrain";

export const BLOCKED: f64 = Infinity;
export const ANY_COST = 255;

/** Whether the border of a cell is shut, one way or both, in any of some headings. */
function isFenced(grid: GridMap, cell: i32, headings: i32): bool {
  return ((grid.edges.shutAt(cell, true) | grid.edges.shutAt(cell, false)) & headings) !== 0;
}

@unmanaged
@final
export class Sight {
  grid: GridMap;
  /** Open cells that a line may touch whatever they cost. */
  exempt: Table | null;
  // What blocked the last line: the cells on its two sides. They are the same for a wall, and opposite for a corner.
  private before: i32;
  private after: i32;

  @inline private mayTouch(cell: i32, dearest: i32): bool {
    const cost = i32(this.grid.costs[cell]);
    const exempt = this.exempt;
    return cost > 0 && (cost <= dearest || (exempt !== null && exempt.get(cell) !== ABSENT));
  }

  private blockedBetween(before: i32, after: i32): f64 {
    this.before = before;
    this.after = after;
    return BLOCKED;
  }

  /**
   * The sum of the line's length within each cell times that cell's cost. It is BLOCKED if the line touches, even at a
   * corner, a wall, an edge that is not open both ways, or a cell that costs more than `dearest`.
   */
  lineCost(from: Point, to: Point, dearest: i32): f64 {
    const grid = this.grid;
    const across = i64(abs(xOf(to) - xOf(from)));
    const down = i64(abs(yOf(to) - yOf(from)));
    const stepX = xOf(to) > xOf(from) ? 1 : -1;
    const stepY = yOf(to) > yOf(from) ? grid.stride : -grid.stride;
    const sideways = stepX > 0 ? EAST : WEST;
    const vertical = stepY > 0 ? SOUTH : NORTH;
    // Time runs from 0 to `end` along the line, in units that make it cross every border of a cell at a whole number.
    const perColumn = 2 * max(1, down);
    const perRow = 2 * max(1, across);
    const end = (perColumn * perRow) >> 1;
    let nextColumn = across ? perColumn >> 1 : end;
    let nextRow = down ? perRow >> 1 : end;
    let cell = grid.cellAt(from);
    for (let time: i64 = 0, sum: i64 = 0; this.mayTouch(cell, dearest); ) {
      const leaving = min(end, min(nextColumn, nextRow));
      sum += (leaving - time) * grid.costs[cell];
      time = leaving;
      if (time === end) return (f64(sum) / f64(end)) * sqrt(f64(across * across + down * down));
      const movesAcross = nextColumn === time;
      const movesDown = nextRow === time;
      const next = cell + select(stepX, 0, movesAcross) + select(stepY, 0, movesDown);
      if (isFenced(grid, cell, (i32(movesAcross) << sideways) | (i32(movesDown) << vertical))) {
        return this.blockedBetween(cell, next);
      }
      if (movesAcross && movesDown) {
        const isShut = isFenced(grid, next, (1 << reverse(sideways)) | (1 << reverse(vertical)));
        if (isShut || !this.mayTouch(cell + stepX, dearest) || !this.mayTouch(cell + stepY, dearest)) {
          return this.blockedBetween(cell, next);
        }
      }
      cell = next;
      nextColumn += select<i64>(perColumn, 0, movesAcross);
      nextRow += select<i64>(perRow, 0, movesDown);
    }
    return this.blockedBetween(cell, cell);
  }

  /** After a line was BLOCKED: how many steps its end can take, in any headings, and stay behind the same obstacle. */
  stepsInShadow(from: Point, to: Point): i32 {
    const before = this.grid.pointOf(this.before);
    const after = this.grid.pointOf(this.after);
    // The obstacle is a box. Its centre, from the line's start, and its half sides are doubled to make them whole.
    const centreX = i64(xOf(before) + xOf(after) - 2 * xOf(from));
    const centreY = i64(yOf(before) + yOf(after) - 2 * yOf(from));
    const halfX = i64(xOf(before) === xOf(after));
    const halfY = i64(yOf(before) === yOf(after));
    const x = i64(xOf(to) - xOf(from));
    const y = i64(yOf(to) - yOf(from));
    // The line meets the box while this is not negative, and a step changes it by `slip` at most.
    const overlap = halfX * abs(y) + halfY * abs(x) - abs(x * centreY - y * centreX);
    const slip = abs(centreX) + abs(centreY) + 2;
    const beyond = max(abs(x), abs(y)) - (max(abs(centreX), abs(centreY)) >> 1) - 2;
    return i32(max(0, min(overlap / slip, beyond)));
  }
}

const plainSight = allocateRecord<Sight>();

export function hasLineOfSight(terrain: Terrain, from: Point, to: Point): bool {
  plainSight.grid = terrain.map;
  return plainSight.lineCost(from, to, ANY_COST) !== BLOCKED;
}
