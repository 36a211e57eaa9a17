// Tells the lines above the rows, a title and a size, from the rows themselves.
import { type Alphabet, widthOf } from "./alphabet.js";
import { isFilled, type Line, sheetCells, splitCells, wholeNumberOf } from "./lines.js";

export interface Heading {
  readonly title?: Line | undefined;
  /** `ROWS COLUMNS`. */
  readonly sizeLine?: Line | undefined;
}

const PUNCTUATION = /[ ,;\t"]+/g;
const PAIR = /^[ \t]*"?\d+"?[ ,;\t]+"?\d+"?[ ,;\t]*$/;

/** Whether more than half of a text's characters, separators aside, are ones that `foreign` matches. */
export function isMostly(foreign: RegExp, text: string): boolean {
  const characters = text.replace(PUNCTUATION, "");
  return 2 * (characters.match(foreign)?.length ?? 0) > widthOf(characters);
}

function filledCells(line: Line): string[] {
  return splitCells(line).filter(Boolean);
}

/** The cells of `line`, if it is written in the same way as `row`. */
function cellsLike(row: Line, line: Line, alphabet: Alphabet): string[] {
  if (sheetCells(row).filter(Boolean).length > 1) return sheetCells(line).filter(Boolean);
  const isSpaced = filledCells(row).length > 1 && alphabet.holdsFloor([row]);
  return isSpaced || alphabet.hasWords ? filledCells(line) : [...filledCells(line).join("")];
}

/** A size line need not have the separator that the rows have. */
export function pairOf({ text }: Line): string[] {
  return text.match(/\d+/g) ?? [];
}

function isSizeLine([line, next, ...others]: Line[], alphabet: Alphabet): boolean {
  if (!next || !PAIR.test(line.text)) return false;
  const pair = pairOf(line);
  const isKnown = pair.every((cell) => alphabet.costs.has(cell));
  if (isKnown && filledCells(next).length === 2) return false;
  const [height, width] = [others.length + 1, cellsLike(next, next, alphabet).length];
  // `1 1` over one cell could be a table that was cut short.
  if (Number(pair[0]) === height && Number(pair[1]) === width && height * width > 1) return true;
  return !isKnown && (width !== 2 || !/\d/.test(next.text));
}

/** A line with as many cells as the next is a row, and so is one that lacks only one known cell of that many. */
function couldBeRow(line: Line, next: Line, alphabet: Alphabet): boolean {
  const [cells, { length }] = [line, next].map((each) => cellsLike(next, each, alphabet));
  if (cells.length === length) return true;
  // Where spaces are floor, they count as cells.
  if (next.text.includes(" ") && sheetCells(next).length === 1 && !alphabet.holdsFloor([next])) {
    return widthOf(line.text) === widthOf(next.text);
  }
  const known = filledCells(line).filter((cell) => alphabet.costs.has(wholeNumberOf(cell))).length;
  return known > 0 && (known >= length - 1 || 2 * known > filledCells(line).length);
}

export function findHeading(lines: Line[], alphabet: Alphabet): Heading {
  const filled = lines.filter(isFilled);
  const [first, second] = filled;
  if (isSizeLine(filled, alphabet)) return { sizeLine: first };
  if (!second || !isMostly(alphabet.foreign, first.text) || /^[0\s,;"]+$/.test(first.text)) return {};
  if (isSizeLine(filled.slice(1), alphabet)) return { title: first, sizeLine: second };
  return couldBeRow(first, second, alphabet) ? {} : { title: first };
}
