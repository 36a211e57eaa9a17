// A rectangle of cells, each a wall or a cost to enter.
import { flag } from "../arguments.js";
import { Terrain } from "../engine/terrain.js";
import { ViewTerrain } from "../engine/view.js";
import { invalid, quote, withinMemory } from "../error.js";
import { checkGridSize } from "../limits.js";
import { checkRectangle, packPoint } from "../points.js";
import { STATE, setState } from "../state.js";
import type { Cells, Point, Raster, Rectangle } from "../types.js";
import { convertCells, isByte, readBytes } from "./cells.js";
import {
  type Edge,
  type EdgeState,
  edgesOf,
  isEdgeOpen,
  type Layout,
  type LayoutChange,
  type Link,
  layoutOf,
  linksOf,
  refuseShape,
  setEdge,
  setLayout,
  setLink,
} from "./shape.js";
import { lensOf, type ViewOptions } from "./view.js";

const COST_RANGE = "a whole number from 0 (a wall) to 255";
const FIXED = { writable: false, configurable: false };

function isNumeric(value: unknown): boolean {
  return typeof value === "number" || typeof value === "boolean";
}

function checkCost(cost: number): number {
  if (isByte(cost)) return cost;
  throw invalid(`a cost must be ${COST_RANGE}, not ${quote(cost)}`);
}

function notNumeric(value: unknown, x: number, y: number): Error {
  return invalid(`the cell at ${quote({ x, y })} must be a number or a boolean, not ${quote(value)}`);
}

/** Lets this module hand the constructor a terrain that is already made, without a public parameter for it. */
let adopted: Terrain | undefined;

/** @internal A grid that takes the cells as its own. */
export function gridOver(cells: Raster<Uint8Array>): Grid {
  return gridOf(new Terrain(cells));
}

function gridOf(terrain: Terrain): Grid {
  adopted = terrain;
  return new Grid(terrain.width, terrain.height);
}

/** Checks that `grid` is one, and gives what is behind it, up to date. */
function stateOf(grid: Grid): Terrain {
  const terrain: unknown = grid?.[STATE]?.();
  if (!(terrain instanceof Terrain)) {
    throw invalid(`grid must be a Grid, as Grid.fromWalls makes from a matrix, not ${quote(grid)}`);
  }
  terrain.catchUp();
  return terrain;
}

/** @internal The same, for a query. */
export function terrainOf(grid: Grid): Terrain {
  const terrain = stateOf(grid);
  checkShape(terrain);
  return terrain;
}

/** @internal Refuses a shape that large units cannot have. */
export function checkShape(terrain: Terrain): void {
  if (terrain.unitSize > 1) refuseShape("a view with a size above 1", terrain.shape.describe());
}

/** @internal */
export function isGrid(value: unknown): value is Grid {
  return (value as Grid | undefined)?.[STATE]?.() instanceof Terrain;
}

function editable(grid: Grid): Terrain {
  const terrain = stateOf(grid);
  if (terrain instanceof ViewTerrain) throw invalid("a view is read-only; edit the grid that it was made from");
  return terrain;
}

/**
 * A rectangle of cells. Each is a wall, or costs 1 to 255 to enter.
 * @example
 * const grid = new Grid(3, 2);
 * grid.setWall({ x: 1, y: 0 });
 * console.log(grid.isWall({ x: 1, y: 0 })); // true
 */
export class Grid {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal */
  declare readonly [STATE]: () => Terrain;

  /** All open, at cost 1. It refuses a side that is not a whole number from 1 to 65,535, and more than 2^28 cells. */
  constructor(width: number, height: number) {
    const terrain = adopted;
    adopted = undefined;
    checkGridSize(width, height);
    this.width = width;
    this.height = height;
    Object.defineProperties(this, { width: FIXED, height: FIXED });
    const allOpen = (): Uint8Array => new Uint8Array(width * height).fill(1);
    setState(this, terrain ?? new Terrain({ width, height, data: withinMemory(allOpen) }));
  }

  /**
   * Makes a grid in which non-zero or `true` is a wall. It refuses ragged rows, and values that are not numbers or
   * booleans.
   * @example
   * console.log(Grid.fromWalls([[0, 1]]).isWall({ x: 1, y: 0 })); // true
   */
  static fromWalls(cells: Cells): Grid {
    return gridOver(
      convertCells(cells, "cells", (value, x, y) => {
        if (isNumeric(value) && !Number.isNaN(value)) return value ? 0 : 1;
        throw notNumeric(value, x, y);
      }),
    );
  }

  /**
   * Makes a grid in which 0 is a wall, and 1 to 255 the cost to enter. `toCost` turns other values into those. It
   * refuses ragged rows and any other cost.
   * @example
   * console.log(Grid.fromCosts([[1, 9]]).getCost({ x: 1, y: 0 })); // 9
   */
  static fromCosts(cells: Cells, toCost?: (value: number) => number): Grid {
    if (toCost === undefined) return gridOver(readBytes(cells, "cells", "cost", true));
    if (typeof toCost !== "function") throw invalid(`toCost must be a function, not ${quote(toCost)}`);
    return gridOver(
      convertCells(cells, "cells", (value, x, y) => {
        if (!isNumeric(value)) throw notNumeric(value, x, y);
        const cost = toCost(value as number);
        if (isByte(cost)) return cost;
        throw invalid(`toCost must give ${COST_RANGE}, not ${quote(cost)} for ${quote(value)} at ${quote({ x, y })}`);
      }),
    );
  }

