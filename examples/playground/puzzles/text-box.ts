// The box that holds the text of the puzzle on show, or what the user has since typed over it.
import { recall, remember } from "../state/tab-storage.js";
import { sourceBox } from "../ui/sources.js";

/** A browser takes seconds to lay out a text box of millions of characters. */
const LONGEST_TEXT = 300_000;

interface Draft {
  readonly text: string;
  /** Why it could not be loaded, if that has been tried. */
  readonly problem?: string;
}

export class TextBox {
  readonly element: HTMLTextAreaElement;
  /** Each puzzle has a draft of its own. */
  #key = "";

  constructor(example: string) {
    this.element = sourceBox(example);
    this.element.oninput = () => remember(this.#key, { text: this.element.value } satisfies Draft);
  }

  get problem(): string | undefined {
    return recall<Draft>(this.#key)?.problem;
  }

  show(visit: string, puzzle: string): void {
    this.#key = `draft ${visit}`;
    const text = recall<Draft>(this.#key)?.text ?? (puzzle.length > LONGEST_TEXT ? "" : puzzle);
    if (this.element.value !== text) this.element.value = text;
  }

  /** Drops the draft, unless the user has typed on since it was `text`. */
  dropDraft(text: string): void {
    if (text === this.element.value) remember(this.#key, undefined);
  }

  refuse(source: unknown, problem: string): void {
    if (source === this.element.value) remember(this.#key, { text: this.element.value, problem } satisfies Draft);
  }
}
