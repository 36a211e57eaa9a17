// The buttons and keys for undo and redo.
import type { Store } from "../state/store.js";
import { el, iconButton, isTextBox } from "./dom.js";
import { passFocus } from "./focus.js";

export class UndoButtons {
  readonly #store: Store;
  readonly #undo = iconButton("Undo", "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H8", () => this.#store.step(-1));
  readonly #redo = iconButton("Redo", "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h4", () => this.#store.step(1));
  readonly element = el(
    "div",
    { className: "undo", role: "group", ariaLabel: "Undo and redo" },
    this.#undo,
    this.#redo,
  );

  constructor(store: Store) {
    this.#store = store;
    this.#undo.title = "Undo (Ctrl+Z)";
    this.#redo.title = "Redo (Ctrl+Shift+Z)";
    document.addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isTextBox(event.target)) return;
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      this.#stepByKey(key === "y" || event.shiftKey ? 1 : -1);
    });
  }

  /** The step may remove what has the focus, such as a marker. That shows once the next frame is drawn. */
  #stepByKey(by: -1 | 1): void {
    const focused = document.activeElement;
    const around = focused?.parentElement?.closest("[tabindex], .view");
    this.#store.step(by);
    requestAnimationFrame(() => document.activeElement === document.body && !focused?.isConnected && passFocus(around));
  }

  show(): void {
    const focused = [this.#undo, this.#redo].find((button) => button === document.activeElement);
    this.#undo.disabled = !this.#store.canStep(-1);
    this.#redo.disabled = !this.#store.canStep(1);
    // Not to the other button, where one more press of Enter would reverse the step.
    if (focused?.disabled) passFocus(this.element);
  }
}
