// The A* half of the search: a label for each corner that has been seen, and a queue of corners to look on from.
import { MinHeap } from "../memory/min-heap";
import { allocateRecord, Span } from "../memory/span";

export const NO_CORNER = -1;

const FIRST_SLOTS = 1 << 10;

/** A place where a way may bend: where the body touches a wall's corner with its own. */
@unmanaged
@final
export class Corner {
  cost: f64;
  x: i32;
  y: i32;
  /** Names the wall's corner. Two of those can give one position, where the body just fits between them. */
  key: u32;
  parent: i32;
  slot: i32;
  /** The frame in which the way came rightward and down, with the wall to be passed by turning downward. */
  turn: u8;
  isExpanded: bool;
}

@unmanaged
@final
export class Corners {
  count: i32;
  targetX: i32;
  targetY: i32;
  /** The shortest way to the target so far, and its last corner. */
  bound: f64;
  last: i32;
  /** No way is shorter than this. */
  level: f64;
  private records: Span<u8>;
  /** A hash table of corners' numbers, by key, with open addressing. It is a quarter full at most. */
  private slots: Span<i32>;
  private queue: MinHeap;

  static create(): Corners {
    const corners = allocateRecord<Corners>();
    corners.queue = MinHeap.create();
    corners.makeSlots(FIRST_SLOTS);
    return corners;
  }

  /** It holds until another corner is offered. */
  @inline @operator("[]") get(number: i32): Corner {
    return changetype<Corner>(this.records.address(number << 5));
  }

  /** Corner 0 is the source. It is in no queue, and no other leads back to it. */
  begin(x: i32, y: i32, targetX: i32, targetY: i32): void {
    for (let number = 1; number < this.count; number++) this.slots[this.get(number).slot] = NO_CORNER;
    this.count = 0;
    this.queue.size = 0;
    this.targetX = targetX;
    this.targetY = targetY;
    this.bound = Infinity;
    this.last = NO_CORNER;
    this.level = lengthOf(x - targetX, y - targetY);
    const source = this.add();
    source.x = x;
    source.y = y;
    source.cost = 0;
    source.parent = NO_CORNER;
  }

  @inline private add(): Corner {
    this.records = this.records.extendedTo((this.count + 1) << 5);
    return this.get(this.count++);
  }

  private makeSlots(length: i32): void {
    this.slots.free();
    this.slots = Span.uninitialized<i32>(length);
    this.slots.fillBytes(255);
    for (let number = 1; number < this.count; number++) {
      const corner = this.get(number);
      corner.slot = this.slotOf(corner.key);
      this.slots[corner.slot] = number;
    }
  }

  @inline private slotOf(key: u32): i32 {
    const slots = this.slots;
    const mask = slots.length - 1;
    // The corners of a block of 4 x 4 cells stay together, and so in the cache.
    let slot = i32((((key & 0xfffcfffc) * 0x9e3779b1) >> clz(mask)) + (key & 3) + ((key >> 14) & 12)) & mask;
    while (slots[slot] !== NO_CORNER && this.get(slots[slot]).key !== key) slot = (slot + 1) & mask;
    return slot;
  }

  @inline private costVia(parent: i32, x: i32, y: i32): f64 {
    const from = this.get(parent);
    return from.cost + lengthOf(x - from.x, y - from.y);
  }

  /** Labels a corner that is in sight of another, and queues it, if that is an improvement. */
  offer(parent: i32, x: i32, y: i32, key: u32, turn: i32): void {
    const cost = this.costVia(parent, x, y);
    const slot = this.slotOf(key);
    let number = this.slots[slot];
    if (number !== NO_CORNER && (this.get(number).isExpanded || cost >= this.get(number).cost)) return;
    const total = cost + lengthOf(x - this.targetX, y - this.targetY);
    if (total >= this.bound) return;
    if (number === NO_CORNER) {
      number = this.slots[slot] = this.count;
      this.add();
    }
    const corner = this.get(number);
    corner.cost = cost;
    corner.x = x;
    corner.y = y;
    corner.key = key;
    corner.parent = parent;
    corner.slot = slot;
    corner.turn = u8(turn);
    corner.isExpanded = false;
    // Positive doubles are in the order of their bits.
    this.queue.push(reinterpret<i64>(total), number);
    if (4 * this.count > this.slots.length) this.makeSlots(2 * this.slots.length);
  }

  /** For a corner from which the target is in sight. */
  offerTarget(parent: i32): void {
    const cost = this.costVia(parent, this.targetX, this.targetY);
    if (cost >= this.bound) return;
    this.bound = cost;
    this.last = parent;
  }

  /** Queues some other work, by the least that a way through it can cost. */
  @inline putOff(total: f64, ticket: i32): void {
    this.queue.push(reinterpret<i64>(total), ~ticket);
  }

  /** Whether anything in the queue could give a shorter way. */
  @inline get hasNext(): bool {
    return this.queue.size > 0 && reinterpret<f64>(this.queue.leastKey) < this.bound;
  }

  /** A corner's number, or the complement of a ticket. */
  @inline takeNext(): i32 {
    this.level = reinterpret<f64>(this.queue.leastKey);
    return i32(this.queue.pop());
  }
}

/** @inline */
export function lengthOf(x: i32, y: i32): f64 {
  return sqrt(f64(x) * f64(x) + f64(y) * f64(y));
}
