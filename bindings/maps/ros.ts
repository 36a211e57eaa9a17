// Reads a map of ROS's map_server: a YAML file, and the picture of occupancy that it names.
import { GridwaveError, invalid } from "../error.js";
import { Grid, type Point, type Raster } from "../index.js";
import { describeForeign } from "./foreign.js";
import { Marks } from "./marks.js";
import { isPgm } from "./pgm.js";
import { countUnmapped, decodePicture, isPicture, lumaAt, UNMAPPED_GREY } from "./pixels.js";
import type { LoadedMap, MapOptions, Position } from "./reader.js";
import { type RosDescription, readRosDescription } from "./ros-yaml.js";
import { headOf, openFile, quoteLong } from "./source.js";
import type { Units } from "./units.js";

const DEAREST = 100;

function openImage(path: string, options: MapOptions, notes: string[]): Raster<Uint8Array> {
  const file = openFile(path, "image", options);
  const name = `the ROS map's image ${quoteLong(path)}`;
  if (!isPicture(file)) throw invalid(`${name} is ${describeForeign(headOf(file)) ?? "not a PGM or PNG"}`);
  try {
    return decodePicture(file, notes);
  } catch (cause) {
    if (!(cause instanceof GridwaveError)) throw cause;
    // Any text can start as a PGM does, and the decoder's message quotes it.
    if (cause.code === "INVALID_INPUT" && isPgm(headOf(file))) {
      throw invalid(`${name} is no PGM, or is cut short or damaged; read it by itself to see why`);
    }
    throw new GridwaveError(cause.code, `in ${name}, ${cause.message}`, { cause });
  }
}

function occupancyOf(grey: number, { negate }: RosDescription): number {
  return (negate ? grey : 255 - grey) / 255;
}

/** In raw mode a grey is an occupancy in per cent. */
function rawCostOf(grey: number, unknown: number): number {
  if (grey < DEAREST) return 1 + grey;
  return grey === DEAREST ? 0 : unknown;
}

function costOf(grey: number, map: RosDescription, unknown: number): number {
  if (map.mode === "raw") return rawCostOf(grey, unknown);
  const { occupiedFrom, freeUpTo } = map;
  const occupancy = occupancyOf(grey, map);
  if (occupancy <= freeUpTo) return 1;
  if (occupancy >= occupiedFrom) return 0;
  if (map.mode === "trinary") return unknown;
  const share = (occupancy - freeUpTo) / (occupiedFrom - freeUpTo);
  return 1 + Math.round((DEAREST - 1) * share);
}

function costsOf(
  { width, height, data }: Raster<Uint8Array>,
  map: RosDescription,
  unknown: number,
): Raster<Uint8Array> {
  const costOfGrey = Uint8Array.from({ length: 256 }, (_, grey) => costOf(grey, map, unknown));
  const leastKnownAlpha = map.mode === "raw" ? 0 : 255;
  const costs = new Uint8Array(width * height);
  for (let cell = 0, at = 0; cell < costs.length; cell++, at += 4) {
    costs[cell] = data[at + 3] < leastKnownAlpha ? unknown : costOfGrey[Math.round(lumaAt(data, at))];
  }
  return { width, height, data: costs };
}

/** Rows count down from the picture's top, while the map's y runs up from its bottom. */
function metresOf({ resolution, origin }: RosDescription, height: number): Units {
  const [cos, sin] = [Math.cos(origin.yaw), Math.sin(origin.yaw)];
  return {
    cellSize: { width: resolution, height: resolution },
    cellAt(position): Point {
      const [x, y] = [position.x - origin.x, position.y - origin.y];
      const [across, up] = [x * cos + y * sin, y * cos - x * sin];
      return { x: Math.floor(across / resolution), y: height - 1 - Math.floor(up / resolution) };
    },
    centreOf({ x, y }): Position {
      const [across, up] = [(x + 0.5) * resolution, (height - y - 0.5) * resolution];
      return { x: origin.x + across * cos - up * sin, y: origin.y + across * sin + up * cos };
    },
  };
}

function notesOnThresholds(map: RosDescription, image: Raster<Uint8Array>): string[] {
  const { freeUpTo, occupiedFrom, mode } = map;
  if (mode === "raw") return [];
  const notes: string[] = [];
  if (freeUpTo > occupiedFrom) {
    notes.push(`The free_thresh, ${freeUpTo}, is above the occupied_thresh, ${occupiedFrom}. They may be swapped.`);
  }
  if (freeUpTo === 0 && mode === "trinary") {
    notes.push("Only an occupancy of 0 is free under a free_thresh of 0. The YAML file may be cut short.");
  }
  if (occupancyOf(UNMAPPED_GREY, map) <= freeUpTo && countUnmapped(image) > 0) {
    notes.push(
      `The grey ${UNMAPPED_GREY}, which ROS writes for unmapped space, is free under a free_thresh of ${freeUpTo}. At 0.196 it is not.`,
    );
  }
  return notes;
}

export function readRosMap(text: string, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const map = readRosDescription(text, notes);
  const image = openImage(map.image, options, notes);
  notes.push(...notesOnThresholds(map, image));
  const grid = Grid.fromCosts(costsOf(image, map, options.unknown ?? 0));
  return { grid, format: "ros", marks: new Marks().toRecord(), notes, ...metresOf(map, image.height) };
}
