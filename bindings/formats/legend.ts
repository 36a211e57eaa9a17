// A legend gives the cost of each cell of a text grid. Its keys also decide how the text is split into cells.
import { invalid, quote } from "../error.js";
import { isByte } from "../grid/cells.js";
import { tagOf } from "../realm.js";
import { type Alphabet, type Costs, widthOf } from "./alphabet.js";
import type { Line } from "./lines.js";

/** One character, several without a separator or quote, or none. Never what the reader of lines removes or replaces. */
const KEY = /^(?!.*[\u00a0\u2007\u202f\ufeff\p{Cs}])(?:.|[^\s,;"]*)$/u;
const PUNCTUATION = /[ ,;\t"]/;
/** A row whose characters stand one space apart. */
const SPACED_OUT = /^\s*\S(?: \S)* *$/u;

export function checkLegend(legend: unknown): Costs {
  if (tagOf(legend) !== "Object") {
    throw invalid(`the legend must be a plain object such as { "~": 5 }, not ${quote(legend)}`);
  }
  const entries = Object.entries(legend as object);
  for (const [key, cost] of entries) {
    if (!KEY.test(key)) {
      const allowed = "one character other than a line end or no-break space, or several without a separator or quote";
      throw invalid(`a key of the legend must be ${allowed}, not ${quote(key)}`);
    }
    if (!isByte(cost)) {
      throw invalid(
        `the legend's cost for ${quote(key)} must be a whole number from 0 (a wall) to 255, not ${quote(cost)}`,
      );
    }
  }
  const needy = entries.find(([key]) => widthOf(key) !== 1)?.[0];
  if (needy !== undefined && entries.some(([key]) => PUNCTUATION.test(key))) {
    const kind = needy ? "keys of several characters" : "the empty key";
    throw invalid(`a legend with ${kind} needs separators, so it cannot also make one a cell`);
  }
  return new Map(entries);
}

function anyOf(characters: Iterable<string>): string {
  return Array.from(characters, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");
}

/** A user's costs over a format's own. */
export class Legend implements Alphabet {
  readonly costs: Costs;
  /** Digits are left out: a row of them is to be refused, never dropped as a title. */
  readonly foreign: RegExp;
  readonly unknown: RegExp;
  readonly punctuation: string;
  readonly hasWords: boolean;
  readonly #defaults: Costs;
  readonly #hasDigits: boolean;
  readonly #floor: RegExp;
  readonly #ownFloor: RegExp;

  constructor(defaults: Costs, own: Costs) {
    const costs = new Map([...defaults, ...own]);
    this.punctuation = [...own.keys()].filter((key) => PUNCTUATION.test(key)).join("");
    // Among separators that are cells, a space is one only if the legend says so.
    if (this.punctuation && !own.has(" ")) costs.delete(" ");
    const characters = [...costs.keys()].filter((key) => widthOf(key) === 1);
    const digits = characters.filter((key) => /\d/.test(key));
    const isOpen = (key: string): boolean => costs.get(key) !== 0;
    const digitsAreFloor = digits.length === 0 || digits.some(isOpen);

    this.costs = costs;
    this.foreign = new RegExp(`[^${anyOf(characters)}\\d]`, "gu");
    this.unknown = new RegExp(`[^${anyOf(characters)}]`, "u");
    this.hasWords = characters.length + Number(own.has("")) < costs.size;
    this.#defaults = defaults;
    this.#hasDigits = digits.length > 0;
    this.#floor = new RegExp(`[${anyOf(["O", "."].filter(isOpen))}${digitsAreFloor ? "\\d" : ""}]`, "u");
    this.#ownFloor = new RegExp(`[${anyOf(characters.filter((key) => own.get(key) === 1))}]`, "u");
  }

  /** The legend's own cost-1 characters could be coins on a floor of spaces, so they count only in spaced-out rows. */
  holdsFloor(rows: Line[]): boolean {
    if (rows.some(({ text }) => this.#floor.test(text))) return true;
    return rows.some(({ text }) => this.#ownFloor.test(text)) && rows.every(({ text }) => SPACED_OUT.test(text));
  }

  advice(cell: string): string {
    if (cell === "") return 'if blank cells are floor, give the legend { "": 1 }';
    if (cell === " ") return 'if spaces are floor, give the legend { " ": 1 }';
    if (this.hasWords) {
      const used = [...this.costs.keys()].join("");
      const isRunTogether = widthOf(cell) > 1 && [...cell].every((character) => used.includes(character));
      return `give it a cost in the legend${isRunTogether ? ", or separate the cells if it is several" : ""}`;
    }
    if (/^-?\d+$/.test(cell)) {
      if (this.#hasDigits) return "give it a cost in the legend";
      return "digits need a legend, because some maps write 1 for a wall and others for floor: give each a cost, 0 for a wall";
    }
    const listed = (open: boolean): string =>
      [...this.#defaults.keys()].filter((key) => key !== " " && (this.costs.get(key) !== 0) === open).join(" ");
    return `give it a cost in the legend, or write one of ${listed(true)} (open) or ${listed(false)} (wall)`;
  }
}
