// What a bundler keeps of dist/index.js.
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../process.js";

function bundleOf(names) {
  const stdin = { contents: `export { ${names} } from "./dist/index.js";`, resolveDir: ROOT };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  return text;
}

function modulesKeptFor(names) {
  return Array.from(bundleOf(names).matchAll(/^var (\w+)Code = /gm), ([, name]) => name).sort();
}

test.each([
  ["solveEscape, findEscape", ["escape"]],
  ["init, solveEscape", ["escape"]],
  ["solveRunner, RunnerSimulation", ["runner"]],
  ["Grid, findPath", ["paths"]],
  ["parseGrid, findPath", ["cells", "paths"]],
  ["init, Grid, findPath", ["paths"]],
  ["Grid, distanceField, rangeField", ["fields", "paths"]],
  ["Grid, findRoute, findKeyPath", ["paths", "routes"]],
  ["Grid, hasLineOfSight, smoothPath", ["paths", "sight"]],
  ["Grid, findAnyAnglePath", ["angles", "paths"]],
  ["Grid, findPath, prepare", ["indexing", "paths"]],
  ["Grid, findPath, loadGrid, saveGrid", ["paths", "storage"]],
  ["Grid, findRegions, clearance, fieldOfView", ["analysis", "paths"]],
  ["Grid, Crowd, planCrowd", ["crowds", "paths"]],
  ["Grid, Crowd, loadCrowd, saveCrowd", ["crowds", "paths", "storage"]],
  ["generateEscape", ["generate"]],
])("a page that imports %s ships only the modules %j", (names, modules) => {
  expect(modulesKeptFor(names)).toEqual(modules);
});

test.each(["Extension", "buildField", "findKeyPath", "smoothPath", "prepareTerrain", "restoreIndex"])(
  "a page that only finds paths has no JavaScript for %s",
  (name) => {
    const scriptOf = (names) => bundleOf(names).replace(/^var \w+Code = .*/gm, "");
    const use = new RegExp(`\\b${name}\\(`);
    expect(scriptOf("distanceField, findKeyPath, smoothPath, prepare")).toMatch(use);
    expect(scriptOf("Grid, findPath")).not.toMatch(use);
  },
);

test.each([
  ["findRegions", "labelRegions"],
  ["clearance", "measureClearance"],
  ["fieldOfView", "listVisible"],
])("only a page that imports %s has the JavaScript that calls %s", (name, kernel) => {
  const others = ["Grid", "findPath", "findRegions", "clearance", "fieldOfView"].filter((other) => other !== name);
  expect(bundleOf(name)).toContain(`${kernel}(`);
  expect(bundleOf(others.join())).not.toContain(`${kernel}(`);
});

test("a page that neither saves nor loads has nothing of the format", () => {
  for (const mark of ['"GRIDWAVE"', '"PREP"', '"COST"', "not the sum of two edges"]) {
    expect(bundleOf("loadGrid")).toContain(mark);
    expect(bundleOf("Grid, findPath, prepare")).not.toContain(mark);
  }
});

test("only a page that imports findAnyAnglePath has anything of it", () => {
  for (const mark of ["anglesCode", "findAnyAngle(", "costOfGround(", "SAME_COSTS"]) {
    expect(bundleOf("findAnyAnglePath")).toContain(mark);
    expect(bundleOf("Grid, findPath, smoothPath, distanceField, prepare, Crowd")).not.toContain(mark);
  }
});

test("a page without crowds has nothing of them", () => {
  for (const mark of ["crowdsCode", "CrowdData", "stepCrowd(", "planCrowd("]) {
    expect(bundleOf("Crowd, planCrowd")).toContain(mark);
    expect(bundleOf("Grid, findPath, distanceField, prepare")).not.toContain(mark);
  }
});

test("a page that saves no crowd has nothing of that format", () => {
  for (const mark of ['"GRIDWAVE"', '"ROWS"', '"WAYS"']) {
    expect(bundleOf("loadCrowd")).toContain(mark);
    expect(bundleOf("Crowd, planCrowd")).not.toContain(mark);
  }
});
