// When extensions are compiled and linked, and that they share their module's grids.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fieldsCode, pathsCode, stamp } from "#engine";

const isSplit = fieldsCode !== pathsCode;
const whole = ["whole", "checked"]
  .map((build) => readFileSync(new URL(`../../build/${build}.wasm`, import.meta.url)))
  .find((file) => file.includes(stamp));
const [LEFT, RIGHT] = [0, 2].map((x) => ({ x, y: 0 }));

async function fresh() {
  const library = await import("gridwave");
  const { pathsModule } = await import("../../bindings/engine/modules.js");
  const grid = library.parseGrid([".#.", "..."]);
  return { ...library, pathsModule, grid };
}

const ANSWERS = [4, 4, false, 4];
function useEveryExtension({ distance, distanceField, findRoute, grid, hasLineOfSight, prepare }) {
  prepare(grid);
  return [
    distanceField(grid, LEFT).at(RIGHT),
    findRoute(grid, LEFT, [RIGHT]).cost,
    hasLineOfSight(grid, LEFT, RIGHT),
    distance(grid, LEFT, RIGHT),
  ];
}

/** Stands in for a host that refuses to make a `Module` or an `Instance` synchronously. */
function refuse(name) {
  const construct = () => {
    throw new RangeError("disallowed on the main thread");
  };
  const refusal = new Proxy(WebAssembly[name], { construct });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { [name]: { value: refusal } }));
}

beforeEach(() => vi.resetModules());
afterEach(() => vi.unstubAllGlobals());

test("extensions work on the module's own copy of a grid, and see its edits", async () => {
  const library = await fresh();
  const { distance, grid, pathsModule } = library;
  distance(grid, LEFT, RIGHT);
  const engine = pathsModule.current;
  expect(useEveryExtension(library)).toEqual(ANSWERS);
  grid.setWall({ x: 1, y: 0 }, false);
  expect(useEveryExtension(library)).toEqual([2, 2, true, 2]);
  expect(pathsModule.current).toBe(engine);
});

test("extensions are linked again to the next instance, without being compiled again", async () => {
  const library = await fresh();
  useEveryExtension(library);
  library.pathsModule.current.discard();
  library.grid.setWall({ x: 1, y: 0 }, false);
  refuse("Module");
  expect(useEveryExtension(library)).toEqual([2, 2, true, 2]);
});

test("after init no extension is compiled or linked synchronously", async () => {
  const library = await fresh();
  await library.init();
  vi.stubGlobal("WebAssembly", undefined);
  expect(useEveryExtension(library)).toEqual(ANSWERS);
});

test("in a web worker init compiles every extension", async () => {
  vi.stubGlobal("importScripts", () => {});
  const library = await fresh();
  await library.init();
  refuse("Module");
  expect(useEveryExtension(library)).toEqual(ANSWERS);
});

test("after init with a module no extension is compiled, even if a path was found before", async () => {
  const library = await fresh();
  library.distance(library.grid, LEFT, RIGHT);
  const module = new WebAssembly.Module(whole);
  const compile = vi.fn();
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { compile: { value: compile } }));
  await library.init(module);
  refuse("Module");
  expect(useEveryExtension(library)).toEqual(ANSWERS);
  expect(compile).not.toHaveBeenCalled();
});

test.runIf(isSplit)("an extension that the host refuses to link says why, and init mends it", async () => {
  const library = await fresh();
  library.distance(library.grid, LEFT, RIGHT);
  refuse("Instance");
  const refusal = { code: "ENGINE_UNAVAILABLE", message: expect.stringContaining("await init()") };
  expect(() => useEveryExtension(library)).toThrow(expect.objectContaining(refusal));
  await library.init();
  expect(useEveryExtension(library)).toEqual(ANSWERS);
});
