// Lists the tiles that are painted on some layers, for a message that asks for a legend.
import type { Fields } from "../editors/fields.js";
import { type Bounds, chunksOf, forEachTile } from "./chunks.js";
import type { TiledLayer } from "./layers.js";
import { TILE_NUMBER } from "./tile-data.js";

const MOST_TILES_SHOWN = 50;

/** By the numbers that a legend takes. Of too many, those that are met first are shown. */
export function listTiles(layers: readonly TiledLayer[], map: Fields, bounds: Bounds): string {
  const tiles = new Set<number>();
  for (const chunk of layers.flatMap(({ fields }) => chunksOf(fields, map))) {
    if (tiles.size > MOST_TILES_SHOWN) break;
    forEachTile(chunk, bounds, (_, gid) => {
      if ((gid & TILE_NUMBER) !== 0 && tiles.size <= MOST_TILES_SHOWN) tiles.add(gid & TILE_NUMBER);
    });
  }
  const shown = [...tiles].slice(0, MOST_TILES_SHOWN).sort((a, b) => a - b);
  return (shown.join(", ") || "none") + (tiles.size > shown.length ? " and more" : "");
}
