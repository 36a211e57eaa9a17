// Reads a grid's text as far as its checked rows. `parseGrid` makes costs of them, and `readMap` marks and notes.
import type { Point } from "../types.js";
import { costsOfCharacters } from "./alphabet.js";
import { type Form, formOf } from "./form.js";
import { checkLegend, Legend } from "./legend.js";
import { readLines, type Text } from "./lines.js";
import { findMapHeader, readMovingAiMap } from "./moving-ai-map.js";
import { withoutFence } from "./pasted-code.js";
import { type Rows, readRows } from "./rows.js";

export interface Reading {
  readonly form: Form;
  readonly rows: Rows;
  readonly legend: Legend;
  readonly isMovingAi: boolean;
}

export function readGridText(text: Text, givenLegend: unknown): Reading {
  const own = checkLegend(givenLegend);
  const lines = withoutFence(readLines(text, "the grid"));
  const header = findMapHeader(lines);
  if (header) return { ...readMovingAiMap(lines, header, own), isMovingAi: true };
  const legend = new Legend(costsOfCharacters(".OSLEG ", "#X@TW"), own);
  const form = formOf(lines, legend);
  return { form, rows: readRows(form, legend), legend, isMovingAi: false };
}

export function* cellsHolding({ rows: { texts, cellsAt } }: Reading, letter: string): Generator<Point> {
  for (let y = 0; y < texts.length; y++) {
    if (!texts[y].includes(letter)) continue;
    const cells = cellsAt(y);
    for (let x = cells.indexOf(letter); x >= 0; x = cells.indexOf(letter, x + 1)) yield { x, y };
  }
}
