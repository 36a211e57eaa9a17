// Sends a crowd's trips to the engine to be planned.
import type { Diagonal } from "../../assembly/boundary.js";
import { Outcome, PlanSlot } from "../../assembly/crowd/slots.js";
import type { PackedPoint } from "../points.js";
import { crowds, pathsModule } from "./modules.js";
import { plainQuery, type Query } from "./query.js";
import type { Terrain } from "./terrain.js";

/** Checked options. */
export interface CrowdRules {
  readonly diagonal: Diagonal;
  readonly diagonalCost: number;
  readonly seed: number;
}

export interface PlanData {
  readonly outcome: Outcome.Complete | Outcome.Impossible | Outcome.Effort;
  readonly ticks: number;
  readonly arrivals: Int32Array;
  /** Every unit's point at tick 0, then at tick 1, and so on. */
  readonly points: Int32Array;
}

export interface PlanRefusal {
  readonly outcome: Outcome.TooLarge | Outcome.Overlap;
  readonly earlierEnd: number;
  readonly laterEnd: number;
}

export function crowdQuery(points: readonly PackedPoint[], { diagonal, diagonalCost }: CrowdRules): Query {
  return { ...plainQuery(points, diagonal), diagonalCost };
}

/** `ends` is each unit's start and goal. */
export function planData(
  terrain: Terrain,
  ends: PackedPoint[],
  rules: CrowdRules,
  effort: number,
): PlanData | PlanRefusal {
  return pathsModule.enter((engine) => {
    const { kernels, heap } = engine;
    const units = ends.length / 2;
    terrain.send(engine, crowdQuery(ends, rules));
    crowds.kernelsIn(engine).planCrowd(rules.seed, effort);
    const header = heap.readWords(kernels.outbox(), PlanSlot.Count);
    const outcome: Outcome = header[PlanSlot.Outcome];
    if (outcome === Outcome.TooLarge || outcome === Outcome.Overlap) {
      return { outcome, earlierEnd: header[PlanSlot.EarlierEnd], laterEnd: header[PlanSlot.LaterEnd] };
    }
    const body = kernels.outbox() + header.byteLength;
    const ticks = header[PlanSlot.Ticks];
    const points = heap.readWords(body + 4 * units, units * (ticks + 1));
    return { outcome, ticks, arrivals: heap.readWords(body, units), points };
  });
}
