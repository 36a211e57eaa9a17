// Which of a query's cells lie under a square unit, whose place is its top left cell.
import { type PackedPoint, pack, unpack } from "../points.js";

/** @internal */
export function covers(place: PackedPoint, size: number, cell: PackedPoint): boolean {
  const [corner, { x, y }] = [unpack(place), unpack(cell)];
  return x >= corner.x && x < corner.x + size && y >= corner.y && y < corner.y + size;
}

/** @internal The avoided cells, less those under a large unit at its own `places`. The engine spares a small unit's. */
export function withoutOwnCells(
  avoided: readonly PackedPoint[],
  places: readonly PackedPoint[],
  size: number,
): readonly PackedPoint[] {
  if (size === 1 || !avoided.length) return avoided;
  // Places are filed by blocks of the unit's size, so only four blocks can hold one that covers a cell.
  const blockOf = (x: number, y: number): PackedPoint => pack(Math.floor(x / size), Math.floor(y / size));
  const blocks = new Map<PackedPoint, PackedPoint[]>();
  for (const place of new Set(places)) {
    const { x, y } = unpack(place);
    if (!blocks.get(blockOf(x, y))?.push(place)) blocks.set(blockOf(x, y), [place]);
  }
  return avoided.filter((cell) => {
    const { x, y } = unpack(cell);
    const [left, top] = [Math.max(0, x - size + 1), Math.max(0, y - size + 1)];
    const near = [blockOf(x, y), blockOf(left, y), blockOf(x, top), blockOf(left, top)];
    return !near.some((block) => blocks.get(block)?.some((place) => covers(place, size, cell)));
  });
}
