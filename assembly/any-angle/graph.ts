// The corners of one grid for one radius, and what is in sight of those that searches often come to. A view is only a
// quicker way to what a sweep would find, and is dropped once a cell that had a say in it has changed.
import { Planes } from "../grid/planes";
import { Point, xOf, yOf } from "../grid/point";
import { allocateRecord, Span } from "../memory/span";
import { Changes } from "./changes";
import { MIRROR_X } from "./frame";

export const NO_CORNER = -1;

const FIRST_SLOTS = 1 << 10;
/** Past this size a graph takes no more views, and at twice this it starts afresh. */
const MOST_BYTES = 12 << 20;
/** A view takes as long as a few sweeps, so it is made after so many. Each view that is dropped doubles that. */
const FIRST_PATIENCE = 2;
const MOST_DROPS = 6;
const CORNER_BYTES = 48;
const RECORD_BYTES = 24;

/** A place where a way may bend: where the body touches a wall's corner with its own. */
@unmanaged
@final
export class Corner {
  // The last search that came here, and how.
  cost: f64;
  search: i32;
  parent: i32;
  /** The frame in which the way came rightward and down, with the wall to be passed by turning downward. */
  turn: u8;
  isExpanded: bool;

  sweeps: u8;
  drops: u8;
  x: i32;
  y: i32;
  /** The wall's corner. Two of those can give one position, where the body just fits between them. */
  key: Point;
  /** Where its views start among the records, or 0. It can be passed in two opposite directions. */
  viewOnward: i32;
  viewBack: i32;
}

/** What is in sight within a quadrant. Its edges follow it, from the one along the wall on. */
@unmanaged
@final
export class View {
  count: i32;
  /** The count of changes, when it was last known to hold. */
  checkedAt: i32;
  /** The box of the cells that had a say. */
  topLeft: Point;
  bottomRight: Point;

  @inline edge(index: i32): Edge {
    return changetype<Edge>(changetype<usize>(this) + (index + 1) * RECORD_BYTES);
  }

  @inline covers(at: Point): bool {
    const isWithinX = xOf(at) >= xOf(this.topLeft) && xOf(at) <= xOf(this.bottomRight);
    return isWithinX && yOf(at) >= yOf(this.topLeft) && yOf(at) <= yOf(this.bottomRight);
  }
}

@unmanaged
@final
export class Edge {
  length: f64;
  /** How far it goes along the wall, and away from the line of that. Both are below 2^24, and so exact. */
  along: f32;
  away: f32;
  to: i32;
  turn: i32;
}

@unmanaged
@final
export class Graph {
  /** Of the grid's planes. */
  serial: f64;
  radius: i32;
  changes: Changes;
  private count: i32;
  private corners: Span<u8>;
  /** A hash table of corners' numbers, by key, with open addressing. It is a quarter full at most. */
  private slots: Span<i32>;
  private records: Span<u8>;
  private recordBytes: i32;
  private droppedBytes: i32;

  static create(): Graph {
    const graph = allocateRecord<Graph>();
    graph.changes = Changes.create();
    return graph;
  }

  /** Corner 0 is kept for a search's source. */
  reset(planes: Planes, radius: i32): void {
    this.serial = planes.serial;
    this.changes.beginWith(planes);
    this.radius = radius;
    this.count = 0;
    this.recordBytes = RECORD_BYTES;
    this.droppedBytes = 0;
    // No way bends at the grid's own corner, so that key is free.
    this.addCorner().key = 0;
    this.makeSlots(FIRST_SLOTS);
  }

  @inline private get bytes(): i32 {
    return this.count * CORNER_BYTES + this.recordBytes;
  }

  /** Only starting afresh gives back the room of dropped views, which would otherwise keep new ones out for good. */
  @inline get isOvergrown(): bool {
    return this.bytes > 2 * MOST_BYTES || (this.bytes >= MOST_BYTES && 2 * this.droppedBytes > this.recordBytes);
  }

  /** It holds until another corner is added. */
  @inline @operator("[]") get(number: i32): Corner {
    return changetype<Corner>(this.corners.address(number * CORNER_BYTES));
  }

