// Questions about a map that are not paths: its regions, its clearance, and what can be seen on it.

import { checkOptions } from "../arguments.js";
import { clearanceData, regionData, visibleCells } from "../engine/analysis.js";
import { GridwaveError, invalid, quote } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { refuseShape } from "../grid/shape.js";
import { checkPoints } from "../limits.js";
import { packPoint, unpack } from "../points.js";
import type { Only } from "../search/only-options.js";
import { type Diagonal, ruleOf, STEP_OPTIONS, type StepOptions } from "../search/query.js";
import type { Point, Raster } from "../types.js";

/** What `findRegions` takes. */
export interface RegionOptions extends StepOptions {
  /** The default is `"never"`. Only `"always"` joins cells that touch at a corner alone. */
  diagonal?: Diagonal | undefined;
}

/** The parts of a grid between which there is no move. */
export interface Regions {
  /** How many there are. */
  count: number;
  /** The number of cells in each. */
  sizes: Int32Array;
  /** Each cell's region, numbered from 0 by first cell, row by row; -1 on a wall. */
  labels: Raster<Int32Array>;
}

/** What `fieldOfView` takes. */
export interface SightOptions {
  /** How far the eye sees, in a straight line and inclusive. The default is no limit. */
  radius?: number | undefined;
}

/**
 * Labels the grid's regions. Cells that a move joins, in either direction, share one. It refuses any option but
 * `diagonal` and `diagonalCost`.
 * @example
 * const { count, sizes } = findRegions(parseGrid(["..#."]));
 * console.log(count, [...sizes]); // 2 [ 2, 1 ]
 */
export function findRegions(grid: Grid, options: Only<RegionOptions> = {}): Regions {
  const terrain = terrainOf(grid);
  const { width, height } = terrain;
  checkOptions(options, STEP_OPTIONS);
  const found = regionData(terrain, ruleOf(terrain, options));
  if (!found)
    throw new GridwaveError("LIMIT_EXCEEDED", `the regions of this ${width} x ${height} grid do not fit in memory`);
  return { count: found.sizes.length, sizes: found.sizes, labels: { width, height, data: found.labels } };
}

/**
 * The straight line from each cell's centre to the nearest wall's: 0 on a wall, and `Infinity` if there is none. The
 * border is no wall. It refuses hexagons, wrapping and edges.
 * @example
 * console.log([...clearance(parseGrid(["#..."])).data]); // [ 0, 1, 2, 3 ]
 */
export function clearance(grid: Grid): Raster<Float32Array> {
  const terrain = terrainOf(grid);
  refuseShape("clearance", terrain.shape.describeSides());
  return { width: terrain.width, height: terrain.height, data: clearanceData(terrain) };
}

/**
 * The cells that an eye sees, row by row, itself and walls included. If one open cell sees another, that one sees it
 * too. It refuses hexagons, wrapping and edges. By default it sees to any distance.
 * @example
 * console.log(fieldOfView(parseGrid(["..#."]), { x: 0, y: 0 }).map(({ x }) => x)); // [ 0, 1, 2 ]
 */
export function fieldOfView(grid: Grid, eye: Point, options: SightOptions = {}): Point[] {
  const terrain = terrainOf(grid);
  const at = packPoint(eye, terrain, "eye");
  checkOptions(options, ["radius"]);
  const { radius = Infinity } = options;
  if (typeof radius !== "number" || !(radius >= 0))
    throw invalid(`radius must be a number from 0, not ${quote(radius)}`);
  refuseShape("fieldOfView", terrain.shape.describeSides());
  const cells = visibleCells(terrain, at, radius);
  checkPoints(cells.length, "cells in view");
  const points = new Array<Point>(cells.length);
  for (let index = 0; index < cells.length; index++) points[index] = unpack(cells[index]);
  return points;
}
