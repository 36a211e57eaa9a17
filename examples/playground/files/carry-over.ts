// Carries the user's strokes over to a new reading of the map that they were made on.
import type { Stroke } from "../model/board.js";
import { freeMarkers } from "../model/free-markers.js";
import type { LoadedBoard } from "./types.js";

export const isSameMap = (one: LoadedBoard, other: LoadedBoard): boolean => one.reading.id === other.reading.id;

/** Whether both were read from the same typed text, with the same legend. */
export function isSameText({ reading: one }: LoadedBoard, { reading: other }: LoadedBoard): boolean {
  const text = one.files[0]?.data;
  return typeof text === "string" && text === other.files[0]?.data && one.options.legend === other.options.legend;
}

function obstacle(from: LoadedBoard, to: LoadedBoard): string | undefined {
  const [before, after] = [from.contents.costs, to.contents.costs];
  if (from.reading.levels?.chosen[0] !== to.reading.levels?.chosen[0]) return "This is another level";
  return before.width === after.width && before.height === after.height ? undefined : "The map now has another size";
}

/** The strokes for `to`, and what to say of any that could not be kept. */
export function carryOver(
  strokes: readonly Stroke[],
  from: LoadedBoard,
  to: LoadedBoard,
): { strokes: readonly Stroke[]; problems: string[] } {
  if (strokes.length === 0) return { strokes, problems: [] };
  const reason = obstacle(from, to);
  if (reason) return { strokes: [], problems: [`${reason}, so your edits were left out. Undo brings them back.`] };
  const mending = freeMarkers(to.contents, strokes);
  if (!mending) return { strokes, problems: [] };
  const problem =
    "Markers that would now be in walls were moved, freed or removed. Undo brings back the board as it was.";
  return { strokes: [...strokes, mending], problems: [problem] };
}
