// Reads the IntGrid layers and entities of an LDtk level. The format is at https://ldtk.io/json.
import { count, quote } from "../error.js";
import { Grid } from "../index.js";
import { checkGridSize } from "../limits.js";
import type { Fields } from "./editors/fields.js";
import { parseJson } from "./editors/json.js";
import {
  type CostOf,
  joinLayers,
  type Layer,
  layersNamed,
  namesOf,
  paintedIsWall,
  sharedOffset,
} from "./editors/layers.js";
import { NumberedLegend } from "./editors/legend.js";
import { marksOf, type Named } from "./editors/placing.js";
import { chooseLevel } from "./ldtk-level.js";
import type { LoadedMap, MapOptions } from "./reader.js";
import type { Units } from "./units.js";

interface LdtkLayer extends Layer {
  readonly fields: Fields;
}

/** True of a file that is cut short too, so that it is refused as what it is. */
export function isLdtk(text: string): boolean {
  return (
    /^\s*\{\s*"/.test(text) && /"(?:jsonVersion|layerInstances|externalRelPath)"\s*:|"app"\s*:\s*"LDtk"/.test(text)
  );
}

export function readLdtk(text: string, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const level = chooseLevel(parseJson(text, "the LDtk file"), options);
  const layers = layersIn(level);
  const chosen = chooseLayers(level, layers, options, notes);
  const [width, height, side] = sharedShape(level, chosen);
  checkGridSize(width, height);

  const legend = new NumberedLegend(options.legend, "an IntGrid value");
  const costOf: CostOf = options.legend ? (value) => legend.costOf(value) ?? 1 : paintedIsWall;
  const data = joinLayers(chosen, ({ fields }) => costsOf(fields, width * height, costOf));
  notes.push(...legend.notes());
  const grid = Grid.fromCosts({ width, height, data });

  const offset = sharedOffset(chosen, notes);
  const units: Units = {
    cellSize: { width: side, height: side },
    cellAt: ({ x, y }) => ({ x: Math.floor((x - offset.x) / side), y: Math.floor((y - offset.y) / side) }),
    centreOf: ({ x, y }) => ({ x: offset.x + (x + 0.5) * side, y: offset.y + (y + 0.5) * side }),
  };
  const marks = marksOf(layers.flatMap(entitiesOf), grid, units.cellAt, notes);
  return { grid, format: "ldtk", marks, notes, ...units };
}

export function layersIn(level: Fields): LdtkLayer[] {
  return level.children("layerInstances", "layer", "__identifier").map(layerOf);
}

export function isIntGrid({ fields }: LdtkLayer): boolean {
  return fields.text("__type") === "IntGrid";
}

function layerOf(fields: Fields): LdtkLayer {
  const offsetOn = (axis: string): number =>
    fields.number(`__pxTotalOffset${axis}`, fields.number(`pxOffset${axis}`, 0));
  return { name: fields.text("__identifier"), offset: { x: offsetOn("X"), y: offsetOn("Y") }, fields };
}

export function chooseLayers(level: Fields, all: LdtkLayer[], { layer }: MapOptions, notes: string[]): LdtkLayer[] {
  const layers = all.filter(isIntGrid);
  if (layers.length === 0) throw level.fault("there is no IntGrid layer; add one, and paint the walls on it");
  if (layer !== undefined) return layersNamed(layers, layer, "LDtk IntGrid layer", notes);
  if (layers.length > 1) throw level.fault(`there are several IntGrid layers; choose a layer from ${namesOf(layers)}`);
  return layers;
}

/** The columns, the rows and a cell's side in pixels. */
function sharedShape(level: Fields, layers: readonly LdtkLayer[]): number[] {
  const shapes = layers.map(({ fields }) => ["__cWid", "__cHei", "__gridSize"].map((key) => fields.size(key)));
  const other = shapes.findIndex((shape) => shape.join() !== shapes[0].join());
  if (other < 0) return shapes[0];
  const describe = (index: number): string => {
    const [width, height, side] = shapes[index];
    return `${quote(layers[index].name)} has ${width} x ${height} cells of ${side} pixels`;
  };
  throw level.fault(`layers of different grid sizes cannot be joined: ${describe(0)}, and ${describe(other)}`);
}

function costsOf(layer: Fields, area: number, costOf: CostOf): Uint8Array {
  if (!layer.has("intGridCsv") && layer.has("intGrid")) return costsOfListedCells(layer, area, costOf);
  const values = layer.list("intGridCsv") as number[];
  if (values.length !== area) {
    throw layer.fault(`intGridCsv holds ${count(values.length, "value")}, but its size needs ${area}`);
  }
  const costs = new Uint8Array(area);
  for (let index = 0; index < area; index++) {
    const value = values[index];
    if (!Number.isInteger(value) || value < 0) {
      throw layer.fault(`entry ${index + 1} of intGridCsv must be a whole number from 0, not ${quote(value)}`);
    }
    costs[index] = costOf(value);
  }
  return costs;
}

/** Before version 0.8, LDtk listed only the painted cells, and counted their values from 0. */
function costsOfListedCells(layer: Fields, area: number, costOf: CostOf): Uint8Array {
  const costs = new Uint8Array(area).fill(costOf(0));
  for (const cell of layer.children("intGrid", "cell")) {
    const index = cell.integer("coordId");
    if (index < 0 || index >= area) throw cell.fault(`coordId is ${index}, but the layer has ${count(area, "cell")}`);
    costs[index] = costOf(cell.integer("v") + 1);
  }
  return costs;
}

/** An entity's position is that of its pivot, which is often on its edge and so in the next cell. */
function entitiesOf({ fields, offset }: LdtkLayer): Named[] {
  return fields.children("entityInstances", "entity", "__identifier").map((entity) => {
    const [x, y] = entity.pair("px");
    const [pivotX, pivotY] = entity.pair("__pivot", [0, 0]);
    const [width, height] = ["width", "height"].map((key) => entity.number(key, fields.size("__gridSize")));
    const centre = { x: offset.x + x + (0.5 - pivotX) * width, y: offset.y + y + (0.5 - pivotY) * height };
    return { name: entity.text("__identifier"), centre };
  });
}
