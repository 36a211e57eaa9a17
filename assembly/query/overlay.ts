// Temporary walls, such as avoided cells and shut doors. Each change to the grid is logged, and undone in reverse order
// before the query ends.
import { Body } from "../grid/body";
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { allocateRecord, Span } from "../memory/span";
import { Terrain } from "./terrain";

@unmanaged
@final
export class Overlay {
  terrain: Terrain;
  private body: Body;
  /** Pairs of a cell and the cost that it had. */
  private log: List<u32>;

  static create(body: Body): Overlay {
    const overlay = allocateRecord<Overlay>();
    overlay.body = body;
    overlay.log = List.empty<u32>();
    return overlay;
  }

  /** A state to come back to with `liftTo`. With no walls it is 0. */
  @inline get mark(): i32 {
    return this.log.length;
  }

  /** Keeps every part of the unit off a cell. */
  addWall(cell: Point): void {
    this.shutAll(this.body.outline(cell));
  }

  /** Keeps the unit from standing at one place. */
  shut(at: Point): void {
    this.log.push(at);
    this.log.push(this.terrain.borrow(at, 0));
  }

  private shutAll(places: List<Point>): void {
    for (let index = 0; index < places.length; index++) this.shut(places[index]);
  }

  /** Shuts the `avoided` places, but for the first `sparedCount` of `spared`. */
  avoid(avoided: List<Point>, spared: Span<Point>, sparedCount: i32): void {
    if (!avoided.length) return;
    const first = this.mark;
    for (let index = 0; index < sparedCount; index++) {
      this.log.push(spared[index]);
      this.log.push(this.terrain.map.costAt(spared[index]));
    }
    this.shutAll(avoided);
    for (let index = 0; index < sparedCount; index++) this.restore(first + 2 * index);
  }

  liftTo(mark: i32): void {
    for (; this.log.length > mark; this.log.length -= 2) this.restore(this.log.length - 2);
  }

  private restore(entry: i32): void {
    this.terrain.borrow(this.log[entry], this.log[entry + 1]);
  }
}
