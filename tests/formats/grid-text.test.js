// `parseGrid`: the text that it reads, and the text that it refuses.
import fc from "fast-check";
import { parseGrid } from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";

const BINARY = { 0: 1, 1: 0 };
const TILES = { "-1": 1, 12: 12, 1: 3, 2147483660: 0 };
const HEADER = "type octile\nheight 2\nwidth 3\nmap\n";

/** The costs, with `/` between rows. */
function costsOf(text, legend) {
  const { width, height, data } = parseGrid(text, legend).toCosts();
  return Array.from({ length: height }, (_, y) => data.subarray(y * width, (y + 1) * width).join(" ")).join("/");
}

describe("parseGrid", () => {
  test.each([
    ["the default characters", ".OSLEG\n#X@TW.", undefined, "1 1 1 1 1 1/0 0 0 0 0 1"],
    ["an array of rows", [".#", "#."], undefined, "1 0/0 1"],
    ["a title, a size, indentation and CRLF", "\ufeffCave\r\n2 3\r\n  .#. \r\n\r\n  ..#", undefined, "1 0 1/1 1 0"],
    ["a spreadsheet's cells", '".";"#";;\n#;.;;', undefined, "1 0/0 1"],
    ["a pasted array", '[".#",\n "#."]', undefined, "1 0/0 1"],
    ["spaces as floor", "#  #\n  ##", undefined, "0 1 1 0/1 1 0 0"],
    ["a legend over the defaults", ".~T#", { "~": 255, T: 4 }, "1 255 4 0"],
    ["characters of every UTF-8 length", "é█🌲.\n🌲🌲é█", { é: 2, "█": 0, "🌲": 7 }, "2 0 7 1/7 7 2 0"],
    ["separated emoji", "🌲,.\n.,🌲", { "🌲": 7 }, "7 1/1 7"],
    ["characters that mean something in a pattern", "^]\\-", { "^": 2, "]": 3, "\\": 4, "-": 5 }, "2 3 4 5"],
    ["digits", "010\n000", BINARY, "1 0 1/1 1 1"],
    ["a first line of two numbers as cells", "1 1\n0 1", BINARY, "0 0/1 0"],
    ["a CSV of digits", "Level\n0,1\n1,0\n", BINARY, "1 0/0 1"],
    ["tile numbers", "Ground\n-1,12,\n2147483660,1", TILES, "1 12/0 3"],
    ["one column of tile numbers", "12\n1", TILES, "12/3"],
    ["words", "mud road\nroad #", { mud: 5, road: 1 }, "5 1/1 0"],
    ["spaces as floor where O is a wall", "O  O\n OO ", { O: 0 }, "0 1 1 0/1 0 0 1"],
    ["spaces as floor where the only digit is a wall", "1  1\n 11 ", { 1: 0 }, "0 1 1 0/1 0 0 1"],
    ["spaces as floor around the legend's characters", "# *  #\n*  * #", { "*": 1 }, "0 1 1 1 1 0/1 1 1 1 1 0"],
    ["spaces between the legend's floor", "_ # _\n_ _ #", { _: 1 }, "1 0 1/1 1 0"],
    ["a space that the legend makes a wall", " .#\n   \n . ", { " ": 0 }, "0 1 0/0 0 0/0 1 0"],
    ["commas and quotes as cells", '  ,,,\n\n  "." \n', { ",": 2, '"': 3 }, "2 2 2/3 1 3"],
    ["commas as cells of a pasted array", '[",.", ".,"]', { ",": 2 }, "2 1/1 2"],
    ["brackets as cells", "[[.\n.[[", { "[": 0 }, "0 0 1/1 0 0"],
    ["a Moving AI map", `${HEADER}.GS\nO@W\n`, undefined, "1 1 1/0 0 1"],
    ["a Moving AI map under a legend", `${HEADER}.TS\nO@W`, { W: 9, S: 3 }, "1 0 3/0 0 9"],
    ["an untidy Moving AI map", "Arena\r\nType\toctile\r\nwidth 2\r\nheight 1\r\nmap\r\n\r\n.O \r\n", undefined, "1 0"],
  ])("reads %s", (_, text, legend, costs) => expect(costsOf(text, legend)).toBe(costs));

  test("reads back any grid, whatever its characters and separator", () => {
    const legend = { 0: 1, 1: 0, ñ: 9, "▒": 200, "🌊": 255 };
    const row = (width) => fc.array(fc.constantFrom(...Object.keys(legend)), { minLength: width, maxLength: width });
    const grids = fc.integer({ min: 1, max: 6 }).chain((width) => fc.array(row(width), { minLength: 1 }));
    fc.assert(
      fc.property(grids, fc.constantFrom("", ",", "; ", "\t"), (rows, separator) => {
        const text = rows.map((cells) => cells.join(separator)).join("\n");
        expect(costsOf(text, legend)).toBe(rows.map((cells) => cells.map((key) => legend[key]).join(" ")).join("/"));
      }),
    );
  });

  test("keeps rows in place across the bands in which they are sent", () => {
    const rows = Array.from({ length: 300 }, (_, y) => `${"🌊".repeat(y)}#${".".repeat(699 - y)}`);
    const { data } = parseGrid(rows, { "🌊": 5 }).toCosts();
    const costAt = (x, y) => (x < y ? 5 : Number(x > y));
    expect(data).toHaveLength(700 * 300);
    expect(data.findIndex((cost, cell) => cost !== costAt(cell % 700, Math.floor(cell / 700)))).toBe(-1);
  });

  test.each([
    ["010\n000", undefined, "digits need a legend", 1, 1],
    ["1111\n..", undefined, "digits need a legend", 1, 1],
    ["1,1\n0,1", undefined, "digits need a legend", 1, 1],
    ["0 1", undefined, "digits need a legend", 1, 1],
    ["12,3\n1,1", undefined, "digits need a legend", 1, 1],
    ["2,0,0\n0,1,0", BINARY, 'unknown character "2"; give it a cost', 1, 1],
    ["0,1\n1,10", BINARY, 'unknown cell "10"; give it a cost', 2, 3],
    ["012\n330", { 1: 0 }, 'unknown character "0" (also unknown: 2, 3);', 1, 1],
    ["0,12,100\n7,-1,1.0", BINARY, 'unknown cell "12" (also unknown: -1, 7, 100);', 1, 3],
    [Array.from({ length: 60 }, (_, tile) => tile).join(), undefined, "49, 50 and more)", 1, 1],
    ["#DIV/0!,1,0\n0,0,0", BINARY, 'unknown cell "#DIV/0!"', 1, 1],
    ["~~~\n...", undefined, 'unknown character "~"', 1, 1],
    ["xxx\n...", undefined, 'unknown character "x"', 1, 1],
    ["🌲.\n🌲?", { "🌲": 2 }, 'unknown character "?"', 2, 2],
    ["...\n..", undefined, "2 cells, but the first has 3", 2, 3],
    ["12,1\n1,13", TILES, 'unknown cell "13"', 2, 3],
    ["12,1\n1", TILES, "1 cell, but the first has 2", 2, 2],
    ["mud,mud\nroad,road", { road: 1 }, 'unknown cell "mud"', 1, 1],
    ["121\n112", TILES, "separate the cells", 1, 1],
    ["# # #\n# # #", undefined, "every second column", 1, 2],
    [",,?,,\n.....", { ",": 2 }, 'unknown character "?"', 1, 3],
    [". .\n\n...", { " ": 0 }, "0 cells, but the first has 3", 2, 1],
    [`${HEADER}...`, undefined, "promises 2 rows, but the map has 1", 2],
    [`${HEADER}...\n...\n...`, undefined, "promises 2 rows, but the map has 3", 7],
    [`${HEADER}..\n...`, undefined, "2 cells, but the header promises 3", 5, 3],
    [`${HEADER}???\n...`, undefined, 'unknown character "?"', 5, 1],
    ["type octile\nheight two\nwidth 1\nmap\n.", undefined, 'expected "height" and a whole number', 2, 1],
    ["type octile\nheight 0\nwidth 1\nmap", undefined, "height must be a whole number from 1", 2],
    ["type octile\nheight 1\nwidth 1\n.", undefined, 'expected "map"', 4, 1],
    ["type octile\nheight 1", undefined, 'ends before "width"', 2],
    ["", undefined, "no rows"],
    ["\n", { " ": 1 }, "no rows"],
    ["", TILES, "no rows"],
    [7, undefined, "not 7"],
    [".", null, "plain object"],
    [".", new Map([["~", 2]]), "plain object"],
    [".", { "~": 0.25 }, "0 (a wall) to 255, not 0.25"],
    [".", { "": 1, " ": 1 }, "the empty key needs separators"],
    [".", { "\n": 1 }, "a key of the legend"],
    [".", { "\ud83c": 1 }, "a key of the legend"],
    [".", { "a,b": 1 }, "a key of the legend"],
    [".", { 12: 1, ",": 2 }, "needs separators"],
  ])("refuses %j with the legend %j", (text, legend, message, line, column) => {
    expectRefusal(() => parseGrid(text, legend), "INVALID_INPUT", message, { line, column });
  });

  test.each([
    [70_000, 1, "the height is 70000", 2],
    [1, 70_000, "the width is 70000", 3],
    [20_000, 20_000, "20000 x 20000", 3],
  ])("refuses a header of %i by %i as past a limit", (height, width, message, line) => {
    const text = `type octile\nheight ${height}\nwidth ${width}\nmap\n.`;
    expectRefusal(() => parseGrid(text), "LIMIT_EXCEEDED", message, { line });
  });
});

test("a first row of letters that the legend lacks is refused, not dropped as a title", () => {
  expectRefusal(() => parseGrid("ffwww\n..f..", { f: 3 }), "INVALID_INPUT", '"w"', { line: 1, column: 3 });
});
