// What `readMap` does for every format: its arguments, saved grids, and files that are no maps.
import { Grid, saveGrid } from "gridwave";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";

const costsOf = ({ grid }) => grid.toCosts().data.join("");
const shared = (bytes) => {
  const buffer = new SharedArrayBuffer(bytes.length);
  new Uint8Array(buffer).set(bytes);
  return buffer;
};

test.each([
  ["a string", ".#\n.."],
  ["UTF-8 with a mark", Buffer.from("\ufeff.#\n..")],
  ["UTF-16", Buffer.from("\ufeff.#\r\n..", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeff.#\n..", "utf16le").swap16()],
  ["an ArrayBuffer", new TextEncoder().encode(".#\n..").buffer],
  ["shared memory", shared(Buffer.from(".#\n.."))],
])("text is read from %s", (_, source) => {
  expect(costsOf(readMap(source))).toBe("1011");
});

test("a saved grid keeps its layout, and is measured in cells", () => {
  const grid = Grid.fromCosts([[1, 0, 7]]);
  grid.setLayout({ hex: "odd-r" });
  const map = readMap(saveGrid(grid));
  expect([map.format, costsOf(map), map.grid.layout, map.notes]).toEqual(["gridwave", "107", grid.layout, []]);
  expect(map.cellAt({ x: 1.9, y: -0 })).toEqual({ x: 1, y: 0 });
  expect(map.centreOf({ x: 2, y: 0 })).toEqual({ x: 2.5, y: 0.5 });
  expect(() => map.cellAt({ x: Number.NaN, y: 0 })).toThrow(/finite/);
  expect(() => map.centreOf({ x: 0.5, y: 0 })).toThrow(/whole/);
  expect(() => readMap(saveGrid(grid).slice(0, -1))).toThrow(/cut short/);
});

test.each(["GRIDWAVE", "image: cave", "GIF89a picture"])("the title %j leaves text as text", (title) => {
  expect(readMap(Buffer.from(`${title}\n.#\n..`)).format).toBe("text");
});

test.each([
  [{ treshold: 1 }, /unknown option "treshold"/],
  [{ threshold: 256 }, /threshold must/],
  [{ unknown: 0.5 }, /unknown must/],
  [{ layer: [] }, /layer must/],
  [{ level: 1 }, /level must/],
  [{ invert: 1 }, /invert must/],
  [{ margin: "wall" }, /margin must/],
  [{ open: "a.pgm" }, /open must/],
  [{ legend: new Map() }, /legend must/],
  [null, /options must/],
])("the options %j are refused", (options, words) => {
  expect(() => readMap("..", options)).toThrow(words);
});

test("an option for another format gets a note", () => {
  const { notes } = readMap("..", { unknown: 0, invert: false, margin: "open" });
  expect(notes).toEqual([expect.stringMatching(/unknown/)]);
});

test.each([
  ["\xff\xd8\xff\xe0\0\x10JFIF\0", /JPEG.*PNG/],
  ["GIF89a\x01\0\x01\0", /GIF/],
  ["BM\x3a\0\0\0\0\0\0\0\x36\0", /BMP/],
  ["PK\x03\x04\x14\0xl/workbook.xml", /spreadsheet.*CSV/],
  ["\x1f\x8b\x08\0", /gzip/],
  ["P6\n1 1\n255\n\0\0\0", /PPM/],
  ["version 1\n0\ta.map\t5\t1\t1\t0\t2\t0\t1\n", /scenario/],
  ['<?xml version="1.0"?>\n<svg width="1"/>', /SVG/],
  ['<?xml version="1.0"?>\n<tileset name="a"/>', /tileset/],
  ["<note>\n<to/></note>", /XML/],
  ['{\n  "name": "a"\n}', /JSON/],
  ["maps/level.tmx", /file's name/],
  ["ab\0\0\0\0cd", /not text/],
])("%j is refused by name", (file, words) => {
  expect(() => readMap(Buffer.from(file, "latin1"))).toThrow(words);
});

test("what is neither bytes nor text is refused", () => {
  expect(() => readMap(5)).toThrow(/Uint8Array.*not 5/);
});
