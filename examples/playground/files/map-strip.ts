// The strip in the card that names the opened map, with its notes and the options for reading it.
import { el, iconButton } from "../ui/dom.js";
import { passFocus } from "../ui/focus.js";
import { hasOptions, OptionsForm } from "./options-form.js";
import type { Attempt, MapFile, Reading } from "./types.js";

/** Some of the readers' notes are phrases. One that starts with a file's name is a sentence already. */
const asSentence = (note: string): string => (note.endsWith(".") ? note : `${note[0].toUpperCase()}${note.slice(1)}.`);

const titleOf = ({ name, data }: MapFile): string => (typeof data === "string" ? "Your text" : name);

const CROSS = "M5 5l10 10M15 5L5 15";

interface Actions {
  reread(reading: Reading): void;
  /** Drops a map that was refused. */
  giveUp(): void;
}

export class MapStrip {
  readonly #actions: Actions;
  readonly #close = iconButton("Give up on this map", CROSS, () => this.#dismiss(() => this.#actions.giveUp()));
  readonly #row = el("div", { className: "map-row" });
  readonly #list = el("ul", { ariaLabel: "Notes on the map", ariaLive: "polite" });
  readonly #notes = el(
    "div",
    { className: "map-notes" },
    this.#list,
    iconButton("Hide the notes", CROSS, () => this.#dismiss(() => this.#showNotes([]))),
  );
  readonly element = el("div", { className: "map-strip", hidden: true }, this.#row, this.#notes);
  #form?: OptionsForm;
  #outcome?: Attempt;

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  show(outcome: Attempt | undefined): void {
    if (outcome === this.#outcome) return;
    const reading = outcome?.reading;
    this.#form =
      reading && hasOptions(reading)
        ? new OptionsForm(reading, (options) =>
            this.#actions.reread({ ...(this.#outcome?.reading ?? reading), options }),
          )
        : undefined;
    const name = el("strong", { className: "map-name" }, reading ? titleOf(reading.files[0]) : "");
    this.#row.replaceChildren(...(this.#form ? [name, ...this.#form.choices, this.#close, this.#form.more] : []));
    this.update(outcome);
  }

  /** For what came of the strip's own options, whose controls are left as they are. */
  update(outcome: Attempt | undefined): void {
    const isRefused = outcome !== undefined && "problem" in outcome;
    this.#outcome = outcome;
    if (outcome) this.#form?.show(outcome);
    this.#row.hidden = !this.#form;
    this.#close.hidden = !isRefused;
    this.#row.classList.toggle("refused", isRefused);
    this.#showNotes(outcome && !isRefused ? outcome.notes : []);
  }

  /** The button that was pressed goes away, and perhaps the whole strip with it. */
  #dismiss(action: () => void): void {
    action();
    passFocus(this.element, this.element.parentElement);
  }

  #showNotes(notes: readonly string[]): void {
    this.#list.replaceChildren(...notes.map((note) => el("li", {}, asSentence(note))));
    this.#notes.hidden = notes.length === 0;
    this.element.hidden = notes.length === 0 && !this.#form;
  }
}
