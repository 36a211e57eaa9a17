// The options that planned and live crowds share.
import type { CrowdRules } from "../engine/crowd-plan.js";
import type { Terrain } from "../engine/terrain.js";
import { invalid, quote } from "../error.js";
import { type Diagonal, ruleOf, type StepOptions } from "../search/query.js";

/** What `new Crowd` takes. */
export interface CrowdOptions extends StepOptions {
  /** The default is `"never"`. No two units cross each other's diagonal step. */
  diagonal?: Diagonal | undefined;
  /** A whole number that settles ties. The default is 0. The same calls and seed give the same moves. */
  seed?: number | undefined;
}

/** @internal */
export function rulesOf(terrain: Terrain, { diagonal, diagonalCost, seed = 0 }: CrowdOptions): CrowdRules {
  if (!Number.isSafeInteger(seed)) throw invalid(`seed must be a whole number, not ${quote(seed)}`);
  return { diagonal: ruleOf(terrain, { diagonal, diagonalCost }), diagonalCost: diagonalCost ?? Math.SQRT2, seed };
}
