// The XML of a TMX file: its escapes, and what is refused.
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { csvLayer, tmx } from "./editor-files.js";

const WALLS = csvLayer("Walls", "0,1,0,0,0,0");

test("escapes, comments and CDATA are read", () => {
  const layer = csvLayer("Walls", "0,1,<!-- 9, -->0,<![CDATA[0,0,]]>1");
  const { grid, marks } = readMap(tmx({}, layer, '<objectgroup><object name="a&amp;&#x62;"/></objectgroup>'));
  expect([grid.toCosts().data.join(""), Object.keys(marks)]).toEqual(["101110", ["a&b"]]);
});

test("a fault's line counts the blank lines before the declaration", () => {
  expect(() => readMap('\n\n<?xml version="1.0"?>\n<map></b>')).toThrow(/^line 4, .*not well-formed/);
});

test("a file without its last tag is cut short", () => {
  expect(() => readMap(tmx({}, WALLS).replace("</map>", ""))).toThrow("the Tiled map is cut short");
});

test.each(["", '<layer name="a;b"/>'])("a bare & is named, with its place, when %j follows", (rest) => {
  const text = `\n<map><!-- R & D -->\n<layer name="Walls & doors"/>\n${rest}</map>`;
  expect(() => readMap(text)).toThrow(/^line 3, column 20: .*"&" must be written as "&amp;"/);
});

test("a file that ends inside an entity or a comment is cut short", () => {
  for (const end of ['<layer name="&am', "<!-- R & D"]) expect(() => readMap(`<map>${end}`)).toThrow("cut short");
});

test("deep nesting is refused before it fills the stack", () => {
  expect(() => readMap(tmx({}, "<group>".repeat(50_000), "</group>".repeat(50_000)))).toThrow(/nested more than/);
});
