// The `closest` option: when no goal can be reached, finds the path to the reachable cell that is nearest to one. That
// cell's straight-line distance from the goal is its gap.
//
// Two methods take turns, since either may be far quicker. One bisects on the gap, asking each time whether any cell
// that near to a goal can be reached. The other labels every cell that the start can reach. Both only find the least
// gap, and the path is then searched for in the same way, so it does not depend on which finished first.
import { Want } from "../boundary";
import { NOWHERE } from "../grid/point";
import { Cost, NO_WAY } from "../moves/cost";
import { expandStates } from "../search/general";
import { MOST_CELLS_LABELLED } from "../search/labels";
import { WORK_PER_LABEL, WORK_PER_TILE } from "../search/leg";
import { findLeg } from "./leg";
import { Query } from "./query";

const UNKNOWN: i64 = -1;
/** The work that bisection does before labelling is first tried, and the least work that labelling is then allowed. */
const PATIENCE = 4096;
const LEAST_WORK = 16384;
const WORK_PER_TRIAL = 1024;

/** The least squared gap of all the cells in reach, or UNKNOWN if there are too many for so much work. */
function leastGapInReach(query: Query, work: i64): i64 {
  const map = query.terrain.map;
  const rules = query.moves.rules;
  if (map.costs.length > MOST_CELLS_LABELLED || rules.heedsTurns || rules.mostBreaks) return UNKNOWN;
  const search = query.searches.general;
  const labels = search.labels;
  const mostCells = work / (WORK_PER_LABEL + query.points.length);
  search.begin(query.moves, true, NOWHERE, query.limit);
  search.addSource(query.points[0], 0);
  let isOver = false;
  while (!isOver && labels.count <= mostCells) isOver = !expandStates(search);
  let least = isOver ? i64.MAX_VALUE : UNKNOWN;
  for (let index = 0; isOver && index < labels.count; index++) {
    least = min(least, query.searches.rim.squaredGapToGoals(map.pointOf(labels.reached[index])));
  }
  labels.clear();
  return least;
}

function findLegWithin(query: Query, squaredGap: i64, want: Want): Cost {
  query.searches.rim.list(squaredGap, query.limit, query.leg.goals);
  query.leg.begin();
  if (query.searches.lastingLookout.rulesOut(query.leg.goals)) return NO_WAY;
  return findLeg(query, query.points[0], query.limit, want);
}

/** The start must be open, and there must be a goal. */
export function findClosestLeg(query: Query): Cost {
  // No cell in reach has a squared gap of `tooNear` or less, and one has at most `inReach`.
  let tooNear: i64 = 0;
  let inReach = query.aimRim().squaredGapToGoals(query.points[0]);
  const lookout = query.searches.lastingLookout;
  lookout.reset(query.terrain.planes);
  for (let work: i64 = 0, patience: i64 = PATIENCE; tooNear + 1 < inReach; ) {
    const trial = min(max(1, 4 * tooNear), (tooNear + inReach) >> 1);
    // The goal is most often a wall or a unit, and then the first trial is the answer.
    const isDecisive = trial === tooNear + 1;
    const cost = findLegWithin(query, trial, isDecisive ? Want.Path : Want.Reach);
    if (cost === NO_WAY) tooNear = trial;
    else if (isDecisive) return cost;
    else inReach = trial;

    if (cost === NO_WAY && !query.moves.rules.mostBreaks)
      lookout.advance(query.moves, query.points[0], i32(query.leg.work / WORK_PER_TILE));
    work += WORK_PER_TRIAL + query.searches.rim.work + query.leg.work;
    if (work < patience) continue;
    const least = leastGapInReach(query, max<i64>(work, LEAST_WORK));
    if (least !== UNKNOWN) return findLegWithin(query, least, Want.Path);
    patience = 4 * max<i64>(work, LEAST_WORK);
  }
  return findLegWithin(query, inReach, Want.Path);
}
