// Draws Maze Runner's board, either between turns or partway through one.
import type { Point, RunnerGame, RunnerResult, Square } from "../index.js";
import { createContext, Stencil, type Surface } from "./surface.js";

export interface Snapshot extends RunnerResult {
  readonly walls: Uint8Array;
  readonly runners: readonly (Point | null)[];
  /** The square that turned last. */
  readonly square: Square | null;
}

/** Cells of this many CSS pixels are drawn one by one, with their durability. Smaller ones are a picture. */
const LEAST_TILE = 13;
/** More runners than this are part of the picture too. */
const MOST_DISCS = 500;

/** Even the weakest wall has a contrast of 3 to 1 with the floor. */
const wallOpacity = (durability: number): number => durability && Math.min(1, 0.6 + 0.045 * durability);

/** Eases from 0 to 1 as `phase` goes from `from` to `to`. */
function stage(phase: number, from: number, to: number): number {
  const part = Math.max(0, Math.min(1, (phase - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

/** A turning square shrinks by this much, to stay clear of its neighbours. */
const shrinkage = (angle: number): number => 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));

const holds = (square: Square | null, { x, y }: Point): square is Square =>
  !!square && Math.min(x - square.x, y - square.y) >= 0 && Math.max(x - square.x, y - square.y) < square.size;

/** Where a cell appears once the square has turned clockwise by `angle`. */
function turned(at: Point, square: Square | null, angle: number): Point {
  if (!holds(square, at)) return at;
  const [x, y] = [square.x + (square.size - 1) / 2, square.y + (square.size - 1) / 2];
  const [cos, sin] = [Math.cos(angle) * shrinkage(angle), Math.sin(angle) * shrinkage(angle)];
  return { x: x + (at.x - x) * cos - (at.y - y) * sin, y: y + (at.x - x) * sin + (at.y - y) * cos };
}

export class RunnerPainter {
  readonly surface: Surface;
  readonly #side: number;
  readonly #hasTiles: boolean;
  readonly #isCrowded: boolean;
  readonly #stencil: Stencil;
  readonly #picture: CanvasRenderingContext2D;
  #pictured?: Snapshot;

  constructor(surface: Surface, game: RunnerGame) {
    this.surface = surface;
    this.#side = game.walls.width;
    this.#hasTiles = surface.cell >= LEAST_TILE * surface.unit;
    this.#isCrowded = game.runners.length > MOST_DISCS;
    const pixels = Math.min(this.#side, Math.ceil(surface.width / surface.unit));
    this.#stencil = new Stencil(pixels, pixels);
    this.#picture = createContext(pixels, pixels);
  }

  /** Given the state `before`, the runners step, the square turns and its walls crumble as `phase` goes to 1. */
  paint(after: Snapshot, before: Snapshot | undefined, phase: number): void {
    const { surface } = this;
    const { context, cell, unit, palette } = surface;
    const { square } = after;
    const state = before ?? after;
    const stepped = before ? stage(phase, 0, 0.3) : 1;
    const angle = before ? (stage(phase, 0.35, 0.8) * Math.PI) / 2 : 0;
    const picture = this.#pictureOf(state);
    surface.clear();
    surface.cover(picture);
    if (square && stepped === 1) {
      const side = square.size * cell;
      const [left, top] = [square.x * cell, square.y * cell];
      const scale = picture.width / this.#side;
      context.save();
      if (angle) context.fillRect(left, top, side, side);
      this.#turnAbout(left + side / 2, top + side / 2, angle);
      const part = square.size * scale;
      if (angle)
        context.drawImage(picture, square.x * scale, square.y * scale, part, part, -side / 2, -side / 2, side, side);
      const outline = Math.max(side, 22 * unit);
      context.strokeStyle = palette.accent;
      context.lineWidth = 2.5 * unit;
      context.strokeRect(-outline / 2, -outline / 2, outline, outline);
      context.restore();
    }
    if (this.#hasTiles) this.#paintTiles(state, square, angle, before ? stage(phase, 0.75, 1) : 0);
    const scaleAt = (at: Point): number => (holds(square, at) ? shrinkage(angle) : 1);
    if (!this.#isCrowded) {
      const sharing = new Map<number, number>();
      state.runners.forEach((from, index) => {
        if (!from) return;
        const end = after.runners[index];
        // Turning its last place back gives the cell that it stepped to.
        const to = before ? (end ? turned(end, square, -Math.PI / 2) : state.exit) : from;
        const along = (axis: keyof Point): number => from[axis] + (Math.round(to[axis]) - from[axis]) * stepped;
        const at = { x: along("x"), y: along("y") };
        const key = at.y * this.#side + at.x;
        const together = (sharing.get(key) ?? 0) + 1;
        sharing.set(key, together);
        const text = together > 1 && this.#hasTiles ? `${together}` : "";
        if (end || stepped < 1) surface.mark(turned(at, square, angle), palette.runner, text, 0.8 * scaleAt(at));
      });
    }
    surface.mark(turned(state.exit, square, angle), palette.exit, "E", scaleAt(state.exit));
  }

  #turnAbout(x: number, y: number, angle: number): void {
    const { context } = this.surface;
    context.translate(x, y);
    context.rotate(angle);
    context.scale(shrinkage(angle), shrinkage(angle));
  }

  /** Whatever is too small or too numerous to draw singly. Walls are sampled, a cell for each pixel. */
  #pictureOf(state: Snapshot): HTMLCanvasElement {
    const picture = this.#picture;
    if (this.#pictured === state) return picture.canvas;
    this.#pictured = state;
    const { palette } = this.surface;
    const { opacity } = this.#stencil;
    const pixels = picture.canvas.width;
    const side = this.#side;
    const scale = side / pixels;
    picture.clearRect(0, 0, pixels, pixels);
    if (!this.#hasTiles) {
      // Fainter where cells are too small to tell apart, or their noise would hide the runners.
      for (let y = 0; y < pixels; y++) {
        const row = ((y * scale) | 0) * side;
        for (let x = 0; x < pixels; x++)
          opacity[4 * (y * pixels + x)] = (scale > 1 ? 110 : 255) * wallOpacity(state.walls[row + ((x * scale) | 0)]);
      }
      picture.drawImage(this.#stencil.tint(palette.wall), 0, 0);
    }
    if (this.#isCrowded) {
      opacity.fill(0);
      for (const at of state.runners) if (at) opacity[4 * (((at.y / scale) | 0) * pixels + ((at.x / scale) | 0))] = 255;
      picture.drawImage(this.#stencil.tint(palette.runner), 0, 0);
    }
    return picture.canvas;
  }

  #paintTiles({ walls }: Snapshot, square: Square | null, angle: number, wear: number): void {
    const { surface } = this;
    const { context, cell, palette } = surface;
    walls.forEach((durability, index) => {
      if (!durability) return;
      const home = { x: index % this.#side, y: (index / this.#side) | 0 };
      const [spin, worn] = holds(square, home) ? [angle, wear] : [0, 0];
      const at = turned(home, square, spin);
      const crumbled = durability === 1 ? worn : 0;
      context.save();
      this.#turnAbout((at.x + 0.5) * cell, (at.y + 0.5) * cell, spin);
      context.globalAlpha = wallOpacity(durability);
      context.fillStyle = palette.wall;
      context.beginPath();
      // A wall on its last point falls into four shrinking pieces.
      const piece = (crumbled ? 0.44 * (1 - crumbled) : 0.88) * cell;
      const centres = crumbled ? [-0.22 * cell, 0.22 * cell] : [0];
      for (const x of centres)
        for (const y of centres) context.roundRect(x - piece / 2, y - piece / 2, piece, piece, piece / 8);
      context.fill();
      context.restore();
      const left = durability - Math.round(worn);
      const size = 0.42 * cell * shrinkage(spin);
      const ink = surface.ink(palette.text, palette.wall, wallOpacity(durability));
      if (!crumbled) surface.label(at, `${left}`, ink, size);
    });
  }
}
