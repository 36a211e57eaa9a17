// Gets what a view's state describes, such as a generated board, from a worker. If that fails, it offers another try.
import { Cancelled, Jobs } from "../jobs.js";
import type { Activity } from "./activity.js";
import { el, vanishingButton } from "./dom.js";
import { passFocus } from "./focus.js";

export class Loader<Made> {
  readonly #message = el("p", { role: "status" });
  /** It covers the stage while there is nothing to show. */
  readonly element = el(
    "div",
    { className: "vacancy" },
    el(
      "div",
      {},
      this.#message,
      vanishingButton("Try again", () => this.#tryAgain(), "primary"),
    ),
  );
  readonly #jobs: Jobs;
  readonly #arrived: () => void;
  #wanted?: { readonly key: unknown; made?: Made };
  #retry?: () => void;

  /** `arrived` is called when `request` has something new to give. */
  constructor(activity: Activity, arrived: () => void) {
    this.#jobs = new Jobs(activity);
    this.#arrived = arrived;
  }

  /** What `make` gives for `key`, or undefined until that has come. Only the latest key is remembered. */
  request(key: unknown, make: (jobs: Jobs) => Promise<Made>): Made | undefined {
    if (key !== this.#wanted?.key) this.#load(key, make);
    return this.#wanted?.made;
  }

  /** Takes what was made elsewhere, so that `request` need not make it again. */
  put(key: unknown, made: Made): Made {
    this.#wanted = { key, made };
    this.#jobs.cancel();
    this.element.hidden = true;
    return made;
  }

  #tryAgain(): void {
    passFocus(this.element.parentElement);
    this.#retry?.();
  }

  async #load(key: unknown, make: (jobs: Jobs) => Promise<Made>): Promise<void> {
    const wanted = { key };
    this.#wanted = wanted;
    this.#retry = () => this.#load(key, make);
    this.#message.textContent = "";
    this.element.hidden = false;
    try {
      const made = await make(this.#jobs);
      if (wanted !== this.#wanted) return;
      this.put(key, made);
    } catch (error) {
      if (wanted !== this.#wanted) return;
      const reason = error instanceof Cancelled ? "it was cancelled" : (error as Error).message;
      this.#message.textContent = `Nothing to show: ${reason}`;
      return;
    }
    this.#arrived();
  }
}
