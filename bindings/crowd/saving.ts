// Turns a live crowd into bytes and back. docs/saving.md describes the format.
import { NO_FACING } from "../../assembly/boundary.js";
import { INTENTIONS_VERSION, NONE, Outlook, UnitSlot } from "../../assembly/crowd/slots.js";
import type { CrowdData } from "../engine/crowd.js";
import { checksumOf } from "../engine/storage.js";
import { ViewTerrain } from "../engine/view.js";
import { type GridwaveError, invalid, quote, withinMemory } from "../error.js";
import { checkShape, type Grid, terrainOf } from "../grid/grid.js";
import { CROWD_VIEWS } from "../limits.js";
import { type Size, unpack } from "../points.js";
import { STATE } from "../state.js";
import {
  checkBytes,
  type Draft,
  damaged,
  FIRST_CROWD_TAG,
  isOf,
  readSections,
  type Section,
  type SectionKind,
  splitBody,
  tooNew,
  writeSections,
} from "../storage/sections.js";
import { Crowd } from "./crowd.js";
import { keyOfGround, lensOfGround } from "./units.js";

const CROWD: SectionKind = { tag: FIRST_CROWD_TAG, version: 1, isRequired: true };
const VIEW: SectionKind = { tag: "VIEW", version: 1, isRequired: true };
const GOALS: SectionKind = { tag: "GOAL", version: 1, isRequired: true };
const UNITS: SectionKind = { tag: "ROWS", version: 1, isRequired: true };
const INTENTIONS: SectionKind = { tag: "WAYS", version: INTENTIONS_VERSION, isRequired: false };

/** By their numbers in the file. */
const DIAGONALS = ["never", "both-open", "one-open", "always"] as const;
const DIAGONAL_COSTS = [Math.SQRT2, 1, 1.5];
const TABLE_BYTES = 256;
const LONGEST_BUSY = 0x4000_0000;

const fault = (cause: string): GridwaveError => damaged(cause, "crowd");
const bytesOf = (values: ArrayBufferView): Uint8Array =>
  new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** Checksums of the grid's costs, and of all else that ways depend on. The order of the grid's edits changes neither. */
function fingerprintOf({ root, grounds }: CrowdData): number[] {
  const { hex, wrap, shutSteps, links } = root.shape;
  const checksum = (words: number[]): number => checksumOf(bytesOf(Int32Array.from(words)));
  const jumps = [...links.values()].sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const edges = [...shutSteps].sort(([one], [other]) => one - other);
  const { table } = lensOfGround(grounds.at(0) ?? root);
  return [checksumOf(root.costs), checksum([hex, wrap, ...table, ...edges.flat(), ...jumps.flat()])];
}

/**
 * A crowd, with its units, their views and their goals, as bytes for `loadCrowd`. Its grid is saved apart.
 * @example
 * console.log(saveCrowd(new Crowd(new Grid(3, 2))) instanceof Uint8Array); // true
 */
export function saveCrowd(crowd: Crowd): Uint8Array<ArrayBuffer> {
  if (!(crowd instanceof Crowd)) throw invalid(`crowd must be a Crowd, not ${quote(crowd)}`);
  const { grid, options, data, nextId } = crowd[STATE]();
  const { diagonal = "never", diagonalCost = Math.SQRT2, seed = 0 } = options;
  return withinMemory(() => {
    const intentions = data.snapshot();
    const moves = [DIAGONALS.indexOf(diagonal), DIAGONAL_COSTS.indexOf(diagonalCost)];
    const words = [grid.width, grid.height, data.grounds.at(0)?.unitSize ?? 1, ...moves];
    const drafts: Draft[] = [{ kind: CROWD, words, blocks: [bytesOf(Float64Array.of(seed, nextId))] }];
    for (const [number, terrain] of data.grounds.values.entries()) {
      if (!number || !terrain) continue;
      const { size, table } = lensOfGround(terrain);
      drafts.push({ kind: VIEW, words: [number, size], blocks: [table] });
    }
    for (const [number, goals] of data.goalSets.values.entries()) {
      if (goals) drafts.push({ kind: GOALS, words: [number], blocks: [bytesOf(goals)] });
    }
    drafts.push({ kind: UNITS, words: [], blocks: [bytesOf(data.roster.values)] });
    drafts.push({ kind: INTENTIONS, words: fingerprintOf(data), blocks: [bytesOf(intentions)] });
    return writeSections(drafts);
  });
}

