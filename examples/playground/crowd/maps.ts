// The maps that a crowd can cross: the library's generated kinds, and a warehouse.
import { Grid, generateGrid } from "gridwave";
import type { MapSettings } from "./protocol.js";

const SHELF = { length: 10, depth: 3 };
/** A truck and a cart can pass each other. In an aisle of its own width, a truck spends half its time waiting. */
const AISLE = 5;

/** Along one side of the floor: whether each place is in a shelf. Whole shelves are centred, with an aisle at each end. */
function shelving(side: number, shelf: number): boolean[] {
  const period = shelf + AISLE;
  const span = Math.floor((side - AISLE) / period) * period - AISLE;
  const first = (side - span) >> 1;
  return Array.from({ length: side }, (_, at) => at >= first && at < first + span && (at - first) % period < shelf);
}

function warehouse(width: number, height: number): Grid {
  const [columns, rows] = [shelving(width, SHELF.length), shelving(height, SHELF.depth)];
  const data = Uint8Array.from(rows.flatMap((row) => columns.map((column) => (row && column ? 0 : 1))));
  return Grid.fromCosts({ width, height, data });
}

export function makeMap({ kind, ...settings }: MapSettings): Grid {
  if (kind === "warehouse") return warehouse(settings.width, settings.height);
  return kind === "empty" ? new Grid(settings.width, settings.height) : generateGrid({ kind, ...settings });
}
