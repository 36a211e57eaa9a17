// Tells what each file is, and which of several is the map.
import { detectFormat } from "gridwave/maps";
import { textIn } from "../../worker/text.js";
import type { FileKind, MapFile } from "../types.js";
import { isBrowserPicture } from "./pictures.js";

export type KnownFile = MapFile & { readonly kind: FileKind };

const TILED_PART = /^\s*(?=<).*<(?:tileset|template)[\s>]|^\s*\{.*"(?:tileset|template|tilecount)"/s;
const LDTK_PROJECT = /"(?:levels|worlds)"\s*:/;
/** A tileset or a template shows what it is within this many characters. */
const HEAD = 4096;

export function kindOf(file: MapFile): FileKind {
  const format = detectFormat(file.data);
  if (format === "gridwave") return "saved";
  if (format === "picture" || isBrowserPicture(file)) return "picture";
  if (format === "ldtk") return LDTK_PROJECT.test(textIn(file.data)) ? "ldtk" : "ldtk-level";
  if (format === "tiled" || format === "ros") return format;
  if (TILED_PART.test(textIn(file.data.slice(0, HEAD)))) return "part";
  return format ? "text" : "foreign";
}

export const namesOtherFiles = ({ kind }: KnownFile): boolean => ["tiled", "ldtk", "ros"].includes(kind);
const canStandAlone = ({ kind }: KnownFile): boolean => kind !== "part" && kind !== "foreign";

/** If none is a map, it is the first, whose refusal will say what it is instead. */
export function mapAmong(files: readonly KnownFile[]): KnownFile {
  const maps = files.filter(files.some(namesOtherFiles) ? namesOtherFiles : canStandAlone);
  if (maps.length <= 1) return maps[0] ?? files[0];
  const names = `${maps[0].name} and ${maps[1].name}`;
  throw new Error(`${names} are separate maps; open one at a time, with any files that it names`);
}
