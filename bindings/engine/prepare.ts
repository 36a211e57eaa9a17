// Has the engine build an index, and keeps hold of it.
import type { Diagonal } from "../../assembly/boundary.js";
import { Edit, type IndexData, Indexes, readIndex } from "./indexes.js";
import { indexing, pathsModule } from "./modules.js";
import { plainQuery } from "./query.js";
import type { Terrain } from "./terrain.js";

export function prepareTerrain(terrain: Terrain, rule: Diagonal): IndexData {
  const known = terrain.indexes?.byRule.get(rule);
  if (known && !known.stale) return known;
  // The engine too drops the hierarchies that were built for other walls than the new one.
  if (terrain.indexes?.walls.areLeft(terrain)) terrain.indexes.noteEdit(Edit.Hierarchies);
  // The new index may take the place of one that another rule shares.
  terrain.indexes?.copyOut();
  return pathsModule.enter((engine) => {
    terrain.send(engine, plainQuery([], rule));
    indexing.kernelsIn(engine).prepareTerrain();
    const index = readIndex(engine, terrain.residentIn(engine), rule) as IndexData;
    // The newest goes last, so that it is the one that stands if two rules share an index.
    const others = [...(terrain.indexes?.byRule ?? [])].filter(([asked]) => asked !== rule);
    // The weight is set inside the job, or the engine would be thrown away for holding more than it accounts for.
    terrain.indexes = new Indexes(new Map([...others, [rule, index]]));
    return index;
  });
}
