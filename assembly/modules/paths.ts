// Holds grids, and finds paths on them. Each file in paths/ is an extension that works on the same grids.

export { seeCosts } from "../grid/seen-costs";
export { openInbox, outbox } from "../memory/mailbox";
export { refusedBytes } from "../memory/span";
export { takeTally } from "../memory/tally";
export {
  createTerrain,
  dropHierarchies,
  editCell,
  editCells,
  editEdges,
  editLayout,
  editLinks,
  fillCells,
  finishTerrain,
  freeTerrain,
  terrainCosts,
} from "../query/edits";
export {
  allotHierarchy,
  allotTable,
  describeIndex,
  hierarchyWords,
  landmarkTable,
  restoreIndex,
} from "../query/index-transfer";
export { findClosest, findPath } from "../query/paths";
export { describePath } from "../search/found-path";

// Kept out of line: see ../index.ts.

export { slideAcross, slideDown, translateRow } from "../grid/seen-costs";
export { joinRow } from "../moves/find-regions";
export { runClimb } from "../prepared/climb";
export { sortBatch } from "../search/breaking";
export { advanceCorridors } from "../search/corridor";
export { floodToward } from "../search/four-way";
export { expandStates } from "../search/general";
export { expandJumpPoints } from "../search/jump";
export { traceTiles } from "../sweep/swept-leg";
export { visitNarrowTiles, visitWideTiles } from "../sweep/tile-search";
