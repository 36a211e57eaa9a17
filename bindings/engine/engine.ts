// Owns each module's WebAssembly instance, and decides which objects have a copy in it.
//
// JavaScript objects own their data. An instance holds disposable copies, called residents, and what it alone has is
// copied out before they go. So it can be thrown away after a trap, or to give memory back, and every object still works.
import { GridwaveError, isOutOfMemory, tooLarge } from "../error.js";
import { Heap, type Kernels, type Pointer } from "./heap.js";
import { compileSoon, isSuperseded, loadNow, loadSoon } from "./load.js";

/** A resident's weight is in cells. Past this total the least recently used are evicted, but never the newest two. */
const RESIDENT_CELLS = 32 * 2 ** 20;
const ALWAYS_KEPT = 2;
const OVERHEAD_CELLS = 4096;

/** Linear memory never shrinks, so an instance is thrown away once it is this much larger than its residents need. */
const SPARE_BYTES = 256 * 2 ** 20;
const BYTES_PER_RESIDENT_CELL = 64;

/** An object's claim to a copy of its data in one module. */
export interface Resident<K extends Kernels> {
  /** 0 while there is no copy. */
  pointer: Pointer;
  lastUsed: number;
  weight: number;
  readonly free: (kernels: K, pointer: Pointer) => void;
  /** The object's data that only the instance holds. A WeakRef would not do: it keeps its target through a busy loop. */
  uncopied?: { copyOut(): void } | undefined;
}

/** Lets go of what it has copied, which then lives only as long as its object does. */
function copyOut<K extends Kernels>(resident: Resident<K>): void {
  resident.uncopied?.copyOut();
  resident.uncopied = undefined;
}

/** An instance of a module, with its memory and its residents. */
export class Engine<K extends Kernels> {
  readonly kernels: K;
  readonly heap: Heap;
  /** Whether its memory was past SPARE_BYTES after the last job that finished. */
  isLarge = false;
  /** Of all its residents. */
  weight = 0;
  /** The kernels of the extensions that have been linked to it. */
  readonly extensions: object[] = [];
  readonly #module: EngineModule<K>;
  readonly #residents = new Set<Resident<K>>();
  #clock = 0;
  /** Residents that were used after this time are not to be evicted. */
  #pinnedAfter = Infinity;

  constructor(module: EngineModule<K>, kernels: K) {
    this.#module = module;
    this.kernels = kernels;
    this.heap = new Heap(kernels);
  }

  /** The resident's copy, made by `upload` if it has none. It stays until another resident is admitted. */
  admit(resident: Resident<K>, upload: (engine: Engine<K>) => Pointer): Pointer {
    resident.lastUsed = ++this.#clock;
    if (resident.pointer) return resident.pointer;
    if (this.weight + resident.weight > RESIDENT_CELLS) this.#makeRoom(resident.weight);
    resident.pointer = upload(this);
    this.#residents.add(resident);
    this.weight += resident.weight;
    return resident.pointer;
  }

  /** Runs a job whose residents all stay until it ends, however many it admits. */
  together<T>(job: () => T): T {
    this.#pinnedAfter = this.#clock;
    const result = job();
    this.#pinnedAfter = Infinity;
    return result;
  }

