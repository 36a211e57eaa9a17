// Plays a puzzle in <gridwave-maze>, and keeps each puzzle's place through a reload, Back and a change of view.
import { recall, remember } from "../state/tab-storage.js";
import { el } from "../ui/dom.js";
import { hint } from "../ui/layout.js";
import type { PuzzleAnswer } from "../worker/protocol.js";

interface Place {
  readonly step: number;
  readonly isPaused: boolean;
}

export class Playback {
  readonly element = el("div", { className: "player" });
  readonly #maze = document.createElement("gridwave-maze");
  /** Where the place of the puzzle on show is kept. Undefined while none is on show. */
  #key?: string;
  #answer: PuzzleAnswer | undefined;

  constructor(puzzle: string) {
    this.#maze.puzzle = puzzle;
    this.#maze.autoplay = true;
    addEventListener("pagehide", () => this.#keepPlace());
  }

  show(visit: string, answer: PuzzleAnswer | undefined): void {
    const key = `place ${visit}`;
    const isOnShow = key === this.#key;
    if (isOnShow && answer === this.#answer) return;
    this.stop();
    this.#answer = answer;
    if (!answer || answer.isLarge) {
      this.element.replaceChildren(hint(answer ? "This puzzle is too large to animate. Its answer is below." : ""));
      return;
    }
    this.#key = key;
    this.#maze.value = answer.text;
    if (!this.#maze.isConnected) this.element.replaceChildren(this.#maze);
    // The puzzle on show starts over when it is generated again.
    const place = isOnShow ? undefined : recall<Place>(key);
    if (!place) return;
    this.#maze.currentStep = place.step;
    if (place.isPaused) this.#maze.pause();
  }

  stop(): void {
    this.#keepPlace();
    this.#key = undefined;
    this.#maze.pause();
  }

  #keepPlace(): void {
    if (this.#key) remember(this.#key, { step: this.#maze.currentStep, isPaused: this.#maze.paused } satisfies Place);
  }
}
