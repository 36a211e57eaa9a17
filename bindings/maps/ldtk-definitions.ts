// What an LDtk project defines for all its levels: the names of IntGrid values, and the sizes of entities.
import type { Fields } from "./editors/fields.js";
import { isWallName } from "./editors/wall-name.js";

export interface IntGridValue {
  /** It is empty if the value was given none. */
  readonly identifier: string;
  /** Whether its identifier or its group's is a wall name. */
  readonly hasWallName: boolean;
}

export interface IntGridDefinition {
  readonly values: ReadonlyMap<number, IntGridValue>;
  /** Whether any of its values has a wall name. */
  readonly namesWall: boolean;
}

const NOTHING_DEFINED: IntGridDefinition = { values: new Map(), namesWall: false };

function intGridOf(layer: Fields): IntGridDefinition {
  const groups = layer.children("intGridValuesGroups", "group", "identifier");
  const wallGroups = new Set(
    groups.filter((group) => isWallName(group.text("identifier", ""))).map((group) => group.integer("uid")),
  );
  const values = new Map<number, IntGridValue>();
  for (const [index, value] of layer.children("intGridValues", "value", "identifier").entries()) {
    const identifier = value.text("identifier", "");
    const hasWallName = isWallName(identifier) || wallGroups.has(value.integer("groupUid", 0));
    // Old files number their values only by their order.
    values.set(value.integer("value", index + 1), { identifier, hasWallName });
  }
  return { values, namesWall: [...values.values()].some(({ hasWallName }) => hasWallName) };
}

/** A level file that is read without its project has no definitions. */
export class Definitions {
  readonly #layers: ReadonlyMap<unknown, IntGridDefinition>;
  readonly #entities: ReadonlyMap<unknown, Fields>;

  constructor(file: Fields) {
    const listed = (key: string, noun: string): Fields[] =>
      file.has("defs") ? file.child("defs").children(key, noun, "identifier") : [];
    this.#layers = new Map(listed("layers", "layer").map((layer) => [layer.get("uid"), intGridOf(layer)]));
    this.#entities = new Map(listed("entities", "entity").map((entity) => [entity.get("uid"), entity]));
  }

  ofLayer(instance: Fields): IntGridDefinition {
    return this.#layers.get(instance.get("layerDefUid")) ?? NOTHING_DEFINED;
  }

  ofEntity(instance: Fields): Fields | undefined {
    return this.#entities.get(instance.get("defUid"));
  }

  /** Those of every layer's values. */
  valueIdentifiers(): Set<string> {
    const values = [...this.#layers.values()].flatMap((layer) => [...layer.values.values()]);
    return new Set(values.map(({ identifier }) => identifier).filter((identifier) => identifier !== ""));
  }
}
