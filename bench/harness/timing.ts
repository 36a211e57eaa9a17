// The benchmarks' only clock: tinybench, set to make a given number of calls instead of filling a given time.
import { Bench, type FnOptions, type TaskResultCompleted } from "tinybench";

/** What runs around each call, outside its time. */
type Hooks = Pick<FnOptions, "beforeEach" | "afterEach">;

export function timeCalls(iterations: number, call: () => void, hooks: Hooks = {}): TaskResultCompleted {
  const bench = new Bench({ time: 0, iterations, warmup: false, throws: true });
  // Unless told that a function is synchronous, tinybench calls it once more to find out.
  const [{ result }] = bench.add("calls", call, { ...hooks, async: false }).runSync();
  if (result.state !== "completed") throw new Error(`A timing of ${iterations} calls is ${result.state}`);
  return result;
}

/** One call's result, and its time in milliseconds. */
export function timed<Result>(call: () => Result): [Result, number] {
  const results: Result[] = [];
  const { totalTime } = timeCalls(1, () => results.push(call()));
  return [results[0], totalTime];
}

/** Repeats a call until it has had both the time, in milliseconds, and the number of calls. */
export function warmUp(warmupTime: number, warmupIterations: number, call: () => void): void {
  const bench = new Bench({ warmupTime, warmupIterations, throws: true });
  bench.add("warm-up", call, { async: false }).tasks[0].warmupSync();
}
