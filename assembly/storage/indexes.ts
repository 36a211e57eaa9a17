// The calls that save and load an index. Each works on the index for the moves of the query in the inbox.
import { point } from "../grid/point";
import { placeOf } from "../grid/tile-plane";
import { openOutbox } from "../memory/mailbox";
import { Span } from "../memory/span";
import { NO_LIMIT } from "../moves/cost";
import { Hierarchy } from "../prepared/hierarchy";
import { Landmarks } from "../prepared/landmarks";
import { beginQuery, Query } from "../query/query";
import { SIDE } from "../sweep/block";
import { blockIn } from "../sweep/table";
import { Flaw } from "./flaw";
import { flawInEdges, flawInSubgoals } from "./hierarchy-check";
import { flawInTables } from "./table-check";

function landmarksOf(query: Query): Landmarks {
  return query.terrain.indexOfKind(query.moves.kind).landmarks;
}

function repairedCopy(query: Query, table: Span<v128>): Span<v128> {
  const map = query.moves.map;
  const scale = landmarksOf(query).scale;
  const search = query.searches.tiles;
  const slots = search.labels.slots;
  const copy = openOutbox<v128>(landmarksOf(query).tableLength);
  search.begin(query.moves, true, scale.lanes, NO_LIMIT);
  search.startFrom(table);
  for (let y = 0; y < map.height; y += SIDE) {
    for (let x = 0; x < map.width; x += SIDE) search.revisit(placeOf(point(x, y)));
  }
  search.finish();
  for (let slot = 0; slot < slots.count; slot++) {
    const block = blockIn(copy, map, slots.places[slot], scale);
    memory.copy(block, search.labels.addressOf(slot), (SIDE * SIDE) << scale.shift);
  }
  return copy;
}

/** A table that is valid for the map as it is now. Only a copy is repaired, so that saving changes no later path. */
export function soundTable(number: i32): Span<v128> {
  const query = beginQuery();
  const landmarks = landmarksOf(query);
  const table = landmarks.tables[number];
  const sound = landmarks.needsRepair(number) ? repairedCopy(query, table) : table;
  query.end(0);
  return sound;
}

export function roomForTables(): i32 {
  const query = beginQuery();
  query.end(0);
  return landmarksOf(query).count;
}

/** Gives the index a hierarchy from `allotHierarchy`, unless that has a flaw. */
export function adoptHierarchy(data: Span<i32>): Flaw {
  const query = beginQuery();
  let flaw = flawInSubgoals(data, query.unitMoves);
  if (flaw) {
    data.free();
  } else {
    const hierarchy = Hierarchy.over(data, query.unitMoves);
    flaw = flawInEdges(hierarchy, query.unitMoves);
    if (flaw) hierarchy.free();
    else query.terrain.indexOfKind(query.moves.kind).hierarchy = hierarchy;
  }
  query.end(0);
  return flaw;
}

/** Drops the index if any of its tables has a flaw. */
export function vetTables(): Flaw {
  const query = beginQuery();
  const flaw = flawInTables(landmarksOf(query), query.moves);
  if (flaw) query.terrain.setIndex(query.moves.kind, null);
  query.end(0);
  return flaw;
}
