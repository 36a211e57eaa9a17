// Finds one leg of a query, by whatever answers it soonest: the regions, an index, or a search of the grid.
import { Want } from "../boundary";
import { Point } from "../grid/point";
import { Cost, NO_LIMIT, NO_WAY, STRAIGHT, UNDECIDED, UNLIMITED } from "../moves/cost";
import { Moves } from "../moves/moves";
import { Index } from "../prepared/grid-index";
import { Hierarchy } from "../prepared/hierarchy";
import { isMostlyCorridors } from "../search/corridor";
import { MOST_CELLS_LABELLED } from "../search/labels";
import { Leg } from "../search/leg";
import { searchOutward } from "../search/outward";
import { sweepLeg } from "../sweep/swept-leg";
import { chooseSearch, FEW_GOALS, isWorthAUnitTry, isWorthGuiding, needsWideLanes, Search } from "./choice";
import { Query } from "./query";
import { Verdict } from "./reachability";

const NEAR: Cost = 64 * STRAIGHT;

/** By its estimate. */
function nearestGoal(leg: Leg): Point {
  let nearest = leg.goals[0];
  let least = UNLIMITED;
  for (let goal = 0; goal < leg.goals.length; goal++) {
    const estimate = leg.moves.estimateBySteps(leg.from, leg.goals[goal]);
    if (estimate < least) nearest = leg.goals[goal];
    least = min(least, estimate);
  }
  return nearest;
}

/** Tries ever wider labels until the cost fits. */
function searchTerrain(query: Query, index: Index | null): Cost {
  const leg = query.leg;
  const tiles = query.searches.tiles;
  const goal = nearestGoal(leg);
  const before = leg.work;
  const guides = query.searches.guides;
  let isWide = needsWideLanes(leg.moves, leg.moves.fewestSteps(leg.from, goal));
  guides.clear();
  if (index && isWorthGuiding(leg.moves, leg.from, goal)) {
    index.landmarks.choose(leg.moves, leg.from, goal, guides);
    if (guides.count) isWide = index.landmarks.scale.isWide;
  }
  let cost = sweepLeg(tiles, leg, isWide, guides);
  if (index) index.upkeep.noteSearch(leg.work - before, guides.count > 0);
  guides.clear();
  if (cost === UNDECIDED && !isWide) cost = sweepLeg(tiles, leg, true, guides);
  return cost === UNDECIDED ? query.searches.general.run(leg) : cost;
}

function searchBits(query: Query): Cost {
  const leg = query.leg;
  const planes = query.terrain.planes;
  const search = chooseSearch(leg.moves, leg.goals.length, null, false);
  if (search === Search.Jumps) return query.searches.jumps.run(leg, planes);
  const cost = query.searches.fourWay.run(leg, planes.tiles);
  return cost === UNDECIDED ? query.searches.corridors.run(leg, planes.tiles) : cost;
}

/** A hierarchy takes as long for any two cells, so a tight limit or a near goal is better served on the grid. */
function searchHierarchy(query: Query, hierarchy: Hierarchy): Cost {
  const leg = query.leg;
  const limit = leg.limit;
  const least = leg.moves.estimate(leg.from, nearestGoal(leg));
  if (hierarchy.size && limit <= min(least + 2 * NEAR, 4 * NEAR)) return searchBits(query);
  if (hierarchy.size && least <= NEAR) {
    leg.limit = least + least / 2 + NEAR / 4;
    const cost = searchBits(query);
    leg.limit = limit;
    if (cost !== NO_WAY) return cost;
  }
  return query.searches.lookup.run(leg, hierarchy, query.terrain.planes);
}

/** Searches as if every open cell had the least cost. `unitMoves` are the leg's moves, at a cost of 1. */
function searchAtOneCost(query: Query, unitMoves: Moves, hierarchy: Hierarchy | null): Cost {
  const leg = query.leg;
  const moves = leg.moves;
  const limit = leg.limit;
  leg.moves = unitMoves;
  if (limit !== NO_LIMIT) leg.limit = limit / moves.leastCost;
  const cost = hierarchy ? searchHierarchy(query, hierarchy) : searchBits(query);
  leg.moves = moves;
  leg.limit = limit;
  return cost === NO_WAY ? NO_WAY : cost * moves.leastCost;
}

