// A worker thread that compiles one unit of the engine for each message, and replies with what it read and exported.
import { readFileSync, writeFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import asc from "assemblyscript/asc";
import { shrink } from "./binaries.mjs";
import InlineTag, { InlineLess } from "./inline-tag.mjs";
import { kernelsOf } from "./kernel-types.mjs";
import { split } from "./split.mjs";

/** A transform that only keeps the program, which the compiler hands to every transform. */
class Witness {
  /** @type {import("assemblyscript").Program} */
  static program;

  afterParse() {
    Witness.program = /** @type {any} */ (this).program;
  }
}

/**
 * The functions that a module's file exports only to stop inlining. They follow a comment that says so.
 * @type {(text: string) => string[]}
 */
function outOfLineIn(text) {
  const [, exports = ""] = text.split("// Kept out of line");
  return [...exports.matchAll(/{([^}]*)}/g)].flatMap(([, names]) => names.match(/\w+/g) ?? []);
}

/** @type {(unit: import("./engine.mjs").Unit) => Promise<{ messages: string, compiled?: import("./engine.mjs").Compiled }>} */
async function compile({ parts, target }) {
  const entries = parts.map(({ entry }) => entry);
  const [{ entry, wasm }] = parts;
  const transforms = /** @type {any[]} */ ([InlineTag, ...(target === "compact" ? [InlineLess] : []), Witness]);
  const { error, stderr } = await asc.main([...entries, "--target", target, "--outFile", wasm], { transforms });
  if (error) return { messages: `${stderr}${entry}: ${error.message}\n` };
  const own = Witness.program.sources.filter(({ isLibrary }) => !isLibrary);
  const sources = Object.fromEntries(own.map(({ normalizedPath, text }) => [normalizedPath, text]));
  const kernels = Object.fromEntries(parts.map(({ name, entry }) => [name, kernelsOf(Witness.program, entry)]));
  const [core, ...extensions] = parts.map(({ name }) => Object.keys(kernels[name]));
  if (extensions.length > 0) {
    for (const [at, bytes] of split(readFileSync(wasm), core, extensions).entries())
      writeFileSync(parts[at].wasm, bytes);
  }
  const outOfLine = own.flatMap(({ text }) => outOfLineIn(text));
  if (target === "compact") writeFileSync(wasm, shrink(readFileSync(wasm), outOfLine));
  // The bindings get no type for these, and so cannot call them.
  for (const name of outOfLine) for (const ofPart of Object.values(kernels)) delete ofPart[name];
  return { messages: `${stderr}`, compiled: { sources, kernels } };
}

parentPort?.on("message", async (unit) => parentPort?.postMessage(await compile(unit)));
