// Reads a Moving AI .scen: a `version` line, then one query to a row.
import { GridwaveError, invalid, quote } from "../error.js";
import type { Bytes, Point } from "../types.js";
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

/** A query, with the cost of its cheapest path under `diagonal: "both-open"`. */
export interface Scenario {
  /** The name of the map's file. */
  map: string;
  /** The start. */
  from: Point;
  /** The goal. */
  to: Point;
  /** The cost that the file gives, which is rounded. */
  cost: number;
}

/** @internal A scenario, with the size that its row gives the map. */
export interface ScenarioRow extends Scenario {
  width: number;
  height: number;
}

const COLUMNS = ["bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "cost"];
const [BUCKET, MAP, WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, COST] = COLUMNS.keys();
const VERSION = /^[\s"]*version(?:[\s",;]+(.*?))?[\s",;]*$/i;
const DECIMAL = /^(\d+(?:[.,]\d*)?|\.\d+)(e[+-]?\d{1,2})?$/i;

/** The text from cell `first` to cell `last`, with the separators between them. */
function textOfCells(line: Line, cells: string[], first: number, last: number): string {
  if (first === last) return cells[first];
  const [start, end] = [first, last].map((cell) => (placeOfCell(line, cell).column as number) - line.offset - 1);
  return ([...line.text].slice(start, end).join("") + cells[last]).replace(/^"(.*)"$/, "$1");
}

function readScenario(line: Line): ScenarioRow {
  const cells = cellsOf(line);
  // Spaces in the map's name make more cells. If the last of those is a number, it is a column too many instead.
  const extra = cells.length - COLUMNS.length;
  if (extra < 0 || (extra > 0 && DECIMAL.test(cells[MAP + extra]))) {
    const problem = `a scenario has ${COLUMNS.length} columns (${COLUMNS.join(", ")}), but this line has ${cells.length}`;
    const hint =
      extra === 1 && /\d,\d+[\s";]*$/.test(line.text) && line.text.includes(" ") ? '; write "." in the cost' : "";
    throw invalid(problem + hint, placeOfCell(line, Math.min(cells.length, COLUMNS.length)));
  }
  const cellOf = (column: number): number => (column > MAP ? column + extra : column);
  const number = (column: number, pattern = /^\d+$/, allowed = "a whole number from 0"): number => {
    const text = cells[cellOf(column)];
    if (pattern.test(text)) return Number(text.replace(",", "."));
    throw invalid(`the ${COLUMNS[column]} must be ${allowed}, not ${quote(text)}`, placeOfCell(line, cellOf(column)));
  };
  const coordinate = (column: number, side: number): number => {
    const [limit, value] = [number(side), number(column, /^-?\d+$/)];
    if (value >= 0 && value < limit) return Math.abs(value);
    const problem = `the ${COLUMNS[column]} is ${quote(cells[cellOf(column)])}, outside the map's ${COLUMNS[side]} of ${limit}`;
    throw new GridwaveError("OUT_OF_BOUNDS", problem, placeOfCell(line, cellOf(column)));
  };
  number(BUCKET);
  return {
    map: textOfCells(line, cells, MAP, MAP + extra),
    from: { x: coordinate(START_X, WIDTH), y: coordinate(START_Y, HEIGHT) },
    to: { x: coordinate(GOAL_X, WIDTH), y: coordinate(GOAL_Y, HEIGHT) },
    cost: number(COST, DECIMAL, "a number from 0"),
    width: number(WIDTH),
    height: number(HEIGHT),
  };
}

/** @internal */
export function readScenarioRows(text: string | Bytes): ScenarioRow[] {
  const lines = withSeparator(readLines(text, "the scenarios")).filter(isFilled);
  // A first line that does not start with a bucket may be a title.
  const at = lines.length > 1 && !/^[\s"]*\d/.test(lines[0].text) && VERSION.test(lines[1].text) ? 1 : 0;
  if (lines.length === 0) throw invalid('the text is empty; a scenario file starts with "version 1"');
  if (!/^1([.,]0+)?$/.test(VERSION.exec(lines[at].text)?.[1] ?? "")) {
    throw invalid(`a scenario file starts with "version 1", not ${quote(lines[at].text)}`, placeOf(lines[at]));
  }
  return withoutIndentation(lines.slice(at + 1)).map(readScenario);
}

/**
 * Reads a Moving AI `.scen` file. Its costs are for `diagonal: "both-open"`, and are rounded. It refuses a malformed
 * line, and names it.
 * @example
 * const [scenario] = parseScenarios("version 1\n0\ta.map\t4\t4\t0\t0\t3\t0\t3");
 * console.log(scenario.to); // { x: 3, y: 0 }
 */
export function parseScenarios(text: string | Bytes): Scenario[] {
  return readScenarioRows(text).map(({ map, from, to, cost }) => ({ map, from, to, cost }));
}
