// What passes between the map panel and its worker. It is plain data, since the page's history keeps it.
import type { MapOptions } from "gridwave/maps";
import type { BoardContents } from "../model/contents.js";

export interface MapFile {
  readonly name: string;
  /** A string if it was typed or pasted. */
  readonly data: Uint8Array<ArrayBuffer> | string;
}

/** `"part"` is a tileset or a template, and `"foreign"` is what no reader reads. */
export type FileKind = "text" | "picture" | "saved" | "tiled" | "ldtk" | "ldtk-level" | "ros" | "part" | "foreign";

/** Those of `readMap`, with the legend as the user wrote it. */
export type ReadOptions = Omit<MapOptions, "open" | "legend"> & { legend?: string | undefined };

/** The names to choose from, and those that are in force. */
export interface Choice {
  readonly names: readonly string[];
  readonly chosen: readonly string[];
}

/** One try at reading a map, with all that another try needs. */
export interface Reading {
  /** The same for every try at one opened map. Readings that the first release stored have none. */
  readonly id?: number | undefined;
  readonly kind: FileKind;
  /** The map comes first. */
  readonly files: readonly MapFile[];
  readonly options: ReadOptions;
  readonly levels?: Choice;
  readonly layers?: Choice;
  /** The names of the properties that a Tiled map's tiles have. */
  readonly properties?: readonly string[];
  /** The paths that the map asked for in vain. */
  readonly missing: readonly string[];
}

/** By name, as the page's address holds them. */
export type SavedSettings = Readonly<Record<string, string>>;

export interface LoadedBoard {
  readonly contents: BoardContents;
  /** Only a saved board has them. */
  readonly settings?: SavedSettings | undefined;
  readonly notes: readonly string[];
  readonly reading: Reading;
}

export interface Refusal {
  readonly problem: string;
  readonly reading: Reading;
}

export type Attempt = LoadedBoard | Refusal;

/** There is no reading if the input could not be opened, or is not one map. */
export type Outcome = Attempt | { readonly problem: string; readonly reading?: undefined };

/** New input, whose legend is only for rows of text, or the same files again with other options. */
export type ReadInput = { readonly source: string | File[]; readonly legend: string } | { readonly again: Reading };

/** The input may complete an earlier reading, or need one of its files. The latest comes first. */
export type ReadRequest = ReadInput & { readonly earlier: readonly Reading[] };
