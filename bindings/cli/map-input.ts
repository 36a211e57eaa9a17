// Reads a map of any format from a file or standard input, with the files that it names.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import type { CellRefusal } from "../formats/rows.js";
import { GridwaveError } from "../index.js";
import type { LoadedMap, MapOptions } from "../maps/reader.js";
import { recordRead } from "./files-read.js";
import { withBytes } from "./input.js";
import { checkApplies } from "./map-options.js";
import { announce } from "./progress.js";
import { inFile, note, Refusal } from "./refusal.js";

export interface MapFile {
  readonly name: string;
  readonly bytes: Buffer;
  /** It can be called again with other options, even for standard input. */
  read(reading: MapOptions): LoadedMap;
}

const NUMBER = /^-?\d+$/;

/** Hands `file` to `use`, and prints the notes of the map that it gives back. */
export function withMapFile<Result extends LoadedMap>(
  file: string | undefined,
  use: (file: MapFile) => Result,
): Promise<Result> {
  return withBytes(file, async (bytes, name) => {
    // Imported here, so that a command without a map does not pay for the readers.
    const { readMap } = await import("../maps/index.js");
    const open = (written: string): Buffer => readNamedFile(locate(written, name));
    const read = (reading: MapOptions): LoadedMap => {
      try {
        const map = announce("reading", bytes.length, () => readMap(bytes, { ...reading, open }));
        checkApplies(reading, map.format, name);
        return map;
      } catch (error) {
        if (error instanceof GridwaveError && needsNumberLegend(error, reading)) {
          error.message += ", as in --legend 0=1,1=0";
        }
        throw error;
      }
    };
    const map = use({ name, bytes, read });
    for (const text of map.notes) note(text, name);
    return map;
  });
}

/** Where the file is that `map` names. The path may be written as on Windows, or be a full one from another machine. */
function locate(written: string, map: string): string {
  const path = written.replaceAll("\\", "/");
  if (!win32.isAbsolute(path)) return join(dirname(map), path);
  const beside = join(dirname(map), win32.basename(path));
  if (existsSync(path) || !existsSync(beside)) return path;
  note(`${written} is not there, so ${beside} was read in its place`, map);
  return beside;
}

function readNamedFile(path: string): Buffer {
  try {
    const stats = statSync(path, { bigint: true });
    // A pipe or a device might never end.
    if (!stats.isFile()) throw new Refusal("is not a file");
    recordRead(stats, path);
    return readFileSync(path);
  } catch (cause) {
    throw new Error(`${path}: ${(inFile(path, cause) as Error).message}`, { cause });
  }
}

/** Whether the refused cell is a number, from a user who has not yet given any number a cost. */
function needsNumberLegend({ cell }: CellRefusal, { legend = {} }: MapOptions): boolean {
  return cell !== undefined && NUMBER.test(cell) && !Object.keys(legend).some((key) => NUMBER.test(key));
}
