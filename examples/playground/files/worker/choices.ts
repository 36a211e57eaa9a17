// Finds the levels, layers and tile properties to offer for an editor's map, and those that are in force.
import { listChoices } from "gridwave/maps";
import type { MapFile, Reading, ReadOptions } from "../types.js";
import type { KnownFile } from "./kinds.js";
import { Shelf } from "./shelf.js";

type Choices = Pick<Reading, "levels" | "layers" | "properties">;

/** The first level whose file is at hand, or else the first. */
function defaultLevel({ data }: MapFile, others: readonly MapFile[]): string | undefined {
  const { levels } = listChoices(data);
  const isAtHand = (level: string): boolean => {
    const { open, missing } = new Shelf(others);
    listChoices(data, { level, open });
    return missing.length === 0;
  };
  return levels.find(isAtHand) ?? levels[0];
}

export function choicesOf(file: KnownFile, options: ReadOptions, others: readonly MapFile[]): Choices {
  if (!["tiled", "ldtk", "ldtk-level"].includes(file.kind)) return {};
  const level = options.level ?? (file.kind === "ldtk" ? defaultLevel(file, others) : undefined);
  const { open } = new Shelf(others);
  const choices = listChoices(file.data, { ...options, legend: undefined, level, open });
  return {
    levels: { names: choices.levels, chosen: level === undefined ? [] : [level] },
    layers: { names: choices.layers, chosen: choices.chosenLayers },
    properties: choices.tileProperties,
  };
}
