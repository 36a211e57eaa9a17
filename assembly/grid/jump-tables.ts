// What jump point search reads: the stops of straight jumps, and on a map that holds still, those of diagonal jumps too.
//
// A diagonal jump need only stop where a wall blocks or forks it, or where one of its two straight jumps would land. One
// edit can change that for cells far away, so these stops are not mended. They are dropped, and found again once
// searches have taken enough steps to pay for it.
import { Work } from "../boundary";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { CostPlane } from "./cost-plane";
import { anticlockwise, dxOf, dyOf, FIRST_DIAGONAL, openBlocksOf } from "./heading";
import { Point, point, stepOf, xOf, yOf } from "./point";
import { ScanPlane } from "./scan-plane";
import { StopPlanes } from "./stop-planes";

/** Finding the stops takes about as long as one diagonal step for every so many cells. */
const CELLS_PER_STEP = 4;
/** They take a byte for each cell. */
const MOST_CELLS = 1 << 24;
const LEGS_PER_SIDE = 8;
const CELLS_AT_ONCE = 32;

@unmanaged
@final
export class JumpTables {
  straight: StopPlanes;
  /** For each diagonal heading, a bit for each cell, in the order in which a jump meets them. None until found. */
  diagonal: Span<u8>;
  private grid: CostPlane;
  private rows: ScanPlane;
  private steps: i32;
  /** As for the straight headings. */
  private axes: Span<i32>;

  static of(grid: CostPlane, rows: ScanPlane, columns: ScanPlane, cutsCorners: bool): JumpTables {
    const tables = allocateRecord<JumpTables>();
    tables.straight = StopPlanes.of(rows, columns, cutsCorners);
    tables.grid = grid;
    tables.rows = rows;
    return tables;
  }

  @inline diagonalPosition(at: Point, heading: i32): i32 {
    const first = 4 * (heading - FIRST_DIAGONAL);
    return this.axes[first] + xOf(at) * this.axes[first + 1] + yOf(at) * this.axes[first + 2];
  }

  /** Whether a leg of so many steps is long enough to let its straight jumps run on to the grid's edge. */
  @inline suitsLeg(steps: i32): bool {
    const grid = this.grid;
    return grid.width * grid.height <= MOST_CELLS && steps * LEGS_PER_SIDE >= max(grid.width, grid.height);
  }

  /** Counts steps that the diagonal stops would have spared. */
  noteSteps(steps: i32): void {
    if (this.diagonal.exists) return;
    this.steps = max(0, this.steps + steps);
    if (this.steps >= this.grid.costs.length / CELLS_PER_STEP) this.findDiagonalStops();
  }

  private findDiagonalStops(): void {
    tally(Work.DiagonalStopsFound, 1);
    this.layOut();
    const rows = this.rows;
    for (let y = 0; y < this.grid.height; y++) {
      for (let x = 0; x < this.grid.width; x += CELLS_AT_ONCE) {
        const position = rows.position(x - 1, y);
        const level = rows.ahead(position, 0);
        const open = level & rows.ahead(position, -rows.pitch) & rows.ahead(position, rows.pitch);
        const inside = (u64(1) << min(CELLS_AT_ONCE, this.grid.width - x)) - 1;
        let byWall = (level >> 1) & ~(open & (open >> 1) & (open >> 2)) & inside;
        for (; byWall; byWall &= byWall - 1) this.markFrom(point(x + i32(ctz(byWall)), y));
      }
    }
  }

  /** Each diagonal line gets as many bits as the grid's shorter side has cells. */
  private layOut(): void {
    const width = this.grid.width;
    const height = this.grid.height;
    const line = min(width, height);
    const bits = (width + height) * (line + 1);
    this.diagonal = Span.zeroed<u8>((bits >> 1) + 8);
    this.axes = this.axes.atLeast(16);
    for (let quarter = 0; quarter < 4; quarter++) {
      const east = dxOf(FIRST_DIAGONAL + quarter) * (width === line ? line + 1 : -line);
      const south = dyOf(FIRST_DIAGONAL + quarter) * (width === line ? -line : line + 1);
      const origin = quarter * bits - min(0, east * (width - 1)) - min(0, south * (height - 1));
      this.axes.setVector(4 * quarter, i32x4(origin, east, south, 0));
    }
  }

  /** Marks a cell beside a wall, if that is in a jump's way, and every cell from which a straight jump lands on it. */
  private markFrom(byWall: Point): void {
    const rows = this.rows;
    const inRows = rows.position(xOf(byWall), yOf(byWall));
    const open = rows.around(inRows);
    // A bit for each diagonal that goes on unhindered. Where corners may be cut, even a wall behind it forks it.
    const passing = this.straight.cutsCorners ? 0 : openBlocksOf(open & 15, open >> FIRST_DIAGONAL);
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      if (!((passing >> heading) & 1)) this.mark(byWall, FIRST_DIAGONAL + heading);
      const end = this.straight.position(byWall, heading);
      if (!this.straight.isStop(end)) continue;
      const step = rows.offset(dxOf(heading), dyOf(heading));
      for (let back = 1; rows.bitAt(inRows - back * step); back++) {
        const at = byWall - back * stepOf(heading);
        this.mark(at, FIRST_DIAGONAL + heading);
        this.mark(at, FIRST_DIAGONAL + anticlockwise(heading));
        if (this.straight.isStop(end - back)) break;
      }
    }
  }

  private mark(at: Point, heading: i32): void {
    const position = this.diagonalPosition(at, heading);
    this.diagonal[position >> 3] |= u8(1) << u8(position & 7);
  }

  /** Follows a cell that has become a wall, or has stopped being one. */
  flip(at: Point): void {
    this.straight.refreshAround(at);
    this.diagonal.free();
    this.diagonal = Span.none<u8>();
    this.steps = 0;
  }

  free(): void {
    this.straight.free();
    this.diagonal.free();
    this.axes.free();
    freeRecord(this);
  }
}
