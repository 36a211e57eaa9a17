// A query from the bindings, read from the inbox into one record. Every kind of query begins and ends here.
import { Diagonal, QuerySlot } from "../boundary";
import { Body } from "../grid/body";
import { Point } from "../grid/point";
import { List } from "../memory/list";
import { inbox } from "../memory/mailbox";
import { allocateRecord, Span } from "../memory/span";
import { ABSENT, Table } from "../memory/table";
import { Cost, DIAGONAL, limitOf, STRAIGHT } from "../moves/cost";
import { Moves, Rules } from "../moves/moves";
import { foundPath } from "../search/found-path";
import { Leg } from "../search/leg";
import { Path } from "../search/path";
import { Rim } from "../search/rim";
import { isWorthGuiding } from "./choice";
import { Overlay } from "./overlay";
import { Searches } from "./searches";
import { Terrain } from "./terrain";

const FIRST_WORD = 2 * QuerySlot.Count;

@unmanaged
@final
export class Query {
  terrain: Terrain;
  body: Body;
  moves: Moves;
  /** The same at a cost of 1 for every open cell. */
  unitMoves: Moves;
  /** The simplest moves that reach the same cells. */
  reachMoves: Moves;
  /** A dearer path is not wanted. */
  limit: Cost;
  /** A cell counts as a goal if its gap to one is at most this. */
  within: f64;
  /** The call's own starts, goals and stops. */
  points: List<Point>;
  /** What each goal of a field adds to the paths that end or start there. It is empty if all add nothing. */
  offsets: List<i32>;
  overlay: Overlay;
  searches: Searches;
  /** The leg that is searched next. */
  leg: Leg;
  path: Path;
  mayUseIndex: bool;
  private rules: Rules;
  private reachRules: Rules;
  private indexRules: Rules;
  private indexMoves: Moves;
  private avoided: List<Point>;
  /** Where the inbox's unread words start. */
  private cursor: i32;

  static create(): Query {
    const query = allocateRecord<Query>();
    query.rules = Rules.create();
    query.reachRules = Rules.create();
    query.indexRules = Rules.create();
    query.indexMoves = Moves.create();
    query.moves = Moves.create();
    query.unitMoves = Moves.create();
    query.reachMoves = Moves.create();
    query.points = List.empty<Point>();
    query.offsets = List.empty<i32>();
    query.avoided = List.empty<Point>();
    query.body = Body.create();
    query.overlay = Overlay.create(query.body);
    query.searches = Searches.create();
    query.leg = Leg.create();
    query.path = foundPath;
    return query;
  }

  /** Reads the query in the inbox, and walls up the cells that it avoids. */
  begin(): void {
    const slots = inbox<f64>();
    this.terrain = changetype<Terrain>(i32(slots[QuerySlot.Terrain]));
    this.body.overhang = i32(slots[QuerySlot.UnitSize]) - 1;
    this.limit = limitOf(slots[QuerySlot.MaxCost]);
    this.cursor = FIRST_WORD;
    this.readPoints(this.points, i32(slots[QuerySlot.OwnPoints]));
    this.within = slots[QuerySlot.Within];
    this.readMoves(slots);
    this.mayUseIndex = true;
    this.tendIndex();
    this.overlay.terrain = this.terrain;
    this.avoidNext(i32(slots[QuerySlot.AvoidedPoints]));
    this.offsets.clear();
    this.path.clear();
  }

  private readMoves(slots: Span<f64>): void {
    const map = this.terrain.map;
    const rules = this.rules;
    const diagonalCost = slots[QuerySlot.DiagonalCost];
    rules.diagonal = i32(slots[QuerySlot.Diagonal]) as Diagonal;
    rules.diagonalLength = diagonalCost === Math.SQRT2 ? DIAGONAL : i64(diagonalCost * f64(STRAIGHT));
    rules.turnCost = i32(slots[QuerySlot.TurnCost]);
    rules.fewestTurns = slots[QuerySlot.FewestTurns] !== 0;
    rules.facing = i32(slots[QuerySlot.Facing]);
    // A cheapest path enters no cell twice, so breaks beyond the number of walls would only add states.
    rules.mostBreaks = min(i32(slots[QuerySlot.BreakWalls]), map.width * map.height - map.census.open);
    this.describeMoves();
  }

  private describeMoves(): void {
    const map = this.terrain.map;
    const rules = this.rules;
    this.reachRules.keepReachOf(rules);
    this.moves.describe(map, rules);
    this.unitMoves.describeAtOneCost(map, rules);
    this.reachMoves.describeAtOneCost(map, this.reachRules);
  }

