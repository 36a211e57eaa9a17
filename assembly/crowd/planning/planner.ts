// Plans a crowd by LaCAM (Okumura, 2023): a depth-first search in which a state is the place of every unit. PIBT, in
// the mover, proposes each next state. Each time that the search returns to a state, it forces a different choice of
// steps on some units, so that in the end every successor is tried.
import { Arena } from "../../memory/arena";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord, Span } from "../../memory/span";
import { ABSENT, Table } from "../../memory/table";
import { Floor, Site } from "../floor";
import { Ground } from "../ground";
import { Mover } from "../moving/mover";
import { Outcome } from "../slots";
import { Pawn } from "./pawn";

/** On meeting a known state, the search restarts once in this many times, to get out of a hopeless branch. */
const RESTART_ODDS = 1000;
/** A state's fixed cost in work and memory, as a number of extra units. */
const STATE_OVERHEAD = 12;
const BYTES_PER_UNIT = 8;

@unmanaged
@final
export class State {
  /** By unit. */
  sites: Span<Site>;
  /** The units, from the one that has been longest off its goal. */
  order: Span<Pawn>;
  parent: State | null;
  tick: i32;
  /** How many units have a way to their goals and are not there. */
  away: i32;
  /** How many successors it has been asked for. */
  tries: i32;
  /** Shuffles the order in which steps are forced. */
  salt: i32;
}

@unmanaged
@final
export class Planner {
  floor: Floor;
  mover: Mover<Pawn>;
  units: List<Pawn>;
  /** The first state found that has the fewest units away from their goals. */
  best: State;
  /** So far, in steps of one unit. */
  work: f64;
  /** The units in order of priority, at the start. */
  private firstOrder: Span<Pawn>;
  private arena: Arena;
  private states: List<State>;
  /** From a hash of a state's sites to its number. */
  private known: Table;
  private stack: List<State>;
  /** Where the units stand. */
  private current: State;

  /** It takes the floor as its own. Units are then to be added, and `begin` called. */
  static over(floor: Floor, seed: u64): Planner {
    const planner = allocateRecord<Planner>();
    planner.floor = floor;
    planner.mover = Mover.over<Pawn>(floor);
    planner.mover.seed(seed);
    planner.units = List.empty<Pawn>();
    planner.arena = Arena.create();
    planner.states = List.empty<State>();
    planner.stack = List.empty<State>();
    planner.known = Table.create();
    return planner;
  }

  add(ground: Ground, site: Site): Pawn {
    const unit = this.arena.record<Pawn>();
    unit.ground = ground;
    unit.size = ground.size;
    unit.site = site;
    this.units.push(unit);
    return unit;
  }

  /** It takes the order of priority as its own. */
  begin(order: Span<Pawn>): void {
    this.firstOrder = order;
    for (let index = 0; index < order.length; index++) order[index].occupy(this.floor);
    this.stack.push(this.stateHere(null));
  }

  /** Searches until its work in all passes `mostWork`. After Outcome.Effort it can go on with more. */
  search(mostWork: f64, mostBytes: f64): Outcome {
    const perState = f64(this.units.length + STATE_OVERHEAD);
    const mostStates = mostBytes / (BYTES_PER_UNIT * perState);
    for (; this.best.away; this.work += perState) {
      if (!this.stack.length) return Outcome.Impossible;
      if (this.work > mostWork || this.states.length + (this.stack.length >> 3) > mostStates) return Outcome.Effort;
      extendPlan(this);
    }
    return Outcome.Complete;
  }

