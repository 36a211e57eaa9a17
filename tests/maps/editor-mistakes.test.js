// What Tiled and LDtk users are told when a choice or a file is not what they think.
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { costs, csvLayer, intGrid, level, project, SQUARES, tag, tmx } from "./editor-files.js";

const CELLS = [0, 5, 0, 0, 0, 0];
const GROUND = csvLayer("Ground", CELLS);

test.each([
  ["Tiled", tmx({}, GROUND)],
  ["LDtk", project([level("A", intGrid("Ground", CELLS))])],
])("a legend that fits no painted cell of a %s map gets a note", (_, file) => {
  const notesUnder = (legend) => readMap(file, { legend }).notes;
  expect(notesUnder({ 0: 1, 4: 0 })).toEqual([expect.stringContaining("a number from the legend")]);
  expect([notesUnder({ 4: 0, 5: 0 }), notesUnder({ 0: 0 })]).toEqual([[], []]);
});

test("a chosen Tiled layer that is painted all over gets a note, unless a legend says what its tiles are", () => {
  const file = tmx({}, csvLayer("Ground", "1,1,2,1,1,1"));
  expect(readMap(file, { layer: "Ground" }).notes).toEqual([expect.stringContaining("Every cell is painted")]);
  expect(readMap(file, { legend: { 1: 0, 2: 0 } }).notes).toEqual([]);
});

test("objects that an option leaves out of the walls get a note, unless other layers were named", () => {
  const box = tag("object", { x: 0, y: 0, width: 16, height: 16 });
  const file = tmx({}, GROUND, tag("objectgroup", { name: "Collisions" }, box), tag("objectgroup", { name: "Walls" }));
  expect(readMap(file, { legend: { 5: 0 } }).notes).toEqual([expect.stringMatching(/"Collisions" block nothing/)]);
  expect(readMap(file, { layer: "Ground" }).notes).toEqual([]);
});

test("a name that a tile layer shares with an object layer means the tile layer", () => {
  const file = tmx({}, GROUND, tag("objectgroup", { name: "Ground" }, tag("object", { width: 16, height: 16 })));
  expect(costs(file, { layer: "Ground" })).toBe("101/111");
  expect(readMap(file, { layer: "Ground" }).notes).toEqual([expect.stringContaining("the same name")]);
});

test.each([
  ["\n\n<map>\n<layer a></layer></map>", { line: 4, column: 9 }],
  ["\n  <map a></map>", { line: 2, column: 9 }],
  ["<map>\r<layer a></layer></map>", { line: 2, column: 9 }],
  ['{\r"layers":[],\r"tilewidth":1,\rx}', { line: 4 }],
])("the fault in %j is at %j", (file, place) => {
  expect(() => readMap(file)).toThrow(expect.objectContaining(place));
});

test("Tiled's JSON that ends before its layers is refused as cut short", () => {
  expect(() => readMap('{ "compressionlevel":-1,\n "height":3,')).toThrow("the Tiled map is cut short");
});

test.each([
  ["x must be a number, not null", "", { x: null, width: 9, height: 9 }],
  ["name is missing", "", { properties: [{ value: true }] }],
  ["the Tiled map is cut short or is not valid JSON", "// Level 1\n", {}],
  ["the Tiled map is cut short or is not valid JSON", "```json\n", {}],
])("Tiled's JSON is refused with the cause: %s %j", (words, lead, object) => {
  const layers = [{ type: "objectgroup", name: "Walls", objects: [object] }];
  expect(() => readMap(lead + JSON.stringify({ ...SQUARES, layers }))).toThrow(words);
});
