// Tells whether a file that is opened after a map is a part of that map.
import { textIn } from "../../worker/text.js";
import type { FileKind, MapFile, Reading } from "../types.js";
import { type KnownFile, kindOf } from "./kinds.js";
import { baseName, fileAt, folded } from "./shelf.js";

/** The kinds of file that a map may name without asking for them, or having been given another of that name. */
const PARTS: Partial<Record<FileKind, FileKind[]>> = {
  tiled: ["part", "picture"],
  ldtk: ["picture"],
  "ldtk-level": ["picture"],
  ros: ["picture"],
};

const stemOf = (path: string): string => folded(baseName(path)).replace(/\.[^.]*$/, "");

/** Undoes what XML and JSON do to the characters that file names have. */
function unescaped(text: string): string {
  return text
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll("&amp;", "&");
}

/** The readers never ask for a tileset's picture, so the name is looked for in the text, as the end of a path. */
function names({ data }: MapFile, name: string): boolean {
  const literal = folded(name).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`(?:["'/\\\\]|:\\s+)${literal}(?:["'\\s,}]|$)`).test(folded(unescaped(textIn(data))));
}

export const isAwaited = (file: MapFile, { missing }: Reading): boolean => missing.some((path) => fileAt(path, [file]));

export function belongsTo(file: KnownFile, reading: Reading): boolean {
  if (isAwaited(file, reading)) return true;
  if (!PARTS[reading.kind]?.includes(file.kind)) return false;
  // A tileset that has not come cannot name its picture, but Tiled names a tileset after its picture.
  if (reading.kind === "tiled" && reading.missing.some((path) => stemOf(path) === stemOf(file.name))) return true;
  const [map, ...others] = reading.files;
  return [map, ...others.filter((other) => kindOf(other) === "part")].some((holder) => names(holder, file.name));
}
