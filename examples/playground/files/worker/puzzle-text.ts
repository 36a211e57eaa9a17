// Recognises the text of the two puzzles, which have views of their own.
import { parseEscape, parseRunner } from "gridwave";
import { reads } from "../../worker/text.js";

/** Spares a large map a second reading. */
const RUNNER_HEADER = /^\W*\d+\W+\d+\W+\d+\W*$/m;
const HEAD = 300;

export function isRunnerGame(text: string): boolean {
  return RUNNER_HEADER.test(text.slice(0, HEAD)) && reads(parseRunner, text);
}

export function isLeverMaze(text: string): boolean {
  return /l/i.test(text) && reads(parseEscape, text);
}
