// Gathers what blocks in a Tiled map's layers, by their marks and by the flags and shapes of tiles and objects.
import { GridwaveError } from "../../error.js";
import { checkPoints } from "../../limits.js";
import { isWallName } from "../editors/wall-name.js";
import type { Position } from "../reader.js";
import { orRefusal } from "../refusal.js";
import { plus, type Shape, type Stamp, transformed } from "../shapes/shape.js";
import { type Bounds, chunksOf, forEachTile } from "./chunks.js";
import { isMarked, type TiledLayer } from "./layers.js";
import { asWritten, Placer, type TiledObject, tileOf, withTemplate } from "./objects.js";
import type { Flag } from "./properties.js";
import type { Scene } from "./scene.js";
import { hexagonFlips, squareFlips, type Tile } from "./tile.js";
import { TILE_NUMBER } from "./tile-data.js";

/** More than a real layer has. Noise could have more than a `Map` holds. */
const REMEMBERED_TILES = 2 ** 16;

export class Survey {
  readonly stamps: Stamp[] = [];
  /** The layers in which something blocks, and the names of the flags that say so. */
  readonly layers = new Set<TiledLayer>();
  readonly flags = new Set<string>();
  /** The tile layers that block whole cells, and so must line up with the grid. */
  readonly painted = new Set<TiledLayer>();
  readonly #scene: Scene;
  readonly #bounds: Bounds;
  readonly #costs: Uint8Array;
  readonly #placer: Placer;
  /** By tile number with flips. */
  readonly #tileShapes = new Map<number, Shape[]>();
  #shapedCells = 0;

  /** Whole cells that block are written into `costs`. */
  constructor(scene: Scene, bounds: Bounds, costs: Uint8Array) {
    this.#scene = scene;
    this.#bounds = bounds;
    this.#costs = costs;
    this.#placer = new Placer(scene.projection);
  }

  addTiles(layer: TiledLayer): void {
    if (isMarked(layer)) this.#addPainted(layer);
    else if (!layer.flag) this.#addByTile(layer);
  }

  addObjects(layer: TiledLayer): void {
    const shapes: Shape[] = [];
    for (const fields of layer.fields.children("objects", "object")) {
      const own = asWritten(fields, this.#scene);
      const whole = orRefusal(() => withTemplate(own, this.#scene));
      const object = whole instanceof GridwaveError ? own : whole;
      if (!this.#blocks(object, layer)) continue;
      if (whole instanceof GridwaveError) throw whole;
      const placed = this.#placer.shapesOf(object);
      for (const shape of placed) shapes.push(shape);
      if (placed.length > 0) this.#credit(layer, object.flag ?? layer.flag ?? tileOf(object)?.flag);
    }
    if (shapes.length > 0) this.stamps.push({ shapes, count: 1, placeOf: () => layer.offset });
  }

  #blocks(object: TiledObject, layer: TiledLayer): boolean {
    const flag = object.flag ?? layer.flag;
    if (flag) return flag.blocks;
    if (layer.hasWallName || isWallName(object.className)) return true;
    return object.tilesets.tileAtHand(object.fields.integer("gid", 0) & TILE_NUMBER)?.blocks ?? false;
  }

  #credit(layer: TiledLayer, flag: Flag | undefined): void {
    this.layers.add(layer);
    if (flag?.blocks) this.flags.add(flag.name);
  }

  #forEachPainted({ fields }: TiledLayer, visit: (index: number, gid: number) => void): void {
    for (const chunk of chunksOf(fields, this.#scene.map)) {
      forEachTile(chunk, this.#bounds, (index, gid) => {
        if ((gid & TILE_NUMBER) !== 0) visit(index, gid);
      });
    }
  }

  #addPainted(layer: TiledLayer): void {
    let isPainted = false;
    this.#forEachPainted(layer, (index) => {
      this.#costs[index] = 0;
      isPainted = true;
    });
    if (!isPainted) return;
    this.#credit(layer, layer.flag);
    this.painted.add(layer);
  }

  #addByTile(layer: TiledLayer): void {
    const painters = new Map<number, (index: number) => void>();
    this.#forEachPainted(layer, (index, gid) => {
      let paint = painters.get(gid);
      if (!paint) {
        if (painters.size === REMEMBERED_TILES) painters.clear();
        paint = this.#painterOf(gid, layer);
        painters.set(gid, paint);
      }
      paint(index);
    });
  }

  /** What a tile does to each cell that it is painted in. */
  #painterOf(gid: number, layer: TiledLayer): (index: number) => void {
    const tile = this.#scene.tilesets.tileAtHand(gid & TILE_NUMBER);
    if (!tile?.blocks) return ignore;
    this.#credit(layer, tile.flag);
    if (tile.flag) {
      this.painted.add(layer);
      return (index) => {
        this.#costs[index] = 0;
      };
    }
    const cells: number[] = [];
    this.stamps.push({
      shapes: this.#shapesOf(tile, gid),
      get count(): number {
        return cells.length;
      },
      placeOf: (copy) => plus(this.#centreOf(cells[copy]), layer.offset),
    });
    return (index) => {
      checkPoints(++this.#shapedCells, "painted tiles with collision shapes");
      cells.push(index);
    };
  }

  #centreOf(index: number): Position {
    const { x, y, width } = this.#bounds;
    return this.#scene.projection.centreOf({ x: x + (index % width), y: y + Math.floor(index / width) });
  }

  /** From the centre of the tile's cell. */
  #shapesOf(tile: Tile, gid: number): Shape[] {
    const known = this.#tileShapes.get(gid);
    if (known) return known;
    const { map, projection } = this.#scene;
    const cell = { width: map.size("tilewidth"), height: map.size("tileheight") };
    const box = tile.tileset.get("tilerendersize") === "grid" ? cell : tile.size;
    const draw = tile.drawnIn(box, map.get("orientation") === "hexagonal" ? hexagonFlips(gid) : squareFlips(gid, box));
    const shapes = transformed(tile.shapes, (point) => plus(projection.foot, draw(point)));
    this.#tileShapes.set(gid, shapes);
    return shapes;
  }
}

function ignore(): void {}