  evict(resident: Resident<K>): void {
    if (!this.#residents.delete(resident)) return;
    copyOut(resident);
    resident.free(this.kernels, resident.pointer);
    resident.pointer = 0;
    this.weight -= resident.weight;
  }

  /** Frees a quarter more than is needed, so that the sort is rare. */
  #makeRoom(weight: number): void {
    for (const resident of [...this.#residents].sort((a, b) => a.lastUsed - b.lastUsed)) {
      if (this.#residents.size < ALWAYS_KEPT || this.weight + weight <= 0.75 * RESIDENT_CELLS) return;
      if (resident.lastUsed <= this.#pinnedAfter) this.evict(resident);
    }
  }

  get isOversized(): boolean {
    return this.heap.size > SPARE_BYTES + BYTES_PER_RESIDENT_CELL * this.weight;
  }

  discard(): void {
    for (const resident of this.#residents) {
      copyOut(resident);
      resident.pointer = 0;
    }
    this.#module.current = undefined;
  }
}

/** Modules and extensions add themselves, so that `init` starts those that the bundler kept and keeps no others. */
export const shipped: { start(): Promise<void> }[] = [];

/**
 * Frees the large residents of collected objects early. Eviction cannot rely on it: it never runs in a busy loop, and
 * some hosts lack it.
 */
const dropped =
  typeof FinalizationRegistry === "undefined"
    ? undefined
    : /* @__PURE__ */ new FinalizationRegistry<() => void>((evict) => evict());

/** One WebAssembly module, and its instance while it has one. */
export class EngineModule<K extends Kernels> {
  current: Engine<K> | undefined;
  readonly #code: string;

  constructor(code: string) {
    this.#code = code;
    shipped.push(this);
  }

  /**
   * Every call into the module goes through here. `job` must run none of the user's code, and may be run twice: if it
   * runs out of memory in an instance that earlier jobs had made large, it is tried again in a fresh one.
   */
  enter<T>(job: (engine: Engine<K>) => T): T;
  /** Passes arguments on to `job`, for hot calls that cannot afford a closure. */
  enter<T, A, B, C>(job: (engine: Engine<K>, a: A, b: B, c: C) => T, a: A, b: B, c: C): T;
  enter<T>(job: (engine: Engine<K>, ...rest: unknown[]) => T, a?: unknown, b?: unknown, c?: unknown): T {
    this.current ??= new Engine(this, loadNow(this.#code) as K);
    const engine = this.current;
    try {
      const result = job(engine, a, b, c);
      engine.isLarge = engine.heap.size > SPARE_BYTES;
      if (engine.isLarge && engine.isOversized) engine.discard();
      return result;
    } catch (cause) {
      const bytes = engine.kernels.refusedBytes();
      // A job that was cut short leaves scratch space dirty.
      engine.discard();
      if (!bytes && !isOutOfMemory(cause)) throw cause;
      if (engine.isLarge) return this.enter(job, a, b, c);
      if (!bytes) throw tooLarge(cause);
      const needed = `the call needs a block of ${Math.ceil(bytes / 2 ** 20)} MiB, which the engine cannot get`;
      throw new GridwaveError("LIMIT_EXCEEDED", needed, { cause });
    }
  }

  /** A claim for `owner` in this module alone. */
  residentOf(owner: object, cells: number, free: Resident<K>["free"]): Resident<K> {
    const resident: Resident<K> = { pointer: 0, lastUsed: 0, weight: cells + OVERHEAD_CELLS, free };
    if (cells >= RESIDENT_CELLS / 8) {
      dropped?.register(owner, () => {
        resident.uncopied = undefined;
        if (resident.pointer) this.enter((engine) => engine.evict(resident));
      });
    }
    return resident;
  }

  setWeight(resident: Resident<K>, cells: number): void {
    if (this.current && resident.pointer) this.current.weight += cells + OVERHEAD_CELLS - resident.weight;
    resident.weight = cells + OVERHEAD_CELLS;
  }

  async start(): Promise<void> {
    if (this.current && isSuperseded(this.current.kernels)) this.current.discard();
    if (this.current) return;
    const module = await compileSoon(this.#code);
    // Chromium's workers share about 125 memories, and may instantiate synchronously, so they wait for a call.
    if ("importScripts" in globalThis) return;
    const kernels = await loadSoon(module);
    this.current ??= new Engine(this, kernels as K);
  }
}

/** One after another, so that modules which share their code compile it once, and extensions find their module. */
export async function startModules(): Promise<void> {
  for (const module of shipped) await module.start();
}
