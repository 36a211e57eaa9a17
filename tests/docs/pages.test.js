// The manual's examples run and print what they say, and its links lead somewhere.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../process.js";
import { brokenLinks, examplesIn, pagesLinkedFrom, runExample } from "./support.js";

const topics = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...topics.map((name) => `docs/${name.replaceAll(sep, "/")}`)];
const read = (page) => readFileSync(join(ROOT, page), "utf8");

describe.each(pages)("%s", (page) => {
  // That page's examples need their hosts, and are run by tests/browser/hosts.test.js.
  const examples = page === "docs/embedding.md" ? [] : examplesIn(read(page));
  for (const [index, code] of examples.entries()) {
    test(`example ${index + 1} prints what it says`, () => {
      const { printed, promised } = runExample(code);
      expect(printed, code).toEqual(promised);
    });
  }

  test("relative links resolve", () => {
    expect(brokenLinks(join(ROOT, page))).toEqual([]);
  });
});

test("the README has an example", () => {
  expect(examplesIn(read("README.md"))).not.toHaveLength(0);
});

test("the pages checked here are exactly those that links lead to from the README", () => {
  const reached = new Set([join(ROOT, "README.md")]);
  for (const page of reached) for (const next of pagesLinkedFrom(page)) reached.add(next);
  expect([...reached].sort()).toEqual(pages.map((page) => join(ROOT, page)).sort());
});

test("the API's index names every function and class", async () => {
  const names = Object.keys({ ...(await import("gridwave")), ...(await import("gridwave/maps")) });
  expect(names).toEqual(expect.arrayContaining(["findPath", "readMap"]));
  expect(names.filter((name) => !read("docs/api.md").includes(`\`${name}\``))).toEqual([]);
});
