// A board being edited: the contents that it began with, and the strokes made on them since.

import type { Edge, EdgeState, Layout, Link, Point, Raster } from "gridwave";
import { type BoardContents, type LockName, type Marker, ofKind, type PlacedKind } from "./contents.js";
import { cellsAround, wrapped } from "./neighbours.js";
import { isSame } from "./points.js";
import { UnsentEdits } from "./unsent-edits.js";

/** The best order is exact up to 16 stops. The other limits keep a drag quick. */
export const MOST_MARKERS: Record<PlacedKind, number> = { stop: 16, key: 16, door: 200, portal: 18 };

type EdgeChange = Omit<Edge, "state"> & { state: EdgeState };

/** What one press of a tool, or one drag, left behind. */
export interface Stroke {
  /** The indices of the cells that it painted, and their new costs. */
  readonly cells: Uint32Array;
  readonly costs: Uint8Array;
  readonly edges: readonly EdgeChange[];
  /** All of them, if any changed. */
  readonly markers?: readonly Marker[];
  readonly links?: readonly Link[];
}

/** The edits since the last stroke, with the markers and links as they were before them. */
interface OpenStroke {
  readonly cells: Map<number, number>;
  readonly edges: EdgeChange[];
  readonly markers: readonly Marker[];
  readonly links: readonly Link[];
}

export const isEnd = ({ kind }: Marker): boolean => kind === "start" || kind === "goal";

export class Board {
  readonly origin: BoardContents;
  readonly costs: Raster<Uint8Array>;
  markers: readonly Marker[];
  links: readonly Link[];
  /** Counts the changes to everything but the markers. */
  revision = 0;
  readonly unsent = new UnsentEdits();
  #layout: Layout;
  /** By `#edgeKey`. One whose cells share no side in the present layout is kept, for when the layout changes back. */
  readonly #edges = new Map<number, Edge>();
  #liveEdges?: readonly Edge[];
  #strokes: readonly Stroke[] = [];
  #open: OpenStroke;

  constructor(origin: BoardContents) {
    this.origin = origin;
    this.costs = { ...origin.costs, data: new Uint8Array(origin.costs.data.length) };
    this.markers = origin.markers;
    this.links = origin.links;
    this.#layout = origin.layout;
    this.#restart();
    this.#open = this.#newStroke();
  }

  get layout(): Layout {
    return this.#layout;
  }

