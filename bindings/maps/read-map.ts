// Tells a map's format from its contents, and hands it to that format's reader.
import { GridwaveError, invalid, withinMemory } from "../error.js";
import { describeForeign } from "./foreign.js";
import { isLdtk, readLdtk } from "./ldtk.js";
import { checkMapOptions, notesOnUnused } from "./options.js";
import { readPicture } from "./picture.js";
import { isPicture } from "./pixels.js";
import type { LoadedMap, MapFormat, MapOptions } from "./reader.js";
import { unlessRefused } from "./refusal.js";
import { readRosMap } from "./ros.js";
import { isRosMap } from "./ros-yaml.js";
import { isSavedGrid, readSavedGrid } from "./saved.js";
import { checkSource, decodeText, headOf, type Source } from "./source.js";
import { readText } from "./text.js";
import { isTiled, readTiled } from "./tiled/tiled.js";
import { checkedUnits } from "./units.js";
import { isWallDrawing, readWallDrawing } from "./wall-drawing.js";

/** Text is read as rows when it is nothing else, so only its refusal shows that a file may be of a foreign kind. */
function namingForeign<Result>(source: Source, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const foreign = error instanceof GridwaveError && describeForeign(headOf(source));
    throw foreign ? invalid(`this is ${foreign}`) : error;
  }
}

/** With a cost for P, the first line of a PGM is a row of text. */
function isPictureUnder(source: Source, { legend = {} }: MapOptions): boolean {
  return isPicture(source) && !(Object.hasOwn(legend, "P") && headOf(source).startsWith("P"));
}

function chooseReader(source: Source, options: MapOptions): { format: MapFormat; read: () => LoadedMap } {
  if (typeof source !== "string" && isSavedGrid(headOf(source))) {
    return { format: "gridwave", read: () => readSavedGrid(source) };
  }
  if (isPictureUnder(source, options)) return { format: "picture", read: () => readPicture(source, options) };

  const text = namingForeign(source, () => decodeText(source));
  if (isLdtk(text)) return { format: "ldtk", read: () => readLdtk(text, options) };
  if (isTiled(text)) return { format: "tiled", read: () => readTiled(text, options) };
  if (isPictureUnder(text, options)) return { format: "picture", read: () => readPicture(text, options) };
  if (isRosMap(text)) return { format: "ros", read: () => readRosMap(text, options) };

  const asRows = <Result>(read: () => Result): Result => namingForeign(source, () => namingForeign(text, read));
  if (options.legend === undefined && asRows(() => isWallDrawing(text))) {
    return { format: "wall-drawing", read: () => asRows(() => readWallDrawing(text)) };
  }
  return { format: "text", read: () => asRows(() => readText(text, options)) };
}

/**
 * The format that `readMap` would try, without reading the map. A Moving AI map counts as `"text"`. Undefined for a
 * file of another kind, such as a JPEG or a tileset.
 */
export function detectFormat(contents: Uint8Array | ArrayBufferLike | string): MapFormat | undefined {
  const source = checkSource(contents, "the map");
  const format = unlessRefused(() => chooseReader(source, {}).format);
  return format === "text" && describeForeign(headOf(source)) ? undefined : format;
}

/** Reads a map from a file's bytes or text. Its contents tell its format. */
export function readMap(contents: Uint8Array | ArrayBufferLike | string, options: MapOptions = {}): LoadedMap {
  const source = checkSource(contents, "the map");
  checkMapOptions(options);
  const map = withinMemory(() => chooseReader(source, options).read());
  const { grid, format, marks, notes } = map;
  return { grid, format, marks, notes: [...notes, ...notesOnUnused(options, format)], ...checkedUnits(map) };
}
