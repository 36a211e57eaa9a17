// A coarse graph of one ground, after HPA* (Botea, Müller and Schaeffer, 2004). Its nodes are patches: the parts of a
// sector within which a unit can walk to and fro. So two cells are joined exactly if their patches are.
//
// A sector is worked out when a search first needs it, and forgotten when it is edited. What it holds depends on the
// ground and the held units alone, so it never has to be saved.
import { BY_LINK } from "../../boundary";
import { reverse } from "../../grid/heading";
import { NO_LINK } from "../../grid/links";
import { NOWHERE, Point, point, xOf, yOf } from "../../grid/point";
import { placeOf } from "../../grid/tile-plane";
import { List } from "../../memory/list";
import { MinHeap } from "../../memory/min-heap";
import { allocateRecord, freeRecord, Span } from "../../memory/span";
import { headingsAt, Move, MoveList } from "../../moves/cell-moves";
import { Cost, STRAIGHT_BITS } from "../../moves/cost";
import { Floor, indexInSector, SECTOR_BITS, SECTOR_CELLS, SECTOR_SIDE } from "../floor";
import { Ground } from "../ground";

/** An exit is these words: the patch that it leads to, the first cell there, and the cost between the two centres. */
export const EXIT_PATCH = 0;
export const EXIT_ENTRY = 1;
export const EXIT_COST = 2;
export const EXIT_WORDS = 3;

const UNREACHED = 0xffff;
const HALF = SECTOR_SIDE >> 1;

/** The graph's costs are rounded, to about quarters. */
export function roughCost(cost: Cost): i32 {
  return i32(min<i64>((cost >> (STRAIGHT_BITS - 2)) + 1, 1 << 28));
}

/** Whether all of a cell's neighbours are in its sector. */
function isInner(index: i32): bool {
  const x = index & (SECTOR_SIDE - 1);
  const y = index >> SECTOR_BITS;
  return min(x, y) > 0 && max(x, y) < SECTOR_SIDE - 1;
}

@unmanaged
@final
export class Patch {
  centre: Point;
  exits: List<i32>;
  // The last search that came here, and how.
  search: i32;
  cost: i64;
  parent: Patch | null;
  entry: Point;
  isSettled: bool;
  // The last search that had a goal here, and which.
  goalSearch: i32;
  goal: Point;
}

@unmanaged
@final
class Sector {
  patches: List<Patch>;
  /** For each cell: its patch, and its cost from that one's centre, or UNREACHED for a wall. */
  labels: Span<u8>;
  costs: Span<u16>;
  areExitsListed: bool;
  /** Jumps may lead to any sector, so exits that could be jumps hold only until the next edit anywhere. */
  hasJumps: bool;
  editsWhenListed: i32;

  free(): void {
    for (let index = 0; index < this.patches.length; index++) {
      this.patches[index].exits.free();
      freeRecord(this.patches[index]);
    }
    this.patches.free();
    this.labels.free();
    this.costs.free();
    freeRecord(this);
  }
}

@unmanaged
@final
export class Sectors {
  ground: Ground;
  /** How many searches there have been, each of which marks patches with its number. */
  searches: i32;
  private floor: Floor;
  private sectors: Span<Sector | null>;
  private edits: i32;
  private heap: MinHeap;
  private inside: MoveList;
  private leaving: MoveList;

  /** It takes the ground as its own. */
  static of(ground: Ground, floor: Floor): Sectors {
    const graph = allocateRecord<Sectors>();
    graph.ground = ground;
    graph.floor = floor;
    graph.sectors = Span.zeroed<Sector | null>(floor.sectorCount);
    graph.heap = MinHeap.create();
    graph.inside = MoveList.create();
    graph.leaving = MoveList.create();
    return graph;
  }

  /** The cell must be open. */
  patchAt(at: Point): Patch {
    const sector = this.sectorAt(at);
    return sector.patches[sector.labels[indexInSector(at)]];
  }

  exitsOf(patch: Patch): List<i32> {
    const sector = this.sectorAt(patch.centre);
    if (!sector.areExitsListed || (sector.hasJumps && sector.editsWhenListed !== this.edits)) this.listExits(sector);
    return patch.exits;
  }

  /** Forgets what a change to a rectangle of cells may have outdated. */
  noteEdit(x: i32, y: i32, width: i32, height: i32): void {
    const floor = this.floor;
    const left = max(0, x - this.ground.size + 1) >> SECTOR_BITS;
    const top = max(0, y - this.ground.size + 1) >> SECTOR_BITS;
    const right = (x + width - 1) >> SECTOR_BITS;
    const bottom = (y + height - 1) >> SECTOR_BITS;
    this.edits++;
    for (let row = max(0, top - 1); row <= min(bottom + 1, (floor.height - 1) >> SECTOR_BITS); row++) {
      for (let column = max(0, left - 1); column <= min(right + 1, floor.columns - 1); column++) {
        const sector = this.sectors[row * floor.columns + column];
        if (!sector) continue;
        sector.areExitsListed = false;
        if (row < top || row > bottom || column < left || column > right) continue;
        sector.free();
        this.sectors[row * floor.columns + column] = null;
      }
    }
  }

  @inline private sectorAt(at: Point): Sector {
    const sector = this.sectors[this.floor.sectorOf(at)];
    return sector ? sector : this.makeSector(at);
  }

