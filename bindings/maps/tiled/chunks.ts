// Lays the chunks of tile layers on one grid. A layer of a finite map is a single chunk.
import type { Point, Rectangle } from "../../index.js";
import { checkGridSize } from "../../limits.js";
import type { Fields } from "../editors/fields.js";
import type { CostOf } from "../editors/layers.js";
import type { Projection } from "./projection.js";
import { readTiles, TILE_NUMBER } from "./tile-data.js";

export interface Chunk extends Rectangle {
  readonly fields: Fields;
  readonly layer: Fields;
}

export function isInfinite(map: Fields): boolean {
  return [true, 1, "1", "true"].some((yes) => yes === map.get("infinite"));
}

export function chunksOf(layer: Fields, map: Fields): Chunk[] {
  const holders = layer.children("chunks", "chunk");
  const data = layer.get("data") ?? "";
  const isBlank = Array.isArray(data) ? data.length === 0 : typeof data === "string" && data.trim() === "";
  if (holders.length === 0 && !(isInfinite(map) && isBlank)) holders.push(layer);
  return holders.map((fields) => {
    const sizeOf = (key: string): number => (fields === layer && !layer.has(key) ? map : fields).size(key);
    const [x, y] = [fields.integer("x", 0), fields.integer("y", 0)];
    return { x, y, width: sizeOf("width"), height: sizeOf("height"), fields, layer };
  });
}

/** The tiles that a grid holds. Its `x` and `y` are the grid's first cell, as the projection numbers tiles. */
export interface Bounds extends Rectangle {
  /** The same tiles as the file numbers them. */
  readonly inFile: Rectangle;
  /** The place in the grid's cells of a tile, from its column and row in the file. */
  indexOf(column: number, row: number): number;
}

function boxRound(rectangles: readonly Rectangle[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rectangles) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  checkGridSize(right - left, bottom - top);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function cornersOf({ x, y, width, height }: Rectangle): Point[] {
  return [x, x + width - 1].flatMap((x) => [y, y + height - 1].map((y) => ({ x, y })));
}

/** Refuses a box past the limits, before any chunk is decoded. */
export function boundsOf(chunks: readonly Rectangle[], { renumber }: Projection): Bounds {
  const inFile = boxRound(chunks);
  if (!renumber) return { ...inFile, inFile, indexOf: (x, y) => (y - inFile.y) * inFile.width + x - inFile.x };
  const box = boxRound(cornersOf(inFile).map(({ x, y }) => ({ ...renumber(x, y), width: 1, height: 1 })));
  const indexOf = (column: number, row: number): number => {
    const { x, y } = renumber(column, row);
    return (y - box.y) * box.width + x - box.x;
  };
  return { ...box, inFile, indexOf };
}

export function notesOnBounds(map: Fields, { inFile }: Bounds, { renumber }: Projection): string[] {
  const notes: string[] = [];
  const covered = `${inFile.width} x ${inFile.height}`;
  const stated = isInfinite(map) ? covered : `${map.size("width")} x ${map.size("height")}`;
  if (stated !== covered) notes.push(`The map's size is ${stated}, but its layers cover ${covered}.`);
  if (renumber) notes.push("The map is staggered, so its cells are not numbered as in Tiled. Find one by its pixels.");
  return notes;
}

/** Calls `visit` with each cell's place in the grid, and its tile with any flips. An empty cell's tile is 0. */
export function forEachTile(chunk: Chunk, bounds: Bounds, visit: (index: number, tile: number) => void): void {
  const { x, y, width, height, fields, layer } = chunk;
  const tiles = readTiles(fields, layer, width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      visit(bounds.indexOf(x + column, y + row), tiles.getUint32(4 * (row * width + column), true));
    }
  }
}

/** 1 for each cell on the map. The corners round a staggered map are off it, and are walls. */
export function blankCosts({ width, height, inFile, indexOf }: Bounds): Uint8Array {
  const costs = new Uint8Array(width * height);
  if (costs.length === inFile.width * inFile.height) return costs.fill(1);
  for (let row = inFile.y; row < inFile.y + inFile.height; row++) {
    for (let column = inFile.x; column < inFile.x + inFile.width; column++) costs[indexOf(column, row)] = 1;
  }
  return costs;
}

/**
 * A cell is a wall if it is one in any layer, and otherwise has its dearest cost. Where a layer has no chunk it is
 * empty. No layer is drawn out in full, since there may be thousands, each with a few chunks.
 */
export function costsOfLayers(layers: readonly (readonly Chunk[])[], bounds: Bounds, costOf: CostOf): Uint8Array {
  const costs = blankCosts(bounds);
  const join = (index: number, cost: number): void => {
    costs[index] = costs[index] && cost && Math.max(costs[index], cost);
  };
  const empty = costOf(0);
  // For each cell, how many layers it has the costs of. It catches up on those that have no chunk there.
  const joined = new (layers.length < 256 ? Uint8Array : Uint32Array)(costs.length);
  for (const [layer, chunks] of layers.entries()) {
    // Where a layer's chunks overlap, the last counts.
    for (const chunk of [...chunks].reverse()) {
      forEachTile(chunk, bounds, (index, tile) => {
        if (joined[index] > layer) return;
        if (joined[index] < layer) join(index, empty);
        join(index, costOf(tile & TILE_NUMBER));
        joined[index] = layer + 1;
      });
    }
  }
  for (let index = 0; index < costs.length; index++) if (joined[index] < layers.length) join(index, empty);
  return costs;
}
