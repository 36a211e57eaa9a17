// Installs and builds whatever is missing or out of date, so that every npm script works in a fresh clone.
// `npm install` runs it as `postprepare`. As `prepare`, it would make npm warn everyone who installs the tarball.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILT = "build/stamp";
const SOURCES = ["assembly", "bindings", "scripts", "asconfig.json", "package.json"];

/** @type {(path: string) => number} */
const lastChange = (path) => {
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
};

const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (Object.keys({ ...dependencies, ...devDependencies }).some((name) => !existsSync(join("node_modules", name)))) {
  // The flags undo what `npm pack --dry-run` or a production setting passes down to this install.
  execSync("npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}

const stale = !existsSync(BUILT) || !existsSync("dist") || SOURCES.some((path) => lastChange(path) > lastChange(BUILT));
if (stale || process.argv.includes("--force")) {
  const only = process.argv.slice(2).filter((argument) => argument !== "--force");
  const { buildPackage } = await import("./build.mjs");
  rmSync(BUILT, { force: true });
  await buildPackage(only);
  if (only.length === 0) writeFileSync(BUILT, "");
}
