// Breadth-first search over levels of detour, after Hadlock, "A shortest path algorithm for grid graphs" (1977).
//
// A four-way path's length is the Manhattan distance plus two for every step away from its target. So within a level,
// steps toward the target are free and flood a whole tile at once, and steps away seed the next level. The same holds
// for paths out of one source, with the directions exchanged. Either cell is called the pivot.
//
// This file floods one tile. Its callers choose the order of the tiles, and when to stop.
import { ONE_COLUMN, ONE_ROW, Point, xOf, yOf } from "../grid/point";
import { BOTTOM_ROW, bitOf, placeOf, Tile, TilePlane, TOP_ROW } from "../grid/tile-plane";
import { allocateRecord, Span } from "../memory/span";

const ALL: u64 = ~u64(0);

/** A tile's place in the high half and its address in the low, so that one addition gives both for a neighbour. */
export type TileRef = i64;

const NEXT_COLUMN: TileRef = (i64(ONE_COLUMN) << 32) + i64(offsetof<Tile>());

function refOf(place: Point, address: usize): TileRef {
  return (i64(i32(place)) << 32) + i64(u64(address));
}

export function placeAt(ref: TileRef): Point {
  return u32(ref >>> 32);
}

export function tileAt(ref: TileRef): Tile {
  return changetype<Tile>(usize(ref));
}

/** The tiles that have seeds on one level. A tile is listed when it gets its first. */
@unmanaged
@final
export class Seeded {
  tiles: Span<TileRef>;
  count: i32;
}

/** Which steps along one axis are free, in the columns or rows of tiles on one side of the pivot's, or in line with it. */
@unmanaged
@final
class Side {
  /** The cells that a free step can enter from within the tile: going east or south, and going west or north. */
  forward: u64;
  backward: u64;
  /** 1 if the step out of the tile in that direction is a detour. */
  forwardExit: i32;
  backwardExit: i32;
}

const SIDE_WORDS = 3;
const BEFORE = 0;
const IN_LINE = 1;
const AFTER = 2;
/** Where the three sides of each axis begin. */
const COLUMNS = 0;
const ROWS = 3;

function sideOf(line: i32, pivotLine: i32): i32 {
  return i32(line >= pivotLine) + i32(line > pivotLine);
}

/** Shifts left, or right if `bits` is negative. */
function shifted(cells: u64, bits: i32): u64 {
  return bits > 0 ? cells << u64(bits) : cells >> u64(-bits);
}

/** The cells of the next tile east or west that are one step from these. */
function crossingX(cells: u64, dx: i32): u64 {
  return dx > 0 ? cells >> 56 : cells << 56;
}

/** The same for the next tile south or north. */
function crossingY(cells: u64, dy: i32): u64 {
  return dy > 0 ? (cells & BOTTOM_ROW) >> 7 : (cells & TOP_ROW) << 7;
}

@unmanaged
@final
export class TileFlood {
  plane: TilePlane;
  pivot: Point;
  pivotColumn: i32;
  pivotRow: i32;
  touchedTiles: i32;
  private touched: Span<Tile>;
  private sides: Span<u64>;
  /** A `Seeded` for the even levels, and one for the odd. */
  private seeded: Span<u64>;
  private oneRow: TileRef;
  /** 1 if steps toward the pivot are free, and -1 if steps away from it are. */
  private sense: i32;

  static create(): TileFlood {
    const flood = allocateRecord<TileFlood>();
    flood.seeded = Span.zeroed<u64>(2);
    flood.sides = Span.uninitialized<u64>(6 * SIDE_WORDS);
    return flood;
  }

  @inline seededOn(parity: i32): Seeded {
    return changetype<Seeded>(this.seeded.address(parity));
  }

  /** Starts a flood in which steps toward `target` are free. */
  beginToward(plane: TilePlane, target: Point): void {
    this.begin(plane, target, 0);
  }

  /** Starts a flood in which steps away from `source` are free. */
  beginAway(plane: TilePlane, source: Point): void {
    this.begin(plane, source, ALL);
  }

