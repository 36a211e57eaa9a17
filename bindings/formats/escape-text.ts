// Reads a lever maze from text.
import { invalid } from "../error.js";
import { checkGridSize, fitsGrid } from "../limits.js";
import { type Alphabet, costsOfCharacters } from "./alphabet.js";
import { formOf } from "./form.js";
import { readLines, type Text } from "./lines.js";
import { withoutFence } from "./pasted-code.js";
import { type Rows, readRows } from "./rows.js";

const MARKS = { S: "start", L: "lever", E: "exit" };

const ALPHABET: Alphabet = {
  costs: /* @__PURE__ */ costsOfCharacters("SLEOsleo. ", "Xx#"),
  foreign: /[^SLEOXsleox.#]/gu,
  unknown: /[^SLEOXsleox.# ]/u,
  punctuation: "",
  hasWords: false,
  holdsFloor: (rows) => rows.some(({ text }) => /[Oo.\d]/.test(text)),
  advice: (cell) =>
    cell.trim() === ""
      ? 'write "." for floor'
      : "a cell is S (start), L (lever), E (exit), O or . (open), or X or # (wall)",
};

/** The rows as they stand, if they make a rectangle. The engine will tell whether their characters are clean. */
export function plainRows(maze: string | readonly string[]): readonly string[] | undefined {
  const given = typeof maze === "string" ? maze.split(maze.includes("\r") ? "\r\n" : "\n") : maze;
  if (typeof maze === "string" && given.at(-1) === "") (given as string[]).pop();
  if (!Array.isArray(given)) return undefined;
  // A copy, so that the engine is sent the very rows that were measured.
  const rows: string[] = [];
  for (const row of given) {
    if (typeof row !== "string" || row.length !== (rows[0] ?? row).length) return undefined;
    rows.push(row);
  }
  if (!rows[0]) return undefined;
  const width = rows[0].length;
  if (fitsGrid(width, rows.length)) return rows;
  // Separators or a title could make the maze smaller than it looks; without them it is refused at once.
  if (/^[SLEOX.#]+$/.test(rows[0])) checkGridSize(width, rows.length, { line: 1 });
  return undefined;
}

function checkMark(read: Rows, rows: string[], mark: string, name: string): void {
  const y = rows.findIndex((row) => row.includes(mark));
  if (y < 0) throw invalid(`the maze has no ${mark} (${name}); it needs exactly one`);
  const x = rows[y].indexOf(mark);
  const secondY = rows.findIndex((row, at) => at >= y && row.includes(mark, at === y ? x + 1 : 0));
  if (secondY < 0) return;
  const second = read.placeAt(rows[secondY].indexOf(mark, secondY === y ? x + 1 : 0), secondY);
  throw invalid(`a second ${mark} (${name}); the first is on line ${read.placeAt(x, y).line}`, second);
}

/** Clean rows from text in any accepted form, or the error that says what is wrong with it. */
export function tidyRows(maze: Text): string[] {
  const read = readRows(formOf(withoutFence(readLines(maze, "the maze")), ALPHABET), ALPHABET);
  const packed = read.tableCosts ? read.texts.map((_, y) => read.cellsAt(y).join("")) : read.texts;
  const rows = packed.map((row) => row.toUpperCase().replaceAll(" ", "."));
  for (const [mark, name] of Object.entries(MARKS)) checkMark(read, rows, mark, name);
  return rows;
}
