// Decides where a Tiled map's walls come from: the options if they say, and otherwise the map's own marks and flags.
import { GridwaveError, quote } from "../../error.js";
import type { Rectangle } from "../../index.js";
import { listNames, namesOf, paintedIsWall, sharedOffset } from "../editors/layers.js";
import type { MapOptions, Position } from "../reader.js";
import { ORIGIN, type Stamp } from "../shapes/shape.js";
import { type Bounds, blankCosts, boundsOf, chunksOf, costsOfLayers, isInfinite, notesOnBounds } from "./chunks.js";
import { chooseLayers, holdsObjects, holdsTiles, isMarked, type TiledLayer } from "./layers.js";
import { namesThatAre } from "./properties.js";
import type { Scene } from "./scene.js";
import { Survey } from "./survey.js";
import { tileCosts } from "./tile-costs.js";
import { listTiles } from "./tiles-used.js";

export interface Walls {
  /** The layers that gave walls or costs. */
  readonly layers: readonly TiledLayer[];
  readonly bounds: Bounds;
  /** Of the grid, in pixels. */
  readonly offset: Position;
  readonly costs: Uint8Array;
  readonly stamps: readonly Stamp[];
}

export function optionsChooseWalls({ layer, legend, wallProperty }: MapOptions): boolean {
  return layer !== undefined || legend !== undefined || wallProperty !== undefined;
}

export function wallsOf(scene: Scene, options: MapOptions, notes: string[]): Walls {
  return (optionsChooseWalls(options) ? chosenWalls : markedWalls)(scene, options, notes);
}

function chosenWalls(scene: Scene, options: MapOptions, notes: string[]): Walls {
  const layers = chooseLayers(scene.map, scene.layers, options, notes);
  const [tileLayers, everyTileLayer] = [layers.filter(holdsTiles), scene.layers.filter(holdsTiles)];
  const bounds = boundsRound(
    isInfinite(scene.map) || tileLayers.length === 0 ? everyTileLayer : tileLayers,
    scene,
    notes,
  );
  const costs = costsOf(tileLayers, scene, bounds, options, notes);
  const isPlain = [options.legend, options.wallProperty, options.costProperty].every((option) => option === undefined);
  if (isPlain && !costs.includes(1)) {
    notes.push(
      `Every cell is painted, and so is a wall. Say which tiles are walls with a legend or a wall property. The tiles used are ${listTiles(tileLayers, scene.map, bounds)}.`,
    );
  }
  const survey = new Survey(scene, bounds, costs);
  for (const layer of layers.filter(holdsObjects)) survey.addObjects({ ...layer, flag: undefined, hasWallName: true });
  const offset = tileLayers.length > 0 ? sharedOffset(tileLayers, notes) : (everyTileLayer[0]?.offset ?? ORIGIN);
  return { layers, bounds, offset, costs, stamps: survey.stamps };
}

function markedWalls(scene: Scene, options: MapOptions, notes: string[]): Walls {
  const tileLayers = scene.layers.filter(holdsTiles);
  const bounds = boundsRound(tileLayers, scene, notes);
  const costLayers = options.costProperty === undefined ? [] : tileLayers;
  const costs = costsOf(costLayers, scene, bounds, options, notes);
  const survey = new Survey(scene, bounds, costs);
  for (const layer of scene.layers) {
    if (holdsTiles(layer)) survey.addTiles(layer);
    else survey.addObjects(layer);
  }

  const marked = scene.layers.filter(isMarked);
  for (const lost of scene.files.lostTilesets()) {
    const advice = `its tiles may be walls, so open must give it, or else choose a layer from ${namesOf(scene.layers)}`;
    if (marked.length === 0)
      throw new GridwaveError("INVALID_INPUT", `${lost.message}; ${advice}`, { cause: lost.cause });
    notes.push(`The flags and shapes of some tiles were not read: ${lost.message}.`);
  }
  if (survey.layers.size > 0) {
    const flags = survey.flags.size > 0 ? `, with the flags ${listNames([...survey.flags])}` : "";
    notes.push(`The walls come from the layers ${namesOf([...survey.layers])}${flags}.`);
  } else if (marked.length > 0) {
    notes.push(`Nothing blocks on the layers that are marked as walls: ${namesOf(marked)}.`);
  } else if (costLayers.length === 0) {
    return loneLayerWalls(scene, bounds, notes);
  }

  const anchor = tileLayers.find(isMarked) ?? tileLayers[0];
  const joined = tileLayers.filter((layer) => costLayers.length > 0 || survey.painted.has(layer));
  const offset = anchor ? sharedOffset([anchor, ...joined], notes) : ORIGIN;
  const read = new Set([...marked, ...survey.layers, ...costLayers]);
  const layers = scene.layers.filter((layer) => read.has(layer));
  return { layers, bounds, offset, costs, stamps: survey.stamps };
}

