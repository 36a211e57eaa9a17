// Names what keeps one place from another, by asking whether there would be a way without it.
import { type Diagonal, type Grid, isReachable, type Point } from "gridwave";
import type { BoardContents } from "../model/contents.js";
import { gridOf } from "../model/grid-of.js";

/** One cell, or any of several, with what a message calls it. */
export interface Place {
  readonly name: string;
  readonly cells: readonly Point[];
}

export interface Rules {
  readonly diagonal: Diagonal;
  readonly breakWalls: number;
}

/** What a message calls the board's one-way moves, if it has any. Portals go both ways, but a file's links may not. */
export function oneWaysIn({ edges, links }: BoardContents): string | undefined {
  const hasEdges = edges.some(({ state }) => state === "one-way");
  if (links.length === 0) return hasEdges ? "one-way edges" : undefined;
  return hasEdges ? "one-way moves" : "one-way links";
}

function madeTwoWay(contents: BoardContents): BoardContents {
  const { edges, links } = contents;
  return {
    ...contents,
    edges: edges.filter(({ state }) => state === "wall"),
    links: links.flatMap((link) => [link, { ...link, from: link.to, to: link.from }]),
  };
}

function withoutWalls(contents: BoardContents): BoardContents {
  const { costs } = contents;
  return { ...contents, costs: { ...costs, data: new Uint8Array(costs.data.length).fill(1) } };
}

/** There must be no way from `from` to `to` under the rules. */
export function barrierBetween(contents: BoardContents, from: Place, to: Place, rules: Rules): string {
  const leads = (grid: Grid): boolean => isReachable(grid, from.cells[0], to.cells, rules);
  const [oneWays, twoWay] = [oneWaysIn(contents), madeTwoWay(contents)];
  if (oneWays && leads(gridOf(twoWay))) return `${oneWays} block the way from ${from.name} to ${to.name}`;

  const cut = `cut ${to.name} off from ${from.name}`;
  const { breakWalls } = rules;
  const hasThinWalls = twoWay.edges.length > 0;
  if (hasThinWalls && !leads(gridOf(withoutWalls(twoWay)))) {
    return `thin walls ${cut}${breakWalls > 0 ? ", and they cannot be broken" : ""}`;
  }
  const walls = hasThinWalls && leads(gridOf({ ...twoWay, edges: [] })) ? "walls and thin walls" : "walls";
  return `${walls} ${cut}${breakWalls > 0 ? `, and breaking ${breakWalls} is not enough` : ""}`;
}
