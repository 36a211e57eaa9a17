// Turns --from, --via and --to, each a point or a mark's name, into cells of a map.
import type { Point } from "../index.js";
import type { LoadedMap, Position } from "../maps/reader.js";
import type { Arguments } from "./command.js";
import { type NamedPoint, written } from "./points.js";
import { Refusal } from "./refusal.js";

/** An option's value. Without coordinates, it is a mark's name. */
interface Place {
  readonly option: string;
  readonly text: string;
  readonly coordinates?: Position;
}

export interface Places {
  readonly from: Place | undefined;
  readonly goals: readonly Place[];
  readonly stops: readonly Place[];
  readonly inWorldUnits: boolean;
}

export interface Itinerary {
  readonly from: NamedPoint;
  readonly goals: readonly NamedPoint[];
  readonly stops: readonly NamedPoint[];
}

type Marks = LoadedMap["marks"];

const DEFAULT_MARKS = { from: ["S"], to: ["G", "E"] };
const NAMES_LISTED = 12;
const WHOLE = /^ *-?\d+ *$/;
const DECIMAL = /^ *[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})? *$/i;

export function choosePlaces({ options, lists }: Arguments): Places {
  const inWorldUnits = options.has("world");
  const takesFractions = inWorldUnits || options.has("any-angle");
  const [[from], goals, stops] = ["from", "to", "via"].map((option) =>
    (lists.get(option) ?? []).map((text) => placeOf(option, text, takesFractions)),
  );
  if (stops.length > 0 && goals.length > 1) throw new Refusal("with --via, --to can be given only once");
  return { from, goals, stops, inWorldUnits };
}

function placeOf(option: string, text: string, takesFractions: boolean): Place {
  const parts = text.split(",");
  const isName = parts.length === 1 || !parts.every((part) => part === "" || DECIMAL.test(part));
  if (isName) return { option, text };
  if (parts.length === 2 && parts.every((part) => (takesFractions ? DECIMAL : WHOLE).test(part))) {
    return { option, text, coordinates: { x: Number(parts[0]), y: Number(parts[1]) } };
  }
  throw new Refusal(`--${option} needs X,Y, two ${takesFractions ? "numbers" : "whole numbers from 0"}, not "${text}"`);
}

export function checkUnits({ inWorldUnits }: Places, { format }: LoadedMap): void {
  if (!inWorldUnits || format !== "gridwave") return;
  throw new Refusal(
    "--world needs a map's pixels or metres, which a saved grid does not keep; " +
      "read the map that it was saved from, or leave out --world and give cells",
  );
}

/** Whether every point is given as X,Y, so that no mark is needed. */
export function isByCoordinates({ from, goals, stops }: Places): boolean {
  const rest = [...goals, ...stops];
  return rest.length > 0 && [from, ...rest].every((place) => place?.coordinates);
}

/** Whether no place is given, and the map's marks do not settle a start and a goal either. */
export function leavesNothingToAsk({ from, goals, stops }: Places, marks: Marks): boolean {
  if (from || goals.length + stops.length > 0) return false;
  return defaultCells("from", marks).length !== 1 || defaultCells("to", marks).length !== 1;
}

export function itineraryOf({ from, goals, stops, inWorldUnits }: Places, map: LoadedMap): Itinerary {
  const cellsOf = (place: Place): NamedPoint[] => {
    const { option, text, coordinates } = place;
    if (!coordinates) return markedCells(place, map.marks);
    if (!inWorldUnits) return [{ ...coordinates, name: `--${option} ${text}` }];
    const { x, y } = map.cellAt(coordinates);
    return [{ x, y, name: `--${option} ${text} (cell ${x},${y})` }];
  };
  const onlyCellOf = (place: Place): NamedPoint => {
    const cells = cellsOf(place);
    if (cells.length === 1) return cells[0];
    const [given, example] = [`--${place.option} ${place.text}`, inWorldUnits ? map.centreOf(cells[0]) : cells[0]];
    throw new Refusal(`${given} marks ${cells.length} cells; choose one, as in --${place.option} ${written(example)}`);
  };
  const start = from ? onlyCellOf(from) : defaultCell("from", map.marks);
  if (stops.length > 0) return { from: start, goals: goals.map(onlyCellOf), stops: stops.flatMap(cellsOf) };
  return { from: start, goals: goals.length > 0 ? goals.flatMap(cellsOf) : [defaultCell("to", map.marks)], stops: [] };
}

function markedCells({ option, text }: Place, marks: Marks): NamedPoint[] {
  if (!marks[text]?.length) {
    throw new Refusal(`--${option} needs X,Y or the name of a mark, not "${text}"; ${listOf(marks)}`);
  }
  return named(marks[text], `--${option} ${text}`);
}

function defaultCells(option: "from" | "to", marks: Marks): NamedPoint[] {
  return DEFAULT_MARKS[option].flatMap((name) => named(marks[name] ?? [], name));
}

function defaultCell(option: "from" | "to", marks: Marks): NamedPoint {
  const cells = defaultCells(option, marks);
  if (cells.length === 1) return cells[0];
  const names = DEFAULT_MARKS[option].join(" or ");
  const problem = cells.length > 0 ? `${cells.length} cells are marked ${names}` : `no cell is marked ${names}`;
  const remedy = `give --${option} X,Y or a mark's name; ${listOf(marks)}`;
  throw new Refusal(`path needs a start and a goal, but ${problem}: ${remedy}`);
}

function named(cells: readonly Point[], name: string): NamedPoint[] {
  return cells.map(({ x, y }) => ({ x, y, name: `${name} (cell ${x},${y})` }));
}

function listOf(marks: Marks): string {
  const names = Object.keys(marks);
  if (names.length === 0) return "the map has no marks";
  const more = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "";
  return `the map's marks are ${names.slice(0, NAMES_LISTED).join(", ")}${more}`;
}