  /** A cell of the sector that holds `within`, by its number; or NOWHERE unless it is open. */
  private openCell(within: Point, index: i32): Point {
    const x = (xOf(within) & -SECTOR_SIDE) + (index & (SECTOR_SIDE - 1));
    const y = (yOf(within) & -SECTOR_SIDE) + (index >> SECTOR_BITS);
    const isInside = x < this.floor.width && y < this.floor.height;
    return isInside && this.ground.isOpen(this.floor, point(x, y)) ? point(x, y) : NOWHERE;
  }

  private makeSector(within: Point): Sector {
    const sector = allocateRecord<Sector>();
    sector.patches = List.empty<Patch>();
    sector.labels = Span.uninitialized<u8>(SECTOR_CELLS);
    sector.costs = Span.uninitialized<u16>(SECTOR_CELLS);
    sector.costs.fillBytes(255);
    this.sectors[this.floor.sectorOf(within)] = sector;
    for (let centre = this.nextCentre(sector, within); centre !== NOWHERE; centre = this.nextCentre(sector, within)) {
      const patch = allocateRecord<Patch>();
      patch.centre = centre;
      patch.exits = List.empty<i32>();
      this.flood(sector, centre);
      sector.patches.push(patch);
    }
    return sector;
  }

  /** Of the cells with no patch yet, a cheap one near the middle, since paths that cross the sector are likely there. */
  private nextCentre(sector: Sector, within: Point): Point {
    let centre = NOWHERE;
    let least = i32.MAX_VALUE;
    for (let index = 0; index < SECTOR_CELLS; index++) {
      const at = sector.costs[index] === UNREACHED ? this.openCell(within, index) : NOWHERE;
      if (at === NOWHERE) continue;
      const offMiddle = abs((index & (SECTOR_SIDE - 1)) - HALF) + abs((index >> SECTOR_BITS) - HALF);
      const score = this.ground.moves.map.costAt(at) * (offMiddle + HALF);
      if (score < least) centre = at;
      least = min(least, score);
    }
    return centre;
  }

  private canUndo(move: Move): bool {
    const moves = this.ground.moves;
    if (move.heading === BY_LINK) return false;
    return !moves.map.edges.oneWays || ((headingsAt(moves, move.to, true) >> reverse(move.heading)) & 1) !== 0;
  }

  /** Labels a new patch, by Dijkstra's algorithm. */
  private flood(sector: Sector, centre: Point): void {
    const heap = this.heap;
    const list = this.inside;
    const number = this.floor.sectorOf(centre);
    sector.costs[indexInSector(centre)] = 0;
    heap.push(0, centre);
    while (heap.size) {
      const cost = i32(heap.leastKey);
      const at = u32(heap.pop());
      if (cost > i32(sector.costs[indexInSector(at)])) continue;
      sector.labels[indexInSector(at)] = u8(sector.patches.length);
      list.fill(this.ground.moves, at, true);
      for (let index = 0; index < list.count; index++) {
        const move = list[index];
        const total = min(cost + roughCost(move.cost), UNREACHED - 1);
        if (this.floor.sectorOf(move.to) !== number || total >= i32(sector.costs[indexInSector(move.to)])) continue;
        if (!this.canUndo(move) || this.floor.blocks(move.to, this.ground.size)) continue;
        sector.costs[indexInSector(move.to)] = u16(total);
        heap.push(total, move.to);
      }
    }
  }

  private listExits(sector: Sector): void {
    const moves = this.ground.moves;
    const map = moves.map;
    const list = this.leaving;
    sector.areExitsListed = true;
    sector.editsWhenListed = this.edits;
    sector.hasJumps = false;
    for (let index = 0; index < sector.patches.length; index++) sector.patches[index].exits.clear();
    for (let cell = 0; cell < SECTOR_CELLS; cell++) {
      const at =
        isInner(cell) && moves.isTwoWay && !map.layout.wraps ? NOWHERE : this.openCell(sector.patches[0].centre, cell);
      if (at === NOWHERE) continue;
      if (map.layout.touchesWrap(at, 1) || map.links.firstIn(placeOf(at), true) !== NO_LINK) sector.hasJumps = true;
      list.fill(moves, at, true);
      for (let index = 0; index < list.count; index++) {
        const move = list[index];
        if (this.floor.blocks(move.to, this.ground.size)) continue;
        this.addExit(sector.patches[sector.labels[cell]], move.to, sector.costs[cell] + roughCost(move.cost));
      }
    }
  }

  /** Keeps the cheapest exit to each patch. */
  private addExit(patch: Patch, entry: Point, costToEntry: i32): void {
    const exits = patch.exits;
    const to = this.patchAt(entry);
    const cost = costToEntry + this.sectorAt(entry).costs[indexInSector(entry)];
    if (to === patch) return;
    let exit = 0;
    while (exit < exits.length && exits[exit + EXIT_PATCH] !== changetype<i32>(to)) exit += EXIT_WORDS;
    while (exits.length < exit + EXIT_WORDS) exits.push(i32.MAX_VALUE);
    if (cost >= exits[exit + EXIT_COST]) return;
    exits[exit + EXIT_PATCH] = changetype<i32>(to);
    exits[exit + EXIT_ENTRY] = entry;
    exits[exit + EXIT_COST] = cost;
  }

  free(): void {
    this.noteEdit(0, 0, this.floor.width, this.floor.height);
    this.sectors.free();
    this.heap.free();
    this.inside.free();
    this.leaving.free();
    this.ground.free();
    freeRecord(this);
  }
}
