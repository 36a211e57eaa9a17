// The examples use the package as its users do.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";

const ROOT = new URL("../../", import.meta.url);
const ENTRIES = ["gridwave", "gridwave/element", "gridwave/maps"];

/** Every import in examples/, of types too, with a relative path resolved from the project's root. */
const imports = readdirSync(new URL("examples", ROOT), { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => `examples/${name.replaceAll(sep, "/")}`)
  .flatMap((file) => {
    const found = readFileSync(new URL(file, ROOT), "utf8").matchAll(/\b(?:from |import[ (]|new URL\()"([^"]+)"/g);
    return Array.from(found, ([, path]) => ({
      file,
      used: path.startsWith(".") ? posix.join(posix.dirname(file), path) : path,
    }));
  });

test("the examples import nothing from the package's insides", () => {
  expect(imports).toContainEqual({
    file: "examples/playground/worker/puzzles.ts",
    used: "examples/playground/worker/report.js",
  });
  expect(imports.filter(({ used }) => /^(?:bindings\/|assembly\/|build\/|dist\/|#)/.test(used))).toEqual([]);
});

test("the examples use the package by its public entries", () => {
  const entries = imports.map(({ used }) => used).filter((used) => used.startsWith("gridwave"));
  expect([...new Set(entries)].sort()).toEqual(ENTRIES);
});
