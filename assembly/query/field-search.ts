// Finds the costs between a query's goals and every cell, by the searches that choice.ts plans.
import { LANE_DIAGONAL, Lanes } from "../boundary";
import { paintSteps } from "../field/painted-steps";
import { NOWHERE, Point, xOf, yOf } from "../grid/point";
import { tilesOf } from "../grid/tile-plane";
import { List } from "../memory/list";
import { STRAIGHT } from "../moves/cost";
import { expandStates } from "../search/general";
import { NARROW_UNREACHED } from "../sweep/lanes";
import { TileSearch } from "../sweep/tile-search";
import { firstLanes, lastLanes, planField, Search } from "./choice";
import { Query } from "./query";

/** Where a field has been left. */
export const enum FieldForm {
  /** In the outbox, as a plane of steps with so many bytes for each. */
  NarrowSteps = 2,
  WideSteps = 4,
  TileLabels,
  /** In the general search's labels, which the caller is to clear. */
  CellLabels,
}

/** A plane of steps costs the whole grid, so a field is small until it covers this share. */
const SMALL_SHARE = 8;

/** Null if an offset leaves the lanes too little room. */
function begin(query: Query, outward: bool, lanes: Lanes): TileSearch | null {
  const search = query.searches.tiles;
  const sources = query.leg.goals;
  search.begin(query.moves, outward, lanes, query.limit);
  for (let index = 0; index < sources.length; index++) {
    const label = search.scale.ofWhole(query.offsetOf(index));
    if (label > search.scale.highestSeed) return null;
    search.seed(sources[index], label);
  }
  return search;
}

function isExact(search: TileSearch): bool {
  return search.bound < search.scale.ceiling || !search.nearsCeiling();
}

function sweep(query: Query, outward: bool, lanes: Lanes, wanted: List<Point> | null): bool {
  const search = begin(query, outward, lanes);
  if (!search) return false;
  while (search.advance()) {
    if (!wanted) continue;
    let highest: u32 = 0;
    for (let index = 0; index < wanted.length; index++) highest = max(highest, search.labels.labelAt(wanted[index]));
    search.bound = min(search.bound, highest);
  }
  return isExact(search);
}

/** How many steps a field is likely to span, or 0 if it is likely to stay under the first ceiling. */
function likelySteps(query: Query): i32 {
  const map = query.terrain.map;
  const sources = query.leg.goals;
  if (!query.moves.hasDiagonals) return query.limit < STRAIGHT * NARROW_UNREACHED ? 0 : map.width + map.height;
  // A field from coarse labels takes more time and memory, so it must not be chosen lightly.
  if (sources.length !== 1 || query.limit < STRAIGHT * LANE_DIAGONAL) return 0;
  const x = xOf(sources[0]);
  const y = yOf(sources[0]);
  return max(max(x, map.width - x), max(y, map.height - y));
}

/** Labels every cell, or at least those that are `wanted`. False if the costs are too large for any lanes. */
export function sweepField(query: Query, outward: bool, wanted: List<Point> | null): bool {
  const last = wanted || query.offsets.length ? Lanes.Wide : lastLanes(query.moves);
  let lanes = min(firstLanes(query.moves, likelySteps(query)), last);
  for (; lanes <= last; lanes = query.searches.tiles.scale.lanes + 1) {
    if (sweep(query, outward, lanes, wanted)) return true;
  }
  return false;
}

/** False if the field is not small, or its costs are too large for narrow lanes. */
function sweepSmallField(query: Query, outward: bool): bool {
  const search = begin(query, outward, Lanes.Narrow);
  const mostTiles = tilesOf(query.terrain.map) / SMALL_SHARE;
  if (!search) return false;
  while (search.advance()) if (search.labels.slots.count > mostTiles) return false;
  return isExact(search);
}

/** The costs from the goals if `outward`, and else to them. */
export function searchField(query: Query, outward: bool): FieldForm {
  const searches = query.searches;
  const map = query.terrain.map;
  const sources = query.leg.goals;
  const plan = planField(query.moves, sources.length, query.limit, query.offsets.length > 0);
  if (plan & Search.SmallSweeps && sweepSmallField(query, outward)) return FieldForm.TileLabels;
  if (plan & Search.Flood && paintSteps(searches.flood, map, query.terrain.planes.tiles, sources[0]))
    return FieldForm.NarrowSteps;
  if (plan & Search.BreadthFirst) {
    const mostSteps = i32(min<i64>(query.limit / (STRAIGHT * query.moves.leastCost), map.costs.length));
    return searches.steps.fill(map, sources, mostSteps);
  }
  if (sweepField(query, outward, null)) return FieldForm.TileLabels;
  searches.general.begin(query.moves, outward, NOWHERE, query.limit);
  for (let index = 0; index < sources.length; index++)
    searches.general.addSource(sources[index], STRAIGHT * query.offsetOf(index));
  while (expandStates(searches.general));
  return FieldForm.CellLabels;
}
