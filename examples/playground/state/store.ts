// The one owner of the page's state. The address, Back, Forward, reload and undo all follow from it.
import { AddressBar } from "./address-bar.js";
import { Archive, type Saved } from "./archive.js";
import { newId } from "./ids.js";
import type { PageState } from "./page-state.js";
import { recall, remember } from "./tab-storage.js";
import { corrected, extended, isSame, presentOf, returnedTo, startingAt, stepped, type Timeline } from "./timeline.js";
import type { ViewState, ViewStore } from "./view-state.js";

/** What an entry of the browser's history holds. */
interface Bookmark {
  readonly id: string;
  /** The entry that this one is a copy of, for as long as it has not been saved itself. */
  readonly copyOf?: string | undefined;
  /** Shared by the entries that grew from one opening of the page. The tab remembers which was shown last. */
  readonly trail: string;
  /** Counts the changes to work in this entry. If the archive has fewer, some were lost. */
  readonly revision: number;
}

interface Entry {
  readonly state: PageState;
  readonly bookmark: Bookmark;
}

const hasWork = ({ view, timelines }: PageState): boolean => presentOf(timelines[view]).work.length > 0;

export interface Page {
  /** The state that the address describes. */
  readAddress(): PageState;
  addressOf(state: PageState): string;
  show(state: PageState): void;
  /** Called before undo, redo, Back or Forward. */
  settle(): void;
  warn(problem: string): void;
}

export class Store {
  readonly #page: Page;
  readonly #archive = new Archive();
  readonly #addressBar = new AddressBar<Bookmark>();
  /** The entries made since the page was loaded. With these, Back works even where nothing can be stored. */
  readonly #entries = new Map<string, Entry>();
  #state: PageState = { view: "", timelines: {} };
  #bookmark: Bookmark = { id: "", trail: "", revision: 0 };
  #hasFailedToSave = false;

  constructor(page: Page) {
    this.#page = page;
  }

