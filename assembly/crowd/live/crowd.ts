// A live crowd, as it stays in the engine between ticks.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Clock } from "../clock";
import { Floor } from "../floor";
import { Jams } from "../jams/jams";
import { Mover } from "../moving/mover";
import { Unit } from "../unit";
import { Router } from "../ways/router";
import { Sectors } from "../ways/sectors";

@unmanaged
@final
export class Crowd {
  floor: Floor;
  clock: Clock;
  /** By the numbers that the bindings give them. The first graph is of the crowd's own grid. */
  graphs: List<Sectors | null>;
  goalSets: List<List<Point> | null>;
  /** In the order of their ids, and from the oldest order on. One that is removed stays in both until `sweep`. */
  units: List<Unit>;
  order: List<Unit>;
  hasRemoved: bool;
  mover: Mover<Unit>;
  router: Router;
  jams: Jams;
  /** For any pass over the units that needs a list. */
  scratch: List<Unit>;

  static create(width: i32, height: i32): Crowd {
    const crowd = allocateRecord<Crowd>();
    crowd.floor = Floor.open(width, height);
    crowd.clock = allocateRecord<Clock>();
    crowd.graphs = List.empty<Sectors | null>();
    crowd.goalSets = List.empty<List<Point> | null>();
    crowd.units = List.empty<Unit>();
    crowd.order = List.empty<Unit>();
    crowd.scratch = List.empty<Unit>();
    crowd.mover = Mover.over<Unit>(crowd.floor);
    crowd.router = Router.create(crowd.mover.steps, crowd.graphs, crowd.clock);
    crowd.jams = Jams.create(crowd.mover, crowd.graphs);
    return crowd;
  }

  /** Follows a change to a rectangle of cells: of the grid, or under a held unit. */
  noteEdit(x: i32, y: i32, width: i32, height: i32): void {
    for (let number = 0; number < this.graphs.length; number++) {
      const graph = this.graphs[number];
      if (graph) graph.noteEdit(x, y, width, height);
    }
    this.clock.noteGroundChange();
    this.jams.areInDoubt = true;
  }

  /** Lets go of the units that have been removed. */
  sweep(): void {
    if (!this.hasRemoved) return;
    this.hasRemoved = false;
    dropRemoved(this.order);
    for (let row = 0; row < this.units.length; row++) {
      if (this.units[row].isRemoved) this.scratch.push(this.units[row]);
    }
    dropRemoved(this.units);
    for (let row = 0; row < this.units.length; row++) this.units[row].row = row;
    freeUnits(this.scratch);
  }

  free(): void {
    freeUnits(this.units);
    for (let number = 0; number < this.graphs.length; number++) {
      if (this.graphs[number]) changetype<Sectors>(this.graphs[number]).free();
    }
    for (let number = 0; number < this.goalSets.length; number++) {
      if (this.goalSets[number]) changetype<List<Point>>(this.goalSets[number]).free();
    }
    this.graphs.free();
    this.goalSets.free();
    this.units.free();
    this.order.free();
    this.scratch.free();
    this.jams.free();
    this.router.free();
    this.mover.free();
    this.floor.free();
    freeRecord(this.clock);
    freeRecord(this);
  }
}

function dropRemoved(units: List<Unit>): void {
  let kept = 0;
  for (let index = 0; index < units.length; index++) if (!units[index].isRemoved) units[kept++] = units[index];
  units.length = kept;
}

function freeUnits(units: List<Unit>): void {
  for (let index = 0; index < units.length; index++) {
    units[index].way.free();
    freeRecord(units[index]);
  }
  units.clear();
}

export function createCrowd(width: i32, height: i32): Crowd {
  return Crowd.create(width, height);
}

export function freeCrowd(crowd: Crowd): void {
  crowd.free();
}

export function sweepCrowd(crowd: Crowd): void {
  crowd.sweep();
}
