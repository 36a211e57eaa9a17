// The files that a map may name. A browser gives no folders, so a path is matched by its last part.
import type { MapFile } from "../types.js";

export const baseName = (path: string): string => path.split(/[/\\]/).at(-1) as string;
export const folded = (name: string): string => name.normalize().toLowerCase();

/** The exact name is preferred, but a map made on Windows may have another case. */
export function fileAt<File extends MapFile>(path: string, files: readonly File[]): File | undefined {
  const wanted = baseName(path);
  return files.find(({ name }) => name === wanted) ?? files.find(({ name }) => folded(name) === folded(wanted));
}

/** Without its `.` and `..` steps. */
function tidyPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export class Shelf {
  readonly missing: string[] = [];
  /** The files that were asked for, each with its path. */
  readonly opened = new Map<MapFile, string>();
  readonly #files: readonly MapFile[];

  constructor(files: readonly MapFile[]) {
    this.#files = files;
  }

  /** The option `open` of `readMap`. */
  readonly open = (path: string): MapFile["data"] => {
    const file = fileAt(path, this.#files);
    if (!file) {
      this.missing.push(path);
      throw new Error(`open or drop ${baseName(path)} too`);
    }
    const [first, tidy] = [this.opened.get(file), tidyPath(path)];
    if (first !== undefined && folded(first) !== folded(tidy)) {
      throw new Error(`the map also names ${first}, and a browser cannot tell two files of one name apart`);
    }
    this.opened.set(file, tidy);
    return file.data;
  };
}
