// Damaged Tiled and LDtk files give a GridwaveError or a map, and cut ones never give a map.
import fc from "fast-check";
import { GridwaveError } from "gridwave";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { csvLayer, everyEncoding, intGrid, level, project, tag, tmx } from "./editor-files.js";

const properties = tag("properties", {}, tag("property", { name: "solid", value: true }));
const FILES = [
  ...everyEncoding(3, 2, [1, 0, 2, 0, 0, 3]),
  tmx(
    { orientation: "hexagonal", hexsidelength: 8 },
    tag("tileset", { firstgid: 1, tilewidth: 8, tileheight: 8 }, tag("tile", { id: 0 }, properties)),
    tag("group", { offsetx: 1 }, csvLayer("a", "1,0,2,0,0,3")),
    tag("objectgroup", {}, tag("object", { name: "a", gid: 1, x: 9, y: 9 })),
  ),
  project([level("A", intGrid("a", [1, 0, 1, 0, 0, 1], { entityInstances: [{ __identifier: "a", px: [1, 2] }] }))]),
];

test.each(FILES)("file %# is refused wherever it is cut", (file) => {
  expect(readMap(file).grid.width).toBe(3);
  for (let length = 0; length < file.length; length++) {
    expect(() => readMap(file.slice(0, length)), file.slice(0, length)).toThrow(GridwaveError);
  }
});

test("damage raises no other kind of error", () => {
  const scraps = fc.constantFrom(
    "",
    ...'<>"&/,-.09A[]{} ',
    "null",
    "1e999",
    "__proto__",
    "constructor",
    "<!--",
    "<data>",
  );
  const property = fc.property(
    fc.constantFrom(...FILES),
    fc.nat(),
    fc.nat(4),
    scraps,
    fc.boolean(),
    (file, place, cut, scrap, byProperty) => {
      const start = place % file.length;
      try {
        readMap(file.slice(0, start) + scrap + file.slice(start + cut), byProperty ? { wallProperty: "solid" } : {});
      } catch (error) {
        expect(error).toBeInstanceOf(GridwaveError);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
