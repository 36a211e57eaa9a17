// Shows the progress of a view's running jobs, with a button that cancels them.
import type { Progress } from "../worker/protocol.js";
import { el, setText, vanishingButton } from "./dom.js";
import { setHidden } from "./focus.js";

/** A job that ends sooner shows nothing, so that quick ones do not flicker. */
const QUIET_MS = 200;

interface Task {
  progress: Progress;
  isSlow: boolean;
  cancel(): void;
}

export class Activity {
  readonly #tasks = new Set<Task>();
  /** What had the focus when the last job began. It gets it back from the Cancel button. */
  #opener: Element | null = null;
  readonly #label = el("span", { role: "status" });
  readonly #bar = el("progress", { ariaLabel: "Progress" });
  readonly element = el(
    "div",
    { className: "activity", hidden: true },
    el("div", {}, this.#label, this.#bar),
    vanishingButton("Cancel", () => {
      for (const task of this.#tasks) task.cancel();
    }),
  );

  begin(cancel: () => void): { report(progress: Progress): void; end(): void } {
    const task: Task = { progress: { label: "Starting" }, isSlow: false, cancel };
    this.#tasks.add(task);
    if (!this.element.contains(document.activeElement)) this.#opener = document.activeElement;
    const timer = setTimeout(() => {
      task.isSlow = true;
      this.#show();
    }, QUIET_MS);
    return {
      report: (progress) => {
        task.progress = progress;
        this.#show();
      },
      end: () => {
        clearTimeout(timer);
        this.#tasks.delete(task);
        this.#show();
      },
    };
  }

  #show(): void {
    const progress = [...this.#tasks].findLast((task) => task.isSlow)?.progress;
    setHidden(this.element, !progress, this.#opener);
    if (!progress) return;
    setText(this.#label, progress.label);
    if (progress.share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = progress.share;
  }
}
