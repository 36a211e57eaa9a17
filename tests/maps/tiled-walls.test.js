// Where a Tiled map's walls come from: flags, marked layers, objects and tiles' collision shapes.
import { listChoices, readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";
import { at, costs, csvLayer, SQUARES, tag, tmx } from "./editor-files.js";

const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29];
const flags = (values) =>
  tag("properties", {}, ...Object.entries(values).map(([name, value]) => tag("property", { name, value })));
const box = (x, y, width, height, more, ...inner) => tag("object", { x, y, width, height, ...more }, ...inner);
const objects = (name, ...inner) => tag("objectgroup", { name }, ...inner);
const layer = (name, tiles, ...inner) => tag("layer", { name }, ...inner, tag("data", { encoding: "csv" }, tiles));
const tileset = (more, ...inner) => tag("tileset", { firstgid: 1, tilewidth: 16, tileheight: 16, ...more }, ...inner);
const shaped = (id, shape, ...inner) => tag("tile", { id }, objects("", shape), ...inner);
const LEFT = box(0, 0, 2, 16);
/** Tile 1 is plain, 2 is flagged, 3 has a fence on its left, and 4 has that and a false flag. */
const SET = tileset(
  {},
  tag("tile", { id: 1 }, flags({ Collides: true, wet: true })),
  shaped(2, LEFT),
  shaped(3, LEFT, flags({ solid: false })),
);
const LOST = tag("tileset", { firstgid: 1, source: "lost.tsx" });

/** The costs, and then each edge that is a wall. */
function drawn(file, options) {
  const edges = readMap(file, options).grid.edges();
  return [costs(file, options), ...edges.map(({ a, b }) => `${a.x},${a.y}|${b.x},${b.y}`)].join(" ");
}

describe("tile layers", () => {
  const TILES = "1,2,0,4,0,3";
  const [marked, byTile, off] = ["001/010", "101/111 1,1|2,1", "111/111"];

  test.each([
    ["a wall name", layer("Solid rock", TILES), marked],
    ["a true flag", layer("Trees", TILES, flags({ ge_collide: true })), marked],
    ["a group's name", tag("group", { name: "Obstacles" }, layer("Trees", TILES)), marked],
    [
      "the nearest flag",
      tag("group", {}, flags({ solid: false }), layer("Trees", TILES, flags({ solid: true }))),
      marked,
    ],
    ["a group's false flag", tag("group", {}, flags({ solid: false }), layer("Walls", TILES)), off],
    ["a negated name", layer("NoCollision", TILES), byTile],
    ["a value that is no flag", layer("Trees", TILES, flags({ solid: "top" })), byTile],
  ])("are read by %s", (_, body, expected) => {
    expect(drawn(tmx({}, SET, body, objects("Walls")))).toBe(expected);
  });

  test("are named in a note with their flags, and by listChoices", () => {
    const file = tmx({}, SET, layer("Sky", "1,1,1,1,1,1"), layer("Trees", TILES), objects("Walls", box(0, 0, 9, 9)));
    expect(readMap(file).notes).toEqual([
      'The walls come from the layers "Trees", "Walls", with the flags "Collides".',
    ]);
    expect(listChoices(file)).toMatchObject({ layers: ["Sky", "Trees", "Walls"], chosenLayers: ["Trees", "Walls"] });
  });

  test.each([
    [{}, "001/011"],
    [{ layer: "Walls" }, "011/111"],
    [{ layer: "Rocks" }, "111/010"],
    [{ layer: ["Walls", "Rocks"] }, "011/010"],
    [{ wallProperty: "wet" }, "101/111"],
    [{ legend: { 1: 7 } }, "711/111"],
  ])("obey the options %j", (options, expected) => {
    const rocks = objects("Rocks", box(0, 16, 16, 16, { type: "Wall" }), box(32, 16, 16, 16));
    expect(costs(tmx({}, SET, layer("Ground", "1,2,1,1,1,1"), layer("Walls", "1,0,0,0,0,0"), rocks), options)).toBe(
      expected,
    );
  });

  test.each([
    [/every cell of "Ground" is painted.*wallProperty.*"Collides", "wet"/, SET, layer("Ground", "1,1,1,1,1,4")],
    [/"Ground", "NoCollision".*wallProperty/, layer("Ground", TILES), layer("NoCollision", TILES)],
    [/the tiles used are 1, 2, 4$/, layer("Ground", "4,0,0,0,0,4"), layer("Roofs", "2,1,0,0,0,0")],
    [/"solid" set to false/, layer("Ground", TILES, flags({ solid: false }))],
    [/lost\.tsx.*open.*layer/, LOST, layer("Ground", TILES)],
    [/lost\.tx/, objects("Walls", tag("object", { template: "lost.tx" }))],
    [/object 1 of layer "Walls".*pixels out/, objects("Walls", box(0, 0, 1e300, 1))],
  ])("leave no doubt, or the map is refused: %s", (words, ...body) => {
    expectRefusal(() => readMap(tmx({}, ...body)), "INVALID_INPUT", words);
  });

  test("whose tileset is lost get a note if another is marked, and it is asked for once", () => {
    let asked = 0;
    const open = () => {
      throw new Error(`gone ${++asked}`);
    };
    const { notes } = readMap(tmx({}, LOST, layer("Ground", TILES), layer("Walls", TILES)), { open });
    expect([asked, notes[0]]).toEqual([1, expect.stringContaining("lost.tsx")]);
  });
});

