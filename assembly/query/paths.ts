// Path queries. Their points are the start and then the goals.
import { Want } from "../boundary";
import { NO_WAY, squaredGapWithin } from "../moves/cost";
import { findClosestLeg } from "./closest";
import { findLeg } from "./leg";
import { beginQuery } from "./query";

/** The cost to the cheapest goal, or Infinity. */
export function findPath(want: Want): f64 {
  const query = beginQuery();
  if (query.within) {
    query.aimRim().list(squaredGapWithin(query.within), query.limit, query.leg.goals);
  } else {
    query.aimAt(query.points.items, 1, query.points.length - 1);
  }
  return query.end(findLeg(query, query.points[0], query.limit, want));
}

/** For goals that have no way: the cost of the path that comes closest to one. */
export function findClosest(): f64 {
  const query = beginQuery();
  const canMove = query.points.length > 1 && query.terrain.map.costAt(query.points[0]) !== 0;
  return query.end(canMove ? findClosestLeg(query) : NO_WAY);
}
