// Turns shapes into walls and edges. A cell is a wall if a shape holds its centre. The edge between two open cells is
// a wall if a shape meets the line between their centres.
import { Grid, type Point } from "../../index.js";
import { checkShapeWork } from "../../limits.js";
import { type Axis, type Family, familiesOf, type Lattice, OFF_GRID } from "./lattice.js";
import { minus, type Shape, type Stamp } from "./shape.js";
import { ellipseSpans, insideSpans, type OnSpan, outlineSpans } from "./spans.js";

/** Filling this many cells takes about as long as crossing one line. */
const CELLS_PER_STEP = 8;

/** Draws the shapes on `costs`, and makes a grid of them. */
export function rasterise(stamps: readonly Stamp[], costs: Uint8Array, lattice: Lattice): Grid {
  const { width, height, hex, centreOf } = lattice;
  const families = familiesOf(lattice);
  let work = 0;
  for (const { shapes, count } of stamps) {
    for (const shape of shapes) work += count * workOf(shape, families);
    checkShapeWork(Math.ceil(work), costs.length);
  }

  // Bit n of a cell is set if a shape lies between it and the next cell in family n.
  const fences = new Uint8Array(work > 0 ? costs.length : 0);
  const pens = families.map((family, bit) => penFor(family, costs, fences, bit));
  for (const { shapes, count, placeOf } of stamps) {
    for (let copy = 0; copy < count; copy++) {
      const place = placeOf(copy);
      for (const shape of shapes) {
        const findSpans = shape.kind === "ellipse" ? ellipseSpans : outlineSpans;
        for (let bit = 0; bit < families.length; bit++) findSpans(shape, place, families[bit], pens[bit]);
        // One family's lines pass through every centre.
        if (shape.kind === "polygon") insideSpans(shape, place, families[0], pens[0]);
      }
    }
  }

  const grid = Grid.fromCosts({ width, height, data: costs });
  grid.setLayout({ hex });
  const cellOf = (index: number): Point => ({ x: index % width, y: Math.floor(index / width) });
  for (let index = 0; index < fences.length; index++) {
    if (fences[index] === 0 || costs[index] === 0) continue;
    const centre = centreOf(cellOf(index));
    for (const [bit, { along, across, indexAt }] of families.entries()) {
      if (((fences[index] >> bit) & 1) === 0) continue;
      const next = indexAt(Math.round(along.at(centre)) + 1, Math.round(across.at(centre)));
      if (next !== OFF_GRID && costs[next] !== 0) grid.setEdge(cellOf(index), cellOf(next), "wall");
    }
  }
  return grid;
}

/** A span that holds a centre needs no fence, since each edge that it meets then has a wall at one end. */
function penFor({ along, indexAt }: Family, costs: Uint8Array, fences: Uint8Array, bit: number): OnSpan {
  return (line, low, high) => {
    const isFence = Math.ceil(low) > high;
    const last = Math.min(high, along.last);
    for (let step = Math.max(isFence ? Math.floor(low) : Math.ceil(low), along.first); step <= last; step++) {
      const index = indexAt(step, line);
      if (index === OFF_GRID) continue;
      if (isFence) fences[index] |= 1 << bit;
      else costs[index] = 0;
    }
  };
}

/** Roughly the most steps that drawing the shape takes, wherever it is put. */
function workOf({ kind, points }: Shape, families: readonly Family[]): number {
  const within = (length: number, { first, last }: Axis): number => Math.min(length, last - first + 1);
  const extentOn = (axis: Axis): number => {
    let [low, high] = [Infinity, -Infinity];
    for (const point of points) {
      low = Math.min(low, axis.at(point));
      high = Math.max(high, axis.at(point));
    }
    // An ellipse's points span only a quarter of it.
    return within((high - low) * (kind === "ellipse" ? 2 : 1), axis);
  };
  let work = 0;
  for (const { across } of families) {
    let previous = points[points.length - 1];
    for (const point of points) {
      work += 1 + within(Math.abs(across.over(minus(point, previous))), across);
      previous = point;
    }
  }
  const [{ along, across }] = families;
  const fills = { polyline: 0, polygon: 1, ellipse: families.length }[kind];
  return work + (fills * extentOn(along) * extentOn(across)) / CELLS_PER_STEP;
}
