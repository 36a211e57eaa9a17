// Reads a map in which the letters a to p are keys and A to P their doors.
import type { CellRefusal } from "../formats/rows.js";
import type { Lock, Point } from "../index.js";
import { FORMATS } from "../maps/formats.js";
import type { LoadedMap, MapFormat, MapOptions } from "../maps/reader.js";
import type { MapFile } from "./map-input.js";
import { note, Refusal } from "./refusal.js";

export interface LetteredLock extends Lock {
  /** Its keys' letter. */
  readonly letter: string;
}

export interface KeyMap extends LoadedMap {
  /** Those with a key or a door on the map. */
  readonly locks: readonly LetteredLock[];
}

type Legend = NonNullable<MapOptions["legend"]>;

const IN_CHARACTERS: readonly MapFormat[] = ["text", "moving-ai"];
const WITHOUT_LETTERS: readonly MapFormat[] = ["picture", "ros", "gridwave"];
const KEYS = "abcdefghijklmnop";
/** Without --keys these are floor, or for O in a Moving AI map a wall. Only its key shows one to be a door. */
const TERRAIN_TOO = "EGLO";

export function readKeyMap(file: MapFile, reading: MapOptions): KeyMap {
  const standIns = standInCosts(reading.legend ?? {});
  const lettered = { ...reading, legend: { ...reading.legend, ...standIns } };
  const map = readEitherWay(file, reading, lettered);
  if (WITHOUT_LETTERS.includes(map.format)) {
    throw new Refusal(`is ${FORMATS[map.format].name}, which has no letters for --keys to read`, file.name);
  }
  const all = IN_CHARACTERS.includes(map.format) ? takeLetters(map, standIns, file, lettered) : markedLocks(map);
  const locks = all.filter(({ keys, doors }) => keys.length + doors.length > 0);
  for (const lock of locks) if (lock.keys.length === 0) note(`${lackOfKey(lock)}, so it stays shut`);
  return { ...map, locks, marks: withoutDoors(map.marks, locks) };
}

/** Tries the file with and without a legend for the letters. Text needs that legend, and other formats refuse it. */
function readEitherWay(file: MapFile, plain: MapOptions, lettered: MapOptions): LoadedMap {
  const attempt = (reading: MapOptions): { map?: LoadedMap; error?: unknown } => {
    try {
      return { map: file.read(reading) };
    } catch (error) {
      return { error };
    }
  };
  const withLetters = attempt(lettered);
  if (withLetters.map && IN_CHARACTERS.includes(withLetters.map.format)) return withLetters.map;
  const { map, error } = attempt(plain);
  if (map && !IN_CHARACTERS.includes(map.format)) return map;
  // Only a reader of characters refuses a cell, and without the legend that may be a letter.
  const isCharacters = map !== undefined || (error as CellRefusal).cell !== undefined;
  throw isCharacters ? withLetters.error : error;
}

function locksAt(cellsOf: (letter: string) => readonly Point[]): LetteredLock[] {
  return Array.from(KEYS, (letter) => ({ letter, keys: cellsOf(letter), doors: cellsOf(letter.toUpperCase()) }));
}

/** For maps whose letters stand apart from their terrain. There a G without its key is only a mark. */
function markedLocks({ marks }: LoadedMap): LetteredLock[] {
  return locksAt((letter) => marks[letter] ?? []).filter((lock) => !mayBeTerrain(lock));
}

/** Each letter was read as a cost that nothing else has, so that the parser alone decides where cells are. */
function takeLetters({ grid }: LoadedMap, standIns: Legend, file: MapFile, lettered: MapOptions): LetteredLock[] {
  const { data, width } = grid.toCosts();
  const cellsByCost: Point[][] = [];
  for (const cost of Object.values(standIns)) cellsByCost[cost] = [];
  for (let cell = 0; cell < data.length; cell++) {
    cellsByCost[data[cell]]?.push({ x: cell % width, y: Math.floor(cell / width) });
  }
  // Edited in place, because a grid made anew from its costs would lose its edges.
  for (const cell of cellsByCost.flat()) grid.setCost(cell, 1);
  const cellsOf = (letter: string): Point[] => cellsByCost[standIns[letter]] ?? [];

  const locks = locksAt(cellsOf);
  const doubtful = locks.find(mayBeTerrain);
  if (doubtful) {
    const door = doubtful.letter.toUpperCase();
    const remedy = `add --legend ${door}=1 for floor, or --legend ${door}=0 for a wall`;
    throw new Refusal(`${lackOfKey(doubtful)}, so it may not be a door; ${remedy}`, file.name);
  }
  // The parser takes an open O for floor, and then spaces for separators. A door is no such evidence.
  if (cellsOf("O").length > 0 && file.read({ legend: { ...lettered.legend, O: 0 } }).grid.width !== width) {
    throw new Refusal(
      "has a door O, and spaces that may be floor or separators; add --legend ' =1', or remove them",
      file.name,
    );
  }
  return locks;
}

/** Removes the doors from the marks, so that a door E is not taken for the exit. */
function withoutDoors(marks: LoadedMap["marks"], locks: readonly LetteredLock[]): LoadedMap["marks"] {
  // Copied unread, since a text map lists a letter's cells only when they are asked for.
  const others = Object.create(null, Object.getOwnPropertyDescriptors(marks));
  for (const { letter, doors } of locks) if (doors.length > 0) delete others[letter.toUpperCase()];
  return others;
}

function standInCosts(legend: Legend): Legend {
  const letters = [...KEYS, ...KEYS.toUpperCase()].filter((letter) => !(letter in legend));
  const taken = new Set([0, 1, ...Object.values(legend)]);
  const free = Array.from({ length: 256 }, (_, cost) => cost).filter((cost) => !taken.has(cost));
  if (free.length < letters.length) {
    throw new Refusal(`with --keys, --legend can give at most ${254 - letters.length} different costs above 1`);
  }
  return Object.fromEntries(letters.map((letter, index) => [letter, free[index]]));
}

function mayBeTerrain({ letter, keys, doors }: LetteredLock): boolean {
  return keys.length === 0 && doors.length > 0 && TERRAIN_TOO.includes(letter.toUpperCase());
}

function lackOfKey({ letter, doors }: LetteredLock): string {
  return `${letter.toUpperCase()} at ${doors[0].x},${doors[0].y} has no key ${letter}`;
}
