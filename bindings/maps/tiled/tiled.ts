// Reads a map from the Tiled editor, saved as TMX or JSON.
import { Grid, type Point } from "../../index.js";
import { namesOf, paintedIsWall, sharedOffset } from "../editors/layers.js";
import { marksOf } from "../editors/placing.js";
import type { LoadedMap, MapOptions, Position } from "../reader.js";
import type { Units } from "../units.js";
import { boundsOf, chunksOf, costsOfLayers, isInfinite, notesOnBounds } from "./chunks.js";
import { parseDocument } from "./document.js";
import { chooseLayers, layersIn } from "./layers.js";
import { namedObjects } from "./objects.js";
import { projectionOf } from "./projection.js";
import { tileCosts } from "./tile-costs.js";
import { NamedFiles, Tilesets } from "./tilesets.js";

/** The first tag that is no declaration or comment. */
const ROOT_TAG = /<([a-z][\w:-]*)/i;
/** Tiled sorts its keys, and this one comes first. */
const JSON_OPENING = /^\s*\{\s*"compressionlevel"/;

/** True of a file that is cut short too, so that it is refused as what it is. */
export function isTiled(text: string): boolean {
  if (/^\s*</.test(text)) return ROOT_TAG.exec(text.replace(/<!--.*?(?:-->|$)/gs, ""))?.[1] === "map";
  if (JSON_OPENING.test(text)) return true;
  return /^\s*\{\s*"/.test(text) && /"layers"\s*:/.test(text) && /"(?:tilewidth|tilelayer|infinite)"/.test(text);
}

export function readTiled(text: string, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const map = parseDocument(text, "map", "the Tiled map");
  const projection = projectionOf(map);
  const files = new NamedFiles(options);
  const tilesets = new Tilesets(map, map.children("tilesets", "tileset"), (path) => files.open(path, "tileset"));
  const layers = layersIn(map);
  const chosen = chooseLayers(map, layers, options, notes);

  const chunks = chosen.map(({ fields }) => chunksOf(fields, map));
  const held = isInfinite(map) ? layers.filter(({ type }) => type === "tilelayer") : chosen;
  const extent = held.flatMap(({ fields }) => chunksOf(fields, map));
  if (extent.length === 0) throw map.fault(`nothing is painted on ${namesOf(held)}, so there is no grid`);
  const bounds = boundsOf(extent, projection);
  const { width, height } = bounds;
  notes.push(...notesOnBounds(map, bounds, projection));
  const costs = tileCosts(tilesets, options);
  const data = costsOfLayers(chunks, bounds, costs.costOf);
  notes.push(...costs.notes());
  if (costs.costOf === paintedIsWall && !data.includes(1)) {
    notes.push("Every cell is painted, and so is a wall. Say which tiles are walls with a legend or a wall property.");
  }
  const grid = Grid.fromCosts({ width, height, data });
  grid.setLayout({ hex: projection.hexFrom(bounds) });

  const offset = sharedOffset(chosen, notes);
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
  const marks = marksOf(namedObjects(layers, { projection, tilesets, files }, notes), grid, units.cellAt, notes);
  return { grid, format: "tiled", marks, notes, ...units };
}
