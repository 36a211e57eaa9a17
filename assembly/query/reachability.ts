// Uses a map's regions to tell, without a search, whether a leg has a way. Finding the regions reads the whole grid, so
// it is put off until failed searches have wasted about as much work as that takes.
import { Work } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { Point } from "../grid/point";
import { NO_REGION, Regions } from "../grid/regions";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { tally } from "../memory/tally";
import { NO_LIMIT } from "../moves/cost";
import { findRegions } from "../moves/find-regions";
import { Moves } from "../moves/moves";
import { Leg, WORK_PER_TILE } from "../search/leg";

export const enum Verdict {
  NoWay,
  SomeWay,
  Unknown,
}

@unmanaged
@final
export class Reachability {
  private map: GridMap;
  /** For the moves under which cells that touch only at a corner are apart, and for those that join them. */
  private regions: Span<Regions | null>;
  /** Work spent on searches that found no way, since regions were last found. */
  private wasted: i64;
  /** Work spent by lookouts since then, and since the last edit: regions that are soon outdated would not repay it. */
  private watched: i64;
  /** Set when an index is restored. The first query that regions could have answered then has them found. */
  areOwed: bool;

  static of(map: GridMap): Reachability {
    const reachability = allocateRecord<Reachability>();
    reachability.map = map;
    reachability.regions = Span.zeroed<Regions | null>(2);
    return reachability;
  }

  /** It knows nothing of the leg's limit, or of walls that stand for one query. */
  judge(leg: Leg): Verdict {
    const regions = this.regions[i32(leg.moves.joinsCorners)];
    if (!regions) return Verdict.Unknown;
    const region = regions.regionOf(this.map.cellAt(leg.from));
    for (let goal = 0; goal < leg.goals.length; goal++) {
      if (regions.regionOf(this.map.cellAt(leg.goals[goal])) !== region) continue;
      return regions.mayBeSplit || !leg.moves.isTwoWay ? Verdict.Unknown : Verdict.SomeWay;
    }
    return Verdict.NoWay;
  }

  /** Counts the work of a search that found no way. A small one that a limit cut short says nothing of the regions. */
  noteFailure(leg: Leg): void {
    const cells = this.map.costs.length;
    if (leg.limit === NO_LIMIT || leg.work > cells >> 4) this.wasted += min<i64>(leg.work, cells >> 2);
  }

  /** Counts the lookout's share of a search that found a way. With regions it would not have been posted. */
  noteWatch(tiles: i32): void {
    this.watched += WORK_PER_TILE * tiles;
  }

  /** Notes a search that the regions could have spared. */
  noteNeed(): void {
    if (this.areOwed) this.wasted = this.map.costs.length;
  }

  /**
   * Finds the regions if enough work has been wasted. `noteFailure` caps each search, so one failure is never enough.
   */
  learnFromFailures(moves: Moves): void {
    if (this.wasted + this.watched > this.map.costs.length >> 2) this.findRegions(moves);
  }

  findRegions(moves: Moves): void {
    const known = this.regions[i32(moves.joinsCorners)];
    this.wasted = this.watched = 0;
    this.areOwed = false;
    if (known && !known.mayBeSplit) return;
    tally(Work.RegionsFound, 1);
    this.replace(i32(moves.joinsCorners), findRegions(moves));
  }

  /**
   * After a new wall, the regions can still show that there is no way. Opening a cell outside them all discards them.
   */
  noteEdit(at: Point): void {
    this.watched = 0;
    for (let kind = 0; kind < this.regions.length; kind++) {
      const regions = this.regions[kind];
      if (!regions) continue;
      if (!this.map.costAt(at)) regions.mayBeSplit = true;
      else if (regions.regionOf(this.map.cellAt(at)) === NO_REGION) this.replace(kind, null);
    }
  }

  /** Follows a change of the grid's shape, which `mayJoin` cells or can only part them. */
  noteReshaping(mayJoin: bool): void {
    this.watched = 0;
    for (let kind = 0; kind < this.regions.length; kind++) {
      const regions = this.regions[kind];
      if (mayJoin) this.replace(kind, null);
      else if (regions) regions.mayBeSplit = true;
    }
  }

  private replace(kind: i32, regions: Regions | null): void {
    const old = this.regions[kind];
    if (old) old.free();
    this.regions[kind] = regions;
  }

  free(): void {
    for (let kind = 0; kind < this.regions.length; kind++) this.replace(kind, null);
    this.regions.free();
    freeRecord(this);
  }
}
