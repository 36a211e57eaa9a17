// Reads a maze drawn with posts and walls, such as `+--+` and `|`. A drawn cell is one cell, and a drawn wall an edge.
import { count, type GridwaveError, invalid, quote } from "../error.js";
import { isFilled, type Line, placeOf, readLines, withoutIndentation } from "../formats/lines.js";
import { withoutFence } from "../formats/pasted-code.js";
import { Grid, type Point } from "../index.js";
import { checkGridSize } from "../limits.js";
import { Marks } from "./marks.js";
import type { LoadedMap } from "./reader.js";
import { CELL_UNITS } from "./units.js";

const POST_LINE = /^[+o]/;
const TOP_LINE = /^\s*[+o][- ][-+o ]*[+o]\s*$/;
/** Room for a fence and a title above the drawing. */
const OPENING_LINES = /^\s*(?:[^\r\n]*[\r\n]\s*){0,2}[^\r\n]*/;
const AS_CHARACTERS = "to read each character as a cell, give a legend";

/** The lines of a drawing, and the columns of its posts. */
interface Frame {
  /** One more than there are rows. */
  readonly borders: Line[];
  /** The lines of each row of cells. */
  readonly rows: Line[][];
  /** Characters from one post to the next. */
  readonly pitch: number;
  readonly width: number;
}

function refuse(problem: string, line: Line, index?: number): GridwaveError {
  return invalid(`in this wall drawing, ${problem}`, placeOf(line, index));
}

/** One line of posts could be the title of rows of text, so a drawing needs a second, or a side wall. */
export function isWallDrawing(text: string): boolean {
  const opening = OPENING_LINES.exec(text)?.[0] ?? "";
  if (!readLines(opening, "the map").some((line) => TOP_LINE.test(line.text))) return false;
  return text.includes("-") && (text.includes("|") || (text.match(/^[ \t]*[+o]/gm)?.length ?? 0) > 1);
}

/** An empty line may be a row without walls, so it stays, and has no say in the indentation. */
function withoutMargin(lines: Line[]): Line[] {
  const filled = withoutIndentation(lines.filter(({ text }) => text)).values();
  const shifted = lines.map((line) => (line.text ? (filled.next().value as Line) : line));
  if (!POST_LINE.test(shifted[0].text)) throw refuse("this line is indented more than the others", shifted[0], 0);
  return shifted;
}

/** The shortest distance from the left side to a post. A straight wall may leave its posts out. */
function pitchOf(borders: Line[]): number {
  return borders.reduce((least, { text }) => Math.min(least, text.slice(1).search(/[+o]|$/) + 1), Infinity);
}

function frameOf(lines: Line[]): Frame {
  const borders: Line[] = [];
  const rows: Line[][] = [];
  const { length } = lines[0].text;
  for (const line of lines) {
    const isBorder = POST_LINE.test(line.text);
    if (isBorder ? line.text.length !== length : line.text.length > length) {
      const problem = `this line has ${count(line.text.length, "character")}, but the first has ${length}`;
      throw refuse(problem, line, Math.min(line.text.length, length));
    }
    if (isBorder && rows.at(-1)?.length === 0) throw refuse("a line of cells is missing above this one", line);
    if (isBorder) {
      borders.push(line);
      rows.push([]);
    } else rows[rows.length - 1].push(line);
  }
  if (rows.pop()?.length || !rows.length) throw refuse("the bottom wall is missing", lines[lines.length - 1]);
  const pitch = pitchOf(borders);
  const width = (length - 1) / pitch;
  if (pitch < 2 || !Number.isInteger(width)) throw refuse("the posts are not evenly spaced", lines[0]);
  checkGridSize(width, rows.length, placeOf(lines[0]));
  return { borders, rows, pitch, width };
}

/** Whether there is a wall above each cell. */
function wallsAlong(border: Line, { pitch, width }: Frame): boolean[] {
  const [wall, gap] = ["-", " "].map((character) => character.repeat(pitch - 1));
  return Array.from({ length: width }, (_, x) => {
    const [start, post] = [x * pitch + 1, (x + 1) * pitch];
    const side = border.text.slice(start, post);
    if (side !== wall && side !== gap) {
      throw refuse(`expected ${quote(wall)} or spaces between posts, not ${quote(side)}`, border, start);
    }
    if (/[^-+o.| ]/.test(border.text[post])) {
      throw refuse(`expected a post, not ${quote(border.text[post])}`, border, post);
    }
    return side === wall;
  });
}