  /** Whether a cell is a wall. It refuses a point outside the grid. */
  isWall(at: Point): boolean {
    return this.getCost(at) === 0;
  }

  /**
   * Makes a cell a wall, by default. `false` opens a wall at cost 1, and leaves an open cell alone. It refuses a point
   * outside the grid, and any edit to a view.
   */
  setWall(at: Point, wall = true): void {
    this.setCost(at, flag(wall, "wall") ? 0 : this.getCost(at) || 1);
  }

  /** The cost to enter a cell, or 0 for a wall. It refuses a point outside the grid. */
  getCost(at: Point): number {
    const terrain = stateOf(this);
    return terrain.costAt(packPoint(at, terrain, "the cell"));
  }

  /**
   * Sets the cost to enter a cell: a whole number from 0, a wall, to 255. It refuses a point outside the grid, and any
   * edit to a view.
   */
  setCost(at: Point, cost: number): void {
    const terrain = editable(this);
    const cell = packPoint(at, terrain, "the cell");
    terrain.setCost(cell, checkCost(cost));
  }

  /** Sets every cell of a rectangle to one cost, where 0 is a wall. It refuses a rectangle that leaves the grid. */
  fill(rectangle: Rectangle, cost: number): void {
    const terrain = editable(this);
    terrain.fill(checkRectangle(rectangle, terrain), checkCost(cost));
  }

  /** Whether the cells are hexagons, and which sides are joined. Both are `"none"` at first. */
  get layout(): Layout {
    return layoutOf(stateOf(this));
  }

  /**
   * Makes the cells hexagons or squares, and joins opposite sides. What is left out stays as it was. It is refused while
   * any edge is not open, for a wrapped side under 3 long, and for an odd one where lines of hexagons would meet.
   */
  setLayout(layout: LayoutChange): void {
    setLayout(editable(this), layout);
  }

  /**
   * Sets the border between two cells, which must share a side. `"one-way"` lets steps through from `a` to `b` only. It
   * refuses a point outside the grid, and any edit to a view.
   */
  setEdge(a: Point, b: Point, state: EdgeState): void {
    setEdge(editable(this), a, b, state);
  }

  /** Whether the border between two cells, which must share a side, lets a step from `a` to `b` through. */
  isEdgeOpen(a: Point, b: Point): boolean {
    return isEdgeOpen(stateOf(this), a, b);
  }

  /** The edges that are not open. */
  edges(): Edge[] {
    return edgesOf(stateOf(this));
  }

  /**
   * Sets a one-way jump between two different cells. `cost`, up to 65,535, is all that it costs, and 0 removes it. It
   * refuses a point outside the grid, and any edit to a view.
   */
  setLink(from: Point, to: Point, cost: number): void {
    setLink(editable(this), from, to, cost);
  }

  /** The cost of the link from one cell to another, or 0 if there is none. It refuses a point outside the grid. */
  getLink(from: Point, to: Point): number {
    const terrain = stateOf(this);
    return terrain.linkCost(packPoint(from, terrain, "from"), packPoint(to, terrain, "to"));
  }

  /** Every link, oldest first. */
  links(): Link[] {
    return linksOf(stateOf(this));
  }

  /**
   * A read-only grid that follows every edit of this one, as another faction or a larger unit sees it. Any call takes
   * it, and one that is dropped costs nothing. A view of a view is refused.
   * @example
   * const grid = new Grid(4, 2);
   * const ogre = grid.view({ size: 2 });
   * grid.setWall({ x: 2, y: 1 });
   * console.log(distance(ogre, { x: 0, y: 0 }, { x: 2, y: 0 })); // Infinity
   */
  view(options: ViewOptions = {}): GridView {
    const parent = stateOf(this);
    if (parent instanceof ViewTerrain) throw invalid("a view of a view is not supported; make both from the same grid");
    return gridOf(new ViewTerrain(parent, lensOf(options))) as GridView;
  }

  /** A copy of the costs alone, which `Grid.fromCosts` reads. `saveGrid` also keeps the layout, edges and links. */
  toCosts(): Raster<Uint8Array> {
    const { width, height, costs } = stateOf(this);
    return { width, height, data: withinMemory(() => costs.slice()) };
  }
}

/** What `grid.view` gives: a grid that every query takes, and whose edits cannot be called. */
export interface GridView extends Grid {
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly setWall: never;
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly setCost: never;
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly fill: never;
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly setLayout: never;
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly setEdge: never;
  /** A view is read-only. Call it on the grid that the view was made from. */
  readonly setLink: never;
  /** There is no view of a view. Make both from the same grid. */
  readonly view: never;
}
