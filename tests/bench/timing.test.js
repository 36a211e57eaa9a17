// The clock makes exactly the calls that it is asked for, since an input must never run twice.
import { expect, test, vi } from "vitest";
import { timeCalls, timed, warmUp } from "../../bench/harness/timing.ts";

test("each call is made once, between its hooks", () => {
  const events = [];
  const record = (event) => () => void events.push(event);
  const { latency } = timeCalls(2, record("call"), { beforeEach: record("before"), afterEach: record("after") });
  expect(events).toEqual(["before", "call", "after", "before", "call", "after"]);
  expect(latency.samplesCount).toBe(2);
});

test("a one-off timing makes one call and gives its result", () => {
  const call = vi.fn(() => "result");
  expect(timed(call)).toEqual(["result", expect.any(Number)]);
  expect(call).toHaveBeenCalledOnce();
});

test.each([0, 3])("a warm-up with no time makes its %i calls", (calls) => {
  const call = vi.fn();
  warmUp(0, calls, call);
  expect(call).toHaveBeenCalledTimes(calls);
});

test("an error in a call stops the timing", () => {
  const fail = () => {
    throw new Error("no way");
  };
  expect(() => timed(fail)).toThrow("no way");
  expect(() => warmUp(0, 1, fail)).toThrow("no way");
});
