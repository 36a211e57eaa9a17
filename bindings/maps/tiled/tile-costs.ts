// What each tile costs, by the legend and by its properties.
import { invalid, quote } from "../../error.js";
import { isByte } from "../../grid/cells.js";
import { numberIn } from "../decimal.js";
import { type CostOf, paintedIsWall } from "../editors/layers.js";
import { NumberedLegend } from "../editors/legend.js";
import type { MapOptions } from "../reader.js";
import { TILE_NUMBER } from "./tile-data.js";
import type { Tilesets } from "./tilesets.js";

export interface TileCosts {
  readonly costOf: CostOf;
  /** On a legend or property that no tile so far has had. It may be mistyped. */
  notes(): string[];
}

/** Properties had no types before Tiled 0.16, and are all text in XML. */
const TRUTHS = new Map<unknown, boolean>([
  ...[true, "true", 1, "1"].map((value) => [value, true] as const),
  ...[false, "false", 0, "0", "", undefined].map((value) => [value, false] as const),
]);
const CACHED_TILES = 2 ** 16;
const NOT_CACHED = -1;

export function tileCosts(tilesets: Tilesets, { legend, wallProperty, costProperty }: MapOptions): TileCosts {
  const unseen = new Set([wallProperty, costProperty].filter((name) => name !== undefined));
  const usesProperties = unseen.size > 0;
  if (!legend && !usesProperties) return { costOf: paintedIsWall, notes: () => [] };
  const listed = new NumberedLegend(legend, "a tile number");
  // A number copied from a layer's data may hold flips, and would then match no tile.
  const flipped = listed.keys().find((tile) => tile > TILE_NUMBER);
  if (flipped !== undefined) {
    throw invalid(
      `the legend's key ${flipped} includes a tile's flips; give its number alone, ${flipped & TILE_NUMBER}`,
    );
  }

  const costByProperties = (tile: number): number => {
    const { tileset, id } = tilesets.find(tile);
    const [wall, cost = 1] = [wallProperty, costProperty].map((name) => {
      const value = name === undefined ? undefined : tileset.tile(id).properties.get(name);
      if (value !== undefined) unseen.delete(name as string);
      return value;
    });
    const refusal = (name: string | undefined, wanted: string, value: unknown): Error =>
      tileset.fields.fault(`the property ${quote(name)} of tile ${id} must be ${wanted}, not ${quote(value)}`);
    if (!TRUTHS.has(wall)) throw refusal(wallProperty, "true or false", wall);
    if (TRUTHS.get(wall)) return 0;
    if (!isByte(numberIn(cost))) throw refusal(costProperty, "a whole number from 0 (a wall) to 255", cost);
    return numberIn(cost);
  };
  const lookUp: CostOf = (tile) => listed.costOf(tile) ?? (usesProperties && tile !== 0 ? costByProperties(tile) : 1);

  const cache = new Int16Array(CACHED_TILES).fill(NOT_CACHED);
  const costOf: CostOf = (tile) => {
    if (tile >= CACHED_TILES) return lookUp(tile);
    if (cache[tile] === NOT_CACHED) cache[tile] = lookUp(tile);
    return cache[tile];
  };
  const onUnseen = (name: string): string => `No tile in the layers that were read has the property ${quote(name)}.`;
  return { costOf, notes: () => [...listed.notes(), ...Array.from(unseen, onUnseen)] };
}
