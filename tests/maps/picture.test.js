// Pictures as maps: PGM's forms, and mazes with margins.
import fc from "fast-check";
import { distance, GridwaveError } from "gridwave";
import { readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import { greyPng } from "../support/png.js";

const costsOf = ({ grid }) => grid.toCosts().data.join("");
const bytesOf = (header, ...body) => Buffer.concat([Buffer.from(header), Buffer.from(body)]);
const across = ({ grid, marks }) => distance(grid, marks.S[0], marks.G[0]);

function pictureOf(drawing) {
  const rows = drawing.split("/").map((row) => [...row].map((cell) => (cell === "#" ? 0 : 255)));
  return greyPng(
    rows[0].length,
    rows.length,
    rows.flatMap((row) => [0, ...row]),
  );
}

describe("a PGM", () => {
  test.each([
    ["digits", "P2\n3 1\n255\n0 128 127\n"],
    ["comments", "P2 # typed\n3#wide\n1\n15\n0 8 # light\n7\n"],
    ["Windows' text", Buffer.from("\ufeffP2\r\n3 1\r\n255\r\n0 255 0\r\n", "utf16le")],
    ["bytes", bytesOf("P5\n# CREATOR\n3 1\n255\n", 10, 200, 32)],
    ["bytes after a header from Windows", bytesOf("P5\r\n3 1\r\n255\r\n", 0, 200, 0)],
    ["a first pixel that looks like a line end", bytesOf("P5 3 1 255\r", 10, 200, 0)],
    ["two bytes a pixel", bytesOf("P5 3 1 65535\n", 0, 255, 255, 0, 127, 0)],
  ])("is read with %s", (_, file) => {
    const map = readMap(file);
    expect([map.format, costsOf(map), map.notes]).toEqual(["picture", "010", []]);
  });

  test.each([
    ["P2 2 2 255\n0 255 255\n", /cut short/],
    ["P2 1 1 255\n0 0\n", /line 2: .*goes on after its 1 pixel/],
    ["P2 2 1 15\n0\n16\n", /line 3: .*16, above its white of 15/],
    ["P2 2 1 255\n0 1.5\n", /whole number, not "1.5"/],
    ["P2 1 1 0\n0\n", /white is 0/],
    ["P2 0 1 255\n", /size is 0 x 1/],
    ["P2 60000 60000 255\n", /the limit is/],
    ["P5 1 1 255\n\ufffd", /read as text/],
    [bytesOf("P5 2 1 15\n", 0, 16), /x: 1, y: 0.* is 16/],
  ])("%j is refused", (file, words) => {
    expect(() => readMap(file)).toThrow(words);
  });

  test("that may be cut short, or goes on, gets a note", () => {
    expect(readMap("P2 2 1 255 255 25").notes).toEqual([expect.stringMatching(/cut short/)]);
    expect(readMap(bytesOf("P5 1 1 255\n", 0, 1, 2)).notes).toEqual([expect.stringMatching(/2 bytes after/)]);
  });

  test("is refused wherever its bytes are cut off", () => {
    const file = bytesOf("P5\n2 2\n255\n", 0, 255, 255, 0);
    for (let end = 0; end < file.length; end++) expect(() => readMap(file.subarray(0, end))).toThrow(GridwaveError);
  });

  test("with a damaged byte is read at its own size, noted or refused", () => {
    const files = [Buffer.from("P2\n2 2\n255\n0 255\n255 0\n"), bytesOf("P5\n2 2\n255\n", 0, 255, 255, 0)];
    const damage = fc.property(fc.constantFrom(...files), fc.nat(), fc.nat(255), (file, at, byte) => {
      try {
        const map = readMap(Uint8Array.from(file).with(at % file.length, byte));
        return costsOf(map).length === 4 || map.notes.length > 0;
      } catch (error) {
        return error instanceof GridwaveError;
      }
    });
    fc.assert(damage, { seed: 1, numRuns: 2000 });
  });

  test("is text when the legend has a P", () => {
    expect(costsOf(readMap("P2\n22\n", { legend: { P: 1, 2: 2 } }))).toBe("1222");
  });
});

test("threshold and invert choose the walls", () => {
  const read = (options) => costsOf(readMap("P2 3 1 255 0 150 255\n", options));
  expect([{}, { threshold: 200 }, { invert: true }].map(read)).toEqual(["011", "001", "100"]);
});

test("a picture whose colours all fall on one side of the threshold gets a note, unless it is blank", () => {
  expect(readMap("P2 2 1 255 255 240\n").notes).toEqual([expect.stringMatching(/^No pixel is a wall/)]);
  expect(readMap("P2 2 1 255 0 20\n").notes).toEqual([expect.stringMatching(/^Every pixel is a wall/)]);
  expect(readMap("P2 2 1 255 160 160\n").notes).toEqual([]);
});

test("much of ROS's grey gets a note", () => {
  expect(readMap("P2 2 1 255 205 0\n").notes).toEqual([expect.stringMatching(/YAML/)]);
  expect(readMap(`P2 30 1 255 205 ${"0 ".repeat(29)}`).notes).toEqual([]);
});

describe("a maze", () => {
  const framed = pictureOf("........../.#.######./.#......#./.######.#./.#......#./.#.######./..........");

  test("is solved through its inside", () => {
    const map = readMap(framed);
    expect({ ...map.marks }).toEqual({ S: [{ x: 2, y: 1 }], G: [{ x: 2, y: 5 }] });
    expect([across(map), map.notes]).toEqual([14, [expect.stringMatching(/margin/)]]);
    expect(costsOf(map).replaceAll("0", "")).toHaveLength(15);
  });

  test("keeps its margin when asked", () => {
    const map = readMap(framed, { margin: "open" });
    expect([across(map), map.notes]).toEqual([12, []]);
  });

  test.each([
    ["even gaps", "#..###/#....#/###..#", [1, 0], [3, 2]],
    ["gaps in its sides", "####/#.../..../...#/####", [3, 1], [0, 2]],
    ["a gap round the first corner", "..###/....#/#..../#####", [0, 0], [4, 2]],
  ])("with %s opens at their middles", (_, drawing, ...openings) => {
    const { marks, notes } = readMap(pictureOf(drawing));
    expect([[...marks.S, ...marks.G].map(({ x, y }) => [x, y]), notes]).toEqual([openings, []]);
  });

  test.each([
    ["no wall", ".../..."],
    ["one gap", "....../.#.##./.#..#./.####."],
    ["three gaps", "#.##/...#/##.#"],
    ["little wall", "#.../..../...#"],
    ["no inside", "...../#.#.#/....."],
  ])("is not seen in a picture with %s", (_, drawing) => {
    const map = readMap(pictureOf(drawing));
    const drawn = drawing.replaceAll("/", "").replaceAll("#", "0").replaceAll(".", "1");
    expect([Object.keys(map.marks), costsOf(map)]).toEqual([[], drawn]);
  });
});
