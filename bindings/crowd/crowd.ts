// A crowd that is steered live, a tick at a time.
import { NO_GOAL, UnitSlot } from "../../assembly/crowd/slots.js";
import { checkOptions } from "../arguments.js";
import { CrowdData } from "../engine/crowd.js";
import { invalid, quote } from "../error.js";
import { type Grid, terrainOf } from "../grid/grid.js";
import { type PackedPoint, packPoint, unpack } from "../points.js";
import type { Only } from "../search/only-options.js";
import { STATE, setState } from "../state.js";
import type { Point } from "../types.js";
import { type CrowdOptions, rulesOf } from "./options.js";

interface State {
  readonly grid: Grid;
  readonly options: CrowdOptions;
  readonly data: CrowdData;
  nextId: number;
  /** The units' cells. They are listed only when a unit is added. */
  taken: Set<PackedPoint> | undefined;
}

function unitOf({ data }: State, id: number): number {
  const unit = typeof id === "number" ? data.find(id) : -1;
  if (unit < 0) throw invalid(`the crowd has no unit with the id ${quote(id)}`);
  return unit;
}

function packGoal({ grid }: State, goal: Point | null): PackedPoint {
  return goal === null ? NO_GOAL : packPoint(goal, grid, "goal");
}

/**
 * Units that walk to their goals and never collide, on a grid that may be edited at any time. A live crowd can jam;
 * only `planCrowd` is sure to find a way through.
 *
 * @example
 * const crowd = new Crowd(new Grid(3, 2));
 * const id = crowd.add({ x: 0, y: 0 }, { x: 2, y: 0 });
 * crowd.step();
 * console.log(crowd.positionOf(id)); // { x: 1, y: 0 }
 */
export class Crowd {
  /** @internal */
  declare readonly [STATE]: () => State;

  /** Starts with no units. It refuses an unknown option. */
  constructor(grid: Grid, options: Only<CrowdOptions> = {}) {
    checkOptions(options, ["diagonal", "diagonalCost", "seed"]);
    const own = { diagonal: options.diagonal, diagonalCost: options.diagonalCost, seed: options.seed };
    rulesOf(terrainOf(grid), own);
    setState<State>(this, { grid, options: own, data: new CrowdData(), nextId: 0, taken: undefined });
  }

  /** How many units there are. */
  get size(): number {
    return this[STATE]().data.size;
  }

  /** Adds a unit, by default with no goal, and returns an id that is never used again. It refuses a wall or a taken cell. */
  add(at: Point, goal: Point | null = null): number {
    const state = this[STATE]();
    const { data } = state;
    const terrain = terrainOf(state.grid);
    const cell = packPoint(at, terrain, "at");
    const packedGoal = packGoal(state, goal);
    state.taken ??= new Set(Array.from({ length: data.size }, (_, unit) => data.get(unit, UnitSlot.At)));
    const obstacle = state.taken.has(cell | 0) ? "has a unit already" : !terrain.costAt(cell) && "is a wall";
    if (obstacle) throw invalid(`at (${at.x}, ${at.y}) ${obstacle}`);
    data.add(state.nextId, cell, packedGoal);
    state.taken.add(cell | 0);
    return state.nextId++;
  }

  /** Takes a unit away. It refuses an unknown id. */
  remove(id: number): void {
    const state = this[STATE]();
    const unit = unitOf(state, id);
    state.taken?.delete(state.data.get(unit, UnitSlot.At));
    state.data.remove(unit);
  }

  /** Gives a unit a goal, or `null` for none. A goal may be a wall, and is then waited for. It refuses an unknown id. */
  setGoal(id: number, goal: Point | null): void {
    const state = this[STATE]();
    state.data.setGoal(unitOf(state, id), packGoal(state, goal));
  }

  /** Where a unit is. It refuses an unknown id. */
  positionOf(id: number): Point {
    const state = this[STATE]();
    return unpack(state.data.get(unitOf(state, id), UnitSlot.At));
  }

  /** The `id`, `x` and `y` of each unit, in the order of the ids: for drawing. */
  positions(): Int32Array {
    const { data } = this[STATE]();
    const positions = new Int32Array(3 * data.size);
    for (let unit = 0; unit < data.size; unit++) {
      const { x, y } = unpack(data.get(unit, UnitSlot.At));
      positions[3 * unit] = data.get(unit, UnitSlot.Id);
      positions[3 * unit + 1] = x;
      positions[3 * unit + 2] = y;
    }
    return positions;
  }

  /** Plays a tick. Returns the ids, ascending, that end it on their goal for the first time since that was set. */
  step(): number[] {
    const state = this[STATE]();
    if (!state.data.size) return [];
    const terrain = terrainOf(state.grid);
    state.taken = undefined;
    return Array.from(state.data.step(terrain, rulesOf(terrain, state.options)));
  }
}
