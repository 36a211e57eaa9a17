// Compiles the engine into build/ and the package into dist/.
import { exec } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { minify } from "terser";
import { addCommonJs } from "./commonjs.mjs";
import { buildEngine } from "./engine.mjs";
import { shipLicences } from "./licences.mjs";
import { withoutLoaderPolyfill } from "./loader-polyfill.mjs";
import { sharedLibrary } from "./shared-library.mjs";

/** @type {(command: string) => Promise<void>} */
const run = async (command) => {
  const { stderr } = await promisify(exec)(`npx --no -- ${command}`).catch((failure) => {
    process.stderr.write(failure.stdout + failure.stderr);
    process.exit(1);
  });
  process.stderr.write(stderr);
};

/** Ships the declarations that the package's entries reach. The rest describe the engine, which no user sees. */
async function declareTypes() {
  const root = "build/types/bindings";
  await rm("build/types", { recursive: true, force: true });
  await run("tsc --project scripts/tsconfig.types.json");
  const entries = ["index", "element/index", "element/global", "maps/index"];
  const reached = new Set(entries.map((entry) => join(root, `${entry}.d.ts`)));
  for (const file of reached) {
    const text = await readFile(file, "utf8");
    for (const [, path] of text.matchAll(/"(\.\.?\/[^"]*)\.js"/g)) reached.add(join(dirname(file), `${path}.d.ts`));
    const shipped = join("dist/types", relative(root, file));
    await mkdir(dirname(shipped), { recursive: true });
    await writeFile(shipped, text);
  }
}

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, format: "esm", target: "es2022", logLevel: "warning" };
const credit =
  "/*! gridwave, MIT licence. Includes AssemblyScript's runtime and loader, (c) The AssemblyScript Authors, " +
  "Apache-2.0, and @exodus/bytes, (c) Exodus Movement, MIT. */";

const CLASSIC_SCRIPT = "dist/gridwave.global.js";

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  {
    entryPoints: ["bindings/index.ts"],
    outfile: "dist/index.js",
    banner: { js: credit },
    plugins: [withoutLoaderPolyfill, shipLicences("dist/LICENSE-libraries")],
  },
  { entryPoints: ["bindings/element/index.ts"], outfile: "dist/element.js", plugins: [sharedLibrary] },
  {
    entryPoints: ["bindings/maps/index.ts"],
    outfile: "dist/maps.js",
    banner: { js: "/*! gridwave, MIT licence. Includes the libraries that LICENSE-maps lists. */" },
    // Its libraries are bundled, so that a page can import it without a bundler, and other users install none of them.
    plugins: [sharedLibrary, shipLicences("dist/LICENSE-maps")],
  },
  {
    entryPoints: ["bindings/element/global.ts"],
    outfile: CLASSIC_SCRIPT,
    format: "iife",
    minify: true,
    banner: { js: credit },
    // Nothing can be dropped from this script, and the whole engine is smaller than its modules, which share code.
    alias: { "#engine": "./build/whole.js" },
    // This puts the engine's bytes first. In the middle of the code they would cost 0.6 kB more, gzipped.
    inject: ["./build/whole.js"],
    plugins: [withoutLoaderPolyfill],
  },
  {
    entryPoints: { cli: "bindings/cli/main.ts" },
    outdir: "dist",
    // The readers of pictures, and their libraries, are loaded only for a picture.
    splitting: true,
    chunkNames: "cli-[hash]",
    platform: "node",
    packages: "external",
    plugins: [sharedLibrary],
  },
];

/**
 * Terser's code is 1.7 kB smaller than esbuild's, gzipped. It also escapes every character past ASCII, even in regular
 * expressions, which matters because a page reads a classic script in its own encoding.
 */
async function minifyClassicScript() {
  const options = { compress: { passes: 2 }, format: { ascii_only: true } };
  const { code = "" } = await minify(await readFile(CLASSIC_SCRIPT, "utf8"), options);
  await writeFile(CLASSIC_SCRIPT, code);
}

/**
 * `only` may name the parts of the engine to compile. The package is then bundled without types, for a quick trial.
 * @type {(only: string[]) => Promise<void>}
 */
export async function buildPackage(only) {
  await buildEngine(only);
  await rm("dist", { recursive: true, force: true });
  await mkdir("dist");
  await Promise.all([
    copyFile("build/whole.wasm", "dist/engine.wasm"),
    copyFile("node_modules/assemblyscript/LICENSE", "dist/LICENSE-assemblyscript"),
    only.length === 0 && declareTypes(),
    ...BUNDLES.map((bundle) => build({ ...common, ...bundle })),
  ]);
  await minifyClassicScript();
  if (only.length === 0) await addCommonJs();
}
