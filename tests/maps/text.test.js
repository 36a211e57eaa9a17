// Text, Moving AI maps and wall drawings through readMap. "/" separates lines.
import fc from "fast-check";
import { distance, GridwaveError, parseGrid } from "gridwave";
import { readMap } from "gridwave/maps";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";

const at = (x, y) => ({ x, y });
const lines = (text) => text.replaceAll("/", "\n");
const read = (text, legend) => readMap(lines(text), { legend });
const DIGITS = { 0: 1, 1: 0, 2: 2 };
const LAKE = "type octile/height 2/width 3/map/.WW/S.W";
const MAZE = "+  +--+--+/|        |/+--+  +  +/|     |  |/+--+--+  +";

describe("text", () => {
  test.each([
    ["SO#/fXf", { f: 3 }, { S: [at(0, 0)], f: [at(0, 1), at(2, 1)] }],
    ["S,W/E,.", { S: 0, W: 2 }, { W: [at(1, 0)], E: [at(0, 1)] }],
    ["Sand,S/G,Sand", { Sand: 2 }, { S: [at(1, 0)], G: [at(0, 1)] }],
    ["🌲S", { "🌲": 2 }, { S: [at(1, 0)] }],
  ])("%j has its open letters as marks", (text, legend, marks) => {
    const map = read(text, legend);
    expect([map.format, { ...map.marks }, map.notes]).toEqual(["text", marks, []]);
    expect(map.marks.S).toBe(map.marks.S);
  });

  test.each([
    ["My level/S.#/..G", undefined, /line 1, "My level", .* title/],
    ["Ground/12,1/1,1", { 12: 1, 1: 1 }, /"Ground"/],
    [`Arena/${LAKE}`, undefined, /"Arena"/],
    ["+--+/S.G", undefined, /title/],
    ["0,1,2/1,1,1", DIGITS, /header/],
    ["1 3/101", DIGITS, /rows and columns/],
    [",0,1,2/0,0,1,2", DIGITS, /header and index/],
    ["###/# ##", { " ": 1 }, /filled with walls.* line 1/],
  ])("%j gets a note", (text, legend, note) => expect(read(text, legend).notes).toEqual([expect.stringMatching(note)]));
});

describe("Moving AI water", () => {
  test.each(["never", "both-open", "always"])("is crossed and left but not entered, with diagonal %s", (diagonal) => {
    const { grid, format, marks } = read(LAKE);
    const reaches = (from, to) => distance(grid, from, to, { diagonal }) < Infinity;
    expect([format, { ...marks }]).toEqual(["moving-ai", {}]);
    expect([reaches(at(2, 1), at(1, 0)), reaches(at(2, 0), at(0, 1))]).toEqual([true, true]);
    expect([reaches(at(0, 1), at(1, 0)), reaches(at(1, 1), at(2, 0))]).toEqual([false, false]);
  });

  test.each([
    ["in rows", LAKE, {}],
    ["in a table", "type octile/height 2/width 3/map/.,W,W/10,.,W", { 10: 1 }],
  ])("is the same to parseGrid, %s", (_, text, legend) => {
    const [parsed, { grid }] = [parseGrid(lines(text), legend), read(text, legend)];
    expect([distance(parsed, at(2, 0), at(0, 1)), distance(parsed, at(0, 1), at(2, 0))]).toEqual([3, Infinity]);
    expect([parsed.toCosts(), parsed.edges()]).toEqual([grid.toCosts(), grid.edges()]);
  });

  test.each([0, 4])("has no shore under a legend that gives it the cost %i", (cost) => {
    const { grid } = read(LAKE, { W: cost });
    expect([grid.getCost(at(1, 0)), grid.edges()]).toEqual([cost, []]);
  });
});

