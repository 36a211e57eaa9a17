// A log of a grid's latest edits, from which its views and crowds catch up when they are next used. The grid holds no
// reference to them, so unused ones can be garbage-collected. Logging starts with the first, and old entries are dropped.
import type { Rectangle } from "../types.js";
import type { Terrain } from "./terrain.js";

export interface Entry {
  /** Those whose costs, or whose moves out, have changed. */
  readonly cells: Rectangle;
  /** Repeats a change of shape on a view. Without it, the change was one of costs. */
  readonly replay?: (view: Terrain) => void;
}

/** Past one missed edit for every so many cells, making a view anew is about as quick as catching up. */
const CELLS_PER_ENTRY = 512;
const FEWEST_ENTRIES = 64;

export class Journal {
  /** How many edits there have been. */
  version = 0;
  #entries: Entry[] = [];
  readonly #terrain: Terrain;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** Making a view anew also copies every link and edge, each of which takes about as long as replaying an edit. */
  get #kept(): number {
    const { costs, shape } = this.#terrain;
    return FEWEST_ENTRIES + Math.ceil(costs.length / CELLS_PER_ENTRY) + shape.links.size + shape.shutSteps.size;
  }

  add(entry: Entry): void {
    this.version++;
    if (this.#entries.push(entry) >= 2 * this.#kept) this.#entries = this.#entries.slice(-this.#kept);
  }

  /** The edit that followed a version, or undefined if it has been forgotten. */
  after(version: number): Entry | undefined {
    return this.#entries[this.#entries.length - (this.version - version)];
  }
}

export function journalOf(terrain: Terrain): Journal {
  terrain.journal ??= new Journal(terrain);
  return terrain.journal;
}
