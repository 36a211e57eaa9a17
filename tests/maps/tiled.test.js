// Tiled maps: encodings, layers, properties, pixels, objects and bad files.
import fc from "fast-check";
import { readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import {
  at,
  bytesOf,
  costs,
  csvLayer,
  everyEncoding,
  PACKERS,
  packedLayer,
  SQUARES,
  tag,
  tmx,
  zstdFrame,
} from "./editor-files.js";

const FLOOR = csvLayer("floor", "0,0,0,0,0,0");
const objects = (...list) => tag("objectgroup", {}, ...list.map((object) => tag("object", object)));
const chunked = (name, ...chunks) =>
  tag(
    "layer",
    { name },
    tag(
      "data",
      { encoding: "csv" },
      ...chunks.map(([x, y, tiles]) => tag("chunk", { x, y, width: 2, height: 1 }, tiles)),
    ),
  );

test("every encoding gives the legend's costs, whatever the flips", () => {
  const legend = { 1: 0, 2: 7, 70000: 9 };
  const cell = fc.tuple(fc.constantFrom(0, 1, 2, 3, 70000), fc.nat(15));
  const property = fc.property(
    fc.integer({ min: 1, max: 4 }),
    fc.array(cell, { minLength: 12, maxLength: 12 }),
    (width, cells) => {
      for (const file of everyEncoding(
        width,
        12 / width,
        cells.map(([tile, flips]) => tile + flips * 2 ** 28),
      )) {
        const { grid, format, notes } = readMap(file, { legend });
        expect([format, grid.width, notes]).toEqual(["tiled", width, []]);
        expect([...grid.toCosts().data]).toEqual(cells.map(([tile]) => legend[tile] ?? 1));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe("layers", () => {
  const ground = csvLayer("R&amp;D &#233;", "1,2,2,0,0,3");
  const map = tmx(
    {},
    ground,
    tag("group", { offsetx: 5 }, csvLayer("Walls", "2,1,3,0,0,0", { offsetx: 1, offsety: 2 })),
  );

  test("the only one named like walls is taken with a note, at its group's offset", () => {
    const { notes, centreOf } = readMap(map);
    expect([costs(map), notes, centreOf(at(0, 0))]).toEqual([
      "000/111",
      [expect.stringContaining('"Walls"')],
      at(14, 10),
    ]);
  });

  test("several give walls first, and then the dearest cost", () => {
    const options = { layer: ["R&D é", "Walls"], legend: { 1: 4, 2: 6, 3: 0 } };
    expect([costs(map, options), readMap(map, options).notes]).toEqual([
      "660/110",
      [expect.stringContaining("offsets")],
    ]);
  });

  test("an unclear or unknown choice is refused with the names", () => {
    expect(() => readMap(tmx({}, ground, FLOOR))).toThrow('"R&D é", "floor"');
    expect(() => readMap(map, { layer: "walls" })).toThrow('"R&D é", "Walls"');
  });

  test("an infinite map is the box round every layer's chunks", () => {
    const file = tmx(
      { infinite: 1 },
      chunked("a", [-2, -1, "1,0"], [0, 0, "0,1"]),
      chunked("b", [0, 1, "1,1"]),
      chunked("c"),
    );
    expect(costs(file, { layer: ["a", "c"] })).toBe("0111/1110/1111");
    expect(readMap(file, { layer: "a" }).centreOf(at(0, 0))).toEqual(at(-24, -8));
    expect(costs(file, { layer: "c" })).toBe("1111/1111/1111");
    expect(() => readMap(tmx({ infinite: 1 }, chunked("c")))).toThrow("nothing is painted");
  });

  test("__proto__ is only a name", () => {
    const file = tmx({}, FLOOR, csvLayer("__proto__", "1,0,0,0,0,0"), objects({ name: "__proto__", x: 20, y: 20 }));
    expect(costs(file, { layer: "__proto__" })).toBe("011/111");
    expect(Object.entries(readMap(file, { layer: "floor" }).marks)).toEqual([["__proto__", [at(1, 1)]]]);
  });
});

describe("tile properties", () => {
  const options = { wallProperty: "solid", costProperty: "slow" };
  const tile = (id, name, value) => tag("tile", { id }, tag("properties", {}, tag("property", { name, value })));
  const map = tmx(
    {},
    tag("tileset", { firstgid: 5, source: "../a.tsx" }),
    tag("tileset", { firstgid: 50, source: "unused.tsx" }),
    FLOOR,
    csvLayer("b", "5,6,7,0,0,0"),
  );
  const xml = tag("tileset", {}, tile(0, "solid", false), tile(1, "slow", 4), tile(2, "solid", true));
  const listed = {
    tiles: [
      { id: 1, properties: [{ name: "slow", value: 4 }] },
      { id: 2, properties: [{ name: "solid", value: true }] },
    ],
  };
  const keyed = { tiles: { 1: {} }, tileproperties: { 1: { slow: "4" }, 2: { solid: "true" } } };

  test.each([xml, JSON.stringify(listed), JSON.stringify(keyed)])(
    "come from the one tileset that is needed: %#",
    (file) => {
      const opened = [];
      expect(costs(map, { ...options, open: (path) => opened.push(path) && file })).toBe("140/111");
      expect(opened).toEqual(["../a.tsx"]);
    },
  );

  test("give way to the legend", () => {
    expect(costs(map, { ...options, legend: { 7: 2 }, open: () => xml })).toBe("142/111");
  });

  test("get a note if no tile has them", () => {
    expect(readMap(map, { wallProperty: "soild", open: () => xml }).notes).toEqual([
      expect.stringContaining('"soild"'),
    ]);
  });

  test.each([
    [undefined, "../a.tsx"],
    [() => "{}", "no tileset"],
    [() => tag("tileset", {}, tile(1, "slow", 1.5)), '"slow" of tile 1 must be a whole number'],
    [() => tag("tileset", {}, tile(1, "solid", "top")), '"solid" of tile 1 must be true or false'],
  ])("are refused if missing or bad: %#", (open, words) => {
    expect(() => readMap(map, { ...options, open })).toThrow(words);
  });
});

describe("pixels", () => {
  const hex = (staggeraxis, staggerindex) => ({
    orientation: "hexagonal",
    hexsidelength: 8,
    staggeraxis,
    staggerindex,
  });

  test.each([
    [{}, "none", at(24, 24)],
    [{ orientation: "isometric", tilewidth: 32 }, "none", at(32, 24)],
    [{ orientation: "oblique", skewx: 4 }, "none", at(30, 24)],
    [hex("y", "odd"), "odd-r", at(32, 20)],
    [hex("y", "even"), "even-r", at(24, 20)],
    [hex("x", "odd"), "odd-q", at(20, 32)],
    [hex("x", "even"), "even-q", at(20, 24)],
  ])("%j", (attributes, layout, centre) => {
    const { grid, cellAt, centreOf } = readMap(tmx(attributes, FLOOR));
    expect([grid.layout.hex, centreOf(at(1, 1))]).toEqual([layout, centre]);
    for (let index = 0; index < 100; index++) {
      const cell = at((index % 10) - 5, Math.floor(index / 10) - 5);
      const { x, y } = centreOf(cell);
      expect([cellAt(at(x - 3, y + 3)), cellAt(at(x + 3, y - 3))]).toEqual([cell, cell]);
    }
  });

  test("an odd origin flips the hexagons' parity", () => {
    const { grid, centreOf } = readMap(tmx({ ...hex("y", "odd"), infinite: 1 }, chunked("a", [0, -1, "0,0"])));
    expect([grid.layout.hex, centreOf(at(0, 0))]).toEqual(["even-r", at(16, -4)]);
  });
});

describe("an object marks the cell of its centre", () => {
  const tileset = (more) => tag("tileset", { firstgid: 1, tilewidth: 16, tileheight: 16, ...more });
  const marksOf = (attributes, ...inner) => ({ ...readMap(tmx(attributes, FLOOR, ...inner)).marks });

  test.each([
    [{ x: 0, y: 0, width: 40, height: 36 }, at(1, 1)],
    [{ x: 32, y: 0, width: 40, height: 8, rotation: 90 }, at(1, 1)],
    [{ x: 16, y: 16, width: 16, height: 16, gid: 2 ** 31 + 1 }, at(1, 0)],
    [{ x: 32, y: 32, gid: 1 }, at(2, 1)],
  ])("%j", (object, cell) => {
    expect(marksOf({}, tileset(), objects({ name: "a", ...object }, { x: 1, y: 1 }))).toEqual({ a: [cell] });
  });

  test("with its tileset's alignment, its points or its layer's offset", () => {
    expect(
      marksOf({}, tileset({ objectalignment: "topright" }), objects({ name: "a", x: 16, y: 16, gid: 1 })).a,
    ).toEqual([at(0, 1)]);
    const polygon = tag("object", { name: "a", x: 40, y: 0 }, tag("polygon", { points: "0,0 -40,2 -2,8" }));
    expect(marksOf({}, tag("objectgroup", { offsety: 16 }, polygon)).a).toEqual([at(1, 1)]);
  });

  test("in units of the tile's height on an isometric map", () => {
    const placed = objects({ name: "point", x: 40, y: 8 }, { name: "tile", x: 32, y: 32, gid: 1 });
    expect(marksOf({ orientation: "isometric", tilewidth: 32 }, tileset(), placed)).toEqual({
      point: [at(2, 0)],
      tile: [at(1, 1)],
    });
  });

  test("with what its template gives", () => {
    const files = {
      "kinds/door.tx": tag(
        "template",
        {},
        tag("tileset", { firstgid: 1, source: "a.tsx" }),
        tag("object", { name: "door", gid: 1 }),
      ),
      "kinds/a.tsx": tileset(),
    };
    const map = tmx({}, FLOOR, objects({ template: "kinds/door.tx", x: 16, y: 16 }));
    expect(readMap(map, { open: (path) => files[path] }).marks.door).toEqual([at(1, 0)]);
    expect(readMap(map).notes).toEqual([expect.stringContaining("kinds/door.tx")]);
  });

  test("unless that is outside the grid", () => {
    const { marks, notes } = readMap(tmx({}, FLOOR, objects({ name: "far", x: -1, y: 0 })));
    expect([Object.keys(marks), notes]).toEqual([[], [expect.stringContaining('"far"')]]);
  });
});

test("an old file with a document type and comments is read", () => {
  const prolog = '<!DOCTYPE map SYSTEM "map.dtd">\n<!-- <old> -->\n';
  expect(costs(prolog + tag("map", SQUARES, csvLayer("a", "1,0,0,<!-- row -->0,0,1")))).toBe("011/110");
});

const SIX = bytesOf([1, 2, 3, 4, 5, 6]);

test.each([
  ["too small to have an area", tmx({ orientation: "staggered", tilewidth: 1 }, FLOOR)],
  ["no tile layer", tmx({})],
  ["the limit is", tmx({ width: 60000, height: 60000 }, FLOOR)],
  ['layer "a" of the Tiled map, the data holds 5 tiles', tmx({}, csvLayer("a", "0,0,0,0,0"))],
  ['entry 2 of the data must be a tile number, not "1 2"', tmx({}, csvLayer("a", "0,1 2,0,0,0"))],
  ['not "4294967296"', tmx({}, csvLayer("a", "4294967296,0,0,0,0,0"))],
  ["not -1", everyEncoding(1, 1, [7])[3].replace("[7]", "[-1]")],
  ["compression must be", tmx({}, packedLayer("lzma", SIX))],
  ["more than the 24 bytes", tmx({}, packedLayer("zlib", PACKERS.zlib(Buffer.alloc(1e6))))],
  ["not hold the 24 bytes", tmx({}, packedLayer("zstd", zstdFrame(Buffer.alloc(20))))],
  ["not hold the 24 bytes", tmx({}, packedLayer("zstd", zstdFrame(Buffer.alloc(28))))],
  ["a window of 1073741824 bytes", tmx({}, packedLayer("zstd", zstdFrame(SIX, 30)))],
  ["more follows", tmx({}, packedLayer("zstd", Buffer.concat([zstdFrame(SIX), zstdFrame(SIX, 30)])))],
  ["declares XML entities", `<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${tag("map", SQUARES, FLOOR)}`],
  ["cut short", tmx({}, FLOOR).replace("</map>", "")],
])("a bad map is refused: %s", (words, file) => {
  expect(() => readMap(file)).toThrow(words);
});

test.each(Object.keys(PACKERS))("data that is cut anywhere is refused: %j", (compression) => {
  const packed = PACKERS[compression](SIX);
  for (let length = 0; length < packed.length; length++) {
    expect(() => readMap(tmx({}, packedLayer(compression, packed.subarray(0, length)))), `${length}`).toThrow(
      'layer "a"',
    );
  }
});

test("a zstd frame of several compressed blocks and a checksum is read", () => {
  // Made by `zstd -19` from tiles that count (index % 7) % 3.
  const frame = Buffer.from(
    "KLUv/aRAfgUAvAAAYAAAAAABAAAAAgAAAAIA4f8/c3CkJAFUAAAAAQD9////uQYCRQAAAAEAPX45AAJ93ra7",
    "base64",
  );
  const { grid } = readMap(tmx({ width: 300, height: 300 }, packedLayer("zstd", frame)), { legend: { 1: 2, 2: 3 } });
  expect(grid.toCosts().data).toEqual(Uint8Array.from({ length: 90000 }, (_, index) => 1 + ((index % 7) % 3)));
});

test("a legend's key that holds a tile's flips is refused with the number to give", () => {
  const file = tmx({}, csvLayer("walls", "2147483653,5,0,0,0,0"));
  expect(() => readMap(file, { legend: { 2147483653: 0 } })).toThrow(/key 2147483653 .* give its number alone, 5$/);
  expect(costs(file, { legend: { 5: 0 } })).toBe("001/111");
});
