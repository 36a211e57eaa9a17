// The bar under a crowd: play and pause, a single step, the release of gathered units, and the key to the kinds.
import { button, el } from "../ui/dom.js";
import { UNIT_KINDS } from "./kinds.js";

export class Transport {
  isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  readonly element: HTMLElement;
  readonly #release: HTMLButtonElement;

  constructor(listener: { toggled(): void; stepped(): void; released(): void }) {
    const step = button("Step", listener.stepped);
    const toggle = button("", () => set(!this.isPlaying), "primary");
    const set = (isPlaying: boolean): void => {
      this.isPlaying = step.disabled = isPlaying;
      toggle.textContent = isPlaying ? "Pause" : "Play";
    };
    set(this.isPlaying);
    toggle.addEventListener("click", listener.toggled);
    this.#release = button("Release", listener.released);
    this.#release.title = "Send gathered units on their way, and select none (Escape)";
    const kinds = UNIT_KINDS.map(({ name, label }) => el("span", { className: name }, label));
    const key = el("p", { className: "hint kinds" }, ...kinds);
    this.element = el("div", { className: "transport" }, toggle, step, this.#release, key);
  }

  /** The button is not `disabled`, which would take the focus from it as it is pressed. */
  set canRelease(canRelease: boolean) {
    this.#release.ariaDisabled = `${!canRelease}`;
  }
}
