// Reads the objects of a Tiled map, with what their templates give them, and places them on the screen.
import { GridwaveError } from "../../error.js";
import { checkShapePoints } from "../../limits.js";
import { Fields } from "../editors/fields.js";
import type { Named } from "../editors/placing.js";
import type { Position } from "../reader.js";
import { orRefusal } from "../refusal.js";
import { plus, rectangle, type Shape, type Transform, transformed } from "../shapes/shape.js";
import { holdsObjects } from "./layers.js";
import { checkMeasures, flatPlacementOf, outlineOf, POINT_LISTS, placementOf, pointsOf } from "./outlines.js";
import type { Projection } from "./projection.js";
import { type Flag, flagIn, propertiesOf } from "./properties.js";
import type { Scene } from "./scene.js";
import { mirrors, type Size, type Tile } from "./tile.js";
import { TILE_NUMBER } from "./tile-data.js";
import type { Tilesets } from "./tilesets.js";

export interface TiledObject {
  readonly fields: Fields;
  readonly className: string;
  readonly flag: Flag | undefined;
  /** Those that its tile is numbered in. */
  readonly tilesets: Tilesets;
}

const INHERITED = ["name", "width", "height", "rotation"];
/** An object that has any of these takes none of them from its template. */
const FORMS = ["gid", "polygon", "polyline", "ellipse", "capsule", "point", "text"];

/** Only Tiled 1.9 wrote `class`. */
const classOf = (object: Fields): string => object.text("class", "") || object.text("type", "");

/** The object as it stands, which is all that is known of one whose template is lost. */
export function asWritten(fields: Fields, { tilesets }: Scene): TiledObject {
  return { fields, className: classOf(fields), flag: flagIn(propertiesOf(fields)), tilesets };
}

export function withTemplate(own: TiledObject, { files }: Scene): TiledObject {
  const { fields } = own;
  checkMeasures(fields);
  if (!fields.has("template")) return own;
  const template = files.template(fields.text("template"));
  const form = FORMS.some((key) => fields.get(key)) ? fields : template.object;
  const values: Record<string, unknown> = { x: fields.get("x"), y: fields.get("y") };
  for (const key of INHERITED) values[key] = fields.get(key) ?? template.object.get(key);
  for (const key of FORMS) values[key] = form.get(key);
  return {
    fields: new Fields(values, fields.place),
    className: own.className || classOf(template.object),
    flag: own.flag ?? template.flag,
    tilesets: (form === fields ? undefined : template.tilesets) ?? own.tilesets,
  };
}

export function tileOf({ fields, tilesets }: TiledObject): Tile | undefined {
  const gid = fields.integer("gid", 0);
  return gid === 0 ? undefined : tilesets.tile(gid & TILE_NUMBER);
}

/** Places the objects of one map. A template or a tile can lend its points to very many, so each use is counted. */
export class Placer {
  readonly #projection: Projection;
  #points = 0;

  constructor(projection: Projection) {
    this.#projection = projection;
  }

  shapesOf(object: TiledObject): Shape[] {
    const { fields } = object;
    const tile = tileOf(object);
    const shapes = tile ? tile.shapes : outlineOf(fields);
    for (const { points } of shapes) this.#count(points.length);
    if (!tile) return transformed(shapes, flatPlacementOf(fields, this.#projection.pixelOf));
    const { box, place } = this.#boxOf(fields, tile);
    const draw = tile.drawnIn(box, mirrors(fields.integer("gid")));
    const { width, height } = tile.size;
    return transformed(shapes.length > 0 ? shapes : [rectangle(0, 0, width, height)], (point) => place(draw(point)));
  }

  /** The middle of its box, before it is turned. */
  centreOf(object: TiledObject): Position {
    const { fields } = object;
    const tile = tileOf(object);
    if (tile) {
      const { box, place } = this.#boxOf(fields, tile);
      return place(tile.drawnIn(box, mirrors(0))({ x: tile.size.width / 2, y: tile.size.height / 2 }));
    }
    const points = POINT_LISTS.flatMap((kind) => pointsOf(fields, kind));
    this.#count(points.length);
    const middle = (axis: keyof Position, size: string): number => {
      const values = Float64Array.from(points, (point) => point[axis]).sort();
      return (values.length > 0 ? values[0] + values[values.length - 1] : fields.number(size, 0)) / 2;
    };
    return flatPlacementOf(fields, this.#projection.pixelOf)({ x: middle("x", "width"), y: middle("y", "height") });
  }

  #count(points: number): void {
    this.#points += points;
    checkShapePoints(this.#points);
  }

  /** A tile stands upright on the screen, in any orientation. `place` counts from its box's bottom left corner. */
  #boxOf(object: Fields, tile: Tile): { box: Size; place: Transform } {
    const [width, height] = (["width", "height"] as const).map((side) => object.number(side, 0) || tile.size[side]);
    const stated = tile.tileset.text("objectalignment", "unspecified");
    const alignment = stated === "unspecified" ? this.#projection.alignment : stated;
    const share = (none: string, all: string): number =>
      alignment.includes(none) ? 0 : alignment.includes(all) ? 1 : 0.5;
    const corner = { x: -width * share("left", "right"), y: height * share("bottom", "top") };
    const placement = placementOf(object, this.#projection.pixelOf);
    return { box: { width, height }, place: (point) => placement(plus(corner, point)) };
  }
}

/** The walls are settled by now, so an object that cannot be placed is a note and no error. */
export function namedObjects(scene: Scene, notes: string[]): Named[] {
  const placer = new Placer(scene.projection);
  const named: Named[] = [];
  const faults = new Set<string>();
  for (const { fields, offset } of scene.layers.filter(holdsObjects)) {
    for (const written of fields.children("objects", "object")) {
      const fault = orRefusal(() => {
        const object = withTemplate(asWritten(written, scene), scene);
        const name = object.fields.text("name", "");
        if (name !== "") named.push({ name, centre: plus(placer.centreOf(object), offset) });
      });
      if (fault instanceof GridwaveError) faults.add(fault.message);
    }
  }
  for (const fault of faults) notes.push(`An object was left out: ${fault}.`);
  return named;
}
