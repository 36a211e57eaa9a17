// A crowd that is steered live, a tick at a time.
import { NO_FACING } from "../../assembly/boundary.js";
import { NONE, Outlook, UnitSlot } from "../../assembly/crowd/slots.js";
import { checkList, checkOptions, flag } from "../arguments.js";
import { CrowdData } from "../engine/crowd.js";
import type { CrowdRules } from "../engine/crowd-plan.js";
import type { Terrain } from "../engine/terrain.js";
import { invalid, quote } from "../error.js";
import { checkShape, type Grid, terrainOf } from "../grid/grid.js";
import { checkCrowdViews } from "../limits.js";
import { type PackedPoint, packPoint, unpack } from "../points.js";
import type { Only } from "../search/only-options.js";
import { compassOf } from "../search/path-options.js";
import { STATE, setState } from "../state.js";
import type { Point } from "../types.js";
import { type CrowdOptions, rulesOf } from "./options.js";
import {
  checkSpeed,
  checkView,
  type Goal,
  keyOfGround,
  packGoals,
  setOf,
  stateIn,
  type UnitOptions,
  type UnitState,
  whyBlocked,
} from "./units.js";

/** @internal */
export interface CrowdState {
  readonly grid: Grid;
  readonly options: CrowdOptions;
  readonly data: CrowdData;
  size: number;
  nextId: number;
}

/** The row that is being changed. It is filled only after the user's arguments have been read. */
const draft = /* @__PURE__ */ new Float64Array(UnitSlot.Count);

function rowOf({ data }: CrowdState, id: number): number {
  const row = typeof id === "number" ? data.roster.find(id) : -1;
  if (row < 0) throw invalid(`the crowd has no unit with the id ${quote(id)}`);
  return row;
}

/** The grid may have got a shape that the crowd's moves or its large units do not allow. */
function currentRules({ grid, options, data }: CrowdState): CrowdRules {
  for (const terrain of data.grounds.values) {
    terrain?.catchUp();
    if (terrain) checkShape(terrain);
  }
  return rulesOf(terrainOf(grid), options);
}

function checkPlace(at: PackedPoint, terrain: Terrain): void {
  terrain.catchUp();
  if (!terrain.costAt(at)) refusePlace(at, whyBlocked(terrain));
}

function refusePlace(at: PackedPoint, cause: string): never {
  const { x, y } = unpack(at);
  throw invalid(`at (${x}, ${y}) ${cause}`);
}

/** Gives `job` the number of a set of goals, or NONE for fewer than two. */
function withGoalSet(data: CrowdData, goals: ArrayLike<PackedPoint>, job: (number: number) => void): void {
  const number = goals instanceof Int32Array && goals.length > 1 ? data.goalSets.take(goals.join(), goals) : NONE;
  try {
    job(number);
  } finally {
    if (number !== NONE) data.goalSets.use(number, -1);
  }
}

/** A unit that is given the same goals again keeps the one that it has picked. */
function draftGoal(goalSet: number, first: PackedPoint = NONE): void {
  draft[UnitSlot.HasArrived] = 0;
  const isSame = draft[UnitSlot.Goals] === goalSet && (goalSet !== NONE || draft[UnitSlot.Goal] === first);
  if (!isSame || draft[UnitSlot.Outlook] === Outlook.Yielding) draft[UnitSlot.Outlook] = Outlook.Travelling;
  if (isSame) return;
  draft[UnitSlot.Goals] = goalSet;
  draft[UnitSlot.Goal] = first;
}

function sendTo(data: CrowdData, rows: readonly number[], goals: ArrayLike<PackedPoint>): void {
  withGoalSet(data, goals, (goalSet) => {
    for (const row of rows) {
      data.roster.copyRow(row, draft);
      draftGoal(goalSet, goals[0]);
      data.put(row, draft);
    }
  });
}

function putDraft(data: CrowdData, row: number): void {
  if (!data.put(row, draft)) refusePlace(draft[UnitSlot.At], "has a unit already");
}

/**
 * Units that walk to their goals and never collide, on a grid that may be edited at any time.
 *
 * @example
 * const crowd = new Crowd(new Grid(3, 2));
 * const id = crowd.add({ x: 0, y: 0 }, { x: 2, y: 0 });
 * crowd.step();
 * console.log(crowd.positionOf(id)); // { x: 1, y: 0 }
 */
export class Crowd {
  /** @internal */
  declare readonly [STATE]: () => CrowdState;

  /** Starts with no units. It refuses an unknown option. */
  constructor(grid: Grid, options: Only<CrowdOptions> = {}) {
    checkOptions(options, ["diagonal", "diagonalCost", "seed"]);
    const own = { diagonal: options.diagonal, diagonalCost: options.diagonalCost, seed: options.seed };
    const terrain = terrainOf(grid);
    rulesOf(terrain, own);
    const data = new CrowdData(terrain, keyOfGround(terrain));
    setState<CrowdState>(this, { grid, options: own, data, size: 0, nextId: 0 });
  }

  /** How many units there are. */
  get size(): number {
    return this[STATE]().size;
  }

