// Holds the markers from a saved board or a link to the rules that editing keeps.
import type { Point } from "gridwave";
import { isEnd, MOST_MARKERS } from "../model/board.js";
import { type Marker, type MarkerKind, ofKind } from "../model/contents.js";
import { isSame } from "../model/points.js";

/** The first rule that they break, if any. `costAt` gives undefined for a cell that is off the board. */
export function faultInMarkers(
  markers: readonly Marker[],
  costAt: (cell: Point) => number | undefined,
): string | undefined {
  if (markers[0]?.kind !== "start" || markers[1]?.kind !== "goal" || markers.slice(2).some(isEnd)) {
    return "its markers must begin with its only start and its only goal";
  }
  for (const [kind, most] of Object.entries(MOST_MARKERS)) {
    if (ofKind(markers, kind as MarkerKind).length > most) return `it has more than ${most} ${kind}s`;
  }
  for (const [index, marker] of markers.entries()) {
    const { kind, x, y, pair } = marker;
    const [name, cost, before] = [`the ${kind} at ${x}, ${y}`, costAt(marker), markers.slice(0, index)];
    if (cost === undefined) return `${name} is off the board`;
    // The ends may meet, and lie in walls on a board that had no floor for them.
    if (isEnd(marker)) continue;
    if (cost === 0) return `${name} is in a wall`;
    if (before.some((other) => isSame(other, marker))) return `${name} shares its cell with another marker`;
    if (pair && before.filter((other) => other.pair === pair).length > 1) return `${name} is the third of a pair`;
  }
  return undefined;
}
