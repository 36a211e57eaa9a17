// Reads the parts of a board from a link. Each is built anew, so nothing unchecked comes along with it.
import type { Link, Point } from "gridwave";
import { isEnd, MOST_MARKERS, type Stroke } from "../model/board.js";
import { LOCKS, type Marker, type MarkerKind, ofKind } from "../model/contents.js";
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

export function markersIn(value: unknown, size: Size): Marker[] {
  const markers = listIn(value, "markers").map((marker) => markerIn(marker, size));
  if (markers[0]?.kind !== "start" || markers[1]?.kind !== "goal" || markers.slice(2).some(isEnd)) {
    throw new Error("its markers must begin with its only start and its only goal");
  }
  for (const [kind, most] of Object.entries(MOST_MARKERS)) {
    if (ofKind(markers, kind as MarkerKind).length > most) throw new Error(`it has more than ${most} ${kind}s`);
  }
  for (const [index, marker] of markers.entries()) {
    const before = markers.slice(0, index);
    const fault = (what: string): Error => new Error(`the ${marker.kind} at ${marker.x}, ${marker.y} ${what}`);
    if (!isEnd(marker) && before.some(({ x, y }) => x === marker.x && y === marker.y)) throw fault("shares its cell");
    if (marker.pair && before.filter(({ pair }) => pair === marker.pair).length > 1) throw fault("is a pair's third");
  }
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
