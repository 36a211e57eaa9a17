// Plain PIBT (Okumura and others, 2019), for four-way moves at one cost, with a table of distances for each goal.
import type { Point } from "gridwave";
import type { Random } from "../../bindings/cli/bench/random.js";
import type { CostMap } from "../paths/maps.js";

const NONE = -1;

interface Agent {
  at: number;
  next: number;
  /** The steps from each cell to its goal. */
  distances: Int32Array;
  /** The ticks since it was last on its goal. */
  elapsed: number;
}

/** It has the members of a `Crowd` that the benchmark calls. */
export class PlainPibt {
  readonly #width: number;
  readonly #random: Random;
  readonly #neighbours: number[][];
  readonly #tables = new Map<number, Int32Array>();
  readonly #agents: Agent[] = [];
  readonly #occupants = new Map<number, Agent>();
  readonly #claimed = new Set<number>();

  constructor({ width, data }: CostMap, random: Random) {
    this.#width = width;
    this.#random = random;
    this.#neighbours = Array.from(data, (_, cell) => {
      const x = cell % width;
      const around = [cell - width, cell + width, x > 0 ? cell - 1 : NONE, x < width - 1 ? cell + 1 : NONE];
      return around.filter((other) => data[other] > 0);
    });
  }

  add(at: Point, goal: Point): number {
    return this.#agents.push({ at: this.#cellOf(at), next: NONE, distances: this.#tableFor(goal), elapsed: 0 }) - 1;
  }

  setGoal(id: number, goal: Point): void {
    this.#agents[id].distances = this.#tableFor(goal);
  }

  positionOf(id: number): Point {
    const { at } = this.#agents[id];
    return { x: at % this.#width, y: Math.floor(at / this.#width) };
  }

  /** Returns the ids that end the tick on their goals. */
  step(): number[] {
    const agents = this.#agents;
    this.#occupants.clear();
    this.#claimed.clear();
    for (const agent of agents) this.#occupants.set(agent.at, agent);
    for (const agent of [...agents].sort((one, other) => other.elapsed - one.elapsed)) {
      if (agent.next === NONE) this.#choose(agent);
    }
    for (const agent of agents) {
      agent.at = agent.next;
      agent.next = NONE;
      agent.elapsed = agent.distances[agent.at] ? agent.elapsed + 1 : 0;
    }
    return [...agents.keys()].filter((id) => !agents[id].elapsed);
  }

  /** False if the agent found no cell, and stays. */
  #choose(agent: Agent, pusher?: Agent): boolean {
    for (const cell of this.#rankCells(agent)) {
      if (this.#claimed.has(cell) || cell === pusher?.at) continue;
      agent.next = cell;
      this.#claimed.add(cell);
      const occupant = this.#occupants.get(cell);
      if (occupant?.next !== NONE || this.#choose(occupant, agent)) return true;
    }
    // Only a pushed agent gets here, and its pusher has claimed this cell already.
    agent.next = agent.at;
    return false;
  }

  /** Nearest to the goal first, then free before occupied, and then at random. */
  #rankCells({ at, distances }: Agent): number[] {
    const cells = [at, ...this.#neighbours[at]];
    for (let last = cells.length - 1; last > 0; last--) {
      const other = this.#random(last + 1);
      [cells[last], cells[other]] = [cells[other], cells[last]];
    }
    const rankOf = (cell: number): number => 2 * distances[cell] + Number(this.#occupants.has(cell));
    return cells.sort((one, other) => rankOf(one) - rankOf(other));
  }

  #cellOf({ x, y }: Point): number {
    return y * this.#width + x;
  }

  #tableFor(point: Point): Int32Array {
    const goal = this.#cellOf(point);
    const known = this.#tables.get(goal);
    if (known) return known;
    const distances = new Int32Array(this.#neighbours.length).fill(NONE);
    distances[goal] = 0;
    const frontier = [goal];
    for (const cell of frontier) {
      for (const other of this.#neighbours[cell]) {
        if (distances[other] !== NONE) continue;
        distances[other] = distances[cell] + 1;
        frontier.push(other);
      }
    }
    this.#tables.set(goal, distances);
    return distances;
  }
}