  /** With `flipped` at 0, steps toward the pivot are free. With all its bits set, steps away from it are. */
  private begin(plane: TilePlane, pivot: Point, flipped: u64): void {
    this.plane = plane;
    this.pivot = pivot;
    this.sense = flipped ? -1 : 1;
    this.pivotColumn = xOf(placeOf(pivot));
    this.pivotRow = yOf(placeOf(pivot));
    this.oneRow = refOf(ONE_ROW, plane.across * offsetof<Tile>());
    const x = xOf(pivot) & 7;
    const y = yOf(pivot) & 7;
    this.tabulate(COLUMNS, ALL >> u64(56 - 8 * x), ALL << u64(8 * x), 0, flipped);
    this.tabulate(ROWS, TOP_ROW * (0xff >> (7 - y)), TOP_ROW * ((0xff << y) & 0xff), TOP_ROW, flipped);
    for (let parity = 0; parity < 2; parity++) {
      this.seededOn(parity).tiles = this.seededOn(parity).tiles.atLeast(2 * plane.count);
    }
    this.touched = this.touched.atLeast(plane.count);
  }

  /**
   * Fills in one axis's three sides. In a tile that is in line with the pivot, `upTo` is the cells up to the pivot's line
   * and `from` is those from it on. `first` is the tile's top row, if a shift down could wrap round into it.
   */
  private tabulate(axis: i32, upTo: u64, from: u64, first: u64, flipped: u64): void {
    for (let index = BEFORE; index <= AFTER; index++) {
      const side = this.side(axis + index);
      side.forward = ((index === IN_LINE ? upTo : index === BEFORE ? ALL : 0) ^ flipped) & ~first;
      side.backward = ((index === IN_LINE ? from : index === AFTER ? ALL : 0) ^ flipped) & ~(first << 7);
      side.forwardExit = i32(index !== BEFORE) ^ i32(flipped & 1);
      side.backwardExit = i32(index !== AFTER) ^ i32(flipped & 1);
    }
  }

  @inline private side(index: i32): Side {
    return changetype<Side>(this.sides.address(SIDE_WORDS * index));
  }

  /** Adds an open cell to the seeds of a level that has not begun. */
  seed(at: Point, level: i32): void {
    const tile = this.plane.holding(xOf(at), yOf(at));
    this.sow(refOf(placeOf(at), changetype<usize>(tile)), bitOf(xOf(at), yOf(at)), level & 1);
  }

  @inline private sow(ref: TileRef, cells: u64, parity: i32): void {
    const seeded = this.seededOn(parity);
    seeded.count = this.sowAt(seeded.tiles, seeded.count, ref, cells, parity);
  }

  /** Adds those of the cells that are unvisited to a tile's seeds, with no branch. Returns the list's new length. */
  @inline private sowAt(list: Span<TileRef>, count: i32, ref: TileRef, cells: u64, parity: i32): i32 {
    const before = tileAt(ref).seeds(parity);
    const after = before | (cells & tileAt(ref).unvisited);
    tileAt(ref).setSeeds(parity, after);
    list[count] = ref;
    // Zero wraps round, so this counts the tile if these are its first seeds.
    return count + i32(before - 1 > after - 1);
  }

  @inline private visit(tile: Tile, parity: i32, reached: u64): void {
    const touchedTiles = this.touchedTiles;
    this.touched[touchedTiles] = tile;
    this.touchedTiles = touchedTiles + i32(tile.isUntouched);
    tile.visit(parity, reached);
  }

  /** Floods a tile from its seeds, on a level of this parity, and seeds what lies around. Returns the cells reached. */
  @inline flood(ref: TileRef, parity: i32): u64 {
    const dx = this.sense * (this.pivotColumn - xOf(placeAt(ref)));
    const dy = this.sense * (this.pivotRow - yOf(placeAt(ref)));
    if (!dx || !dy) return this.floodInLine(ref, parity);
    // Most tiles lie within a quadrant, and each quadrant gets code of its own.
    if (dx > 0) return dy > 0 ? this.floodQuadrant(ref, parity, 1, 1) : this.floodQuadrant(ref, parity, 1, -1);
    return dy > 0 ? this.floodQuadrant(ref, parity, -1, 1) : this.floodQuadrant(ref, parity, -1, -1);
  }

