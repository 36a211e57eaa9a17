// Makes the package's other entries import the library, so that there is one engine and one set of classes.
import { realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";

/** Source files, and the built entry that exports what they do. */
const ENTRIES = new Map([
  ["bindings/index.js", "./index.js"],
  ["bindings/gridwave-error.js", "./index.js"],
  ["bindings/maps/index.js", "./maps.js"],
]);

/** The decoder's form for browsers uses the host's `TextDecoder`, and serves in Node too. */
const SMALL_DECODER = "node_modules/@exodus/bytes/encoding-browser.browser.js";

/** @type {import("esbuild").Plugin} */
export const sharedLibrary = {
  name: "shared-library",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const file = relative(".", resolve(resolveDir, path)).replaceAll(sep, "/");
      return ENTRIES.has(file) ? { path: ENTRIES.get(file), external: true } : undefined;
    });
    bundler.onResolve({ filter: /^@exodus\/bytes\// }, () => ({ path: realpathSync(SMALL_DECODER) }));
    bundler.onResolve({ filter: /^#engine$/ }, () => ({
      errors: [{ text: "this entry would carry a second engine; import from bindings/index.ts" }],
    }));
  },
};
