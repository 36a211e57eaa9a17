// Compiles the engine into build/, and writes the files that the bindings import as `#engine`:
//
//   release.js   each module compiled alone, and split from its extensions
//   whole.js     the whole engine, standing in for every module
//   checked.js   the same with assertions
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { Worker } from "node:worker_threads";
import { encode } from "./inlined.mjs";
import { declareKernels } from "./kernel-types.mjs";

/** @typedef {{ name: string, entry: string, wasm: string }} Part One binary. */
/** @typedef {{ name: string, parts: Part[], target: string, record: string }} Unit One compilation, core first. */
/** @typedef {import("./kernel-types.mjs").Kernels} Kernels */
/** @typedef {{ sources: Record<string, string>, kernels: Record<string, Kernels> }} Compiled Kernels are by part. */

/** A change to one of these outdates every unit. */
const TOOLS = [
  "asconfig.json",
  "node_modules/assemblyscript/package.json",
  "scripts/binaries.mjs",
  "scripts/compiler.mjs",
  "scripts/inline-tag.mjs",
  "scripts/kernel-types.mjs",
  "scripts/split.mjs",
];

/** @type {(name: string, entry: string) => Part} */
const partOf = (name, entry) => ({ name, entry, wasm: `build/units/${name}.wasm` });

/** @type {(folder: string) => Part[]} */
const partsIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".ts"))
    .map((file) => partOf(basename(file, ".ts"), `${folder}/${file}`));

/** @type {(parts: Part[], target?: string) => Unit} */
const unitOf = (parts, target = "release") => {
  const [{ name }] = parts;
  return { name, parts, target, record: `build/units/${name}.json` };
};

const MODULES = partsIn("assembly/modules").map((core) => unitOf([core, ...partsIn(`assembly/modules/${core.name}`)]));
/** Nothing can be dropped from it, so it inlines a little less. */
const WHOLE = unitOf([partOf("whole", "assembly/index.ts")], "compact");
const CHECKED = unitOf([partOf("checked", "assembly/index.ts")], "checked");
/** The slowest first. */
const UNITS = [WHOLE, CHECKED, ...MODULES];

/** @type {(path: string) => string | undefined} */
const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/** @type {(unit: Unit) => Compiled} */
const recordOf = ({ record }) => JSON.parse(readFileSync(record, "utf8"));

/** @type {(unit: Unit) => boolean} */
const isBuilt = (unit) =>
  existsSync(unit.record) && unit.parts.every(({ name, wasm }) => existsSync(wasm) && name in recordOf(unit).kernels);

/** @type {(unit: Unit) => boolean} */
const isCurrent = (unit) =>
  isBuilt(unit) && Object.entries(recordOf(unit).sources).every(([path, text]) => textOf(path) === text);

/**
 * Empties `queue` on one thread. The compiler is slow to load and to warm up, so a thread serves many units.
 * @type {(queue: Unit[]) => Promise<void>}
 */
async function compileFrom(queue) {
  const tools = Object.fromEntries(TOOLS.map((path) => [path, textOf(path)]));
  const compiler = new Worker(new URL("compiler.mjs", import.meta.url));
  for (let unit = queue.shift(); unit; unit = queue.shift()) {
    rmSync(unit.record, { force: true });
    compiler.postMessage(unit);
    const [{ messages, compiled }] = await once(compiler, "message");
    process.stderr.write(messages);
    if (!compiled) process.exit(1);
    writeFileSync(unit.record, JSON.stringify({ ...compiled, sources: { ...compiled.sources, ...tools } }));
  }
  await compiler.terminate();
}

/** The whole engine stands in for each module, so each name must mean the same function in both. */
function checkWhole() {
  const whole = recordOf(WHOLE).kernels.whole;
  for (const unit of MODULES) {
    for (const [name, { origin }] of Object.values(recordOf(unit).kernels).flatMap(Object.entries)) {
      if (whole[name]?.origin !== origin) throw new Error(`assembly/index.ts must export ${origin} as ${name}`);
    }
  }
}

/**
 * An empty custom section, named after the code's hash, lets `init` refuse another release's engine.
 * @type {(unit: Unit) => { stamp: string, bytes: Buffer }}
 */
function stamped({ parts: [{ wasm }] }) {
  const code = readFileSync(wasm);
  const stamp = `gridwave-${createHash("sha256").update(code).digest("hex").slice(0, 12)}`;
  return { stamp, bytes: Buffer.concat([code, Buffer.of(0, stamp.length + 1, stamp.length), Buffer.from(stamp)]) };
}

/** @type {(bytes: Uint8Array) => string} */
const inlined = (bytes) => JSON.stringify(encode(bytes));

/** @type {(line: (part: Part, unit: Unit) => string) => string} */
const eachPart = (line) => MODULES.flatMap((unit) => unit.parts.map((part) => line(part, unit))).join("");

function writeImports() {
  for (const unit of [WHOLE, CHECKED]) {
    const { stamp, bytes } = stamped(unit);
    const head = `export const stamp = "${stamp}";\nconst whole = ${inlined(bytes)};\n`;
    writeFileSync(`build/${unit.name}.js`, head + eachPart(({ name }) => `export const ${name}Code = whole;\n`));
    writeFileSync(`build/${unit.name}.wasm`, bytes);
  }
  const codes = eachPart(({ name, wasm }) => `export const ${name}Code = ${inlined(readFileSync(wasm))};\n`);
  writeFileSync("build/release.js", `export const stamp = "${stamped(WHOLE).stamp}";\n${codes}`);
  const types = eachPart(
    ({ name }, unit) =>
      `export const ${name}Code: string;\n${declareKernels(name, recordOf(unit).kernels[name], name === unit.name)}`,
  );
  writeFileSync("build/release.d.ts", `export const stamp: string;\n${types}`);
}

/**
 * Compiles the units whose sources have changed. If `only` names some, the others stay as they were last built.
 * @type {(only: string[]) => Promise<void>}
 */
export async function buildEngine(only) {
  const names = UNITS.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no "${unknown}" to build; the choices are ${names.join(", ")}`);
  mkdirSync("build/units", { recursive: true });
  const queue = UNITS.filter((unit) => !(only.length === 0 || only.includes(unit.name) ? isCurrent : isBuilt)(unit));
  await Promise.all(Array.from({ length: Math.min(queue.length, availableParallelism()) }, () => compileFrom(queue)));
  if (only.length === 0) checkWhole();
  writeImports();
}
