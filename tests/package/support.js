// Installs the package in scratch folders, as its users would.
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { output, ROOT, run } from "../process.js";

/** Without what `npm run` and git hooks pass down, which would point a child at this repository. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|GIT_(DIR|INDEX_FILE|WORK_TREE))$/.test(name),
  ),
);

/** The standard output of a program that must succeed in `folder`. */
export const outputIn = (folder, command, args, input) => output(command, args, { cwd: folder, env, input });

/** Returns a function that makes empty folders, all removed after the calling test file. */
export function useScratch() {
  const folders = [];
  afterAll(() => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  });
  return () => {
    folders.push(mkdtempSync(join(tmpdir(), "gridwave-")));
    return folders.at(-1);
  };
}

/** Packs the package into the empty `folder`, and returns the tarball's path. */
export function pack(folder) {
  outputIn(ROOT, "npm", ["pack", "--pack-destination", folder]);
  return join(folder, readdirSync(folder)[0]);
}

/**
 * Makes the empty `folder` a project that has installed `spec`, a tarball or a git URL, and returns it.
 * Throws if npm fails or warns.
 */
export function install(folder, spec) {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "consumer", private: true }));
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=warn"];
  const { status, stderr } = run("npm", ["install", ...flags, spec], { cwd: folder, env });
  if (status !== 0 || /^npm warn/im.test(stderr)) throw new Error(`npm install failed or warned:\n${stderr}`);
  return folder;
}

/** Makes the empty `folder` what a fresh clone would be if the working tree were committed, and returns it. */
export function cloneWorkingTree(folder) {
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));

  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) => outputIn(folder, "git", [...settings.flatMap((setting) => ["-c", setting]), ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--no-verify", "--message", "Working tree");
  return folder;
}
