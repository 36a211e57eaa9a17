// Plays, reads and writes games of Maze Runner.

export { openInbox, outbox } from "../memory/mailbox";
export { refusedBytes } from "../memory/span";
export { takeTally } from "../memory/tally";
export { createGame, freeGame, gameWalls, isWellPlaced, locateRunners, playGame } from "../runner/game";
export { readGameText, writePointsText, writeRowsText } from "../runner/text";

// Kept out of line: see ../index.ts.

export { playTurn } from "../runner/game";
export { turnRing } from "../runner/rotation";
export { readRow } from "../runner/text";
export { packBand } from "../runner/wall-columns";
