// What the grammar needs to know about a format's cells.
import type { Line } from "./lines.js";

export type Costs = ReadonlyMap<string, number>;

export interface Alphabet {
  /** By a cell's text. The empty key makes blank cells count. */
  readonly costs: Costs;
  /** Matches, globally, each character that the format has no use for. */
  readonly foreign: RegExp;
  /** Matches a character that is no cell. */
  readonly unknown: RegExp;
  /** The separators and quotes that the user has made cells. */
  readonly punctuation: string;
  /** Some cell, such as `12`, has several characters. */
  readonly hasWords: boolean;
  /** Whether the rows draw their floor with something other than spaces. */
  holdsFloor(rows: Line[]): boolean;
  /** What to do about a cell that cannot be read, which may be a space or empty. */
  advice(cell: string): string;
}

export function costsOfCharacters(open: string, walls: string): Costs {
  return new Map([...open, ...walls].map((character) => [character, Number(open.includes(character))]));
}

/** Counts a character outside the Basic Multilingual Plane as one cell. */
export function widthOf(row: string): number {
  return /[\ud800-\udbff]/.test(row) ? [...row].length : row.length;
}
