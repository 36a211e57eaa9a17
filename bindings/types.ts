// The plain shapes that the whole API shares.

/** Whole numbers from 0: `x` is the column and `y` the row, from the top left. */
export interface Point {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. */
  readonly y: number;
}

/** Row-major: `data[y * width + x]`. A Tiled JSON layer already has this shape. */
export interface Raster<Data = ArrayLike<number>> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The values, row by row. */
  readonly data: Data;
}

/** A raster, or a matrix indexed `cells[y][x]`. */
export type Cells = Raster | ArrayLike<ArrayLike<number | boolean>>;

/** The cells from `x` and `y`, its top left, to the right and down. */
export interface Rectangle extends Point {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
}

/** The bytes of a text: UTF-8, or UTF-16 with a byte-order mark. */
export type Bytes = Uint8Array | ArrayBufferLike;
