// Compiles and instantiates WebAssembly modules, and explains why where it cannot.
import { type Imports, instantiate, instantiateSync } from "@assemblyscript/loader";
import { stamp } from "#engine";
import { GridwaveError, invalid, isOutOfMemory, quote } from "../error.js";
import { bytesOf } from "./inlined.js";

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** By their inlined code, which several modules share in a build that carries the engine whole. */
const compiled = new Map<string, WebAssembly.Module>();
/** The whole engine, as it was given to `init`. It stands in for every module. */
let adopted: WebAssembly.Module | undefined;

/** Under a Content Security Policy most browsers refuse to compile, but WebKit refuses only to instantiate. */
function mayRunWebAssembly(): boolean {
  try {
    instantiateSync(Uint8Array.from(EMPTY_MODULE));
    return true;
  } catch {
    return false;
  }
}

function explain(cause: unknown): GridwaveError {
  const unavailable = (why: string): GridwaveError => new GridwaveError("ENGINE_UNAVAILABLE", why, { cause });
  if (typeof WebAssembly !== "object") return unavailable("gridwave needs WebAssembly, which this host lacks");
  if (/main thread/.test(String(cause))) return unavailable("this browser needs `await init()` before the first call");
  if (isOutOfMemory(cause) || /out of memory/i.test(String(cause)))
    return new GridwaveError("LIMIT_EXCEEDED", "there is no memory left for the engine", { cause });
  if (mayRunWebAssembly()) return unavailable("gridwave needs WebAssembly SIMD, which this host lacks");
  return unavailable(
    "this host forbids compiling WebAssembly: add 'wasm-unsafe-eval' to script-src in the Content Security Policy, " +
      "or, where the host itself supplies compiled modules, pass init() the one for gridwave/engine.wasm",
  );
}

/** The loader adds `abort`, which reads a trap's message. It keeps the imports that it is given, so they are new. */
const importsFrom = (core: object | undefined): Imports => ({ core: core as Imports[string] });

/**
 * Instantiates a module, or links an extension to its `core`. It gives the instance's own exports, since the loader's
 * wrappers would slow every call.
 */
export function loadNow(code: string, core?: object): object {
  try {
    const module = adopted ?? compiled.get(code) ?? new WebAssembly.Module(bytesOf(code));
    compiled.set(code, module);
    return instantiateSync(module, importsFrom(core)).instance.exports;
  } catch (cause) {
    throw explain(cause);
  }
}

export async function compileSoon(code: string): Promise<WebAssembly.Module> {
  try {
    const module = adopted ?? compiled.get(code) ?? (await WebAssembly.compile(bytesOf(code)));
    compiled.set(code, module);
    return module;
  } catch (cause) {
    throw explain(cause);
  }
}

export async function loadSoon(module: WebAssembly.Module, core?: object): Promise<object> {
  try {
    return (await instantiate(module, importsFrom(core))).instance.exports;
  } catch (cause) {
    throw explain(cause);
  }
}

/** Whether an instance has extensions that are separate binaries. The whole engine has their kernels already. */
export function isCore(kernels: object): boolean {
  return "coreMemory" in kernels;
}

/** Extending a core means compiling, which must not happen once `init` has been given the whole engine. */
export function isSuperseded(kernels: object): boolean {
  return adopted !== undefined && isCore(kernels);
}

export function adopt(module: WebAssembly.Module): void {
  let stamps: ArrayBuffer[];
  try {
    // Unlike `instanceof`, this knows a module from another realm.
    stamps = WebAssembly.Module.customSections(module, stamp);
  } catch (cause) {
    if (typeof WebAssembly !== "object") throw explain(cause);
    throw invalid(`init takes a WebAssembly.Module compiled from gridwave/engine.wasm, not ${quote(module)}`);
  }
  if (stamps.length === 0)
    throw invalid("init was given a module that is not the engine.wasm of this release of gridwave");
  // The loader does use `instanceof`. A module inherits nothing else from its prototype.
  adopted = Object.setPrototypeOf(module, WebAssembly.Module.prototype);
}
