// The text of both puzzles: its accepted forms, and the errors for its faults.
import { findEscape, parseRunner, solveEscape, solveRunner } from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal, GAME, MAZE, MAZE_ROWS } from "../support/samples.js";

const eachLine = (text, change) => text.trimEnd().split("\n").map(change).join("\n");
const spread = (separator) => eachLine(MAZE, (row) => [...row].join(separator));
const asSaved = (text) => ({
  "CRLF line ends": text.replaceAll("\n", "\r\n"),
  "CR line ends": text.replaceAll("\n", "\r"),
  "a byte-order mark": `\ufeff${text}`,
  "no final newline": text.trimEnd(),
  "blank lines": `\n \n${text.replaceAll("\n", "\n\n,,\n")}\n\n`,
  "trailing spaces": eachLine(text, (line, at) => line + " ".repeat(at % 3)),
  "indentation by spaces": eachLine(text, (line) => `\u00a0  ${line}`),
  "indentation by tabs": eachLine(text, (line) => `\t\t${line}`),
  "a title": `A tricky warm-up\n\n${text}`,
});

describe("a lever maze", () => {
  test.each(
    Object.entries({
      ...asSaved(MAZE),
      "lower case": MAZE.toLowerCase(),
      "dots and hashes": MAZE.replaceAll("O", ".").replaceAll("X", "#"),
      "spaces as floor": MAZE.replaceAll("O", " "),
      "spaces between cells": spread(" "),
      "tabs between cells": spread("\t"),
      "commas and padding": eachLine(spread(", "), (line) => `${line},,`),
      "quoted cells": eachLine(spread('";"'), (line) => `"${line}"`),
      "a size line": `5 5\n${MAZE}`,
      "a title and a size line": `Warm-up\n5,5\n${MAZE}`,
      JSON: JSON.stringify(MAZE_ROWS, null, 2),
      Python: `['${MAZE_ROWS.join("', '")}',]`,
      Java: `{"${MAZE_ROWS.join('", "')}"};`,
      "rows that kept their line ends": MAZE_ROWS.map((row) => `${row}\r`),
    }),
  )("with %s reads as the clean form", (_, text) => {
    expect(findEscape(text).coords).toEqual(findEscape(MAZE).coords);
  });

  test("keeps a row of only spaces where spaces are floor", () => {
    expect(solveEscape("S#L\n   \n##E")).toBe(6);
    expect(solveEscape("   \nS#L\n##E")).toBe(5);
  });

  test.each([
    ["SOL\nOO\nOOE", "2 cells, but the first has 3", 2, 3],
    ["  SOL\n\n  O?E", 'unknown character "?"', 3, 4],
    ["O?O\nSOL\nOOE", 'unknown character "?"', 1, 2],
    ["SOL\nO\u014fE", 'unknown character "\u014f"', 2, 2],
    ["SOL\nO\u001bE", '"\\u001b"', 2, 2],
    ["SOL\nO\u202eE", '"\\u{202e}"', 2, 2],
    ["S, O, L\nO, ?, E", 'unknown character "?"', 2, 4],
    ['["SOL",\n "O?E"]', 'unknown character "?"', 2, 4],
    ["S,,L\nO,O,E", "this cell is empty", 1, 3],
    ["S,OO,L\nO,O,O,E", '"OO"; a cell between spaces or separators is one character', 1, 3],
    ["SOL\nO E", "inside this row", 2, 2],
    ["SOL\n OOE", "indented more", 2, 1],
    ["SOL\nOOO\nsOE", "a second S (start); the first is on line 1", 3, 1],
    ["SLEE", "a second E", 1, 4],
    ["SOO\nOOE", "no L (lever)"],
    ["2 4\nSOL\nOOE", "promises 2 rows of 4, but there are 2 rows of 3", 1],
    ["S#L\n\n# E", 'write "." for floor', 2],
    [" S##\n ###\n LE#", "the first column holds only spaces", 1, 1],
    ["SL \n## \n#E ", "the last column holds only spaces", 1, 3],
    ["S L E", "every second column holds only spaces", 1, 2],
    ['["SL" "EO"]', "expected a comma or ]", 1, 7],
    ['["SL", "EO"', "no closing ]", 1],
    ["O000O\nSXLOE", 'unknown character "0"', 1, 2],
    ["S,X,L\n,,\nX,E,X", "only empty cells", 2],
    ["S#L\n  \n#E#", "2 cells, but the first has 3", 2, 3],
    ['["SOL","","XXE"]', "this row is empty", 1, 8],
    ["Level 1\nSOL\nXXE", "if this line is a title, remove it", 1, 1],
    ["", "no rows"],
    [null, "not null"],
    [["SLE", 7], "not 7", 2],
  ])("%j is refused", (text, message, line, column) => {
    expectRefusal(() => solveEscape(text), "INVALID_INPUT", message, { line, column });
  });

  test("past a limit is refused", () => {
    expectRefusal(() => solveEscape("70000 3\nSLE"), "LIMIT_EXCEEDED", "70000", { line: 1 });
    expectRefusal(() => solveEscape(Array(20_000).fill("O".repeat(20_000))), "LIMIT_EXCEEDED", "20000 x 20000", {
      line: 1,
    });
  });
});

