// The grid as one kind of unit sees it, and the steps that such a unit can take on a floor.
import { BY_LINK } from "../boundary";
import { FIRST_DIAGONAL } from "../grid/heading";
import { Point, stepOf } from "../grid/point";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { headingsAt, MoveList } from "../moves/cell-moves";
import { STRAIGHT } from "../moves/cost";
import { Moves, Rules } from "../moves/moves";
import { Terrain } from "../query/terrain";
import { Floor, Site } from "./floor";

/** The heading of a step that goes nowhere. */
export const STAY = BY_LINK + 1;

@unmanaged
@final
export class Ground {
  /** The side of the square that a unit covers. Its place is the top left cell. */
  size: i32;
  // The engine may drop its copy of a grid between calls, so these hold only for the call that has set them.
  terrain: Terrain;
  moves: Moves;
  diagonalLength: f32;

  static create(size: i32): Ground {
    const ground = allocateRecord<Ground>();
    ground.size = size;
    ground.moves = Moves.create();
    ground.moves.rules = Rules.create();
    return ground;
  }

  layOn(terrain: Terrain, rules: Rules): void {
    const moves = this.moves;
    moves.rules.keepStepsOf(rules);
    moves.rules.diagonalLength = rules.diagonalLength;
    moves.describe(terrain.map, moves.rules);
    this.terrain = terrain;
    this.diagonalLength = f32(moves.diagonalLength) / f32(STRAIGHT);
  }

  @inline isOpen(floor: Floor, at: Point): bool {
    return this.moves.map.costAt(at) > 0 && !floor.blocks(at, this.size);
  }

  free(): void {
    freeRecord(this.moves.rules);
    freeRecord(this.moves);
    freeRecord(this);
  }
}

/** What a unit may do in one tick. */
@unmanaged
@final
export class Step {
  to: Site;
  cost: f32;
  /** It may also be BY_LINK or STAY. */
  heading: i32;
  /** For the mover: the least is the best. */
  rank: i32;
}

/** A stack of lists of steps. Whoever lists some sets `length` back afterward. */
@unmanaged
@final
export class Steps {
  floor: Floor;
  length: i32;
  items: Span<v128>;
  private jumps: MoveList;

  static over(floor: Floor): Steps {
    const steps = allocateRecord<Steps>();
    steps.floor = floor;
    steps.jumps = MoveList.create();
    return steps;
  }

  /** It holds until more are listed. */
  @inline @operator("[]") get(index: i32): Step {
    return changetype<Step>(this.items.address(index));
  }

  /** Adds the moves from a site, and returns where they start. A unit in a wall has none. */
  list(ground: Ground, from: Site): i32 {
    const first = this.length;
    const moves = ground.moves;
    const map = moves.map;
    this.items = this.items.extendedTo(first + 9);
    if (!map.costAt(from.at)) return first;
    if (map.hasJumps) return this.listWithJumps(ground, from);
    for (let headings = headingsAt(moves, from.at, true); headings; headings &= headings - 1) {
      const heading = ctz(headings);
      const to = from.at + stepOf(heading);
      if (this.floor.blocks(to, ground.size)) continue;
      const length = select<f32>(ground.diagonalLength, 1, heading >= FIRST_DIAGONAL);
      this.add(this.floor.siteAt(to), length * f32(map.costAt(to)), heading);
    }
    return first;
  }

  /** The same, with staying as the last step. */
  @inline listWithStay(ground: Ground, from: Site): i32 {
    const first = this.list(ground, from);
    this.add(from, 0, STAY);
    return first;
  }

  /** The number of a step between two sites, or -1. It has been taken off the stack, so read it at once. */
  find(ground: Ground, from: Site, to: Site): i32 {
    const first = this.listWithStay(ground, from);
    let best = -1;
    for (let index = first; index < this.length; index++) {
      if (this.get(index).to === to && (best < 0 || this.get(index).cost < this.get(best).cost)) best = index;
    }
    this.length = first;
    return best;
  }

  /** A link can lead to the same site as a step. The cheaper of the two gets the better of their ranks. */
  preferCheaper(first: i32): void {
    for (let index = first; index < this.length; index++) {
      const step = this.get(index);
      for (let other = first; step.heading < BY_LINK && other < this.length; other++) {
        const link = this.get(other);
        if (link.to !== step.to || link.cost === step.cost || link.cost < step.cost === link.rank < step.rank) continue;
        const rank = link.rank;
        link.rank = step.rank;
        step.rank = rank;
      }
    }
  }

  /** By rank. The lists are short, so this is an insertion sort. */
  @inline sortFrom(first: i32): void {
    const items = this.items;
    for (let index = first + 1; index < this.length; index++) {
      const step = items[index];
      const rank = this.get(index).rank;
      let place = index;
      for (; place > first && this.get(place - 1).rank > rank; place--) items[place] = items[place - 1];
      items[place] = step;
    }
  }

  private listWithJumps(ground: Ground, from: Site): i32 {
    const first = this.length;
    const jumps = this.jumps;
    jumps.fill(ground.moves, from.at, true);
    this.items = this.items.extendedTo(first + jumps.count + 1);
    for (let index = 0; index < jumps.count; index++) {
      const move = jumps[index];
      if (move.to === from.at || this.floor.blocks(move.to, ground.size)) continue;
      this.add(this.floor.siteAt(move.to), f32(f64(move.cost) / f64(STRAIGHT)), move.heading);
    }
    return first;
  }

  @inline private add(to: Site, cost: f32, heading: i32): void {
    const step = this.get(this.length++);
    step.to = to;
    step.cost = cost;
    step.heading = heading;
  }

  free(): void {
    this.items.free();
    this.jumps.free();
    freeRecord(this);
  }
}
