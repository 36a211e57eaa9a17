// The labels of jump point search: a list, and a hash table that finds a cell's number in it. The search labels few
// cells, which lie far apart, so an array for the whole grid would miss the cache for each of them. The table starts
// small for each search, and stays in the cache.
import { Point } from "../grid/point";
import { allocateRecord, Span } from "../memory/span";
import { Cost } from "../moves/cost";

export const NO_LABEL = -1;

const FIRST_BITS = 11;
/** It grows by this many bits at a time. */
const GROWTH = 2;
/** A quarter of the slots are taken at most, so that the first one tried nearly always decides. */
const SPARE_BITS = 2;
const LAST_BASE = 1 << 30;

@unmanaged
@final
export class JumpLabel {
  /** A cost, then three bits for the heading by which the cell was entered, then a bit that is set once expanded. */
  word: u64;
  at: Point;
  /** The number of the label that the jump came from. */
  parent: i32;

  @inline get cost(): Cost {
    return i64(this.word >> 4);
  }

  @inline get heading(): i32 {
    return i32(this.word >> 1) & 7;
  }

  /** False if it was already expanded with the cost that it has. */
  @inline markExpanded(): bool {
    const word = this.word;
    this.word = word | 1;
    return !(word & 1);
  }
}

@unmanaged
@final
export class JumpLabels {
  count: i32;
  private labels: Span<v128>;
  private bits: i32;
  private capacity: i32;
  /** With open addressing, over the first 2 to the power `bits`. Each holds a label's number plus `base`. */
  private slots: Span<i32>;
  /** A slot that holds less is free, so raising this empties the table. */
  private base: i32;

  static create(): JumpLabels {
    return allocateRecord<JumpLabels>();
  }

  @inline get(number: i32): JumpLabel {
    return changetype<JumpLabel>(this.labels.address(number));
  }

  clear(): void {
    this.emptySlots(FIRST_BITS);
    this.count = 0;
  }

  private emptySlots(bits: i32): void {
    this.bits = bits;
    this.base += this.count;
    this.capacity = 1 << (bits - SPARE_BITS);
    if (this.slots.length >> bits && this.base < LAST_BASE) return;
    this.labels = this.labels.extendedTo(this.capacity);
    this.slots = this.slots.atLeast(1 << bits);
    this.slots.fillBytes(0);
    this.base = 1;
  }

  /** The slot that holds a cell's number, or the free one that would. */
  @inline private slotOf(at: Point): i32 {
    let slot = i32((at * 0x9e3779b1) >> u32(-this.bits));
    while (this.slots[slot] >= this.base && this.get(this.slots[slot] - this.base).at !== at) {
      slot = (slot + 1) & ((1 << this.bits) - 1);
    }
    return slot;
  }

  /** Labels a cell if it has no label as cheap, and returns the label's number; else NO_LABEL. */
  @inline improve(at: Point, cost: Cost, heading: i32, parent: i32): i32 {
    if (this.count === this.capacity) this.grow();
    const slot = this.slotOf(at);
    let number = this.slots[slot] - this.base;
    if (number < 0) {
      number = this.count++;
      this.slots[slot] = number + this.base;
    } else if (this.get(number).cost <= cost) {
      return NO_LABEL;
    }
    const label = this.get(number);
    label.word = (cost << 4) | (heading << 1);
    label.at = at;
    label.parent = parent;
    return number;
  }

  private grow(): void {
    this.emptySlots(this.bits + GROWTH);
    for (let number = 0; number < this.count; number++) {
      this.slots[this.slotOf(this.get(number).at)] = number + this.base;
    }
  }
}
