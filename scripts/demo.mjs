// Serves the playground on the loopback address, or with `--build [FOLDER]` writes it as static files.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";

const { values, positionals } = parseArgs({
  options: { build: { type: "boolean" }, port: { type: "string" } },
  allowPositionals: true,
});

/** Source files that would bring a second engine, and what stands in for each, as in the package's own build. */
const STAND_INS = new Map([
  [resolve("bindings/index.js"), "dist/index.js"],
  [resolve("bindings/gridwave-error.js"), "dist/index.js"],
]);

/**
 * The playground lists a map's layers with parts of the readers. Built from source, they are bundled only once.
 * @type {import("esbuild").Plugin}
 */
const readersFromSource = {
  name: "readers-from-source",
  setup(bundler) {
    bundler.onResolve({ filter: /^gridwave\/maps$/ }, () => ({ path: resolve("bindings/maps/index.ts") }));
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const standIn = STAND_INS.get(resolve(resolveDir, path));
      return standIn ? { path: resolve(standIn), sideEffects: false } : undefined;
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const options = {
  entryPoints: [
    "index.html",
    "icon.svg",
    "main.ts",
    "styles/main.css",
    "worker/worker.ts",
    "crowd/crowd-worker.ts",
  ].map((file) => `examples/playground/${file}`),
  entryNames: "[name]",
  outdir: positionals[0] ?? "build/playground",
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  // The map readers are fetched only when a map is opened.
  splitting: true,
  plugins: [readersFromSource],
  format: "esm",
  target: "es2022",
  sourcemap: true,
  logLevel: "warning",
};

if (values.build) {
  await build({ ...options, minify: true });
  console.log(`The playground is in ${options.outdir}`);
} else {
  const bundler = await context({ ...options, write: false });
  try {
    const { port } = await bundler.serve({ host: "127.0.0.1", ...(values.port && { port: Number(values.port) }) });
    console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`Cannot serve the playground: ${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
}
