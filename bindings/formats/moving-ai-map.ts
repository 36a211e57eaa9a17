// Reads a Moving AI .map: an optional line `type octile`, the lines `height H`, `width W` and `map`, then the rows.
import { count, invalid, quote } from "../error.js";
import { checkGridSize } from "../limits.js";
import { type Costs, costsOfCharacters } from "./alphabet.js";
import { divisionOf, type Form } from "./form.js";
import { Legend } from "./legend.js";
import { cellsOf, isFilled, type Line, placeOf, placeOfCell, withoutIndentation } from "./lines.js";
import { type Rows, readRows } from "./rows.js";

/** Water is a wall until `openWater` has found its shore. */
const TERRAIN = costsOfCharacters(".GSE", "@OTW");

interface Side {
  readonly length: number;
  readonly line: Line;
}

/** The header's first line, which may stand under a title. */
export function findMapHeader(lines: Line[]): Line | undefined {
  const filled = lines.filter(isFilled);
  // A title may start with one of the header's words too, but has no line `map` under it.
  const leadsToMap = (at: number): boolean => filled.slice(at + 1, at + 4).some((line) => wordsOf(line) === "map");
  return filled.slice(0, 2).find(({ text }, at) => {
    const start = /^[\s"]*(?:(type[\s",;]+octile)|type|height|width)/i.exec(text);
    return start && (start[1] || leadsToMap(at));
  });
}

function wordsOf(line: Line): string {
  return cellsOf(line).join(" ").replaceAll('"', "").toLowerCase();
}

/** `start` is the index of the line that gives the first side. */
function readHeader(lines: Line[], start: number): { width: Side; height: Side } {
  const take = (index: number, pattern: RegExp, expected: string): RegExpExecArray => {
    const line = lines[index];
    if (!line) throw invalid(`the Moving AI header ends before ${expected}`, placeOf(lines[index - 1]));
    const match = pattern.exec(wordsOf(line));
    if (match) return match;
    throw invalid(`expected ${expected} in the Moving AI header, not ${quote(line.text)}`, placeOfCell(line, 0));
  };
  const side = (index: number, name: string): Side => ({
    length: Number(take(index, new RegExp(`^${name} (\\d+)$`), `"${name}" and a whole number`)[1]),
    line: lines[index],
  });
  if (start > 0) take(0, /^type octile$/, '"type octile"');
  const isWidthFirst = lines.length > start && wordsOf(lines[start]).startsWith("width");
  const [first, second] = (isWidthFirst ? ["width", "height"] : ["height", "width"]).map((name, at) =>
    side(start + at, name),
  );
  const [width, height] = isWidthFirst ? [first, second] : [second, first];
  checkGridSize(1, height.length, placeOf(height.line));
  checkGridSize(width.length, height.length, placeOf(width.line));
  take(start + 2, /^map$/, '"map"');
  return { width, height };
}

export function readMovingAiMap(all: Line[], header: Line, own: Costs): { form: Form; rows: Rows; legend: Legend } {
  const filled = all.filter(isFilled);
  const title = filled[0] === header ? undefined : filled.shift();
  const typeLines = Number(wordsOf(header).startsWith("type"));
  const { width, height } = readHeader(withoutIndentation(filled.slice(0, typeLines + 3)), typeLines);
  const legend = new Legend(TERRAIN, own);
  if (legend.punctuation) throw invalid("in a Moving AI map, the legend cannot make a separator or quote a cell");

  const lines = filled.slice(typeLines + 3);
  if (lines.length !== height.length) {
    const problem = `the header promises ${count(height.length, "row")}, but the map has ${lines.length}`;
    throw invalid(problem, placeOf(lines[height.length] ?? height.line));
  }
  const form = { division: divisionOf(lines, legend), lines, title };
  // The first row is read alone, so that a fault in its width is not blamed on the second.
  const first = readRows({ ...form, lines: lines.slice(0, 1) }, legend);
  if (first.width !== width.length) {
    const problem = `this row has ${count(first.width, "cell")}, but the header promises ${width.length}`;
    throw invalid(problem, first.placeAt(Math.min(first.width, width.length), 0));
  }
  return { form, rows: readRows(form, legend), legend };
}
