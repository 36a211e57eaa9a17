// Tables of the costs from a few cells, the landmarks. The difference between two cells' labels in a table is a lower
// bound on the cost between them, which makes a good estimate for A* (Goldberg and Harrelson, 2005).
//
// The bound is true as long as no label is more than its neighbour's plus the step between them. A new wall or a dearer
// cell cannot break that. A cheaper cell can, so its tiles are noted, and the table is repaired before it is next used.
// Edits leave the bounds further below the true costs, so each table is also built again from time to time.
import { Lanes, Work } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { NOWHERE, Point, point, xOf, yOf } from "../grid/point";
import { numberOfTile, placeOf, tilesOf } from "../grid/tile-plane";
import { List } from "../memory/list";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { NO_LIMIT } from "../moves/cost";
import { Moves } from "../moves/moves";
import { SIDE } from "../sweep/block";
import { Guides, MOST_GUIDES } from "../sweep/guides";
import { Scale } from "../sweep/scale";
import { blockIn, labelIn } from "../sweep/table";
import { TileSearch } from "../sweep/tile-search";

const MOST_LANDMARKS = 16;
/** The tables of a large grid take less for each cell, since the bindings may need room for a copy. */
const BYTES_PER_CELL = 48;
const BYTES_PER_CELL_IF_LARGE = 32;
const LARGE = 1 << 22;
const MOST_BYTES = 1 << 29;

/** The cell `share` of the way round the grid's border, clockwise from the top left. */
function onBorder(map: GridMap, share: f64): Point {
  const across = map.width - 1;
  const down = map.height - 1;
  const along = i32(share * 2 * (across + down));
  if (along <= across + down) return point(min(along, across), max(0, along - across));
  return point(max(0, 2 * across + down - along), min(down, 2 * (across + down) - along));
}

function fillTable(table: Span<v128>, scale: Scale): void {
  const ceilings = scale.isWide ? i32x4.splat(scale.ceiling) : i16x8.splat(i16(scale.ceiling));
  for (let index = 0; index < table.length; index++) table[index] = ceilings;
}

@unmanaged
@final
export class Landmarks {
  /** How many there are room for. A set of them is a bit for each. */
  count: i32;
  scale: Scale;
  /** Whether a search that they guide beats the searches for grids of one cost. */
  beatsUnitSearches: bool;
  /** Each is none until it has been built. */
  tables: Span<Span<v128>>;
  /** Those that have not been built since the last edit. */
  stale: i32;
  /** Whether the grid has been edited since it was prepared. From then on, the tables depend on the queries too. */
  mayVary: bool;
  private map: GridMap;
  /** For each landmark, the places of the tiles that it needs repaired; and for each tile, those landmarks. */
  private broken: Span<List<Point>>;
  private brokenFor: Span<u16>;

  /** None is built yet. */
  static create(moves: Moves, lanes: Lanes): Landmarks {
    const landmarks = allocateRecord<Landmarks>();
    const map = moves.map;
    const cells = i64(map.width * map.height);
    landmarks.map = map;
    landmarks.scale = Scale.create();
    landmarks.scale.fit(moves, lanes);
    const room = min<i64>(MOST_BYTES, cells * (cells > LARGE ? BYTES_PER_CELL_IF_LARGE : BYTES_PER_CELL));
    landmarks.count = i32(min<i64>(MOST_LANDMARKS, room / (16 * i64(landmarks.tableLength))));
    landmarks.tables = Span.zeroed<Span<v128>>(landmarks.count);
    landmarks.broken = Span.uninitialized<List<Point>>(landmarks.count);
    for (let number = 0; number < landmarks.count; number++) landmarks.broken[number] = List.empty<Point>();
    landmarks.brokenFor = Span.zeroed<u16>(tilesOf(map));
    return landmarks;
  }

  /** In vectors. */
  get tableLength(): i32 {
    return (4 * tilesOf(this.map)) << this.scale.shift;
  }

  @inline isBuilt(number: i32): bool {
    return this.tables[number].exists;
  }

  @inline needsRepair(number: i32): bool {
    return this.broken[number].length > 0;
  }

  /** Gives a landmark a table that is yet to be filled. */
  allot(number: i32): Span<v128> {
    this.tables[number] = this.tables[number].atLeast(this.tableLength);
    return this.tables[number];
  }

  drop(number: i32): void {
    this.forgetBroken(number);
    this.tables[number].free();
    this.tables[number] = Span.none<v128>();
  }

  /**
   * Builds one table afresh, and returns the work that it took. A landmark is a point on the border. If that is a wall,
   * or shut in, the open cells on the line from there to the centre take its place, until most of the grid is covered.
   */
  build(number: i32, moves: Moves, search: TileSearch): i64 {
    const map = this.map;
    const outer = onBorder(map, f64(number) / this.count);
    const dx = (map.width >> 1) - xOf(outer);
    const dy = (map.height >> 1) - yOf(outer);
    const length = max(1, max(abs(dx), abs(dy)));
    let work: i64 = 0;
    tally(Work.LandmarksBuilt, 1);
    search.begin(moves, true, this.scale.lanes, NO_LIMIT);
    for (let step = 0; step <= length && 2 * search.labels.slots.count <= tilesOf(map); step++) {
      const at = point(xOf(outer) + (dx * step) / length, yOf(outer) + (dy * step) / length);
      if (!map.costAt(at) || search.labels.labelAt(at) < this.scale.unreached) continue;
      search.resume();
      search.seed(at, 0);
      work += search.finish();
    }
    this.stale &= ~(1 << number);
    fillTable(this.allot(number), this.scale);
    this.keep(number, search);
    return work;
  }

