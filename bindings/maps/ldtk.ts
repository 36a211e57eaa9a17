// Reads the IntGrid layers and entities of an LDtk level. The format is at https://ldtk.io/json.
import { quote } from "../error.js";
import { Grid } from "../index.js";
import { checkGridSize } from "../limits.js";
import type { Fields } from "./editors/fields.js";
import { parseJson } from "./editors/json.js";
import { joinLayers, type Layer, layersNamed, namesOf, sharedOffset } from "./editors/layers.js";
import { NumberedLegend } from "./editors/legend.js";
import { marksOf, type Named } from "./editors/placing.js";
import { isWallName } from "./editors/wall-name.js";
import { costsOfLayer, type IntGrid } from "./ldtk-costs.js";
import { Definitions } from "./ldtk-definitions.js";
import { chooseLevel } from "./ldtk-level.js";
import type { LoadedMap, MapOptions } from "./reader.js";
import type { Units } from "./units.js";

type LdtkLayer = Layer & IntGrid;

/** True of a file that is cut short too, or follows a comment or a Markdown fence, so that it is refused as what it is. */
export function isLdtk(text: string): boolean {
  return (
    /^\s*(?:(?:```|\/[/*])[^\n]*\n\s*)*\{\s*"/.test(text) &&
    /"(?:jsonVersion|layerInstances|externalRelPath)"\s*:|"app"\s*:\s*"LDtk"/.test(text)
  );
}

export function readLdtk(text: string, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const file = parseJson(text, "the LDtk file");
  const level = chooseLevel(file, options);
  const definitions = new Definitions(file);
  const layers = layersIn(level, definitions);
  const chosen = chooseLayers(level, layers, options, notes);
  const [width, height, side] = sharedShape(level, chosen);
  checkGridSize(width, height);

  const legend = new NumberedLegend(options.legend, "an IntGrid value", definitions.valueIdentifiers());
  const data = joinLayers(chosen, (layer) => costsOfLayer(layer, width * height, legend, notes));
  notes.push(...legend.notes());
  const grid = Grid.fromCosts({ width, height, data });

  const offset = sharedOffset(chosen, notes);
  const units: Units = {
    cellSize: { width: side, height: side },
    cellAt: ({ x, y }) => ({ x: Math.floor((x - offset.x) / side), y: Math.floor((y - offset.y) / side) }),
    centreOf: ({ x, y }) => ({ x: offset.x + (x + 0.5) * side, y: offset.y + (y + 0.5) * side }),
  };
  const entities = layers.flatMap((layer) => entitiesOf(layer, definitions));
  const marks = marksOf(entities, grid, units.cellAt, notes);
  return { grid, format: "ldtk", marks, notes, ...units };
}

export function layersIn(level: Fields, definitions: Definitions): LdtkLayer[] {
  return level.children("layerInstances", "layer", "__identifier").map((fields) => layerOf(fields, definitions));
}

export function isIntGrid({ fields }: LdtkLayer): boolean {
  return fields.text("__type") === "IntGrid";
}

function layerOf(fields: Fields, definitions: Definitions): LdtkLayer {
  const offsetOn = (axis: string): number =>
    fields.number(`__pxTotalOffset${axis}`, fields.number(`pxOffset${axis}`, 0));
  const offset = { x: offsetOn("X"), y: offsetOn("Y") };
  return { name: fields.text("__identifier"), offset, fields, definition: definitions.ofLayer(fields) };
}

export function chooseLayers(level: Fields, all: LdtkLayer[], { layer }: MapOptions, notes: string[]): LdtkLayer[] {
  const layers = all.filter(isIntGrid);
  if (layers.length === 0) throw level.fault("there is no IntGrid layer; add one, and paint the walls on it");
  if (layer !== undefined) return layersNamed(layers, layer, "LDtk IntGrid layer", notes);
  if (layers.length === 1) return layers;
  const walled = layers.filter(({ name, definition }) => isWallName(name) || definition.namesWall);
  if (walled.length === 0)
    throw level.fault(`there are several IntGrid layers; choose a layer from ${namesOf(layers)}`);
  notes.push(`The IntGrid layers whose names or values speak of walls were read: ${namesOf(walled)}.`);
  return walled;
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
  throw level.fault(
    `layers of different grid sizes cannot be joined: ${describe(0)}, and ${describe(other)}; choose with the option layer`,
  );
}

/** An entity's position is that of its pivot, which is often on its edge and so in the next cell. */
function entitiesOf({ fields, offset }: LdtkLayer, definitions: Definitions): Named[] {
  return fields.children("entityInstances", "entity", "__identifier").map((entity) => {
    const [x, y] = entity.pair("px");
    // Old files leave the size and the pivot to the definition.
    const defined = (key: string, fallback: number): number =>
      definitions.ofEntity(entity)?.number(key, fallback) ?? fallback;
    const [pivotX, pivotY] = entity.pair("__pivot", [defined("pivotX", 0), defined("pivotY", 0)]);
    const [width, height] = ["width", "height"].map((key) =>
      entity.number(key, defined(key, fields.size("__gridSize"))),
    );
    const centre = { x: offset.x + x + (0.5 - pivotX) * width, y: offset.y + y + (0.5 - pivotY) * height };
    return { name: entity.text("__identifier"), centre };
  });
}
