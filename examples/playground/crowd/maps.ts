// The maps that a crowd can cross: the library's generated kinds, and floors of shelves.
import { Grid, generateGrid } from "gridwave";
import type { MapSettings } from "./protocol.js";

/** Shelves and the aisles between them. Links and stored strokes name these, so their sizes must stay as they are. */
const SHELVED = {
  warehouse: { length: 9, depth: 2, aisle: 3 },
  /** A truck and a cart can pass each other. In an aisle of its own width, a truck spends half its time waiting. */
  depot: { length: 10, depth: 3, aisle: 5 },
};

/** Along one side of the floor: whether each place is in a shelf. Whole shelves are centred, with an aisle at each end. */
function shelving(side: number, shelf: number, aisle: number): boolean[] {
  const period = shelf + aisle;
  const span = Math.floor((side - aisle) / period) * period - aisle;
  const first = (side - span) >> 1;
  return Array.from({ length: side }, (_, at) => at >= first && at < first + span && (at - first) % period < shelf);
}

function shelvedFloor(width: number, height: number, { length, depth, aisle }: typeof SHELVED.warehouse): Grid {
  const [columns, rows] = [shelving(width, length, aisle), shelving(height, depth, aisle)];
  const data = Uint8Array.from(rows.flatMap((row) => columns.map((column) => (row && column ? 0 : 1))));
  return Grid.fromCosts({ width, height, data });
}

export function makeMap({ kind, ...settings }: MapSettings): Grid {
  if (kind === "warehouse" || kind === "depot") return shelvedFloor(settings.width, settings.height, SHELVED[kind]);
  return kind === "empty" ? new Grid(settings.width, settings.height) : generateGrid({ kind, ...settings });
}
