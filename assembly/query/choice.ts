// Decides which search suits some moves. In a maze, a caller may use the corridor search in place of FourWay.
import { Point } from "../grid/point";
import { Moves } from "../moves/moves";
import { Index } from "../prepared/grid-index";
import { LONGEST_SIDE, MOST_BREAKS } from "../search/breaking";
import { MOST_CELLS_LABELLED } from "../search/labels";
import { NARROW_UNREACHED } from "../sweep/lanes";

export const enum Search {
  /** Plain four-way moves at one cost, on bits: floods of tiles, corridors and planes of steps. */
  FourWay,
  /** Plain eight-way moves at one cost, by jump points. */
  Jumps,
  /** Plain moves at one cost, from a prepared hierarchy. */
  Hierarchy,
  /** Any costs and any shape of grid, by sweeping tiles. Costs too large for the lanes go to the general search. */
  Sweeps,
  /** Four-way moves at unit cost through walls. */
  Breaking,
  /** Every rule, a state at a time. */
  General,
}

/** With more goals than this, joining each to a hierarchy costs too much. */
export const FEW_GOALS = 8;
/** A path of one cost is tried first where at most one cell in this many is dearer, since it often meets none. */
const RARELY_DEAR = 32;
/** A hierarchy is built only where that try seldom fails. */
const HARDLY_DEAR = 1024;
const FEWEST_STEPS_GUIDED = 32;

function suitsBreaking(moves: Moves): bool {
  const rules = moves.rules;
  if (moves.hasDiagonals || moves.map.hasShape || !moves.isUniform || rules.heedsTurns) return false;
  if (max(moves.map.width, moves.map.height) > LONGEST_SIDE) return false;
  return rules.mostBreaks <= i32(MOST_BREAKS) && i64(moves.map.costs.length) * rules.mostBreaks <= MOST_CELLS_LABELLED;
}

/** For a leg with so many goals. `hasHierarchy` says whether one could serve it. */
export function chooseSearch(moves: Moves, goals: i32, index: Index | null, hasHierarchy: bool): Search {
  if (moves.rules.mostBreaks) return goals === 1 && suitsBreaking(moves) ? Search.Breaking : Search.General;
  // A tile knows only along which axis a cell was entered. That is not enough for diagonals, or to turn round by a jump.
  if (moves.rules.heedsTurns && (moves.hasDiagonals || moves.map.hasJumps)) return Search.General;
  if (!moves.isPlain || !moves.isUniform) return Search.Sweeps;
  if (hasHierarchy) return Search.Hierarchy;
  if (index && index.landmarks.beatsUnitSearches) return Search.Sweeps;
  return moves.hasDiagonals ? Search.Jumps : Search.FourWay;
}

/** Other fields are swept. */
export function suitsPlaneOfSteps(moves: Moves): bool {
  return chooseSearch(moves, 0, null, false) === Search.FourWay;
}

export function isWorthAUnitTry(moves: Moves): bool {
  return moves.isPlain && moves.map.census.isRarelyDear(RARELY_DEAR);
}

export function suitsHierarchy(moves: Moves): bool {
  return moves.isPlain && !moves.cutsCorners && moves.map.census.isRarelyDear(HARDLY_DEAR);
}

/** Between near cells, landmarks cost more than they save. Their scale has no room for notches that break ties. */
export function isWorthGuiding(moves: Moves, from: Point, to: Point): bool {
  return !moves.rules.fewestTurns && moves.fewestSteps(from, to) >= FEWEST_STEPS_GUIDED;
}

/** Whether costs over so many steps are likely to be too large for narrow lanes. Paths go round the dearest cells. */
export function needsWideLanes(moves: Moves, steps: i32): bool {
  const perStep = moves.map.census.meanCost + (moves.rules.turnCost >> 2);
  return moves.hasDiagonals || i64(steps) * perStep > (3 * i64(NARROW_UNREACHED)) / 2;
}
