// Finds a tile by its number, among the tilesets of a map or a template.
import { GridwaveError } from "../../error.js";
import type { Fields } from "../editors/fields.js";
import { orRefusal } from "../refusal.js";
import { propertiesByName, propertiesOf } from "./properties.js";
import { Tile } from "./tile.js";

export class Tileset {
  readonly fields: Fields;
  readonly #listed: Map<number, Fields>;
  /** Before Tiled 1.2, JSON kept properties apart from the tiles. */
  readonly #propertiesApart: Fields | undefined;
  readonly #tiles = new Map<number, Tile>();
  /** Every tile that has nothing of its own. */
  readonly #plain: Tile;

  constructor(fields: Fields) {
    this.fields = fields;
    // Before Tiled 1.2, JSON kept tiles in an object by id.
    const isKeyed = fields.has("tiles") && !Array.isArray(fields.get("tiles"));
    const keyed = isKeyed ? fields.child("tiles") : undefined;
    this.#propertiesApart = fields.has("tileproperties") ? fields.child("tileproperties") : undefined;
    this.#plain = new Tile(fields, undefined, new Map());
    this.#listed = new Map(
      keyed?.keys().map((id) => [Number(id), keyed.child(id)]) ??
        fields.children("tiles", "tile", "id").map((tile) => [tile.integer("id"), tile]),
    );
  }

  ids(): number[] {
    return [...new Set([...this.#listed.keys(), ...(this.#propertiesApart?.keys().map(Number) ?? [])])];
  }

  tile(id: number): Tile {
    const tile = this.#tiles.get(id) ?? this.#read(id);
    if (tile !== this.#plain) this.#tiles.set(id, tile);
    return tile;
  }

  #read(id: number): Tile {
    const [fields, apart] = [this.#listed.get(id), this.#propertiesApart];
    if (apart?.has(`${id}`)) return new Tile(this.fields, fields, propertiesByName(apart.child(`${id}`)));
    return fields ? new Tile(this.fields, fields, propertiesOf(fields)) : this.#plain;
  }
}

interface Entry {
  readonly first: number;
  readonly reference: Fields;
  tileset?: Tileset | GridwaveError;
}

export class Tilesets {
  readonly #owner: Fields;
  readonly #open: (path: string) => Tileset;
  /** From the highest first tile number down. */
  readonly #entries: Entry[];

  /** `owner` is the map or template that holds the references. */
  constructor(owner: Fields, references: readonly Fields[], open: (path: string) => Tileset) {
    this.#owner = owner;
    this.#open = open;
    this.#entries = references.map((reference) => ({ first: reference.size("firstgid", 1), reference }));
    this.#entries.sort((a, b) => b.first - a.first);
  }

  /** A global tile number as a tileset and an id within it. */
  find(tile: number): { tileset: Tileset; id: number } {
    const entry = this.#entryOf(tile);
    if (!entry) throw this.#owner.fault(`tile ${tile} is in no tileset`);
    const tileset = this.#tilesetOf(entry);
    if (tileset instanceof GridwaveError) throw tileset;
    return { tileset, id: tile - entry.first };
  }

  tile(number: number): Tile {
    const { tileset, id } = this.find(number);
    return tileset.tile(id);
  }

  /** Undefined if it is in no tileset, or in one that cannot be opened. */
  tileAtHand(number: number): Tile | undefined {
    const entry = this.#entryOf(number);
    return entry && this.#tilesetOf(entry) instanceof Tileset ? this.tile(number) : undefined;
  }

  /** The tiles that have anything of their own, from every tileset that can be opened. */
  tilesAtHand(): Tile[] {
    const tilesets = this.#entries.map((entry) => this.#tilesetOf(entry)).reverse();
    return tilesets.flatMap((tileset) =>
      tileset instanceof Tileset ? tileset.ids().map((id) => tileset.tile(id)) : [],
    );
  }

  #entryOf(tile: number): Entry | undefined {
    return this.#entries.find(({ first }) => first <= tile);
  }

  #tilesetOf(entry: Entry): Tileset | GridwaveError {
    const { reference } = entry;
    if (!reference.has("source")) entry.tileset ??= new Tileset(reference);
    const path = reference.text("source", "");
    entry.tileset ??= orRefusal(() => this.#open(path));
    return entry.tileset;
  }
}
