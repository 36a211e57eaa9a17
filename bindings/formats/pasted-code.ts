// Finds the rows in pasted code: a list of strings, or an array of arrays, in any language that uses brackets.
import { invalid, quote } from "../error.js";
import { isFilled, type Line, lineFrom, placeOf } from "./lines.js";

const FENCE = /^\s*`{3,}[\w -]*$/;
/** A bracket before an inner array, which is captured, or before comments and a string that is no object's key. */
const OPENING = /[[{](?=\s*([[{])(?!]))|[[({](?=\s*(?:(?:\/\/|#).*\n\s*)*["'`](?![^"'`\n]*["'`]\s*:))/;
const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };
/** A string, a comment or one character. */
const LIST_TOKENS = /"[^"]*"|'[^']*'|`[^`]*`|\/\/.*|\/\*.*?\*\/|#.*|\S/g;
/** A bracket, or what stands between brackets. */
const MATRIX_TOKENS = /[[\]{}]|[^[\]{}]+/g;

/** A lone fence stays, to be refused, because the text may have been cut short. */
export function withoutFence(lines: Line[]): Line[] {
  const fences = lines.filter(({ text }) => FENCE.test(text));
  const isFenced = fences.length === 2 && fences[1] === lines.findLast(isFilled);
  return isFenced ? lines.filter((line) => !fences.includes(line)) : lines;
}

/** The code from its opening bracket on, if the text is code. A title may hold brackets, but rows end in none. */
export function findCode(all: Line[]): { lines: Line[]; isMatrix: boolean } | undefined {
  const filled = all.filter(isFilled);
  if (!/^\s*[[{]/.test(filled[0]?.text ?? "") && !/[\])}]/.test(filled.at(-1)?.text ?? "")) return undefined;
  const lines = filled.map((line) => ({ ...line, text: line.text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'") }));
  const opening = OPENING.exec(lines.map(({ text }) => text).join("\n"));
  if (!opening) return undefined;
  let [first, index] = [0, opening.index];
  while (index > lines[first].text.length) index -= lines[first++].text.length + 1;
  return { lines: [lineFrom(lines[first], index), ...lines.slice(first + 1)], isMatrix: opening[1] !== undefined };
}

/** The strings of a list, each as a line that knows where it stood. */
export function rowsOfList([first, ...others]: Line[]): Line[] {
  const closer = CLOSERS[first.text[0]];
  const rows: Line[] = [];
  let due: "row" | "comma" | "end" = "row";
  for (const line of [lineFrom(first, 1), ...others]) {
    for (const { 0: token, index } of line.text.matchAll(LIST_TOKENS)) {
      const isString = /^["'`]./.test(token);
      if (/^(#|\/[/*])/.test(token) || (due === "end" && !isString)) continue;
      if (due === "row" && isString) {
        if (token.length === 2) throw invalid("this row is empty", placeOf(line, index));
        rows.push({ text: token.slice(1, -1), number: line.number, offset: line.offset + index + 1 });
        due = "comma";
      } else if (due === "comma" && token === ",") due = "row";
      else if (token === closer) due = "end";
      else {
        const expected = { row: "a row in quotes", comma: `a comma or ${closer}`, end: "no string after the rows" }[
          due
        ];
        throw invalid(`expected ${expected}, not ${quote(token)}`, placeOf(line, index));
      }
    }
  }
  if (due !== "end") throw invalid(`the array has no closing ${closer}`, { line: rows.at(-1)?.number });
  return rows;
}

/** What each inner array holds, as a line that knows where it stood. */
export function rowsOfMatrix(lines: Line[]): Line[] {
  const rows: Line[] = [];
  let depth = 0;
  let row: Line | undefined;
  for (const line of lines) {
    for (const { 0: token, index } of line.text.matchAll(MATRIX_TOKENS)) {
      const opens = /[[{]/.test(token);
      if (opens && depth < 2 && (depth || !rows.length)) {
        if (++depth === 2) row = { text: "", number: line.number, offset: line.offset + index + 1 };
      } else if (/[\]}]/.test(token)) {
        if (row) rows.push(row);
        row = undefined;
        depth = Math.max(depth - 1, 0);
      } else if (row && !opens) {
        const text = token.replaceAll("'", '"');
        // A row that runs over several lines has no columns to report.
        row =
          line.number === row.number ? { ...row, text } : { ...row, text: `${row.text} ${text.trim()}`, offset: NaN };
      } else if (opens || (depth && /[^\s,;]/.test(token))) {
        throw invalid(`a matrix cannot have ${quote(token)} here`, placeOf(line, index));
      }
    }
  }
  if (depth) throw invalid("the matrix has no closing bracket", { line: (row ?? rows.at(-1))?.number });
  return rows;
}
