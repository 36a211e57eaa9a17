// Which cells lie beside each other: squares or hexagons, with or without opposite sides joined.
//
// Hexagons are stored as a square grid, in which each uses six of its eight neighbours. A heading is always a direction
// in that stored grid. Only `compassOf` gives the direction as it looks on the map.
import { HEX_HEADINGS, Hex, Wrap } from "../boundary";
import { allocateRecord } from "../memory/span";
import { diagonalOf, dxOf, dyOf, FIRST_DIAGONAL } from "./heading";
import { NOWHERE, Point, point, squaredFlatGap, xOf, yOf } from "./point";

/** How far a line is from the nearest of `count` lines from `first` on. A `period` of 0 is no wrapping. */
function linesApart(line: i32, first: i32, count: i32, period: i32): i32 {
  const direct = max(0, max(first - line, line - first - count + 1));
  if (!period || !direct) return direct;
  return max(0, min(direct, period - direct - count + 1));
}

@unmanaged
@final
export class Layout {
  hex: Hex;
  /** The length of each axis that wraps, or 0. */
  private periodX: i32;
  private periodY: i32;
  private width: i32;
  private height: i32;

  static of(width: i32, height: i32): Layout {
    const layout = allocateRecord<Layout>();
    layout.width = width;
    layout.height = height;
    return layout;
  }

  set(hex: Hex, wrap: Wrap): void {
    this.hex = hex;
    this.periodX = wrap & Wrap.X ? this.width : 0;
    this.periodY = wrap & Wrap.Y ? this.height : 0;
  }

  @inline get isHex(): bool {
    return this.hex !== Hex.None;
  }

  @inline get wraps(): bool {
    return (this.periodX | this.periodY) !== 0;
  }

  /** Whether cells are squares on a plane that does not wrap. */
  @inline get isFlat(): bool {
    return (this.hex | this.periodX | this.periodY) === 0;
  }

  /** Whether rows of hexagons are shoved, and not columns. */
  @inline private get shovesRows(): bool {
    return this.hex <= Hex.EvenRows;
  }

  @inline private isShoved(at: Point): bool {
    const isOdd = ((this.shovesRows ? yOf(at) : xOf(at)) & 1) !== 0;
    return isOdd === (this.hex === Hex.OddRows || this.hex === Hex.OddColumns);
  }

  /** A bit for each heading in which a hexagon has a neighbour. */
  hexHeadings(at: Point): i32 {
    return (HEX_HEADINGS >> (16 * i32(!this.shovesRows) + 8 * i32(this.isShoved(at)))) & 0xff;
  }

  @inline isOnBorder(at: Point): bool {
    return u32(xOf(at) - 1) >= u32(max(0, this.width - 2)) || u32(yOf(at) - 1) >= u32(max(0, this.height - 2));
  }

  /** Whether a step from some cell of a square may cross the wrap. */
  touchesWrap(corner: Point, side: i32): bool {
    if (this.periodX && (!xOf(corner) || xOf(corner) + side >= this.width)) return true;
    return this.periodY !== 0 && (!yOf(corner) || yOf(corner) + side >= this.height);
  }

  /** NOWHERE past a side that does not wrap. */
  neighbour(at: Point, heading: i32): Point {
    let x = xOf(at) + dxOf(heading);
    let y = yOf(at) + dyOf(heading);
    if (u32(x) >= u32(this.width)) x -= dxOf(heading) * this.periodX;
    if (u32(y) >= u32(this.height)) y -= dyOf(heading) * this.periodY;
    return u32(x) < u32(this.width) && u32(y) < u32(this.height) ? point(x, y) : NOWHERE;
  }

  /** The direction of a step on the ground, from 0 for east, clockwise in eighths of a turn. */
  compassOf(at: Point, heading: i32): i32 {
    if (this.isHex && (this.shovesRows ? dyOf(heading) : dxOf(heading))) {
      // A step to the next line moves half a cell along it, or back.
      const half = this.isShoved(at) ? -1 : 1;
      const dx = 2 * dxOf(heading) + (this.shovesRows ? half : 0);
      heading = diagonalOf(dx, 2 * dyOf(heading) + (this.shovesRows ? 0 : half));
    }
    return 2 * (heading & 3) + i32(heading >= FIRST_DIAGONAL);
  }

  /** The columns between a cell and the nearest of a square, the shorter way round. */
  @inline columnsApart(at: Point, corner: Point, side: i32): i32 {
    return linesApart(xOf(at), xOf(corner), side, this.periodX);
  }

  @inline rowsApart(at: Point, corner: Point, side: i32): i32 {
    return linesApart(yOf(at), yOf(corner), side, this.periodY);
  }

  /** The fewest steps from a hexagon to a square block of cells: exact for a side of 1, else a lower bound. */
  hexSteps(at: Point, corner: Point, side: i32): i32 {
    const byRows = this.shovesRows;
    const lines = byRows ? this.rowsApart(at, corner, side) : this.columnsApart(at, corner, side);
    // Along its line, a place is counted in halves of a cell. Each step to the next line covers one half for nothing.
    const from = 2 * (byRows ? xOf(at) : yOf(at)) + i32(this.isShoved(at));
    const first = 2 * (byRows ? xOf(corner) : yOf(corner)) + i32(side === 1 && this.isShoved(corner));
    const halves = linesApart(from, first, side === 1 ? 1 : 2 * side, 2 * (byRows ? this.periodX : this.periodY));
    return lines + (max(0, halves - lines) >> 1);
  }

  /** The square of the straight line between two cells' centres, or of the steps between two hexagons. */
  @inline squaredGap(one: Point, other: Point): i64 {
    return this.isFlat ? squaredFlatGap(one, other) : this.squaredGapInShape(one, other);
  }

  private squaredGapInShape(one: Point, other: Point): i64 {
    const dx = i64(this.isHex ? this.hexSteps(one, other, 1) : this.columnsApart(one, other, 1));
    const dy = i64(this.isHex ? 0 : this.rowsApart(one, other, 1));
    return dx * dx + dy * dy;
  }

  /** The most that the gap can be between cells that are up to so many rows and so many columns apart. */
  @inline gapAcross(cells: i32): f64 {
    return (this.isHex ? 2 : Math.SQRT2) * cells;
  }
}
