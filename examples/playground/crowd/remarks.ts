// What the line of text under a crowd says.
import type { Snapshot } from "./protocol.js";
import type { Selection } from "./selection.js";

const count = (value: number): string => value.toLocaleString("en");

export function remarkOnRoom({ size, cells }: Snapshot): string {
  if (size === cells.length) return "";
  if (size === 0) return "The map is all wall, so no unit has room. Erase some of it, or generate another map.";
  const missing = `${count(cells.length - size)} of the ${count(cells.length)} units`;
  return `The floor is full, with no room for ${missing}. Ask for fewer, or make more floor.`;
}

export function remarkOnRallies({ cutOff }: Snapshot): string {
  if (cutOff === 0) return "";
  const units = cutOff === 1 ? "1 unit has" : `${count(cutOff)} units have`;
  return `${units} no way to the flag. Open a way, or press Release.`;
}

export function remarkOnSelection({ units: { size }, isSent }: Selection): string {
  if (size === 0) return "";
  const selected = size === 1 ? "1 unit is selected" : `${count(size)} units are selected`;
  if (isSent) return `${selected}. Pick another place, or press Release.`;
  return `${selected}. Pick a place for ${size === 1 ? "it to go" : "them to gather"}.`;
}
