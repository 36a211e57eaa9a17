// What every part of the Tiled reader needs to know of one map.
import type { Fields } from "../editors/fields.js";
import type { MapOptions } from "../reader.js";
import { layersIn, type TiledLayer } from "./layers.js";
import { NamedFiles, tilesetsOf } from "./named-files.js";
import { type Projection, projectionOf } from "./projection.js";
import type { Tilesets } from "./tilesets.js";

export interface Scene {
  readonly map: Fields;
  /** Those of tiles and those of objects. */
  readonly layers: readonly TiledLayer[];
  readonly projection: Projection;
  readonly tilesets: Tilesets;
  readonly files: NamedFiles;
}

export function sceneOf(map: Fields, options: MapOptions): Scene {
  const projection = projectionOf(map);
  const files = new NamedFiles(options);
  return { map, layers: layersIn(map), projection, tilesets: tilesetsOf(map, files), files };
}
