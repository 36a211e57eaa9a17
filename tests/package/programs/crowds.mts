// Planned and live crowds.
import {
  Crowd,
  type CrowdOptions,
  type CrowdPlan,
  type Goal,
  Grid,
  loadCrowd,
  type PlanOptions,
  type Point,
  planCrowd,
  saveCrowd,
  type Trip,
  type UnitOptions,
  type UnitState,
  type UnitStatus,
} from "gridwave";

const grid = new Grid(8, 8);
const trip: Trip = { from: { x: 0, y: 0 }, to: { x: 7, y: 7 } };

const patient: PlanOptions = { diagonal: "always", seed: undefined, effort: 2 };
const plan: CrowdPlan = planCrowd(grid, [trip] as const, patient);
export const complete: boolean = plan.complete;
export const reason: "complete" | "impossible" | "effort" = plan.reason;
export const arrivals: Int32Array = plan.arrivals;
export const last: Point[] = plan.at(plan.ticks);
export const walk: Point[] = plan.pathOf(0);

const seeded: CrowdOptions = { diagonal: undefined, seed: 1 };
const crowd = new Crowd(grid, seeded);
const id: number = crowd.add(trip.from, trip.to);
crowd.setGoal(id, null);
crowd.remove(crowd.add(trip.to));
export const arrived: number[] = crowd.step();
export const place: Point = crowd.positionOf(id);
export const places: Int32Array = crowd.positions();
export const size: number = crowd.size;

const traits: UnitOptions = { view: grid.view({ size: 2 }), speed: undefined, facing: "east" };
const chargers: Goal = [trip.from, trip.to] as const;
const robot: number = crowd.add({ x: 3, y: 3 }, chargers, traits);
crowd.gather([id, robot] as const, trip.to);
crowd.hold(robot);
crowd.hold(robot, false);
crowd.place(robot, { x: 4, y: 4 });
const state: UnitState = crowd.stateOf(robot);
export const status: UnitStatus = state.status;
export const goal: Point | null = state.goal;
export const busy: number = state.busy;
const saved: Uint8Array = saveCrowd(crowd);
export const loaded: Crowd = loadCrowd(grid, saved);
