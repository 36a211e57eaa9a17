// The one description of how a unit may move on a map: to which neighbours, at what cost, and with what heuristic for
// A*. cell-moves.ts lists these moves for one cell, and tile-moves.ts for a tile of cells.
import { Diagonal, NO_FACING } from "../boundary";
import { GridMap } from "../grid/grid-map";
import { FIRST_DIAGONAL } from "../grid/heading";
import { NO_LINK } from "../grid/links";
import { Point, xOf, yOf } from "../grid/point";
import { allocateRecord } from "../memory/span";
import { Cost, DIAGONAL, STRAIGHT, toNumber, UNLIMITED } from "./cost";

/** How many values `Moves.kind` has. */
export const KINDS_OF_MOVES = 4;
/** With more links than this, the heuristic does not look for the nearest, and assumes that one is at hand. */
const MOST_LINKS_WEIGHED = 4096;

/** What a query asks of the moves, beyond the map's own shape. */
@unmanaged
@final
export class Rules {
  diagonal: Diagonal;
  diagonalLength: Cost;
  /** For each notch turned. */
  turnCost: i32;
  fewestTurns: bool;
  /** A point of the compass, or NO_FACING. */
  facing: i32;
  mostBreaks: i32;

  static create(): Rules {
    return allocateRecord<Rules>();
  }

  @inline get allowsDiagonals(): bool {
    return this.diagonal !== Diagonal.Never;
  }

  @inline get heedsTurns(): bool {
    return this.turnCost > 0 || this.fewestTurns;
  }

  /** Copies the diagonal rule and the breaks of `other`, but not its diagonal length or its turns. */
  keepStepsOf(other: Rules): void {
    this.diagonal = other.diagonal;
    this.diagonalLength = DIAGONAL;
    this.facing = NO_FACING;
    this.mostBreaks = other.mostBreaks;
  }

  /** The same, but drops diagonal steps wherever straight ones reach the same cells. */
  keepReachOf(other: Rules): void {
    this.keepStepsOf(other);
    if (this.diagonal !== Diagonal.Always && !this.mostBreaks) this.diagonal = Diagonal.Never;
  }
}

@unmanaged
@final
export class Moves {
  map: GridMap;
  rules: Rules;
  /** Whether steps take the four diagonal headings too, as those between hexagons do. */
  hasDiagonals: bool;
  /** Of the two side cells that a diagonal step passes between, how many must be open. */
  sidesNeeded: i32;
  diagonalLength: Cost;
  /** The least cost of entering any cell. */
  leastCost: i32;
  /** Whether every open cell is taken to cost 1. Only plain moves can be. */
  ignoresCosts: bool;
  /** Whether these are the moves that the searches on bits know: squares and walls, and no rule but the diagonal one. */
  isPlain: bool;
  /** Moves of one kind can share an index. */
  kind: i32;
  /** Whether the map has hexagons, wrapping or links, so that `plainEstimate` does not hold. */
  private isWarped: bool;
  /** The least that a straight step costs, and what a diagonal one then saves over two of those. */
  private leastStraight: Cost;
  private saving: Cost;

  static create(): Moves {
    return allocateRecord<Moves>();
  }

  describe(map: GridMap, rules: Rules): void {
    const isHex = map.layout.isHex;
    const hasOwnLength = rules.diagonal !== Diagonal.Never && rules.diagonalLength !== DIAGONAL;
    this.map = map;
    this.rules = rules;
    this.ignoresCosts = false;
    this.isWarped = isHex || map.hasJumps;
    this.isPlain = !(this.isWarped || map.edges.shutSteps || hasOwnLength || rules.heedsTurns || rules.mostBreaks);
    // A both-open diagonal needs an open 2 x 2 block. With none, the moves are four-way, even if walls are added.
    const isMoot = this.isPlain && rules.diagonal === Diagonal.BothOpen && !map.openBlocks;
    this.kind = isMoot || isHex ? Diagonal.Never : rules.diagonal;
    this.hasDiagonals = isHex || this.kind !== Diagonal.Never;
    this.sidesNeeded = isHex || this.kind === Diagonal.Always ? 0 : this.kind === Diagonal.OneOpen ? 1 : 2;
    this.diagonalLength = isHex ? STRAIGHT : this.hasDiagonals ? rules.diagonalLength : 2 * STRAIGHT;
    this.setLeastCost(rules.mostBreaks ? 1 : map.census.cheapest);
  }

  /** As `describe`, but plain moves take every open cell to cost 1. */
  describeAtOneCost(map: GridMap, rules: Rules): void {
    this.describe(map, rules);
    this.ignoresCosts = this.isPlain;
    if (this.isPlain) this.setLeastCost(1);
  }

  private setLeastCost(cost: i32): void {
    this.leastCost = cost;
    this.leastStraight = STRAIGHT * cost;
    this.saving = (2 * STRAIGHT - this.diagonalLength) * cost;
  }

  /** Whether a diagonal step is the square root of 2 long. Every other length is a whole number of halves. */
  @inline get hasRootTwo(): bool {
    return this.diagonalLength === DIAGONAL;
  }

