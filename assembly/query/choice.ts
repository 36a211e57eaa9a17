// The one place that chooses searches. A plan is a set of them. They are tried in the order in which they are listed
// here, until one has the answer, and a plan's last search never gives up.
import { LANE_DIAGONAL, Lanes } from "../boundary";
import { Planes } from "../grid/planes";
import { Point } from "../grid/point";
import { isCluttered, isMostlyCorridors } from "../grid/texture";
import { TilePlane } from "../grid/tile-plane";
import { Cost, STRAIGHT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Index } from "../prepared/grid-index";
import { LONGEST_SIDE, MOST_BREAKS } from "../search/breaking";
import { MOST_CELLS_LABELLED } from "../search/labels";
import { Leg } from "../search/leg";
import { NARROW_UNREACHED } from "../sweep/lanes";

export const enum Search {
  /** Dijkstra's algorithm from the start. It gives up if no goal is near. */
  Outward = 1 << 0,
  /** Sweeps for a field with a limit. They give up if the field is not small. */
  SmallSweeps = 1 << 1,

  // These take plain moves, and take every open cell to cost the same. Their path fails if it meets a dearer one.
  /** Four-way, by tiles of bits. It gives up on a long way, if a search by cells follows it. */
  Flood = 1 << 2,
  /** Four-way, a cell at a time. */
  BreadthFirst = 1 << 3,
  /** Eight-way, by jump points. */
  Jumps = 1 << 4,
  /**
   * From a prepared hierarchy. A search on bits before it goes no further than `nearLimit`. It gives up if walls have
   * changed in a way that matters to the leg, which is then planned again.
   */
  Hierarchy = 1 << 5,

  /** Any costs and any shape of grid, by tiles of labels. It gives up on costs that are too large for its lanes. */
  Sweeps = 1 << 6,
  /** Four-way moves at unit cost through walls. */
  Breaking = 1 << 7,
  /** Every rule, a state at a time. */
  General = 1 << 8,
}

export type Plan = i32;

export const ON_BITS: Plan = Search.Flood | Search.BreadthFirst | Search.Jumps;
const ON_ANY_COSTS: Plan = Search.Sweeps | Search.General;

/** With more goals than this, joining each to a hierarchy costs too much. */
const FEW_GOALS = 8;
/** With fewer than this, the nearest in a maze is too far off for a search from the start to pay. */
const MANY_GOALS = 80;
/** Where at most one cell in this many is dearer than the rest, a path of one cost seldom meets any. */
const RARELY_DEAR = 1024;
/** Breadth-first search heeds no limit until it is done, so a leg with a tighter one does without it. */
const LEAST_LIMIT_FOR_CORRIDORS: Cost = 256 * STRAIGHT;
/** Between cells no more steps apart than this, an index costs more than it saves. */
const NEAR_FOR_HIERARCHY = 64;
const NEAR_FOR_LANDMARKS = 32;

function suitsBreaking(moves: Moves): bool {
  const rules = moves.rules;
  if (moves.hasDiagonals || moves.map.hasShape || !moves.isUniform || rules.heedsTurns) return false;
  if (max(moves.map.width, moves.map.height) > LONGEST_SIDE) return false;
  return rules.mostBreaks <= i32(MOST_BREAKS) && i64(moves.map.costs.length) * rules.mostBreaks <= MOST_CELLS_LABELLED;
}

export function suitsOneCost(moves: Moves): bool {
  return moves.isPlain && (moves.isUniform || moves.map.census.isRarelyDear(RARELY_DEAR));
}

export function suitsHierarchy(moves: Moves): bool {
  return suitsOneCost(moves) && !moves.cutsCorners;
}

/** How many cells a search from the start may label: about what it costs to read the whole grid, and seed the goals. */
export function mostCellsOutward(leg: Leg): i32 {
  return (leg.moves.map.costs.length >> 8) + 8 * leg.goals.length;
}

/** In a maze, estimates cannot tell which of many goals is nearest, so the start's side is by far the smaller. */
function suitsOutward(leg: Leg): bool {
  const map = leg.moves.map;
  if (leg.goals.length < MANY_GOALS || !leg.moves.isPlain || map.costs.length > MOST_CELLS_LABELLED) return false;
  return map.isMostlyCorridors && leg.moves.fewestSteps(leg.from, leg.nearestGoal) <= mostCellsOutward(leg) >> 2;
}

/** Among scattered walls nearly every cell is a jump point. Counts rule most grids out, before any is sampled. */
function isTooClutteredToJump(moves: Moves, planes: Planes): bool {
  const map = moves.map;
  if (!moves.hasDiagonals || moves.cutsCorners || map.isMostlyCorridors) return false;
  return 2 * map.openBlocks < map.census.open && isCluttered(planes.tiles);
}

