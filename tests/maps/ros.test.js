// Maps of ROS's map_server.
import fc from "fast-check";
import { GridwaveError } from "gridwave";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { END, header, pixelData, pngOf } from "../support/png.js";

const FIELDS = {
  image: "a.pgm",
  resolution: 0.5,
  origin: "[1, 2, 0]",
  negate: 0,
  occupied_thresh: 0.65,
  free_thresh: 0.196,
};
const IMAGE = "P2 2 2 255 0 205 254 128\n";

const yamlOf = (changes) =>
  Object.entries({ ...FIELDS, ...changes })
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`))
    .join("");
const read = (changes, options) => readMap(yamlOf(changes), { open: () => IMAGE, ...options });
const costsOf = ({ grid }) => [...grid.toCosts().data];

test.each([
  [{}, {}, [0, 0, 1, 0]],
  [{}, { unknown: 7 }, [0, 7, 1, 7]],
  [{ negate: "true" }, { unknown: 7 }, [1, 0, 0, 7]],
  [{ mode: "scale", free_thresh: 0, occupied_thresh: 1 }, {}, [0, 20, 1, 50]],
  [
    { free_thresh: 0.2, occupied_thresh: 0.6 },
    { open: () => "P2 4 1 255 204 203 103 102\n", unknown: 7 },
    [1, 7, 7, 0],
  ],
  [{ mode: "raw", negate: 1 }, { open: () => "P2 5 1 255 0 99 100 101 205\n", unknown: 7 }, [1, 100, 0, 7, 7]],
  [{ negate: "Yes" }, {}, [1, 0, 0, 0]],
  [{ negate: "on" }, {}, [1, 0, 0, 0]],
  [{ negate: "no" }, {}, [0, 0, 1, 0]],
  [{ negate: "OFF" }, {}, [0, 0, 1, 0]],
  [{ mode: "Scale", free_thresh: 1, occupied_thresh: 1 }, { open: () => "P2 1 1 1 0\n" }, [1]],
])("%j with %j gives the costs %j", (changes, options, costs) => {
  const map = read(changes, options);
  expect([map.format, costsOf(map), map.notes]).toEqual(["ros", costs, []]);
});

test("a pixel goes by its brightness, and is unknown unless opaque, except in raw mode", () => {
  const open = () => pngOf(header(2, 1, { type: 6 }), pixelData([0, 255, 255, 0, 255, 0, 100, 0, 254]), END);
  expect(costsOf(read({}, { open, unknown: 9 }))).toEqual([1, 9]);
  expect(costsOf(read({ mode: "scale" }, { open, unknown: 9 }))).toEqual([1, 9]);
  expect(costsOf(read({ mode: "raw" }, { open, unknown: 9 }))).toEqual([9, 60]);
});

test("metres start at the bottom left, and turn with the yaw", () => {
  expect(read().centreOf({ x: 1, y: 0 })).toEqual({ x: 1.75, y: 2.75 });
  expect(read().cellAt({ x: 0.9, y: 2 })).toEqual({ x: -1, y: 1 });
  const turned = read({ origin: `[1, 2, ${Math.PI / 2}]` });
  expect(turned.centreOf({ x: 1, y: 1 })).toEqual({ x: expect.closeTo(0.75), y: expect.closeTo(2.75) });
  expect(turned.cellAt({ x: 0.75, y: 2.75 })).toEqual({ x: 1, y: 1 });
});

test("unmapped grey that is read as free, and a yaw that is no number, get notes", () => {
  expect(read({ free_thresh: 0.25 }).notes).toEqual([expect.stringMatching(/205/)]);
  expect(read({ free_thresh: 0.25 }, { open: () => "P2 1 1 255 0\n" }).notes).toEqual([]);
  expect(read({ origin: "[0, 0, -nan]" }).notes).toEqual([expect.stringMatching(/yaw/)]);
});

test("a file from Windows is read, and its image is opened once, by the path as written", () => {
  const paths = [];
  const text = `\ufeff# saved\n${yamlOf({ image: "..\\my maps\\a.pgm", origin: "\n- 1\n- 2\n- 0" })}`;
  const map = readMap(Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le"), {
    open: (path) => paths.push(path) && IMAGE,
  });
  expect([paths, costsOf(map)]).toEqual([["..\\my maps\\a.pgm"], [0, 0, 1, 0]]);
});

