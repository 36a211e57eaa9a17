// Reads a raster or a matrix into one byte a cell.

import { count, invalid, quote, withinMemory } from "../error.js";
import { checkGridSize } from "../limits.js";
import type { Size } from "../points.js";
import { isTypedArray, plainBytes } from "../realm.js";
import type { Cells, Raster } from "../types.js";

/** Gives the byte for a cell's value, or throws. */
type Convert = (value: unknown, x: number, y: number) => number;

/** Cells with their checked size. A getter can answer differently each time, so the size is never asked for again. */
type Measured = Raster<ArrayLike<unknown>> | (Size & { readonly rows: readonly ArrayLike<unknown>[] });

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && value !== null && Number.isInteger((value as ArrayLike<unknown>).length);
}

function isRaster(cells: Cells): cells is Raster {
  return typeof cells === "object" && cells !== null && "data" in cells;
}

function measureRaster({ width, height, data: given }: Raster, name: string): Measured {
  checkGridSize(width, height);
  const data = plainBytes(given) ?? given;
  if (!isList(data)) throw invalid(`${name}.data must be an array of numbers, not ${quote(data)}`);
  if (data.length !== width * height) {
    throw invalid(`${name}.data has ${count(data.length, "value")}, but ${width} x ${height} needs ${width * height}`);
  }
  return { width, height, data };
}

function measureMatrix(matrix: unknown, name: string): Measured {
  const first = isList(matrix) && matrix[0];
  if (!isList(matrix) || !isList(first)) {
    throw invalid(`${name} must be { width, height, data } or an array of rows of numbers, not ${quote(matrix)}`);
  }
  const [width, height] = [first.length, matrix.length];
  checkGridSize(width, height);
  const rows = [first];
  for (let y = 1; y < height; y++) {
    const row = matrix[y];
    if (!isList(row)) throw invalid(`${name}[${y}] must be a row of numbers, not ${quote(row)}`);
    if (row.length !== width) {
      throw invalid(`${name}[${y}] has ${count(row.length, "value")}, but the first row has ${width}`);
    }
    rows.push(row);
  }
  return { width, height, rows };
}

function measure(cells: Cells, name: string): Measured {
  return isRaster(cells) ? measureRaster(cells, name) : measureMatrix(cells, name);
}

/** The size that `cells` claims, checked against the limits and against its contents. */
export function sizeOf(cells: Cells, name: string): Size {
  const { width, height } = measure(cells, name);
  return { width, height };
}

function convertMeasured(cells: Measured, convert: Convert): Raster<Uint8Array> {
  const { width, height } = cells;
  const data = withinMemory(() => new Uint8Array(width * height));
  for (let y = 0; y < height; y++) {
    const [row, first] = "data" in cells ? [cells.data, y * width] : [cells.rows[y], 0];
    for (let x = 0; x < width; x++) data[y * width + x] = convert(row[first + x], x, y);
  }
  return { width, height, data };
}

export function convertCells(cells: Cells, name: string, convert: Convert): Raster<Uint8Array> {
  return convertMeasured(measure(cells, name), convert);
}

export function isByte(value: unknown): value is number {
  return typeof value === "number" && (value & 255) === value;
}

/** Cells that hold whole numbers from 0 to 255. Unless `copy`, the result may share the caller's array. */
export function readBytes(cells: Cells, name: string, meaning: string, copy: boolean): Raster<Uint8Array> {
  const measured = measure(cells, name);
  if ("data" in measured && isTypedArray(measured.data, "Uint8Array")) {
    const { width, height, data } = measured;
    return { width, height, data: copy ? withinMemory(() => data.slice()) : data };
  }
  return convertMeasured(measured, (value, x, y) => {
    if (isByte(value) || typeof value === "boolean") return Number(value);
    throw invalid(`the ${meaning} at ${quote({ x, y })} must be a whole number from 0 to 255, not ${quote(value)}`);
  });
}
