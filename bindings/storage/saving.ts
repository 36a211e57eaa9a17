// Turns a grid, with its indexes, into bytes and back.
import { adoptIndexes, currentIndexes } from "../engine/storage.js";
import { quote, withinMemory } from "../error.js";
import { type Grid, gridOver, terrainOf } from "../grid/grid.js";
import { fitsGrid } from "../limits.js";
import type { Raster } from "../types.js";
import { draftIndex, INDEX_KINDS, IndexReader, nameOfIndex } from "./index-sections.js";
import {
  checkBytes,
  damaged,
  FIRST_GRID_TAG,
  isOf,
  readSections,
  type Section,
  type SectionKind,
  splitBody,
  tooNew,
  writeSections,
} from "./sections.js";
import { draftShape, readShape, SHAPE_KINDS } from "./shape-sections.js";

const COSTS: SectionKind = { tag: FIRST_GRID_TAG, version: 1, isRequired: true };
const UNIT: SectionKind = { tag: "UNIT", version: 1, isRequired: true };

/**
 * A grid's costs, shape and indexes, as bytes that `loadGrid` reads in this release and every later one. Of a view, it
 * saves the costs that the view sees, and the unit's size.
 * @example
 * console.log(saveGrid(new Grid(3, 2)) instanceof Uint8Array); // true
 */
export function saveGrid(grid: Grid): Uint8Array<ArrayBuffer> {
  const terrain = terrainOf(grid);
  const { width, height, unitSize } = terrain;
  const unit = unitSize > 1 ? [{ kind: UNIT, words: [unitSize], blocks: [] }] : [];
  return withinMemory(() => {
    const costs = { kind: COSTS, words: [width, height], blocks: [terrain.groundCosts()] };
    const indexes = [...currentIndexes(terrain)].flatMap(([asked, index]) => draftIndex(asked, index));
    return writeSections([costs, ...unit, ...draftShape(terrain), ...indexes]);
  });
}

function readCosts(section: Section): Raster<Uint8Array> {
  const [[width, height], cells] = splitBody(section, 2);
  if (!cells.length || cells.length !== width * height || !fitsGrid(width, height)) {
    throw damaged(`its COST section, with ${cells.length} cells, is no grid of ${width} x ${height}`);
  }
  return { width, height, data: cells.slice() };
}

function readUnitSize(section: Section): number {
  const [[size], rest] = splitBody(section, 1);
  if (size < 2 || rest.length) throw damaged("its UNIT section is not one size from 2");
  return size;
}

function readGrid(bytes: Uint8Array): Grid {
  let grid: Grid | undefined;
  const reader = new IndexReader();
  let sectionsRead = 0;
  for (const section of readSections(bytes, "grid")) {
    const { tag, version } = section;
    const isKind = (kind: SectionKind): boolean => isOf(kind, section);
    const isKnown = [COSTS, UNIT, ...SHAPE_KINDS, ...INDEX_KINDS].some(isKind);
    const shapeKind = SHAPE_KINDS.find(isKind);
    if (!isKnown && section.isRequired) throw tooNew(`has a section ${quote(tag)} of version ${version}`);
    if (!grid) {
      if (!isKnown || tag !== COSTS.tag) break;
      grid = gridOver(readCosts(section));
    } else if (tag === COSTS.tag) throw damaged("it has two COST sections");
    else if (isKind(UNIT)) {
      if (sectionsRead > 1) throw damaged("its UNIT section does not follow its COST section");
      grid = grid.view({ size: readUnitSize(section) });
    } else if (shapeKind) {
      if (terrainOf(grid).unitSize > 1) throw damaged(`it has both a UNIT section and a ${tag} section`);
      readShape(terrainOf(grid), shapeKind, section);
    } else if (INDEX_KINDS.some((kind) => kind.tag === tag)) reader.read(section, grid);
    sectionsRead++;
  }
  if (!grid) throw damaged("it does not start with a COST section");
  const refusal = adoptIndexes(terrainOf(grid), reader.indexes);
  if (refusal) throw damaged(`${nameOfIndex(refusal.asked)} ${refusal.fault}`);
  return grid;
}

/**
 * The grid that `saveGrid` was given, prepared as it was. A large unit's view is read-only again. It keeps no hold on
 * `bytes`. It refuses damaged bytes, and those that need a later release.
 * @example
 * console.log(loadGrid(saveGrid(new Grid(3, 2))).width); // 3
 */
export function loadGrid(bytes: Uint8Array | ArrayBufferLike): Grid {
  return withinMemory(() => readGrid(checkBytes(bytes)));
}
