// Moves the lever maze's rows in, and its answers out.
import { fitsGrid } from "../limits.js";
import type { Pointer } from "./heap.js";
import { type EscapeEngine, escapeModule } from "./modules.js";
import { type PathData, readPath } from "./path.js";
import { encodeAscii } from "./text.js";

/** Rows are joined this many characters at a time: longer strings leave V8's fast young heap. */
export const BAND_CHARACTERS = 64_000;
/** From this length, encoding each row by itself is quicker than joining them first. */
const LONG_ROW = 512;
/** The engine reads so many rows together. */
const TILE_ROWS = 8;
const LF = 10;
const CR = 13;

/** Rows of equal length, or a file's bytes. */
export type Maze = readonly string[] | Uint8Array;

/** How a maze is sent: `bandRows` rows at a time, which start `pitch` bytes apart. */
interface Bands {
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
  readonly bandRows: number;
}

function rowsInBand(width: number): number {
  return Math.max(TILE_ROWS, (BAND_CHARACTERS / width) & -TILE_ROWS);
}

/** `write` puts a band in the inbox. It is read while it is still in the cache. */
function sendBands(
  { kernels }: EscapeEngine,
  { width, height, pitch, bandRows }: Bands,
  write: (inbox: Pointer, top: number, end: number) => boolean,
): boolean {
  kernels.beginMaze(width, height);
  const inbox = kernels.openInbox(pitch * bandRows);
  for (let top = 0; top < height; top += bandRows) {
    const end = Math.min(top + bandRows, height);
    if (!write(inbox, top, end) || !kernels.readMazeRows(width, pitch, top, end - top)) return false;
  }
  return kernels.reportMarks() === 1;
}

function sendRows(engine: EscapeEngine, rows: readonly string[]): boolean {
  const { heap } = engine;
  const [width, height] = [rows[0].length, rows.length];
  if (width < LONG_ROW) {
    return sendBands(engine, { width, height, pitch: width, bandRows: rowsInBand(width) }, (inbox, top, end) =>
      heap.writeAscii(inbox, rows.slice(top, end).join("")),
    );
  }
  // Reading a band never grows the memory, so these views last.
  const lines: Uint8Array[] = [];
  return sendBands(engine, { width, height, pitch: width, bandRows: TILE_ROWS }, (inbox, top, end) => {
    for (let line = 0; line < end - top; line++) {
      lines[line] ??= heap.borrowBytes(inbox + line * width, width);
      if (!encodeAscii(rows[top + line], lines[line])) return false;
    }
    return true;
  });
}

function sendFile(engine: EscapeEngine, bytes: Uint8Array): boolean {
  const { heap } = engine;
  const pitch = bytes.indexOf(LF) + 1;
  const width = pitch - (bytes[pitch - 2] === CR ? 2 : 1);
  const height = Math.ceil(bytes.length / pitch);
  if (width < 1 || !fitsGrid(width, height) || (bytes.length % pitch || width) !== width) return false;
  return sendBands(engine, { width, height, pitch, bandRows: rowsInBand(width) }, (inbox, top, end) => {
    // The last line may lack its end.
    heap.writeBytes(inbox + (end - top - 1) * pitch + width, bytes.subarray(width, pitch));
    heap.writeBytes(inbox, bytes.subarray(top * pitch, end * pitch));
    return true;
  });
}

function send(engine: EscapeEngine, maze: Maze): boolean {
  return ArrayBuffer.isView(maze) ? sendFile(engine, maze) : sendRows(engine, maze);
}

/** Undefined unless the maze is a rectangle of only `O`, `X`, `.`, `#` and one of each mark. */
function withMaze<T>(maze: Maze, job: (engine: EscapeEngine) => T): T | undefined {
  return escapeModule.enter((engine) => (send(engine, maze) ? job(engine) : undefined));
}

export function mazeSteps(maze: Maze): number | undefined {
  return withMaze(maze, ({ kernels }) => kernels.solveMaze(false));
}

export function mazePath(maze: Maze): PathData | null | undefined {
  return withMaze(maze, (engine) => {
    const steps = engine.kernels.solveMaze(true);
    return steps < 0 ? null : readPath(engine, steps);
  });
}

/** The start, the lever and the exit. */
export function mazeMarks(maze: Maze): Int32Array | undefined {
  return withMaze(maze, ({ kernels, heap }) => heap.readWords(kernels.outbox(), 3));
}
