// A fresh clone works with nothing run before.
import { minVersion, satisfies } from "semver";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import lock from "../../package-lock.json" with { type: "json" };
import { cloneWorkingTree, outputIn, useScratch } from "./support.js";

const scratch = useScratch();

test("npm start installs, builds and runs the tour", { timeout: 300_000 }, () => {
  expect(outputIn(cloneWorkingTree(scratch()), "npm", ["start"])).toContain("the judge's sample: 16 steps");
});

test("npm install has nothing to warn of among the locked packages", () => {
  const locked = Object.entries(lock.packages).map(([path, each]) => ({
    ...each,
    name: path.split("node_modules/").at(-1),
  }));
  const namesOf = (isFaulty) => locked.filter(isFaulty).map(({ name }) => name);
  const oldestNode = minVersion(manifest.engines.node);
  expect(namesOf(({ hasInstallScript }) => hasInstallScript)).toEqual(Object.keys(manifest.allowScripts));
  expect(namesOf(({ deprecated }) => deprecated)).toEqual([]);
  expect(namesOf(({ engines }) => !satisfies(oldestNode, engines?.node ?? "*"))).toEqual([]);
});
