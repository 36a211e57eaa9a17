// Parses a Tiled map, tileset or template. XML is converted to the shape of Tiled's JSON, so one reader serves both.
// The formats are at https://doc.mapeditor.org/en/stable/reference/.
import { invalid, quote } from "../../error.js";
import { checkMapObjects, checkShapePoints } from "../../limits.js";
import { Fields } from "../editors/fields.js";
import { parseJson } from "../editors/json.js";
import { type Element, parseXml } from "./xml.js";

const CONVERTERS = { map: mapOf, tileset: tilesetOf, template: templateOf };
const SHAPE_TAGS = ["ellipse", "capsule", "point", "text"];
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["group", "group"],
]);

export function parseDocument(text: string, kind: keyof typeof CONVERTERS, place: string): Fields {
  if (!/^\s*</.test(text)) return parseJson(text, place);
  checkAmounts(text);
  const root = parseXml(text, place);
  if (root.tag !== kind) throw invalid(`${place} must be a <${kind}> element, not ${quote(root.tag)}`);
  return new Fields(CONVERTERS[kind](root), place);
}

/** Parsing XML is the slow part, so too much of it is refused first. */
function checkAmounts(xml: string): void {
  let [objects, points] = [0, 0];
  for (const [, list] of xml.matchAll(/<object\s|\spoints\s*=\s*["']([^"']*)/g)) {
    if (list === undefined) objects++;
    else for (let at = list.indexOf(","); at >= 0; at = list.indexOf(",", at + 1)) points++;
  }
  checkMapObjects(objects);
  checkShapePoints(points);
}

function first(parent: Element | undefined, tag: string): Element | undefined {
  return parent?.children.find((child) => child.tag === tag);
}

function propertiesOf(holder: Element): object[] | undefined {
  const list = first(holder, "properties");
  return list && within(list, "property").map(({ attributes, text }) => ({ value: text, ...attributes }));
}

function within(parent: Element | undefined, tag: string): Element[] {
  return parent?.children.filter((child) => child.tag === tag) ?? [];
}

function mapOf(map: Element): object {
  return { ...map.attributes, tilesets: within(map, "tileset").map(tilesetOf), layers: layersOf(map) };
}

function layersOf(parent: Element): object[] {
  return parent.children
    .filter(({ tag }) => LAYER_TYPES.has(tag))
    .map((layer) => ({
      ...layer.attributes,
      ...within(layer, "data").map(dataOf)[0],
      type: LAYER_TYPES.get(layer.tag),
      properties: propertiesOf(layer),
      layers: layersOf(layer),
      objects: within(layer, "object").map(objectOf),
    }));
}

function dataOf(data: Element): object {
  const { encoding, compression } = data.attributes;
  const tilesOf = (holder: Element): string | unknown[] =>
    encoding ? holder.text : within(holder, "tile").map(({ attributes }) => attributes.gid ?? 0);
  const chunks = within(data, "chunk").map((chunk) => ({ ...chunk.attributes, data: tilesOf(chunk) }));
  return { encoding, compression, chunks, data: tilesOf(data) };
}

function objectOf(object: Element): object {
  const fields: Record<string, unknown> = { ...object.attributes };
  for (const { tag, attributes } of object.children) {
    if (tag === "properties") fields.properties = propertiesOf(object);
    else if (tag === "polygon" || tag === "polyline") fields[tag] = attributes.points?.match(/\S+/g)?.map(pointOf);
    else if (SHAPE_TAGS.includes(tag)) fields[tag] = true;
  }
  return fields;
}

function pointOf(text: string): object {
  const comma = text.indexOf(",");
  return comma < 0 ? { x: text } : { x: text.slice(0, comma), y: text.slice(comma + 1) };
}

function tilesetOf(tileset: Element): object {
  const tiles = within(tileset, "tile").map((tile) => ({
    ...tile.attributes,
    imagewidth: first(tile, "image")?.attributes.width,
    imageheight: first(tile, "image")?.attributes.height,
    properties: propertiesOf(tile),
    objectgroup: within(tile, "objectgroup").map((group) => ({ objects: within(group, "object").map(objectOf) }))[0],
  }));
  const [tileoffset, grid] = ["tileoffset", "grid"].map((tag) => first(tileset, tag)?.attributes);
  return { ...tileset.attributes, tileoffset, grid, tiles };
}

function templateOf(template: Element): object {
  return {
    tileset: within(template, "tileset").map(tilesetOf)[0],
    object: within(template, "object").map(objectOf)[0],
  };
}
