// Times one contender on one workload, in Node or in a browser: a warm-up on other inputs, then each input once.
import type { Contender, Measurement, Solver, Trial } from "./suite.js";
import { timeCalls, timed, warmUp } from "./timing.js";

/** Enough time and calls for V8 to optimise both JavaScript and WebAssembly. A very slow contender needs fewer calls. */
const WARM_UP = { leastMs: 200, leastCalls: 3, mostMs: 600 };

/** The first call and the memory mean something only in a process that has run nothing else. */
export function measure(contender: Contender, trial: Trial, peakMemory = (): number => NaN): Measurement {
  const { name } = contender;
  const { scene, warmUps, batch = 1 } = trial;
  const inputs = trial.inputs.slice(0, trial.limits?.[name]);

  const before = peakMemory();
  const [solver, setUp] = timed(() => contender.setUp(scene));
  // A tiny map can have too few different inputs to spare one.
  const firstCall = warmUps.length > 0 ? timeFirstCall(solver, warmUps[0]) : NaN;
  const first = peakMemory();
  if (warmUps.length > 0) warmSolver(solver, warmUps, firstCall);

  // A reset comes before every input, and only the gaps between batches are outside the time.
  const times = timeInputs(solver, inputs, solver.reset ? 1 : batch);
  return { name, setUp, firstCall, ...times, memory: { before, first, last: peakMemory() } };
}

function timeFirstCall({ reset, solve }: Solver, input: unknown): number {
  reset?.();
  return timed(() => solve(input))[1];
}

function warmSolver({ reset, solve }: Solver, warmUps: readonly unknown[], firstCall: number): void {
  const calls = Math.min(WARM_UP.leastCalls, Math.floor(WARM_UP.mostMs / firstCall));
  let next = 1;
  warmUp(Math.max(0, WARM_UP.leastMs - firstCall), calls, () => {
    reset?.();
    solve(warmUps[next++ % warmUps.length]);
  });
}

function timeInputs(
  { reset, solve, answer = (result) => result }: Solver,
  inputs: readonly unknown[],
  batchSize: number,
): Pick<Measurement, "answers" | "mean" | "slowest" | "reset"> {
  const answers: unknown[] = [];
  if (inputs.length === 0) return { answers, mean: NaN, slowest: NaN, reset: 0 };
  let batch: unknown[];
  let results: unknown[];
  let resetTime = 0;
  const solveBatch = (): void => {
    for (let index = 0; index < batch.length; index++) results[index] = solve(batch[index]);
  };
  const { totalTime, latency } = timeCalls(Math.ceil(inputs.length / batchSize), solveBatch, {
    beforeEach() {
      batch = inputs.slice(answers.length, answers.length + batchSize);
      results = batch.map(() => null);
      if (reset) resetTime += timed(reset)[1];
    },
    afterEach() {
      answers.push(...results.map((result, index) => answer(result, batch[index])));
    },
  });
  return { answers, mean: totalTime / inputs.length, slowest: latency.max, reset: resetTime / inputs.length };
}