  /** Adds a unit, by default with no goal, and returns an id that is never used again. It refuses a wall or a taken cell. */
  add(at: Point, goal: Goal = null, options: UnitOptions = {}): number {
    const state = this[STATE]();
    const { data } = state;
    checkOptions(options, ["view", "speed", "facing"]);
    const { view = state.grid, speed = Infinity, facing } = options;
    const terrain = checkView(view, data.root);
    const cell = packPoint(at, terrain, "at");
    const goals = packGoals(goal, terrain);
    const compass =
      facing === undefined ? NO_FACING : compassOf(facing, terrain.shape.hex, currentRules(state).diagonal);
    checkSpeed(speed);
    checkPlace(cell, terrain);
    const ground = data.grounds.take(keyOfGround(terrain), terrain);
    try {
      checkCrowdViews(ground);
      withGoalSet(data, goals, (goalSet) => {
        draft.fill(0).fill(NONE, UnitSlot.Goals, UnitSlot.Goal + 1);
        draft[UnitSlot.Id] = state.nextId;
        draft[UnitSlot.At] = cell;
        draft[UnitSlot.Ground] = ground;
        draft[UnitSlot.Speed] = speed;
        draft[UnitSlot.Facing] = compass;
        draftGoal(goalSet, goals[0]);
        putDraft(data, data.roster.length);
      });
    } finally {
      data.grounds.use(ground, -1);
    }
    state.size++;
    return state.nextId++;
  }

  /** Takes a unit away. It refuses an unknown id. */
  remove(id: number): void {
    const state = this[STATE]();
    const row = rowOf(state, id);
    state.data.roster.copyRow(row, draft);
    draft[UnitSlot.Ground] = draft[UnitSlot.Goals] = NONE;
    state.data.put(row, draft);
    state.size--;
  }

  /**
   * Gives a unit a goal, or several of which any will do, or `null` for none. A goal may be a wall, and is then waited
   * for. It may be called in every tick. It refuses an unknown id.
   */
  setGoal(id: number, goal: Goal): void {
    const state = this[STATE]();
    const goals = packGoals(goal, state.data.root);
    sendTo(state.data, [rowOf(state, id)], goals);
  }

  /** Sends units to the places that are cheapest to reach from a point, one each. It refuses an unknown id. */
  gather(ids: readonly number[], point: Point): void {
    const state = this[STATE]();
    const { data } = state;
    checkList(ids, "ids");
    const centre = packPoint(point, data.root, "point");
    const rowsByGround = new Map<number, number[]>();
    for (const row of Array.from(new Set(ids), (id) => rowOf(state, id))) {
      const ground = data.roster.get(row, UnitSlot.Ground);
      if (!rowsByGround.get(ground)?.push(row)) rowsByGround.set(ground, [row]);
    }
    const sizeOf = (ground: number): number => data.grounds.at(ground)?.unitSize ?? 0;
    const groups = [...rowsByGround].sort(([one], [other]) => sizeOf(other) - sizeOf(one) || one - other);
    const counts = groups.map(
      ([ground, rows]) => [ground, data.roster.get(rows[0], UnitSlot.At), rows.length] as const,
    );
    for (const [group, places] of data.findPlaces(centre, counts, currentRules(state)).entries()) {
      sendTo(data, groups[group][1], places.length ? setOf(places) : [centre]);
    }
  }

  /** Holds a unit where it is, or lets it go. A held unit keeps its goal, and is a wall to the others. */
  hold(id: number, isHeld = true): void {
    const state = this[STATE]();
    const row = rowOf(state, id);
    if (flag(isHeld, "isHeld") === Boolean(state.data.roster.get(row, UnitSlot.IsHeld))) return;
    state.data.roster.copyRow(row, draft);
    draft[UnitSlot.IsHeld] = Number(isHeld);
    draft[UnitSlot.Outlook] = Outlook.Travelling;
    state.data.put(row, draft);
  }

  /** Puts a unit elsewhere, with its id and its goal. It refuses a wall or a taken cell. */
  place(id: number, at: Point): void {
    const state = this[STATE]();
    const { data } = state;
    const cell = packPoint(at, data.root, "at");
    const row = rowOf(state, id);
    checkPlace(cell, data.grounds.at(data.roster.get(row, UnitSlot.Ground)) as Terrain);
    data.roster.copyRow(row, draft);
    if (cell !== draft[UnitSlot.At]) draft[UnitSlot.Outlook] = Outlook.Travelling;
    draft[UnitSlot.At] = cell;
    draft[UnitSlot.Busy] = draft[UnitSlot.Carry] = 0;
    putDraft(data, row);
  }

  /** Where a unit is. It refuses an unknown id. */
  positionOf(id: number): Point {
    const state = this[STATE]();
    return unpack(state.data.roster.get(rowOf(state, id), UnitSlot.At));
  }

  /** Where a unit is, and what it is doing. It refuses an unknown id. */
  stateOf(id: number): UnitState {
    const state = this[STATE]();
    return stateIn(state.data.roster, rowOf(state, id));
  }

  /** The `id`, `x` and `y` of each unit, in the order of the ids: for drawing. */
  positions(): Int32Array {
    const { data, size } = this[STATE]();
    const { roster } = data;
    const positions = new Int32Array(3 * size);
    for (let row = 0, next = 0; row < roster.length; row++) {
      if (!roster.isPresent(row)) continue;
      const { x, y } = unpack(roster.get(row, UnitSlot.At));
      positions[next++] = roster.get(row, UnitSlot.Id);
      positions[next++] = x;
      positions[next++] = y;
    }
    return positions;
  }

  /** Plays a tick. Returns the ids, ascending, that end it on their goal for the first time since that was set. */
  step(): number[] {
    const state = this[STATE]();
    return state.data.step(currentRules(state));
  }
}
