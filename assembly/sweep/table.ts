// Finds labels in a table, which has one for every cell of a grid, stored tile by tile. Each landmark has such a table.
import { CostPlane } from "../grid/cost-plane";
import { Point } from "../grid/point";
import { numberOfTile, placeOf } from "../grid/tile-plane";
import { Span } from "../memory/span";
import { Scale } from "./scale";
import { indexInRows } from "./tile-labels";

export function firstVectorOf(grid: CostPlane, place: Point, scale: Scale): i32 {
  return (4 * numberOfTile(grid, place)) << scale.shift;
}

export function blockIn(table: Span<v128>, grid: CostPlane, place: Point, scale: Scale): usize {
  return table.address(firstVectorOf(grid, place, scale));
}

export function labelIn(table: Span<v128>, grid: CostPlane, at: Point, scale: Scale): u32 {
  return scale.read(blockIn(table, grid, placeOf(at), scale), indexInRows(at));
}
