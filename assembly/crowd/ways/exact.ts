// Gives a unit a cheapest path, from the engine's own searches, where that is affordable and meets no other unit.
//
// A search's work is estimated from its length. Its real work depends on what the engine has cached, and counting that
// would let the same calls give different moves.
import { NO_FACING, Want } from "../../boundary";
import { reverse } from "../../grid/heading";
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { NO_LIMIT } from "../../moves/cost";
import { findLeg } from "../../query/leg";
import { Query } from "../../query/query";
import { Path } from "../../search/path";
import { canFace } from "../facing";
import { Floor } from "../floor";
import { Unit } from "../unit";
import { COUNTED_STEPS, headingBetween } from "./way";

const LEAST_WORK = 40;
/** So many cells of a plain flood take as long as one site of a route search. */
const CELLS_PER_SITE = 16;
const DEAREST_TURN: f64 = 255;

/** In sites of a route search, for a path of so many steps. */
export function workOfExact(unit: Unit, steps: i32): i64 {
  const moves = unit.ground.moves;
  const cells = min<i64>(i64(steps) * steps, moves.map.costs.length) >> 1;
  const perCell = (moves.isPlain && moves.isUniform ? 1 : 3) + i32(moves.hasDiagonals);
  const perTurner = unit.facing === NO_FACING ? 1 : moves.hasDiagonals || moves.map.hasJumps ? 32 : 2;
  return LEAST_WORK + (cells * perCell * perTurner) / CELLS_PER_SITE;
}

/** Leaves a cheapest path to any of the goals in the query, with no regard to other units. False if there is none. */
export function findExact(query: Query, unit: Unit, goals: List<Point>): bool {
  const turns = unit.facing !== NO_FACING;
  // A notch takes a tick, in which a unit with a speed would cover that much cost.
  const turnCost = !turns ? 0 : unit.speed === Infinity ? 1 : i32(min(max(1, nearest(unit.speed)), DEAREST_TURN));
  query.moveTo(
    unit.ground.terrain,
    turnCost,
    turns && canFace(unit.ground.moves, unit.facing) ? unit.facing : NO_FACING,
  );
  query.aimAt(goals.items, 0, goals.length);
  query.path.clear();
  if (findLeg(query, unit.site.at, NO_LIMIT, Want.Path) < 0) return false;
  query.path.listLinks();
  return true;
}

/** Whether a path keeps clear of held units, and for a good way of resting ones and of routes that come the other way. */
export function isUndisturbed(floor: Floor, unit: Unit, path: Path): bool {
  for (let step = 1; step <= path.steps; step++) {
    const at = path.cellAt(step);
    if (floor.blocks(at, unit.size)) return false;
    if (step > COUNTED_STEPS) continue;
    const from = floor.siteAt(path.cellAt(step - 1));
    const heading = headingBetween(from.at, at);
    const other = changetype<Unit | null>(floor.siteAt(at).occupant);
    if (heading >= 0 && from.inflow(reverse(heading))) return false;
    if (other && other !== unit && other.isContent && step < path.steps) return false;
  }
  return true;
}

/** The unit's route must be empty. */
export function takePath(unit: Unit, path: Path): void {
  unit.way.uncounted = max(0, path.steps - COUNTED_STEPS);
  for (let step = path.steps; step >= 0; step--) unit.way.push(path.cellAt(step));
}
