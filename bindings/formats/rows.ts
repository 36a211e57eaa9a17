// Reads the rows of a text whose form is decided, and refuses those that are no rectangle of known cells.
import { count, type GridwaveError, invalid, type Place, quote, withinMemory } from "../error.js";
import { checkGridSize } from "../limits.js";
import { type Alphabet, widthOf } from "./alphabet.js";
import type { Division, Form } from "./form.js";
import { pairOf } from "./heading.js";
import {
  isFilled,
  type Line,
  placeOf,
  placeOfCell,
  sheetCells,
  splitCells,
  trimLines,
  wholeNumberOf,
  withoutIndentation,
} from "./lines.js";

export interface Rows {
  readonly width: number;
  /** Each row's text: a character for each cell, unless the rows are a table's. */
  readonly texts: string[];
  /** A table's costs, which are looked up as its cells are checked. */
  readonly tableCosts?: Uint8Array;
  /** The first row that is narrower than `width`, where such rows end in walls. */
  readonly shortRow?: Line | undefined;
  cellsAt(y: number): string[];
  placeAt(x: number, y: number): Place;
}

/** A refusal that may carry the text of the cell that could not be read, for the command line's advice. */
export interface CellRefusal extends GridwaveError {
  readonly cell?: string;
}

type Reader = (form: Form, alphabet: Alphabet) => Rows;

const NUMBER = /^-?\d{1,10}$/;
const MOST_NUMBERS_SHOWN = 50;
const AMBIGUOUS_SPACES = 'so spaces cannot be told from floor; write "." for floor';

/** The numbers besides `refused` that have no cost, so that a legend can be written in one go. */
function otherUnknownNumbers(refused: string, { lines, division }: Form, { costs }: Alphabet): string {
  const isTable = division === "table" || division === "sheet";
  const numbers = new Set<string>();
  for (const line of lines) {
    if (numbers.size > MOST_NUMBERS_SHOWN) break;
    const cells = isTable ? splitCells(line) : line.text;
    for (const cell of new Set(cells)) {
      const number = wholeNumberOf(cell);
      if (NUMBER.test(number) && number !== refused && !costs.has(cell) && !costs.has(number)) numbers.add(number);
    }
  }
  const shown = [...numbers].slice(0, MOST_NUMBERS_SHOWN).sort((a, b) => Number(a) - Number(b));
  return shown.join(", ") + (numbers.size > shown.length ? " and more" : "");
}

function refuseCell(cell: string, place: Place, form: Form, alphabet: Alphabet): CellRefusal {
  const { lines, topRow } = form;
  const isOneLine = lines.filter(isFilled).length === 1;
  const isPackedRun = widthOf(cell) > 1 && !alphabet.hasWords && !/\d/.test(cell) && !alphabet.unknown.test(cell);
  let advice = alphabet.advice(wholeNumberOf(cell));
  if (isPackedRun) advice = `a cell between spaces or separators is one character; ${alphabet.advice(" ")}`;
  if (isOneLine && (isPackedRun || /[/\\|]/.test(cell))) {
    advice = `if this line is several rows, put each on a line of its own; else ${advice}`;
  } else if (lines[0].separator && cell.includes(",")) {
    advice = `where semicolons or tabs separate cells, a comma is a decimal mark, so use one separator; else ${advice}`;
  }
  if (!isOneLine && place.line === topRow?.number && !/^-?[\d.,]*$/.test(wholeNumberOf(cell))) {
    advice += "; if this line is a title, remove it";
  }
  let problem = cell ? `unknown ${widthOf(cell) > 1 ? "cell" : "character"} ${quote(cell)}` : "this cell is empty";
  const others = NUMBER.test(wholeNumberOf(cell)) && otherUnknownNumbers(wholeNumberOf(cell), form, alphabet);
  if (others) problem += ` (also unknown: ${others})`;
  // The cell is not enumerable, because it is no part of the public error.
  return Object.defineProperty(invalid(`${problem}; ${advice}`, place), "cell", { value: wholeNumberOf(cell) });
}

function refuseWidth(found: number, width: number, place: Place): GridwaveError {
  return invalid(`this row has ${count(found, "cell")}, but the first has ${width}`, place);
}

/** The lines that hold cells. One of only separators could be a row of floor, unless floor has a character. */
function filledRows(all: Line[], alphabet: Alphabet): Line[] {
  const lines = withoutIndentation(all.filter(isFilled));
  const isHollow = (line: Line): boolean => line.text !== "" && !isFilled(line);
  const hollow = alphabet.holdsFloor(lines) ? undefined : trimLines(all, isFilled).find(isHollow);
  if (hollow) throw invalid(`this row has only empty cells; ${alphabet.advice("")}`, placeOf(hollow));
  return lines;
}

