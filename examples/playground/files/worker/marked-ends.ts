// Finds a map's own start and goal among its marks.
import type { Point, Raster } from "gridwave";
import type { LoadedMap } from "gridwave/maps";
import { pointOf } from "../../model/points.js";
import { quote } from "../../settings.js";
import type { Ends } from "../../worker/ends.js";

/** The likeliest names come first. */
const NAMES = {
  start: ["S", "start", "spawn", "entrance", "entry", "begin", "player", "hero"],
  goal: ["G", "E", "goal", "exit", "finish", "end", "target", "destination"],
};
const PREFIX = /^(?:player|hero|level)(?=.)/;
const SUFFIX = /(?:point|position|pos|location)$/;

/** `PlayerStart` and `spawn_point 2` lose their trimmings, and `EnemySpawn` stays what it is. A letter keeps its case. */
function stemOf(name: string): string {
  if (name.length === 1) return name;
  const letters = name.toLowerCase().replace(/\P{L}/gu, "");
  return letters.replace(SUFFIX, "").replace(PREFIX, "");
}

/** As the crow flies. Undefined if all is wall. */
function nearestFloor({ width, data }: Raster<Uint8Array>, { x, y }: Point): Point | undefined {
  let [nearest, least] = [-1, Infinity];
  for (let index = 0; index < data.length; index++) {
    if (data[index] === 0) continue;
    const squared = ((index % width) - x) ** 2 + (Math.floor(index / width) - y) ** 2;
    if (squared < least) [nearest, least] = [index, squared];
  }
  return nearest < 0 ? undefined : pointOf(nearest, width);
}

function markedEnd(
  { grid, marks }: LoadedMap,
  costs: Raster<Uint8Array>,
  end: keyof Ends,
  notes: string[],
): Point | undefined {
  const all = Object.keys(marks);
  const names = NAMES[end].flatMap((stem) => all.filter((name) => stemOf(name) === stem));
  const isOpen = (cell: Point): boolean => !grid.isWall(cell);
  const usable = names.filter((name) => marks[name].some(isOpen));
  // A letter on many cells is more likely to be terrain, such as G for grass.
  const name = usable.find((name) => marks[name].length === 1) ?? usable[0];
  if (names.length === 0) return undefined;
  if (name === undefined) {
    // An exit is often a door that is drawn in a wall.
    const [cell] = marks[names[0]];
    const floor = nearestFloor(costs, cell);
    notes.push(`The mark ${quote(names[0])} is in a wall${floor ? `, so the ${end} is the nearest open cell` : ""}.`);
    return floor ?? cell;
  }
  const cells = marks[name];
  if (cells.length > 1) {
    notes.push(`${cells.length} cells are marked ${quote(name)}, and the first open one was taken for the ${end}.`);
  } else if (usable.length > 1) {
    notes.push(`The ${end} is the mark ${quote(name)}, though another mark could be meant.`);
  }
  return cells.find(isOpen);
}

/** An end that is left out is to be guessed, and `notes` says so. */
export function markedEnds(map: LoadedMap, costs: Raster<Uint8Array>, notes: string[]): Ends {
  const [start, goal] = [markedEnd(map, costs, "start", notes), markedEnd(map, costs, "goal", notes)];
  if (!start && !goal) notes.push("The map gives no start or goal, so both were guessed. Drag S and G to move them.");
  else if (!start) notes.push("The map gives no start, so it was guessed. Drag S to move it.");
  else if (!goal) notes.push("The map gives no goal, so it was guessed. Drag G to move it.");
  return { start, goal };
}
