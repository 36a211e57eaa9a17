// Saves the page's state in IndexedDB for each entry of the browser's history, so that it survives a reload.
//
// Each piece of work, such as a loaded map or a stroke, is written once under its own key. Painting on a huge map
// therefore writes only the new stroke.
import { createStore, delMany, get, getMany, keys } from "idb-keyval";
import { newId } from "./ids.js";
import { type PageState, withPieces } from "./page-state.js";
import { Writer } from "./writer.js";

const MOST_ENTRIES = 200;
const ENTRY = "entry ";

export interface Saved {
  readonly state: PageState;
  readonly revision: number;
}

interface Entry {
  /** Each piece is an index into `pieceKeys`. */
  readonly state: PageState<number>;
  readonly pieceKeys: readonly string[];
  readonly revision: number;
  readonly savedAt: number;
}

/** The first release stored no visits. There, each distinct state counts as a visit of its own. */
function withVisits({ state: { view, timelines }, pieceKeys }: Entry): PageState<number> {
  const completed = Object.entries(timelines).map(([name, { states, now, setAside = [] }]) => {
    const steps = states.map((step) => {
      const visit = step.visit ?? JSON.stringify([name, step.settings, step.work.map((index) => pieceKeys[index])]);
      return { ...step, visit, recency: step.recency ?? 0 };
    });
    return [name, { states: steps, now, setAside }];
  });
  return { view, timelines: Object.fromEntries(completed) };
}

export class Archive {
  readonly #store = createStore("gridwave-playground", "history-1");
  readonly #writer = new Writer(this.#store);
  /** The same key always gives the same object, because views compare pieces by identity. */
  readonly #pieces = new Map<string, WeakRef<object>>();
  readonly #keys = new WeakMap<object, string>();

  async save(id: string, { state: page, revision }: Saved): Promise<void> {
    const indices = new Map<object, number>();
    const state = withPieces(page, (piece) => indices.get(piece) ?? indices.set(piece, indices.size).size - 1);
    const unsaved = [...indices.keys()].filter((piece) => !this.#keys.has(piece));
    const records = unsaved.map((piece): [string, object] => [this.#name(piece, `piece ${newId()}`), piece]);
    const pieceKeys = [...indices.keys()].map((piece) => this.#keys.get(piece) as string);
    try {
      const entry: Entry = { state, pieceKeys, revision, savedAt: Date.now() };
      await this.#writer.write([...records, [ENTRY + id, entry]]);
    } catch (error) {
      for (const piece of unsaved) this.#keys.delete(piece);
      throw error;
    }
    await this.#replacePruned([...indices.keys()], pieceKeys);
  }

  /** Another tab may have pruned the work that this one has had open for long. */
  async #replacePruned(pieces: readonly object[], pieceKeys: readonly string[]): Promise<void> {
    if (pieces.length === 0) return;
    const stored = new Set(await keys<string>(this.#store));
    const pruned = pieceKeys.flatMap((key, index): [string, object][] =>
      stored.has(key) ? [] : [[key, pieces[index]]],
    );
    if (pruned.length > 0) await this.#writer.write(pruned);
  }

  /** Completes the saves that leaving the page cut short. */
  catchUp(): Promise<void> {
    return this.#writer.catchUp();
  }

  /** Undefined unless all of it is there. */
  async load(id: string): Promise<Saved | undefined> {
    const entry = await get<Entry>(ENTRY + id, this.#store);
    if (!entry) return undefined;
    const stored = await getMany<object | undefined>([...entry.pieceKeys], this.#store);
    if (stored.includes(undefined)) return undefined;
    const pieces = entry.pieceKeys.map((key, index) => {
      const piece = this.#pieces.get(key)?.deref() ?? (stored[index] as object);
      this.#name(piece, key);
      return piece;
    });
    return { state: withPieces(withVisits(entry), (index) => pieces[index]), revision: entry.revision };
  }

  /** Drops all but the latest entries, and the pieces that no entry uses. */
  async prune(): Promise<void> {
    const all = await keys<string>(this.#store);
    const entryKeys = all.filter((key) => key.startsWith(ENTRY));
    const entries = await getMany<Entry | undefined>(entryKeys, this.#store);
    const kept = entries
      .flatMap((entry, index) => (entry ? [{ ...entry, key: entryKeys[index] }] : []))
      .sort((a, b) => b.savedAt - a.savedAt)
      .slice(0, MOST_ENTRIES);
    const used = new Set(kept.flatMap(({ key, pieceKeys }) => [key, ...pieceKeys]));
    await delMany(
      all.filter((key) => !used.has(key)),
      this.#store,
    );
  }

  #name(piece: object, key: string): string {
    this.#keys.set(piece, key);
    this.#pieces.set(key, new WeakRef(piece));
    return key;
  }
}