function readCharacters(lines: Line[], form: Form, alphabet: Alphabet, width = widthOf(lines[0].text)): Rows {
  checkGridSize(width, lines.length, placeOf(lines[0]));
  const endsInWalls = alphabet.punctuation.includes(" ");
  let shortRow: Line | undefined;
  for (const line of lines) {
    const unknown = alphabet.unknown.exec(line.text);
    if (unknown) throw refuseCell(unknown[0], placeOf(line, unknown.index), form, alphabet);
    const found = widthOf(line.text);
    if (found === width) continue;
    // An empty line may be a row of spaces that an editor trimmed.
    if (endsInWalls && found > 0) shortRow ??= line;
    else throw refuseWidth(found, width, placeOf(line, Math.min(line.text.length, width)));
  }
  const texts = lines.map(({ text }) => text);
  const placeAt = (x: number, y: number): Place => ({ line: lines[y].number, column: lines[y].offset + x + 1 });
  return { width, texts, shortRow, cellsAt: (y) => [...texts[y]], placeAt };
}

const readPacked: Reader = (form, alphabet) => {
  const lines = filledRows(form.lines, alphabet).map((line) => {
    if (!/[ ,;\t"]/.test(line.text)) return line;
    if (/^\s/.test(line.text)) throw invalid("this row is indented more than the others", placeOf(line, 0));
    const [text = "", ...more] = splitCells(line);
    if (more.length === 0) return { ...line, text, offset: line.offset + line.text.indexOf(text) };
    const problem = `a space or separator stands inside this row, but not the first; ${alphabet.advice(" ")}`;
    throw invalid(problem, placeOfCell(line, 0, text.length));
  });
  return readCharacters(lines, form, alphabet);
};

const readDrawn: Reader = (form, alphabet) => {
  const isRow = ({ text }: Line): boolean => /[^\t]/.test(text);
  const lines = withoutIndentation(trimLines(form.lines, isRow), /^\t*/);
  const gap = lines.find((line) => !isRow(line));
  if (gap) throw invalid(`an empty line stands between rows, ${AMBIGUOUS_SPACES}`, placeOf(gap));
  const refuseIfAll = (pattern: RegExp, index: number, shape: string): void => {
    if (!lines.every(({ text }) => pattern.test(text))) return;
    throw invalid(`${shape} holds only spaces, ${AMBIGUOUS_SPACES}`, placeOf(lines[0], index));
  };
  refuseIfAll(/^ /, 0, "the first column");
  refuseIfAll(/ $/, lines[0].text.length - 1, "the last column");
  refuseIfAll(/^(?:. )+.?$/u, 1, "every second column");
  return readCharacters(lines, form, alphabet);
};

const readVerbatim: Reader = (form, alphabet) => {
  const isRow = ({ text }: Line): boolean => text !== "";
  if (alphabet.punctuation.includes(" ")) {
    const lines = trimLines(form.lines, isRow);
    const widest = lines.reduce((most, { text }) => Math.max(most, widthOf(text)), 0);
    return readCharacters(lines, form, alphabet, widest);
  }
  const trimmed = form.lines.map((line) => ({ ...line, text: line.text.replace(/(?<! ) +$/, "") })).filter(isRow);
  const indentation = alphabet.punctuation.includes("\t") ? /^ */ : undefined;
  return readCharacters(withoutIndentation(trimmed, indentation), form, alphabet);
};

function readCells(lines: Line[], split: (line: Line) => string[], form: Form, alphabet: Alphabet): Rows {
  const { costs } = alphabet;
  const width = split(lines[0]).length;
  checkGridSize(width, lines.length, placeOf(lines[0]));
  const tableCosts = withinMemory(() => new Uint8Array(width * lines.length));
  lines.forEach((line, y) => {
    const cells = split(line);
    for (let x = 0; x < Math.min(cells.length, width); x++) {
      const cost = costs.get(cells[x]) ?? costs.get(wholeNumberOf(cells[x]));
      if (cost === undefined) throw refuseCell(cells[x], placeOfCell(line, x), form, alphabet);
      tableCosts[y * width + x] = cost;
    }
    if (cells.length !== width)
      throw refuseWidth(cells.length, width, placeOfCell(line, Math.min(cells.length, width)));
  });
  const texts = lines.map(({ text }) => text);
  return { width, texts, tableCosts, cellsAt: (y) => split(lines[y]), placeAt: (x, y) => placeOfCell(lines[y], x) };
}

const READERS: Record<Division, Reader> = {
  packed: readPacked,
  drawn: readDrawn,
  verbatim: readVerbatim,
  table: (form, alphabet) => readCells(filledRows(form.lines, alphabet), splitCells, form, alphabet),
  sheet: (form, alphabet) => readCells(form.lines, sheetCells, form, alphabet),
};

export function readRows(form: Form, alphabet: Alphabet): Rows {
  const { lines, division, sizeLine } = form;
  const isCell = (character: string): boolean => lines.some(({ text }) => text.includes(character));
  if (!lines.some(isFilled) && division !== "sheet" && ![...alphabet.punctuation].some(isCell)) {
    throw invalid("the text is empty: it has no rows");
  }
  const [height, width] = sizeLine ? pairOf(sizeLine).map(Number) : [];
  if (sizeLine) checkGridSize(width, height, placeOf(sizeLine));
  const rows = READERS[division](form, alphabet);
  if (!sizeLine || (height === rows.texts.length && width === rows.width)) return rows;
  const found = `${count(rows.texts.length, "row")} of ${rows.width}`;
  throw invalid(`this line promises ${count(height, "row")} of ${width}, but there are ${found}`, placeOf(sizeLine));
}
