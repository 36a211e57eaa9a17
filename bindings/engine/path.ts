// Copies out the path that a search left.
import { PathSlot } from "../../assembly/boundary.js";
import type { EscapeEngine, PathsEngine } from "./modules.js";

export interface PathData {
  readonly cost: number;
  readonly coords: Int32Array;
  readonly links: number[];
  /** The indices of the cells that the path had to pass: stops, keys or a lever. */
  readonly pins?: readonly number[] | undefined;
}

/** A cost of Infinity is no way. */
export function readPath({ kernels, heap }: EscapeEngine | PathsEngine, cost: number): PathData | null {
  if (cost === Infinity) return null;
  const first = kernels.describePath() >>> 2;
  const { words } = heap;
  const pinCount = words[first + PathSlot.PinCount];
  const pins = pinCount ? [...heap.readWords(words[first + PathSlot.Pins], pinCount)] : undefined;
  const linkCount = words[first + PathSlot.LinkCount];
  const links = linkCount ? [...heap.readWords(words[first + PathSlot.Links], linkCount)] : [];
  const coords = heap.readWords(words[first + PathSlot.Coords], 2 * words[first + PathSlot.Steps] + 2);
  return { cost, links, coords, pins };
}
