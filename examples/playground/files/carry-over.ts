// Carries the user's strokes over to a new reading of the map that they were made on.
import { Board, isEnd, type Stroke } from "../model/board.js";
import type { BoardContents } from "../model/contents.js";
import { isSame } from "../model/points.js";
import type { LoadedBoard } from "./types.js";

export const isSameMap = (one: LoadedBoard, other: LoadedBoard): boolean => one.reading.id === other.reading.id;

/** Whether both were read from the same typed text, with the same legend. */
export function isSameText({ reading: one }: LoadedBoard, { reading: other }: LoadedBoard): boolean {
  const text = one.files[0]?.data;
  return typeof text === "string" && text === other.files[0]?.data && one.options.legend === other.options.legend;
}

/** The stroke that leaves no marker in a wall, if one is needed. The start and the goal go back to the map's own. */
function freeMarkers(contents: BoardContents, strokes: readonly Stroke[]): Stroke | undefined {
  const board = new Board(contents);
  board.replay(strokes);
  for (const marker of board.markers) if (board.costAt(marker) === 0) board.removeMarker(marker);
  for (const [index, home] of contents.markers.filter(isEnd).entries()) {
    if (board.costAt(board.markers[index]) !== 0) continue;
    for (const marker of board.markers) if (isSame(marker, home)) board.removeMarker(marker);
    board.paint(home, 1, contents.costs.data[home.y * contents.costs.width + home.x]);
    board.moveMarker(index, home);
  }
  return board.endStroke();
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
