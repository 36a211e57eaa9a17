// Guards and writes the files that options name as outputs.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { filesRead, identityOf } from "./files-read.js";
import { inFile, Refusal } from "./refusal.js";
import { replaceFile } from "./replace-file.js";

export function checkWritable(path: string): void {
  if (path === "-") throw new Refusal("standard output holds the answer, so - cannot be written; name a file");
  try {
    accessSync(dirname(path), constants.W_OK);
    // Replacing a file needs only leave to write its folder, but a read-only file is meant to stay.
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    throw inFile(path, error);
  }
}

/** `outputs` are paths by the option that names each. Call it once the input is read, to refuse before a long run. */
export function checkNotOverwritten(outputs: Record<string, string | undefined>): void {
  const uses = new Map(Array.from(filesRead(), ([identity, name]) => [identity, `the input, ${name}`]));
  for (const [option, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const identity = identityAt(path);
    const use = uses.get(identity);
    if (use) throw new Refusal(`--${option} would overwrite ${use}; name another file`);
    uses.set(identity, `the file of --${option}`);
  }
}

/** A file that does not exist yet is known by its real path. */
function identityAt(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? identityOf(stats) : join(realpathSync(dirname(path)), basename(path));
  } catch (error) {
    throw inFile(path, error);
  }
}

/** Every output file is written here, so no command can overwrite its input. */
export async function writeOutput(option: string, path: string, bytes: Uint8Array): Promise<void> {
  checkNotOverwritten({ [option]: path });
  await replaceFile(path, bytes).catch((error) => {
    throw inFile(path, error);
  });
}
