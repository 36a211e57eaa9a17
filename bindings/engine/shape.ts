// A grid's layout, edges and links, which JavaScript owns.

import { HEX_HEADINGS, Hex, Wrap } from "../../assembly/boundary.js";
import { dxOf, dyOf } from "../headings.js";
import { type PackedPoint, pack, type Size, unpack } from "../points.js";
import type { Pointer } from "./heap.js";
import type { PathsEngine } from "./modules.js";

export type Link = readonly [from: PackedPoint, to: PackedPoint, cost: number];

/** Both ends of a link, as a key. */
export function pairOf(from: PackedPoint, to: PackedPoint): string {
  return `${from} ${to}`;
}

export class Shape {
  hex = Hex.None;
  wrap = Wrap.None;
  /** For each cell that has any, a bit for each heading in which it cannot be left. */
  readonly shutSteps = new Map<PackedPoint, number>();
  /** In the order in which they were made, which the engine keeps too, so that it breaks ties alike after a reload. */
  readonly links = new Map<string, Link>();

  /** What makes it more than squares with costs, in words; or undefined. */
  describe(): string | undefined {
    return this.describeSides() ?? (this.links.size ? "a link" : undefined);
  }

  /** The same, passing over links. */
  describeSides(): string | undefined {
    if (this.hex) return "hexagons";
    if (this.wrap) return "wrapping";
    return this.shutSteps.size ? "an edge that is not open" : undefined;
  }

  /** A bit for each heading in which a cell may have a neighbour that shares a side with it. */
  sidesOf(at: PackedPoint): number {
    if (!this.hex) return 0b1111;
    const byRows = this.hex <= Hex.EvenRows;
    const isOdd = ((byRows ? at >>> 16 : at) & 1) === 1;
    const isShoved = isOdd === (this.hex === Hex.OddRows || this.hex === Hex.OddColumns);
    return (HEX_HEADINGS >> ((byRows ? 0 : 16) + (isShoved ? 8 : 0))) & 0xff;
  }

  /** Undefined past a side that does not wrap. */
  neighbour(at: PackedPoint, heading: number, { width, height }: Size): PackedPoint | undefined {
    let { x, y } = unpack(at);
    x += dxOf(heading);
    y += dyOf(heading);
    if (this.wrap & Wrap.X) x = (x + width) % width;
    if (this.wrap & Wrap.Y) y = (y + height) % height;
    return x >= 0 && y >= 0 && x < width && y < height ? pack(x, y) : undefined;
  }

  copy(): Shape {
    const copy = Object.assign(new Shape(), { hex: this.hex, wrap: this.wrap });
    for (const [at, shut] of this.shutSteps) copy.shutSteps.set(at, shut);
    for (const [pair, link] of this.links) copy.links.set(pair, link);
    return copy;
  }

  /** To a terrain that has no shape yet. */
  upload({ kernels, heap }: PathsEngine, terrain: Pointer): void {
    kernels.editLayout(terrain, this.hex, this.wrap);
    heap.sendWords(wordsOf(this.shutSteps, 2 * this.shutSteps.size));
    kernels.editEdges(terrain, this.shutSteps.size);
    heap.sendWords(wordsOf(this.links.values(), 3 * this.links.size));
    kernels.editLinks(terrain, this.links.size, true);
  }
}

export function wordsOf(records: Iterable<readonly number[]>, length: number): Int32Array {
  const words = new Int32Array(length);
  let at = 0;
  for (const record of records) for (const word of record) words[at++] = word;
  return words;
}
