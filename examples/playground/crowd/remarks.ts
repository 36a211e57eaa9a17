// The line of text over a crowd.
import type { Snapshot } from "./protocol.js";

const count = (value: number): string => value.toLocaleString("en");

export function remarkOnRoom({ size, cells }: Snapshot): string {
  if (size === cells.length) return "";
  if (size === 0) return "The map is all wall, so no unit has room. Erase some of it, or generate another map.";
  const missing = `${count(cells.length - size)} of the ${count(cells.length)} units`;
  return `The floor is full, with no room for ${missing}. Ask for fewer, or make more floor.`;
}

export function remarkOnSelection(size: number): string {
  if (size === 0) return "";
  return size === 1
    ? "1 unit is selected. Pick a place for it to go."
    : `${count(size)} units are selected. Pick a place for them to gather.`;
}
