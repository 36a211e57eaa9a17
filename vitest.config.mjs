import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const timeouts = { testTimeout: 120_000, hookTimeout: 300_000 };
const testsIn = (folders) => folders.map((folder) => `tests/${folder}/*.test.js`);
const LIBRARY = [
  "engine",
  "grid",
  "search",
  "route",
  "puzzles",
  "formats",
  "generate",
  "storage",
  "maps",
  "analysis",
  "crowd",
  "any-angle",
];

/** The library's tests, run on its source over one build of the engine. */
const library = (build, folders, env = {}) => ({
  resolve: {
    alias: [
      { find: /^gridwave$/, replacement: at("bindings/index.ts") },
      { find: /^gridwave\/maps$/, replacement: at("bindings/maps/index.ts") },
      { find: "#engine", replacement: at(`build/${build}.js`) },
    ],
  },
  test: { name: build, include: testsIn(folders), env, ...timeouts },
});

/** Tests of what is in dist/. */
const built = (name, folders) => ({
  test: { name, include: testsIn(folders), ...timeouts },
});

export default defineConfig({
  test: {
    // By default Vitest leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      // The checked build tries every input of a property, so this one repeats only half.
      // Using up a limit on work takes too long with assertions, so only this build does.
      library("release", [...LIBRARY, "source", "limits"], { SHARE_OF_RUNS: "0.5" }),
      // Only this build counts its work.
      library("checked", [...LIBRARY, "work"]),
      built("built", ["cli", "docs", "bench"]),
      built("browser", ["browser"]),
      built("package", ["package"]),
    ],
  },
});
