// Fits a board into the canvas, and draws the shapes that both puzzles use.
import type { Point } from "../index.js";
import { inkOn, over } from "./ink.js";
import { LARGEST_CELL, MARGIN, type Palette } from "./theme.js";

/** In CSS pixels. */
const SMALLEST_FONT = 12;

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
}

/**
 * Lengths are in device pixels. A change of size or colours makes a new surface, so a scene may keep what it has drawn
 * for as long as it is given the same one.
 */
export class Surface {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** One CSS pixel. */
  readonly unit = devicePixelRatio;
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  readonly #inks = new Map<string, string>();

  constructor(canvas: HTMLCanvasElement, palette: Palette, columns: number, rows: number) {
    const margin = 2 * MARGIN * this.unit;
    this.palette = palette;
    this.cell = Math.min(
      LARGEST_CELL * this.unit,
      Math.max(1, canvas.width - margin) / columns,
      Math.max(1, canvas.height - margin) / rows,
    );
    this.width = Math.round(this.cell * columns) || 1;
    this.height = Math.round(this.cell * rows) || 1;
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.setTransform(1, 0, 0, 1, (canvas.width - this.width) >> 1, (canvas.height - this.height) >> 1);
    this.context.textAlign = "center";
  }

  /** Leaves the floor as the fill colour. */
  clear(): void {
    const { context } = this;
    const { width, height } = context.canvas;
    context.clearRect(-width, -height, 2 * width, 2 * height);
    context.fillStyle = this.palette.floor;
    context.fillRect(0, 0, this.width, this.height);
  }

  /** Stretches a picture over the board. Cells of a pixel or two are smoothed, or they would shimmer. */
  cover(picture: HTMLCanvasElement): void {
    this.context.imageSmoothingEnabled = this.cell < 3;
    this.context.drawImage(picture, 0, 0, this.width, this.height);
  }

  /** The colour nearest to `wanted` that can be read on a shape painted in `fill`. */
  ink(wanted: string, fill: string, opacity = 1): string {
    const key = wanted + fill + opacity;
    const ink = this.#inks.get(key) ?? inkOn(over(this.palette.ground, fill, opacity), wanted);
    this.#inks.set(key, ink);
    return ink;
  }

  label({ x, y }: Point, text: string, colour: string, wantedSize: number): void {
    const { context, cell, unit } = this;
    const size = Math.max(wantedSize, SMALLEST_FONT * unit);
    context.font = `600 ${size}px system-ui,sans-serif`;
    context.fillStyle = colour;
    context.fillText(text, (x + 0.5) * cell, (y + 0.5) * cell + 0.36 * size);
  }

  /** A disc that stays visible, and has room for its text, however small its cell is. */
  mark(at: Point, colour: string, text = "", scale = 1): void {
    const { context, cell, unit } = this;
    const radius = Math.max(scale * 0.34 * cell, (text ? 5.5 + 2.5 * text.length : 3 * scale) * unit);
    context.beginPath();
    context.arc((at.x + 0.5) * cell, (at.y + 0.5) * cell, radius, 0, 2 * Math.PI);
    context.strokeStyle = this.palette.floor;
    context.lineWidth = radius / 4;
    context.stroke();
    context.fillStyle = colour;
    context.fill();
    if (text) this.label(at, text, this.ink(this.palette.background, colour), (2.2 * radius) / (1 + text.length));
  }
}

/** A picture in one colour, with an opacity for each pixel. The canvas tints it, so any CSS colour will do. */
export class Stencil {
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  /** Pixel `i` has its opacity at `4 * i`. */
  readonly opacity: Uint8ClampedArray;

  constructor(width: number, height: number) {
    this.#context = createContext(width, height);
    this.#context.globalCompositeOperation = "source-in";
    this.#image = new ImageData(width, height);
    this.opacity = this.#image.data.subarray(3);
  }

  tint(colour: string): HTMLCanvasElement {
    const context = this.#context;
    context.putImageData(this.#image, 0, 0);
    context.fillStyle = colour;
    context.fillRect(0, 0, this.#image.width, this.#image.height);
    return context.canvas;
  }
}
