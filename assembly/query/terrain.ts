// A map together with its caches: bit planes, regions and indexes. Every edit comes through here, to keep them valid.

import { GridMap } from "../grid/grid-map";
import { NO_LINK } from "../grid/links";
import { Planes } from "../grid/planes";
import { Point } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { List } from "../memory/list";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { KINDS_OF_MOVES, Moves } from "../moves/moves";
import { Index } from "../prepared/grid-index";
import { Reachability } from "./reachability";

@unmanaged
@final
export class Terrain {
  map: GridMap;
  planes: Planes;
  reachability: Reachability;
  /** The cells that have become walls, or stopped being them, since the hierarchies were built: all for the same walls. */
  changedWalls: List<Point>;
  /** For each kind of moves. */
  private indexes: Span<Index | null>;

  static over(map: GridMap): Terrain {
    const terrain = allocateRecord<Terrain>();
    terrain.map = map;
    terrain.planes = Planes.of(map);
    terrain.reachability = Reachability.of(map);
    terrain.changedWalls = List.empty<Point>();
    terrain.indexes = Span.zeroed<Index | null>(KINDS_OF_MOVES);
    return terrain;
  }

  indexFor(moves: Moves): Index | null {
    if (!moves.suitsIndex) return null;
    return this.indexes[moves.kind];
  }

  /** There must be one. */
  indexOfKind(kind: i32): Index {
    return changetype<Index>(this.indexes[kind]);
  }

  setIndex(kind: i32, index: Index | null): void {
    const old = this.indexes[kind];
    if (old) old.free();
    this.indexes[kind] = index;
  }

  /** Changes a cell until it is changed back, so regions and indexes are left alone. Returns the cost that it had. */
  borrow(at: Point, cost: i32): i32 {
    const before = this.map.setCost(at, cost);
    if (!cost !== !before) this.planes.flip(at);
    return before;
  }

  setCost(at: Point, cost: i32): void {
    const before = this.borrow(at, cost);
    if (before === cost) return;
    if (!cost !== !before) this.noteWall(at);
    this.noteEdit(at, cost > 0 && (!before || cost < before));
    if (!before) this.noteLinksInto(at);
  }

  private noteWall(at: Point): void {
    this.reachability.noteEdit(at);
    if (!this.hasHierarchy) return;
    const changed = this.changedWalls;
    let index = changed.length - 1;
    while (index >= 0 && changed[index] !== at) index--;
    if (index < 0) changed.push(at);
    else changed.items[index] = changed.items[--changed.length];
  }

  private get hasHierarchy(): bool {
    for (let kind = 0; kind < KINDS_OF_MOVES; kind++)
      if (this.indexes[kind] && this.indexOfKind(kind).hierarchy) return true;
    return false;
  }

  dropHierarchies(): void {
    for (let kind = 0; kind < KINDS_OF_MOVES; kind++) if (this.indexes[kind]) this.indexOfKind(kind).dropHierarchy();
    this.changedWalls.clear();
  }

  /** `shut` has a bit for each heading in which the cell cannot be left. */
  setShutSteps(at: Point, shut: i32): void {
    const map = this.map;
    const cell = map.cellAt(at);
    const before = map.edges.shutAt(cell, true);
    for (let changed = before ^ shut; changed; changed &= changed - 1) {
      const heading = ctz(changed);
      map.edges.set(map, cell, heading, map.cellAt(map.layout.neighbour(at, heading)), ((shut >> heading) & 1) !== 0);
    }
    const hasOpened = (before & ~shut) !== 0;
    this.reachability.noteReshaping(hasOpened);
    this.dropHierarchies();
    this.noteEdit(at, hasOpened);
  }

  /** A cost of 0 removes the link. */
  setLink(from: Point, to: Point, cost: i32, isNew: bool): void {
    const links = this.map.links;
    if (isNew) links.add(from, to, cost);
    else links.change(links.find(from, to), cost);
    this.reachability.noteReshaping(isNew);
    this.dropHierarchies();
    this.noteEdit(from, cost > 0);
  }

  /** `isCheaper` says whether a move from a cell, or from one beside it, may be new or cost less. */
  noteEdit(at: Point, isCheaper: bool): void {
    for (let kind = 0; kind < KINDS_OF_MOVES; kind++) {
      const index = this.indexes[kind];
      if (!index) continue;
      index.landmarks.noteAnyEdit();
      if (isCheaper) index.landmarks.noteCheaper(at);
    }
  }

  /** A cell that opens brings the links into it back to life. */
  private noteLinksInto(at: Point): void {
    const links = this.map.links;
    for (let link = links.firstIn(placeOf(at), false); link !== NO_LINK; link = links.nextIn(link, false)) {
      if (links.nearOf(link, false) === at) this.noteEdit(links.farOf(link, false), true);
    }
  }

  free(): void {
    for (let kind = 0; kind < KINDS_OF_MOVES; kind++) this.setIndex(kind, null);
    this.indexes.free();
    this.changedWalls.free();
    this.reachability.free();
    this.planes.free();
    this.map.free();
    freeRecord(this);
  }
}
