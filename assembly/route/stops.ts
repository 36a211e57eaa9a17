// A route through stops, in their given order or the best one. The query's points are its places: the start, the
// stops, and the end if there is one.
import { Refusal, Want } from "../boundary";
import { openOutbox } from "../memory/mailbox";
import { Span } from "../memory/span";
import { Cost, NO_LIMIT, NO_WAY } from "../moves/cost";
import { sweepField } from "../query/field-search";
import { findLeg } from "../query/leg";
import { beginQuery, Query } from "../query/query";
import { MOST_STEPS } from "../search/path";
import { Tour } from "./tour";

/** Once a route has this many steps, the rest is measured before more memory goes into it. */
const LONG_ROUTE = 1 << 22;

function findLegBetween(query: Query, from: i32, to: i32, limit: Cost, want: Want): Cost {
  query.aimAt(query.points.items, to, 1);
  return findLeg(query, query.points[from], limit, want);
}

/** One search outward from a place finds its costs to all the others. False if they are too large for it. */
function measureFrom(query: Query, from: i32, tour: Tour): bool {
  const search = query.searches.tiles;
  const places = query.points;
  query.aimAt(places.items, from, 1);
  if (!sweepField(query, true, places)) return false;
  for (let to = 1; to < places.length; to++) {
    const label = search.labels.labelAt(places[to]);
    tour.setLeg(from, to, label < search.scale.boundFor(query.limit) ? search.scale.toCost(label) : NO_WAY);
  }
  return true;
}

/** Fills in the tour's legs. False if some place cannot be reached from the start. */
function measureLegs(query: Query, stops: i32, tour: Tour): bool {
  const count = query.points.length;
  const isSymmetric = query.moves.isPlain && query.moves.isSymmetric;
  for (let to = 1; to < count && !isSymmetric; to++) {
    if (findLegBetween(query, 0, to, NO_LIMIT, Want.Reach) === NO_WAY) return false;
  }
  for (let from = 0; from <= stops; from++) {
    // On terrain each search covers much of the map, so one search for all of a place's legs is quicker.
    if (!isSymmetric && measureFrom(query, from, tour)) continue;
    for (let to = isSymmetric ? from + 1 : 1; to < count; to++) {
      const cost = findLegBetween(query, from, to, query.limit, Want.Cost);
      if (cost === NO_WAY && isSymmetric) return false;
      tour.setLeg(from, to, cost);
      if (isSymmetric) tour.setLeg(to, from, cost);
    }
  }
  return true;
}

/** The place that a route comes to after so many legs. */
function placeAfter(legs: i32, order: Span<i32>, stops: i32): i32 {
  return legs > 0 && legs <= stops ? 1 + order[legs - 1] : max(0, legs);
}

function fewestMoves(query: Query, from: i32, to: i32): i32 {
  return query.terrain.map.links.count ? 0 : query.moves.fewestSteps(query.points[from], query.points[to]);
}

/** Whether the legs from `first` on surely make the path too long to hold. */
function isTooLong(query: Query, first: i32, order: Span<i32>, stops: i32): bool {
  const places = query.points;
  let steps = i64(query.path.steps);
  // Most such routes are too long as the crow flies. Only for the rest are the legs searched, to correct that count.
  for (let leg = first; leg < places.length; leg++) {
    steps += fewestMoves(query, placeAfter(leg - 1, order, stops), placeAfter(leg, order, stops));
  }
  for (let leg = first; leg < places.length && steps <= MOST_STEPS; leg++) {
    const from = placeAfter(leg - 1, order, stops);
    const to = placeAfter(leg, order, stops);
    const cost = findLegBetween(query, from, to, query.limit, Want.Cost);
    if (cost === NO_WAY) return false;
    steps += max<i64>(0, cost / query.moves.dearestMove - fewestMoves(query, from, to));
  }
  return steps > MOST_STEPS;
}

function addLegs(query: Query, order: Span<i32>, stops: i32): Cost {
  let total: Cost = 0;
  let isMeasured = false;
  // Leg 0, from the start to itself, gives a route with no stops its one cell.
  for (let leg = 0; leg < query.points.length; leg++) {
    if (!isMeasured && query.path.steps > LONG_ROUTE) {
      if (isTooLong(query, leg, order, stops)) return Refusal.TooLong;
      isMeasured = true;
    }
    const limit = query.limit === NO_LIMIT ? NO_LIMIT : query.limit - total;
    const from = placeAfter(leg - 1, order, stops);
    const cost = findLegBetween(query, from, placeAfter(leg, order, stops), limit, Want.Path);
    if (cost === NO_WAY) return NO_WAY;
    query.path.pin();
    total += cost;
  }
  return total;
}

/** Returns the cost, Infinity or a Refusal. It leaves the path, and the order of the stops in the outbox. */
export function findRoute(stops: i32, reorder: bool): f64 {
  const query = beginQuery();
  const order = openOutbox<i32>(stops);
  for (let stop = 0; stop < stops; stop++) order[stop] = stop;
  let hasWays = true;
  if (reorder && stops > 1) {
    const tour = Tour.create(stops);
    hasWays = measureLegs(query, stops, tour);
    if (hasWays) tour.findOrder(order);
    tour.free();
  }
  const cost = hasWays ? addLegs(query, order, stops) : NO_WAY;
  const answer = query.end(cost);
  return cost === Refusal.TooLong ? Refusal.TooLong : answer;
}
