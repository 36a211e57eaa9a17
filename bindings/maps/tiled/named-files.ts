// Opens the tilesets and templates that a map names, when they are first needed.
import { GridwaveError } from "../../error.js";
import type { Fields } from "../editors/fields.js";
import { openNamedFile } from "../editors/named-file.js";
import type { MapOptions } from "../reader.js";
import { orRefusal } from "../refusal.js";
import { parseDocument } from "./document.js";
import { type Flag, flagIn, propertiesOf } from "./properties.js";
import { Tileset, Tilesets } from "./tilesets.js";

export interface Template {
  readonly object: Fields;
  readonly flag: Flag | undefined;
  /** Those that its tile is numbered in. */
  readonly tilesets: Tilesets | undefined;
}

/** Each file is opened at most once, even if that fails. */
export class NamedFiles {
  readonly #options: MapOptions;
  readonly #tilesets = new Map<string, Tileset | GridwaveError>();
  readonly #templates = new Map<string, Template | GridwaveError>();

  constructor(options: MapOptions) {
    this.#options = options;
  }

  tileset(path: string): Tileset {
    return remembered(this.#tilesets, path, () => new Tileset(this.#open(path, "tileset")));
  }

  template(path: string): Template {
    return remembered(this.#templates, path, () => {
      const file = this.#open(path, "template");
      const object = file.child("object");
      const open = (source: string): Tileset => this.tileset(besideFile(path, source));
      const tilesets = file.has("tileset") ? new Tilesets(file, [file.child("tileset")], open) : undefined;
      return { object, flag: flagIn(propertiesOf(object)), tilesets };
    });
  }

  /** Why each tileset that was needed so far could not be opened. */
  lostTilesets(): GridwaveError[] {
    return [...this.#tilesets.values()].filter((outcome) => outcome instanceof GridwaveError);
  }

  #open(path: string, kind: "tileset" | "template"): Fields {
    return openNamedFile(path, kind, this.#options, (text, place) => parseDocument(text, kind, place));
  }
}

function remembered<T>(outcomes: Map<string, T | GridwaveError>, path: string, read: () => T): T {
  const outcome = outcomes.get(path) ?? orRefusal(read);
  outcomes.set(path, outcome);
  if (outcome instanceof GridwaveError) throw outcome;
  return outcome;
}

/** A template's paths start from its own folder, and those that `open` takes from the map's. */
function besideFile(file: string, path: string): string {
  return /^(?:\/|\w+:)/.test(path) ? path : file.slice(0, file.lastIndexOf("/") + 1) + path;
}

export function tilesetsOf(map: Fields, files: NamedFiles): Tilesets {
  return new Tilesets(map, map.children("tilesets", "tileset"), (path) => files.tileset(path));
}
