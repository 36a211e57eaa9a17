// Plays one tick of a live crowd.
import { List } from "../../memory/list";
import { openOutbox } from "../../memory/mailbox";
import { beginQuery, Query } from "../../query/query";
import { Terrain } from "../../query/terrain";
import { awardGoals, tradeGoals } from "../goals";
import { TickSlot, UnitSlot } from "../slots";
import { Unit } from "../unit";
import { act } from "./acting";
import { Crowd } from "./crowd";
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

export function chooseSteps(crowd: Crowd): void {
  const order = crowd.order;
  const mover = crowd.mover;
  crowd.jams.direct();
  for (let row = 0; row < crowd.units.length; row++) {
    const unit = crowd.units[row];
    unit.lookAhead();
    // A unit that is free after this tick takes part, so that those behind it wait and do not go round.
    if (!unit.next && (unit.isHeld || unit.busy > 1)) mover.stay(unit);
  }
  for (let rank = 0; rank < order.length; rank++) mover.choose(order[rank]);
  crowd.jams.unclaim();
}

/** Units that are away from their goals keep their order, and go ahead of the rest. */
function reorder(order: List<Unit>, resting: List<Unit>): void {
  let away = 0;
  for (let rank = 0; rank < order.length; rank++) {
    if (order[rank].isContent) resting.push(order[rank]);
    else order[away++] = order[rank];
  }
  if (resting.length) order.items.copyFrom(away, resting.items, 0, resting.length);
  resting.clear();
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
  const tick = ++crowd.router.tick;
  layGrounds(crowd, query);
  crowd.sweep();
  crowd.mover.seed(i64(seed) + i64(tick) * 0x2545f4914f6cdd1d);
  awardGoals(crowd.floor, crowd.units, tick);
  crowd.router.steer(query, crowd.units, crowd.order);
  tradeGoals(crowd.floor, crowd.units);
  crowd.jams.tend(crowd.order, tick);
  chooseSteps(crowd);
  act(crowd.floor, crowd.units, crowd.scratch, tick);
  reorder(crowd.order, crowd.scratch);
  report(crowd);
  query.end(0);
}
