// Decides what each value of an LDtk IntGrid layer costs.
import { count, quote } from "../error.js";
import type { Fields } from "./editors/fields.js";
import type { NumberedLegend } from "./editors/legend.js";
import { isWallName } from "./editors/wall-name.js";
import type { IntGridDefinition } from "./ldtk-definitions.js";

export interface IntGrid {
  readonly name: string;
  readonly fields: Fields;
  readonly definition: IntGridDefinition;
}

const MOST_VALUES_SHOWN = 50;

function valuesOf(layer: Fields, area: number): readonly number[] {
  if (!layer.has("intGridCsv") && layer.has("intGrid")) return valuesOfListedCells(layer, area);
  const values = layer.list("intGridCsv") as number[];
  if (values.length !== area) {
    throw layer.fault(`intGridCsv holds ${count(values.length, "value")}, but its size needs ${area}`);
  }
  const bad = values.findIndex((value) => !Number.isInteger(value) || value < 0);
  if (bad < 0) return values;
  throw layer.fault(`entry ${bad + 1} of intGridCsv must be a whole number from 0, not ${quote(values[bad])}`);
}

/** Before version 0.8, LDtk listed only the painted cells, and counted their values from 0. */
function valuesOfListedCells(layer: Fields, area: number): number[] {
  const values = new Array<number>(area).fill(0);
  for (const cell of layer.children("intGrid", "cell")) {
    const index = cell.integer("coordId");
    if (index < 0 || index >= area) throw cell.fault(`coordId is ${index}, but the layer has ${count(area, "cell")}`);
    values[index] = cell.integer("v") + 1;
  }
  return values;
}

/** As `1 "dirt", 2`. */
function listValues(values: readonly number[], definition: IntGridDefinition): string {
  const shown = values.slice(0, MOST_VALUES_SHOWN).map((value) => {
    const identifier = definition.values.get(value)?.identifier;
    return identifier ? `${value} ${quote(identifier)}` : value;
  });
  return shown.join(", ") + (values.length > shown.length ? ` and ${values.length - shown.length} more` : "");
}

function costsByValue(
  { name, fields, definition }: IntGrid,
  painted: readonly number[],
  legend: NumberedLegend,
  notes: string[],
): Map<number, number> {
  const takenAsFloor: number[] = [];
  const costOf = (value: number): number => {
    const { identifier, hasWallName } = definition.values.get(value) ?? {};
    const listed = legend.costOf(value, identifier);
    if (listed !== undefined) return listed;
    if (hasWallName) return 0;
    if (legend.hasWall) return 1;
    if (identifier && definition.namesWall) {
      takenAsFloor.push(value);
      return 1;
    }
    if (painted.length === 1) {
      if (identifier && !isWallName(name)) {
        notes.push(
          `The layer ${quote(name)} has only ${listValues(painted, definition)} painted, so that was read as a wall. The option legend gives other costs.`,
        );
      }
      return 0;
    }
    throw fields.fault(
      `nothing says whether the value ${listValues([value], definition)} is a wall; ` +
        `give the option legend, with 0 for a wall, for the painted values: ${listValues(painted, definition)}`,
    );
  };
  const costs = new Map(painted.map((value) => [value, costOf(value)]));
  if (takenAsFloor.length > 0) {
    notes.push(
      `In the layer ${quote(name)}, these values are not named as walls, and cost 1: ${listValues(takenAsFloor, definition)}. The option legend gives other costs.`,
    );
  }
  return costs.set(0, legend.costOf(0) ?? 1);
}

/** What was guessed is added to `notes`. */
export function costsOfLayer(layer: IntGrid, area: number, legend: NumberedLegend, notes: string[]): Uint8Array {
  const values = valuesOf(layer.fields, area);
  const painted = [...new Set(values)].filter((value) => value !== 0).sort((a, b) => a - b);
  const byValue = costsByValue(layer, painted, legend, notes);
  const costs = new Uint8Array(area);
  for (let cell = 0; cell < area; cell++) costs[cell] = byValue.get(values[cell]) as number;
  return costs;
}
