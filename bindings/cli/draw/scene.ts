// A scene describes a picture of a grid, in a form that can be drawn either in a terminal or as a PNG.
import type { Edge, Layout, Point, Raster, Square } from "../../index.js";

export type Rgb = readonly [red: number, green: number, blue: number];

/** How one kind of cell looks. */
export interface Tile {
  /** Enough to tell it from the others without colour. */
  readonly glyph: string;
  readonly rgb: Rgb;
  /** SGR parameters for a terminal with colour. */
  readonly sgr?: string;
  /** Its entry in the legend. */
  readonly label?: string;
  /** Where many cells share a pixel, this one is shown instead of being averaged away. */
  readonly prominent?: boolean;
}

export interface Scene {
  /** Indices into `tiles`. */
  readonly cells: Raster<Uint8Array | Uint16Array>;
  readonly tiles: readonly Tile[];
  /** Cells that must be easy to find in a picture of any size. */
  readonly landmarks: readonly Point[];
  /** Without it, cells are squares. */
  readonly hex?: Layout["hex"];
  readonly edges?: readonly Edge[];
  /** Straight lines from each point to the next, in a picture of plain squares. */
  readonly line?: { readonly points: readonly Point[]; readonly rgb: Rgb };
  /** Marked in the terminal. */
  readonly square?: Square | null;
}

export const FLOOR: Tile = { glyph: ".", rgb: [250, 249, 245], sgr: "2" };
export const WALL: Tile = { glyph: "#", rgb: [52, 58, 70], sgr: "90;100" };
export const START: Tile = { glyph: "S", rgb: [0, 140, 70], sgr: "1;30;42", label: "start" };
export const EXIT: Tile = { glyph: "E", rgb: [204, 37, 41], sgr: "1;97;41", label: "exit" };
