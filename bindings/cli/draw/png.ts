// Draws a scene as a PNG file, enlarged or reduced to a size that viewers open.
import type { PNG as Png } from "pngjs";
import type { Point } from "../../index.js";
import { writeOutput } from "../output-files.js";
import { announce } from "../progress.js";
import { blankImage, drawLandmark, drawLine, type Image, setPixel } from "./image.js";
import { isShaped } from "./lattice.js";
import type { Rgb, Scene } from "./scene.js";
import { shapedImage } from "./shaped-image.js";

const ENLARGED_SIDE = 1024;
const LARGEST_SIDE = 4096;
const LARGEST_CELL = 32;
/** The pixels a cell that hexagons and edges get where the picture has room, and the fewest that can show them. */
const SHAPED_CELL = { wanted: 8, least: 2 };
const RGB_COLOUR_TYPE = 2;

export async function writePng(path: string, scene: Scene): Promise<void> {
  // Imported here, so that a run without a picture does not pay for it.
  const { PNG } = await import("pngjs");
  const file = announce("drawing", scene.cells.data.length, () =>
    // Flat colours deflate well unfiltered; the default tries five filters on every row.
    PNG.sync.write(render(scene) as Png, {
      colorType: RGB_COLOUR_TYPE,
      inputColorType: RGB_COLOUR_TYPE,
      inputHasAlpha: false,
      filterType: 0,
      deflateLevel: 3,
      deflateStrategy: 0,
    }),
  );
  await writeOutput("png", path, file);
}

function render(scene: Scene): Image {
  const { cells, tiles, landmarks, line } = scene;
  const side = Math.max(cells.width, cells.height);
  const cellsPerPixel = Math.ceil(side / LARGEST_SIDE);
  const pixelsPerCell = Math.min(LARGEST_CELL, Math.max(1, Math.floor(ENLARGED_SIDE / side)));
  // One cell more leaves room for the shove.
  const shapedCell = Math.min(Math.max(pixelsPerCell, SHAPED_CELL.wanted), Math.floor(LARGEST_SIDE / (side + 1)));
  if (isShaped(scene) && shapedCell >= SHAPED_CELL.least) return shapedImage(scene, shapedCell);

  const image = cellsPerPixel > 1 ? reduce(scene, cellsPerPixel) : enlarge(scene, pixelsPerCell);
  const scale = pixelsPerCell / cellsPerPixel;
  const pixelOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * scale, y: (y + 0.5) * scale });
  if (line) drawLine(image, line.points.map(pixelOf), line.rgb);
  for (const cell of landmarks) {
    drawLandmark(image, pixelOf(cell), scale, tiles[cells.data[cell.y * cells.width + cell.x]].rgb);
  }
  return image;
}

function enlarge({ cells, tiles }: Scene, factor: number): Image {
  const image = blankImage(cells.width * factor, cells.height * factor);
  for (let y = 0; y < image.height; y++) {
    const row = Math.floor(y / factor) * cells.width;
    for (let x = 0; x < image.width; x++) setPixel(image, x, y, tiles[cells.data[row + Math.floor(x / factor)]].rgb);
  }
  return image;
}

function reduce(scene: Scene, factor: number): Image {
  const image = blankImage(Math.ceil(scene.cells.width / factor), Math.ceil(scene.cells.height / factor));
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) setPixel(image, x, y, blockColour(scene, x * factor, y * factor, factor));
  }
  return image;
}

/** The first prominent tile in a block of cells, or else the block's mean. */
function blockColour({ cells, tiles }: Scene, left: number, top: number, size: number): Rgb {
  const right = Math.min(left + size, cells.width);
  const bottom = Math.min(top + size, cells.height);
  let [red, green, blue] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const { rgb, prominent } = tiles[cells.data[y * cells.width + x]];
      if (prominent) return rgb;
      red += rgb[0];
      green += rgb[1];
      blue += rgb[2];
    }
  }
  const count = (right - left) * (bottom - top);
  return [red / count, green / count, blue / count];
}
