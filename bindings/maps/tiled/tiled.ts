// Reads a map from the Tiled editor, saved as TMX or JSON.
import type { Point } from "../../index.js";
import { marksOf } from "../editors/placing.js";
import type { LoadedMap, MapOptions, Position } from "../reader.js";
import { rasterise } from "../shapes/rasteriser.js";
import type { Units } from "../units.js";
import { parseDocument } from "./document.js";
import { namedObjects } from "./objects.js";
import { sceneOf } from "./scene.js";
import { wallsOf } from "./walls.js";

/** The first tag that is no declaration or comment. */
const ROOT_TAG = /<([a-z][\w:-]*)/i;
/** Tiled sorts its keys, and this one comes first. */
const JSON_OPENING = /^\s*\{\s*"compressionlevel"/;
/** Pasted JSON may have a comment or a code fence above it. */
const ANY_OPENING = /^\s*(?:(?:\/\/|\/\*|```)[^\n]*\n\s*){0,9}\{\s*"/;

/** True of a file that is cut short too, so that it is refused as what it is. */
export function isTiled(text: string): boolean {
  if (/^\s*</.test(text)) return ROOT_TAG.exec(text.replace(/<!--.*?(?:-->|$)/gs, ""))?.[1] === "map";
  if (JSON_OPENING.test(text)) return true;
  return ANY_OPENING.test(text) && /"layers"\s*:/.test(text) && /"(?:tilewidth|tilelayer|infinite)"/.test(text);
}

export function readTiled(text: string, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const map = parseDocument(text, "map", "the Tiled map");
  const scene = sceneOf(map, options);
  const { projection } = scene;
  const { bounds, offset, costs, stamps } = wallsOf(scene, options, notes);
  const units: Units = {
    cellSize: { width: map.size("tilewidth"), height: map.size("tileheight") },
    cellAt({ x, y }): Point {
      const tile = projection.tileAt({ x: x - offset.x, y: y - offset.y });
      return { x: tile.x - bounds.x, y: tile.y - bounds.y };
    },
    centreOf({ x, y }): Position {
      const pixel = projection.centreOf({ x: x + bounds.x, y: y + bounds.y });
      return { x: pixel.x + offset.x, y: pixel.y + offset.y };
    },
  };
  const { width, height } = bounds;
  const grid = rasterise(stamps, costs, { width, height, hex: projection.hexFrom(bounds), centreOf: units.centreOf });
  const marks = marksOf(namedObjects(scene, notes), grid, units.cellAt, notes);
  return { grid, format: "tiled", marks, notes, ...units };
}