test.each([
  ["CR for line ends", yamlOf().replaceAll("\n", "\r")],
  ["long comments", yamlOf().replace(/^/gm, "# surveyed on foot\n".repeat(500))],
  ["OpenCV's first line", `%YAML:1.0\n${yamlOf()}`],
  ["OpenCV's first two lines", `%YAML:1.0\r\n---\r\n${yamlOf()}`],
  ["an origin over lines that are not indented", yamlOf({ origin: "[1, # x\n2,\n0\n]" })],
  ["an origin on the next line", yamlOf({ origin: "# metres\r\n[1, 2, 0]" })],
  ["quoted keys, as JSON", JSON.stringify({ ...FIELDS, origin: [1, 2, 0] })],
])("a file with %s is read", (_, text) => {
  const map = readMap(text, { open: () => IMAGE });
  expect([costsOf(map), map.centreOf({ x: 1, y: 0 })]).toEqual([[0, 0, 1, 0], { x: 1.75, y: 2.75 }]);
});

test.each([
  [/several documents/, `${yamlOf()}---\n${yamlOf({ negate: 1 })}`],
  [/negate more than once/, `${yamlOf()}negate: 1\n`],
])("the first counts, with the note %s", (words, text) => {
  const map = readMap(text, { open: () => IMAGE });
  expect([costsOf(map), map.notes]).toEqual([[0, 0, 1, 0], [expect.stringMatching(words)]]);
});

test("thresholds that are swapped, or cut short to 0, get notes", () => {
  expect(read({ occupied_thresh: 0.1 }).notes).toEqual([expect.stringMatching(/swapped/)]);
  expect(read({ free_thresh: "0." }).notes).toEqual([expect.stringMatching(/cut short/)]);
});

test.each([
  [/line 1.*Markdown fence/, `\`\`\`yaml\n${yamlOf()}\`\`\`\n`],
  [/line 1, column 7.*no-break space/, yamlOf().replace(": ", ":\u00a0")],
  [/"key: value", with the space/, yamlOf().replaceAll(": ", ":")],
  [/line 2.*resolution/, yamlOf({ resolution: "fine" }).replaceAll("\n", "\r")],
])("a file of the wrong shape is refused with %s", (words, text) => {
  expect(() => readMap(text)).toThrow(words);
});

test.each([
  [{ mode: "binary" }, {}, /line 7, column 7: .*mode.*not "binary"/],
  [{ resolution: "0,05" }, {}, /line 2.*resolution.*"0,05"/],
  [{ occupied_thresh: 65 }, {}, /from 0 to 1, not "65"/],
  [{ origin: "[1, 2]" }, {}, /three numbers/],
  [{ origin: "[1, 2" }, {}, /YAML is damaged/],
  [{ free_thresh: undefined }, {}, /has no free_thresh/],
  [{ image: `${"deep/".repeat(20)}a.pgm` }, { open: undefined }, /deep\/a\.pgm.*open/],
  [{}, { open: () => "GIF89a" }, /"a\.pgm" is a GIF/],
  [{}, { open: () => "P2 9 9 255 " }, /"a\.pgm" is no PGM, or is cut short/],
  [{}, { open: async () => IMAGE }, /a promise/],
  [{}, { open: () => JSON.parse("") }, /"a\.pgm" could not be opened/],
])("%j with %j is refused", (changes, options, words) => {
  expect(() => read(changes, options)).toThrow(words);
});

test("aliases are followed, but never expanded", () => {
  const levels = Array.from({ length: 40 }, (_, level) => [`a${level + 1}`, `&a${level + 1} [*a${level}, *a${level}]`]);
  const changes = { occupied_thresh: "&a0 0.1", free_thresh: "*a0", ...Object.fromEntries(levels) };
  expect(costsOf(read(changes))).toEqual([0, 0, 1, 0]);
});

test("a damaged file is read at its own size or refused", () => {
  const text = yamlOf({ mode: "scale" });
  const piece = fc.string({ unit: fc.constantFrom(..."[]{}:,&*!|>-?#'\"%\n\t 0e."), maxLength: 4 });
  const damage = fc.property(fc.nat(text.length), fc.nat(30), piece, (at, length, put) => {
    try {
      return costsOf(readMap(text.slice(0, at) + put + text.slice(at + length), { open: () => IMAGE })).length === 4;
    } catch (error) {
      return error instanceof GridwaveError;
    }
  });
  fc.assert(damage, { seed: 1, numRuns: 2000 });
});
