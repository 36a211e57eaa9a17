// Where Tiled draws a tile, for each orientation. Tiles are numbered so that those that touch are neighbours in a
// grid. Their coordinates may be negative.
import type { Layout, Point } from "../../index.js";
import type { Fields } from "../editors/fields.js";
import type { Position } from "../reader.js";

export interface Projection {
  /** Only where the file numbers its tiles in another way: the tile at a column and row of a layer's data. */
  readonly renumber?: (column: number, row: number) => Point;
  centreOf(tile: Point): Position;
  tileAt(pixel: Position): Point;
  /** From the units that objects are stored in. */
  pixelOf(stored: Position): Position;
  /** From a tile's centre to the point that its picture's bottom left corner stands on. */
  readonly foot: Position;
  /** The layout of a grid whose first cell is this tile. */
  hexFrom(origin: Point): Layout["hex"];
  /** The point of a tile object that its position gives, unless its tileset says otherwise. */
  readonly alignment: "bottom" | "bottomleft";
}

export function projectionOf(map: Fields): Projection {
  const orientations = ["orthogonal", "isometric", "oblique", "hexagonal", "staggered"] as const;
  const orientation = map.choice("orientation", orientations, "orthogonal");
  const [width, height] = [map.size("tilewidth"), map.size("tileheight")];
  if (orientation === "hexagonal") return hexagons(map, width, height);
  if (orientation === "staggered") return staggeredDiamonds(map, width, height);
  if (orientation === "isometric") {
    const top = { x: (map.integer("height") * width) / 2, y: 0 };
    const across = { x: width / 2, y: height / 2 };
    const down = { x: -width / 2, y: height / 2 };
    return { ...parallelograms(top, across, down, { x: height, y: height }), foot: down, alignment: "bottom" };
  }
  const skew = (key: string): number => (orientation === "oblique" ? map.number(key, 0) : 0);
  const across = { x: width, y: skew("skewy") };
  const down = { x: skew("skewx"), y: height };
  if (across.x * down.y === across.y * down.x) throw map.fault("the skew flattens the tiles to a line");
  return parallelograms({ x: 0, y: 0 }, across, down, { x: width, y: height });
}

/** `across` and `down` are a tile's sides in pixels, and `stored` is its size in the units of objects. */
function parallelograms(corner: Position, across: Position, down: Position, stored: Position): Projection {
  const area = across.x * down.y - across.y * down.x;
  const project = (x: number, y: number, per = { x: 1, y: 1 }): Position => ({
    x: corner.x + x * (across.x / per.x) + y * (down.x / per.y),
    y: corner.y + x * (across.y / per.x) + y * (down.y / per.y),
  });
  return {
    centreOf: ({ x, y }) => project(x + 0.5, y + 0.5),
    pixelOf: ({ x, y }) => project(x, y, stored),
    tileAt(pixel): Point {
      const [x, y] = [pixel.x - corner.x, pixel.y - corner.y];
      return { x: tileIndex((x * down.y - y * down.x) / area), y: tileIndex((y * across.x - x * across.y) / area) };
    },
    foot: { x: (down.x - across.x) / 2, y: (down.y - across.y) / 2 },
    hexFrom: () => "none",
    alignment: "bottomleft",
  };
}

/** A point on a border is in the later tile, though rounding may have left it just short. */
function tileIndex(tiles: number): number {
  return Math.floor(tiles + 1e-9);
}

/** Which rows, or else columns, are shoved along by half a tile. */
function staggerOf(map: Fields): { byRows: boolean; shovedParity: number } {
  return {
    byRows: map.choice("staggeraxis", ["x", "y"], "y") === "y",
    shovedParity: map.choice("staggerindex", ["even", "odd"], "odd") === "odd" ? 1 : 0,
  };
}

/** The diamonds of an isometric map, which the file lists in zigzag rows or columns. */
function staggeredDiamonds(map: Fields, tileWidth: number, tileHeight: number): Projection {
  const { byRows, shovedParity } = staggerOf(map);
  // Tiled draws them on whole pixels.
  const half = { x: Math.floor(tileWidth / 2), y: Math.floor(tileHeight / 2) };
  if (half.x < 1 || half.y < 1) throw map.fault("the diamonds are too small to have an area");
  const shove = (line: number): number => Number((line & 1) === shovedParity);
  const top = { x: shove(0) * half.x, y: -half.y };
  return {
    ...parallelograms(top, half, { x: -half.x, y: half.y }, half),
    pixelOf: (stored) => stored,
    foot: { x: -half.x, y: half.y },
    renumber(column, row): Point {
      // The diamond's centre in half tiles, from the centre of tile 0, 0.
      const right = (byRows ? 2 * column + shove(row) : column) + 1 - shove(0);
      const down = (byRows ? row : 2 * row + shove(column)) + 1;
      return { x: (down + right) / 2, y: (down - right) / 2 };
    },
  };
}

/** Worked out for staggered rows. Staggered columns are the same with x and y swapped. */
function hexagons(map: Fields, tileWidth: number, tileHeight: number): Projection {
  const { byRows, shovedParity } = staggerOf(map);
  const turn = ({ x, y }: Position): Position => (byRows ? { x, y } : { x: y, y: x });
  const stated = turn({ x: tileWidth, y: tileHeight });
  const side = map.integer("hexsidelength", 0);
  // Tiled draws a hexagon's corners on whole pixels. This is its rounding since version 1.10.1.
  const slope = Math.floor((stated.y - side) / 2);
  const [width, height, rowHeight] = [stated.x - (stated.x % 2), 2 * slope + side, slope + side];
  if (width < 1 || rowHeight < 1) throw map.fault("the hexagons are too small to have an area");

  const isShoved = (row: number): boolean => (row & 1) === shovedParity;
  const leftOf = (row: number): number => (isShoved(row) ? width / 2 : 0);
  const centreOf = ({ x, y }: Point): Position => ({ x: leftOf(y) + (x + 0.5) * width, y: y * rowHeight + height / 2 });
  /** As in Tiled, the tile with the nearest centre. It is in the row above the point or the row below. */
  const tileAt = ({ x, y }: Position): Point => {
    const row = Math.floor((y - height / 2) / rowHeight);
    const [above, below] = [row, row + 1].map((y) => ({ x: Math.floor((x - leftOf(y)) / width), y }));
    const distanceTo = (tile: Point): number => Math.hypot(centreOf(tile).x - x, centreOf(tile).y - y);
    return distanceTo(above) <= distanceTo(below) ? above : below;
  };
  return {
    centreOf: (tile) => turn(centreOf(turn(tile))),
    tileAt: (pixel) => turn(tileAt(turn(pixel))),
    pixelOf: (stored) => stored,
    foot: byRows ? { x: -width / 2, y: height / 2 } : { x: -height / 2, y: width / 2 },
    hexFrom: (origin) => `${isShoved(turn(origin).y) ? "even" : "odd"}-${byRows ? "r" : "q"}`,
    alignment: "bottomleft",
  };
}
