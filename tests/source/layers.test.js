// The shape of the source: which files may import which.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";

/** Each layer of assembly/, and those right below it. A layer may import all that lies below it, however far. */
const RESTS_ON = {
  boundary: [],
  memory: ["boundary"],
  grid: ["memory"],
  generate: ["grid"],
  runner: ["grid"],
  moves: ["grid"],
  search: ["moves"],
  sweep: ["search"],
  field: ["sweep"],
  prepared: ["sweep"],
  query: ["field", "prepared"],
  puzzles: ["query"],
  analysis: ["query"],
  crowd: ["query"],
  route: ["query"],
  "any-angle": ["query"],
  storage: ["query"],
  modules: ["route", "any-angle", "analysis", "crowd", "storage", "puzzles", "runner", "generate"],
  index: ["modules"],
};

const ROOT = new URL("../../", import.meta.url);
const textOf = (file) => readFileSync(new URL(file, ROOT), "utf8");
const layerOf = (file) => posix.basename(file.split("/")[1], ".ts");
const isWithin = (layer, top) => layer === top || RESTS_ON[top].some((below) => isWithin(layer, below));

function sourcesIn(folder) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true }).filter((name) => name.endsWith(".ts"));
  return names.map((name) => `${folder}/${name.replaceAll(sep, "/")}`).sort();
}

/** The project's files that a file loads. An `import type` loads none. */
function importsOf(file) {
  const statements = textOf(file).matchAll(/(?:^(?:import|export) (?!type )(?:[^;"]* from )?|\bimport\()"(\.[^"]*)"/gm);
  return Array.from(statements, ([, path]) => `${posix.join(posix.dirname(file), path).replace(/\.js$/, "")}.ts`);
}

/** A chain of imports that ends where it began, if there is one. */
function findCycle(files, importsOf, chain = [], cleared = new Set()) {
  for (const file of files) {
    if (chain.includes(file)) return [...chain.slice(chain.indexOf(file)), file];
    const cycle = !cleared.has(file) && findCycle(importsOf(file), importsOf, [...chain, file], cleared);
    if (cycle) return cycle;
    cleared.add(file);
  }
}

test("the table names every layer of the engine", () => {
  expect(new Set(sourcesIn("assembly").map(layerOf))).toEqual(new Set(Object.keys(RESTS_ON)));
});

test("the engine's imports run downward", () => {
  const imports = sourcesIn("assembly").flatMap((file) => importsOf(file).map((used) => ({ file, used })));
  expect(imports).toContainEqual({ file: "assembly/index.ts", used: "assembly/modules/paths.ts" });
  expect(imports.filter(({ file, used }) => !isWithin(layerOf(used), layerOf(file)))).toEqual([]);
});

test.each(["assembly", "bindings"])("no file in %s imports itself through others", (folder) => {
  expect(findCycle(sourcesIn(folder), importsOf)).toBeUndefined();
});

test("a cycle would be seen", () => {
  const imports = { a: ["b", "c"], b: [], c: ["b", "d"], d: ["c"] };
  expect(findCycle(["a"], (file) => imports[file])).toEqual(["c", "d", "c"]);
});

test("only the moves and the query record know the diagonal rule", () => {
  const knowing = sourcesIn("assembly").filter((file) => /\bDiagonal\b/.test(textOf(file)));
  expect(knowing).toEqual(["assembly/boundary.ts", "assembly/moves/moves.ts", "assembly/query/query.ts"]);
});
