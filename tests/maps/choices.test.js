// `detectFormat` and `listChoices`, which look into a file without making its grid.
import { Grid, saveGrid } from "gridwave";
import { detectFormat, listChoices } from "gridwave/maps";
import { expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";

const NOTHING = { levels: [], layers: [], chosenLayers: [], tileProperties: [] };
const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16);

const tileset = (property) =>
  `<tileset firstgid="1"><tile id="0"><properties><property name="${property}"/></properties></tile></tileset>`;
const TILED = `<map>${tileset("solid")}<tileset firstgid="9" source="more.tsx"/>
  <layer name="Ground"/><group><layer name="Trees"/></group><objectgroup name="Spawns"/></map>`;

const layer = (__identifier, __type = "IntGrid") => ({ __identifier, __type });
const LDTK = JSON.stringify({
  jsonVersion: "1.5.3",
  levels: [{ identifier: "Cave", layerInstances: [layer("Rock"), layer("Things", "Entities")] }],
  worlds: [{ identifier: "Sky", levels: [{ identifier: "Cloud", externalRelPath: "cloud.ldtkl" }] }],
});
const CLOUD = JSON.stringify({ identifier: "Cloud", layerInstances: [layer("Rain"), layer("Wind")] });

test.each([
  ["rows", "..#\n...", "text"],
  ["a Moving AI map", "type octile\nheight 1\nwidth 2\nmap\n..", "text"],
  ["a wall drawing", "+--+--+\n|     |\n+--+--+", "wall-drawing"],
  ["a PGM", "P2 1 1 255 0", "picture"],
  ["a Tiled map that is cut short", TILED.slice(0, 30), "tiled"],
  ["an LDtk project in UTF-16", Buffer.from(`\ufeff${LDTK}`, "utf16le"), "ldtk"],
  ["a ROS map", "image: lab.pgm\nresolution: 0.5\n", "ros"],
  ["a saved grid", saveGrid(new Grid(2, 2)), "gridwave"],
  ["a JPEG", JPEG, undefined],
  ["a tileset", tileset("solid"), undefined],
])("the format of %s is detected", (_, contents, format) => {
  expect(detectFormat(contents)).toBe(format);
});

test("a Tiled map lists its layers, and the properties of the tilesets at hand", () => {
  const layers = ["Ground", "Trees", "Spawns"];
  expect(listChoices(TILED)).toEqual({ ...NOTHING, layers, tileProperties: ["solid"] });
  expect(listChoices(TILED, { layer: "Trees", open: () => tileset("cost") })).toEqual({
    levels: [],
    layers,
    chosenLayers: ["Trees"],
    tileProperties: ["solid", "cost"],
  });
});

test("an LDtk project lists its levels, and the layers of the chosen one if it is at hand", () => {
  const project = { ...NOTHING, levels: ["Cave", "Sky/Cloud"] };
  expect(listChoices(LDTK)).toEqual(project);
  expect(listChoices(LDTK, { level: "Cave" })).toEqual({ ...project, layers: ["Rock"], chosenLayers: ["Rock"] });
  expect(listChoices(LDTK, { level: "Sky/Cloud" })).toEqual(project);
  expect(listChoices(LDTK, { level: "Sky/Cloud", open: () => CLOUD })).toEqual({
    ...project,
    layers: ["Rain", "Wind"],
  });
});

test.each([
  ["rows", "..#"],
  ["a JPEG", JPEG],
  ["a damaged project", LDTK.slice(0, -9)],
])("there is nothing to choose in %s", (_, contents) => {
  expect(listChoices(contents)).toEqual(NOTHING);
});

test("wrong arguments are refused", () => {
  expectRefusal(() => detectFormat(7), "INVALID_INPUT", /must be a Uint8Array/);
  expectRefusal(() => listChoices(TILED, { layer: 7 }), "INVALID_INPUT", /layer must be/);
});
