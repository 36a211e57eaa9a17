// What `readMap` takes and gives, which every reader of a format shares.
import type { Grid, Point } from "../index.js";

/** The kinds of file that `readMap` reads. `"gridwave"` is what `saveGrid` writes. */
export type MapFormat = "text" | "wall-drawing" | "moving-ai" | "picture" | "tiled" | "ldtk" | "ros" | "gridwave";

/** A place in a map's own units: pixels for Tiled and LDtk, metres for ROS, and otherwise cells. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** What `readMap` takes. */
export interface MapOptions {
  /** Gives the bytes of a file that the map names, by the path as written. Without it, such a map is refused. */
  open?: ((path: string) => Uint8Array | ArrayBufferLike | string) | undefined;
  /** Costs by cell text, by Tiled's tile number or by LDtk's IntGrid value or its identifier. 0 is a wall. */
  legend?: Readonly<Record<string, number>> | undefined;
  /** For Tiled and LDtk: a layer's name, or several. A cell is a wall if it is one in any, else has the dearest cost. */
  layer?: string | readonly string[] | undefined;
  /** For LDtk: a level's identifier. It is needed only where there are several. */
  level?: string | undefined;
  /** For Tiled: the tile property that makes a wall when it is `true`. */
  wallProperty?: string | undefined;
  /** For Tiled: the tile property that gives a cost. */
  costProperty?: string | undefined;
  /** For pictures: a pixel darker than this, from 0 to 255, is a wall, even in a dot. By default it is chosen. */
  threshold?: number | undefined;
  /** For pictures: makes the light pixels the walls. The default is `false`. */
  invert?: boolean | undefined;
  /** For pictures: `"open"` leaves the margin round a maze open. By default it becomes wall. */
  margin?: "open" | undefined;
  /** For ROS: the cost of unmapped cells. The default is 0, a wall. */
  unknown?: number | undefined;
}

/** A map that has been read. */
export interface LoadedMap {
  /** Its cells, with any layout and edges. */
  readonly grid: Grid;
  /** The format that its contents showed it to have. */
  readonly format: MapFormat;
  /** Its letters, objects or entities by name, each with its cells row by row. It has no prototype. */
  readonly marks: Record<string, Point[]>;
  /** Plain sentences on whatever was guessed, dropped or filled in. It is empty for a clean file. */
  readonly notes: string[];
  /** In the map's own units: Tiled's tile size, LDtk's grid size, ROS's resolution, or else 1. */
  readonly cellSize: { readonly width: number; readonly height: number };
  /** The cell that holds a position. It may lie outside the grid. */
  cellAt(position: Position): Point;
  /** The position of a cell's centre. */
  centreOf(cell: Point): Position;
}
