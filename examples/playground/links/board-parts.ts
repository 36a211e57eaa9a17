// Reads the parts of a board from a link. Each is built anew, so nothing unchecked comes along with it.
import type { Link, Point } from "gridwave";
import { faultInMarkers } from "../files/check-markers.js";
import { MOST_MARKERS, type Stroke } from "../model/board.js";
import { LOCKS, type Marker, type MarkerKind } from "../model/contents.js";
import { isSame } from "../model/points.js";
import { fieldsIn, listIn, oneOf, wholeIn } from "./checks.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

const KINDS = ["start", "goal", ...Object.keys(MOST_MARKERS)] as MarkerKind[];

function pointIn(value: unknown, { width, height }: Size, what: string): Point {
  const { x, y } = fieldsIn(value, what);
  return { x: wholeIn(x, 0, width - 1, `the x of ${what}`), y: wholeIn(y, 0, height - 1, `the y of ${what}`) };
}

export function costsIn(value: unknown, count: number): Uint8Array {
  const costs = listIn(value, "costs");
  if (costs.length !== count) throw new Error(`it has ${costs.length} costs for ${count} cells`);
  return Uint8Array.from(costs, (cost) => wholeIn(cost, 0, 255, "a cost"));
}

function markerIn(value: unknown, size: Size): Marker {
  const { kind, lock, pair } = fieldsIn(value, "a marker");
  const marker = { kind: oneOf(kind, KINDS, "a marker's kind"), ...pointIn(value, size, "a marker") };
  if (kind === "key" || kind === "door") return { ...marker, lock: oneOf(lock, LOCKS, "a lock") };
  return kind === "portal" ? { ...marker, pair: wholeIn(pair, 1, MOST_MARKERS.portal, "a portal's pair") } : marker;
}

/** Without `costs`, as for strokes, whose map may be yet to be generated, every cell is taken to be open. */
export function markersIn(value: unknown, size: Size, costs?: Uint8Array): Marker[] {
  const markers = listIn(value, "markers").map((marker) => markerIn(marker, size));
  const fault = faultInMarkers(markers, ({ x, y }) => costs?.[y * size.width + x] ?? 1);
  if (fault) throw new Error(fault);
  return markers;
}

export function edgesIn<State>(
  value: unknown,
  size: Size,
  states: readonly State[],
): { a: Point; b: Point; state: State }[] {
  return listIn(value, "edges").map((edge) => {
    const { a, b, state } = fieldsIn(edge, "an edge");
    return { a: pointIn(a, size, "an edge"), b: pointIn(b, size, "an edge"), state: oneOf(state, states, "an edge") };
  });
}

export function linksIn(value: unknown, size: Size): Link[] {
  return listIn(value, "jumps").map((link) => {
    const { from, to, cost } = fieldsIn(link, "a jump");
    const ends = { from: pointIn(from, size, "a jump"), to: pointIn(to, size, "a jump") };
    if (isSame(ends.from, ends.to)) throw new Error("a jump ends where it begins");
    return { ...ends, cost: wholeIn(cost, 1, 65_535, "a jump's cost") };
  });
}

/** Each cell is given by its gap from the one before, since a stroke's gaps repeat and so pack well. */
export function paintIn(value: unknown, { width, height }: Size): Pick<Stroke, "cells" | "costs"> {
  const { gaps, costs } = fieldsIn(value, "the painting");
  const last = width * height - 1;
  let cell = 0;
  const cells = Uint32Array.from(listIn(gaps, "painted cells"), (gap) => {
    cell += wholeIn(gap, 0, last, "a painted cell");
    return wholeIn(cell, 0, last, "a painted cell");
  });
  return { cells, costs: costsIn(costs, cells.length) };
}
