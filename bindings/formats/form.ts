// The grammar of a grid's text. It looks at the text once, and says which lines are rows and how they divide into cells.
import type { Alphabet } from "./alphabet.js";
import { findHeading, type Heading } from "./heading.js";
import { isFilled, type Line, lineFrom, sheetCells, splitCells, trimLines, withSeparator } from "./lines.js";
import { findCode, rowsOfList, rowsOfMatrix } from "./pasted-code.js";

/**
 * - `packed`: a cell is a character, and a row has no space inside it.
 * - `drawn`: a cell is a character, and spaces are floor.
 * - `verbatim`: a cell is a character, even a separator, because the legend says so.
 * - `table`: separators or spaces stand between the cells.
 * - `sheet`: separators stand between the cells, which may be blank.
 */
export type Division = "packed" | "drawn" | "verbatim" | "table" | "sheet";

export interface Form extends Heading {
  readonly division: Division;
  /** The rows, and any blank lines among them. */
  readonly lines: Line[];
  /** The header of a table that numbers its columns and rows. */
  readonly columnNumbers?: Line;
  /** The text's first line, where it is taken for a row but may have been meant as a title. */
  readonly topRow?: Line | undefined;
}

const SEPARATOR = /[,;\t]/;
/** Without a separator or an exponent, `0.0` is three cells. */
const EXPONENT = /^\s*-?[\d.]+e[+-]\d+\s*$/i;

/** Many mazes draw their floor as spaces. They are told by having no other floor, and no other separator. */
function hasSpacesAsFloor(lines: Line[], filled: Line[], alphabet: Alphabet): boolean {
  if (!alphabet.costs.has(" ") || alphabet.holdsFloor(filled)) return false;
  if (filled.some(({ text }) => /[,;]|[^\t]\t/.test(text))) return false;
  const [first, last] = [filled[0], filled[filled.length - 1]];
  const couldBeRow = ({ text, number }: Line): boolean =>
    text.length === first.text.length || (number >= first.number && number <= last.number);
  return lines.some((line) => line.text.includes(" ") && couldBeRow(line));
}

export function divisionOf(lines: Line[], alphabet: Alphabet): Division {
  if (alphabet.punctuation) return "verbatim";
  if (alphabet.costs.has("") && lines.some(({ text }) => SEPARATOR.test(text))) return "sheet";
  const filled = lines.filter(isFilled);
  if (alphabet.hasWords || filled.length === 0) return "table";
  if (hasSpacesAsFloor(lines, filled, alphabet)) return "drawn";
  const first = { ...filled[0], text: filled[0].text.trimStart() };
  const cells = splitCells(first);
  // A comma that is still in a cell is a decimal mark.
  return cells.length > 1 || cells[0]?.includes(",") || EXPONENT.test(first.text) ? "table" : "packed";
}

/** pandas numbers the columns and the rows from 0, and leaves the corner blank. */
function isNumbered([header, ...body]: Line[]): boolean {
  if (body.length === 0 || !SEPARATOR.test(header.text)) return false;
  const numbers = sheetCells(header);
  if (numbers.some((cell, x) => cell !== (x ? `${x - 1}` : ""))) return false;
  return sheetCells(body[0]).length === numbers.length && body.every((line, y) => sheetCells(line)[0] === `${y}`);
}

export function formOf(all: Line[], alphabet: Alphabet): Form {
  const code = findCode(all);
  if (code && !alphabet.costs.has(code.lines[0].text[0])) {
    if (code.isMatrix) return { division: "table", lines: rowsOfMatrix(code.lines) };
    const lines = rowsOfList(code.lines);
    return { division: divisionOf(lines, alphabet), lines };
  }
  if (alphabet.punctuation) return { division: "verbatim", lines: all, topRow: all.find(isFilled) };

  const separated = withSeparator(all);
  const filled = separated.filter(isFilled);
  if (isNumbered(filled)) {
    const lines = filled.slice(1).map((line) => lineFrom(line, line.text.search(SEPARATOR) + 1));
    return { division: "sheet", lines, columnNumbers: filled[0] };
  }
  if (alphabet.costs.has("") && divisionOf(separated, alphabet) === "sheet") {
    return { division: "sheet", lines: trimLines(separated, ({ text }) => text !== ""), topRow: filled[0] };
  }
  const heading = findHeading(separated, alphabet);
  const above = heading.sizeLine ?? heading.title;
  const lines = above ? separated.slice(separated.indexOf(above) + 1) : separated;
  return { ...heading, division: divisionOf(lines, alphabet), lines, topRow: above ? undefined : filled[0] };
}
