// Opens a tileset, template or level that a map names. A map can name any file, so nothing is quoted from one until
// it is known to be of the right kind.
import { GridwaveError, invalid } from "../../error.js";
import { numberIn } from "../decimal.js";
import type { MapOptions } from "../reader.js";
import { openText, quoteLong } from "../source.js";
import type { Fields } from "./fields.js";

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);
/** In a list, or by id as in Tiled's older JSON. */
const areObjects = (value: unknown): boolean =>
  typeof value === "object" && Object.values(value as object).every(isObject);
/** Tiled's XML and its older JSON state no type. */
const mayBe = (file: Fields, type: string): boolean => (file.get("type") ?? type) === type && !file.has("layers");

const KINDS = {
  tileset: {
    editor: "Tiled",
    fits: (file: Fields) =>
      mayBe(file, "tileset") && (numberIn(file.get("tilewidth")) >= 0 || areObjects(file.get("tiles"))),
  },
  template: { editor: "Tiled", fits: (file: Fields) => mayBe(file, "template") && isObject(file.get("object")) },
  "level file": { editor: "LDtk", fits: (file: Fields) => areObjects(file.get("layerInstances")) },
};

export function openNamedFile(
  path: string,
  kind: keyof typeof KINDS,
  options: MapOptions,
  parse: (text: string, place: string) => Fields,
): Fields {
  const { editor, fits } = KINDS[kind];
  const text = openText(path, kind, options);
  const wrongKind = `${quoteLong(path)} is no ${kind} from ${editor}`;
  let file: Fields;
  try {
    file = parse(text, `the ${editor} ${kind} ${quoteLong(path)}`);
  } catch (error) {
    if (!(error instanceof GridwaveError) || error.code !== "INVALID_INPUT") throw error;
    // A parser's message quotes the file, so it is not kept even as the cause.
    throw invalid(`${wrongKind}, or is cut short or damaged${error.line ? ` at its line ${error.line}` : ""}`);
  }
  if (!fits(file)) throw invalid(wrongKind);
  return file;
}
