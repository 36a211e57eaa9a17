// Every call that takes text takes its bytes too.
import {
  findEscape,
  parseEscape,
  parseGrid,
  parseRunner,
  parseScenarios,
  RunnerSimulation,
  solveEscape,
  solveRunner,
} from "gridwave";
import { describe, expect, test } from "vitest";
import { expectRefusal, GAME, MAZE } from "../support/samples.js";

const CALLS = [
  ["solveEscape", solveEscape, MAZE],
  ["findEscape", (maze) => findEscape(maze).coords, MAZE],
  ["parseEscape", (maze) => parseEscape(maze).lever, MAZE],
  ["solveRunner", solveRunner, GAME],
  ["parseRunner", parseRunner, GAME],
  ["RunnerSimulation", (game) => new RunnerSimulation(game).run(), GAME],
  ["parseGrid", (text) => parseGrid(text, { "🌲": 3 }).toCosts(), ".🌲\n#."],
  ["parseScenarios", parseScenarios, "version 1\n0\tcafé.map\t4\t4\t0\t0\t3\t0\t3"],
];
const ENCODINGS = {
  "a view into a larger buffer": (text) => new TextEncoder().encode(`???${text}`).subarray(3),
  "an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");

describe.each(CALLS)("%s", (_, call, text) => {
  test.each(Object.entries(ENCODINGS))("reads %s", (_, encode) => expect(call(encode(text))).toEqual(call(text)));

  test.each([
    ["a PNG", PNG, "a PNG picture"],
    ["a PNG that was read as text", PNG.toString(), "a PNG picture"],
    ["UTF-16 without a mark", Buffer.from(text, "utf16le"), "byte-order mark"],
    ["no bytes", new ArrayBuffer(0), "empty"],
    ["blank text", " \n", "empty"],
  ])("says what is wrong with %s", (_, input, cause) => expectRefusal(() => call(input), "INVALID_INPUT", cause));
});