describe("a Maze Runner game", () => {
  const packed = eachLine(GAME, (line, at) => (at >= 1 && at <= 5 ? line.replaceAll(" ", "") : line));

  test.each(
    Object.entries({
      ...asSaved(GAME),
      tabs: GAME.replaceAll(" ", "\t"),
      "no-break spaces": GAME.replaceAll(" ", "\u00a0"),
      "aligned columns": GAME.replaceAll(" ", "   ").replace("9", " 9"),
      "a spreadsheet's padding": eachLine(GAME, (line) => [...line.split(" "), "", "", ""].slice(0, 5).join(";")),
      "packed rows": packed,
      "packed rows under a title": `N M K\n${packed}`,
    }),
  )("with %s reads as the clean form", (_, text) => expect(parseRunner(text)).toEqual(parseRunner(GAME)));

  test.each([
    ["5 3 8", "5 3", "needs 3 numbers, but this line has 2", 1, 4],
    ["5 3 8", "0 3 8", "from 1, not 0", 1],
    ["5 3 8", "900 3 8", "more than the text holds", 1],
    ["9 2 2 0 0", "9 2 2 0", "needs 5 numbers, but this line has 4", 3, 8],
    ["9 2 2 0 0", "9 2 2 0 0 7", "but this line has 6", 3, 11],
    ["9 2 2 0 0", "92200", "but this line has 1", 3, 6],
    ["9 2 2", "9 -2 2", 'not "-2"', 3, 3],
    ["9 2 2", "9 2.5 2", 'not "2.5"', 3, 3],
    ["9 2 2", "9 \u0662 2", 'not "\u0662"', 3, 3],
    ["9 2 2", "9 256 2", "from 0 to 255, not 256", 3, 3],
    ["9 2 2", "9 4294967297 2", "not 4294967297", 3, 3],
    ["9 2 2", "9,,2 2", "cell 2 is empty", 3, 3],
    ["\n3 1\n", "\n2 1\n", 'runner 2 is at "2 1", on a wall', 8, 1],
    ["\n3 1\n", "\n3 3\n", "on the exit", 8, 1],
    ["\n3 1\n", "\n3\n", "runner 2 needs 2 numbers", 8, 2],
    ["3 3\n", "2 2\n", 'the exit is at "2 2", on a wall', 10, 1],
    ["3 3\n", "", "ends before the exit", 9],
    ["3 3\n", "3 3\n4 4\n", "one too many", 11, 1],
    ["3 3\n", "3 3\n\0", "one too many", 11, 1],
  ])("with %j changed to %j is refused", (from, to, message, line, column) => {
    expectRefusal(() => solveRunner(GAME.replace(from, to)), "INVALID_INPUT", message, { line, column });
  });

  test("names the place of other faults", () => {
    expectRefusal(() => solveRunner(packed.replace("92200", "92x00")), "INVALID_INPUT", '"x"', { line: 3, column: 3 });
    expectRefusal(() => solveRunner(packed.replace("92200", "9220")), "INVALID_INPUT", "5 digits", {
      line: 3,
      column: 5,
    });
    expectRefusal(() => solveRunner(GAME.replace("\n3 1", "\n3 6")), "OUT_OF_BOUNDS", "1 to 5", { line: 8, column: 3 });
    expectRefusal(() => solveRunner("16385 1 1\n0\n"), "LIMIT_EXCEEDED", "16385", { line: 1 });
  });
});
