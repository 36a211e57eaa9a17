// The forms that are tried when plain rows do not fit. "/" separates lines.
import fc from "fast-check";
import { parseGrid, parseRunner, solveEscape } from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal, GAME } from "../support/samples.js";

const BINARY = { 0: 1, 1: 0 };
const lines = (text) => text.replaceAll("/", "\n");

function costsOf(text, legend) {
  const { width, data } = parseGrid(text, legend).toCosts();
  return data
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");
}

describe("a grid", () => {
  test.each([
    ["0.0,1.0/0.0,0.0", BINARY, "10/11"],
    ["0.0e+00/1.0e+00", BINARY, "1/0"],
    ["1.0,1.2e+01", { 1: 2, 12: 3 }, "23"],
    ["1.0,1.00", { 1: 2, "1.0": 3 }, "32"],
    ["0.0/1.0", BINARY, "111/011"],
    ["[[0. 1.]/ [0. 0.]]", BINARY, "10/11"],
    ["int[][] grid = {{0, 1}, {0, 0}};", BINARY, "10/11"],
    ["[['S', '#'], ['.', 'G']]", undefined, "10/11"],
    ["2 3/101/111", BINARY, "010/000"],
    ["Cave/2,2/0,1/1,0", BINARY, "10/01"],
    ["1 1/0 1", BINARY, "00/10"],
    [",0,1/0,,1/1,0,", { ...BINARY, "": 2 }, "20/12"],
    [",X/,/,", { "": 1 }, "10/11/11"],
    ["\tX/\t", { "": 1 }, "10/11"],
    [".#", { "": 1 }, "10"],
    ["###/# ##/#  #/####", { " ": 1 }, "0000/0100/0110/0000"],
    ["🌲 /  .", { " ": 1, "🌲": 2 }, "210/111"],
    ["```text/.#/../```/", undefined, "10/11"],
  ])("%j is read", (text, legend, costs) => expect(costsOf(lines(text), legend)).toBe(costs));

  test("is the same in every form", () => {
    const joined = (rows, separator) => rows.map((row) => row.join(separator)).join("\n");
    const forms = [
      (rows) => JSON.stringify(rows),
      (rows) => JSON.stringify(rows, null, 2),
      (rows) => `grid = ${JSON.stringify(rows)};`,
      (rows) => `\`\`\`\n${joined(rows, "")}\n\`\`\``,
      (rows) => `${rows.length} ${rows[0].length}\n${joined(rows, " ")}`,
      (rows) => joined(rows, ",").replace(/\d/g, "$&.0"),
      (rows) => joined(rows, " ").replace(/\d/g, "$&.000e+00"),
      (rows) => joined([["", ...rows[0].keys()], ...rows.map((row, y) => [y, ...row])], ","),
    ];
    const row = (width) => fc.array(fc.constantFrom(0, 1), { minLength: width, maxLength: width });
    const grids = fc.integer({ min: 2, max: 12 }).chain((width) => fc.array(row(width), { minLength: 1 }));
    fc.assert(
      fc.property(grids, (rows) => {
        const expected = rows.map((cells) => cells.map((cell) => BINARY[cell]).join("")).join("/");
        for (const form of forms) expect(costsOf(form(rows), BINARY), form(rows)).toBe(expected);
      }),
      { seed: 13 },
    );
  });

  test.each([
    ["0.0,1.0/0.0,0.0", undefined, "digits need a legend", 1, 1],
    ["0.0,1.0/0.0,0.5", BINARY, 'unknown cell "0.5"', 2, 5],
    ["0.0/1.", BINARY, "2 cells, but the first has 3", 2, 3],
    ["[[0,1],[0,0]]", undefined, "digits need a legend", 1, 3],
    ["[[0,1],[0,0]", BINARY, "no closing bracket", 1],
    ["[[0,1],/ [0]]", BINARY, "1 cell, but the first has 2", 2, 4],
    ["[[10],[11]]", BINARY, 'unknown cell "10"', 1, 3],
    ["[[0],[[1]]]", BINARY, 'cannot have "["', 1, 7],
    ["[[0]] [[1]]", BINARY, 'cannot have "["', 1, 7],
    ["3 3/101/111", BINARY, "promises 3 rows of 3, but there are 2 rows of 3", 1],
    ["1 1/0", BINARY, "1 cell, but the first has 2", 2, 2],
    [",0,1/0,0,1/2,0,0", BINARY, "this cell is empty", 1, 1],
    [",0,1/0,0/1,0", BINARY, "this cell is empty", 1, 1],
    [",X/,/,", undefined, 'if blank cells are floor, give the legend { "": 1 }', 1, 1],
    ["#####/#S .#/#####", undefined, 'if spaces are floor, give the legend { " ": 1 }', 2, 3],
    ['./""', undefined, "0 cells, but the first has 1", 2, 1],
    ["```/.#/.?/```", undefined, 'unknown character "?"', 3, 2],
  ])("%j is refused", (text, legend, message, line, column) => {
    expectRefusal(() => parseGrid(lines(text), legend), "INVALID_INPUT", message, { line, column });
  });
});

describe("a lever maze", () => {
  test.each([
    'maps = ["SOL", "XXE"]',
    'const maps: string[] = [/  "SOL",/  "XXE",/];',
    'String[] maps = new String[] {"SOL", "XXE"};',
    "[“SOL”, “XXE”]",
    "```python/maps = [‘SOL’, ‘XXE’]/```",
  ])("%j is read", (text) => expect(solveEscape(lines(text))).toBe(3));

  test.each([
    ["0000/SXLXE", 1, 1],
    ["000000/SXLXE", 1, 1],
    ["```/0000/SXLXE/```", 2, 1],
    ['maps = ["SOL", "X?E"]', 1, 18],
  ])("%j is refused", (text, line, column) => {
    expectRefusal(() => solveEscape(lines(text)), "INVALID_INPUT", "unknown character", { line, column });
  });
});

test("a Maze Runner game is read from a Markdown fence", () => {
  expect(parseRunner(`\`\`\`\n${GAME}\`\`\`\n`)).toEqual(parseRunner(GAME));
});