  /** Returns the work that it took. */
  repair(number: i32, moves: Moves, search: TileSearch): i64 {
    const broken = this.broken[number];
    tally(Work.LandmarksRepaired, 1);
    search.begin(moves, true, this.scale.lanes, NO_LIMIT);
    search.startFrom(this.tables[number]);
    for (let index = 0; index < broken.length; index++) search.revisit(broken[index]);
    const work = search.finish();
    this.keep(number, search);
    return work;
  }

  /** Lowers a table to a search's labels. A table starts at the ceiling, so it never holds a label that is not exact. */
  private keep(number: i32, search: TileSearch): void {
    const slots = search.labels.slots;
    const bytes = (SIDE * SIDE) << this.scale.shift;
    for (let slot = 0; slot < slots.count; slot++) {
      const labels = search.labels.addressOf(slot);
      const kept = blockIn(this.tables[number], this.map, slots.places[slot], this.scale);
      for (let at = 0; at < bytes; at += 16) {
        const found = v128.load(labels + at);
        const held = v128.load(kept + at);
        v128.store(kept + at, this.scale.isWide ? i32x4.min_u(found, held) : i16x8.min_u(found, held));
      }
    }
    this.forgetBroken(number);
  }

  private forgetBroken(number: i32): void {
    const broken = this.broken[number];
    for (let index = 0; index < broken.length; index++) {
      this.brokenFor[numberOfTile(this.map, broken[index])] ^= u16(1) << u16(number);
    }
    broken.clear();
  }

  noteAnyEdit(): void {
    this.stale = (1 << this.count) - 1;
    this.mayVary = true;
  }

  /** Follows a cell that has opened or become cheaper, which may change the steps out of any cell beside it. */
  noteCheaper(at: Point): void {
    this.noteBroken(placeOf(at));
    for (let heading = 0; heading < 8; heading++) {
      const beside = this.map.layout.neighbour(at, heading);
      if (beside !== NOWHERE && placeOf(beside) !== placeOf(at)) this.noteBroken(placeOf(beside));
    }
  }

  private noteBroken(place: Point): void {
    const tile = numberOfTile(this.map, place);
    for (let left = ~i32(this.brokenFor[tile]) & ((1 << this.count) - 1); left; left &= left - 1) {
      if (!this.isBuilt(ctz(left))) continue;
      this.broken[ctz(left)].push(place);
      this.brokenFor[tile] |= u16(left & -left);
    }
  }

  /** The set of the built landmarks, of those `among`, that bound the cost between two cells best. */
  bestFor(moves: Moves, from: Point, to: Point, among: i32): i32 {
    const gains = memory.data(MOST_LANDMARKS * sizeof<i32>(), 4);
    among &= (1 << this.count) - 1;
    for (let number = 0; number < this.count; number++) {
      if (this.isBuilt(number)) store<i32>(gains + 4 * number, this.labelAt(number, to) - this.labelAt(number, from));
      else among &= ~(1 << number);
    }
    let chosen = 0;
    for (let pick = 0; pick < MOST_GUIDES && among !== chosen; pick++) {
      // Where both sides can serve, they take turns, since each rules out what the other leaves.
      const side = moves.isReversible && pick & 1 ? -1 : 1;
      let best = ctz(among ^ chosen);
      for (let left = among ^ chosen; left; left &= left - 1) {
        if (side * load<i32>(gains + 4 * ctz(left)) > side * load<i32>(gains + 4 * best)) best = ctz(left);
      }
      chosen |= 1 << best;
    }
    return chosen;
  }

  private labelAt(number: i32, at: Point): u32 {
    return labelIn(this.tables[number], this.map, at, this.scale);
  }

  /** Adds the best tables that need no repair to `guides`, for a search that ends on `from`. */
  choose(moves: Moves, from: Point, to: Point, guides: Guides): void {
    let sound = 0;
    for (let number = 0; number < this.count; number++) sound |= i32(!this.needsRepair(number)) << number;
    // Walked backward, a path pays for its first cell in place of its last.
    const exchange = i64(this.map.costAt(from) - moves.leastCost) * this.scale.straight;
    for (let left = this.bestFor(moves, from, to, sound); left; left &= left - 1) {
      const label = this.labelAt(ctz(left), from);
      guides.add(this.tables[ctz(left)], label, moves.isReversible ? u32(max<i64>(0, label - exchange)) : 0);
    }
  }

  free(): void {
    for (let number = 0; number < this.count; number++) {
      this.tables[number].free();
      this.broken[number].free();
    }
    this.tables.free();
    this.broken.free();
    this.brokenFor.free();
    freeRecord(this.scale);
    freeRecord(this);
  }
}
