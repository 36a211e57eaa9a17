// The bindings' calls that make, change and free a terrain.
import { Hex, Wrap } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { Point, point } from "../grid/point";
import { inbox } from "../memory/mailbox";
import { Span } from "../memory/span";
import { Terrain } from "./terrain";

/** The costs are then to be written, row after row, to `terrainCosts`, and `finishTerrain` called. */
export function createTerrain(width: i32, height: i32): Terrain {
  return Terrain.over(GridMap.create(width, height));
}

export function terrainCosts(terrain: Terrain): Span<u8> {
  return terrain.map.costs;
}

export function finishTerrain(terrain: Terrain): void {
  terrain.map.finish();
}

export function freeTerrain(terrain: Terrain): void {
  terrain.free();
}

export function editCell(terrain: Terrain, at: Point, cost: i32): void {
  terrain.setCost(at, cost);
}

/** The inbox holds the rectangle's costs, in rows that are `pitch` apart. */
export function editCells(terrain: Terrain, corner: Point, width: i32, height: i32, pitch: i32): void {
  const costs = inbox<u8>();
  // The bindings have given up their copy of the landmarks, even if no cell changes.
  terrain.noteEdit(corner, false);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) terrain.setCost(corner + point(x, y), costs[y * pitch + x]);
}

export function fillCells(terrain: Terrain, corner: Point, width: i32, height: i32, cost: i32): void {
  // As in `editCells`.
  terrain.noteEdit(corner, false);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) terrain.setCost(corner + point(x, y), cost);
}

export function dropHierarchies(terrain: Terrain): void {
  terrain.dropHierarchies();
}

/** Only for a terrain that has just been made. */
export function editLayout(terrain: Terrain, hex: Hex, wrap: Wrap): void {
  terrain.map.layout.set(hex, wrap);
}

/** The inbox holds `count` pairs of a cell and a bit for each heading in which it cannot be left. */
export function editEdges(terrain: Terrain, count: i32): void {
  const words = inbox<i32>();
  for (let at = 0; at < 2 * count; at += 2) terrain.setShutSteps(words[at], words[at + 1]);
}

/** The inbox holds `count` links, each two cells and a cost. Either all of them are new, or none is. */
export function editLinks(terrain: Terrain, count: i32, areNew: bool): void {
  const words = inbox<i32>();
  for (let at = 0; at < 3 * count; at += 3) terrain.setLink(words[at], words[at + 1], words[at + 2], areNew);
}
