// What `npm pack` publishes.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { satisfies } from "semver";
import { beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { brokenLinks } from "../docs/support.js";
import { output } from "../process.js";
import { pack, useScratch } from "./support.js";

const scratch = useScratch();
let tarball;
let unpacked;
beforeAll(() => {
  tarball = pack(scratch());
  unpacked = scratch();
  output("tar", ["-xzf", tarball, "--strip-components=1", "-C", unpacked]);
});

test("it holds dist/, the manual, the licence and nothing else", () => {
  const others = readdirSync(unpacked).filter((name) => name !== "CHANGELOG.md");
  expect(others.sort()).toEqual(["LICENSE", "README.md", "dist", "docs", "package.json"]);
});

test("every link of a packed page leads to a packed file", () => {
  const pages = readdirSync(unpacked, { recursive: true }).filter((file) => file.endsWith(".md"));
  expect(pages).toEqual(expect.arrayContaining(["README.md", join("docs", "api.md")]));
  expect(pages.flatMap((page) => brokenLinks(join(unpacked, page)).map((link) => `${page}: ${link}`))).toEqual([]);
});

test("publint finds no problem", () => {
  expect(output("npx", ["--no", "--", "publint", "run", tarball, "--strict"])).toContain("All good");
});

test("attw finds the types of every entry, under every way of resolving them", () => {
  // One is no script, and the other is for a script tag and has no CommonJS form.
  const excluded = ["--exclude-entrypoints", "engine.wasm", "dist/gridwave.global.js"];
  expect(output("npx", ["--no", "--", "attw", tarball, ...excluded])).toContain('"gridwave/element"');
});

test("engines admits only the versions of Node whose require loads an ES module", () => {
  const versions = ["18.20.8", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.0.0", "24.0.0"];
  const admitted = versions.filter((version) => satisfies(version, manifest.engines.node));
  expect(admitted).toEqual(["20.19.0", "22.12.0", "23.0.0", "24.0.0"]);
});
