// Keeps the library's `Crowd` busy: gives each unit one goal after another, and rescues those that an edit strands.

import { Crowd, type Grid, type Point } from "gridwave";
import { pointOf } from "../model/points.js";
import { timed } from "../worker/report.js";
import type { Floor } from "./floor.js";
import { type Kind, kindIn, type Mix, UNIT_KINDS, WALKER } from "./kinds.js";
import { Places, type Random } from "./places.js";
import { type Command, FACINGS, NOWHERE, type Orders, type Snapshot } from "./protocol.js";
import { floorUnder, glide, keepApart, spotOf, Unit } from "./unit.js";

/** A linear congruence, so that a link always opens on the same crowd. */
function seeded(seed: number): Random {
  let state = seed >>> 0;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

function ralliesOf(units: readonly Unit[]): number[] {
  return [...new Set(units.map(({ rally }) => rally))].filter((rally) => rally !== NOWHERE);
}

export class Traffic {
  readonly #grid: Grid;
  readonly #crowd: Crowd;
  readonly #random: Random;
  readonly #units: Unit[] = [];
  /** From the id of each unit on the map to its index in `#units`. */
  readonly #indices = new Map<number, number>();
  /** By the units' size. Each is made when it is first needed, and an edit outdates the places. */
  readonly #views: Grid[] = [];
  #places: Places[] = [];
  #mix?: Mix;
  #last: Pick<Snapshot, "tick" | "arrivals" | "ms"> = { tick: 0, arrivals: 0 };

  constructor(grid: Grid, seed: number) {
    this.#grid = grid;
    this.#crowd = new Crowd(grid, { seed });
    this.#random = seeded(seed);
  }

  follow({ costs, units, mix, commands, ticks }: Orders): Snapshot {
    const edits = costs instanceof Map ? costs : this.#differences(costs);
    for (const [cell, cost] of edits) this.#grid.setCost(this.#pointOf(cell), cost);
    if (edits.size > 0) this.#places = [];
    if (mix !== this.#mix) this.#resize(0);
    this.#mix = mix;
    if (edits.size > 0 || units !== this.#units.length) this.#settle(units, mix);
    for (const command of commands) this.#obey(command);
    return this.#snapshot(ticks > 0 ? this.#step() : []);
  }

  #snapshot(arrived: number[]): Snapshot {
    const units = this.#units;
    keepApart(units, floorUnder(units, this.#grid));
    const centres = new Float32Array(2 * units.length);
    for (const [index, unit] of units.entries()) {
      const { x, y } = spotOf(unit, this.#pointOf);
      centres.set([x + unit.kind.size / 2, y + unit.kind.size / 2], 2 * index);
    }
    return {
      ...this.#last,
      arrived,
      centres,
      cells: Int32Array.from(units, ({ cell }) => cell),
      kinds: Uint8Array.from(units, ({ kind }) => UNIT_KINDS.indexOf(kind)),
      facings: Uint8Array.from(units, ({ facing }) => facing),
      rallies: ralliesOf(units),
      cutOff: units.filter(({ id, rally }) => rally !== NOWHERE && this.#crowd.stateOf(id).status === "no-way").length,
      size: this.#crowd.size,
    };
  }

  /** A crowd belongs to its grid, so a whole new set of costs, as after an undo, must become edits of that grid. */
  #differences(costs: Uint8Array): Map<number, number> {
    const edits = new Map<number, number>();
    this.#grid.toCosts().data.forEach((cost, cell) => {
      if (cost !== costs[cell]) edits.set(cell, costs[cell]);
    });
    return edits;
  }

  /** Returns the units that arrived. */
  #step(): number[] {
    const [ids, { ms }] = timed("step", () => this.#crowd.step());
    for (const [id, index] of this.#indices) {
      const { x, y, busy, facing } = this.#crowd.stateOf(id);
      glide(this.#units[index], this.#cellOf({ x, y }), busy);
      if (facing) this.#units[index].facing = (FACINGS as readonly string[]).indexOf(facing);
    }
    const arrived: number[] = [];
    for (const id of ids) {
      const index = this.#indices.get(id) as number;
      const unit = this.#units[index];
      // When units are gathered again, the crowd reports even those that have not stirred.
      if (unit.cell !== unit.reached) arrived.push(index);
      unit.reached = unit.cell;
      if (unit.rally === NOWHERE) this.#sendOn(unit);
    }
    this.#last = { tick: this.#last.tick + 1, arrivals: this.#last.arrivals + arrived.length, ms };
    return arrived;
  }

  #obey(command: Command): void {
    if (command === "release") {
      for (const unit of this.#units) if (unit.rally !== NOWHERE) this.#sendOn(unit);
      return;
    }
    const rally = this.#cellOf(command.at);
    for (const unit of command.gather.map((index) => this.#units[index])) {
      if (unit?.cell >= 0) Object.assign(unit, { rally, goal: NOWHERE });
    }
    this.#gather(rally);
  }

  /** A flag that is in a wall moves to the nearest floor. */
  #gather(cell: number): void {
    const rally = this.#placesFor(WALKER).nearestFree(cell, () => true);
    if (rally === NOWHERE) return;
    for (const unit of this.#units) if (unit.rally === cell) unit.rally = rally;
    const ids = this.#units.filter((unit) => unit.rally === rally).map(({ id }) => id);
    this.#crowd.gather(ids, this.#pointOf(rally));
  }

  #resize(count: number): void {
    for (const unit of this.#units.splice(count)) this.#lift(unit);
    while (this.#units.length < count) this.#units.push(new Unit());
  }

  /**
   * Leaves `count` units, as many as fit on open cells, each with a goal that it can reach. Left to itself, a crowd
   * keeps a unit inside a new wall, and has it wait for a goal that is walled off.
   */
  #settle(count: number, mix: Mix): void {
    this.#resize(count);
    const floor = this.#rescue();
    if (this.#crowd.size < count) this.#scatter(floor, mix);
    for (const unit of this.#units) {
      const isOnTrips = unit.cell !== NOWHERE && unit.rally === NOWHERE;
      if (isOnTrips && !this.#placesFor(unit.kind).hasWay(unit.cell, unit.goal)) this.#sendOn(unit);
    }
    // Gathering again shuffles the units, so it is kept for the rallies that need it.
    const placeless = this.#units.filter((unit) => unit.rally !== NOWHERE && !this.#hasPlace(unit));
    for (const rally of ralliesOf(placeless)) this.#gather(rally);
  }

  /** Whether a gathering unit has a place of its own, and a way to it. */
  #hasPlace({ id, kind, cell }: Unit): boolean {
    const { goal, status } = this.#crowd.stateOf(id);
    return goal !== null && status !== "no-way" && this.#placesFor(kind).hasWay(cell, this.#cellOf(goal));
  }

  /** Moves each unit that is in a wall to the nearest room, or off the map. Returns the floor as it then is. */
  #rescue(): Floor {
    const buried = [...this.#units.entries()]
      .filter(([, { cell, kind }]) => cell !== NOWHERE && !this.#placesFor(kind).isOpen(cell))
      .map(([index, unit]) => ({ index, ...unit }));
    for (const { index } of buried) this.#lift(this.#units[index]);
    const floor = floorUnder(this.#units, this.#grid);
    for (const { index, cell, kind, rally } of buried) {
      const refuge = this.#placesFor(kind).nearestFree(cell, (other) => floor.isFree(other, kind.size));
      if (refuge === NOWHERE) continue;
      this.#put(index, kind, refuge, floor);
      this.#units[index].rally = rally;
    }
    return floor;
  }

  /** Puts the units that are off the map on it, the smallest first. One with no room for its size comes as a walker. */
  #scatter(floor: Floor, mix: Mix): void {
    const untried: number[][] = [];
    const tryToPut = (index: number, kind: Kind): boolean => {
      untried[kind.size] ??= [...this.#placesFor(kind).open];
      for (const cells = untried[kind.size]; cells.length > 0; ) {
        const pick = this.#random(cells.length);
        const cell = cells[pick];
        cells[pick] = cells[cells.length - 1];
        cells.pop();
        if (!floor.isFree(cell, kind.size)) continue;
        this.#put(index, kind, cell, floor);
        return true;
      }
      return false;
    };
    const waiting = [...this.#units.keys()].filter((index) => this.#units[index].cell === NOWHERE);
    waiting.sort((one, other) => kindIn(mix, one).size - kindIn(mix, other).size);
    for (const index of waiting) if (!tryToPut(index, kindIn(mix, index))) tryToPut(index, WALKER);
  }

  #put(index: number, kind: Kind, cell: number, floor: Floor): void {
    const unit = this.#units[index];
    const traits = {
      view: this.#viewFor(kind),
      speed: kind.speed,
      facing: kind.turns ? FACINGS[unit.facing] : undefined,
    };
    Object.assign(unit, { kind, cell, id: this.#crowd.add(this.#pointOf(cell), this.#goalOf(unit), traits) });
    this.#indices.set(unit.id, index);
    floor.cover(cell, kind.size, index);
  }

  #lift(unit: Unit): void {
    if (this.#indices.delete(unit.id)) this.#crowd.remove(unit.id);
    unit.cell = unit.rally = unit.reached = NOWHERE;
    unit.lag = 0;
  }

  #sendOn(unit: Unit): void {
    unit.rally = NOWHERE;
    // The nearest of n goals is about 1 / √n as far, so a slow unit's trips are shorter in step with its speed.
    const draws = Math.round(unit.kind.speed ** -2);
    unit.goal = this.#placesFor(unit.kind).goalFrom(unit.cell, draws, this.#random);
    this.#crowd.setGoal(unit.id, this.#goalOf(unit));
  }

  #viewFor({ size }: Kind): Grid {
    this.#views[size] ??= size === 1 ? this.#grid : this.#grid.view({ size });
    return this.#views[size];
  }

  #placesFor(kind: Kind): Places {
    this.#places[kind.size] ??= new Places(this.#viewFor(kind));
    return this.#places[kind.size];
  }

  #goalOf({ goal }: Unit): Point | null {
    return goal === NOWHERE ? null : this.#pointOf(goal);
  }

  #cellOf({ x, y }: Point): number {
    return y * this.#grid.width + x;
  }

  readonly #pointOf = (cell: number): Point => pointOf(cell, this.#grid.width);
}
