// Links more code to a module's instance when it is first needed, so that a bundler can drop it from other pages.
import { type Engine, type EngineModule, shipped } from "./engine.js";
import type { Kernels } from "./heap.js";
import { compileSoon, isCore, loadNow, loadSoon } from "./load.js";

/** Kernels `X` that work on the memory, and so on the residents, of a module with kernels `K`. */
export class Extension<K extends Kernels, X extends object> {
  readonly #module: EngineModule<K>;
  readonly #code: string;
  /** Its place in each engine's `extensions`. */
  readonly #slot: number;

  constructor(module: EngineModule<K>, code: string) {
    this.#module = module;
    this.#code = code;
    this.#slot = shipped.push(this);
  }

  /** For a job that has entered the module. */
  kernelsIn({ extensions, kernels }: Engine<K>): X {
    extensions[this.#slot] ??= isCore(kernels) ? loadNow(this.#code, kernels) : kernels;
    return extensions[this.#slot] as X;
  }

  async start(): Promise<void> {
    const module = await compileSoon(this.#code);
    const engine = this.#module.current;
    if (engine && isCore(engine.kernels)) engine.extensions[this.#slot] ??= await loadSoon(module, engine.kernels);
  }
}
