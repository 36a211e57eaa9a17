import { Grid, saveGrid } from "gridwave";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { csvLayer, intGrid, level, project, tmx } from "./editor-files.js";

const PGM = "P2 2 1 255 254 0";
const YAML = "image: a.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";

test.each([
  ["tiled", 32, 16, tmx({ tilewidth: 32 }, csvLayer("Walls", [0, 1, 0, 0, 0, 0]))],
  ["ldtk", 16, 16, project([level("Cave", intGrid("Walls", [0, 1, 0, 0, 0, 0]))])],
  ["ros", 0.05, 0.05, YAML],
  ["text", 1, 1, "S.G"],
  ["moving-ai", 1, 1, "type octile\nheight 1\nwidth 2\nmap\n.@"],
  ["wall-drawing", 1, 1, "+--+--+\n|     |\n+--+--+"],
  ["picture", 1, 1, PGM],
  ["gridwave", 1, 1, saveGrid(new Grid(2, 2))],
])("a cell of a %s map is %d by %d", (format, width, height, file) => {
  expect(readMap(file, { open: () => PGM })).toMatchObject({ format, cellSize: { width, height } });
});
