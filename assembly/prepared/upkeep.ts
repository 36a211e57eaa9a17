// Decides when landmarks are repaired and built again after edits. It counts work, and never reads a clock.
//
// Each search earns credit in proportion to its own work, and repairs and builds spend that credit. So however fast the
// map changes, queries cost little more than they would with no landmarks, and no single query pays for more than about
// two searches of the whole grid.
import { Point } from "../grid/point";
import { tilesOf } from "../grid/tile-plane";
import { allocateRecord } from "../memory/span";
import { Moves } from "../moves/moves";
import { TileSearch, workPerVisit } from "../sweep/tile-search";
import { Landmarks } from "./landmarks";

/** A stale table is built again once searches and repairs have cost this many times what that does. */
const WEAR_PER_BUILD = 16;
/** A search earns credit for upkeep: this many times its own work if landmarks guided it, and otherwise half. */
const EARNED_IF_GUIDED = 3;
const VISITS_PER_TILE = 2;

@unmanaged
@final
export class Upkeep {
  private landmarks: Landmarks;
  private workPerBuild: i64;
  /** Work that may be spent. It is overdrawn by one job at most. */
  private credit: i64;
  /** Work done since a table was last built. */
  private wear: i64;
  private nextToBuild: i32;

  static of(landmarks: Landmarks, moves: Moves): Upkeep {
    const upkeep = allocateRecord<Upkeep>();
    upkeep.landmarks = landmarks;
    upkeep.workPerBuild = i64(VISITS_PER_TILE * workPerVisit(moves, landmarks.scale)) * tilesOf(moves.map);
    upkeep.credit = upkeep.workPerBuild;
    return upkeep;
  }

  noteSearch(work: i64, wasGuided: bool): void {
    this.credit = min(this.workPerBuild, this.credit + (wasGuided ? EARNED_IF_GUIDED * work : work >> 1));
    if (this.landmarks.stale) this.wear += work;
  }

  /** Readies the landmarks for a search between two cells, as far as the credit goes. The map must have no overlay. */
  tend(from: Point, to: Point, moves: Moves, search: TileSearch): void {
    const landmarks = this.landmarks;
    if (!landmarks.stale || this.credit <= 0) return;
    while (!((landmarks.stale >> this.nextToBuild) & 1)) this.nextToBuild = (this.nextToBuild + 1) % landmarks.count;
    if (this.wear >= (landmarks.isBuilt(this.nextToBuild) ? WEAR_PER_BUILD : 1) * this.workPerBuild) {
      this.credit -= landmarks.build(this.nextToBuild, moves, search);
      this.nextToBuild = (this.nextToBuild + 1) % landmarks.count;
      this.wear = 0;
    }
    for (let left = landmarks.bestFor(moves, from, to, -1); left && this.credit > 0; left &= left - 1) {
      if (!landmarks.needsRepair(ctz(left))) continue;
      const work = landmarks.repair(ctz(left), moves, search);
      this.credit -= work;
      this.wear += work;
    }
  }
}
