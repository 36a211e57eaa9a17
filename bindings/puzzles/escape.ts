// The lever maze: the fewest steps from the start to the lever, and on to the exit.

import { costsOfRows } from "../engine/characters.js";
import { type Maze, mazeMarks, mazePath, mazeSteps } from "../engine/maze.js";
import { bytesOfInput, decoded } from "../formats/bytes.js";
import { plainRows, tidyRows } from "../formats/escape-text.js";
import { type Grid, gridOver } from "../grid/grid.js";
import { unpack } from "../points.js";
import { GridPath, type Path } from "../search/path.js";
import type { Bytes, Point } from "../types.js";

/** Offers the engine the maze as it stands, and tidies it only if the engine finds it unclean. */
function withCleanRows<T>(
  given: string | readonly string[] | Bytes,
  job: (rows: readonly string[]) => T | undefined,
): T {
  const maze = decoded(given, "the maze");
  const rows = plainRows(maze);
  const result = rows && job(rows);
  return result === undefined ? (job(tidyRows(maze)) as T) : result;
}

/** The bytes of a clean file need no decoding. */
function withCleanMaze<T>(given: string | readonly string[] | Bytes, job: (maze: Maze) => T | undefined): T {
  const bytes = bytesOfInput(given);
  const result = bytes && job(bytes);
  return result === undefined ? withCleanRows(given, job) : result;
}

/**
 * The fewest steps from `S` to `L` and on to `E`, or -1 if there is no way. It refuses ragged rows, unknown characters,
 * and a mark that is missing or repeated.
 * @example
 * console.log(solveEscape(["SOL", "XXE"])); // 3
 */
export function solveEscape(maze: string | readonly string[] | Bytes): number {
  return withCleanMaze(maze, mazeSteps);
}

/**
 * A shortest path from `S` to `L` and on to `E`, or `null` if there is no way. It refuses ragged rows, unknown
 * characters, and a mark that is missing or repeated.
 * @example
 * console.log(findEscape(["SOL", "XXE"]).at(-1)); // { x: 2, y: 1 }
 */
export function findEscape(maze: string | readonly string[] | Bytes): Path | null {
  const path = withCleanMaze(maze, mazePath);
  return path && new GridPath(path);
}

/**
 * The maze as a grid, with its three marks. It refuses ragged rows, unknown characters, and a mark that is missing or
 * repeated.
 * @example
 * console.log(parseEscape(["SOL", "XXE"]).lever); // { x: 2, y: 0 }
 */
export function parseEscape(maze: string | readonly string[] | Bytes): {
  grid: Grid;
  start: Point;
  lever: Point;
  exit: Point;
} {
  const table = Uint8Array.from({ length: 128 }, (_, code) => Number("SLEO.".includes(String.fromCharCode(code))));
  return withCleanRows(maze, (rows) => {
    const marks = mazeMarks(rows);
    if (!marks) return undefined;
    const grid = gridOver({ width: rows[0].length, height: rows.length, data: costsOfRows(rows, table) });
    return { grid, start: unpack(marks[0]), lever: unpack(marks[1]), exit: unpack(marks[2]) };
  });
}
