// One jam: an area that is closed to other units while a plan for those inside is found, and then played.
import { NOWHERE, Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord, freeRecord } from "../../memory/span";
import { Floor } from "../floor";
import { Mover } from "../moving/mover";
import { Outcome } from "../slots";
import { Unit } from "../unit";
import { JamSearch } from "./jam-search";

/** Each level doubles the area and the work. */
export const FIRST_CELLS = 32;
export const FIRST_WORK = 20_000;
export const TOP_LEVEL = 9;
/** Past the top, the plan is for the leader alone to get there, since not all of them can. */
export const LEADER_ALONE = TOP_LEVEL + 1;
/** The limit on the tables: members times cells. */
export const MOST_TABLE_CELLS = 1 << 23;

@unmanaged
@final
export class Jam {
  level: i32;
  seed: i32;
  area: List<Point>;
  /** Whether the area is all that its units can reach. */
  isWhole: bool;
  /** Of the moves in the area, to tell whether an edit has changed them. */
  fingerprint: i32;
  /** The first is the leader, whose lack of headway began the jam. One with a target of NOWHERE only makes way. */
  members: List<Unit>;
  starts: List<Point>;
  targets: List<Point>;
  /** The work that its search has been given so far. */
  allowance: i32;
  /** How many ticks of the plan have been played, or -1 until there is one. */
  played: i32;
  // These follow from the fields above, so a saved jam does without them, and its search is run again.
  private search: JamSearch | null;
  private script: List<Point>;

  static create(level: i32, seed: i32): Jam {
    const jam = allocateRecord<Jam>();
    jam.level = level;
    jam.seed = seed;
    jam.played = -1;
    jam.area = List.empty<Point>();
    jam.members = List.empty<Unit>();
    jam.starts = List.empty<Point>();
    jam.targets = List.empty<Point>();
    jam.script = List.empty<Point>();
    return jam;
  }

  @inline get mostWork(): i32 {
    return FIRST_WORK << (this.level === LEADER_ALONE ? TOP_LEVEL - 2 : this.level);
  }

  @inline get needsSearch(): bool {
    return !this.script.length;
  }

  /** Outcome.Effort until it has used its allowance up. */
  runSearch(floor: Floor): Outcome {
    const search = this.search ? changetype<JamSearch>(this.search) : this.beginSearch(floor);
    const outcome = search.advance(this.allowance);
    if (outcome !== Outcome.Complete) return outcome;
    if (!search.isLeaderGuided) return Outcome.Impossible;
    search.writeScript(this.script);
    search.free();
    this.search = null;
    this.played = max(0, this.played);
    return outcome;
  }

  private beginSearch(floor: Floor): JamSearch {
    const search = JamSearch.over(floor.width, floor.height, this.area, this.seed);
    for (let member = 0; member < this.members.length; member++) {
      search.add(this.members[member].ground, this.starts[member], this.targets[member]);
    }
    if (this.level & 1) search.scatter(this.area);
    this.search = search;
    return search;
  }

  /** Where a member is to be next. */
  private placeOf(member: i32): Point {
    if (this.played < 0) return this.members[member].site.at;
    return this.script[this.script.length - (this.played + 1) * this.members.length + member];
  }

  @inline get isPlayedOut(): bool {
    return i64(this.played) * this.members.length >= this.script.length;
  }

  /** Moves on to the plan's next tick once every member has made its move, which may take a slow one many ticks. */
  keepTime(): void {
    if (this.played < 0 || this.isPlayedOut) return;
    for (let member = 0; member < this.members.length; member++) {
      if (this.members[member].site.at !== this.placeOf(member)) return;
    }
    this.played++;
  }

  /** Chooses the members' steps, and claims the rest of the area. False, with nothing chosen, if the plan does not fit. */
  direct(mover: Mover<Unit>): bool {
    const floor = mover.floor;
    const members = this.members;
    for (let member = 0; member < members.length; member++) {
      if (mover.forceTo(members[member], floor.siteAt(this.placeOf(member)))) continue;
      while (member--) members[member].release(floor);
      return false;
    }
    for (let cell = 0; cell < this.area.length; cell++) {
      const site = floor.siteAt(this.area[cell]);
      if (!site.claimant) site.claimant = changetype<usize>(this);
    }
    return true;
  }

  /** Takes back the claims on the rest of the area. */
  unclaim(floor: Floor): void {
    for (let cell = 0; cell < this.area.length; cell++) {
      const site = floor.siteAt(this.area[cell]);
      if (site.claimant === changetype<usize>(this)) site.claimant = 0;
    }
  }

  addMember(unit: Unit): void {
    this.members.push(unit);
    this.starts.push(unit.site.at);
    this.targets.push(NOWHERE);
  }

  free(): void {
    const search = this.search;
    if (search) search.free();
    this.area.free();
    this.members.free();
    this.starts.free();
    this.targets.free();
    this.script.free();
    freeRecord(this);
  }
}
