// Seeded terrain with edges, links, wrapping or hexagons, as plain data.
import type { Edge, Link, Point } from "gridwave";
import { seeded } from "../../bindings/cli/bench/random.js";
import { type CostMap, openCell } from "../paths/maps.js";

export interface Layout {
  readonly hex: "none" | "odd-r";
  readonly wrap: "none" | "both";
}

export interface ShapedMap {
  readonly map: CostMap;
  readonly layout: Layout;
  /** No border comes twice. */
  readonly edges: readonly Edge[];
  /** No two start in one cell. */
  readonly links: readonly Link[];
}

const CELLS_PER_EDGE = 20;
const LINKS = 100;

export function neighboursOf({ width, height }: CostMap, { hex, wrap }: Layout, { x, y }: Point): Point[] {
  const cells = [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
  const shoved = y % 2 ? x + 1 : x - 1;
  if (hex === "odd-r") cells.push({ x: shoved, y: y + 1 }, { x: shoved, y: y - 1 });
  if (wrap === "both") return cells.map((cell) => ({ x: (cell.x + width) % width, y: (cell.y + height) % height }));
  return cells.filter((cell) => cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height);
}

function edgesOn({ width, height }: CostMap): Edge[] {
  const random = seeded(11);
  const edges: Edge[] = [];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0; x < width - 1; x++) {
      if (random(CELLS_PER_EDGE)) continue;
      const ends = [{ x, y }, random(2) ? { x: x + 1, y } : { x, y: y + 1 }];
      const [a, b] = random(2) ? ends : ends.reverse();
      edges.push({ a, b, state: random(2) ? "wall" : "one-way" });
    }
  }
  return edges;
}

function linksOn(map: CostMap): Link[] {
  const random = seeded(12);
  const links = new Map<number, Link>();
  for (let drawn = 0; drawn < LINKS; drawn++) {
    const [from, to] = [openCell(map, random), openCell(map, random)];
    if (from.x !== to.x || from.y !== to.y) links.set(from.y * map.width + from.x, { from, to, cost: 1 + random(100) });
  }
  return [...links.values()];
}

const plain = (map: CostMap): ShapedMap => ({ map, layout: { hex: "none", wrap: "none" }, edges: [], links: [] });

export const SHAPES: Record<string, (map: CostMap) => ShapedMap> = {
  [`an edge to ${CELLS_PER_EDGE} cells`]: (map) => ({ ...plain(map), edges: edgesOn(map) }),
  [`${LINKS} links`]: (map) => ({ ...plain(map), links: linksOn(map) }),
  wrapping: (map) => ({ ...plain(map), layout: { hex: "none", wrap: "both" } }),
  hexagons: (map) => ({ ...plain(map), layout: { hex: "odd-r", wrap: "none" } }),
};
