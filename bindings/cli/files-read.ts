// Remembers the files that this run has read, so that it never writes over one.
import type { BigIntStats } from "node:fs";

const names = new Map<string, string>();

/** The same for every name of one file, and for a descriptor that is open on it. */
export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

export function recordRead(stats: BigIntStats, name: string): void {
  // A terminal or a device loses nothing by being written to.
  if (stats.isFile()) names.set(identityOf(stats), name);
}

/** The name by which each was read, by its identity. */
export function filesRead(): ReadonlyMap<string, string> {
  return names;
}
