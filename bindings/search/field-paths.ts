// Follows a field's headings from a cell to its source.
import { AT_SOURCE, BY_LINK, EXACT_DIAGONAL, EXACT_STRAIGHT } from "../../assembly/boundary.js";
import { withinMemory } from "../error.js";
import { dxOf, dyOf } from "../headings.js";
import { checkPoint, type PackedPoint, pack } from "../points.js";
import type { Point } from "../types.js";
import type { FieldValues } from "./field-values.js";
import { GridPath, type Path } from "./path.js";

export interface FieldState {
  readonly width: number;
  readonly height: number;
  readonly values: FieldValues;
  readonly avoided: readonly PackedPoint[];
  readonly points: readonly PackedPoint[];
  readonly offsets: readonly number[] | undefined;
  /** Once a source has been asked for: the point on each source, and for each value its source plus one, if known. */
  sources?: { readonly pointAt: Map<PackedPoint, number>; readonly known: Int32Array };
}

export function costAt({ width, height, values }: FieldState, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? values.cost(x, y) : Infinity;
}

/** The next cell toward the source, in a heading other than AT_SOURCE. A step that leaves the grid is a wrapping one. */
export function onward({ width, height, values }: FieldState, at: PackedPoint, heading: number): PackedPoint {
  if (heading === BY_LINK) return values.links.get(at) as PackedPoint;
  const x = (at & 0xffff) + dxOf(heading);
  const y = (at >>> 16) + dyOf(heading);
  return pack(x < 0 ? width - 1 : x === width ? 0 : x, y < 0 ? height - 1 : y === height ? 0 : y);
}

/** Visits each cell from one that has a way up to its source, and returns how many there are. */
function follow(
  field: FieldState,
  at: PackedPoint,
  visit?: (at: PackedPoint, index: number, heading: number) => void,
): number {
  for (let index = 0; ; index++) {
    const heading = field.values.heading(at & 0xffff, at >>> 16);
    visit?.(at, index, heading);
    if (heading === AT_SOURCE) return index + 1;
    at = onward(field, at, heading);
  }
}

/** Below this a cost's fraction is precise enough to tell its diagonals. Above it an offset is too small to matter. */
const MOST_SEPARABLE = 2 ** 26;

/**
 * A cost that includes a large offset has lost its last digits. So it is taken apart into straights and diagonals, as
 * assembly/moves/cost.ts does, and the offset comes off the straights before the two are added.
 */
function lessOffset(cost: number, offset: number): number {
  if (!offset || Number.isInteger(2 * cost) || cost >= MOST_SEPARABLE) return cost - offset;
  const diagonals = (Math.round((cost % 1) * EXACT_STRAIGHT) * EXACT_DIAGONAL) % EXACT_STRAIGHT;
  return Math.round(cost - diagonals * Math.SQRT2) - offset + diagonals * Math.SQRT2;
}

/** The path from a cell to the nearest source, or, if `outward`, from the source to it. */
export function pathOf(field: FieldState, cell: Point, outward: boolean): Path | null {
  checkPoint(cell, "the cell");
  const { x, y } = cell;
  let cost = costAt(field, x, y);
  if (cost === Infinity) return null;
  // The path is measured first, because a plain array that grows too long ends the process.
  const length = follow(field, pack(x, y));
  const coords = withinMemory(() => new Int32Array(2 * length));
  const links: number[] = [];
  follow(field, pack(x, y), (at, index, heading) => {
    const place = outward ? length - 1 - index : index;
    coords[2 * place] = at & 0xffff;
    coords[2 * place + 1] = at >>> 16;
    if (heading === AT_SOURCE) cost = lessOffset(cost, costAt(field, at & 0xffff, at >>> 16));
    if (heading === BY_LINK) links.push(outward ? place : place + 1);
  });
  return new GridPath({ coords, cost, links: outward ? links.reverse() : links }, field);
}

/** Of several points on one cell, the first with the least offset stands for it. */
function pointsByCell({ points, offsets }: FieldState): Map<PackedPoint, number> {
  const pointAt = new Map<PackedPoint, number>();
  points.forEach((at, index) => {
    const rival = pointAt.get(at);
    if (rival === undefined || (offsets && offsets[index] < offsets[rival])) pointAt.set(at, index);
  });
  return pointAt;
}

/** For a cell that has a way. Every cell that is passed learns its source too, so that no path is followed twice. */
export function sourceOf(field: FieldState, from: PackedPoint): number {
  const { values } = field;
  if (field.points.length === 1) return 0;
  field.sources ??= { pointAt: pointsByCell(field), known: withinMemory(() => new Int32Array(values.length)) };
  const { pointAt, known } = field.sources;
  let last = 0;
  let found = 0;
  for (let at = from; !found; ) {
    const index = values.indexOf(at & 0xffff, at >>> 16);
    found = known[index];
    if (found) break;
    // Until the source is found, the cells that were passed are chained through their own entries.
    known[index] = last;
    last = ~index;
    const heading = values.heading(at & 0xffff, at >>> 16);
    if (heading === AT_SOURCE) found = (pointAt.get(at) as number) + 1;
    else at = onward(field, at, heading);
  }
  while (last) {
    const index = ~last;
    last = known[index];
    known[index] = found;
  }
  return found - 1;
}
