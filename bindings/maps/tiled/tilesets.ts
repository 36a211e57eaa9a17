// Finds the tileset and the properties of a tile. A file is opened when it is first needed.
import type { Fields } from "../editors/fields.js";
import { openNamedFile } from "../editors/named-file.js";
import type { MapOptions } from "../reader.js";
import { parseDocument } from "./document.js";

export class Tileset {
  readonly fields: Fields;
  readonly #tiles: Map<number, Fields>;

  constructor(fields: Fields) {
    this.fields = fields;
    // Before Tiled 1.2, JSON kept tiles in an object by id.
    const isKeyed = fields.has("tiles") && !Array.isArray(fields.get("tiles"));
    const keyed = isKeyed ? fields.child("tiles") : undefined;
    this.#tiles = new Map(
      keyed?.keys().map((id) => [Number(id), keyed.child(id)]) ??
        fields.children("tiles", "tile", "id").map((tile) => [tile.integer("id"), tile]),
    );
  }

  tile(id: number): Fields | undefined {
    return this.#tiles.get(id);
  }

  property(id: number, name: string): unknown {
    // Before Tiled 1.2, JSON kept properties apart from the tiles, in objects by name.
    const apart = this.fields.has("tileproperties") ? this.fields.child("tileproperties") : undefined;
    if (apart?.has(`${id}`)) return apart.child(`${id}`).get(name);
    const tile = this.tile(id);
    if (!tile?.has("properties")) return undefined;
    if (!Array.isArray(tile.get("properties"))) return tile.child("properties").get(name);
    const properties = tile.children("properties", "property");
    return properties.find((property) => property.get("name") === name)?.get("value");
  }
}

/** The files that one map names, each opened at most once. */
export class NamedFiles {
  readonly #options: MapOptions;
  readonly #opened = new Map<string, Fields>();

  constructor(options: MapOptions) {
    this.#options = options;
  }

  open(path: string, kind: "tileset" | "template"): Fields {
    const key = `${kind} ${path}`;
    const parse = (text: string, place: string): Fields => parseDocument(text, kind, place);
    const fields = this.#opened.get(key) ?? openNamedFile(path, kind, this.#options, parse);
    this.#opened.set(key, fields);
    return fields;
  }
}

export class Tilesets {
  readonly #owner: Fields;
  readonly #open: (path: string) => Fields;
  /** From the highest first tile number down. */
  readonly #entries: { first: number; reference: Fields; tileset?: Tileset }[];

  /** `owner` is the map or template that holds the references. */
  constructor(owner: Fields, references: readonly Fields[], open: (path: string) => Fields) {
    this.#owner = owner;
    this.#open = open;
    this.#entries = references.map((reference) => ({ first: reference.size("firstgid", 1), reference }));
    this.#entries.sort((a, b) => b.first - a.first);
  }

  /** A global tile number as a tileset and an id within it. */
  find(tile: number): { tileset: Tileset; id: number } {
    const entry = this.#entries.find(({ first }) => first <= tile);
    if (!entry) throw this.#owner.fault(`tile ${tile} is in no tileset`);
    const { first, reference } = entry;
    entry.tileset ??= new Tileset(reference.has("source") ? this.#open(reference.text("source")) : reference);
    return { tileset: entry.tileset, id: tile - first };
  }
}
