// Gathers the licences of the packages that a bundle includes.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/**
 * The licences of packages that ship none.
 * @type {Record<string, string>}
 */
const ELSEWHERE = {
  "@assemblyscript/loader": "node_modules/assemblyscript/LICENSE",
  saxes: "scripts/licences/saxes.txt",
};

/** @type {(folder: string) => Promise<string>} */
async function licenceOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = await readFile(file ? join(folder, file) : ELSEWHERE[name], "utf8");
  return `${name} ${version}, ${license}\n\n${text}`;
}

/** @type {(outfile: string) => import("esbuild").Plugin} */
export const shipLicences = (outfile) => ({
  name: "ship-licences",
  setup(bundler) {
    bundler.initialOptions.metafile = true;
    bundler.onEnd(async ({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
      await writeFile(outfile, (await Promise.all([...folders].sort().map(licenceOf))).join("\n\n"));
    });
  },
});
