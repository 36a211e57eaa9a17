// The stated limits, checked before anything of that size is allocated.
import { wholeNumber } from "./arguments.js";
import { GridwaveError, type Place } from "./error.js";

const GRID_SIDE = 65_535;
const GRID_CELLS = 2 ** 28;
const BOARD_SIDE = 16_384;
const RUNNERS = 10_000_000;
const TURNS = 2 ** 31 - 1;
const BEST_ORDER_STOPS = 16;
const LOCKS = 16;
export const CROWD_VIEWS = 255;
const POINTS = 2 ** 24;
const MAP_OBJECTS = 2 ** 18;
const SHAPE_POINTS = 2 ** 21;
const SHAPE_WORK = 2 ** 26;
const SHAPE_WORK_PER_CELL = 64;
/** Half of what V8 lets a `Map` hold, since deleted entries count for a while. */
const MAP_ENTRIES = 2 ** 23;

function checkLimit(value: number, limit: number, what: string, place?: Place): void {
  if (value > limit) throw new GridwaveError("LIMIT_EXCEEDED", `${what} is ${value}; the limit is ${limit}`, place);
}

export function checkGridSize(width: number, height: number, place?: Place): void {
  checkLimit(wholeNumber(width, "width", 1, place), GRID_SIDE, "the width", place);
  checkLimit(wholeNumber(height, "height", 1, place), GRID_SIDE, "the height", place);
  if (width * height > GRID_CELLS) checkLimit(width * height, GRID_CELLS, `the area of ${width} x ${height}`, place);
}

export function checkGameSize(size: number, runners: number, turns: number, place?: Place): void {
  checkLimit(wholeNumber(size, "the board's size", 1, place), BOARD_SIDE, "the board's size", place);
  checkLimit(wholeNumber(runners, "runners", 0, place), RUNNERS, "the number of runners", place);
  checkLimit(wholeNumber(turns, "turns", 0, place), TURNS, "the number of turns", place);
}

export function fitsGrid(width: number, height: number): boolean {
  return width <= GRID_SIDE && height <= GRID_SIDE && width * height <= GRID_CELLS;
}

export function checkBestOrderStops(stops: number): void {
  checkLimit(stops, BEST_ORDER_STOPS, "the number of stops in best order");
}

export function checkLocks(locks: number): void {
  checkLimit(locks, LOCKS, "the number of locks");
}

/** One edge can shut steps out of two more cells. */
export function checkEdgeRoom(cells: number): void {
  checkLimit(cells + 2, MAP_ENTRIES, "the number of cells beside an edge that is not open");
}

export function checkCrowdViews(views: number): void {
  checkLimit(views, CROWD_VIEWS, "the number of different views in a crowd");
}

export function checkLinks(links: number): void {
  checkLimit(links, MAP_ENTRIES, "the number of links");
}

/** An array that outgrows the host's heap ends the process, so one of many points is refused before it is made. */
export function checkPoints(points: number, what: string): void {
  checkLimit(points, POINTS, `the number of ${what}`);
}

export function checkMapObjects(objects: number): void {
  checkLimit(objects, MAP_OBJECTS, "the number of objects");
}

export function checkShapePoints(points: number): void {
  checkLimit(points, SHAPE_POINTS, "the number of points in shapes");
}

export function checkShapeWork(steps: number, cells: number): void {
  checkLimit(steps, SHAPE_WORK + SHAPE_WORK_PER_CELL * cells, "the number of steps to draw the map's shapes");
}