  /** Asks the newest state for one more successor. */
  @inline extend(): void {
    const state = this.stack[this.stack.length - 1];
    const units = this.units;
    if (state !== this.current) this.standAt(state);
    const forced = this.forceSteps(state);
    let isSound = forced >= 0;
    for (let rank = 0; isSound && rank < units.length; rank++) isSound = this.mover.choose(state.order[rank]);
    for (let rank = 0; isSound && rank < forced; rank++) isSound = state.order[rank].keepsClaim(this.floor);
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      const next = changetype<Site>(unit.next);
      unit.release(this.floor);
      if (isSound && next !== unit.site) unit.moveTo(this.floor, next);
    }
    if (!isSound) return;
    const stateCount = this.states.length;
    const next = this.stateHere(state);
    const restarts = this.states.length === stateCount && !this.mover.random(RESTART_ODDS);
    if (restarts) this.stack.push(this.states[0]);
    else if (next !== state) this.stack.push(next);
  }

  standAt(state: State): void {
    for (let index = 0; index < this.units.length; index++) this.units[index].moveTo(this.floor, state.sites[index]);
    this.current = state;
  }

  /**
   * The tries of a state count through a tree, level by level: no step forced, then each step of the first unit, then
   * each pair of steps of the first two, and so on. Returns how many are forced, or -1 if they collide or the tree ends.
   */
  private forceSteps(state: State): i32 {
    const steps = this.mover.steps;
    let rest = i64(state.tries++);
    let forced = 0;
    for (let width: i64 = 1; rest >= width; width *= this.listSteps(state.order[forced++])) {
      rest -= width;
      if (forced < this.units.length) continue;
      this.stack.length--;
      return -1;
    }
    for (let rank = 0; rank < forced; rank++) {
      const unit = state.order[rank];
      const count = this.listSteps(unit);
      if (!this.mover.force(unit, steps.length + i32((rest + (state.salt >> (rank & 15))) % count))) return -1;
      rest /= count;
    }
    return forced;
  }

  /** Returns their count, and leaves them just past the top of the mover's stack. */
  private listSteps(unit: Pawn): i32 {
    const steps = this.mover.steps;
    const first = steps.listWithStay(unit.ground, unit.site);
    const count = steps.length - first;
    steps.length = first;
    return count;
  }

  private isAt(state: State): bool {
    for (let index = 0; index < this.units.length; index++) {
      if (state.sites[index] !== this.units[index].site) return false;
    }
    return true;
  }

  /** The state in which the units stand, which is made if it is new. */
  private stateHere(parent: State | null): State {
    let key: u64 = 0;
    for (let index = 0; index < this.units.length; index++) {
      key = rotl<u64>((key + this.units[index].site.at) * 0x9e3779b97f4a7c15, 29);
    }
    for (key >>= 2; this.known.get(key) !== ABSENT; key++) {
      this.current = this.states[this.known.get(key)];
      if (this.isAt(this.current)) return this.current;
    }
    this.known.set(key, this.states.length);
    this.current = this.newState(parent);
    this.states.push(this.current);
    if (!parent || this.current.away < this.best.away) this.best = this.current;
    return this.current;
  }

  /** Units away from their goals keep their order and go ahead of the rest, so priorities need no sorting. */
  private newState(parent: State | null): State {
    const count = this.units.length;
    const before = parent ? parent.order : this.firstOrder;
    const state = this.arena.record<State>();
    state.sites = Span.uninitialized<Site>(count);
    state.order = Span.uninitialized<Pawn>(count);
    state.parent = parent;
    state.tick = parent ? parent.tick + 1 : 0;
    state.salt = this.mover.random(i32.MAX_VALUE);
    let rank = 0;
    for (let index = 0; index < count; index++) {
      state.sites[index] = this.units[index].site;
      if (before[index].isContent) continue;
      state.order[rank++] = before[index];
      state.away += i32(!before[index].isWandering);
    }
    for (let index = 0; index < count; index++) {
      if (this.firstOrder[index].isContent) state.order[rank++] = this.firstOrder[index];
    }
    return state;
  }

  free(): void {
    for (let index = 0; index < this.states.length; index++) {
      this.states[index].sites.free();
      this.states[index].order.free();
    }
    for (let index = 0; index < this.units.length; index++) {
      this.units[index].remainders.free();
      this.units[index].costs.free();
    }
    this.firstOrder.free();
    this.units.free();
    this.states.free();
    this.stack.free();
    this.known.free();
    this.arena.free();
    this.mover.free();
    this.floor.free();
    freeRecord(this);
  }
}

export function extendPlan(planner: Planner): void {
  planner.extend();
}
