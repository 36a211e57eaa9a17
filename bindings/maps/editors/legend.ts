// A legend whose keys are tile numbers, or IntGrid values and their identifiers.
import { invalid, quote } from "../../error.js";
import { isByte } from "../../grid/cells.js";
import type { MapOptions } from "../reader.js";
import { listNames } from "./layers.js";

export class NumberedLegend {
  /** Whether any of its costs is 0. */
  readonly hasWall: boolean;
  readonly #costs = new Map<number | string, number>();
  #hasMatched = false;

  /** `noun` is what the numbers stand for, and `identifiers` are the other keys that the map allows. */
  constructor(legend: MapOptions["legend"], noun: string, identifiers: ReadonlySet<string> = new Set()) {
    for (const [key, cost] of Object.entries(legend ?? {})) {
      const isNumber = /^\d+$/.test(key);
      if (!isNumber && !identifiers.has(key)) {
        const others = identifiers.size > 0 ? ` or one of ${listNames([...identifiers])}` : "";
        throw invalid(`a key of this map's legend must be ${noun}${others}, not ${quote(key)}`);
      }
      if (!isByte(cost)) {
        throw invalid(`the legend's cost for ${key} must be a whole number from 0 (a wall) to 255, not ${quote(cost)}`);
      }
      this.#costs.set(isNumber ? Number(key) : key, cost);
    }
    this.hasWall = [...this.#costs.values()].includes(0);
  }

  keys(): number[] {
    return [...this.#costs.keys()].filter((key) => typeof key === "number");
  }

  /** An identifier comes first, since layers share their numbers. */
  costOf(value: number, identifier = ""): number | undefined {
    const cost = this.#costs.get(identifier) ?? this.#costs.get(value);
    if (cost !== undefined && value !== 0) this.#hasMatched = true;
    return cost;
  }

  /** Call it once the cells are read. A legend may serve many maps, so it is doubted only if no key was met. */
  notes(): string[] {
    const isIdle = !this.#hasMatched && [...this.#costs.keys()].some((key) => key !== 0);
    return isIdle ? ["No painted cell in the layers that were read has a number from the legend."] : [];
  }
}
