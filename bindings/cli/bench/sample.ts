// Times one task with tinybench, on a new input for every call.
import { Bench } from "tinybench";
import { clearProgress, showProgress } from "../progress.js";

export interface Job<Input> {
  readonly task: string;
  readonly width: number;
  readonly height: number;
  /** Not timed. */
  nextInput(): Input;
  solve(input: Input): unknown;
}

export interface Timing {
  readonly task: string;
  /** The longer side. */
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly meanMs: number;
  /** Half the width of the mean's 95% confidence interval. */
  readonly marginMs: number;
  readonly samples: number;
}

const CELLS_IN_ALL = 30_000_000;
const SAMPLES = { least: 5, most: 500 };
const SAMPLES_PER_WARM_UP = 5;

export function sample<Input>({ task, width, height, nextInput, solve }: Job<Input>): Timing {
  // The count depends on the grid and not on the clock, so that a fast machine and a slow one get the same inputs.
  const iterations = Math.min(SAMPLES.most, Math.max(SAMPLES.least, Math.floor(CELLS_IN_ALL / (width * height))));
  const warmupIterations = Math.ceil(iterations / SAMPLES_PER_WARM_UP);
  const bench = new Bench({ time: 0, iterations, warmupTime: 0, warmupIterations, throws: true });

  let input: Input;
  let calls = 0;
  const beforeEach = (): void => {
    const timedCalls = ++calls - warmupIterations;
    showProgress(`${task}: ${timedCalls > 0 ? `sample ${timedCalls} of ${iterations}` : "warming up"}`);
    input = nextInput();
  };
  try {
    const [{ result }] = bench.add(task, () => solve(input), { async: false, beforeEach }).runSync();
    if (result.state !== "completed") throw new Error(`The timing of ${task} is ${result.state}`);
    const { mean, moe, samplesCount } = result.latency;
    return { task, size: Math.max(width, height), width, height, meanMs: mean, marginMs: moe, samples: samplesCount };
  } finally {
    clearProgress();
  }
}
