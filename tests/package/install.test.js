// The package installs with no warning and works elsewhere, from a tarball and from git.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../process.js";
import { ESCAPE_SAMPLE, ESCAPE_STEPS, RUNNER_RESULT, RUNNER_SAMPLE } from "../samples.js";
import { MAP_READINGS, MAP_SAMPLES, readSamples } from "../support/map-samples.js";
import { cloneWorkingTree, install, outputIn, pack, useScratch } from "./support.js";

const IMPORT = 'import { init, solveEscape, solveRunner } from "gridwave";';
const REQUIRE = 'const { solveEscape, solveRunner } = require("gridwave");';
const INIT = `import { readFileSync } from "node:fs";
await init(new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("gridwave/engine.wasm")))));`;
const SOLVE = `const steps = solveEscape(${JSON.stringify(ESCAPE_SAMPLE)});
console.log(JSON.stringify([steps, solveRunner(${JSON.stringify(RUNNER_SAMPLE)})]));`;

const TYPED = `import { findEscape, type Point, solveEscape, solveRunner } from "gridwave";
import { type LoadedMap, readMap } from "gridwave/maps";
export const map: LoadedMap = readMap("S.G", { legend: { S: 2 } });
export const steps: number = solveEscape(["SLE"]);
export const last: Point | undefined = findEscape("SLE")?.at(-1);
export const exit: Point = solveRunner("").exit;
// @ts-expect-error: this passes only if the types are more than "any".
solveEscape(5);`;

const scratch = useScratch();

describe.each([
  ["a tarball", () => pack(scratch())],
  ["a git URL", () => `git+${pathToFileURL(cloneWorkingTree(scratch()))}`],
])("installed from %s", (_, source) => {
  let project;
  beforeAll(() => {
    project = install(scratch(), source());
  });

  test.each([
    ["import", "main.mjs", IMPORT, []],
    ["require", "main.cjs", REQUIRE, []],
    ["import under frozen intrinsics", "main.mjs", IMPORT, ["--frozen-intrinsics"]],
    ["init with gridwave/engine.wasm", "main.mjs", IMPORT + INIT, []],
  ])("%s solves both puzzles", (_, file, header, flags) => {
    writeFileSync(join(project, file), `${header}\n${SOLVE}`);
    const answers = JSON.parse(outputIn(project, process.execPath, [...flags, file]));
    expect(answers).toMatchObject([ESCAPE_STEPS, RUNNER_RESULT]);
  });

  test.each([
    ["Node", () => "both.mjs"],
    [
      "a bundle",
      () => {
        outputIn(project, join(ROOT, "node_modules/.bin/esbuild"), ["both.mjs", "--bundle", "--outfile=bundle.cjs"]);
        return "bundle.cjs";
      },
    ],
  ])("require and import give the same classes in %s", (_, program) => {
    writeFileSync(join(project, "required.cjs"), 'module.exports = require("gridwave").Grid;');
    const both = 'import { Grid } from "gridwave"; import same from "./required.cjs"; console.log(Grid === same);';
    writeFileSync(join(project, "both.mjs"), both);
    expect(outputIn(project, process.execPath, [program()])).toBe("true\n");
  });

  test.each([
    ["import", "maps.mjs", 'import * as gridwave from "gridwave"; import * as maps from "gridwave/maps";'],
    ["require", "maps.cjs", 'const gridwave = require("gridwave"), maps = require("gridwave/maps");'],
  ])("%s of gridwave/maps reads maps", (_, file, header) => {
    const program = `${header} console.log(JSON.stringify((${readSamples})(gridwave, maps, ${JSON.stringify(MAP_SAMPLES)})));`;
    writeFileSync(join(project, file), program);
    expect(JSON.parse(outputIn(project, process.execPath, [file]))).toEqual(MAP_READINGS);
  });

  test("the command solves both puzzles and knows its version", () => {
    const gridwave = (argument, input) => outputIn(project, "npx", ["--no", "--", "gridwave", argument], input);
    expect(gridwave("escape", ESCAPE_SAMPLE.join("\n"))).toBe("16\n");
    expect(gridwave("runner", RUNNER_SAMPLE)).toBe("7\n1 1\n");
    expect(gridwave("--version")).toContain(manifest.version);
  });

  test.each([
    ["an ES module", "typed.mts", ["--module", "nodenext"]],
    ["CommonJS", "typed.cts", ["--module", "nodenext"]],
    ["CommonJS under the rules of Node 16", "typed.cts", ["--module", "node16"]],
    ["a bundled module", "typed.ts", ["--module", "esnext", "--moduleResolution", "bundler"]],
    ["a project without the DOM's types", "typed.mts", ["--module", "nodenext", "--lib", "es2022"]],
  ])("the types resolve in %s", (_, file, flags) => {
    writeFileSync(join(project, file), TYPED);
    const tsc = join(ROOT, "node_modules/.bin/tsc");
    expect(outputIn(project, tsc, ["--noEmit", "--strict", "--target", "es2022", ...flags, file])).toBe("");
  });
});
