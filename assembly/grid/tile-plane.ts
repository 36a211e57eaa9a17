// A bit plane of open cells in 8 x 8 tiles, each stored beside what a search notes about it.
// Cell (x, y) of a tile is bit 8x + y, so a byte is a column. A ring of solid tiles surrounds the grid.
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { CostPlane } from "./cost-plane";
import { Point, point, xOf, yOf } from "./point";

export const TOP_ROW: u64 = 0x0101010101010101;
export const BOTTOM_ROW: u64 = TOP_ROW << 7;

const TILE_WORDS = 5;

/** Between searches every open cell is unvisited, and the other four words are zero. */
@unmanaged
@final
export class Tile {
  unvisited: u64;
  private seenEven: u64;
  private seenOdd: u64;
  private seedsEven: u64;
  private seedsOdd: u64;

  /** Cells reached at a level of this parity. */
  @inline seen(parity: i32): u64 {
    return load<u64>(this.word(parity), offsetof<Tile>("seenEven"));
  }

  @inline get open(): u64 {
    return this.unvisited | this.seenEven | this.seenOdd;
  }

  @inline get isUntouched(): bool {
    return (this.seenEven | this.seenOdd) === 0;
  }

  @inline visit(parity: i32, cells: u64): void {
    this.unvisited &= ~cells;
    store<u64>(this.word(parity), this.seen(parity) | cells, offsetof<Tile>("seenEven"));
  }

  /** Cells waiting to be flooded from at the current or next level, whichever has this parity. */
  @inline seeds(parity: i32): u64 {
    return load<u64>(this.word(parity), offsetof<Tile>("seedsEven"));
  }

  @inline setSeeds(parity: i32, cells: u64): void {
    store<u64>(this.word(parity), cells, offsetof<Tile>("seedsEven"));
  }

  @inline reset(): void {
    this.unvisited = this.open;
    this.seenEven = this.seenOdd = this.seedsEven = this.seedsOdd = 0;
  }

  /** Stores the open cells of this tile and the next, from one byte for each column. */
  @inline setPair(columns: v128): void {
    this.unvisited = i64x2.extract_lane(columns, 0);
    this.plus(1).unvisited = i64x2.extract_lane(columns, 1);
  }

  /** The tile `count` places on in reading order. */
  @inline plus(count: i32): Tile {
    return changetype<Tile>(changetype<usize>(this) + count * offsetof<Tile>());
  }

  @inline private word(parity: i32): usize {
    return changetype<usize>(this) + (parity << 3);
  }
}

/** The column and row of the tile that holds a cell. */
export function placeOf(cell: Point): Point {
  return point((xOf(cell) >> 3) + 1, (yOf(cell) >> 3) + 1);
}

/** The top left cell of the tile at a place. */
export function cornerOfTile(place: Point): Point {
  return (place - point(1, 1)) << 3;
}

/** Without the ring. */
export function tilesOf(grid: CostPlane): i32 {
  return ((grid.width + 7) >> 3) * ((grid.height + 7) >> 3);
}

export function numberOfTile(grid: CostPlane, place: Point): i32 {
  return (yOf(place) - 1) * ((grid.width + 7) >> 3) + xOf(place) - 1;
}

export function bitOf(x: i32, y: i32): u64 {
  return u64(1) << u64((x << 3) | (y & 7));
}

@unmanaged
@final
export class TilePlane {
  /** Tiles in a row, in a column and in all, the solid ring included. */
  across: i32;
  down: i32;
  count: i32;
  private words: Span<u64>;
  /** This many tiles are known to have no notes, as every search wipes its own. */
  private zeroed: i32;

  static of(grid: CostPlane): TilePlane {
    const plane = allocateRecord<TilePlane>();
    plane.resize(grid.width, grid.height);
    for (let y = 0; y < grid.height; y += 8) {
      for (let x = 0; x < grid.width; x += 16) plane.holding(x, y).setPair(grid.openColumns(x, y));
    }
    return plane;
  }

  /** Sizes the plane and walls its ring. The caller then sets every tile inside. */
  resize(width: i32, height: i32): void {
    this.across = ((width + 7) >> 3) + 2;
    this.down = ((height + 7) >> 3) + 2;
    this.count = this.across * this.down;
    if (this.count > this.zeroed) {
      this.zeroed = this.count;
      this.words = this.words.atLeast(this.count * TILE_WORDS);
      memory.fill(this.words.address(0), 0, this.count * offsetof<Tile>());
    }
    for (let x = 0; x < this.across; x++) this.at(x, 0).unvisited = this.at(x, this.down - 1).unvisited = 0;
    for (let y = 0; y < this.down; y++) this.at(0, y).unvisited = this.at(this.across - 1, y).unvisited = 0;
  }

  @inline at(column: i32, row: i32): Tile {
    return changetype<Tile>(this.words.address((row * this.across + column) * TILE_WORDS));
  }

  @inline holding(x: i32, y: i32): Tile {
    return this.at((x >> 3) + 1, (y >> 3) + 1);
  }

  free(): void {
    this.words.free();
    freeRecord(this);
  }
}