/** Whether there is a wall left of each cell, and right of the last. Editors trim the spaces of a gap at the end. */
function wallsAcross(row: Line[], { pitch, width }: Frame): boolean[] {
  return Array.from({ length: width + 1 }, (_, x) => {
    const index = x * pitch;
    const side = row[0].text[index] === "|" ? "|" : " ";
    const odd = row.find(({ text }) => (text[index] ?? " ") !== side);
    if (!odd) return side === "|";
    const expected = odd === row[0] ? '"|" or a space' : `${quote(side)}, as above`;
    throw refuse(`expected ${expected} between cells, not ${quote(odd.text[index] ?? " ")}`, odd, index);
  });
}

function lettersOf({ rows, pitch }: Frame): LoadedMap["marks"] {
  const marks = new Marks();
  rows.forEach((row, y) => {
    const marked = new Set<string>();
    for (const line of row) {
      for (const { 0: character, index } of line.text.matchAll(/[^ ]/gu)) {
        if (index % pitch === 0) continue;
        if (!/\p{L}/u.test(character)) {
          throw refuse(`a cell holds letters or spaces, not ${quote(character)}; ${AS_CHARACTERS}`, line, index);
        }
        const x = Math.floor(index / pitch);
        // A wide or tall cell may be filled with its letter.
        if (!marked.has(character + x)) marks.add(character, { x, y });
        marked.add(character + x);
      }
    }
  });
  return marks.toRecord();
}

/** Sets the walls between cells, and gives the cell behind each gap in the outline, row by row. */
function buildWalls(grid: Grid, frame: Frame): Point[] {
  const { width, height } = grid;
  const gaps: Point[] = [];
  let above = wallsAlong(frame.borders[0], frame);
  for (let y = 0; y < height; y++) {
    const beside = wallsAcross(frame.rows[y], frame);
    const below = wallsAlong(frame.borders[y + 1], frame);
    for (let x = 0; x < width; x++) {
      if (x > 0 && beside[x]) grid.setEdge({ x: x - 1, y }, { x, y }, "wall");
      if (y > 0 && above[x]) grid.setEdge({ x, y: y - 1 }, { x, y }, "wall");
      if (x === 0 && !beside[0]) gaps.push({ x, y });
      if (x === width - 1 && !beside[width]) gaps.push({ x, y });
      if (y === 0 && !above[x]) gaps.push({ x, y });
      if (y === height - 1 && !below[x]) gaps.push({ x, y });
    }
    above = below;
  }
  return gaps;
}

export function readWallDrawing(text: string): LoadedMap {
  const trimmed = withoutFence(readLines(text, "the map")).map((line) => ({ ...line, text: line.text.trimEnd() }));
  const top = trimmed.findIndex((line) => TOP_LINE.test(line.text));
  const [title, extra] = trimmed.slice(0, top).filter(isFilled);
  const stray = extra ?? (title && /\||--/.test(title.text) ? title : undefined);
  if (stray) throw refuse(`expected a line of posts and walls, not ${quote(stray.text)}`, stray);
  const frame = frameOf(withoutMargin(trimmed.slice(top, trimmed.findLastIndex((line) => line.text) + 1)));
  const grid = new Grid(frame.width, frame.rows.length);
  const gaps = buildWalls(grid, frame);
  const marks = lettersOf(frame);

  // A drawing that is cut off below a line of posts looks whole, but for the gaps in that line.
  const bottom = frame.borders[grid.height];
  const isBottomOpen = wallsAlong(bottom, frame).includes(false);
  if (isBottomOpen && gaps.length > 2) {
    throw refuse(`the bottom wall is open and the outline has ${gaps.length} gaps, so it may be cut short`, bottom);
  }
  const notes = title ? [`line ${title.number}, ${quote(title.text)}, was skipped as a title`] : [];
  if (gaps.length === 2 && Object.keys(marks).length === 0) {
    marks.S = [gaps[0]];
    marks.G = [gaps[1]];
  } else if (gaps.length > 0) {
    const doubt = isBottomOpen ? ". The bottom wall is open, so the drawing may be cut short" : "";
    notes.push(`the outline has ${count(gaps.length, "gap")}; paths stay inside it${doubt}`);
  }
  return { grid, format: "wall-drawing", marks, notes, ...CELL_UNITS };
}