  set layout(layout: Layout) {
    if (layout.hex === this.#layout.hex && layout.wrap === this.#layout.wrap) return;
    this.#layout = layout;
    this.#reshaped();
  }

  /** The edges that are not open, between cells that share a side in the present layout. */
  get edges(): readonly Edge[] {
    this.#liveEdges ??= [...this.#edges.values()].filter(({ a, b }) => this.#shareASide(a, b));
    return this.#liveEdges;
  }

  /** Its cells are the board's own, and not a copy. */
  get contents(): BoardContents {
    const { costs, markers, layout, edges, links } = this;
    return { costs, markers, layout, edges, links };
  }

  get hasMarkerInWall(): boolean {
    return this.markers.some((marker) => this.costAt(marker) === 0);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.costs.width && y < this.costs.height;
  }

  /** 0 for a wall, and outside the board. */
  costAt(cell: Point): number {
    return this.contains(cell) ? this.costs.data[this.#indexOf(cell)] : 0;
  }

  /** Paints a square of `size` cells a side, but never walls a marker in. */
  paint(centre: Point, size: number, cost: number): void {
    for (const cell of this.#square(centre, size)) {
      const index = this.#indexOf(cell);
      if (this.costs.data[index] === cost || (cost === 0 && this.markers.some((marker) => isSame(marker, cell))))
        continue;
      this.#setCost(index, cost);
      this.#open.cells.set(index, cost);
    }
  }

  /** Paints a square of plain floor, and removes the markers, edges and links that touch it. */
  erase(centre: Point, size: number): void {
    this.paint(centre, size, 1);
    const [left, top] = [centre.x - (size >> 1), centre.y - (size >> 1)];
    const isInside = ({ x, y }: Point): boolean => x >= left && x < left + size && y >= top && y < top + size;
    for (const marker of this.markers.filter(isInside)) this.removeMarker(marker);
    for (const { a, b } of this.edges) if (isInside(a) || isInside(b)) this.setEdge(a, b, "open");
    const links = this.links.filter(({ from, to }) => !isInside(from) && !isInside(to));
    if (links.length === this.links.length) return;
    this.links = links;
    this.#reshaped();
  }

  /** `b` may lie just beyond a wrapped side. Does nothing unless the two cells share a side. */
  setEdge({ x, y }: Point, beside: Point, state: EdgeState): void {
    const [a, b] = [{ x, y }, wrapped(this.#layout, this.costs, beside)];
    if (!this.#shareASide(a, b)) return;
    const before = this.#edges.get(this.#edgeKey(a, b));
    if (state === (before?.state ?? "open") && (state !== "one-way" || (before && isSame(before.a, a)))) return;
    this.#putEdge(a, b, state);
    this.#open.edges.push({ a, b, state });
  }

  /** Markers go on open cells, one to a cell, except that the start and the goal may meet. */
  hasRoomFor(marker: Marker, cell: Point): boolean {
    const isInTheWay = (other: Marker): boolean =>
      other !== marker && isSame(other, cell) && !(isEnd(marker) && isEnd(other));
    return this.costAt(cell) !== 0 && !this.markers.some(isInTheWay);
  }

  /**
   * Does nothing where there is no room, or past the kind's limit. A door put in a wall makes its own gap, and a portal
   * joins the one that has no other end.
   */
  addMarker(kind: PlacedKind, { x, y }: Point, lock?: LockName): void {
    if (ofKind(this.markers, kind).length >= MOST_MARKERS[kind]) return;
    const marker = kind === "portal" ? { kind, x, y, pair: nextPair(this.markers) } : { kind, x, y, lock };
    if (kind === "door" && this.costAt(marker) === 0) this.paint(marker, 1, 1);
    if (this.hasRoomFor(marker, marker)) this.markers = [...this.markers, marker];
  }

  /** Does nothing unless there is room at `to`. */
  moveMarker(index: number, to: Point): void {
    const marker = this.markers[index];
    if (isSame(marker, to) || !this.hasRoomFor(marker, to)) return;
    this.markers = this.markers.with(index, { ...marker, x: to.x, y: to.y });
  }

  /** The start and the goal stay. */
  removeMarker(marker: Marker): void {
    if (!isEnd(marker)) this.markers = this.markers.filter((other) => other !== marker);
  }

  /** Closes the edits since the last stroke into a new one, if there were any. */
  endStroke(): Stroke | undefined {
    if (!this.#isEdited) return undefined;
    const { cells, edges, markers, links } = this.#open;
    const stroke = {
      cells: Uint32Array.from(cells.keys()),
      costs: Uint8Array.from(cells.values()),
      edges,
      ...(markers !== this.markers && { markers: this.markers }),
      ...(links !== this.links && { links: this.links }),
    };
    this.#strokes = [...this.#strokes, stroke];
    this.#open = this.#newStroke();
    return stroke;
  }

  /** Makes the board its origin with exactly these strokes on it. */
  replay(strokes: readonly Stroke[]): void {
    const isAhead = this.#strokes.every((stroke, index) => stroke === strokes[index]);
    if (isAhead && strokes.length === this.#strokes.length) return;
    if (!isAhead || this.#isEdited) this.#restart();
    for (const { cells, costs, edges, markers, links } of strokes.slice(this.#strokes.length)) {
      for (const [at, index] of cells.entries()) this.#setCost(index, costs[at]);
      for (const { a, b, state } of edges) this.#putEdge(a, b, state);
      this.markers = markers ?? this.markers;
      this.links = links ?? this.links;
      if (links) this.#reshaped();
    }
    this.#strokes = strokes;
    this.#open = this.#newStroke();
  }

  get #isEdited(): boolean {
    const { cells, edges, markers, links } = this.#open;
    return cells.size > 0 || edges.length > 0 || markers !== this.markers || links !== this.links;
  }

  #newStroke(): OpenStroke {
    return { cells: new Map(), edges: [], markers: this.markers, links: this.links };
  }

  #restart(): void {
    const { costs, markers, links, edges } = this.origin;
    this.costs.data.set(costs.data);
    this.markers = markers;
    this.links = links;
    this.#edges.clear();
    for (const edge of edges) this.#edges.set(this.#edgeKey(edge.a, edge.b), edge);
    this.#strokes = [];
    this.#reshaped();
  }

  #setCost(index: number, cost: number): void {
    this.costs.data[index] = cost;
    this.revision++;
    this.unsent.add(index, cost);
  }

  #putEdge(a: Point, b: Point, state: EdgeState): void {
    if (state === "open") this.#edges.delete(this.#edgeKey(a, b));
    else this.#edges.set(this.#edgeKey(a, b), { a, b, state });
    this.#reshaped();
  }

  #reshaped(): void {
    this.revision++;
    this.#liveEdges = undefined;
    this.unsent.resendAll();
  }

  #indexOf({ x, y }: Point): number {
    return y * this.costs.width + x;
  }

  #edgeKey(a: Point, b: Point): number {
    const [one, other] = [this.#indexOf(a), this.#indexOf(b)];
    return Math.min(one, other) * this.costs.data.length + Math.max(one, other);
  }

  #shareASide(a: Point, b: Point): boolean {
    const isB = (cell: Point): boolean => isSame(wrapped(this.#layout, this.costs, cell), b);
    return this.contains(a) && this.contains(b) && cellsAround(this.#layout.hex, a).some(isB);
  }

  *#square(centre: Point, size: number): Generator<Point> {
    const [left, top] = [centre.x - (size >> 1), centre.y - (size >> 1)];
    for (let y = Math.max(top, 0); y < Math.min(top + size, this.costs.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + size, this.costs.width); x++) yield { x, y };
    }
  }
}

/** The lowest number that does not yet have both its portals, preferring one that waits for its other end. */
function nextPair(markers: readonly Marker[]): number {
  const pairs = ofKind(markers, "portal").map(({ pair }) => pair);
  const waiting = pairs.find((pair) => pairs.indexOf(pair) === pairs.lastIndexOf(pair));
  let free = 1;
  while (pairs.includes(free)) free++;
  return waiting ?? free;
}
