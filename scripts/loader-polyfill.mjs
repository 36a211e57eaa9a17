// Leaves the AssemblyScript loader's polyfill of `Object.hasOwn` out of the bundles. Every host that runs the engine has
// that function, and assigning to it throws where the built-in objects are frozen.
import { readFile } from "node:fs/promises";

const POLYFILL = /^Object\.hasOwn = .*?^};$/ms;

/** @type {import("esbuild").Plugin} */
export const withoutLoaderPolyfill = {
  name: "without-loader-polyfill",
  setup(bundler) {
    bundler.onLoad({ filter: /@assemblyscript[\\/]loader[\\/]index\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(POLYFILL, ""),
    }));
  },
};
