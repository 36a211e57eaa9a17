// Adds a CommonJS copy of the package, for loaders such as Jest's whose `require` cannot load an ES module. Node and
// bundlers never use it: the "module-sync" and "module" conditions send `require` to the ES module, so a program has
// only one copy of each class.
import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

/** @typedef {{ types: { require: string, default: string }, require?: string, default: string }} Entry */

/** @type {(folder: string) => Promise<void>} */
const markAsCommonJs = (folder) => writeFile(`${folder}/package.json`, '{ "type": "commonjs" }\n');

/** Converts each entry that has a "require" condition in package.json. Entries keep importing each other. */
export async function addCommonJs() {
  const { exports } = JSON.parse(await readFile("package.json", "utf8"));
  /** @type {Entry[]} */
  const entries = Object.values(exports).filter((entry) => entry.types);
  const entryPoints = entries.filter((entry) => entry.require).map((entry) => entry.default);
  await build({
    entryPoints,
    outdir: "dist/cjs",
    format: "cjs",
    target: "es2022",
    logLevel: "warning",
    bundle: true,
    external: ["./index.js", "node:util"],
    inject: ["scripts/node-codecs.mjs"],
  });
  await markAsCommonJs("dist/cjs");

  // An ES module may re-export CommonJS, but not the reverse. This way round, each class is declared only once.
  await markAsCommonJs("dist/types");
  for (const { types } of entries) {
    await writeFile(types.default, `export * from "./${basename(types.require, ".d.ts")}.js";\n`);
  }
}
