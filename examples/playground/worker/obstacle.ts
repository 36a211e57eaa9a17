// Says why the board has no path.
import { type Grid, isReachable } from "gridwave";
import { type BoardContents, LOCKS, type LockName, type Marker, ofKind } from "../model/contents.js";
import { barrierBetween, oneWaysIn, type Place } from "./barriers.js";
import type { SearchOptions } from "./protocol.js";

/** The questions that are put to a board with stops or doors, where no wall is broken. */
interface Survey {
  readonly start: Place;
  readonly goal: Place;
  /** With the doors of the locks in `shut` as walls, and the rest open. */
  leads(from: Place, to: Place, shut?: readonly LockName[]): boolean;
  barrier(from: Place, to: Place): string;
}

const placeOf = (name: string, ...cells: Marker[]): Place => ({ name, cells });

function obstacleToRoute(contents: BoardContents, survey: Survey, order: SearchOptions["order"]): string {
  const { start, goal, leads, barrier } = survey;
  const stops = ofKind(contents.markers, "stop").map((stop, index) => placeOf(`stop ${index + 1}`, stop));
  const legs = [...stops.map((stop) => [start, stop]), ...stops.map((stop) => [stop, goal])];
  if (order === "given") legs.push(...stops.slice(1).map((stop, index) => [stops[index], stop]));
  const blocked = legs.find(([from, to]) => !leads(from, to));
  if (blocked) return barrier(blocked[0], blocked[1]);

  // If of every two stops one led to the other, some order would visit them all.
  const pairs = stops.flatMap((one, index) => stops.slice(index + 1).map((other) => [one, other]));
  const rivals = pairs.find(([one, other]) => !leads(one, other) && !leads(other, one)) ?? [];
  return `${oneWaysIn(contents)} let the path visit ${rivals.map(({ name }) => name).join(" or ")}, but not both`;
}

function obstacleToKeyPath(contents: BoardContents, { start, goal, leads, barrier }: Survey): string {
  const keysTo = (name: LockName): Place => {
    const keys = ofKind(contents.markers, "key").filter(({ lock }) => lock === name);
    return placeOf(keys.length > 1 ? "its keys" : "its key", ...keys);
  };
  const without = (locks: readonly LockName[], name?: LockName): LockName[] => locks.filter((lock) => lock !== name);

  // Open each lock whose key can be reached, as if the path could always come back to the start.
  let shut: LockName[] = [...LOCKS];
  const nextToOpen = (): LockName | undefined => shut.find((name) => leads(start, keysTo(name), shut));
  for (let name = nextToOpen(); name; name = nextToOpen()) shut = without(shut, name);
  if (leads(start, goal, shut)) {
    return `${oneWaysIn(contents)} keep the path from fetching the keys that it needs and then reaching the goal`;
  }

  // A lock that the path can go round is not to blame.
  const avoidable: LockName[] = [];
  for (const name of shut.toReversed()) if (leads(start, goal, [...avoidable, name])) avoidable.push(name);
  const whyShut = (name: LockName): string => {
    const keys = keysTo(name);
    if (keys.cells.length === 0) return `door ${name} has no key`;
    const why = leads(start, keys) ? `every way to ${keys.name} is through a locked door` : barrier(start, keys);
    return `door ${name} stays shut, because ${why}`;
  };
  return shut
    .filter((name) => !avoidable.includes(name))
    .map(whyShut)
    .join("; ");
}

/** It completes "No way: ...". `grid` is that of `contents`. */
export function obstacleOf(grid: Grid, contents: BoardContents, options: SearchOptions): string {
  const { markers } = contents;
  const { diagonal, breakWalls, order } = options;
  const [start, goal] = [placeOf("the start", markers[0]), placeOf("the goal", markers[1])];
  const walledIn = [start, goal].find(({ cells }) => grid.isWall(cells[0]));
  if (walledIn) return `${walledIn.name} is in a wall`;
  const doors = ofKind(markers, "door");
  if (doors.length + ofKind(markers, "stop").length === 0) {
    return barrierBetween(contents, start, goal, { diagonal, breakWalls });
  }

  const survey: Survey = {
    start,
    goal,
    leads(from, to, shut = []): boolean {
      const avoid = doors.filter(({ lock }) => lock && shut.includes(lock));
      return to.cells.length > 0 && isReachable(grid, from.cells[0], to.cells, { diagonal, avoid });
    },
    barrier: (from, to) => barrierBetween(contents, from, to, { diagonal, breakWalls: 0 }),
  };
  if (!survey.leads(start, goal)) return survey.barrier(start, goal);
  return doors.length > 0 ? obstacleToKeyPath(contents, survey) : obstacleToRoute(contents, survey, order);
}
