// The plainest path between two cells: diagonally and then straight, or with four-way moves across and then down. No
// path costs less, so where it is open there is nothing to search for.
import { diagonalOf, dxOf, dyOf, EAST, NORTH, SOUTH, WEST } from "../grid/heading";
import { Planes } from "../grid/planes";
import { Point, xOf, yOf } from "../grid/point";
import { ScanPlane } from "../grid/scan-plane";
import { Cost, NO_WAY, UNDECIDED } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Leg } from "./leg";
import { Path } from "./path";

function isOpenBetween(plane: ScanPlane, one: i32, other: i32, line: i32): bool {
  const cells = abs(one - other) + 1;
  return plane.setAhead(plane.position(min(one, other) - 1, line), cells) >= cells;
}

/** Whether that path meets no wall, and brushes none. */
export function isDirect(moves: Moves, rows: ScanPlane, columns: ScanPlane, from: Point, to: Point): bool {
  const dx = xOf(to) > xOf(from) ? 1 : -1;
  const dy = yOf(to) > yOf(from) ? 1 : -1;
  const diagonals = moves.hasDiagonals ? min(abs(xOf(to) - xOf(from)), abs(yOf(to) - yOf(from))) : 0;
  const x = xOf(from) + diagonals * dx;
  const y = yOf(from) + diagonals * dy;
  // The straight part is by far the quicker to check.
  if (!isOpenBetween(rows, x, xOf(to), y) || !isOpenBetween(columns, y, yOf(to), xOf(to))) return false;
  const step = rows.offset(dx, dy);
  let block = rows.position(xOf(from) + min(0, dx), yOf(from) + min(0, dy));
  for (let left = diagonals; left; left--, block += step) if (!rows.isBlockSet(block)) return false;
  return true;
}

export function firstHeading(dx: i32, dy: i32, moves: Moves): i32 {
  if (dx && dy && moves.hasDiagonals) return diagonalOf(dx, dy);
  if (dx) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}

export function addOpenGround(dx: i32, dy: i32, moves: Moves, path: Path): void {
  while (dx | dy) {
    const heading = firstHeading(dx, dy, moves);
    const length = min(dxOf(heading) ? abs(dx) : i32.MAX_VALUE, dyOf(heading) ? abs(dy) : i32.MAX_VALUE);
    path.addRun(heading, length);
    dx -= length * dxOf(heading);
    dy -= length * dyOf(heading);
  }
}

/** Goes on from the path's last cell. */
export function addGroundTo(to: Point, moves: Moves, path: Path): void {
  const from = path.cellAt(path.steps);
  addOpenGround(xOf(to) - xOf(from), yOf(to) - yOf(from), moves, path);
}

/** UNDECIDED if something is in the way, or there are several goals. Takes every open cell to cost 1. */
export function walkDirectly(leg: Leg, planes: Planes): Cost {
  const goal = leg.goals[0];
  if (leg.goals.length > 1 || !isDirect(leg.moves, planes.rows, planes.columns, leg.from, goal)) return UNDECIDED;
  const cost = leg.moves.plainEstimate(leg.from, goal);
  const path = leg.path;
  if (cost > leg.limit) return NO_WAY;
  if (path) {
    path.beginLeg(leg.from);
    addGroundTo(goal, leg.moves, path);
  }
  return cost;
}