  /** Whether an index may serve these moves: it must never overestimate their costs. */
  @inline get suitsIndex(): bool {
    return !this.rules.mostBreaks && (this.kind === Diagonal.Never || this.hasRootTwo);
  }

  /** Whether a diagonal step may brush a wall. */
  @inline get cutsCorners(): bool {
    return this.sidesNeeded < 2;
  }

  /** Whether cells that touch only at a corner may be joined. Otherwise straight steps reach all that diagonals do. */
  @inline get joinsCorners(): bool {
    return this.sidesNeeded === 0;
  }

  /** How many headings it takes to tell which cells can reach each other. */
  @inline get joiningHeadings(): i32 {
    return this.joinsCorners ? 8 : FIRST_DIAGONAL;
  }

  /** Whether every open cell costs `leastCost`. */
  @inline get isUniform(): bool {
    return this.ignoresCosts || this.map.census.dearest === this.leastCost;
  }

  /** Whether every move can be undone. */
  @inline get isTwoWay(): bool {
    return !(this.map.links.count | this.map.edges.oneWays);
  }

  /** Whether every path costs the same backward. */
  @inline get isSymmetric(): bool {
    return this.isUniform && this.isTwoWay;
  }

  /** Whether a path costs the same backward, except that it pays for its other end cell. */
  @inline get isReversible(): bool {
    return this.isTwoWay && (this.isUniform || !this.hasDiagonals || this.diagonalLength === STRAIGHT);
  }

  /** What a step multiplies the cost of the cell that it enters by. */
  @inline lengthOf(heading: i32): Cost {
    return select<Cost>(this.diagonalLength, STRAIGHT, heading >= FIRST_DIAGONAL);
  }

  /** The most that one move can cost, not counting a turn. */
  get dearestMove(): Cost {
    const step = (this.hasDiagonals ? this.diagonalLength : STRAIGHT) * this.map.census.dearest;
    return this.map.links.count ? STRAIGHT * i64(u16.MAX_VALUE) : step;
  }

  /** A cost as the bindings take it. */
  toNumber(cost: Cost): f64 {
    return cost < 0 || this.hasRootTwo ? toNumber(cost) : f64(cost / (STRAIGHT / 2)) / 2;
  }

  /** A lower bound on the cost between two cells. For plain moves, it is the cost on open ground of the least cost. */
  @inline estimate(from: Point, to: Point): Cost {
    return this.isWarped ? this.warpedEstimate(from, to) : this.plainEstimate(from, to);
  }

  /** The same, for squares with no wrapping and no links. */
  @inline plainEstimate(from: Point, to: Point): Cost {
    const dx = abs(xOf(from) - xOf(to));
    const dy = abs(yOf(from) - yOf(to));
    return this.leastStraight * (dx + dy) - this.saving * min(dx, dy);
  }

  private warpedEstimate(from: Point, to: Point): Cost {
    const bySteps = this.estimateBySteps(from, to);
    return this.map.links.count ? min(bySteps, STRAIGHT) : bySteps;
  }

  /** A lower bound for paths that take no link. */
  estimateBySteps(from: Point, to: Point): Cost {
    if (!this.isWarped) return this.plainEstimate(from, to);
    return this.estimateToSquare(from, to, 1, STRAIGHT, this.diagonalLength);
  }

  /** The same from a cell to any in a square, with the lengths of the two kinds of step given. */
  estimateToSquare(from: Point, corner: Point, side: i32, straight: i64, diagonal: i64): i64 {
    const layout = this.map.layout;
    if (layout.isHex) return straight * layout.hexSteps(from, corner, side) * this.leastCost;
    const dx = layout.columnsApart(from, corner, side);
    const dy = layout.rowsApart(from, corner, side);
    return (straight * abs(dx - dy) + diagonal * min(dx, dy)) * this.leastCost;
  }

  /** A lower bound for paths from a cell that take a link which is a shortcut. It is a multiple of STRAIGHT. */
  estimateByLink(from: Point): Cost {
    const links = this.map.links;
    if (links.count > MOST_LINKS_WEIGHED) return STRAIGHT;
    let least = UNLIMITED;
    for (let link = links.after(NO_LINK); link !== NO_LINK; link = links.after(link)) {
      const start = links.nearOf(link, true);
      const cost = STRAIGHT * links.costOf(link);
      if (cost < this.estimateBySteps(start, links.farOf(link, true))) {
        least = min(least, this.estimateBySteps(from, start) + cost);
      }
    }
    return least - (least % STRAIGHT);
  }

  /** The most that an estimate can change by when its cell moves by up to so many rows and so many columns. */
  @inline estimateAcross(cells: i32): Cost {
    return 2 * this.leastStraight * cells;
  }

  /** A lower bound on the number of steps between two cells, for paths that take no link. */
  fewestSteps(from: Point, to: Point): i32 {
    return i32(this.estimateToSquare(from, to, 1, 1, this.hasDiagonals ? 1 : 2) / this.leastCost);
  }
}
