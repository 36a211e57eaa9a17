// The rows of a live crowd's units, laid out as the engine reads them, in the order of their ids.
import { NONE, UnitSlot } from "../../assembly/crowd/slots.js";

export class Roster {
  /** How many rows there are, with those of units that were removed since the last tick. */
  length = 0;
  #values = new Float64Array(0);
  /** Callers often go through the units in order. */
  #lastFound = 0;

  /** Not a copy. */
  get values(): Float64Array {
    return this.#values.subarray(0, this.length * UnitSlot.Count);
  }

  get(row: number, slot: UnitSlot): number {
    return this.#values[row * UnitSlot.Count + slot];
  }

  isPresent(row: number): boolean {
    return this.get(row, UnitSlot.Ground) !== NONE;
  }

  /** The row of the unit with an id, or -1. */
  find(id: number): number {
    let low = this.#lastFound + 1;
    if (low >= this.length || this.get(low, UnitSlot.Id) !== id) {
      low = 0;
      for (let high = this.length; low < high; ) {
        const middle = (low + high) >> 1;
        if (this.get(middle, UnitSlot.Id) < id) low = middle + 1;
        else high = middle;
      }
    }
    this.#lastFound = low;
    return low < this.length && this.get(low, UnitSlot.Id) === id && this.isPresent(low) ? low : -1;
  }

  copyRow(row: number, to: Float64Array): void {
    for (let slot = 0; slot < UnitSlot.Count; slot++) to[slot] = this.get(row, slot);
  }

  reserve(rows: number): void {
    if (rows * UnitSlot.Count <= this.#values.length) return;
    const values = new Float64Array(2 * rows * UnitSlot.Count);
    values.set(this.#values);
    this.#values = values;
  }

  /** There must be room for it. */
  setRow(row: number, values: Float64Array): void {
    this.#values.set(values, row * UnitSlot.Count);
    this.length = Math.max(this.length, row + 1);
  }

  replace(values: Float64Array): void {
    this.reserve(values.length / UnitSlot.Count);
    this.#values.set(values);
    this.length = values.length / UnitSlot.Count;
  }

  /** Drops the rows of removed units. */
  sweep(): void {
    let kept = 0;
    for (let row = 0; row < this.length; row++) {
      if (this.isPresent(row))
        this.#values.copyWithin(kept++ * UnitSlot.Count, row * UnitSlot.Count, (row + 1) * UnitSlot.Count);
    }
    this.length = kept;
  }
}
