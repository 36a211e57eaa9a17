// Reads a PNG or PGM as a map, one cell for each pixel.
import { Grid, gridFromImage, type Point, type Raster } from "../index.js";
import { Marks } from "./marks.js";
import { closeMargin, findMaze, isInMargin, type Maze } from "./maze-outline.js";
import { type Dot, findDots, hasWallsApartFrom } from "./picture-dots.js";
import { findThreshold, USUAL_THRESHOLD } from "./picture-threshold.js";
import { countUnmapped, decodePicture, UNMAPPED_GREY } from "./pixels.js";
import type { LoadedMap, MapOptions } from "./reader.js";
import type { Source } from "./source.js";
import { CELL_UNITS } from "./units.js";

/** Smoothed lines leave a little of every grey. More than this share of one is no accident. */
const MUCH = 0.05;

function isOneColour({ data }: Raster<Uint8Array>): boolean {
  for (let at = 4; at < data.length; at++) if (data[at] !== data[at - 4]) return false;
  return true;
}

interface Reading {
  readonly costs: Raster<Uint8Array>;
  /** The dots that were made open. */
  readonly dots: readonly Dot[];
  /** The threshold, if it was found from the picture. */
  readonly found?: number | undefined;
}

function costsAt(image: Raster<Uint8Array>, threshold: number, { invert }: MapOptions): Raster<Uint8Array> {
  const costs = gridFromImage(image, { threshold }).toCosts();
  if (invert) for (let cell = 0; cell < costs.data.length; cell++) costs.data[cell] ^= 1;
  return costs;
}

function readWithoutThreshold(image: Raster<Uint8Array>, find: typeof findThreshold, options: MapOptions): Reading {
  const readWith = (dots: readonly Dot[]): Reading => {
    const dotted = dots.flatMap(({ cells }) => cells);
    const found = find(image, dotted);
    const costs = costsAt(image, found ?? USUAL_THRESHOLD, options);
    for (const cell of dotted) costs.data[cell] = 1;
    return { costs, dots, found };
  };
  const reading = readWith(findDots(image));
  const areDotsTheWalls = reading.dots.length > 0 && !hasWallsApartFrom(reading.dots, reading.costs);
  return areDotsTheWalls ? readWith([]) : reading;
}

function notesOn({ dots, found }: Reading): string[] {
  const notes: string[] = [];
  if (found !== undefined) {
    notes.push(`Nearly every pixel is on one side of ${USUAL_THRESHOLD}, so the threshold was set to ${found}.`);
  }
  if (dots.length > 0) {
    const places = dots.map(({ middle }) => `${middle.x},${middle.y}`).join(" and ");
    notes.push(`The colour at ${places} was read as a dot on the floor. With a threshold, only brightness counts.`);
  }
  return notes;
}

/** The start and the goal, or neither. */
function endsOf(dots: readonly Dot[], maze: Maze | undefined): readonly Point[] {
  const middles = dots.length === 2 ? dots.map(({ middle }) => middle) : [];
  if (!maze) return middles;
  return middles.length === 0 || middles.some((middle) => isInMargin(middle, maze)) ? maze.openings : middles;
}

export function readPicture(source: Source, options: MapOptions): LoadedMap {
  const notes: string[] = [];
  const image = decodePicture(source, notes);
  const isRobotsMap = countUnmapped(image) > MUCH * image.width * image.height;
  if (isRobotsMap) {
    notes.push(
      `Much of the picture is the grey ${UNMAPPED_GREY}, which ROS writes for unmapped space. If it is a robot's map, read its YAML file instead.`,
    );
  }
  // A robot's map has few walls, so Otsu's method would split its unmapped space from its floor.
  const find = isRobotsMap ? () => undefined : findThreshold;
  const reading =
    options.threshold === undefined
      ? readWithoutThreshold(image, find, options)
      : { costs: costsAt(image, options.threshold, options), dots: [] };
  notes.push(...notesOn(reading));
  const { costs, dots } = reading;
  const { data } = costs;
  if (!data.includes(data[0] ^ 1) && !isOneColour(image)) {
    notes.push(
      `${data[0] ? "No" : "Every"} pixel is a wall, though the picture is not blank. Try another threshold, and mind that a transparent pixel counts as white.`,
    );
  }

  const marks = new Marks();
  const maze = findMaze(costs);
  for (const [index, end] of endsOf(dots, maze).entries()) marks.add("SG"[index], end);
  if (maze && options.margin !== "open" && closeMargin(costs, maze)) {
    notes.push("The picture is a maze, so its margin was made wall, and no path goes round the outside.");
  }
  return { grid: Grid.fromCosts(costs), format: "picture", marks: marks.toRecord(), notes, ...CELL_UNITS };
}