  async start(): Promise<void> {
    addEventListener("popstate", () => this.#arrive());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#leaveCache());
    await this.#arrive();
    // A browser that cannot store is reported when there is work to lose.
    await this.#archive.prune().catch(() => {});
  }

  open(view: string): void {
    if (view === this.#state.view) return;
    const timeline = this.#state.timelines[view] ?? startingAt({ settings: {}, work: [] });
    this.#push({ ...this.#with(view, timeline), view });
  }

  /** -1 undoes, and 1 redoes. */
  canStep(by: -1 | 1): boolean {
    const timeline: Timeline | undefined = this.#state.timelines[this.#state.view];
    return timeline?.states[timeline.now + by] !== undefined;
  }

  step(by: -1 | 1): void {
    this.#page.settle();
    const { view, timelines } = this.#state;
    if (this.canStep(by)) this.#amend(this.#with(view, stepped(timelines[view], by)));
  }

  of<Piece extends object>(view: string): ViewStore<Piece> {
    const present = () => presentOf(this.#state.timelines[view] as Timeline<Piece>);
    const after = (state: ViewState<Piece>, visit: string): PageState =>
      this.#with(view, extended(this.#state.timelines[view], state, visit));
    const edit = (state: ViewState<Piece>): void => {
      if (isSame(present(), state)) this.#page.show(this.#state);
      else this.#amend(after(state, present().visit));
    };
    const visit = (state: ViewState<Piece>): void => {
      const next = after(state, newId());
      // Back must not stop at an entry that changes nothing, as when a slow job ends after the user has left its view.
      if (view !== next.view) this.#amend(next);
      else if (isSame(present(), state)) edit(state);
      else this.#push(next);
    };
    return {
      get state() {
        return present();
      },
      get visitId() {
        return present().visit;
      },
      visit,
      edit,
      correct: (state) => this.#amend(this.#with(view, corrected(this.#state.timelines[view], state))),
    };
  }

  #with(view: string, timeline: Timeline): PageState {
    return { ...this.#state, timelines: { ...this.#state.timelines, [view]: timeline } };
  }

  #push(state: PageState): void {
    const bookmark = { id: newId(), trail: this.#bookmark.trail, revision: Number(hasWork(state)) };
    this.#addressBar.push(bookmark, this.#page.addressOf(state));
    this.#adopt(state, bookmark);
  }

  #amend(state: PageState): void {
    const bookmark = { ...this.#bookmark, revision: this.#bookmark.revision + Number(hasWork(state)) };
    this.#addressBar.update(bookmark, () => this.#page.addressOf(state));
    this.#adopt(state, bookmark);
  }

  /** While the back-forward cache held this page, another may have carried its trail on. */
  #leaveCache(): void {
    // Firefox shows a cached page at the entry where it was left, whichever was asked for. A reload finds the right one.
    if (navigator.userAgent.includes("Firefox/") && !this.#hasFailedToSave) location.reload();
    else this.#arrive();
  }

  /** After a load, Back or Forward. The entry's view returns to its board or puzzle; the others keep their latest. */
  async #arrive(): Promise<void> {
    this.#page.settle();
    const given: Bookmark | null = history.state;
    await this.#archive.catchUp().catch(() => {});
    const { state, bookmark } = this.#known(given) ?? (await this.#restore(given));
    const latest = await this.#latestOn(bookmark.trail);
    const hasMovedOn = given?.id !== history.state?.id;
    if (hasMovedOn) return;

    const { view } = state;
    const timelines = { ...state.timelines, ...latest.timelines };
    timelines[view] = returnedTo(timelines[view], presentOf(state.timelines[view]));
    this.#addressBar.claim(bookmark);
    // An address that the user typed is left as it is, so that a mistake in it can be mended.
    if (given) this.#addressBar.update(bookmark, () => this.#page.addressOf({ view, timelines }));
    this.#adopt({ view, timelines }, bookmark);
  }

  /** Entering an address with a fragment again does not load the page, but may clear the entry's bookmark. */
  #known(given: Bookmark | null): Entry | undefined {
    if (given) return this.#entries.get(given.id);
    const present = this.#entries.get(this.#bookmark.id);
    return present && this.#page.addressOf(present.state) === location.search + location.hash ? present : undefined;
  }

  /** The state that was shown last, which after a load may belong to another entry than the browser's. */
  async #latestOn(trail: string): Promise<PageState> {
    const id = recall<string>(`trail ${trail}`);
    return id === undefined || id === this.#bookmark.id ? this.#state : ((await this.#load(id))?.state ?? this.#state);
  }

  async #load(id: string | undefined): Promise<Saved | undefined> {
    return id === undefined ? undefined : this.#archive.load(id).catch(() => undefined);
  }

  /** From the archive, or else from the address. It gets a new id, since a duplicated tab has the same bookmarks. */
  async #restore(given: Bookmark | null): Promise<Entry> {
    const saved = (await this.#load(given?.id)) ?? (await this.#load(given?.copyOf));
    const state = saved?.state ?? this.#page.readAddress();
    const revision = saved?.revision ?? 0;
    if (given && revision < given.revision && (saved || !hasWork(state))) {
      this.#page.warn(`This browser did not keep ${saved ? "the last change to" : "the work on"} this page.`);
    }
    const trail = given?.trail || this.#bookmark.trail || newId();
    return { state, bookmark: { id: newId(), copyOf: given?.id, trail, revision } };
  }

  #adopt(state: PageState, bookmark: Bookmark): void {
    this.#state = state;
    this.#bookmark = bookmark;
    this.#entries.set(bookmark.id, { state, bookmark });
    remember(`trail ${bookmark.trail}`, bookmark.id);
    this.#archive.save(bookmark.id, { state, revision: bookmark.revision }).catch(() => {
      if (!hasWork(state) || this.#hasFailedToSave) return;
      this.#hasFailedToSave = true;
      this.#page.warn("This browser does not let the page store your work, so a reload will lose it.");
    });
    this.#page.show(state);
  }
}
