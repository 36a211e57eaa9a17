// The custom properties of a tile, an object or a layer, and the flag among them that says whether it blocks.
import type { Fields } from "../editors/fields.js";

export type Properties = ReadonlyMap<string, unknown>;

export interface Flag {
  readonly name: string;
  readonly blocks: boolean;
}

const NONE: Properties = new Map();
const FLAG_NAME = /^(?:collides|solid|ge_collide)$/i;

export function propertiesOf(holder: Fields | undefined): Properties {
  if (!holder?.has("properties")) return NONE;
  if (!Array.isArray(holder.get("properties"))) return propertiesByName(holder.child("properties"));
  return new Map(holder.children("properties", "property").map((one) => [one.text("name"), one.get("value")]));
}

/** Before Tiled 1.2, JSON kept properties in an object. */
export function propertiesByName(values: Fields): Properties {
  return new Map(values.keys().map((name) => [name, values.get(name)]));
}

/** Every value is text in XML, and people type it into properties of the type string too. */
function isWord(value: unknown, truth: boolean): boolean {
  return value === truth || (typeof value === "string" && value.trim().toLowerCase() === `${truth}`);
}

export function namesThatAre(truth: boolean, properties: Properties): string[] {
  return [...properties.keys()].filter((name) => isWord(properties.get(name), truth));
}

/** Of flags that disagree, the true one counts. */
export function flagIn(properties: Properties): Flag | undefined {
  if (properties.size === 0) return undefined;
  for (const blocks of [true, false]) {
    const name = namesThatAre(blocks, properties).find((name) => FLAG_NAME.test(name));
    if (name !== undefined) return { name, blocks };
  }
  return undefined;
}
