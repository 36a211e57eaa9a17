// Finds the coloured dots with which people mark a picture's start and goal.
import type { Point, Raster } from "../index.js";
import { inRowOrder } from "./marks.js";
import { overWhite } from "./pixels.js";

export interface Dot {
  /** The indices of its pixels. */
  readonly cells: readonly number[];
  /** Its pixel nearest the middle of its box. */
  readonly middle: Point;
  readonly colour: number;
}

/** In the order of a route: green starts, and red ends. */
const [PLAIN, GREEN, BLUE, RED] = [0, 1, 2, 3];
/** How far a channel must exceed both others to give a pixel its colour. */
const LEAD = 64;
/** A colour that covers this share of a picture is part of the drawing. */
const COMMON = 0.05;
const MOST_DOTS = 2;

function colourOf(red: number, green: number, blue: number): number {
  if (red - Math.max(green, blue) >= LEAD) return RED;
  if (green - Math.max(red, blue) >= LEAD) return GREEN;
  return blue - Math.max(red, green) >= LEAD ? BLUE : PLAIN;
}

function coloursOf({ width, height, data }: Raster<Uint8Array>): { colours: Uint8Array; totals: Uint32Array } {
  const colours = new Uint8Array(width * height);
  const totals = new Uint32Array(RED + 1);
  for (let cell = 0, at = 0; cell < colours.length; cell++, at += 4) {
    if (data[at] === data[at + 1] && data[at] === data[at + 2]) continue;
    const alpha = data[at + 3];
    const colour = colourOf(overWhite(data[at], alpha), overWhite(data[at + 1], alpha), overWhite(data[at + 2], alpha));
    colours[cell] = colour;
    totals[colour]++;
  }
  return { colours, totals };
}

/** Visits a cell and the eight round it. */
function forEachAround(cell: number, { width, height }: Raster, visit: (cell: number) => void): void {
  const [centreX, centreY] = [cell % width, Math.floor(cell / width)];
  for (let y = Math.max(centreY - 1, 0); y <= Math.min(centreY + 1, height - 1); y++) {
    for (let x = Math.max(centreX - 1, 0); x <= Math.min(centreX + 1, width - 1); x++) visit(y * width + x);
  }
}

/** Makes the patch plain, so that it is found once. */
function takePatch(start: number, colours: Uint8Array, image: Raster): number[] {
  const colour = colours[start];
  const patch: number[] = [];
  const take = (cell: number): void => {
    if (colours[cell] !== colour) return;
    colours[cell] = PLAIN;
    patch.push(cell);
  };
  take(start);
  for (const cell of patch) forEachAround(cell, image, take);
  return patch;
}

function middleOf(cells: readonly number[], width: number): Point {
  const points = cells.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  const [middleX, middleY] = (["x", "y"] as const).map((axis) => {
    const least = points.reduce((found, point) => Math.min(found, point[axis]), Infinity);
    return (least + points.reduce((found, point) => Math.max(found, point[axis]), 0)) / 2;
  });
  const distance = ({ x, y }: Point): number => (x - middleX) ** 2 + (y - middleY) ** 2;
  return points.reduce((best, point) =>
    (distance(point) - distance(best) || inRowOrder(point, best)) < 0 ? point : best,
  );
}

/** One or two dots, with the start first. A picture with more has none, since they are part of its drawing. */
export function findDots(image: Raster<Uint8Array>): Dot[] {
  const { colours, totals } = coloursOf(image);
  const dots: Dot[] = [];
  for (let cell = 0; cell < colours.length; cell++) {
    const colour = colours[cell];
    if (colour === PLAIN || totals[colour] / colours.length >= COMMON) continue;
    if (dots.length === MOST_DOTS) return [];
    const cells = takePatch(cell, colours, image);
    dots.push({ cells, middle: middleOf(cells, image.width), colour });
  }
  return dots.sort((a, b) => a.colour - b.colour || inRowOrder(a.middle, b.middle));
}

/** Walls that only fringe the dots do not count: they are the smoothed edges of walls drawn in colour. */
export function hasWallsApartFrom(dots: readonly Dot[], costs: Raster<Uint8Array>): boolean {
  const rest = costs.data.slice();
  const open = (cell: number): void => {
    rest[cell] = 1;
  };
  for (const { cells } of dots) for (const cell of cells) forEachAround(cell, costs, open);
  return rest.includes(0);
}
