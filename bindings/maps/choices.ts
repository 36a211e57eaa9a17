// Lists the levels, layers and tile properties of an editor's map, whether or not `readMap` takes it as it stands.
import { parseJson } from "./editors/json.js";
import type { Layer } from "./editors/layers.js";
import { chooseLayers as chooseLdtkLayers, isIntGrid, isLdtk, layersIn as ldtkLayersIn } from "./ldtk.js";
import { Definitions } from "./ldtk-definitions.js";
import { chooseLevel, levelNames } from "./ldtk-level.js";
import { checkMapOptions } from "./options.js";
import type { MapOptions } from "./reader.js";
import { unlessRefused } from "./refusal.js";
import { checkSource, decodeText } from "./source.js";
import { parseDocument } from "./tiled/document.js";
import { chooseLayers, layersIn } from "./tiled/layers.js";
import { NamedFiles, tilesetsOf } from "./tiled/named-files.js";
import { sceneOf } from "./tiled/scene.js";
import { isTiled } from "./tiled/tiled.js";
import { optionsChooseWalls, wallsOf } from "./tiled/walls.js";

/** The names that the options of `readMap` can take for one file. */
export interface MapChoices {
  /** For `level`: an LDtk project's levels. */
  readonly levels: string[];
  /** For `layer`: a Tiled map's tile and object layers, or the IntGrid layers of the chosen LDtk level. */
  readonly layers: string[];
  /** The layers that `readMap` would take walls or costs from. It is empty if `readMap` could not choose. */
  readonly chosenLayers: string[];
  /** For `wallProperty` and `costProperty`: the properties of a Tiled map's tiles. */
  readonly tileProperties: string[];
}

const distinct = (names: string[]): string[] => [...new Set(names)];
const namesIn = (layers: readonly Layer[]): string[] => distinct(layers.map(({ name }) => name));

function tiledChoices(text: string, options: MapOptions): Partial<MapChoices> {
  const map = parseDocument(text, "map", "the Tiled map");
  const layers = layersIn(map);
  // With no option to say, only the tiles and objects tell which layers have walls.
  const choose = (): readonly Layer[] =>
    optionsChooseWalls(options)
      ? chooseLayers(map, layers, options, [])
      : wallsOf(sceneOf(map, options), options, []).layers;
  const tiles = unlessRefused(() => tilesetsOf(map, new NamedFiles(options)).tilesAtHand()) ?? [];
  return {
    layers: namesIn(layers),
    chosenLayers: namesIn(unlessRefused(choose) ?? []),
    tileProperties: distinct(tiles.flatMap(({ properties }) => [...properties.keys()])),
  };
}

function ldtkChoices(text: string, options: MapOptions): Partial<MapChoices> {
  const file = parseJson(text, "the LDtk file");
  const levels = levelNames(file);
  const level = unlessRefused(() => chooseLevel(file, options));
  if (!level) return { levels };
  const layers = ldtkLayersIn(level, new Definitions(file));
  return {
    levels,
    layers: namesIn(layers.filter(isIntGrid)),
    chosenLayers: namesIn(unlessRefused(() => chooseLdtkLayers(level, layers, options, [])) ?? []),
  };
}

/** Lists what there is to choose in a Tiled or LDtk file. A list is empty where the file does not tell. */
export function listChoices(contents: Uint8Array | ArrayBufferLike | string, options: MapOptions = {}): MapChoices {
  const source = checkSource(contents, "the map");
  checkMapOptions(options);
  const found = unlessRefused(() => {
    const text = decodeText(source);
    if (isLdtk(text)) return ldtkChoices(text, options);
    return isTiled(text) ? tiledChoices(text, options) : undefined;
  });
  return { levels: [], layers: [], chosenLayers: [], tileProperties: [], ...found };
}