/** For a map that says nothing of walls. One layer with gaps in it can only mean that what is painted blocks. */
function loneLayerWalls({ map, layers: all, tilesets }: Scene, bounds: Bounds, notes: string[]): Walls {
  const layers = all.filter(holdsTiles);
  const names = [...new Set(tilesets.tilesAtHand().flatMap(({ properties }) => namesThatAre(true, properties)))];
  const refusal = (cause: string): Error => {
    const choices = names.length > 0 ? ` from the tile properties that are true: ${listNames(names)}` : "";
    const tiles = listTiles(layers, map, bounds);
    return map.fault(
      `nothing is marked as a wall, and ${cause}, or give a legend, or a wallProperty${choices}; the tiles used are ${tiles}`,
    );
  };
  if (layers.length === 0)
    throw map.fault("nothing is marked as a wall, and there is no tile layer; give layer to name a layer of objects");
  if (layers.length > 1) throw refusal(`there are several tile layers; choose a layer from ${namesOf(layers)}`);
  const [{ fields, flag, offset }] = layers;
  if (flag) throw refusal(`${namesOf(layers)} has ${quote(flag.name)} set to false; name it as layer`);
  const costs = costsOfLayers([chunksOf(fields, map)], bounds, paintedIsWall);
  if (!costs.includes(1)) throw refusal(`every cell of ${namesOf(layers)} is painted; add a layer named "Walls"`);
  if (names.length > 0) {
    notes.push(
      `Nothing is marked as a wall, so every painted cell is one. If a tile property marks the walls, give it as wallProperty: ${listNames(names)}.`,
    );
  }
  return { layers, bounds, offset, costs, stamps: [] };
}

function costsOf(
  layers: readonly TiledLayer[],
  { map, tilesets }: Scene,
  bounds: Bounds,
  options: MapOptions,
  notes: string[],
): Uint8Array {
  if (layers.length === 0) return blankCosts(bounds);
  const costs = tileCosts(tilesets, options);
  const data = costsOfLayers(
    layers.map(({ fields }) => chunksOf(fields, map)),
    bounds,
    costs.costOf,
  );
  notes.push(...costs.notes());
  return data;
}

/** A map of objects alone has the size that it states. */
function boundsRound(layers: readonly TiledLayer[], { map, layers: all, projection }: Scene, notes: string[]): Bounds {
  const extent: Rectangle[] = layers.flatMap(({ fields }) => chunksOf(fields, map));
  if (extent.length === 0) {
    if (layers.length > 0 && !all.some(holdsObjects))
      throw map.fault(`nothing is painted on ${namesOf(layers)}, so there is no grid`);
    extent.push({ x: 0, y: 0, width: map.size("width"), height: map.size("height") });
    if (isInfinite(map)) notes.push("The map is infinite and has no tiles, so the grid has the size that it states.");
  }
  const bounds = boundsOf(extent, projection);
  notes.push(...notesOnBounds(map, bounds, projection));
  return bounds;
}
