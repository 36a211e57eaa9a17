// `parseScenarios`, on whole and faulty Moving AI files.
import { parseScenarios } from "gridwave";
import { expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";

const TEXT = "version 1\n0\tmaps/a.map\t8\t6\t1\t2\t7\t5\t7.24264\n";
const SCENARIO = { map: "maps/a.map", from: { x: 1, y: 2 }, to: { x: 7, y: 5 }, cost: 7.24264 };

test.each([
  ["tabs", TEXT],
  ["spaces, as in version 1.0", TEXT.replace("1", "1.0").replaceAll("\t", " ")],
  ["CRLF and blank lines", `\ufeff${TEXT.replaceAll("\n", "\r\n\r\n")}`],
  ["a spreadsheet's commas", TEXT.replace("1", "1,,,").replaceAll("\t", ",")],
  ["tabs and a decimal comma", TEXT.replace("7.24264", "7,24264")],
  ["a title", `Arena queries\n${TEXT}`],
])("reads scenarios with %s", (_, text) => expect(parseScenarios(text)).toStrictEqual([SCENARIO]));

test.each(["my  maps/a 2.map", '"my  maps/a 2.map"'])("keeps the spaces in the name %s", (name) => {
  expect(parseScenarios(TEXT.replace("maps/a.map", name))).toEqual([{ ...SCENARIO, map: "my  maps/a 2.map" }]);
});

test("a decimal comma between spaces is refused with its cause", () => {
  const text = TEXT.replaceAll("\t", " ").replace("7.24264", "7,24264");
  expectRefusal(() => parseScenarios(text), "INVALID_INPUT", 'write "." in the cost', { line: 2, column: 28 });
});

test("a file may hold no scenarios", () => expect(parseScenarios("version 1\n")).toEqual([]));

test.each([
  ["version 1", "version 2", "INVALID_INPUT", 'starts with "version 1", not "version 2"', 1],
  ["version 1\n", "", "INVALID_INPUT", 'starts with "version 1"', 1],
  [TEXT, "", "INVALID_INPUT", "empty"],
  ["\t7.24264", "", "INVALID_INPUT", "this line has 8", 2, 25],
  ["7.24264", "7.24264\t3", "INVALID_INPUT", "this line has 10", 2, 34],
  ["7.24264", "-1", "INVALID_INPUT", 'the cost must be a number from 0, not "-1"', 2, 26],
  ["\t2\t", "\t2.5\t", "INVALID_INPUT", "the start y must be a whole number", 2, 20],
  ["\t5\t", "\t6\t", "OUT_OF_BOUNDS", "height of 6", 2, 24],
  ["\t1\t", "\t-1\t", "OUT_OF_BOUNDS", "width of 8", 2, 18],
])("refuses scenarios with %j changed to %j", (from, to, code, message, line, column) => {
  expectRefusal(() => parseScenarios(TEXT.replace(from, to)), code, message, { line, column });
});
