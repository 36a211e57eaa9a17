// One tile of a tileset: its flag, its collision shapes, and where Tiled draws its picture.
import type { Fields } from "../editors/fields.js";
import type { Position } from "../reader.js";
import { ORIGIN, plus, rotation, type Shape, type Transform, transformed } from "../shapes/shape.js";
import { checkMeasures, flatPlacementOf, outlineOf } from "./outlines.js";
import { type Flag, flagIn, type Properties } from "./properties.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The top bits of a tile in a layer or an object. On hexagons, the last two turn it by 60 and 120 degrees. */
const [HORIZONTAL, VERTICAL, DIAGONAL, THIRD_TURN] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];

export class Tile {
  readonly tileset: Fields;
  readonly properties: Properties;
  readonly flag: Flag | undefined;
  readonly #fields: Fields | undefined;
  #shapes: readonly Shape[] | undefined;

  /** A tileset lists only the tiles that have something of their own, so there may be no `fields`. */
  constructor(tileset: Fields, fields: Fields | undefined, properties: Properties) {
    this.tileset = tileset;
    this.#fields = fields;
    this.properties = properties;
    this.flag = flagIn(properties);
  }

  /** By its flag, or else by having collision shapes. */
  get blocks(): boolean {
    return this.flag?.blocks ?? this.shapes.length > 0;
  }

  /** Of its picture, which may be a part of an image of its own. */
  get size(): Size {
    const side = (key: string): number =>
      this.#fields?.number(key, 0) || this.#fields?.number(`image${key}`, 0) || this.tileset.size(`tile${key}`);
    return { width: side("width"), height: side("height") };
  }

  /** Its collision shapes, in pixels from its picture's top left corner. */
  get shapes(): readonly Shape[] {
    this.#shapes ??= this.#fields?.has("objectgroup") ? this.#shapesIn(this.#fields.child("objectgroup")) : [];
    return this.#shapes;
  }

  #shapesIn(group: Fields): Shape[] {
    const pixelOf = this.#editorProjection();
    return group.children("objects", "object").flatMap((object) => {
      checkMeasures(object);
      return transformed(outlineOf(object), flatPlacementOf(object, pixelOf));
    });
  }

  /** An isometric tileset has its shapes drawn on a diamond at the foot of the picture. */
  #editorProjection(): Transform {
    const grid = this.tileset.has("grid") ? this.tileset.child("grid") : undefined;
    if (grid?.get("orientation") !== "isometric") return (point) => point;
    const [width, height] = [grid.size("width"), grid.size("height")];
    const top = this.size.height - height;
    return ({ x, y }) => ({ x: (((x - y) / height + 1) * width) / 2, y: top + (x + y) / 2 });
  }

  /** From its picture's pixels to those from the bottom left corner of a box that the picture is drawn in. */
  drawnIn(box: Size, flips: Transform): Transform {
    const { width, height } = this.size;
    const scale = { x: box.width / width, y: box.height / height };
    if (this.tileset.get("fillmode") === "preserve-aspect-fit") scale.x = scale.y = Math.min(scale.x, scale.y);
    const offset = this.#offset();
    const middle = { x: box.width / 2 + offset.x * scale.x, y: offset.y * scale.y - box.height / 2 };
    return ({ x, y }) => plus(middle, flips({ x: (x - width / 2) * scale.x, y: (y - height / 2) * scale.y }));
  }

  #offset(): Position {
    if (!this.tileset.has("tileoffset")) return ORIGIN;
    const offset = this.tileset.child("tileoffset");
    return { x: offset.number("x", 0), y: offset.number("y", 0) };
  }
}

/** Each of these flips a picture about the middle of its box, as the top bits of `gid` say. */
export function mirrors(gid: number): Transform {
  return ({ x, y }) => ({ x: gid & HORIZONTAL ? -x : x, y: gid & VERTICAL ? -y : y });
}

export function squareFlips(gid: number, { width, height }: Size): Transform {
  const mirror = mirrors(gid);
  if (!(gid & DIAGONAL)) return mirror;
  // With its sides swapped, the box still stands on the same corner.
  const shift = (height - width) / 2;
  return ({ x, y }) => plus(mirror({ x: y, y: x }), { x: shift, y: shift });
}

export function hexagonFlips(gid: number): Transform {
  const [mirror, turn] = [mirrors(gid), rotation((gid & DIAGONAL ? 60 : 0) + (gid & THIRD_TURN ? 120 : 0))];
  return (point) => turn(mirror(point));
}