describe("a wall drawing", () => {
  test.each([
    ["as it is", MAZE],
    ["with o for posts", MAZE.replaceAll("+", "o")],
    ["indented, with CRLF", `\ufeff\r/  ${MAZE.replaceAll("/", " \r/  ")}\r/`],
    ["in a fence", `\`\`\`/${MAZE}/\`\`\``],
    ["with tall cells", MAZE.replace(/\|[ |]+\//g, "$&$&")],
    ["without the posts of straight walls", MAZE.replace("+  +--+--+", "+  +-----+")],
  ])("%s runs from gap to gap", (_, text) => {
    const { grid, marks, format, notes } = read(text);
    expect([format, { ...marks }, notes]).toEqual(["wall-drawing", { S: [at(0, 0)], G: [at(2, 1)] }, []]);
    expect(grid.edges().map(({ a, b }) => [a, b])).toEqual([
      [at(0, 0), at(0, 1)],
      [at(1, 1), at(2, 1)],
    ]);
  });

  test("has the walls that were drawn, at any cell width", () => {
    const walls = fc.array(fc.boolean(), { minLength: 50, maxLength: 50 });
    const side = fc.integer({ min: 1, max: 5 });
    fc.assert(
      fc.property(side, side, side, walls, (width, height, cellWidth, isWall) => {
        const [dashes, spaces] = ["-", " "].map((character) => character.repeat(cellWidth));
        const [below, right] = [0, 25].map((first) => (x, y) => isWall[first + 5 * y + x]);
        const across = (draw) => Array.from({ length: width }, (_, x) => draw(x)).join("");
        const drawn = [`+${across(() => `${dashes}+`)}`];
        const edges = [];
        for (let y = 0; y < height; y++) {
          drawn.push(`|${across((x) => spaces + (x === width - 1 || right(x, y) ? "|" : " "))}`);
          drawn.push(`+${across((x) => `${y === height - 1 || below(x, y) ? dashes : spaces}+`)}`);
          for (let x = 0; x < width; x++) {
            if (x < width - 1 && right(x, y)) edges.push({ a: at(x, y), b: at(x + 1, y), state: "wall" });
            if (y < height - 1 && below(x, y)) edges.push({ a: at(x, y), b: at(x, y + 1), state: "wall" });
          }
        }
        const { grid } = readMap(drawn.join("\n"));
        expect([grid.width, grid.height, new Set(grid.edges())]).toEqual([width, height, new Set(edges)]);
      }),
      { seed: 13 },
    );
  });

  test("takes letters as marks, and is characters under a legend", () => {
    const text = "+---+---+/| S   G |/+---+---+";
    expect({ ...read(text).marks }).toEqual({ S: [at(0, 0)], G: [at(1, 0)] });
    const { format, grid } = read(text, { "+": 0, "-": 0, "|": 0 });
    expect([format, grid.width]).toEqual(["text", 9]);
  });

  test("marks a cell once, however often it holds the letter", () => {
    expect({ ...read("+--+--+/|SS GG|/|SS GG|/+--+--+").marks }).toEqual({ S: [at(0, 0)], G: [at(1, 0)] });
  });

  test("gets a note that it may be cut short only if its bottom wall is open", () => {
    expect(read("+--+--+/|S  G |/+--+  +").notes).toEqual([expect.stringMatching(/1 gap.*cut short/)]);
    expect(read("+--+  +/|S  G |/+--+--+").notes).toEqual(["the outline has 1 gap; paths stay inside it"]);
  });

  test.each([
    ["+--+--+/|🌲   |/+--+--+", 'not "🌲"', 2, 2],
    ["+--+--+/|     |", "bottom wall is missing", 2],
    ["+--+--+/|     |/+--+", "4 characters, but the first has 7", 3, 5],
    ["+--+--+/|     |/+- +--+", 'not "- "', 3, 2],
    ["+--+--+/| |   |/+--+--+", 'not "|"', 2, 3],
    ["+--+--+/|##   |/+--+--+", "give a legend", 2, 2],
    ["+--+---+/|      |/+--+---+", "not evenly spaced", 1],
    ["+  +--+/|     |/+  +  +", "may be cut short", 3],
  ])("%j is refused", (text, message, line, column) => {
    expectRefusal(() => read(text), "INVALID_INPUT", message, { line, column });
  });
});

describe("damaged text", () => {
  const SAMPLES = [LAKE, MAZE, "grid = [[0, 1],/ [2, 0]]", "2 3/101/111", ",0,1/0,0.0,1/1,0,0", "```/S.#/..G/```"];

  test("is read, or refused with a GridwaveError", () => {
    const edit = fc.tuple(fc.nat(60), fc.nat(3), fc.constantFrom("", ...'/ ,[]{}+-|o01."`\t🌲'));
    const legends = fc.constantFrom(undefined, DIGITS, { " ": 1 }, { "": 1, ...DIGITS }, { 12: 1 });
    fc.assert(
      fc.property(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 4 }), legends, (sample, edits, legend) => {
        const text = edits.reduce((old, [from, cut, put]) => old.slice(0, from) + put + old.slice(from + cut), sample);
        try {
          Object.values(read(text, legend).marks);
        } catch (error) {
          expect(error, text).toBeInstanceOf(GridwaveError);
        }
      }),
      { seed: 13, numRuns: 3000 },
    );
  });

  test.each([
    [LAKE, "type octile".length],
    [MAZE, "+  +--+--+/|".length, undefined],
    ["[[0, 1],/ [2, 0]]", 1, DIGITS],
    ["3 3/101/111/000", 3, DIGITS],
  ])("%j is refused when cut short", (text, shortest, legend) => {
    for (let length = shortest; length < text.length; length++) {
      expect(() => read(text.slice(0, length), legend), text.slice(0, length)).toThrow(GridwaveError);
    }
  });
});

test.each(["type octile\nheight 1\nwidth 4", "height 1\nwidth 4", "width 4\nheight 1", "Depot\nheight 1\nwidth 4"])(
  "a Moving AI map under %j has E open and O shut",
  (header) => {
    const { format, grid } = readMap(`${header}\nmap\nE@OS\n`);
    expect([format, ...grid.toCosts().data]).toEqual(["moving-ai", 1, 0, 0, 1]);
  },
);

test("a Moving AI map of another type is refused, and a title that only starts as a header does is skipped", () => {
  expect(() => readMap("type hex\nheight 1\nwidth 2\nmap\n..")).toThrow('expected "type octile"');
  expect(() => readMap("height 1\nmap\n..")).toThrow('expected "width"');
  expect(readMap("width 2\n..\n.#").format).toBe("text");
});
