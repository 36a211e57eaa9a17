// Decides what index a grid gets. It builds one, tries it on some sample legs, and keeps it only if it saves work.
import { Lanes, Want } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { Point, point } from "../grid/point";
import { NO_LIMIT } from "../moves/cost";
import { buildHierarchy } from "../prepared/build";
import { Index } from "../prepared/grid-index";
import { Hierarchy } from "../prepared/hierarchy";
import { workPerVisit } from "../sweep/tile-search";
import { firstLanes, lastLanes, suitsHierarchy, suitsOneCost } from "./choice";
import { findLeg } from "./leg";
import { beginQuery, Query } from "./query";
import { Verdict } from "./reachability";

const MOST_CELLS_IN_HIERARCHY = 1 << 24;
/** An index is kept if it answers this many trial legs with less work than the searches do. */
const TRIAL_LEGS = 24;
const MOST_PICKS: u32 = 20_000;
const MOST_CELLS_IN_CACHE = 1 << 19;
const STEPS_PER_GUIDED_VISIT = 4;

/** The cell number `pick` of a sequence that spreads evenly, by the multiples of two irrational numbers. */
function spreadCell(map: GridMap, pick: u32): Point {
  const x = (u64(pick * 0xc13fa9a9) * map.width) >> 32;
  const y = (u64(pick * 0x91e10da5) * map.height) >> 32;
  return point(i32(x), i32(y));
}

/** Makes the query's points pairs of open cells, of which the regions allow a path between each. */
function pickTrialLegs(query: Query): void {
  const map = query.terrain.map;
  const leg = query.leg;
  leg.moves = query.moves;
  for (let pick: u32 = 1; query.points.length < 2 * TRIAL_LEGS && pick < MOST_PICKS; pick++) {
    // Squaring keeps the two ends from always lying the same way apart.
    const goal = spreadCell(map, MOST_PICKS + pick * pick);
    leg.from = spreadCell(map, pick);
    leg.goals.clear();
    leg.goals.push(goal);
    if (!map.costAt(leg.from) || !map.costAt(goal) || query.terrain.reachability.judge(leg) === Verdict.NoWay) continue;
    query.points.push(leg.from);
    query.points.push(goal);
  }
}

function trialWork(query: Query): i64 {
  const ends = query.points;
  let work: i64 = 0;
  for (let first = 0; first < ends.length; first += 2) {
    query.aimAt(ends.items, first + 1, 1);
    findLeg(query, ends[first], NO_LIMIT, Want.Cost);
    work += query.leg.work;
  }
  return work;
}

function tryHierarchy(query: Query, index: Index, workWithout: i64): bool {
  const map = query.terrain.map;
  if (!suitsHierarchy(query.moves) || map.width * map.height > MOST_CELLS_IN_HIERARCHY) return false;
  // With diagonals, corners on open ground have so many edges that a climb takes about twice as long as the joins.
  const data = buildHierarchy(query.unitMoves, query.points, workWithout / (query.moves.hasDiagonals ? 3 : 1));
  if (!data.exists) return false;
  index.hierarchy = Hierarchy.over(data, query.unitMoves);
  if (trialWork(query) > workWithout) index.dropHierarchy();
  return index.hierarchy !== null;
}

/** Builds the first landmark, in a new index with a higher ceiling if it turns out to need one. */
function startLandmarks(query: Query, index: Index): Index {
  const search = query.searches.tiles;
  index.landmarks.build(0, query.moves, search);
  if (search.scale.lanes >= lastLanes(query.moves) || !search.nearsCeiling()) return index;
  const wider = Index.create(query.moves, search.scale.lanes + 1);
  query.terrain.setIndex(query.moves.kind, wider);
  return wider.landmarks.count ? startLandmarks(query, wider) : wider;
}

/** However well it is guided, the tile search visits a band of tiles along each trial leg. */
function leastGuidedWork(query: Query, index: Index): i64 {
  const ends = query.points;
  let steps: i64 = 0;
  for (let first = 0; first < ends.length; first += 2) steps += query.moves.fewestSteps(ends[first], ends[first + 1]);
  return (steps / STEPS_PER_GUIDED_VISIT) * workPerVisit(query.moves, index.landmarks.scale);
}

function tryLandmarks(query: Query, index: Index, workWithout: i64): void {
  if (!index.landmarks.count || workWithout <= leastGuidedWork(query, index)) return;
  const landmarks = startLandmarks(query, index).landmarks;
  for (let number = 1; number < landmarks.count; number++) landmarks.build(number, query.moves, query.searches.tiles);
  landmarks.beatsUnitSearches = suitsOneCost(query.moves);
  // The searches on bits stay in the cache, and the tables of a large grid do not, which the count of work cannot see.
  const isLarge = query.moves.isUniform && query.terrain.map.costs.length > MOST_CELLS_IN_CACHE;
  if (trialWork(query) * (isLarge ? 3 : 2) < 2 * workWithout) return;
  landmarks.beatsUnitSearches = false;
  if (!query.moves.isUniform && trialWork(query) < workWithout) return;
  for (let number = 0; number < landmarks.count; number++) landmarks.drop(number);
}

/** Finds the regions, and makes a new index, which stays empty if nothing pays. */
export function prepareTerrain(): void {
  const query = beginQuery();
  const moves = query.moves;
  // Coarse labels are left until a table has proved to need them.
  const lanes = min(firstLanes(moves, moves.map.width + moves.map.height), Lanes.Wide);
  const index = Index.create(moves, lanes);
  if (query.terrain.changedWalls.length) query.terrain.dropHierarchies();
  query.terrain.setIndex(moves.kind, index);
  query.terrain.reachability.findRegions(moves);
  pickTrialLegs(query);
  const workWithout = trialWork(query);
  if (!tryHierarchy(query, index, workWithout)) tryLandmarks(query, index, workWithout);
  query.end(0);
}
