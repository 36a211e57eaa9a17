// Finds a Tiled map's layers inside their groups, and chooses among them for options that say how to read tiles.
import { quote } from "../../error.js";
import { checkMapObjects } from "../../limits.js";
import type { Fields } from "../editors/fields.js";
import { type Layer, layersNamed, namesOf } from "../editors/layers.js";
import { isWallName } from "../editors/wall-name.js";
import type { MapOptions } from "../reader.js";
import { ORIGIN, plus } from "../shapes/shape.js";
import { type Flag, flagIn, propertiesOf } from "./properties.js";

/** What a group hands down to the layers in it. */
interface Heritage extends Pick<Layer, "offset"> {
  /** Its own, or else that of its nearest group. */
  readonly flag: Flag | undefined;
  readonly hasWallName: boolean;
}

export interface TiledLayer extends Layer, Heritage {
  readonly type: "tilelayer" | "objectgroup";
  readonly fields: Fields;
}

const DEEPEST_GROUP = 64;
/** Fewer than make a wall name, so that a legend goes on reading the layer that it was written for. */
const WALL_WORDS = /collision|wall|obstacle|block/i;

export const holdsTiles = ({ type }: TiledLayer): boolean => type === "tilelayer";
export const holdsObjects = ({ type }: TiledLayer): boolean => type === "objectgroup";
export const isMarked = ({ flag, hasWallName }: TiledLayer): boolean => flag?.blocks ?? hasWallName;

export function layersIn(map: Fields): TiledLayer[] {
  const layers = layersUnder(map, { offset: ORIGIN, flag: undefined, hasWallName: false }, 0);
  checkMapObjects(layers.reduce((sum, { fields }) => sum + fields.list("objects", []).length, 0));
  return layers;
}

function layersUnder(group: Fields, above: Heritage, depth: number): TiledLayer[] {
  return group.children("layers", "layer").flatMap((fields): TiledLayer[] => {
    const [type, name] = [fields.text("type"), fields.text("name", "")];
    const heritage = {
      offset: plus(above.offset, { x: fields.number("offsetx", 0), y: fields.number("offsety", 0) }),
      flag: flagIn(propertiesOf(fields)) ?? above.flag,
      hasWallName: above.hasWallName || isWallName(name),
    };
    if (type === "tilelayer" || type === "objectgroup") return [{ name, type, fields, ...heritage }];
    if (type !== "group") return [];
    if (depth === DEEPEST_GROUP) throw fields.fault(`groups are nested more than ${DEEPEST_GROUP} deep`);
    return layersUnder(fields, heritage, depth + 1);
  });
}

/** For a reading with `layer`, `legend` or `wallProperty`. */
export function chooseLayers(
  map: Fields,
  all: readonly TiledLayer[],
  options: MapOptions,
  notes: string[],
): TiledLayer[] {
  const layers = all.filter(holdsTiles);
  const noteOnObjects = (isWanted: (layer: TiledLayer) => boolean, reason: string): void => {
    const idle = all.filter((layer) => isWanted(layer) && layer.fields.list("objects", []).length > 0);
    if (idle.length > 0) notes.push(`The objects of ${namesOf(idle)} block nothing, since ${reason}.`);
  };
  if (options.layer !== undefined) {
    const tileNames = new Set(layers.map(({ name }) => name));
    const nameable = all.filter((layer) => holdsTiles(layer) || !tileNames.has(layer.name));
    const wanted = [options.layer].flat();
    noteOnObjects(({ name }) => tileNames.has(name) && wanted.includes(name), "a tile layer has the same name");
    return layersNamed(nameable, wanted, "Tiled layer", notes);
  }
  if (layers.length === 0) throw map.fault("there is no tile layer");
  noteOnObjects(isMarked, "a legend or a wall property reads only tiles");
  if (layers.length === 1 || options.wallProperty !== undefined || options.costProperty !== undefined) return layers;
  const likely = layers.filter(({ name }) => WALL_WORDS.test(name));
  if (likely.length !== 1) throw map.fault(`there are several tile layers; choose a layer from ${namesOf(layers)}`);
  notes.push(`Of ${layers.length} tile layers, only ${quote(likely[0].name)} was read, since its name suggests walls.`);
  return likely;
}
