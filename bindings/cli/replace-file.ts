// Writes a file whole or not at all. write-file-atomic would not do: it takes a short write for a whole one.
import { randomUUID } from "node:crypto";
import { type Stats, statSync } from "node:fs";
import { chmod, chown, readlink, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device has no contents to keep, and must stay what it is.
  if (old && !old.isFile()) return writeFile(path, bytes);
  const target = await followLinks(path);
  const draft = join(dirname(target), `.gridwave-${randomUUID()}`);
  try {
    await writeFile(draft, bytes, { flag: "wx", flush: true, mode: old?.mode });
    if (old) await copyAccess(old, draft);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Unlike `realpath`, it follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const next = await readlink(path).catch(() => undefined);
  return next === undefined ? path : followLinks(resolve(await realpath(dirname(path)), next));
}

/** As far as is allowed: only root can give a file away, and some file systems have no modes. */
async function copyAccess({ uid, gid, mode }: Stats, path: string): Promise<void> {
  await chown(path, uid, gid).catch(() => {});
  await chmod(path, mode).catch(() => {});
}
