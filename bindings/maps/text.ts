// Reads rows of text and Moving AI maps as `parseGrid` does, and adds their marks and notes.
import { quote } from "../error.js";
import { cellsHolding, type Reading, readGridText } from "../formats/reading.js";
import { Grid, type Point, parseGrid } from "../index.js";
import { Marks } from "./marks.js";
import type { LoadedMap, MapOptions } from "./reader.js";
import { CELL_UNITS } from "./units.js";

const DEFAULT_LETTERS = [..."SLEG"];
const FEWEST_NUMBERED_COLUMNS = 3;

/** A letter may be the terrain of millions of cells, so its cells are listed only when they are asked for. */
function marksOf(reading: Reading, legend: Readonly<Record<string, number>>): LoadedMap["marks"] {
  const record = new Marks().toRecord();
  const keep = (letter: string, value: Point[]): Point[] => {
    Reflect.defineProperty(record, letter, { value, writable: true });
    return value;
  };
  for (const letter of new Set([...DEFAULT_LETTERS, ...Object.keys(legend)])) {
    if (!/^\p{L}$/u.test(letter) || letter === "O" || legend[letter] === 0) continue;
    if (cellsHolding(reading, letter).next().done) continue;
    Object.defineProperty(record, letter, {
      enumerable: true,
      configurable: true,
      get() {
        const marks = new Marks();
        for (const cell of cellsHolding(reading, letter)) marks.add(letter, cell);
        return keep(letter, marks.toRecord()[letter]);
      },
      set: (cells: Point[]) => keep(letter, cells),
    });
  }
  return record;
}

function notesOn({ form: { title, sizeLine, columnNumbers }, rows: { width, shortRow, cellsAt } }: Reading): string[] {
  const countsColumns = width >= FEWEST_NUMBERED_COLUMNS && cellsAt(0).every((cell, x) => cell === `${x}`);
  return [
    title && `line ${title.number}, ${quote(title.text)}, was skipped as a title`,
    sizeLine && `line ${sizeLine.number} was read as the numbers of rows and columns`,
    columnNumbers && `line ${columnNumbers.number} and the first column were skipped as a table's header and index`,
    shortRow && `short rows were filled with walls; the first is on line ${shortRow.number}`,
    countsColumns && !columnNumbers && "the first row counts 0, 1, 2 and so on; if it is a header, remove it",
  ].filter((note) => typeof note === "string");
}

export function readText(text: string, { legend = {} }: MapOptions): LoadedMap {
  const reading = readGridText(text, legend);
  const notes = notesOn(reading);
  if (reading.isMovingAi) {
    return { grid: parseGrid(text, legend), format: "moving-ai", marks: new Marks().toRecord(), notes, ...CELL_UNITS };
  }
  const { width, texts, tableCosts } = reading.rows;
  // Characters are given their costs by the engine, which this entry reaches only through the library.
  const grid = tableCosts ? Grid.fromCosts({ width, height: texts.length, data: tableCosts }) : parseGrid(text, legend);
  return { grid, format: "text", marks: marksOf(reading, legend), notes, ...CELL_UNITS };
}
