// Painting never walls a marker in, but strokes from a link or from another reading of the map can.
import { Board, isEnd, type Stroke } from "./board.js";
import type { BoardContents } from "./contents.js";
import { isSame } from "./points.js";

/** The stroke that leaves no marker in a wall, if one is needed. The start and the goal go back to the map's own. */
export function freeMarkers(contents: BoardContents, strokes: readonly Stroke[]): Stroke | undefined {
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
