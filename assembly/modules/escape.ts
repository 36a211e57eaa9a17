// Solves lever mazes.

export { openInbox, outbox } from "../memory/mailbox";
export { refusedBytes } from "../memory/span";
export { beginMaze, readMazeRows, reportMarks, solveMaze } from "../puzzles/escape";
export { describePath } from "../search/found-path";

// Kept out of line: see ../index.ts.

export { advanceCorridors } from "../search/corridor";
export { floodToward } from "../search/four-way";