  /**
   * Goes on with another terrain and other turns, as a crowd does for each of its units. From here on no index is used,
   * so that the paths do not depend on whether a grid was prepared.
   */
  moveTo(terrain: Terrain, turnCost: i32, facing: i32): void {
    this.terrain.reachability.learnFromFailures(this.reachMoves);
    this.terrain = this.overlay.terrain = terrain;
    this.rules.turnCost = turnCost;
    this.rules.facing = facing;
    this.mayUseIndex = false;
    this.describeMoves();
  }

  /** Repairs the landmarks for the first leg. This must come before the overlay puts its temporary walls on the map. */
  private tendIndex(): void {
    const index = this.terrain.indexFor(this.moves);
    if (!index || this.points.length < 2 || !isWorthGuiding(this.moves, this.points[0], this.points[1])) return;
    // Landmarks are measured without turns.
    this.indexRules.keepStepsOf(this.rules);
    this.indexMoves.describe(this.terrain.map, this.indexRules);
    if (this.indexMoves.kind !== this.moves.kind) return;
    index.upkeep.tend(this.points[0], this.points[1], this.indexMoves, this.searches.tiles);
  }

  /** Walls up the next `count` points of the inbox, but for the query's own. */
  avoidNext(count: i32): void {
    this.readPoints(this.avoided, count);
    const places = this.body.outlineAll(this.avoided);
    // The bindings leave out the cells under a large unit's own places, and its targets are not exempt.
    const spared = this.body.overhang ? 0 : this.points.length;
    this.overlay.avoid(places, this.points.items, spared);
    this.leg.unbreakable.clear();
    if (!this.rules.mostBreaks) return;
    this.body.addBorder(this.terrain.map, this.leg.unbreakable);
    if (count) this.listUnbreakable(places, spared);
  }

  /** An avoided place may be a wall already, so the overlay cannot tell which they are. */
  private listUnbreakable(places: List<Point>, spared: i32): void {
    const own = Table.create();
    for (let index = 0; index < spared; index++) own.set(this.points[index], index);
    for (let index = 0; index < places.length; index++) {
      if (own.get(places[index]) === ABSENT) this.leg.unbreakable.push(places[index]);
    }
    own.free();
  }

  /** The next of the words that follow the query's points. */
  @inline readWord(): i32 {
    return inbox<i32>()[this.cursor++];
  }

  /** A copy of the next words, which the caller is to free. */
  readWords(count: i32): Span<i32> {
    const words = Span.uninitialized<i32>(count);
    words.copyFrom(0, inbox<i32>(), this.cursor, count);
    this.cursor += count;
    return words;
  }

  /** The address of the next words, in the inbox. */
  skipWords(count: i32): usize {
    this.cursor += count;
    return inbox<i32>().address(this.cursor - count);
  }

  private readPoints(list: List<Point>, count: i32): void {
    list.items = list.items.atLeast(count);
    list.items.copyFrom(0, inbox<Point>(), this.cursor, count);
    list.length = count;
    this.cursor += count;
  }

  /** Sets the next leg's goals to `count` points from `first` on, leaving out any that cannot be entered. */
  aimAt(points: Span<Point>, first: i32, count: i32): void {
    const goals = this.leg.goals;
    const map = this.terrain.map;
    goals.clear();
    for (let index = first; index < first + count; index++) {
      const goal = points[index];
      if (map.costAt(goal) || (this.rules.mostBreaks && this.body.staysWithin(map, goal))) goals.push(goal);
    }
  }

  /** With `within`, goals are targets for any part of the unit. Without it they are places for the unit to stand. */
  aimRim(): Rim {
    this.searches.rim.aim(this.moves, this.points, this.within ? this.body.overhang : 0);
    return this.searches.rim;
  }

  @inline offsetOf(goal: i32): i32 {
    return this.offsets.length ? this.offsets[goal] : 0;
  }

  /** Leaves the terrain as it was found. Returns the cost as the bindings take it: Infinity for no way. */
  end(cost: Cost): f64 {
    this.overlay.liftTo(0);
    if (!this.rules.mostBreaks) this.terrain.reachability.learnFromFailures(this.reachMoves);
    if (this.terrain.map.links.count) this.path.listLinks();
    return this.moves.toNumber(cost);
  }
}

/** Calls do not nest, so one record, with all the memory that its searches have grown, serves them all. */
const sharedQuery = Query.create();

export function beginQuery(): Query {
  sharedQuery.begin();
  return sharedQuery;
}
