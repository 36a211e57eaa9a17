// A picture in memory, and the ways to colour it.
import type { Point, Raster } from "../../index.js";
import { pointsAlong } from "./line.js";
import type { Rgb } from "./scene.js";

/** Three bytes a pixel. */
export type Image = Raster<Buffer>;

export function blankImage(width: number, height: number): Image {
  return { width, height, data: Buffer.alloc(width * height * 3) };
}

export function setPixel({ data, width }: Image, x: number, y: number, rgb: Rgb): void {
  const offset = (y * width + x) * 3;
  data[offset] = rgb[0];
  data[offset + 1] = rgb[1];
  data[offset + 2] = rgb[2];
}

/** Asks `colourAt` about each pixel within `reach` of `centre` on both axes, by its offset from there. */
export function drawAround(
  image: Image,
  centre: Point,
  reach: number,
  colourAt: (right: number, down: number) => Rgb | undefined,
): void {
  for (let y = Math.max(0, Math.floor(centre.y - reach)); y < Math.min(image.height, centre.y + reach); y++) {
    for (let x = Math.max(0, Math.floor(centre.x - reach)); x < Math.min(image.width, centre.x + reach); x++) {
      const rgb = colourAt(x + 0.5 - centre.x, y + 0.5 - centre.y);
      if (rgb) setPixel(image, x, y, rgb);
    }
  }
}

/** In pixels. */
const PEN_RADIUS = 1.5;

export function drawLine(image: Image, points: readonly Point[], rgb: Rgb): void {
  const pen = (right: number, down: number) => (Math.hypot(right, down) <= PEN_RADIUS ? rgb : undefined);
  for (const point of pointsAlong(points)) drawAround(image, point, PEN_RADIUS, pen);
}

/** A landmark's radius is at least this share of the picture's longer side. */
const LANDMARK_SHARE = 1 / 128;

/** Draws a disc over a cell of `cellSize` pixels, if that is too small to find. */
export function drawLandmark(image: Image, centre: Point, cellSize: number, rgb: Rgb): void {
  const radius = Math.max(image.width, image.height) * LANDMARK_SHARE;
  if (radius <= cellSize) return;
  drawAround(image, centre, radius, (right, down) => (Math.hypot(right, down) <= radius ? rgb : undefined));
}
