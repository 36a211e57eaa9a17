// A path over a grid, held as flat coordinates.
import type { PathData } from "../engine/path.js";
import type { Constraints } from "../engine/route.js";
import type { Point } from "../types.js";

/** Every cell of a path, in order. It is the caller's own: no later call or edit changes it. */
export interface Path extends Iterable<Point> {
  /** The sum of the costs of its moves and turns. */
  readonly cost: number;
  /** Cells, both ends included. */
  readonly length: number;
  /** Its cells as x0, y0, x1, y1 and so on. */
  readonly coords: Int32Array;
  /** The indices of the cells that are reached by a link. */
  readonly links: readonly number[];
  /** False only when `closest` stopped short of the goal. */
  readonly complete: boolean;
  /** The point at an index, counted from the end if negative; `undefined` beyond either end. */
  at(index: number): Point | undefined;
  /** The path as plain data, with a point for each cell, and `links` if it takes any. */
  toJSON(): { cost: number; complete: boolean; points: Point[]; links?: number[] };
}

/** @internal */
export class GridPath implements Path {
  // Only declared, or each would be defined and then set again.
  declare readonly cost: number;
  declare readonly length: number;
  declare readonly coords: Int32Array;
  declare readonly links: readonly number[];
  declare readonly complete: boolean;
  /** For smoothing, on a path that has any. It is plain data, so that it survives `structuredClone` and a `Proxy`. */
  declare readonly constraints?: Constraints;

  constructor(
    { cost, coords, links, pins }: PathData,
    { doors, avoided, breakWalls = 0 }: Partial<Constraints> = {},
    complete = true,
  ) {
    this.cost = cost;
    this.length = coords.length / 2;
    this.coords = coords;
    this.links = links;
    this.complete = complete;
    if (pins || avoided?.length || breakWalls)
      this.constraints = { pins: pins ?? [], doors: doors ?? [], avoided: avoided ?? [], breakWalls };
  }

  at(index: number): Point | undefined {
    const whole = Math.trunc(index) || 0;
    const cell = whole < 0 ? whole + this.length : whole;
    return cell >= 0 && cell < this.length ? { x: this.coords[2 * cell], y: this.coords[2 * cell + 1] } : undefined;
  }

  *[Symbol.iterator](): Iterator<Point> {
    const { coords } = this;
    for (let at = 0; at < coords.length; at += 2) yield { x: coords[at], y: coords[at + 1] };
  }

  toJSON(): ReturnType<Path["toJSON"]> {
    const { cost, complete, links } = this;
    return { cost, complete, points: [...this], ...(links.length > 0 && { links: [...links] }) };
  }
}
