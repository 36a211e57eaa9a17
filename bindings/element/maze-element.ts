// The <gridwave-maze> element as a page sees it: its attributes, properties and methods.
import { GridwaveError, type RunnerResult } from "../index.js";
import { type Input, isGiven, settingOf } from "./input.js";
import { Loader } from "./loader.js";
import { Player, prefersStillness } from "./player.js";
import { View } from "./view.js";

// Where there is no DOM the class is declared, but never registered.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

const ATTRIBUTES = ["puzzle", "src", "speed", "autoplay"] as const;

/** Solves a lever maze or plays Maze Runner, and shows how. */
export class GridwaveMaze extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  readonly #view: View = new View(this, {
    toggle: () => (this.#player.playing ? this.pause() : this.play()),
    step: () => this.step(),
    reset: () => this.reset(),
    redraw: () => this.#player.draw(),
  });
  readonly #player = new Player(this, this.#view);
  readonly #loader: Loader = new Loader(this, this.#view, this.#player);
  #value: Input | null = null;

  /** Makes an element with no input, as `document.createElement("gridwave-maze")` does. */
  constructor() {
    super();
    // A property that was set before this class was registered sits on the element itself, and hides the accessor.
    for (const name of [...ATTRIBUTES, "value", "currentStep"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const early = this[name];
      delete (this as Partial<this>)[name];
      Object.assign(this, { [name]: early });
    }
  }

  /** Which puzzle the input is: `"escape"`, the default, or `"runner"`. */
  get puzzle(): string {
    return settingOf(this, "puzzle") ?? "escape";
  }

  set puzzle(name: string | null) {
    this.#reflect("puzzle", name);
  }

  /** The address in full, or "" without one. */
  get src(): string {
    const src = settingOf(this, "src") ?? "";
    try {
      return src && new URL(src, this.baseURI).href;
    } catch {
      return src;
    }
  }

  set src(address: string | null) {
    this.#reflect("src", address);
  }

  /** Steps a second; `null` leaves the pace to the puzzle. */
  get speed(): number | null {
    const text = settingOf(this, "speed");
    return text === null ? null : Number(text);
  }

  set speed(stepsPerSecond: number | null) {
    this.#reflect("speed", stepsPerSecond);
  }

  /** Whether it plays as soon as it has an input. The default is `false`. */
  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }

  set autoplay(isOn: boolean) {
    this.#reflect("autoplay", isOn ? "" : null);
  }

  /** True unless it is playing. */
  get paused(): boolean {
    return !this.#loader.catchUp().playing;
  }

  /** The input. Unless it is `null` or blank text, it is used instead of `src` and the element's text. */
  get value(): Input | null {
    return this.#value;
  }

  set value(input: Input | null) {
    this.#value = input ?? null;
    this.#loader.invalidate("input");
  }

  /** The final answer, even before the animation reaches it; `null` while there is no valid input. */
  get result(): number | RunnerResult | null {
    return this.#loader.catchUp().scene?.result ?? null;
  }

  /** How many steps or turns have been played. Setting it goes there at once, or to the end if there are fewer. */
  get currentStep(): number {
    return this.#loader.catchUp().scene?.played ?? 0;
  }

  set currentStep(step: number) {
    if (!Number.isInteger(step) || step < 0) {
      throw new GridwaveError("INVALID_INPUT", `currentStep must be a whole number from 0, got ${String(step)}`);
    }
    this.#loader.catchUp().seek(step);
  }

  /** Plays on, or from the beginning if it has ended. */
  play(): void {
    const player = this.#loader.catchUp();
    if (this.#loader.hasInput) player.play();
  }

  /** Stops playing, and stays at the current step. */
  pause(): void {
    this.#loader.catchUp().pause();
  }

  /** Pauses, and plays one step or turn. */
  step(): void {
    this.#loader.catchUp().step();
  }

  /** Pauses at the beginning. */
  reset(): void {
    this.#loader.catchUp().reset();
  }

  /** @internal */
  connectedCallback(): void {
    this.#view.connect();
    this.#loader.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#view.disconnect();
    this.#player.suspend();
    this.#loader.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (name === "autoplay") {
      if (this.#loader.hasInput && old === null) this.#player.play(prefersStillness());
    } else if (name === "speed") this.#loader.invalidate("speed");
    else if (name === "puzzle" || !isGiven(this.#value)) this.#loader.invalidate("input");
  }

  #reflect(name: string, value: string | number | null): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }
}

/** @internal */
export function register(): void {
  if (globalThis.customElements && !customElements.get("gridwave-maze"))
    customElements.define("gridwave-maze", GridwaveMaze);
}
