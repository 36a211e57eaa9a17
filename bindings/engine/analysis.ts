// Asks the engine about a whole map.
import type { Diagonal } from "../../assembly/boundary.js";
import type { PackedPoint } from "../points.js";
import { analysis, pathsModule } from "./modules.js";
import { plainQuery } from "./query.js";
import type { Terrain } from "./terrain.js";

/** Undefined if they do not fit in the engine. */
export function regionData(terrain: Terrain, rule: Diagonal): { labels: Int32Array; sizes: Int32Array } | undefined {
  return pathsModule.enter((engine) => {
    const { kernels, heap } = engine;
    const { labelRegions, sizesAfter } = analysis.kernelsIn(engine);
    const cells = terrain.costs.length;
    terrain.send(engine, plainQuery([], rule));
    const count = labelRegions();
    if (count < 0) return undefined;
    const labels = heap.readWords(kernels.outbox(), cells);
    return { labels, sizes: heap.readWords(kernels.outbox() + 4 * sizesAfter(cells), count) };
  });
}

export function clearanceData(terrain: Terrain): Float32Array {
  return pathsModule.enter((engine) => {
    analysis.kernelsIn(engine).measureClearance(terrain.residentIn(engine));
    return new Float32Array(engine.heap.readBytes(engine.kernels.outbox(), 4 * terrain.costs.length).buffer);
  });
}

/** They must be read before the engine is next called. */
export function visibleCells(terrain: Terrain, eye: PackedPoint, radius: number): Int32Array {
  return pathsModule.enter((engine) => {
    const count = analysis.kernelsIn(engine).listVisible(terrain.residentIn(engine), eye, radius);
    return engine.heap.borrowWords(engine.kernels.outbox(), count);
  });
}
