// Plays one tick of a live crowd. The crowd's whole state comes in after the query, and its new state goes out in the
// outbox. The engine keeps none of it, so nothing is lost if the instance is thrown away.
import { Point } from "../grid/point";
import { openOutbox } from "../memory/mailbox";
import { MinHeap } from "../memory/min-heap";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { beginQuery, Query } from "../query/query";
import { Floor, Site, Step } from "./floor";
import { Mover } from "./mover";
import { Router } from "./router";
import { CrowdSlot, NO_GOAL, UnitSlot } from "./slots";
import { Guide, Unit } from "./unit";

/** How many cells ahead a unit aims to rejoin its route: after a push, and after it has stalled. */
const NEAR_REACH = 3;
const FAR_REACH = 16;
/** A missed step adds so many stalls, and a step along the route takes one away. */
const STALLS_PER_MISS = 2;
const STALLED = 5;
const RETRY_TICKS = 8;
/**
 * Without the planner's backtracking, the swap rule can loop for ever. So a unit that is LONG_OVERDUE ignores the rule
 * at random, in one tick out of STUBBORN_ODDS.
 */
const LONG_OVERDUE = 32;
const STUBBORN_ODDS = 4;

@unmanaged
@final
class Tick {
  private header: Span<i32>;
  private records: Span<i32>;
  private units: Span<Unit>;
  floor: Floor;

  static read(query: Query, count: i32): Tick {
    const tick = allocateRecord<Tick>();
    tick.header = query.readWords(CrowdSlot.Count);
    // The routes are most of the state, so they are read where they lie.
    const routes = query.skipWords(tick.header[CrowdSlot.RouteWords]);
    tick.records = query.readWords(count * UnitSlot.Count);
    tick.floor = Floor.of(query.moves);
    tick.units = Span.uninitialized<Unit>(count);
    for (let index = 0; index < count; index++) tick.units[index] = tick.readUnit(index, routes);
    return tick;
  }

  @inline private get(unit: i32, slot: UnitSlot): i32 {
    return this.records[unit * UnitSlot.Count + slot];
  }

  @inline private set(unit: i32, slot: UnitSlot, value: i32): void {
    this.records[unit * UnitSlot.Count + slot] = value;
  }

  private readUnit(index: i32, routes: usize): Unit {
    const unit = this.floor.arena.record<Unit>();
    const goal = this.get(index, UnitSlot.Goal);
    unit.site = this.floor.siteAt(this.get(index, UnitSlot.At));
    unit.site.occupant = changetype<usize>(unit);
    unit.goal = goal === NO_GOAL ? null : this.floor.siteAt(goal);
    unit.route = routes + this.get(index, UnitSlot.RouteStart) * sizeof<Point>();
    unit.routeLength = this.get(index, UnitSlot.RouteLength);
    return unit;
  }

  /** Whether a unit stands at the start of its route, and can take the next step of it. */
  private isOnCourse(unit: Unit): bool {
    if (unit.routeLength < 2 || unit.routeAt(0) !== unit.site.at) return false;
    return this.floor.stepBetween(unit.site, this.floor.siteAt(unit.routeAt(1))) !== null;
  }

  /** Units take turns at being first, so that none waits for ever for its share of the work. */
  findRoutes(router: Router): void {
    const count = this.units.length;
    const first = this.header[CrowdSlot.FirstToSearch];
    let firstUnserved = -1;
    for (let turn = 0; turn < count; turn++) {
      const index = (first + turn) % count;
      if (!this.guide(index, router) && firstUnserved < 0) firstUnserved = index;
    }
    this.header[CrowdSlot.FirstToSearch] = firstUnserved < 0 ? (first + 1) % count : firstUnserved;
    for (let turn = 0; turn < count && router.localWork > 0; turn++) {
      const index = (first + turn) % count;
      const unit = this.units[index];
      if (unit.guide === Guide.None || this.get(index, UnitSlot.Stalls) < STALLED) continue;
      router.rejoin(unit, FAR_REACH);
      this.set(index, UnitSlot.Stalls, 0);
      if (unit.routeLength < 2) unit.guide = Guide.None;
    }
  }

  /** False if the unit needs a search for which no work is left. */
  private guide(index: i32, router: Router): bool {
    const unit = this.units[index];
    const goal = unit.goal;
    const map = this.floor.moves.map;
    if (!goal || goal === unit.site || !map.costAt(goal.at) || !map.costAt(unit.site.at)) return true;
    if (unit.routeLength && !this.isOnCourse(unit)) {
      if (router.localWork <= 0) return false;
      const isMended = router.rejoin(unit, NEAR_REACH) || router.rejoin(unit, FAR_REACH);
      if (!isMended || unit.routeLength < 2) unit.routeLength = 0;
    }
    const now = this.header[CrowdSlot.Tick];
    if (!unit.routeLength && now - this.get(index, UnitSlot.RetryTick) >= 0) {
      if (router.wholeWork <= 0) return false;
      if (!router.route(unit, goal.at)) this.set(index, UnitSlot.RetryTick, now + RETRY_TICKS);
    }
    if (unit.routeLength) unit.guide = Guide.Route;
    return true;
  }

