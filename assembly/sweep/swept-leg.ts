// Answers a leg with the tile search, and traces its path by stepping from the start to ever lower labels.
import { BY_LINK, Lanes, NO_FACING } from "../boundary";
import { FIRST_DIAGONAL } from "../grid/heading";
import { Point, stepOf } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { headingsAt } from "../moves/cell-moves";
import { Cost, NO_WAY, UNDECIDED } from "../moves/cost";
import { notchesBetween } from "../moves/turns";
import { Leg } from "../search/leg";
import { Path } from "../search/path";
import { costOf, ExactCosts } from "./exact-costs";
import { Guides } from "./guides";
import { TileSearch } from "./tile-search";

const NO_HEADING = -1;
const HORIZONTAL = 0b0101;

/** What a path costs if it starts with this step. A wrapping step counts as a jump. */
function labelByStep(search: TileSearch, at: Point, heading: i32): u32 {
  const map = search.moves.map;
  const next = at + stepOf(heading);
  if (map.layout.wraps && next !== map.layout.neighbour(at, heading)) return search.scale.unreached;
  const rest = search.scale.turn ? search.labels.labelAlong(next, heading) : search.labels.labelAt(next);
  return rest + search.scale.lengthOf(heading) * map.costAt(next);
}

/** The heading, of those in `headings`, of a step that accounts for a label; or NO_HEADING. */
function headingDown(search: TileSearch, at: Point, label: u32, headings: i32): i32 {
  for (; headings; headings &= headings - 1) if (labelByStep(search, at, ctz(headings)) === label) return ctz(headings);
  return NO_HEADING;
}

/** Adds the jump that accounts for a cell's label. */
function addJump(search: TileSearch, at: Point, label: u32, path: Path): void {
  const jumps = search.jumps;
  jumps.fill(search.moves, placeOf(at), true, search.scale);
  let jump = 0;
  while (jumps.near[jump] !== at || search.labels.labelAt(jumps.far[jump]) + jumps.costs[jump] !== label) jump++;
  if (jumps.headings[jump] === BY_LINK) path.markLink();
  path.addCell(jumps.far[jump]);
}

/** Adds the cells from the path's last down to a goal. It keeps its heading where it can, for fewer turns. */
export function traceTiles(search: TileSearch, path: Path): void {
  let at = path.cellAt(path.steps);
  for (let label = search.labels.labelAt(at), heading = 0; label; label = search.labels.labelAt(at)) {
    const headings = headingsAt(search.moves, at, true);
    const straightOn = heading === NO_HEADING ? 0 : headings & (1 << heading);
    if (headingDown(search, at, label, straightOn) < 0) heading = headingDown(search, at, label, headings ^ straightOn);
    if (heading === NO_HEADING) addJump(search, at, label, path);
    else path.addCell(at + stepOf(heading));
    at = path.cellAt(path.steps);
  }
}

/** The same from a first step, where turns are paid for: straight on while the labels allow, and else to a side. */
function traceTurning(search: TileSearch, heading: i32, path: Path): void {
  for (let at = path.cellAt(path.steps); ; ) {
    at += stepOf(heading);
    path.addCell(at);
    const label = search.labels.labelAlong(at, heading);
    if (!label) return;
    const headings = headingsAt(search.moves, at, true);
    if (headingDown(search, at, label, headings & (1 << heading)) >= 0) continue;
    heading = headingDown(search, at, label - search.scale.turn, headings & (HORIZONTAL << (~heading & 1)));
  }
}

/** The path that `traceTiles` would take if the labels were exact. */
function traceDescents(exact: ExactCosts, at: Point, path: Path): void {
  for (let heading = 0; ; ) {
    const descents: i32 = exact.descents[exact.indexOf(at)];
    if (!descents) return;
    if (!(descents & (1 << heading))) heading = ctz(descents);
    at += stepOf(heading);
    path.addCell(at);
  }
}

/** The cheapest first step, counting the turn to it: its label, above two bits for its heading. */
function bestFirstStep(search: TileSearch, from: Point): u64 {
  const facing = search.moves.rules.facing;
  let best = u64.MAX_VALUE;
  for (let headings = headingsAt(search.moves, from, true); headings; headings &= headings - 1) {
    const heading = ctz(headings);
    const notches = facing === NO_FACING ? 0 : notchesBetween(facing >> 1, heading, FIRST_DIAGONAL);
    best = min(best, ((u64(labelByStep(search, from, heading)) + u64(search.scale.turn) * notches) << 2) | heading);
  }
  return best;
}

/** UNDECIDED if the cost may not fit the lanes. */
export function sweepLeg(search: TileSearch, exact: ExactCosts, leg: Leg, lanes: Lanes, guides: Guides): Cost {
  search.begin(leg.moves, false, lanes, leg.limit);
  const bound = search.bound;
  search.aimAt(leg.from, guides);
  for (let index = 0; index < leg.goals.length; index++) search.seed(leg.goals[index], 0);
  for (let work = search.advance(); work; work = search.advance()) if (!leg.spend(work)) return NO_WAY;

  let label = u64(search.labels.labelAt(leg.from));
  const isTurning = search.scale.turn > 0 && label > 0;
  const firstStep = isTurning ? bestFirstStep(search, leg.from) : 0;
  if (isTurning) label = firstStep >> 2;
  if (label >= bound) {
    return bound === search.scale.ceiling && (search.wasCut || search.nearsCeiling()) ? UNDECIDED : NO_WAY;
  }
  const scale = search.scale;
  if (label + scale.slackAt(u32(label)) >= scale.ceiling) return UNDECIDED;
  if (scale.isCoarse) {
    exact.begin();
    exact.clear();
  }
  const cost = scale.isCoarse ? costOf(exact.partsAt(leg.from)) : scale.toCost(u32(label));
  if (cost > leg.limit) return NO_WAY;
  const path = leg.path;
  if (!path) return cost;
  path.beginLeg(leg.from);
  if (isTurning) traceTurning(search, i32(firstStep) & 3, path);
  else if (scale.isCoarse) traceDescents(exact, leg.from, path);
  else traceTiles(search, path);
  return cost;
}
