// Moves the lever maze's rows in, and its answers out.
import { fitsGrid } from "../limits.js";
import type { Pointer } from "./heap.js";
import { type EscapeEngine, escapeModule } from "./modules.js";
import { type PathData, readPath } from "./path.js";

/** Rows are joined this many characters at a time: longer strings leave V8's fast young heap. */
export const BAND_CHARACTERS = 64_000;
const LF = 10;
const CR = 13;

/** Rows of equal length, or a file's bytes. */
export type Maze = readonly string[] | Uint8Array;

/** `write` puts some rows in the inbox, `pitch` apart. A band is read while it is still in the cache. */
function sendBands(
  { kernels }: EscapeEngine,
  [width, pitch, height]: readonly number[],
  write: (inbox: Pointer, top: number, end: number) => boolean,
): boolean {
  const bandRows = Math.max(8, (BAND_CHARACTERS / width) & ~7);
  kernels.beginMaze(width, height);
  const inbox = kernels.openInbox(pitch * bandRows);
  for (let top = 0; top < height; top += bandRows) {
    const end = Math.min(top + bandRows, height);
    if (!write(inbox, top, end) || !kernels.readMazeRows(width, pitch, top, end - top)) return false;
  }
  return kernels.reportMarks() === 1;
}

function send(engine: EscapeEngine, maze: Maze): boolean {
  const { heap } = engine;
  if (!ArrayBuffer.isView(maze)) {
    const { length } = maze[0];
    return sendBands(engine, [length, length, maze.length], (inbox, top, end) =>
      heap.writeAscii(inbox, maze.slice(top, end).join("")),
    );
  }
  const pitch = maze.indexOf(LF) + 1;
  const width = pitch - (maze[pitch - 2] === CR ? 2 : 1);
  const height = Math.ceil(maze.length / pitch);
  if (width < 1 || !fitsGrid(width, height) || (maze.length % pitch || width) !== width) return false;
  return sendBands(engine, [width, pitch, height], (inbox, top, end) => {
    // The last line may lack its end.
    heap.writeBytes(inbox + (end - top - 1) * pitch + width, maze.subarray(width, pitch));
    heap.writeBytes(inbox, maze.subarray(top * pitch, end * pitch));
    return true;
  });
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
