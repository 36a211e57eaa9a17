// Checks and names the parts of a grid's shape: its layout, its edges and its links.
import { Hex, Wrap } from "../../assembly/boundary.js";
import { checkOptions, oneOf } from "../arguments.js";
import type { Terrain } from "../engine/terrain.js";
import { invalid, quote } from "../error.js";
import { HEADINGS, reverse } from "../headings.js";
import { type PackedPoint, packPoint, unpack } from "../points.js";
import type { Point } from "../types.js";

/** How a grid's cells lie beside each other. */
export interface Layout {
  /** `"odd-r"` shoves odd rows of hexagons half a cell right, and `"odd-q"` shoves odd columns half a cell down. */
  readonly hex: "none" | "odd-r" | "even-r" | "odd-q" | "even-q";
  /** The axes whose opposite sides are joined. */
  readonly wrap: "none" | "x" | "y" | "both";
}

/** The parts of a layout to change. */
export type LayoutChange = { readonly [Part in keyof Layout]?: Layout[Part] | undefined };

/** `"one-way"` lets a step through from `a` to `b` only. */
export type EdgeState = "open" | "wall" | "one-way";

/** The border between two cells that share a side. */
export interface Edge {
  /** The cell on one side; of a one-way edge, the one that can be left. */
  a: Point;
  /** The cell on the other side. */
  b: Point;
  /** `"wall"` stops steps both ways, and `"one-way"` those from `b` to `a`. */
  state: Exclude<EdgeState, "open">;
}

/** A one-way jump between two cells. */
export interface Link {
  /** Where the jump starts. */
  from: Point;
  /** Where it lands. */
  to: Point;
  /** All that the jump costs, from 1 to 65,535. */
  cost: number;
}

const HEXES = {
  [Hex.None]: "none",
  [Hex.OddRows]: "odd-r",
  [Hex.EvenRows]: "even-r",
  [Hex.OddColumns]: "odd-q",
  [Hex.EvenColumns]: "even-q",
} as const;
const WRAPS = { [Wrap.None]: "none", [Wrap.X]: "x", [Wrap.Y]: "y", [Wrap.Both]: "both" } as const;

/** With fewer cells, one neighbour would lie on two sides. */
const SHORTEST_WRAP = 3;
const DEAREST_LINK = 65_535;

/** @internal */
export function layoutOf({ shape }: Terrain): Layout {
  return Object.freeze({ hex: HEXES[shape.hex], wrap: WRAPS[shape.wrap] });
}

function checkWrap(length: number, side: string, hexagonsMeet: boolean): void {
  if (length < SHORTEST_WRAP) throw invalid(`a ${side} that wraps must be at least ${SHORTEST_WRAP}, not ${length}`);
  if (hexagonsMeet && length % 2) throw invalid(`a ${side} that wraps must be even for these hexagons, not ${length}`);
}

/** @internal */
export function setLayout(terrain: Terrain, change: LayoutChange): void {
  checkOptions(change, ["hex", "wrap"]);
  const before = layoutOf(terrain);
  const { hex: hexName = before.hex, wrap: wrapName = before.wrap } = change;
  const hex: Hex = oneOf(hexName, Object.values(HEXES), "hex");
  const wrap: Wrap = oneOf(wrapName, Object.values(WRAPS), "wrap");
  if (wrap & Wrap.X) checkWrap(terrain.width, "width", hexName.endsWith("-q"));
  if (wrap & Wrap.Y) checkWrap(terrain.height, "height", hexName.endsWith("-r"));
  if (terrain.shape.shutSteps.size) {
    throw invalid("setLayout would move the edges that are not open; set the layout first, or open them");
  }
  terrain.setLayout(hex, wrap);
}

/** Both cells, and the heading from the first to the second. */
function sideBetween(terrain: Terrain, a: Point, b: Point): [PackedPoint, PackedPoint, number] {
  const { shape } = terrain;
  const [one, other] = [packPoint(a, terrain, "a"), packPoint(b, terrain, "b")];
  for (let heading = 0; heading < HEADINGS; heading++) {
    if ((shape.sidesOf(one) >> heading) & 1 && shape.neighbour(one, heading, terrain) === other)
      return [one, other, heading];
  }
  throw invalid(
    `an edge lies between cells that share a side, which ${quote(unpack(one))} and ${quote(unpack(other))} do not`,
  );
}

function isShut({ shape }: Terrain, at: PackedPoint, heading: number): boolean {
  return (((shape.shutSteps.get(at) ?? 0) >> heading) & 1) === 1;
}

/** @internal */
export function setEdge(terrain: Terrain, a: Point, b: Point, state: EdgeState): void {
  const [one, other, heading] = sideBetween(terrain, a, b);
  oneOf(state, ["open", "wall", "one-way"], "state");
  const withStep = (at: PackedPoint, heading: number, shut: boolean): [PackedPoint, number] => [
    at,
    ((terrain.shape.shutSteps.get(at) ?? 0) & ~(1 << heading)) | (Number(shut) << heading),
  ];
  terrain.setShutSteps([withStep(one, heading, state === "wall"), withStep(other, reverse(heading), state !== "open")]);
}

/** @internal */
export function isEdgeOpen(terrain: Terrain, a: Point, b: Point): boolean {
  const [one, , heading] = sideBetween(terrain, a, b);
  return !isShut(terrain, one, heading);
}

/** Packed points sort row by row. */
function inRowOrder(one: PackedPoint, other: PackedPoint): number {
  return (one >>> 0) - (other >>> 0);
}

/** @internal */
export function edgesOf(terrain: Terrain): Edge[] {
  const edges: Edge[] = [];
  for (const at of [...terrain.shape.shutSteps.keys()].sort(inRowOrder)) {
    for (let heading = 0; heading < HEADINGS; heading++) {
      if (!isShut(terrain, at, heading)) continue;
      const next = terrain.shape.neighbour(at, heading, terrain) as PackedPoint;
      if (!isShut(terrain, next, reverse(heading))) edges.push({ a: unpack(next), b: unpack(at), state: "one-way" });
      else if (inRowOrder(at, next) < 0) edges.push({ a: unpack(at), b: unpack(next), state: "wall" });
    }
  }
  return edges;
}

/** @internal */
export function setLink(terrain: Terrain, from: Point, to: Point, cost: number): void {
  const [start, end] = [packPoint(from, terrain, "from"), packPoint(to, terrain, "to")];
  if (start === end) throw invalid(`a link joins two different cells, not ${quote(unpack(start))} to itself`);
  if (!Number.isInteger(cost) || cost < 0 || cost > DEAREST_LINK) {
    throw invalid(`a link's cost must be a whole number from 0 (no link) to ${DEAREST_LINK}, not ${quote(cost)}`);
  }
  terrain.setLink(start, end, cost);
}

/** @internal */
export function linksOf({ shape }: Terrain): Link[] {
  return Array.from(shape.links.values(), ([from, to, cost]) => ({ from: unpack(from), to: unpack(to), cost }));
}

/** @internal Refuses a call on a grid that has `feature`, if that names one. */
export function refuseShape(call: string, feature: string | undefined): void {
  if (feature) throw invalid(`${call} does not work on a grid with ${feature}`);
}
