// What is read from a picture when no threshold is given: its dots, and a threshold of its own.
import fc from "fast-check";
import { readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import { END, header, pixelData, pngOf } from "../support/png.js";

const INKS = {
  "#": [0, 0, 0, 255],
  ".": [255, 255, 255, 255],
  "-": [190, 190, 190, 255],
  r: [255, 0, 0, 255],
  g: [0, 128, 0, 255],
  b: [0, 0, 255, 255],
  // Just red enough, not quite, and a red that cannot be seen.
  d: [104, 40, 40, 255],
  e: [103, 40, 40, 255],
  t: [255, 0, 0, 0],
};

function read(drawing, options) {
  const rows = drawing.split("/").map((row) => [...row]);
  const bytes = rows.flatMap((row) => [0, ...row.flatMap((ink) => INKS[ink])]);
  return readMap(pngOf(header(rows[0].length, rows.length, { type: 6 }), pixelData(bytes), END), options);
}

const wallsOf = ({ grid }) => [...grid.toCosts().data].map((cost) => "#."[cost]).join("");
const endsOf = ({ marks }) =>
  ["S", "G"]
    .flatMap((name) => marks[name] ?? [])
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
const flat = (drawing) => drawing.replaceAll("/", "");
const room = (a, b, c = ".") =>
  `############/#${a}.........#/#.${a}.....${c}..#/#..${a}.......#/#.........${b}#/#..........#/############`;

describe("dots", () => {
  test.each([
    ["rg", "10,4 2,2"],
    ["gb", "2,2 10,4"],
    ["bg", "10,4 2,2"],
    ["db", "10,4 2,2"],
    ["rr", "2,2 10,4"],
    ["rgt", "10,4 2,2"],
    ["r.", ""],
  ])("in the inks %s are open, and give the ends %j", (inks, ends) => {
    const map = read(room(...inks));
    expect([wallsOf(map), endsOf(map), map.notes]).toEqual([
      flat(room(".", ".")),
      ends,
      [expect.stringMatching(/dot/)],
    ]);
  });

  test.each([
    ["a threshold is given", room("r", "g"), { threshold: 128 }],
    ["there are three", room("r", "g", "b"), {}],
    ["their colour is too dull", room("e", "e"), {}],
    ["their colour covers 5%", "#...r/...../...../.....", {}],
    ["there is no other wall", "r..../...../...../...../.....", {}],
    ["the other walls are only their fringe", "-b-../.-.../...../...../.....", {}],
  ])("go by their brightness if %s", (_, drawing, options) => {
    const map = read(drawing, options);
    const walls = flat(drawing).replace(/[a-z]/g, "#").replaceAll("-", ".");
    expect([wallsOf(map), endsOf(map), map.notes]).toEqual([walls, "", []]);
  });

  test("are open among faint walls, and among light ones under invert", () => {
    const swapped = room("r", "g").replace(/[#.]/g, (ink) => (ink === "#" ? "." : "#"));
    for (const map of [read(room("r", "g").replaceAll("#", "-")), read(swapped, { invert: true })]) {
      expect([wallsOf(map), endsOf(map)]).toEqual([flat(room(".", ".")), "10,4 2,2"]);
    }
  });

  test("replace a maze's gaps, unless one is in its margin", () => {
    const maze = (margin, inside) => read(`${margin}......./.#.####./.#g...#./.#..${inside}.#./.####.#./........`);
    expect([maze(".", "r"), maze("r", "."), maze(".", ".")].map(endsOf)).toEqual(["2,2 4,3", "2,1 5,4", "2,1 5,4"]);
  });
});

describe("the threshold", () => {
  const readGreys = (greys, options) => readMap(`P2 ${greys.length} 1 255 ${greys.join(" ")}\n`, options);

  test.each([
    [[150, 240, 160, 250], {}, "#.#."],
    [[10, 90, 20, 100], {}, "#.#."],
    [[226, 250], {}, "#."],
    [[227, 250], {}, ".."],
    [[205, 254], {}, ".."],
    [[150, 250], { threshold: 128 }, ".."],
  ])("splits %j with %j as %s", (greys, options, walls) => {
    expect(wallsOf(readGreys(greys, options))).toBe(walls);
  });

  test("stays 128 if 1% of the pixels are on each side", () => {
    const withBlack = (length) => readGreys(Array.from({ length }, (_, x) => x && (x % 2 ? 150 : 250)));
    expect([withBlack(100).notes, withBlack(101).notes]).toEqual([[], [expect.stringMatching(/set to 151/)]]);
  });

  test("leaves the least variance within its two sides", () => {
    const mean = (side) => side.reduce((sum, grey) => sum + grey, 0) / side.length;
    const spread = (side) => side.reduce((sum, grey) => sum + (grey - mean(side)) ** 2, 0);
    const within = (greys, isDark) => spread(greys.filter(isDark)) + spread(greys.filter((...at) => !isDark(...at)));
    const property = fc.property(fc.array(fc.nat(127), { maxLength: 30 }), (some) => {
      const greys = [0, 127, ...some];
      const walls = wallsOf(readGreys(greys));
      const least = Math.min(...greys.map((threshold) => within(greys, (grey) => grey < threshold)));
      expect(within(greys, (_, x) => walls[x] === "#")).toBeCloseTo(least, 6);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
