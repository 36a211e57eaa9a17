// The options that say what a map's cells mean.
import { FORMATS, idleOptions } from "../maps/formats.js";
import type { MapFormat, MapOptions } from "../maps/reader.js";
import { type Arguments, numberOption, type Option, wholeOption } from "./command.js";
import { Refusal } from "./refusal.js";

export const MAP_OPTIONS = {
  legend: { value: "CELL=COST,...", help: "costs from 1 to 255, or 0 for a wall", repeats: true },
  layer: { value: "NAME", help: "Tiled, LDtk: the layer; repeat it for several", repeats: true },
  level: { value: "NAME", help: "LDtk: the level" },
  "wall-property": { value: "NAME", help: "Tiled: the tile property that makes a wall" },
  "cost-property": { value: "NAME", help: "Tiled: the tile property that gives a cost" },
  threshold: { value: "N", help: "picture: darker pixels are walls (usually 128)" },
  invert: { help: "picture: make the light pixels the walls" },
  unknown: { value: "COST", help: "ROS: the cost of unmapped cells (default 0, a wall)" },
} satisfies Record<string, Option>;

export function chooseReading(args: Arguments): MapOptions {
  const { options, lists } = args;
  const legends = lists.get("legend");
  const threshold = numberOption(args, "threshold");
  if (threshold !== undefined && (threshold < 0 || threshold > 255)) {
    throw new Refusal(`--threshold needs a number from 0 to 255, not ${options.get("threshold")}`);
  }
  return {
    legend: legends && legendOf(legends),
    layer: lists.get("layer"),
    level: options.get("level"),
    wallProperty: options.get("wall-property"),
    costProperty: options.get("cost-property"),
    threshold,
    invert: options.has("invert") || undefined,
    unknown: wholeOption(args, "unknown", 255),
  };
}

/** An option that changed nothing would leave the user believing that it had. */
export function checkApplies(reading: MapOptions, format: MapFormat, file: string): void {
  const [idle] = idleOptions(reading, format);
  if (!idle) return;
  const { name, takes } = FORMATS[format];
  const others = takes.map((option) => `--${flagOf(option)}`);
  const advice = others.length > 0 ? `; it takes ${others.join(", ")}` : "";
  throw new Refusal(`is ${name}, to which --${flagOf(idle)} does not apply${advice}`, file);
}

function flagOf(option: keyof MapOptions): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** A key of one character may itself be a comma, an equals sign or a space. No key at all is a blank cell's. */
const LEGEND_ENTRY = /(?:(.)| *([^=,\s]+))?=(\d+)(?:,|$)/uy;

function legendOf(lists: readonly string[]): Record<string, number> {
  const costs = new Map<string, number>();
  for (const list of lists) {
    for (LEGEND_ENTRY.lastIndex = 0; LEGEND_ENTRY.lastIndex < list.length; ) {
      const entry = LEGEND_ENTRY.exec(list);
      if (!entry)
        throw new Refusal(`--legend needs CELL=COST pairs of whole costs, such as "~=5,0=1,1=0", not "${list}"`);
      const [key, cost] = [entry[1] ?? entry[2] ?? "", Number(entry[3])];
      if (cost > 255) throw new Refusal(`--legend needs a cost from 0 (a wall) to 255 for "${key}", not ${entry[3]}`);
      if (costs.has(key)) throw new Refusal(`--legend gives "${key}" a cost twice`);
      costs.set(key, cost);
    }
  }
  return Object.fromEntries(costs);
}
