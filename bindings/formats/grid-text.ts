// Makes a grid from text.
import { costsOfRows } from "../engine/characters.js";
import { type Grid, gridOver } from "../grid/grid.js";
import type { Bytes } from "../types.js";
import { widthOf } from "./alphabet.js";
import { openWater } from "./moving-ai-water.js";
import { type Reading, readGridText } from "./reading.js";

function translate({ rows: { width, texts, shortRow }, legend }: Reading): Uint8Array {
  const characters = [...legend.costs].filter(([key]) => widthOf(key) === 1);
  const codeOf = (character: string): number => character.codePointAt(0) as number;
  const table = new Uint8Array(characters.reduce((most, [key]) => Math.max(most, codeOf(key)), 0) + 1);
  for (const [key, cost] of characters) table[codeOf(key)] = cost;
  // No row holds a line end, so its cost is 0, that of a wall.
  const filledUp = shortRow ? texts.map((text) => text + "\n".repeat(width - widthOf(text))) : texts;
  return costsOfRows(filledUp, table, width);
}

/**
 * Reads rows of text, CSV or a Moving AI `.map`. `legend` gives cells their costs, over the defaults; 0 is a wall. It
 * refuses rows of unequal length and unknown characters, naming the line.
 * @example
 * const grid = parseGrid([".~#", "..."], { "~": 5 });
 * console.log(grid.getCost({ x: 1, y: 0 })); // 5
 */
export function parseGrid(
  text: string | readonly string[] | Bytes,
  legend: Readonly<Record<string, number>> = {},
): Grid {
  const reading = readGridText(text, legend);
  const { width, texts, tableCosts } = reading.rows;
  const grid = gridOver({ width, height: texts.length, data: tableCosts ?? translate(reading) });
  if (reading.isMovingAi && !("W" in legend)) openWater(grid, reading);
  return grid;
}