/** For a leg at unit cost that a hierarchy could answer. */
export function nearLimit(leg: Leg): Cost {
  const least = leg.moves.estimate(leg.from, leg.nearestGoal);
  return min(leg.limit, least + least / 2 + (NEAR_FOR_HIERARCHY / 4) * STRAIGHT);
}

/** A hierarchy takes as long for any two cells, so a tight limit or a near goal is better served on the grid. */
function planWithHierarchy(leg: Leg, onBits: Search): Plan {
  const near = NEAR_FOR_HIERARCHY * STRAIGHT * leg.moves.leastCost;
  const least = leg.moves.estimate(leg.from, leg.nearestGoal);
  if (leg.limit <= min(least + 2 * near, 4 * near)) return onBits;
  return least <= near ? onBits | Search.Hierarchy : Search.Hierarchy;
}

/** It is empty where sweeps do better. */
function planAtOneCost(leg: Leg, planes: Planes, index: Index | null, mayClimb: bool): Plan {
  const moves = leg.moves;
  const onBits = moves.hasDiagonals ? Search.Jumps : Search.Flood;
  const hierarchy = index && leg.goals.length <= FEW_GOALS && mayClimb ? index.hierarchy : null;
  if (hierarchy) return hierarchy.size ? planWithHierarchy(leg, onBits) : Search.Hierarchy;
  // Sweeps cannot ignore costs.
  const hasLandmarks = index !== null && index.landmarks.beatsUnitSearches;
  if (!moves.ignoresCosts && (hasLandmarks || isTooClutteredToJump(moves, planes))) return 0;
  const isMaze = !moves.hasDiagonals && moves.map.isMostlyCorridors;
  return isMaze && leg.limit / moves.leastCost >= LEAST_LIMIT_FOR_CORRIDORS ? onBits | Search.BreadthFirst : onBits;
}

/** `mayClimb` is false once the hierarchy has failed the leg. */
export function planLeg(leg: Leg, planes: Planes, index: Index | null, mayClimb: bool): Plan {
  const moves = leg.moves;
  if (moves.rules.mostBreaks) return leg.goals.length === 1 && suitsBreaking(moves) ? Search.Breaking : Search.General;
  // A tile knows only along which axis a cell was entered. That is not enough for diagonals, or to turn round by a jump.
  if (moves.rules.heedsTurns && (moves.hasDiagonals || moves.map.hasJumps)) return Search.General;
  const atOneCost = suitsOneCost(moves) ? planAtOneCost(leg, planes, index, mayClimb) : 0;
  return (suitsOutward(leg) ? Search.Outward : 0) | atOneCost | ON_ANY_COSTS;
}

/** Offsets are what the sources add to the costs of their paths. */
export function planField(moves: Moves, sources: i32, limit: Cost, hasOffsets: bool): Plan {
  if (hasOffsets || !moves.isPlain || !moves.isUniform || moves.hasDiagonals) return ON_ANY_COSTS;
  if (limit / (STRAIGHT * moves.leastCost) < moves.map.costs.length) return Search.SmallSweeps | Search.BreadthFirst;
  return sources === 1 ? Search.Flood | Search.BreadthFirst : Search.BreadthFirst;
}

/** For the lever maze, which has only its bits. */
export function chooseForMaze(plane: TilePlane): Search {
  return isMostlyCorridors(plane) ? Search.BreadthFirst : Search.Flood;
}

/** The scale of landmarks has no room for notches that break ties. */
export function isWorthGuiding(moves: Moves, from: Point, to: Point): bool {
  return !moves.rules.fewestTurns && moves.fewestSteps(from, to) >= NEAR_FOR_LANDMARKS;
}

/** The last form of labels to try. Coarse ones cannot be corrected across jumps. */
export function lastLanes(moves: Moves): Lanes {
  return moves.hasRootTwo && !moves.map.hasJumps ? Lanes.Coarse : Lanes.Wide;
}

/** The first form that costs over so many steps are likely to fit. Paths go round the dearest cells. */
export function firstLanes(moves: Moves, steps: i32): Lanes {
  const perStep = moves.map.census.meanCost + (moves.rules.turnCost >> 2);
  const likely = (2 * i64(steps) * perStep) / 3;
  if (likely > i64(moves.hasDiagonals ? LANE_DIAGONAL : NARROW_UNREACHED)) return lastLanes(moves);
  return moves.hasDiagonals ? Lanes.Wide : Lanes.Narrow;
}
