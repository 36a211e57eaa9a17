// Finds the level to read in an LDtk project, and opens its file if it has one of its own.
import { quote } from "../error.js";
import type { Fields } from "./editors/fields.js";
import { parseJson } from "./editors/json.js";
import { listNames } from "./editors/layers.js";
import { openNamedFile } from "./editors/named-file.js";
import type { MapOptions } from "./reader.js";

interface Entry {
  readonly level: Fields;
  /** With its world's in front, as `World/Level`, if it is in one. */
  readonly fullName: string;
}

/** `file` is a project or a separate level file. */
export function chooseLevel(file: Fields, options: MapOptions): Fields {
  const entries = entriesOf(file);
  if (entries.length === 0) throw file.fault("there is no level");
  const wanted = options.level;
  const found = entries.filter(({ level, fullName }) => [undefined, fullName, identifierOf(level)].includes(wanted));
  if (found.length !== 1) {
    const identifiers = entries.map(({ level }) => identifierOf(level));
    const areDistinct = new Set(identifiers).size === entries.length;
    const names = listNames(areDistinct ? identifiers : entries.map(({ fullName }) => fullName));
    const problem = found.length === 0 ? "there is no level" : "there are several levels";
    throw file.fault(
      `${problem}${wanted === undefined ? "" : ` named ${quote(wanted)}`}; choose a level from ${names}`,
    );
  }
  const [{ level }] = found;
  if (level.has("layerInstances")) return level;
  return openNamedFile(level.text("externalRelPath"), "level file", options, parseJson);
}

/** Each as the option `level` takes it. */
export function levelNames(file: Fields): string[] {
  return entriesOf(file).map(({ fullName }) => fullName);
}

function identifierOf(item: Fields): string {
  return item.text("identifier");
}

function entriesOf(file: Fields): Entry[] {
  const levelsIn = (holder: Fields): Fields[] => holder.children("levels", "level", "identifier");
  const entry = (level: Fields, prefix = ""): Entry => ({ level, fullName: prefix + identifierOf(level) });
  if (file.has("layerInstances")) return [entry(file)];
  const inWorlds = file
    .children("worlds", "world", "identifier")
    .flatMap((world) => levelsIn(world).map((level) => entry(level, `${identifierOf(world)}/`)));
  return [...levelsIn(file).map((level) => entry(level)), ...inWorlds];
}
