// Sends a crowd to the engine: its trips to be planned, or its whole state to be played for a tick.
import type { Diagonal } from "../../assembly/boundary.js";
import { CrowdSlot, type Outcome, PlanSlot, UnitSlot } from "../../assembly/crowd/slots.js";
import type { PackedPoint } from "../points.js";
import { crowds, pathsModule } from "./modules.js";
import { plainQuery } from "./query.js";
import type { Terrain } from "./terrain.js";

/** Checked options. */
export interface CrowdRules {
  readonly diagonal: Diagonal;
  readonly seed: number;
}

export interface PlanData {
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly arrivals: Int32Array;
  /** Every unit's point at tick 0, then at tick 1, and so on. */
  readonly points: Int32Array;
}

/** `ends` is each unit's start and goal. */
export function planData(terrain: Terrain, ends: PackedPoint[], rules: CrowdRules, effort: number): PlanData {
  return pathsModule.enter((engine) => {
    const { kernels, heap } = engine;
    const units = ends.length / 2;
    terrain.send(engine, plainQuery(ends, rules.diagonal));
    crowds.kernelsIn(engine).planCrowd(rules.seed, effort);
    const header = heap.readWords(kernels.outbox(), PlanSlot.Count);
    const body = kernels.outbox() + header.byteLength;
    const ticks = header[PlanSlot.Ticks];
    const points = heap.readWords(body + 4 * units, units * (ticks + 1));
    return { outcome: header[PlanSlot.Outcome], ticks, arrivals: heap.readWords(body, units), points };
  });
}

/** A live crowd's state, laid out as the engine reads it. Its units are in the order of their ids. */
export class CrowdData {
  size = 0;
  #words = new Int32Array(CrowdSlot.Count);

  #startOf(unit: number): number {
    return CrowdSlot.Count + this.#words[CrowdSlot.RouteWords] + unit * UnitSlot.Count;
  }

  #reserve(length: number): void {
    if (length <= this.#words.length) return;
    const words = new Int32Array(2 * length);
    words.set(this.#words);
    this.#words = words;
  }

  get(unit: number, slot: UnitSlot): number {
    return this.#words[this.#startOf(unit) + slot];
  }

  /** The number of the unit with an id, or -1. */
  find(id: number): number {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.get(middle, UnitSlot.Id) < id) low = middle + 1;
      else high = middle;
    }
    return low < this.size && this.get(low, UnitSlot.Id) === id ? low : -1;
  }

  add(id: number, at: PackedPoint, goal: PackedPoint): void {
    this.#reserve(this.#startOf(this.size + 1));
    this.#words.set([id, at], this.#startOf(this.size));
    this.setGoal(this.size++, goal);
  }

  setGoal(unit: number, goal: PackedPoint): void {
    const start = this.#startOf(unit);
    this.#words.fill(0, start + UnitSlot.Goal, start + UnitSlot.Count)[start + UnitSlot.Goal] = goal;
  }

  remove(unit: number): void {
    this.#words.copyWithin(this.#startOf(unit), this.#startOf(unit + 1), this.#startOf(this.size--));
  }

  /** Returns the ids that arrive. */
  step(terrain: Terrain, { diagonal, seed }: CrowdRules): Int32Array {
    return pathsModule.enter((engine) => {
      const { kernels, heap } = engine;
      terrain.send(engine, plainQuery([], diagonal), this.#words.subarray(0, this.#startOf(this.size)));
      const length = crowds.kernelsIn(engine).stepCrowd(this.size, seed);
      const header = heap.readWords(kernels.outbox(), CrowdSlot.Count);
      const arrived = heap.readWords(kernels.outbox() + 4 * length, header[CrowdSlot.Arrivals]);
      this.#reserve(length);
      heap.readBytesInto(new Uint8Array(this.#words.buffer), 0, kernels.outbox(), 4 * length);
      return arrived;
    });
  }
}