/** A path that would be cheapest if all cells had the least cost is so in truth, if it meets no dearer one. */
function tryAtOneCost(query: Query, hierarchy: Hierarchy | null): Cost {
  const leg = query.leg;
  const path = query.path;
  const wanted = leg.path;
  const first = path.steps;
  leg.path = path;
  let cost = searchAtOneCost(query, query.unitMoves, hierarchy);
  leg.path = wanted;
  for (let cell = first + 1; cost >= 0 && cell <= path.steps; cell++) {
    if (leg.moves.map.costAt(path.cellAt(cell)) !== leg.moves.leastCost) cost = UNDECIDED;
  }
  if (!wanted || cost < 0) path.steps = first;
  return cost;
}

/** In a maze, estimates cannot tell which of many goals is nearest, so the start's side is by far the smaller. */
function tryFromStart(query: Query): Cost {
  const leg = query.leg;
  const cells = leg.moves.map.costs.length;
  // About what it would cost to read the whole grid, and to seed the goals.
  const mostCells = (cells >> 8) + 8 * leg.goals.length;
  if (cells > MOST_CELLS_LABELLED || leg.moves.fewestSteps(leg.from, nearestGoal(leg)) > mostCells >> 2)
    return UNDECIDED;
  if (!isMostlyCorridors(query.terrain.planes.tiles)) return UNDECIDED;
  const moves = leg.moves;
  leg.moves = query.moves;
  const cost = searchOutward(query.searches.general, leg, mostCells);
  leg.moves = moves;
  return cost;
}

function search(query: Query): Cost {
  const leg = query.leg;
  const moves = leg.moves;
  const hasFewGoals = leg.goals.length <= FEW_GOALS;
  let cost = hasFewGoals || !query.moves.isPlain ? UNDECIDED : tryFromStart(query);
  if (cost !== UNDECIDED) return cost;

  const index = query.terrain.indexFor(moves);
  let hierarchy: Hierarchy | null = null;
  if (index && hasFewGoals && !query.overlay.mark) hierarchy = index.hierarchy;
  if (moves.ignoresCosts) return searchAtOneCost(query, moves, hierarchy);
  const chosen = chooseSearch(moves, leg.goals.length, index, hierarchy !== null);
  if (chosen === Search.General) return query.searches.general.run(leg);
  if (chosen === Search.Breaking) return query.searches.breaking.run(leg);
  if (chosen !== Search.Sweeps) return searchAtOneCost(query, query.unitMoves, hierarchy);
  const isUnitFaster = chooseSearch(query.unitMoves, leg.goals.length, index, hierarchy !== null) !== Search.Sweeps;
  if (isUnitFaster && isWorthAUnitTry(moves)) cost = tryAtOneCost(query, hierarchy);
  return cost === UNDECIDED ? searchTerrain(query, index) : cost;
}

/** The cheapest cost, up to `limit`, from a cell to the goals aimed at. For Want.Path, its cells join the query's path. */
export function findLeg(query: Query, from: Point, limit: Cost, want: Want): Cost {
  const terrain = query.terrain;
  const leg = query.leg;
  const isAnyCost = want === Want.Reach && limit === NO_LIMIT;
  leg.moves = isAnyCost ? query.reachMoves : query.moves;
  leg.from = from;
  leg.limit = limit;
  leg.path = want === Want.Path ? query.path : null;
  leg.begin();
  if (!terrain.map.costAt(from) || !leg.goals.length) return NO_WAY;
  // What is known about walls says nothing to one who can break them.
  if (leg.moves.rules.mostBreaks) return search(query);

  // A verdict never thins the goals out: which of two equal paths is found would then depend on earlier queries.
  const verdict = terrain.reachability.judge(leg);
  const hasWay = verdict === Verdict.SomeWay && !query.overlay.mark;
  if (verdict === Verdict.NoWay) return NO_WAY;
  if (hasWay && isAnyCost) return 0;

  if (!hasWay) leg.post(query.searches.lookout, terrain.planes);
  const cost = search(query);
  if (cost === NO_WAY) terrain.reachability.noteFailure(leg);
  if (cost === NO_WAY || isAnyCost) terrain.reachability.noteNeed();
  return cost;
}
