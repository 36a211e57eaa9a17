// Sends a query to the engine, as the one record that assembly/query/query.ts reads.
import { Diagonal, NO_FACING, QuerySlot } from "../../assembly/boundary.js";
import type { PackedPoint } from "../points.js";
import type { Heap, Pointer } from "./heap.js";

/** Checked arguments. */
export interface Query {
  /** The call's own starts, goals and stops, in the order that its kernel expects. */
  readonly points: readonly PackedPoint[];
  avoided: readonly PackedPoint[];
  diagonal: Diagonal;
  diagonalCost: number;
  maxCost: number;
  within: number;
  turnCost: number;
  facing: number;
  fewestTurns: boolean;
  breakWalls: number;
}

const NO_POINTS: readonly PackedPoint[] = [];

export function plainQuery(points = NO_POINTS, diagonal = Diagonal.Never): Query {
  return {
    points,
    avoided: NO_POINTS,
    diagonal,
    diagonalCost: Math.SQRT2,
    maxCost: Infinity,
    within: 0,
    turnCost: 0,
    facing: NO_FACING,
    fewestTurns: false,
    breakWalls: 0,
  };
}

/** `more` is the words that follow, for a kernel that takes any. */
export function sendQuery(
  heap: Heap,
  terrain: Pointer,
  query: Query,
  more: ArrayLike<number> = NO_POINTS,
  unitSize = 1,
): void {
  const { points, avoided } = query;
  const record = heap.openInbox(8 * QuerySlot.Count + 4 * (points.length + avoided.length + more.length));
  const { doubles } = heap;
  const first = record >>> 3;
  doubles[first + QuerySlot.Terrain] = terrain;
  doubles[first + QuerySlot.UnitSize] = unitSize;
  doubles[first + QuerySlot.OwnPoints] = points.length;
  doubles[first + QuerySlot.AvoidedPoints] = avoided.length;
  doubles[first + QuerySlot.Diagonal] = query.diagonal;
  doubles[first + QuerySlot.DiagonalCost] = query.diagonalCost;
  doubles[first + QuerySlot.MaxCost] = query.maxCost;
  doubles[first + QuerySlot.Within] = query.within;
  doubles[first + QuerySlot.TurnCost] = query.turnCost;
  doubles[first + QuerySlot.Facing] = query.facing;
  doubles[first + QuerySlot.FewestTurns] = query.fewestTurns ? 1 : 0;
  doubles[first + QuerySlot.BreakWalls] = query.breakWalls;
  const end = heap.writeWords(record + 8 * QuerySlot.Count, points);
  if (avoided.length + more.length) heap.writeWords(heap.writeWords(end, avoided), more);
}
