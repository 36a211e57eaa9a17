// Clears the jams of a live crowd. The mover alone can go round in circles. So where no unit has made headway for a
// while, the planner is run on the units round one of them. Each time that this does not help, the area and the work
// are doubled, so that in the end the plan takes every unit to its goal.
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Floor, Site } from "../floor";
import { Mover } from "../moving/mover";
import { Outcome } from "../slots";
import { Unit } from "../unit";
import { Sectors } from "../ways/sectors";
import { Standing } from "../ways/way";
import { FIRST_WORK, Jam, LEADER_ALONE, TOP_LEVEL } from "./jam";
import { fingerprintOf, markArea, setTargets } from "./survey";

/** A unit that has wasted so many ticks may lead a jam. */
const PATIENCE = 24;
/** Headway within so many ticks shows that the traffic is slow, and not stuck. */
const RECENT_TICKS = 10;
/** Each tick's allowance: in cells that are surveyed, and in steps of one unit in the planner. */
const SURVEY_CELLS = 2500;
const SEARCH_WORK = 16_000;
const LEAST_SHARE = 500;
/** The limit on the work of all jams together, which bounds the memory of their searches. */
export const MOST_WORK = 3 * (FIRST_WORK << TOP_LEVEL);
/** A jam up to this level is over so soon that a member's new goal can wait for it. */
const BRIEF_LEVEL = 2;

@unmanaged
@final
export class Jams {
  all: List<Jam>;
  /** Whether the ground may have changed since the jams' fingerprints were last compared. */
  areInDoubt: bool;
  private floor: Floor;
  private mover: Mover<Unit>;
  private graphs: List<Sectors | null>;

  static create(mover: Mover<Unit>, graphs: List<Sectors | null>): Jams {
    const jams = allocateRecord<Jams>();
    jams.all = List.empty<Jam>();
    jams.floor = mover.floor;
    jams.mover = mover;
    jams.graphs = graphs;
    return jams;
  }

  /** For a unit that appears on a site, leaves it or is held there. */
  endAt(site: Site): void {
    if (site.jam) this.end(changetype<Jam>(site.jam));
  }

  noteNewGoal(unit: Unit): void {
    if (unit.site.jam && changetype<Jam>(unit.site.jam).level > BRIEF_LEVEL) this.endAt(unit.site);
  }

  private end(jam: Jam): void {
    const all = this.all;
    let index = 0;
    while (all[index] !== jam) index++;
    all.items.copyFrom(index, all.items, index + 1, --all.length - index);
    this.reopen(jam);
  }

  private reopen(jam: Jam): void {
    for (let cell = 0; cell < jam.area.length; cell++) this.floor.siteAt(jam.area[cell]).jam = 0;
    jam.free();
  }

  /** Ends the jams that are over, begins new ones, and gives each search its share of the tick. */
  tend(units: List<Unit>, tick: i32): void {
    const all = this.all;
    for (let index = all.length - 1; this.areInDoubt && index >= 0; index--) {
      if (fingerprintOf(this.mover.steps, this.graphs, all[index]) !== all[index].fingerprint) this.end(all[index]);
    }
    this.areInDoubt = false;
    for (let index = 0, cells = SURVEY_CELLS; index < units.length && cells > 0; index++) {
      const unit = units[index];
      if (unit.stalls >= PATIENCE && !unit.isContent && unit.way.steps > 0 && !unit.site.jam)
        cells -= this.begin(unit, tick);
    }
    let searching = 0;
    for (let index = 0; index < all.length; index++) searching += i32(all[index].played < 0);
    const share = max(LEAST_SHARE, SEARCH_WORK / max(1, searching));
    for (let index = 0, work = SEARCH_WORK; index < all.length; ) {
      const jam = all[index];
      if (jam.played < 0 && work > 0) {
        jam.allowance = min(jam.allowance + share, jam.mostWork);
        work -= share;
      }
      if (this.goesOn(jam, tick)) index++;
      else this.end(jam);
    }
  }

  /** Returns the cells that it surveyed. */
  private begin(leader: Unit, tick: i32): i32 {
    const jam = Jam.create(leader.jamLevel, this.mover.random(i32.MAX_VALUE));
    const other = markArea(this.mover.steps, this.graphs, jam, leader);
    const cells = jam.area.length * this.graphs.length;
    const isFlowing = countAdvancing(jam, tick) > 0;
    if (isFlowing) leader.stalls = PATIENCE / 2;
    if (isFlowing || other || this.workPromised() + jam.mostWork > MOST_WORK) {
      // Lesser jams that kept coming back would otherwise never leave room for the one that clears them all.
      if (!isFlowing && other && other.level < jam.level) this.end(other);
      this.reopen(jam);
      return cells;
    }
    setTargets(this.floor, jam);
    jam.fingerprint = fingerprintOf(this.mover.steps, this.graphs, jam);
    this.all.push(jam);
    return 2 * cells;
  }

  workPromised(): i64 {
    let work: i64 = 0;
    for (let index = 0; index < this.all.length; index++) work += this.all[index].mostWork;
    return work;
  }

  private goesOn(jam: Jam, tick: i32): bool {
    if (jam.needsSearch) {
      const outcome = jam.runSearch(this.floor);
      if (outcome === Outcome.Effort && jam.allowance < jam.mostWork && jam.played < 0) return true;
      if (outcome !== Outcome.Complete) {
        noteFailure(jam, outcome, tick);
        return false;
      }
    }
    jam.keepTime();
    if (jam.isPlayedOut) noteEnd(jam);
    return !jam.isPlayedOut;
  }

  /** Chooses the steps of all units that are in jams. */
  direct(): void {
    for (let index = this.all.length - 1; index >= 0; index--) {
      if (!this.all[index].direct(this.mover)) this.end(this.all[index]);
    }
  }

  unclaim(): void {
    for (let index = 0; index < this.all.length; index++) this.all[index].unclaim(this.floor);
  }

  free(): void {
    for (let index = 0; index < this.all.length; index++) this.all[index].free();
    this.all.free();
    freeRecord(this);
  }
}

function countAdvancing(jam: Jam, tick: i32): i32 {
  let count = 0;
  for (let member = 0; member < jam.members.length; member++) {
    count += i32(tick - jam.members[member].advancedAt < RECENT_TICKS);
  }
  return count;
}

/** If the members jam again before they have made headway, they get more room. */
function noteEnd(jam: Jam): void {
  for (let member = 0; member < jam.members.length; member++) {
    const unit = jam.members[member];
    unit.stalls = 0;
    unit.jamLevel = max(unit.jamLevel, min(jam.level + 1, TOP_LEVEL));
  }
}

function noteFailure(jam: Jam, outcome: Outcome, tick: i32): void {
  const leader = jam.members[0];
  const isHopeless = jam.level >= TOP_LEVEL || (outcome === Outcome.Impossible && jam.isWhole);
  leader.jamLevel = isHopeless ? LEADER_ALONE : jam.level + 1;
  if (!isHopeless || (jam.level < LEADER_ALONE && !leader.hasArrived) || !leader.isUnderOrders) return;
  for (let member = 0; member < jam.members.length; member++) jam.members[member].isInDeadlock = true;
  leader.forgetWay();
  leader.way.standing = Standing.Stuck;
  leader.way.plannedAt = tick;
  leader.goal = null;
}