/** A copy of a section's items, which are each so many bytes long. */
function itemsIn({ tag }: Section, bytes: Uint8Array, itemBytes: number): ArrayBuffer {
  if (bytes.length % itemBytes) throw fault(`its ${tag} section ends in the middle of an item`);
  return new Uint8Array(bytes).buffer;
}

/** Whether a square at a packed point lies inside the grid. */
function isInside(at: number, { width, height }: Size, size: number): boolean {
  const { x, y } = unpack(at);
  return (at | 0) === at && x + size <= width && y + size <= height;
}

function readHeader(section: Section, grid: Grid): Crowd {
  const [[width, height, size, diagonal, diagonalCost], rest] = splitBody(section, 5);
  const [seed, nextId] = new Float64Array(itemsIn(section, rest, 8));
  const { unitSize } = terrainOf(grid);
  if (width !== grid.width || height !== grid.height) {
    throw invalid(
      `the crowd was saved on a grid of ${width} x ${height}, and this one is ${grid.width} x ${grid.height}`,
    );
  }
  if (size !== unitSize)
    throw invalid(`the crowd was saved on a view of size ${size}, and this one has size ${unitSize}`);
  const options = { diagonal: DIAGONALS[diagonal], diagonalCost: DIAGONAL_COSTS[diagonalCost], seed };
  if (!options.diagonal || !options.diagonalCost || !Number.isSafeInteger(seed) || !isWhole(nextId, 0, 2 ** 52)) {
    throw fault("its options are out of range");
  }
  const crowd = new Crowd(grid, options);
  crowd[STATE]().nextId = nextId;
  return crowd;
}

function readView(section: Section, data: CrowdData): void {
  const [[number, size], table] = splitBody(section, 2);
  const isSound = isWhole(number, 1, CROWD_VIEWS) && isWhole(size, 1, data.root.width) && table.length === TABLE_BYTES;
  if (!isSound || table[0] || data.grounds.at(number)) throw fault(`its view number ${number} is not one`);
  const terrain = new ViewTerrain(data.root, { size, table: new Uint8Array(table) });
  checkShape(terrain);
  // A view that differed from the first crowd's own grid may not differ from this one.
  if (!data.grounds.put(number, keyOfGround(terrain), terrain)) data.grounds.put(number, `${number}`, terrain);
}

/** Returns the set's number in the file, and its number in the crowd. */
function readGoals(section: Section, data: CrowdData): [saved: number, own: number] {
  const [[number], rest] = splitBody(section, 1);
  const goals = new Int32Array(itemsIn(section, rest, 4));
  if (goals.length < 2 || !goals.every((at) => isInside(at, data.root, 1))) {
    throw fault(`its set of goals number ${number} is not two or more cells`);
  }
  return [number, data.goalSets.take(goals.join(), goals)];
}

