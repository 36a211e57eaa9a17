// A view's error message.
import { Cancelled } from "../jobs.js";
import { el, iconButton } from "./dom.js";
import { setHidden } from "./focus.js";

export class Notice {
  readonly #text = el("div", { role: "alert" });
  readonly element = el(
    "div",
    { className: "notice", hidden: true },
    this.#text,
    iconButton("Dismiss", "M5 5l10 10M15 5L5 15", () => this.show([])),
  );

  #subject?: object;

  /** Shows a subject's problems when the subject is new, so that those that were dismissed stay away. */
  showFor(subject: object, lines: readonly string[]): void {
    if (subject !== this.#subject) this.show(lines);
    this.#subject = subject;
  }

  /** No lines hide it. */
  show(lines: readonly string[]): void {
    this.element.classList.remove("failure");
    this.#text.replaceChildren(...lines.map((line) => el("p", {}, line)));
    setHidden(this.element, lines.length === 0);
    if (lines.length > 0) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Says that `what` failed and why. A cancel is not a failure. */
  fail(what: string, error: unknown, ...more: string[]): void {
    if (error instanceof Cancelled) return;
    this.show([`${what}: ${(error as Error).message}`, ...more]);
    this.element.classList.add("failure");
  }
}
