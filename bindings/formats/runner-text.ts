// Reads a Maze Runner game from text. The engine reads the numbers; this file tidies lines and explains faults.
import type { Game } from "../engine/game.js";
import { type GameHeader, scanGame } from "../engine/game-text.js";
import { count, GridwaveError, invalid, quote } from "../error.js";
import { checkGameSize } from "../limits.js";
import { findMisplaced } from "../puzzles/runner-setup.js";
import { isMostly } from "./heading.js";
import {
  cellsOf,
  isFilled,
  type Line,
  placeOf,
  placeOfCell,
  readLines,
  withoutIndentation,
  withSeparator,
} from "./lines.js";
import { withoutFence } from "./pasted-code.js";

const THREE_NUMBERS = /^[\s"]*(?:-?\d+[\s",;]+){2}-?\d/;

/** Checks that a line holds `expected` whole numbers, and returns them. */
function numbersOf(line: Line, expected: number, what: string): number[] {
  const cells = cellsOf(line);
  const bad = cells.findIndex((cell) => !/^\d+$/.test(cell));
  if (bad >= 0) throw invalid(`expected a whole number from 0, not ${quote(cells[bad])}`, placeOfCell(line, bad));
  if (cells.length === expected) return cells.map(Number);
  const place = placeOfCell(line, Math.min(cells.length, expected));
  throw invalid(`${what} needs ${count(expected, "number")}, but this line has ${cells.length}`, place);
}

function readHeader(line: Line, title?: Line): GameHeader {
  const below = title ? `line ${title.number} was taken for a title, and ` : "";
  const [size, runners, turns] = numbersOf(line, 3, `${below}the header "size runners turns"`);
  checkGameSize(size, runners, turns, placeOf(line));
  return { size, runners, turns };
}

/** Whether text of this length could hold what the header promises, at one character for each number. */
function couldHold({ size, runners }: GameHeader, length: number): boolean {
  return size * size + 2 * runners <= length;
}

function nameOf(index: number, { runners }: GameHeader): string {
  return index < runners ? `runner ${index + 1}` : "the exit";
}

function explainRow(line: Line, size: number, packed: boolean): GridwaveError {
  if (!packed) {
    const durabilities = numbersOf(line, size, "a row of the board");
    const strong = durabilities.findIndex((durability) => durability > 255);
    return invalid(`a durability must be from 0 to 255, not ${durabilities[strong]}`, placeOfCell(line, strong));
  }
  const row = cellsOf(line).join(" ");
  const bad = /\D/u.exec(row);
  const problem = bad
    ? `expected a digit, as in the first row of the board, not ${quote(bad[0])}`
    : `a row of the board needs ${count(size, "digit")}, but this line has ${row.length}`;
  return invalid(problem, placeOfCell(line, 0, bad?.index ?? Math.min(row.length, size)));
}

function explainPoint(line: Line, name: string, size: number): GridwaveError {
  const cells = cellsOf(line);
  const isPair = cells.length === 2 && cells.every((cell) => /^-?\d+$/.test(cell));
  if (!isPair) numbersOf(line, 2, `the "row column" of ${name}`);
  const outside = cells.findIndex((cell) => Number(cell) < 1 || Number(cell) > size);
  const problem = `${name} is at ${quote(cells.join(" "))}, off the board: rows and columns run from 1 to ${size}`;
  return new GridwaveError("OUT_OF_BOUNDS", problem, placeOfCell(line, outside));
}

function readClean(text: string): Game | undefined {
  const start = /^(\d+ \d+ \d+)\r?\n(\d\d+\r?\n)?/.exec(text);
  if (!start) return undefined;
  const header = readHeader({ text: start[1], number: 1, offset: 0 });
  if (!couldHold(header, text.length)) return undefined;
  const game = scanGame(text.slice(text.indexOf("\n") + 1), header, start[2] !== undefined);
  return typeof game === "number" || findMisplaced(game) ? undefined : game;
}

function isTitle({ text }: Line): boolean {
  return !THREE_NUMBERS.test(text) && isMostly(/\D/gu, text);
}

function readUntidy(text: string): Game {
  const filled = withSeparator(withoutFence(readLines(text, "the game"))).filter(isFilled);
  const title = filled.length > 1 && isTitle(filled[0]) ? filled.shift() : undefined;
  const lines = withoutIndentation(filled);
  const first = lines.shift();
  if (!first) throw invalid('the text is empty; a game starts with the line "size runners turns"');
  const header = readHeader(first, title);
  const { size, runners } = header;
  const promise = `${count(size, "row")} of ${size}, ${count(runners, "runner")} and the exit`;
  if (!lines.length || !couldHold(header, text.length)) {
    throw invalid(`the header promises ${promise}, which is more than the text holds`, placeOf(first));
  }

  const packed = size > 1 && cellsOf(lines[0]).length === 1 && cellsOf(lines[0])[0].length > 1;
  const game = scanGame(lines.map((line) => cellsOf(line).join(" ")).join("\n"), header, packed);
  if (typeof game !== "number") {
    const misplaced = findMisplaced(game);
    if (!misplaced) return game;
    const { index, obstacle } = misplaced;
    const line = lines[size + index];
    const problem = `${nameOf(index, header)} is at ${quote(cellsOf(line).join(" "))}, on ${obstacle}`;
    throw invalid(`${problem}; it needs an empty cell`, placeOfCell(line, 0));
  }
  const line = lines[game];
  if (!line) {
    const missing = game < size ? `row ${game + 1}` : nameOf(game - size, header);
    throw invalid(`the text ends before ${missing}; the header promises ${promise}`, placeOf(lines[game - 1]));
  }
  if (game < size) throw explainRow(line, size, packed);
  if (game <= size + runners) throw explainPoint(line, nameOf(game - size, header), size);
  throw invalid(`this line is one too many; the header promises only ${promise}`, placeOfCell(line, 0));
}

export function readGameText(text: string): Game {
  return readClean(text) ?? readUntidy(text);
}
