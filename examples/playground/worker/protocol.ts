// What passes between the page and its workers.
import type { Diagonal, EdgeState, GenerateOptions, GenerateRunnerOptions, Point } from "gridwave";
import type { Outcome, ReadRequest } from "../files/types.js";
import type { BoardContents, Marker } from "../model/contents.js";

export type BoardSettings = Omit<GenerateOptions, "kind"> & { kind: GenerateOptions["kind"] | "empty" };

/** Brings the worker's grid up to date: all of it, or the edited cells' costs by index. */
export type GridUpdate = BoardContents | Map<number, number>;

export interface SearchOptions {
  readonly diagonal: Diagonal;
  readonly order: "given" | "best";
  readonly isSmooth: boolean;
  /** That of the body, if the path at any angle is wanted too. */
  readonly radius?: number;
  readonly turnCost: number;
  readonly breakWalls: number;
}

export interface PathQuery {
  readonly update: GridUpdate;
  readonly markers: readonly Marker[];
  readonly options: SearchOptions;
}

export interface FieldQuery {
  readonly contents: BoardContents;
  readonly diagonal: Diagonal;
}

/** How long the library's function `call` took. */
export interface Timing {
  readonly call: string;
  readonly ms: number;
}

export interface AnyAngleAnswer {
  readonly way?: {
    /** x0, y0, x1, y1, ... of the ends and the bends. */
    readonly line: Float64Array;
    readonly length: number;
    /** Whether the board has cells that cost more than 1, which it crosses like any other. */
    readonly ignoresCosts: boolean;
  };
  /** Why there is no way. It completes "No path at any angle: ...". */
  readonly obstacle?: string;
  /** These two are absent if the board cannot be searched at any angle. */
  readonly radius?: number;
  readonly timing?: Timing;
}

export interface PathAnswer {
  readonly path: {
    /** x0, y0, x1, y1, ... of every cell, or of the turning points if it is smoothed. */
    readonly line: Int32Array;
    /** The indices in `line` of the points that are reached by a portal or a link, and of those reached across the wrap. */
    readonly links: readonly number[];
    readonly wraps: readonly number[];
    /** The walls that it breaks. */
    readonly broken: readonly Point[];
    readonly cost: number;
    readonly steps: number;
    /** The indices of the stops as visited, if it is a route. */
    readonly order?: readonly number[];
    /** If it was asked for. Where there is no path from cell to cell, there is none at any angle. */
    readonly anyAngle?: AnyAngleAnswer;
  } | null;
  /** Why there is no path. */
  readonly obstacle?: string;
  /** The kinds of edge that hexagons have left gaps in. */
  readonly gaps: readonly EdgeState[];
  readonly timings: readonly Timing[];
}

export interface FieldAnswer {
  /** For each cell: 0 if it has no way, else from 1 at the goal to 255 at the dearest. */
  readonly heat: Uint8Array;
  /** For each cell with a way: its next step, packed by `packStep`. A jump of any kind is no step: 0, 0. */
  readonly steps: Uint8Array;
  readonly timing: Timing;
}

export const packStep = (dx: number, dy: number): number => (dy + 1) * 3 + dx + 1;
export const unpackStep = (step: number): Point => ({ x: (step % 3) - 1, y: Math.floor(step / 3) - 1 });

export type PuzzleInput<Settings> = { settings: Settings } | { source: string | File };

export interface PuzzleAnswer {
  readonly text: string;
  /** Whether playing it would hold the page up: the element solves it again, on the page's own thread. */
  readonly isLarge: boolean;
  /** From each figure's label to its value. */
  readonly figures: Readonly<Record<string, string | number>>;
  readonly timing: Timing;
}

export interface JobTypes {
  generateBoard: { input: BoardSettings; output: BoardContents };
  readBoard: { input: ReadRequest; output: Outcome };
  path: { input: PathQuery; output: PathAnswer };
  field: { input: FieldQuery; output: FieldAnswer };
  escape: { input: PuzzleInput<GenerateOptions>; output: PuzzleAnswer };
  runner: { input: PuzzleInput<GenerateRunnerOptions>; output: PuzzleAnswer };
}
export type JobName = keyof JobTypes;

export interface Progress {
  readonly label: string;
  /** From 0 to 1. It is absent during a single engine call, which cannot tell. */
  readonly share?: number;
}

export type Reply = { progress: Progress } | { output: unknown } | { error: string };
