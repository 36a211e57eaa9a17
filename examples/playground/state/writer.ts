// Writes records to IndexedDB. A browser drops the writes that are under way when a page is left, so those are handed
// to the tab's next page, which makes them again.
import { setMany, type UseStore } from "idb-keyval";
import { recall, remember } from "./tab-storage.js";

const UNWRITTEN = "unwritten";

type Records = [key: string, value: object][];

export class Writer {
  readonly #store: UseStore;
  readonly #unwritten = new Map<string, object>();

  constructor(store: UseStore) {
    this.#store = store;
    addEventListener("pagehide", () => this.#unwritten.size > 0 && remember(UNWRITTEN, [...this.#unwritten]));
  }

  async write(records: Records): Promise<void> {
    for (const [key, value] of records) this.#unwritten.set(key, value);
    try {
      await setMany(records, this.#store);
    } finally {
      for (const [key, value] of records) if (this.#unwritten.get(key) === value) this.#unwritten.delete(key);
    }
  }

  /** Makes the writes that were under way when the tab last left the playground. */
  async catchUp(): Promise<void> {
    const records = recall<Records>(UNWRITTEN);
    remember(UNWRITTEN, undefined);
    if (records) await this.write(records);
  }
}
