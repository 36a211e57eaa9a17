// Compiling and starting the engine, with and without `init`.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { stamp } from "#engine";

const bytes = ["whole", "checked"]
  .map((build) => readFileSync(new URL(`../../build/${build}.wasm`, import.meta.url)))
  .find((file) => file.includes(stamp));
const compiled = new WebAssembly.Module(bytes);
const freshLibrary = () => import("gridwave");

const ANSWERS = [2, 1, 4, 3];
const useEveryModule = ({ distance, generateEscape, parseGrid, solveEscape, solveRunner }) => [
  solveEscape("SLE"),
  solveRunner("2 1 1\n0 0\n0 0\n1 1\n1 2").moves,
  distance(parseGrid([".#.", "..."]), { x: 0, y: 0 }, { x: 2, y: 0 }),
  generateEscape({ kind: "maze", width: 5, height: 3, seed: 1 }).length,
];

/** Stands in for a host whose `WebAssembly.Module` refuses anything longer than `longest`. */
function refuseCompiling(longest, error) {
  const construct = (target, [bytes]) => {
    if (bytes.length > longest) throw error;
    return new target(bytes);
  };
  const Module = new Proxy(WebAssembly.Module, { construct });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Module: { value: Module } }));
}

/** Stands in for a host whose `WebAssembly.Instance` throws `error`. */
function refuseInstantiating(error) {
  function Instance() {
    throw error;
  }
  const instantiate = () => Promise.reject(error);
  vi.stubGlobal(
    "WebAssembly",
    Object.create(WebAssembly, { Instance: { value: Instance }, instantiate: { value: instantiate } }),
  );
}

const OUT_OF_MEMORY = [
  ["V8", new RangeError("WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance")],
  ["another realm", runInNewContext('new RangeError("Array buffer allocation failed")')],
  ["Firefox", Object.assign(new Error("allocation size overflow"), { name: "InternalError" })],
  ["Firefox, as a string", "out of memory"],
];

beforeEach(() => vi.resetModules());
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["no WebAssembly", () => vi.stubGlobal("WebAssembly", undefined), "needs WebAssembly,"],
  ["no SIMD", () => refuseCompiling(8, new WebAssembly.CompileError("invalid opcode")), "SIMD"],
  ["a strict policy", () => refuseCompiling(0, new WebAssembly.CompileError("refused")), "'wasm-unsafe-eval'"],
  ["WebKit's policy", () => refuseInstantiating(new WebAssembly.CompileError("Refused")), "'wasm-unsafe-eval'"],
  ["a size limit", () => refuseCompiling(4096, new RangeError("disallowed on the main thread")), "await init()"],
])("with %s the import succeeds and the first call says why it cannot", async (_, restrict, message) => {
  restrict();
  const { solveEscape } = await freshLibrary();
  const refusal = { code: "ENGINE_UNAVAILABLE", message: expect.stringContaining(message) };
  expect(() => solveEscape("SLE")).toThrow(expect.objectContaining(refusal));
});

test("after init with a module nothing is compiled", async () => {
  refuseCompiling(0, new WebAssembly.CompileError("refused"));
  const library = await freshLibrary();
  await library.init(compiled);
  expect(useEveryModule(library)).toEqual(ANSWERS);
});

test("after init no module is compiled or instantiated synchronously", async () => {
  const library = await freshLibrary();
  await library.init();
  vi.stubGlobal("WebAssembly", undefined);
  expect(useEveryModule(library)).toEqual(ANSWERS);
});

test("in a web worker init compiles every module, and takes no memory", async () => {
  vi.stubGlobal("importScripts", () => {});
  const host = WebAssembly;
  refuseInstantiating(new RangeError("no memory"));
  const library = await freshLibrary();
  await library.init();
  vi.stubGlobal("WebAssembly", host);
  refuseCompiling(0, new WebAssembly.CompileError("refused"));
  expect(useEveryModule(library)).toEqual(ANSWERS);
});

test("init takes a module that was compiled in another realm", async () => {
  const { init, solveEscape } = await freshLibrary();
  const foreign = runInNewContext("new WebAssembly.Module(bytes)", { bytes });
  expect(foreign).not.toBeInstanceOf(WebAssembly.Module);
  await init(foreign);
  expect(solveEscape("SLE")).toBe(2);
});

test.each([...OUT_OF_MEMORY, ["WebKit", new Error("Out of memory")]])(
  "no memory for an instance is a limit: %s",
  async (_, error) => {
    refuseInstantiating(error);
    const { init, solveEscape } = await freshLibrary();
    const refusal = { code: "LIMIT_EXCEEDED", cause: error };
    expect(() => solveEscape("SLE")).toThrow(expect.objectContaining(refusal));
    await expect(init()).rejects.toMatchObject(refusal);
  },
);

test.each(OUT_OF_MEMORY)("no memory for a result is a limit: %s", async (_, error) => {
  const { escapeModule } = await import("../../bindings/engine/modules.js");
  const job = () => {
    throw error;
  };
  expect(() => escapeModule.enter(job)).toThrow(expect.objectContaining({ code: "LIMIT_EXCEEDED", cause: error }));
});

test("a trap says what went wrong, and where", async () => {
  const { escapeModule } = await import("../../bindings/engine/modules.js");
  const cause = { message: expect.stringMatching(/block too large at assembly\/memory\/span.ts:\d+/) };
  expect(() => escapeModule.enter(({ heap }) => heap.openInbox(2 ** 31))).toThrow(
    expect.objectContaining({ code: "LIMIT_EXCEEDED", cause: expect.objectContaining(cause) }),
  );
});

test("init refuses anything but this release's engine, and leaves the engine usable", async () => {
  const { init, solveEscape } = await freshLibrary();
  const empty = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  for (const bad of [empty, "engine.wasm", null])
    await expect(init(bad)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  await Promise.all([init(), init()]);
  expect(solveEscape("SLE")).toBe(2);
});
