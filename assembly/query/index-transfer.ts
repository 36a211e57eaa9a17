// Lets the bindings copy an index out and back in: for saving, and for when the grid is evicted.
import { IndexSlot, Lanes } from "../boundary";
import { Span } from "../memory/span";
import { Index } from "../prepared/grid-index";
import { Hierarchy } from "../prepared/hierarchy";
import { beginQuery } from "./query";
import { Terrain } from "./terrain";

const description = Span.uninitialized<i32>(IndexSlot.Count);

/** A word for each IndexSlot, about the index for the query's moves; or none, if there is no index. */
export function describeIndex(): Span<i32> {
  const query = beginQuery();
  const index = query.terrain.indexFor(query.moves);
  if (index) {
    const landmarks = index.landmarks;
    const hierarchy = index.hierarchy;
    description[IndexSlot.Built] = 0;
    for (let number = 0; number < landmarks.count; number++) {
      description[IndexSlot.Built] |= i32(landmarks.isBuilt(number)) << number;
    }
    description[IndexSlot.Rule] = query.moves.kind;
    // One that was built for other walls cannot be saved with these.
    description[IndexSlot.HierarchyWords] = hierarchy && !query.terrain.changedWalls.length ? hierarchy.data.length : 0;
    description[IndexSlot.Lanes] = landmarks.scale.lanes;
    description[IndexSlot.BeatsUnitSearches] = i32(landmarks.beatsUnitSearches);
    description[IndexSlot.Stale] = landmarks.stale;
    description[IndexSlot.TableBytes] = 16 * landmarks.tableLength;
  }
  query.end(0);
  return index ? description : Span.none<i32>();
}

export function hierarchyWords(terrain: Terrain, kind: i32): Span<i32> {
  return changetype<Hierarchy>(terrain.indexOfKind(kind).hierarchy).data;
}

export function landmarkTable(terrain: Terrain, kind: i32, number: i32): Span<v128> {
  return terrain.indexOfKind(kind).landmarks.tables[number];
}

/** Room for the bindings to write a hierarchy to, or none for no words. The call that they then pass it to owns it. */
export function allotHierarchy(words: i32): Span<i32> {
  return words ? Span.uninitialized<i32>(words) : Span.none<i32>();
}

/** Makes an index for the query's moves, whose tables are then to be written to `allotTable`. */
export function restoreIndex(lanes: Lanes, beatsUnitSearches: bool, stale: i32, hierarchy: Span<i32>): void {
  const query = beginQuery();
  const index = Index.create(query.moves, lanes);
  query.terrain.setIndex(query.moves.kind, index);
  query.terrain.reachability.areOwed = true;
  index.landmarks.beatsUnitSearches = beatsUnitSearches;
  index.landmarks.stale = stale & ((1 << index.landmarks.count) - 1);
  index.landmarks.mayVary = stale !== 0;
  if (hierarchy.exists) index.hierarchy = Hierarchy.over(hierarchy, query.unitMoves);
  query.end(0);
}

export function allotTable(terrain: Terrain, kind: i32, number: i32): Span<v128> {
  return terrain.indexOfKind(kind).landmarks.allot(number);
}
