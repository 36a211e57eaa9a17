// Plays one tick of a live crowd.
import { openOutbox } from "../../memory/mailbox";
import { beginQuery, Query } from "../../query/query";
import { Terrain } from "../../query/terrain";
import { awardGoals, tradeGoals } from "../goals";
import { TickSlot, UnitSlot } from "../slots";
import { act } from "./acting";
import { Crowd } from "./crowd";
import { sortByAge, sortByUrgency, urgencyOf } from "./priority";
import { writeRow } from "./roster";

const BYTES_PER_UNIT = 600;

/** The query is followed by the address of each ground's terrain. */
export function layGrounds(crowd: Crowd, query: Query): void {
  for (let number = 0; number < crowd.graphs.length; number++) {
    const graph = crowd.graphs[number];
    const terrain = changetype<Terrain>(query.readWord());
    if (graph) graph.ground.layOn(terrain, query.moves.rules);
  }
}

function chooseSteps(crowd: Crowd): void {
  const turns = crowd.scratch;
  const mover = crowd.mover;
  crowd.jams.direct();
  for (let row = 0; row < crowd.units.length; row++) {
    const unit = crowd.units[row];
    unit.lookAhead();
    unit.urgency = urgencyOf(unit, crowd.clock.tick);
    // A unit that is free after this tick takes part, so that those behind it wait and do not go round.
    if (!unit.next && (unit.isHeld || unit.busy > 1)) mover.stay(unit);
  }
  sortByUrgency(crowd.order, turns);
  for (let turn = 0; turn < turns.length; turn++) mover.choose(turns[turn]);
  turns.clear();
  crowd.jams.unclaim();
}

function report(crowd: Crowd): void {
  const units = crowd.units;
  const firstArrival = TickSlot.Count + units.length * UnitSlot.Count;
  const outbox = openOutbox<f64>(firstArrival + units.length);
  let arrivals = 0;
  for (let row = 0; row < units.length; row++) {
    const unit = units[row];
    if (unit.site.at === unit.target && !unit.hasArrived) {
      unit.hasArrived = true;
      outbox[firstArrival + arrivals++] = unit.id;
    }
    writeRow(unit, outbox, TickSlot.Count + row * UnitSlot.Count);
  }
  outbox[TickSlot.Units] = units.length;
  outbox[TickSlot.Arrivals] = arrivals;
  outbox[TickSlot.Bytes] = crowd.floor.bytes + f64(units.length) * BYTES_PER_UNIT;
}

export function stepCrowd(crowd: Crowd, seed: f64): void {
  const query = beginQuery();
  const tick = ++crowd.clock.tick;
  layGrounds(crowd, query);
  crowd.sweep();
  crowd.mover.seed(i64(seed) + i64(tick) * 0x2545f4914f6cdd1d);
  awardGoals(crowd.floor, crowd.units, tick);
  crowd.router.steer(query, crowd.units, crowd.order);
  if (crowd.goalSets.length) tradeGoals(crowd.floor, crowd.units);
  crowd.jams.tend(crowd.order, tick);
  chooseSteps(crowd);
  act(crowd.floor, crowd.units, crowd.scratch, tick);
  sortByAge(crowd.order, crowd.scratch);
  report(crowd);
  query.end(0);
}
