// Where a Tiled map's tiles land in the grid, against Tiled's own drawing and a layer-by-layer join.
import fc from "fast-check";
import { readMap } from "gridwave/maps";
import { expect, test } from "vitest";
import { at, csvLayer, tag, tmx } from "./editor-files.js";

const between = (min, max) => fc.integer({ min, max });
const tilesOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, index) => at(x + (index % width), y + Math.floor(index / width)));
const chunks = fc
  .record({ x: between(-4, 4), y: between(-4, 4), width: between(1, 5), height: between(1, 5) })
  .chain((box) => {
    const area = box.width * box.height;
    return fc.array(between(0, 3), { minLength: area, maxLength: area }).map((tiles) => ({ box, tiles }));
  });
const chunked = (name, list) =>
  tag("layer", { name }, tag("data", { encoding: "csv" }, ...list.map(({ box, tiles }) => tag("chunk", box, tiles))));

test.each([
  [33, 29, "y", "odd", at(48, 58.5)],
  [32, 32, "y", "even", at(64, 61.5)],
  [29, 33, "x", "odd", at(36.5, 96)],
])("hexagons of %d x %d with an odd side are rounded as in Tiled", (tilewidth, tileheight, axis, index, centre) => {
  const kind = { orientation: "hexagonal", staggeraxis: axis, staggerindex: index, hexsidelength: 15 };
  const { centreOf, cellAt } = readMap(tmx({ ...kind, tilewidth, tileheight }, csvLayer("Walls", "1,0,0,0,0,0")));
  expect([centreOf(at(1, 2)), cellAt(centre)]).toEqual([centre, at(1, 2)]);
});

test("a staggered map is the smallest grid of its diamonds, each where Tiled draws it", () => {
  const staggers = fc.record({ staggeraxis: fc.constantFrom("x", "y"), staggerindex: fc.constantFrom("odd", "even") });
  const holds = (stagger, { box, tiles }, spare) => {
    const kind = { orientation: "staggered", infinite: 1, tilewidth: 32 + spare, tileheight: 16 + spare, ...stagger };
    const file = tmx(kind, chunked("a", [{ box, tiles }]));
    const { grid, cellAt, centreOf, notes } = readMap(file, { legend: { 1: 2, 2: 3, 3: 4 } });
    const shove = (line) => Number((line & 1) === Number(stagger.staggerindex === "odd"));
    const expected = new Uint8Array(grid.width * grid.height);
    const cells = tilesOf(box).map(({ x, y }, index) => {
      const byRows = stagger.staggeraxis === "y";
      const centre = byRows ? at(32 * x + 16 * shove(y) + 16, 8 * y + 8) : at(16 * x + 16, 16 * y + 8 * shove(x) + 8);
      const cell = cellAt(centre);
      expect(centreOf(cell)).toEqual(centre);
      expect(cellAt(at(centre.x + 9, centre.y + 5))).toEqual(at(cell.x + 1, cell.y));
      expect(cellAt(at(centre.x - 9, centre.y + 5))).toEqual(at(cell.x, cell.y + 1));
      expected[cell.y * grid.width + cell.x] = tiles[index] + 1;
      return cell;
    });
    expect(grid.toCosts().data).toEqual(expected);
    const range = (axis) => [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis])));
    expect([...range("x"), ...range("y")]).toEqual([0, grid.width - 1, 0, grid.height - 1]);
    expect(notes.join()).toContain("not numbered as in Tiled");
  };
  fc.assert(fc.property(staggers, chunks, between(0, 1), holds), { seed: 1, numRuns: 200 });
});

test("layers of scattered chunks join as if each were drawn out in full", () => {
  const layers = fc.array(fc.array(chunks, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 });
  const holds = (list, empty) => {
    const legend = { 0: empty, 1: 0, 2: 2, 3: 7 };
    const file = tmx({ infinite: 1 }, ...list.map((layer) => chunked("a", layer)));
    const { grid, cellAt } = readMap(file, { layer: "a", legend });
    const drawn = list.map((layer) => {
      const costs = new Uint8Array(grid.width * grid.height).fill(empty);
      for (const { box, tiles } of layer) {
        const cells = tilesOf(box).map(({ x, y }) => cellAt(at(16 * x, 16 * y)));
        for (const [index, { x, y }] of cells.entries()) costs[y * grid.width + x] = legend[tiles[index]];
      }
      return costs;
    });
    const join = (costs) => (costs.includes(0) ? 0 : Math.max(...costs));
    expect(grid.toCosts().data).toEqual(drawn[0].map((_, index) => join(drawn.map((costs) => costs[index]))));
  };
  fc.assert(fc.property(layers, fc.constantFrom(0, 1, 5), holds), { seed: 1, numRuns: 200 });
});

test("hundreds of layers are all joined", () => {
  const layerAt = (x) => chunked("a", [{ box: { x, y: 0, width: 1, height: 1 }, tiles: [x % 2] }]);
  const file = tmx({ infinite: 1 }, ...Array.from({ length: 300 }, (_, x) => layerAt(x)));
  expect(readMap(file, { layer: "a" }).grid.toCosts().data.join("")).toBe("10".repeat(150));
});