  /** Floods a tile in the pivot's column or row of tiles, where the free steps differ from cell to cell. */
  @inline private floodInLine(ref: TileRef, parity: i32): u64 {
    const tile = tileAt(ref);
    const open = tile.unvisited;
    let reached = tile.seeds(parity) & open;
    tile.setSeeds(parity, 0);
    if (!reached) return 0;

    const column = this.side(COLUMNS + sideOf(xOf(placeAt(ref)), this.pivotColumn));
    const row = this.side(ROWS + sideOf(yOf(placeAt(ref)), this.pivotRow));
    const east = open & column.forward;
    const south = open & row.forward;
    const west = open & column.backward;
    const north = open & row.backward;
    let before: u64;
    do {
      reached |= ((reached << 8) & east) | ((reached >> 8) & west);
      reached |= ((reached << 1) & south) | ((reached >> 1) & north);
      before = reached;
      reached |= ((before << 8) & east) | ((before >> 8) & west) | ((before << 1) & south) | ((before >> 1) & north);
    } while (reached !== before);

    this.visit(tile, parity, reached);
    const around = (reached << 8) | (reached >> 8) | ((reached << 1) & ~TOP_ROW) | ((reached >> 1) & ~BOTTOM_ROW);
    this.sow(ref, around, parity ^ 1);
    const oneRow = this.oneRow;
    this.sow(ref + NEXT_COLUMN, crossingX(reached, 1), parity ^ column.forwardExit);
    this.sow(ref - NEXT_COLUMN, crossingX(reached, -1), parity ^ column.backwardExit);
    this.sow(ref + oneRow, crossingY(reached, 1), parity ^ row.forwardExit);
    this.sow(ref - oneRow, crossingY(reached, -1), parity ^ row.backwardExit);
    return reached;
  }

  /** Floods a tile whose only free steps are `dx` and `dy`. They are constants, so every choice between them folds away. */
  @inline private floodQuadrant(ref: TileRef, parity: i32, dx: i32, dy: i32): u64 {
    const tile = tileAt(ref);
    const open = tile.unvisited;
    let reached = tile.seeds(parity) & open;
    tile.setSeeds(parity, 0);
    if (!reached) return 0;

    // A shift up or down wraps round into this row, from the column beside.
    const rearRow = dy > 0 ? TOP_ROW : BOTTOM_ROW;
    const along = open & ~rearRow;
    let before: u64;
    // Several steps to a turn, as the loop's end is hard to predict.
    do {
      reached |= shifted(reached, 8 * dx) & open;
      reached |= shifted(reached, dy) & along;
      reached |= shifted(reached, 8 * dx) & open;
      reached |= shifted(reached, dy) & along;
      before = reached;
      reached |= (shifted(before, 8 * dx) & open) | (shifted(before, dy) & along);
    } while (reached !== before);
    this.visit(tile, parity, reached);

    const stepX = dx * NEXT_COLUMN;
    const stepY = dy * this.oneRow;
    const now = this.seededOn(parity);
    let list = now.tiles;
    let count = this.sowAt(list, now.count, ref + stepX, crossingX(reached, dx), parity);
    now.count = this.sowAt(list, count, ref + stepY, crossingY(reached, dy), parity);

    const next = this.seededOn(parity ^ 1);
    const behind = shifted(reached, -8 * dx) | shifted(reached & ~rearRow, -dy);
    list = next.tiles;
    count = this.sowAt(list, next.count, ref, behind, parity ^ 1);
    count = this.sowAt(list, count, ref - stepX, crossingX(reached, -dx), parity ^ 1);
    next.count = this.sowAt(list, count, ref - stepY, crossingY(reached, -dy), parity ^ 1);
    return reached;
  }

  /** Wipes the flood's notes from the plane. */
  end(): void {
    for (let parity = 0; parity < 2; parity++) {
      const seeded = this.seededOn(parity);
      for (let index = 0; index < seeded.count; index++) tileAt(seeded.tiles[index]).reset();
      seeded.count = 0;
    }
    for (let index = 0, count = this.touchedTiles; index < count; index++) this.touched[index].reset();
    this.touchedTiles = 0;
  }
}
