// A grid's walls as bits, in the forms that searches read. Each is made when it is first asked for.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { CostPlane } from "./cost-plane";
import { JumpTables } from "./jump-tables";
import { Point, xOf, yOf } from "./point";
import { ScanPlane } from "./scan-plane";
import { bitOf, TilePlane } from "./tile-plane";

const FLIPS_RECALLED = 1024;

let serials: f64 = 0;

@unmanaged
@final
export class Planes {
  /** No other planes have had it, so a cache that is kept elsewhere can tell which grid it is for. */
  serial: f64;
  /** How many cells have been flipped. Such a cache can ask which the latest were. */
  flips: i32;
  private flipped: Span<Point>;
  private grid: CostPlane;
  private tilePlane: TilePlane | null;
  private rowPlane: ScanPlane | null;
  private columnPlane: ScanPlane | null;
  /** For moves that cut no corners, and for those that do. */
  private wideJumps: JumpTables | null;
  private tightJumps: JumpTables | null;

  static of(grid: CostPlane): Planes {
    const planes = allocateRecord<Planes>();
    planes.grid = grid;
    planes.serial = ++serials;
    return planes;
  }

  get tiles(): TilePlane {
    if (!this.tilePlane) this.tilePlane = TilePlane.of(this.grid);
    return changetype<TilePlane>(this.tilePlane);
  }

  get rows(): ScanPlane {
    if (!this.rowPlane) this.rowPlane = ScanPlane.ofRows(this.grid);
    return changetype<ScanPlane>(this.rowPlane);
  }

  get columns(): ScanPlane {
    if (!this.columnPlane) this.columnPlane = ScanPlane.ofColumns(this.grid);
    return changetype<ScanPlane>(this.columnPlane);
  }

  jumps(cutsCorners: bool): JumpTables {
    let jumps = cutsCorners ? this.tightJumps : this.wideJumps;
    if (!jumps) jumps = JumpTables.of(this.grid, this.rows, this.columns, cutsCorners);
    if (cutsCorners) this.tightJumps = jumps;
    else this.wideJumps = jumps;
    return jumps;
  }

  /** Follows a cell that has become a wall, or has stopped being one. */
  flip(at: Point): void {
    const x = xOf(at);
    const y = yOf(at);
    this.flipped = this.flipped.extendedTo(FLIPS_RECALLED);
    this.flipped[this.flips++ & (FLIPS_RECALLED - 1)] = at;
    if (this.tilePlane) this.tiles.holding(x, y).unvisited ^= bitOf(x, y);
    if (this.rowPlane) this.rows.flip(x, y);
    if (this.columnPlane) this.columns.flip(y, x);
    if (this.wideJumps) this.jumps(false).flip(at);
    if (this.tightJumps) this.jumps(true).flip(at);
  }

  /** Whether it still has every flip since there had been so many. */
  @inline recalls(flips: i32): bool {
    return u32(this.flips - flips) <= u32(FLIPS_RECALLED);
  }

  @inline flipAfter(flips: i32): Point {
    return this.flipped[flips & (FLIPS_RECALLED - 1)];
  }

  free(): void {
    this.flipped.free();
    if (this.tilePlane) this.tiles.free();
    if (this.rowPlane) this.rows.free();
    if (this.columnPlane) this.columns.free();
    if (this.wideJumps) this.jumps(false).free();
    if (this.tightJumps) this.jumps(true).free();
    freeRecord(this);
  }
}
