// Finds the board's path at any angle, or says why it has none.
import { findAnyAnglePath, type Grid, type Point } from "gridwave";
import { type BoardContents, ofKind, portalLinks } from "../model/contents.js";
import type { AnyAngleAnswer } from "./protocol.js";
import { report, timed } from "./report.js";

/** For each grid, a view in which every open cell costs 1. It is kept, because the search's cache goes with it. */
const levelViews = new WeakMap<Grid, Grid>();

function levelled(grid: Grid): Grid {
  const view = levelViews.get(grid) ?? grid.view({ toCost: () => 1 });
  levelViews.set(grid, view);
  return view;
}

function hasTerrain(costs: Uint8Array): boolean {
  for (let index = 0; index < costs.length; index++) if (costs[index] > 1) return true;
  return false;
}

/** What the board has that the search cannot heed. A way that ignored one of these would be wrong. */
function unheededIn({ layout, edges, links, markers }: BoardContents): string[] {
  const has = {
    hexagons: layout.hex !== "none",
    wrapping: layout.wrap !== "none",
    "thin walls": edges.some(({ state }) => state === "wall"),
    "one-way edges": edges.some(({ state }) => state === "one-way"),
    portals: portalLinks(markers).length > 0,
    links: links.length > 0,
    stops: ofKind(markers, "stop").length > 0,
    doors: ofKind(markers, "door").length > 0,
  };
  return Object.entries(has).flatMap(([name, isThere]) => (isThere ? [name] : []));
}

function obstacleTo(ground: Grid, start: Point, goal: Point, radius: number): string {
  const cramped = Object.entries({ "the start": start, "the goal": goal })
    .filter(([, end]) => !findAnyAnglePath(ground, end, end, { radius }))
    .map(([name]) => name);
  const body = `a body ${2 * radius} ${radius === 0.5 ? "cell" : "cells"} wide`;
  if (cramped.length > 0) return `${body} does not fit at ${cramped.length > 1 ? "either end" : cramped[0]}`;
  // Whatever a point can pass is at least a cell wide.
  if (radius > 0.5 && findAnyAnglePath(ground, start, goal)) return `every way is too narrow for ${body}`;
  return "it cannot break a wall, or slip between two that meet at a corner";
}

export function answerAnyAngle(grid: Grid, contents: BoardContents, radius: number): AnyAngleAnswer {
  const unheeded = unheededIn(contents);
  if (unheeded.length > 0) {
    return {
      obstacle: `it does not work with ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(unheeded)}`,
    };
  }

  report("Finding the path at any angle");
  const [start, goal] = contents.markers;
  const ignoresCosts = hasTerrain(contents.costs.data);
  const ground = ignoresCosts ? levelled(grid) : grid;
  const [way, timing] = timed("findAnyAnglePath", () => findAnyAnglePath(ground, start, goal, { radius }));
  if (!way) return { radius, timing, obstacle: obstacleTo(ground, start, goal, radius) };
  const line = Float64Array.from(way.points.flatMap(({ x, y }) => [x, y]));
  return { radius, timing, way: { line, length: way.cost, ignoresCosts } };
}
