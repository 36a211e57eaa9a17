// How a text's form is decided: titles, separators and pasted code. "/" separates lines.
import { parseGrid, parseRunner, parseScenarios, solveEscape } from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal, GAME } from "../support/samples.js";

const BINARY = { 0: 1, 1: 0 };
const lines = (text) => text.replaceAll("/", "\n");

function costsOf(text, legend) {
  const { width, data } = parseGrid(lines(text), legend).toCosts();
  return `${width}: ${data.join("")}`;
}

describe("a first line", () => {
  test.each([
    ["Ff~/.../...", undefined],
    ["Cave/..../....", undefined],
    ["Big map/#     #/#######", undefined],
    ["a,b,c/0,1,0", BINARY],
    ["north east/0 1", BINARY],
    ["left,right/12,1", { 12: 1, 1: 0 }],
    ["left,right/,X", { "": 1 }],
  ])("with as many cells as the next is a row, in %j", (text, legend) => {
    expect(() => costsOf(text, legend)).toThrow(/^line 1\b.*if this line is a title, remove it$/);
  });

  test.each([
    "My level/.#./...",
    "a b/.#./...",
    "One of three/.,#,./.,.,.",
    "Cave; damp/.,#,./.,.,.",
    'Map ("old")/.#./...',
  ])("is a title in %j", (text) => expect(costsOf(text)).toBe("3: 101111"));

  test("of a game is its header if it starts with three numbers", () => {
    const noted = GAME.replace("5 3 8", "5 3 8 size runners turns");
    expectRefusal(() => parseRunner(noted), "INVALID_INPUT", '"size"', { line: 1, column: 7 });
  });

  test("that a game took for a title is named when no header follows", () => {
    const labelled = GAME.replace("5 3 8", "N=5 M=3 K=8");
    expect(() => parseRunner(labelled)).toThrow(/line 1 was taken for a title/);
  });

  test.each(["2,3/S;O;L/X;X;E", "2,3/S\tO\tL/X\tX\tE"])("is the size in %j, whatever separates the cells", (text) => {
    expect(solveEscape(lines(text))).toBe(3);
  });
});

describe("separators", () => {
  test.each([
    "1,0;0,0/0,0;0,0",
    "1,00\t0,00/0,00\t0,00",
    ";0;1/0;1,0;0,0/1;0,0;0,0",
    "sep=;/1,0;0/0;0",
    "sep=,/1,0/0,0",
    "sep=|/1|0/0|0",
    "1,0;/0,0;",
    "[[1,\t0],[0,\t0]]",
  ])("%j is two rows of two", (text) => expect(costsOf(text, BINARY)).toBe("2: 0111"));

  test("a fraction with a decimal comma is refused as it was written", () => {
    expectRefusal(() => costsOf("1;0/0;0,5", BINARY), "INVALID_INPUT", '"0,5"', { line: 2, column: 3 });
  });

  test.each(["0,1/0,0/1;0", "1;0,1/0;0;0"])("that are mixed, as in %j, are named as the cause", (text) => {
    expect(() => costsOf(text, BINARY)).toThrow(/a comma is a decimal mark, so use one separator/);
  });

  test("may be a comma and a tab together", () => {
    expect(solveEscape("S,\tO,\tL\nX,\tX,\tE")).toBe(3);
    expect(parseRunner(GAME.replaceAll(" ", ",\t"))).toEqual(parseRunner(GAME));
  });

  test("are named and read in the same way for a maze, a game and scenarios", () => {
    expect(solveEscape(lines("sep=;/S;O;L/X;X;E"))).toBe(3);
    expect(parseRunner(`sep=;\n${GAME.replaceAll(" ", ";")}`)).toEqual(parseRunner(GAME));
    expect(parseScenarios(lines("version;1/0;a.map;4;4;0;0;1;1;1,41"))[0].cost).toBe(1.41);
  });
});

describe("pasted code", () => {
  test.each([
    'arrayOf("SOL", "XXE")',
    'new String[]{"SOL", "XXE"}',
    '[]string{"SOL", "XXE"}',
    'console.log(solution(["SOL", "XXE"]));',
    "print(solution(['SOL','XXE']))",
    'val maps = listOf(\n  "SOL", // "OOO"\n  "XXE",\n)',
    'maps = [ # rows\n  "SOL",\n  "XXE"\n]',
    'const maps = [\n  // rows\n  "SOL", /* "OOO" */\n  "XXE"\n];',
    '{"maps": ["SOL", "XXE"]}',
    '[["S", "O", "L"], ["X", "X", "E"]]',
  ])("%j is a maze", (text) => expect(solveEscape(text)).toBe(3));

  test("may be a matrix inside a call", () => {
    expect(costsOf("grid = np.array([[1, 0],/ [0, 0]], dtype=int)", BINARY)).toBe("2: 0111");
  });

  test("is refused if a string stands outside the list", () => {
    expectRefusal(() => solveEscape('["SOL", "XXE"] + ["OOO"]'), "INVALID_INPUT", "no string after", {
      line: 1,
      column: 19,
    });
  });
});

test.each(["SOL/XXE", "SOL\\nXXE", "SOL|XXE", "S,O,L/X,X,E", "SOL / XXE", "SOL XXE", '"SOL", "XXE"'])(
  "%j is told to use a line for each row",
  (text) => {
    expect(() => solveEscape(text)).toThrow(/a line of its own/);
  },
);
