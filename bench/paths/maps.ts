// Seeded maps, and random cells on them.
import { generateGrid, type Point, type Raster } from "gridwave";
import { type Random, seeded } from "../../bindings/cli/bench/random.js";

/** The cost of entering each cell; 0 is a wall. */
export type CostMap = Raster<Uint8Array>;
export type Family = Pick<Parameters<typeof generateGrid>[0], "kind" | "density">;

const PATCH_SIDE = 16;

export function mapOf(family: Family, size: number): CostMap {
  const map = generateGrid({ ...family, width: size, height: size, seed: 1 }).toCosts();
  // The smallest caves are solid rock, and a query needs somewhere to stand.
  if (!map.data.includes(1)) map.data[0] = 1;
  return map;
}

/** Square patches that cost 1 to 9, with a tenth of the cells walls. */
export function terrain(size: number): CostMap {
  const map = mapOf({ kind: "random", density: 0.1 }, size);
  const random = seeded(2);
  const across = Math.ceil(size / PATCH_SIDE);
  const patches = Array.from({ length: across ** 2 }, () => 1 + random(9));
  const patchAt = (x: number, y: number) => patches[Math.floor(y / PATCH_SIDE) * across + Math.floor(x / PATCH_SIDE)];
  return { ...map, data: map.data.map((open, cell) => open * patchAt(cell % size, Math.floor(cell / size))) };
}

/** The map must have an open cell that is `wanted`. */
export function openCell({ width, height, data }: CostMap, random: Random, wanted = (_: Point) => true): Point {
  while (true) {
    const cell = { x: random(width), y: random(height) };
    if (data[cell.y * width + cell.x] && wanted(cell)) return cell;
  }
}

/** A hash that depends on every cell's value and on its place. Values are cut to 32-bit integers. */
export function checksum({ width, height }: CostMap, valueAt: (cell: Point) => number): number {
  let sum = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sum = (Math.imul(sum, 31) + (valueAt({ x, y }) | 0)) | 0;
  }
  return sum;
}