  /** Where units share a goal, one that has arrived becomes idle until the rest have arrived too. */
  shareGoals(): void {
    for (let index = 0; index < this.units.length; index++) {
      const unit = this.units[index];
      if (!unit.isContent && !this.get(index, UnitSlot.HasArrived)) changetype<Site>(unit.goal).isAwaited = true;
    }
    for (let index = 0; index < this.units.length; index++) {
      const unit = this.units[index];
      if (!this.get(index, UnitSlot.HasArrived) || !changetype<Site>(unit.goal).isAwaited) continue;
      unit.goal = null;
      unit.guide = Guide.None;
    }
  }

  chooseSteps(seed: u64): void {
    const mover = Mover.over(this.floor, seed + (u64(this.header[CrowdSlot.Tick]) << 32));
    const mostOverdue = MinHeap.create();
    for (let index = 0; index < this.units.length; index++) {
      const unit = this.units[index];
      const overdue = this.get(index, UnitSlot.Overdue);
      unit.isStubborn = overdue > LONG_OVERDUE && !mover.random(STUBBORN_ODDS);
      // One that is content stays unless it is pushed, so it need not choose.
      if (!unit.isContent) mostOverdue.push(-i64(overdue) * this.units.length + index, index);
    }
    while (mostOverdue.size) this.choose(i32(mostOverdue.pop()), mover);
    mostOverdue.free();
    mover.free();
  }

  /** A unit that cannot push its way on would keep those ahead shut in a dead end. So it lets them choose first. */
  private choose(index: i32, mover: Mover): void {
    const unit = this.units[index];
    const mayGiveWay = unit.isStubborn && !unit.step && !this.floor.siteAt(unit.routeAt(1)).isClaimed;
    mover.choose(unit);
    if (mayGiveWay && changetype<Step>(unit.step).to === unit.site) this.set(index, UnitSlot.Overdue, LONG_OVERDUE);
  }

  /** Moves a unit, and drops the part of its route that is behind it. */
  private advance(index: i32): void {
    const unit = this.units[index];
    const site = unit.step ? changetype<Step>(unit.step).to : unit.site;
    const isOnRoute = unit.routeLength > 1 && unit.routeAt(1) === site.at;
    const stalls = this.get(index, UnitSlot.Stalls);
    if (!unit.isContent) this.set(index, UnitSlot.Stalls, isOnRoute ? max(0, stalls - 1) : stalls + STALLS_PER_MISS);
    this.set(index, UnitSlot.At, site.at);
    this.set(
      index,
      UnitSlot.Overdue,
      site === unit.goal ? 0 : this.get(index, UnitSlot.Overdue) + i32(!unit.isContent),
    );
    if (site === unit.goal) {
      // A route of the goal alone leads it back after a push.
      unit.beginRoute(this.floor.arena, 1);
      unit.setRouteAt(0, site.at);
    } else if (isOnRoute) {
      unit.route += sizeof<Point>();
      unit.routeLength--;
    }
  }

  /** Returns the words of the new state. */
  write(): i32 {
    const count = this.units.length;
    let routeWords = 0;
    for (let index = 0; index < count; index++) {
      this.advance(index);
      routeWords += this.units[index].routeLength;
    }
    const words = CrowdSlot.Count + routeWords + this.records.length;
    const state = openOutbox<i32>(words + count);
    let arrivals = 0;
    for (let index = 0, start = 0; index < count; start += this.units[index++].routeLength) {
      const unit = this.units[index];
      memory.copy(state.address(CrowdSlot.Count + start), unit.route, unit.routeLength * sizeof<Point>());
      this.set(index, UnitSlot.RouteStart, start);
      this.set(index, UnitSlot.RouteLength, unit.routeLength);
      if (this.get(index, UnitSlot.HasArrived) || this.get(index, UnitSlot.At) !== this.get(index, UnitSlot.Goal))
        continue;
      this.set(index, UnitSlot.HasArrived, 1);
      state[words + arrivals++] = this.get(index, UnitSlot.Id);
    }
    state[CrowdSlot.Tick] = this.header[CrowdSlot.Tick] + 1;
    state[CrowdSlot.RouteWords] = routeWords;
    state[CrowdSlot.FirstToSearch] = this.header[CrowdSlot.FirstToSearch];
    state[CrowdSlot.Arrivals] = arrivals;
    state.copyFrom(CrowdSlot.Count + routeWords, this.records, 0, this.records.length);
    return words;
  }

  free(): void {
    this.header.free();
    this.records.free();
    this.units.free();
    this.floor.free();
    freeRecord(this);
  }
}

/** There is at least one unit. Returns the words of the new state. */
export function stepCrowd(count: i32, seed: f64): i32 {
  const query = beginQuery();
  const tick = Tick.read(query, count);
  const router = Router.create(query, tick.floor);
  tick.findRoutes(router);
  tick.shareGoals();
  tick.chooseSteps(i64(seed));
  const words = tick.write();
  router.free();
  tick.free();
  query.end(0);
  return words;
}
