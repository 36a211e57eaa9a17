// Some edge runtimes have no way to hear of garbage collection.
import { expect, onTestFinished, test, vi } from "vitest";
import { at } from "../support/walking.js";

test("without FinalizationRegistry and WeakRef, dropped grids take bounded memory", async () => {
  vi.stubGlobal("FinalizationRegistry", undefined);
  vi.stubGlobal("WeakRef", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const { distance, Grid } = await import("gridwave");
  const { pathsModule } = await import("../../bindings/engine/modules.js");
  const memoryAfter = (grids) => {
    for (let made = 0; made < grids; made++) expect(distance(new Grid(2048, 2048), at(0, 0), at(2, 2))).toBe(4);
    return pathsModule.current.heap.size;
  };
  const settled = memoryAfter(16);
  expect(memoryAfter(32)).toBeLessThan(1.5 * settled);
});