describe("an object", () => {
  test.each([
    ["Things", {}, "", false],
    ["Things", { class: "Wall" }, "", true],
    ["Things", { name: "wall" }, "", false],
    ["Things", {}, flags({ collides: true }), true],
    ["Walls", {}, flags({ collides: false }), false],
    ["Walls", {}, "<point/>", false],
    ["Walls", {}, "<text>Keep out</text>", false],
    ["Things", { gid: 1, y: 16 }, "", false],
    ["Things", { gid: 2, y: 16 }, "", true],
    ["Things", { template: "wall.tx" }, "", true],
    ["Things", { template: "wall.tx", type: "rug" }, "", false],
  ])("on %s with %j %s blocks: %s", (name, more, inner, blocks) => {
    const file = tmx({}, SET, objects("Obstacles"), objects(name, box(0, 0, 16, 16, more, inner)));
    const open = () => tag("template", {}, tag("object", { type: "wall" }));
    expect(readMap(file, { open }).grid.isWall(at(0, 0))).toBe(blocks);
  });

  test.each([
    ["", "000/111/000"],
    ["<ellipse/>", "101/000/101"],
    ["<capsule/>", "101/000/101"],
  ])("has its template's shape unless it has its own: %j", (own, expected) => {
    const bracket = tag("polyline", { points: "36,2 0,2 0,34 36,34" });
    const open = () => tag("template", {}, box(0, 0, 36, 36, {}, bracket));
    const file = tmx({ height: 3 }, objects("Walls", tag("object", { template: "a.tx", x: 6, y: 6 }, own)));
    expect(costs(file, { open })).toBe(expected);
  });
});

describe("a tile's collision shape", () => {
  const inMiddle = (gid, set = SET, more = {}) =>
    drawn(tmx({ height: 3, ...more }, set, csvLayer("Ground", `0,0,0,0,${gid},0,0,0,0`)));

  test.each([
    [0, "0,1|1,1"],
    [H, "1,1|2,1"],
    [V, "0,1|1,1"],
    [D, "1,0|1,1"],
    [D + V, "1,1|1,2"],
  ])("follows the flips %i", (flips, fence) => {
    expect(inMiddle(3 + flips)).toBe(`111/111/111 ${fence}`);
  });

  const tall = (more, ...inner) => tileset({ tileheight: 32, ...more }, ...inner, shaped(0, box(4, 4, 8, 16)));
  test.each([
    ["stands on its cell's bottom left corner", 1, tall(), "101/111/111"],
    ["still does with its sides swapped", 1 + D + H, tall(), "111/110/111"],
    ["moves by the tileset's offset", 1, tall({}, tag("tileoffset", { x: -16, y: 32 })), "111/111/011"],
    ["shrinks with a tile that is drawn at the grid's size", 1, tall({ tilerendersize: "grid" }), "111/101/111"],
  ])("%s", (_, gid, set, expected) => {
    expect(inMiddle(gid, set)).toBe(expected);
  });

  test("lies on the diamond of an isometric tileset", () => {
    const grid = tag("grid", { orientation: "isometric", width: 32, height: 16 });
    const set = tileset({ tilewidth: 32, tileheight: 48 }, grid, shaped(0, LEFT));
    expect(inMiddle(1, set, { orientation: "isometric", tilewidth: 32 })).toBe("111/111/111 0,1|1,1");
  });

  test("turns by sixths on hexagons", () => {
    const hexagons = { orientation: "hexagonal", hexsidelength: 8 };
    const set = tileset({}, shaped(0, box(13, 6, 2, 4)));
    const fences = [0, D, 2 ** 28, D + 2 ** 28].map((turn) => inMiddle(1 + turn, set, hexagons).split(" ")[1]);
    expect(fences).toEqual(["1,1|2,1", "1,1|2,2", "1,1|1,2", "0,1|1,1"]);
  });

  test("is scaled and flipped with a tile object", () => {
    const placed = (x, gid) => costs(tmx({}, SET, objects("Things", box(x, 32, 96, 32, { gid }))));
    expect([placed(0, 3), placed(-48, 3 + H)]).toEqual(["011/011", "110/110"]);
  });
});

describe("too much is refused", () => {
  const json = (objects, size) =>
    JSON.stringify({ ...SQUARES, ...size, layers: [{ type: "objectgroup", name: "Walls", objects }] });
  const zigzag = (length) => Array.from({ length }, (_, index) => at(index, 16000 * (index % 2)));
  const open = () => JSON.stringify({ object: { polyline: zigzag(2 ** 16) } });

  test.each([
    ["objects", () => tmx({}, objects("Walls", "<object />".repeat(2 ** 18 + 1)))],
    ["objects", () => json(Array(2 ** 18 + 1).fill({}))],
    [
      "points",
      () => tmx({}, objects("Walls", tag("object", {}, tag("polygon", { points: "0,0 ".repeat(2 ** 21 + 1) })))),
    ],
    ["points", () => json(Array(1000).fill({ template: "a.tj" }))],
    ["steps", () => json(Array(2000).fill({ width: 16000, height: 16000 }), { width: 1000, height: 1000 })],
    ["steps", () => json([{ polyline: zigzag(200_000) }], { width: 1000, height: 1000 })],
  ])("%s, case %#", (what, file) => {
    expectRefusal(() => readMap(file(), { open }), "LIMIT_EXCEEDED", new RegExp(`number of ${what}`));
  });
});

test("a lone layer that is read as walls has a note on the tile properties that are true", () => {
  const tileset = `<tileset firstgid="1"><tile id="1">
    <properties><property name="blocked" type="bool" value="true"/></properties>
  </tile></tileset>`;
  const { notes } = readMap(tmx({}, tileset, csvLayer("Ground", "1,2,1,1,1,0")));
  expect(notes).toEqual([expect.stringContaining('wallProperty: "blocked"')]);
});