function checkRow(row: Float64Array, leastId: number, nextId: number, data: CrowdData): boolean {
  const ground = data.grounds.at(row[UnitSlot.Ground]);
  const goal = row[UnitSlot.Goal];
  return (
    isWhole(row[UnitSlot.Id], leastId, nextId - 1) &&
    ground !== undefined &&
    isInside(row[UnitSlot.At], data.root, ground.unitSize) &&
    row[UnitSlot.Speed] > 0 &&
    isWhole(row[UnitSlot.Facing], NO_FACING, 7) &&
    isWhole(row[UnitSlot.Busy], 0, LONGEST_BUSY) &&
    row[UnitSlot.Carry] >= 0 &&
    row[UnitSlot.Carry] < 1 &&
    (row[UnitSlot.Goals] === NONE || (data.goalSets.at(row[UnitSlot.Goals]) !== undefined && goal !== NONE)) &&
    (goal === NONE || isInside(goal, data.root, 1)) &&
    isWhole(row[UnitSlot.HasArrived], 0, 1) &&
    isWhole(row[UnitSlot.IsHeld], 0, 1) &&
    isWhole(row[UnitSlot.Outlook], 0, Outlook.NoWay)
  );
}

function readUnits(section: Section, crowd: Crowd, goalSets: ReadonlyMap<number, number>): Float64Array {
  const { data, nextId } = crowd[STATE]();
  const rows = new Float64Array(itemsIn(section, section.body, 8 * UnitSlot.Count));
  for (let first = 0, leastId = 0; first < rows.length; first += UnitSlot.Count) {
    const row = rows.subarray(first, first + UnitSlot.Count);
    if (row[UnitSlot.Goals] !== NONE) row[UnitSlot.Goals] = goalSets.get(row[UnitSlot.Goals]) ?? Number.NaN;
    if (!checkRow(row, leastId, nextId, data)) throw fault(`its unit number ${first / UnitSlot.Count} is out of range`);
    leastId = row[UnitSlot.Id] + 1;
  }
  return rows;
}

/** Ways that were found on another grid are left out: a unit that had none there would never look again. */
function readIntentions(section: Section, data: CrowdData): Int32Array | undefined {
  const own = fingerprintOf(data);
  const [saved, rest] = splitBody(section, own.length);
  return saved.join() === own.join() ? new Int32Array(itemsIn(section, rest, 4)) : undefined;
}

function readCrowd(grid: Grid, bytes: Uint8Array): Crowd {
  const sections = [...readSections(bytes, "crowd")];
  const allOf = (kind: SectionKind): Section[] => sections.filter((section) => isOf(kind, section));
  for (const section of sections) {
    if (!section.isRequired || [CROWD, VIEW, GOALS, UNITS].some((kind) => isOf(kind, section))) continue;
    throw tooNew(`has a section ${quote(section.tag)} of version ${section.version}`, "crowd");
  }
  const [headers, units, [intentions]] = [CROWD, UNITS, INTENTIONS].map(allOf);
  if (headers.length !== 1 || units.length !== 1)
    throw fault(`it does not have one ${CROWD.tag} and one ${UNITS.tag} section`);

  const crowd = readHeader(headers[0], grid);
  const state = crowd[STATE]();
  const { data } = state;
  for (const section of allOf(VIEW)) readView(section, data);
  const goalSets = new Map(allOf(GOALS).map((section) => readGoals(section, data)));
  const rows = readUnits(units[0], crowd, goalSets);
  const flaw = data.restore(rows, intentions && readIntentions(intentions, data));
  if (flaw) throw fault(flaw === "units" ? "two of its units overlap" : "its ways do not fit its units");
  for (const number of goalSets.values()) data.goalSets.use(number, -1);
  state.size = data.roster.length;
  return crowd;
}

/**
 * The crowd that `saveCrowd` was given, on a grid of the same size. On an equal grid it makes the same moves, within one
 * release. It keeps no hold on `bytes`. It refuses damaged bytes, and those that need a later release.
 * @example
 * const grid = new Grid(3, 2);
 * console.log(loadCrowd(grid, saveCrowd(new Crowd(grid))).size); // 0
 */
export function loadCrowd(grid: Grid, bytes: Uint8Array | ArrayBufferLike): Crowd {
  terrainOf(grid);
  return withinMemory(() => readCrowd(grid, checkBytes(bytes)));
}