  @inline private addCorner(): Corner {
    this.corners = this.corners.extendedTo((this.count + 1) * CORNER_BYTES);
    const corner = this.get(this.count++);
    corner.search = corner.viewOnward = corner.viewBack = 0;
    corner.sweeps = corner.drops = 0;
    return corner;
  }

  private makeSlots(length: i32): void {
    this.slots.free();
    this.slots = Span.uninitialized<i32>(length);
    this.slots.fillBytes(255);
    for (let number = 1; number < this.count; number++) this.slots[this.slotOf(this.get(number).key)] = number;
  }

  @inline private slotOf(key: Point): i32 {
    const slots = this.slots;
    const mask = slots.length - 1;
    // The corners of a block of 4 x 4 cells stay together, and so in the cache.
    let slot = i32((((key & 0xfffcfffc) * 0x9e3779b1) >> clz(mask)) + (key & 3) + ((key >> 14) & 12)) & mask;
    while (slots[slot] !== NO_CORNER && this.get(slots[slot]).key !== key) slot = (slot + 1) & mask;
    return slot;
  }

  /** The number of a corner that has been sighted. After an edit its wall, and so its position, may be another. */
  @inline numberOf(key: Point, x: i32, y: i32): i32 {
    const slot = this.slotOf(key);
    let number = this.slots[slot];
    if (number === NO_CORNER) {
      number = this.slots[slot] = this.count;
      this.addCorner().key = key;
      if (4 * this.count > this.slots.length) this.makeSlots(2 * this.slots.length);
    }
    this.get(number).x = x;
    this.get(number).y = y;
    return number;
  }

  /** For the turn by which a corner was reached. It holds until another view is added. */
  @inline viewFrom(corner: Corner): View | null {
    const first = corner.turn & MIRROR_X ? corner.viewBack : corner.viewOnward;
    if (!first) return null;
    const view = changetype<View>(this.records.address(first));
    return view.checkedAt === this.changes.count || this.recheck(corner, view) ? view : null;
  }

  private recheck(corner: Corner, view: View): bool {
    let holds = this.changes.recalls(view.checkedAt);
    for (; holds && view.checkedAt !== this.changes.count; view.checkedAt++) {
      holds = !view.covers(this.changes.after(view.checkedAt));
    }
    if (holds) return true;
    this.setView(corner, 0);
    this.droppedBytes += (view.count + 1) * RECORD_BYTES;
    corner.sweeps = 0;
    corner.drops = u8(min(i32(corner.drops) + 1, MOST_DROPS));
    return false;
  }

  @inline private setView(corner: Corner, first: i32): void {
    if (corner.turn & MIRROR_X) corner.viewBack = first;
    else corner.viewOnward = first;
  }

  /** Counts a visit to a corner that has no view. */
  @inline deservesView(corner: Corner): bool {
    if (i32(corner.sweeps) >= FIRST_PATIENCE << corner.drops) return this.bytes < MOST_BYTES;
    corner.sweeps++;
    return false;
  }

  /** Its box and its edges are yet to be set. */
  addView(corner: Corner, count: i32): View {
    const first = this.recordBytes;
    this.recordBytes += (count + 1) * RECORD_BYTES;
    this.records = this.records.extendedTo(this.recordBytes);
    this.setView(corner, first);
    const view = changetype<View>(this.records.address(first));
    view.count = count;
    view.checkedAt = this.changes.count;
    return view;
  }
}

const GRAPHS_KEPT = 4;
/** From the most recently used. */
const graphs = Span.zeroed<Graph | null>(GRAPHS_KEPT);

export function graphFor(planes: Planes, radius: i32): Graph {
  let rank = 0;
  while (rank < GRAPHS_KEPT - 1 && graphs[rank] && !isFor(changetype<Graph>(graphs[rank]), planes, radius)) rank++;
  const graph = graphs[rank] ? changetype<Graph>(graphs[rank]) : Graph.create();
  graphs.copyFrom(1, graphs, 0, rank);
  graphs[0] = graph;
  if (!isFor(graph, planes, radius) || graph.isOvergrown) graph.reset(planes, radius);
  graph.changes.catchUp(planes);
  return graph;
}

function isFor(graph: Graph, planes: Planes, radius: i32): bool {
  return graph.serial === planes.serial && graph.radius === radius;
}
