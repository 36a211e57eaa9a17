// The reader of lines and cells behind every text format. It remembers where each piece stood, for errors.
import { invalid, type Place, quote } from "../error.js";
import type { Bytes } from "../types.js";
import { decoded } from "./bytes.js";

export type Text = string | readonly string[] | Bytes;

export interface Line {
  readonly text: string;
  /** One-based. */
  readonly number: number;
  /** Characters that stood before `text` on its line. */
  readonly offset: number;
  /** What stands between two cells, if it is not `ANY_SEPARATOR`. */
  readonly separator?: RegExp;
}

/** A tab after a comma only aligns the next cell. */
const ANY_SEPARATOR = / *(?:,\t?|[;\t]) *| +/;
const NO_COMMA = / *[;\t] *| +/;
const SEMICOLON_OR_TAB = /(?:;|(?<!,)\t) *[^\s;]/;
const WIDE_SPACES = /[\u00a0\u2007\u202f]/g;

export function placeOf(line: Line, index?: number): Place {
  if (index === undefined) return { line: line.number };
  return { line: line.number, column: line.offset + [...line.text.slice(0, index)].length + 1 };
}

/** Every line, blank ones too, without its ending, a byte-order mark or no-break spaces. */
export function readLines(given: Text, name: string): Line[] {
  const input = decoded(given, name);
  const texts = typeof input === "string" ? input.split(/\r\n?|\n/) : input;
  if (!Array.isArray(texts)) {
    throw invalid(`${name} must be a string, bytes or an array of strings, not ${quote(input)}`);
  }
  if (texts[0] === "\ufffdPNG" || texts[0] === "\x89PNG") throw invalid(`${name} is a PNG picture, not text`);
  return Array.from(texts, (text: unknown, index) => {
    if (typeof text !== "string") throw invalid(`a row must be a string, not ${quote(text)}`, { line: index + 1 });
    const bare = text.slice(index === 0 && text[0] === "\ufeff" ? 1 : 0, text.length - lineEndLength(text));
    return { text: bare.replace(WIDE_SPACES, " "), number: index + 1, offset: 0 };
  });
}

function lineEndLength(text: string): number {
  return text.endsWith("\r\n") ? 2 : Number(text.endsWith("\n") || text.endsWith("\r"));
}

/** False for a line of nothing but spaces and a spreadsheet's empty cells. */
export function isFilled({ text }: Line): boolean {
  return /[^ ,;\t]/.test(text);
}

/** From the first line that passes `isRow` to the last. */
export function trimLines(lines: Line[], isRow: (line: Line) => boolean): Line[] {
  return lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1);
}

/** Settles what separates the cells: what a first line `sep=;` names, or else what the lines hold. */
export function withSeparator(all: Line[]): Line[] {
  const [first, ...others] = all.filter(isFilled);
  const named = first && /^"?sep=(.)"?[ ,;\t]*$/i.exec(first.text)?.[1];
  if (named) {
    const lines = all.slice(all.indexOf(first) + 1);
    if (named === "," || named === " ") return lines;
    return lines.map((line) => ({ ...line, text: line.text.replaceAll(named, ";"), separator: NO_COMMA }));
  }
  // The first of several lines may be a title, whose punctuation says nothing.
  const hasDecimalCommas = (others.length ? others : all).some(({ text }) => SEMICOLON_OR_TAB.test(text.trimStart()));
  return hasDecimalCommas ? all.map((line) => ({ ...line, separator: NO_COMMA })) : all;
}

/** The part of a line from `start` on. */
export function lineFrom(line: Line, start: number): Line {
  return { ...line, text: line.text.slice(start), offset: line.offset + start };
}

/** Removes the leading characters of `indentation` that all the lines share. */
export function withoutIndentation(lines: Line[], indentation = /^[ \t]*/): Line[] {
  let common = lines[0]?.text.match(indentation)?.[0] ?? "";
  for (const { text } of lines) while (!text.startsWith(common)) common = common.slice(0, -1);
  if (!common) return lines;
  return lines.map((line) => lineFrom(line, common.length));
}

function unquoted(cell: string): string {
  return cell.length > 1 && cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** A line's cells, without their quotes or the empty ones that pad its end. */
export function splitCells({ text, separator = ANY_SEPARATOR }: Line): string[] {
  let cells = text.slice(text.search(/[^ ]|$/)).split(separator);
  if (text.includes('"')) cells = cells.map(unquoted);
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

/** As `splitCells`, for a format in which no cell may be empty. */
export function cellsOf(line: Line): string[] {
  const cells = splitCells(line);
  const empty = cells.indexOf("");
  if (empty >= 0) throw invalid(`cell ${empty + 1} is empty, but a later one is not`, placeOfCell(line, empty));
  return cells;
}

/** A spreadsheet row's cells, blank ones too. Spaces do not separate them. */
export function sheetCells({ text, separator }: Line): string[] {
  return text.split(separator ? /[;\t]/ : /,\t?|[;\t]/).map((cell) => unquoted(cell.trim()));
}

/** Gives `1` for `1.0`, `1,0` and `1.0e+00`, and other text as it is. */
export function wholeNumberOf(cell: string): string {
  const value = /^-?\d+(?=[.,e])([.,]\d*)?(e[+-]?\d+)?$/i.test(cell) && Number(cell.replace(",", "."));
  return Number.isInteger(value) ? String(value) : cell;
}

/** Where a cell starts, or its character at `within`. Past the last cell, it is the end of the line. */
export function placeOfCell(line: Line, cell: number, within = 0): Place {
  const separator = new RegExp(line.separator ?? ANY_SEPARATOR, "g");
  separator.lastIndex = line.text.search(/[^ ]|$/);
  for (let passed = 0; passed < cell; passed++) if (!separator.exec(line.text)) return placeOf(line, line.text.length);
  const start = separator.lastIndex;
  return placeOf(line, start + within + Number(/^"[^ ,;\t]+"/.test(line.text.slice(start))));
}
