// Distance and range fields: the cost between every cell and the nearest of some points.

import { AT_SOURCE } from "../../assembly/boundary.js";
import { fieldData } from "../engine/search.js";
import { count, invalid, quote, withinMemory } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { checkPoints } from "../limits.js";
import { checkPoint, pack, unpack } from "../points.js";
import { STATE, setState } from "../state.js";
import type { Point } from "../types.js";
import { costAt, type FieldState, onward, pathOf, sourceOf } from "./field-paths.js";
import { valuesOf } from "./field-values.js";
import type { Only } from "./only-options.js";
import type { Path } from "./path.js";
import { addEnds, exactQueryOf, MOVE_OPTIONS, type MoveOptions } from "./query.js";

/** What `distanceField` and `rangeField` take. */
export interface FieldOptions extends MoveOptions {
  /**
   * A whole number from 0 to 2^24 for each of the field's points, added to every way that ends or starts there. `at`
   * and `maxCost` include it; a path's `cost` does not. By default all are 0.
   */
  offsets?: ArrayLike<number> | undefined;
}

const FIELD_OPTIONS = /* @__PURE__ */ MOVE_OPTIONS.concat("offsets");
const GREATEST_OFFSET = 2 ** 24;

/** The cost between every cell and the nearest of some points. It is a snapshot: no later edit changes it. */
export interface Field {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** A cell's cost, offset included; `Infinity` where there is no way, outside the grid too. */
  at(cell: Point): number;
  /** Every cell's cost, row by row. */
  toArray(): Float64Array;
  /** The cells that have a way, row by row. It refuses more than 2^24. */
  cells(): Point[];
  /** The index of the field's point that the cell's path ends or starts at, or -1 where there is no way. */
  source(cell: Point): number;
}

/** The cost from every cell to the nearest goal, and the way there. */
export interface DistanceField extends Field {
  /** One step along a cheapest way; `null` where that way ends, or where there is none. */
  next(cell: Point): Point | null;
  /** The cheapest path from a cell to a goal; `null` if there is no way. */
  pathFrom(cell: Point): Path | null;
}

/** The cost from the nearest start to every cell, and the way there. */
export interface RangeField extends Field {
  /** The cheapest path from a start to a cell; `null` if there is no way. */
  pathTo(cell: Point): Path | null;
}

class Snapshot implements Field {
  readonly width: number;
  readonly height: number;
  declare readonly [STATE]: () => FieldState;

  constructor(state: FieldState) {
    this.width = state.width;
    this.height = state.height;
    setState(this, state);
  }

  at(cell: Point): number {
    checkPoint(cell, "the cell");
    return costAt(this[STATE](), cell.x, cell.y);
  }

  toArray(): Float64Array {
    const { width, height, values } = this[STATE]();
    const costs = withinMemory(() => new Float64Array(width * height));
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) costs[y * width + x] = values.cost(x, y);
    return costs;
  }

  cells(): Point[] {
    const field = this[STATE]();
    const visitCells = (visit: (x: number, y: number) => void): void =>
      field.values.forEachStretch((left, right, y) => {
        for (let x = left; x < right; x++) if (costAt(field, x, y) < Infinity) visit(x, y);
      });
    let covered = 0;
    visitCells(() => covered++);
    checkPoints(covered, "cells that have a way");
    const cells: Point[] = [];
    visitCells((x, y) => cells.push({ x, y }));
    return cells;
  }

  source(cell: Point): number {
    checkPoint(cell, "the cell");
    const field = this[STATE]();
    const { x, y } = cell;
    return costAt(field, x, y) === Infinity ? -1 : sourceOf(field, pack(x, y));
  }
}

class InwardField extends Snapshot implements DistanceField {
  next(cell: Point): Point | null {
    if (this.at(cell) === Infinity) return null;
    const field = this[STATE]();
    const heading = field.values.heading(cell.x, cell.y);
    return heading === AT_SOURCE ? null : unpack(onward(field, pack(cell.x, cell.y), heading));
  }

  pathFrom(cell: Point): Path | null {
    return pathOf(this[STATE](), cell, false);
  }
}

class OutwardField extends Snapshot implements RangeField {
  pathTo(cell: Point): Path | null {
    return pathOf(this[STATE](), cell, true);
  }
}

/** Undefined where they would add nothing. */
function offsetsOf(given: ArrayLike<number> | undefined, points: number): number[] | undefined {
  if (given === undefined) return undefined;
  if (typeof given !== "object" || given?.length !== points) {
    throw invalid(`offsets must be an array of ${count(points, "number")}, one for each point, not ${quote(given)}`);
  }
  const offsets = Array.from({ length: points }, (_, index) => {
    const offset = given[index];
    if (Number.isInteger(offset) && offset >= 0 && offset <= GREATEST_OFFSET) return offset;
    throw invalid(`offsets[${index}] must be a whole number from 0 to ${GREATEST_OFFSET}, not ${quote(offset)}`);
  });
  return offsets.some(Boolean) ? offsets : undefined;
}

function build(
  grid: Grid,
  sources: Point | readonly Point[],
  options: FieldOptions | undefined,
  outward: boolean,
): FieldState {
  const terrain = terrainOf(grid);
  const query = exactQueryOf(
    terrain,
    addEnds([], sources, terrain, outward ? "starts" : "goals"),
    options,
    FIELD_OPTIONS,
  );
  const offsets = offsetsOf(options?.offsets, query.points.length);
  const data = fieldData(terrain, query, outward, offsets);
  const values = withinMemory(() => valuesOf(data, terrain, outward));
  return {
    width: terrain.width,
    height: terrain.height,
    values,
    avoided: query.avoided,
    points: query.points,
    offsets,
  };
}

/**
 * The cost from every cell to the nearest of `goals`: one search that steers any number of units. It refuses a point
 * outside the grid, `closest: true`, and an option that is unknown or out of range.
 * @example
 * const field = distanceField(new Grid(5, 1), { x: 4, y: 0 });
 * console.log(field.at({ x: 0, y: 0 }), field.next({ x: 0, y: 0 })); // 4 { x: 1, y: 0 }
 */
export function distanceField(
  grid: Grid,
  goals: Point | readonly Point[],
  options?: Only<FieldOptions>,
): DistanceField {
  return new InwardField(build(grid, goals, options, false));
}

/**
 * The cost from the nearest of `starts` to every cell: with `maxCost`, a unit's movement range. It refuses a point
 * outside the grid, `closest: true`, and an option that is unknown or out of range.
 * @example
 * console.log(rangeField(new Grid(9, 9), { x: 4, y: 4 }, { maxCost: 1 }).cells().length); // 5
 */
export function rangeField(grid: Grid, starts: Point | readonly Point[], options?: Only<FieldOptions>): RangeField {
  return new OutwardField(build(grid, starts, options, true));
}
