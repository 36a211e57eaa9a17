// Finds one leg of a query: from the regions if they know, and otherwise by the searches that choice.ts plans.
import { Want } from "../boundary";
import { Point } from "../grid/point";
import { Cost, NO_LIMIT, NO_WAY, UNDECIDED } from "../moves/cost";
import { Index } from "../prepared/grid-index";
import { Hierarchy } from "../prepared/hierarchy";
import { walkDirectly } from "../search/open-ground";
import { searchOutward } from "../search/outward";
import { sweepLeg } from "../sweep/swept-leg";
import {
  firstLanes,
  isWorthGuiding,
  lastLanes,
  mostCellsOutward,
  nearLimit,
  ON_BITS,
  Plan,
  planLeg,
  Search,
} from "./choice";
import { Query } from "./query";
import { Verdict } from "./reachability";

/** Tries labels with ever higher ceilings until the cost fits. */
function searchTiles(query: Query, index: Index | null): Cost {
  const leg = query.leg;
  const tiles = query.searches.tiles;
  const goal = leg.nearestGoal;
  const before = leg.work;
  const guides = query.searches.guides;
  let lanes = firstLanes(leg.moves, leg.moves.fewestSteps(leg.from, goal));
  guides.clear();
  guides.mayVary = false;
  if (index && isWorthGuiding(leg.moves, leg.from, goal)) {
    guides.mayVary = index.landmarks.mayVary;
    index.landmarks.choose(leg.moves, leg.from, goal, guides);
    if (guides.count) lanes = min(index.landmarks.scale.lanes, lastLanes(leg.moves));
  }
  let cost = sweepLeg(tiles, query.searches.exact, leg, lanes, guides);
  if (index) index.upkeep.noteSearch(leg.work - before, guides.count > 0);
  guides.clear();
  while (cost === UNDECIDED && tiles.scale.lanes < lastLanes(leg.moves))
    cost = sweepLeg(tiles, query.searches.exact, leg, tiles.scale.lanes + 1, guides);
  return cost;
}

function searchBits(query: Query, plan: Plan): Cost {
  const leg = query.leg;
  const planes = query.terrain.planes;
  if (plan & Search.Jumps) {
    const direct = walkDirectly(leg, planes);
    return direct === UNDECIDED ? query.searches.jumps.run(leg, planes) : direct;
  }
  const cost = query.searches.fourWay.run(leg, planes.tiles, (plan & Search.BreadthFirst) !== 0);
  return cost === UNDECIDED ? query.searches.corridors.run(leg, planes.tiles) : cost;
}

function searchHierarchy(query: Query, plan: Plan, index: Index): Cost {
  const leg = query.leg;
  if (plan & ON_BITS) {
    const limit = leg.limit;
    leg.limit = nearLimit(leg);
    const cost = searchBits(query, plan);
    leg.limit = limit;
    if (cost !== NO_WAY) return cost;
  }
  const hierarchy = changetype<Hierarchy>(index.hierarchy);
  const changed = query.terrain.changedWalls;
  if (!changed.length && !query.overlay.mark) return query.searches.lookup.run(leg, hierarchy);
  return query.searches.detours.run(leg, hierarchy, changed, query.path);
}

/** Searches as if every open cell had the least cost. */
function searchAtOneCost(query: Query, plan: Plan, index: Index | null): Cost {
  const leg = query.leg;
  const moves = leg.moves;
  const limit = leg.limit;
  if (!moves.ignoresCosts) leg.moves = query.unitMoves;
  if (limit !== NO_LIMIT) leg.limit = limit / moves.leastCost;
  const cost = index && plan & Search.Hierarchy ? searchHierarchy(query, plan, index) : searchBits(query, plan);
  leg.moves = moves;
  leg.limit = limit;
  return cost < 0 ? cost : cost * moves.leastCost;
}

/** A path that would be cheapest if all cells had the least cost is so in truth, if it meets no dearer one. */
function tryAtOneCost(query: Query, plan: Plan, index: Index | null): Cost {
  const leg = query.leg;
  if (leg.moves.isUniform) return searchAtOneCost(query, plan, index);
  const path = query.path;
  const wanted = leg.path;
  const first = path.steps;
  leg.path = path;
  let cost = searchAtOneCost(query, plan, index);
  leg.path = wanted;
  for (let cell = first + 1; cost >= 0 && cell <= path.steps; cell++) {
    if (leg.moves.map.costAt(path.cellAt(cell)) !== leg.moves.leastCost) cost = UNDECIDED;
  }
  if (!wanted || cost < 0) path.steps = first;
  return cost;
}

function search(query: Query): Cost {
  const leg = query.leg;
  const searches = query.searches;
  const index = query.mayUseIndex ? query.terrain.indexFor(leg.moves) : null;
  let plan = planLeg(leg, query.terrain.planes, index, true);
  let cost = plan & Search.Outward ? searchOutward(searches.general, leg, mostCellsOutward(leg)) : UNDECIDED;
  if (cost === UNDECIDED && plan & (ON_BITS | Search.Hierarchy)) cost = tryAtOneCost(query, plan, index);
  if (cost === UNDECIDED && plan & Search.Hierarchy && query.terrain.changedWalls.length + query.overlay.mark) {
    plan = planLeg(leg, query.terrain.planes, index, false);
    if (plan & ON_BITS) cost = tryAtOneCost(query, plan, index);
  }
  if (cost === UNDECIDED && plan & Search.Sweeps) cost = searchTiles(query, index);
  if (cost === UNDECIDED && plan & Search.Breaking) cost = searches.breaking.run(leg);
  return cost === UNDECIDED ? searches.general.run(leg) : cost;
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
  else if (!query.overlay.mark) terrain.reachability.noteWatch(leg.tilesWatched);
  if (cost === NO_WAY || isAnyCost) terrain.reachability.noteNeed();
  return cost;
}
