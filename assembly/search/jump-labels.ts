// The labels of jump point search, in a hash table. The search labels few cells, which lie far apart, so an array for
// the whole grid would miss the cache for each of them. The table starts small for each search, and stays in the cache.
import { NOWHERE, Point } from "../grid/point";
import { allocateRecord, Span } from "../memory/span";
import { Cost } from "../moves/cost";

const FIRST_BITS = 9;
/** It grows by this many bits at a time. */
const GROWTH = 2;

/** With every bit set, it is free, and any cost improves on it. */
@unmanaged
@final
export class JumpLabel {
  /** A cost, then three bits for the heading by which the cell was entered, then a bit that is set once expanded. */
  private word: u64;
  at: Point;
  /** The cell that the jump came from. */
  parent: Point;

  @inline get cost(): Cost {
    return i64(this.word >> 4);
  }

  @inline get heading(): i32 {
    return i32(this.word >> 1) & 7;
  }

  @inline isImprovedBy(cost: Cost): bool {
    return u64((cost << 4) | 15) < this.word;
  }

  @inline set(cost: Cost, heading: i32, parent: Point): void {
    this.word = (cost << 4) | (heading << 1);
    this.parent = parent;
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
  private bits: i32;
  /** With open addressing. Only its first 2 to the power `bits` slots are in use, and at most half of those are taken. */
  private slots: Span<v128>;
  private spare: Span<v128>;

  static create(): JumpLabels {
    return allocateRecord<JumpLabels>();
  }

  clear(): void {
    this.count = 0;
    this.makeSlots(FIRST_BITS);
  }

  private makeSlots(bits: i32): void {
    this.bits = bits;
    this.slots = this.slots.atLeast(1 << bits);
    memory.fill(this.slots.address(0), 255, usize(16) << bits);
  }

  /** A cell's label, or the free one that it would take. It holds until another is taken. */
  @inline find(at: Point): JumpLabel {
    const mask = (1 << this.bits) - 1;
    let slot = i32((at * 0x9e3779b1) >> u32(32 - this.bits));
    let label = changetype<JumpLabel>(this.slots.address(slot));
    while (label.at !== at && label.at !== NOWHERE) {
      slot = (slot + 1) & mask;
      label = changetype<JumpLabel>(this.slots.address(slot));
    }
    return label;
  }

  /** Gives a cell the label that `find` returned for it, after that has been set. */
  @inline take(label: JumpLabel, at: Point): void {
    this.count += i32(label.at === NOWHERE);
    label.at = at;
    if (this.count >> (this.bits - 1)) this.grow();
  }

  private grow(): void {
    const old = this.slots;
    const length = 1 << this.bits;
    this.slots = this.spare;
    this.spare = old;
    this.makeSlots(this.bits + GROWTH);
    for (let slot = 0; slot < length; slot++) {
      const at = changetype<JumpLabel>(old.address(slot)).at;
      if (at !== NOWHERE) v128.store(changetype<usize>(this.find(at)), old[slot]);
    }
  }
}
