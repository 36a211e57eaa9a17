// Writes the browser's history no faster than browsers allow. The strictest, Safari, throws after 100 writes in 30
// seconds, which holding Ctrl+Z would reach.

/** So many updates are made at once, and each is earned back after `REFILL_MS`: at most 80 in 30 seconds. */
const BURST = 20;
const REFILL_MS = 500;

export class AddressBar<Bookmark extends { readonly id: string }> {
  /** When the whole burst will have been earned back. */
  #refilledAt = 0;
  #waiting?: { readonly bookmark: Bookmark; address(): string };
  #timer?: ReturnType<typeof setTimeout>;

  push(bookmark: Bookmark, address: string): void {
    this.#flush();
    history.pushState(bookmark, "", address);
  }

  /** Gives the browser's present entry a bookmark, and leaves its address alone. */
  claim(bookmark: Bookmark): void {
    if (history.state?.id !== bookmark.id) history.replaceState(bookmark, "");
  }

  /** Of the updates that have to wait, only the last is made. */
  update(bookmark: Bookmark, address: () => string): void {
    this.#waiting = { bookmark, address };
    const wait = this.#refilledAt - BURST * REFILL_MS - performance.now();
    if (wait <= 0) this.#flush();
    else this.#timer ??= setTimeout(() => this.#flush(), wait);
  }

  #flush(): void {
    const waiting = this.#waiting;
    clearTimeout(this.#timer);
    this.#waiting = this.#timer = undefined;
    // The browser may have left the entry, as when Back cuts a stroke short.
    if (!waiting || waiting.bookmark.id !== history.state?.id) return;
    this.#refilledAt = Math.max(this.#refilledAt, performance.now()) + REFILL_MS;
    history.replaceState(waiting.bookmark, "", waiting.address());
  }
}
