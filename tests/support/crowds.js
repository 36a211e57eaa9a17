// The rules of a crowd, the slow and obvious way, and seeded crowds to hold against them.
import { Crowd, Grid, generateGrid } from "gridwave";
import { dice } from "./arbitraries.js";
import { rulesOf } from "./rules.js";
import { at, DIAGONALS, indexOf, pointOf, several } from "./walking.js";
import { pick, plainScene } from "./worlds.js";

export const anyDiagonal = ({ map, roll }) => (map.hex === "none" ? pick(roll, DIAGONALS) : "never");
export const cellsOf = (map, points) => points.map((point) => indexOf(map, point));

export function pointsOf(crowd) {
  const words = crowd.positions();
  return several(crowd.size, (_, unit) => at(words[3 * unit + 1], words[3 * unit + 2]));
}

/** Distinct open cells: `count` of them, if there are so many. */
function openCells({ map, roll }, count) {
  const open = [...map.data.keys()].filter((cell) => map.data[cell]);
  return several(Math.min(count, open.length), () => pointOf(map, open.splice(roll(open.length), 1)[0]));
}

export function randomTrips(scene, count) {
  const goals = openCells(scene, count);
  return openCells(scene, count).map((from, unit) => ({ from, to: goals[unit] }));
}

/** Gives the moves out of a cell, each a `cell`, a `cost`, a `heading` and `isLink`. There are none out of a wall. */
export function movesOf(map, diagonal) {
  const rules = rulesOf(map, { diagonal, fewestTurns: true }, []);
  const known = [];
  return (cell) => {
    known[cell] ??= rules.startsAt(cell).flatMap(rules.statesAfter);
    return known[cell];
  };
}

/** What is wrong with a tick that takes units from the cells `before` to the cells `after`, if anything is. */
export function faultOf(map, bodies, before, after) {
  const covering = (cells) =>
    new Map(cells.flatMap((cell, unit) => cellsUnder(map, cell, bodies[unit].size).map((under) => [under, unit])));
  const [was, is] = [covering(before), covering(after)];
  if (is.size < was.size) return "two units share a cell";
  const walks = (from, to) => {
    const unit = was.get(from);
    if (before[unit] !== from || after[unit] !== to) return false;
    return !bodies[unit].moves(from).some((move) => move.cell === to && move.isLink);
  };
  const displaced = (unit) => cellsUnder(map, after[unit], bodies[unit].size).map((cell) => was.get(cell) ?? unit);
  for (const [unit, from] of before.entries()) {
    const to = after[unit];
    if (from === to) continue;
    if (!bodies[unit].moves(from).some(({ cell }) => cell === to)) return `there is no move from ${from} to ${to}`;
    if (displaced(unit).some((other) => other !== unit && displaced(other).includes(unit))) {
      return `${from} and ${to} swap`;
    }
    const [a, b] = [pointOf(map, from), pointOf(map, to)];
    if (map.hex !== "none" || a.x === b.x || a.y === b.y || !walks(from, to)) continue;
    const [left, right] = cellsOf(map, [at(a.x, b.y), at(b.x, a.y)]);
    if (walks(left, right) || walks(right, left)) return `the step from ${from} to ${to} is crossed`;
  }
}

/** The cells under a unit whose top left cell is `cell`. */
const cellsUnder = ({ width }, cell, size) =>
  several(size * size, (_, index) => cell + (index % size) + width * Math.floor(index / size));

/** The world in which each cell is a place of a unit with this view. */
function seenBy(map, { size = 1, toCost = (cost) => cost } = {}) {
  const data = map.data.map((_, cell) => {
    const { x, y } = pointOf(map, cell);
    if (x + size > map.width || y + size > map.height) return 0;
    const costs = cellsUnder(map, cell, size).map((under) => map.data[under] && toCost(map.data[under]));
    return costs.includes(0) ? 0 : Math.max(...costs);
  });
  return { ...map, data };
}

/** A unit as `faultOf` takes it: its size, the cost of each place, and its moves. */
export function bodyOf(map, diagonal, lens = {}) {
  const seen = seenBy(map, lens);
  return { size: lens.size ?? 1, costs: seen.data, moves: movesOf(seen, diagonal) };
}

export function overlap(map, [oneCell, oneSize], [otherCell, otherSize]) {
  const [one, other] = [pointOf(map, oneCell), pointOf(map, otherCell)];
  return ["x", "y"].every((axis) => one[axis] < other[axis] + otherSize && other[axis] < one[axis] + oneSize);
}

/** Whether the trips can be made, by a search of every state of the whole crowd. A trip may have a `lens`, and no `to`. */
export function isSolvable(map, diagonal, trips) {
  const bodies = trips.map(({ lens }) => bodyOf(map, diagonal, lens));
  const choices = bodies.map(({ moves }) =>
    Array.from(map.data, (_, cell) => [...new Set([cell, ...moves(cell).map((move) => move.cell)])]),
  );
  const keyOf = (cells) => cells.reduce((key, cell) => key * map.data.length + cell, 0);
  const starts = trips.map(({ from }) => indexOf(map, from));
  const states = new Map([[keyOf(starts), starts]]);
  const extend = (before, after) => {
    const unit = after.length;
    if (unit < before.length) {
      for (const cell of choices[unit][before[unit]]) {
        const meets = (taken, other) => overlap(map, [cell, bodies[unit].size], [taken, bodies[other].size]);
        if (!after.some(meets)) extend(before, [...after, cell]);
      }
    } else if (!states.has(keyOf(after)) && !faultOf(map, bodies, before, after)) states.set(keyOf(after), after);
  };
  for (const state of states.values()) {
    if (trips.every(({ to }, unit) => !to || indexOf(map, to) === state[unit])) return true;
    extend(state, []);
  }
  return false;
}

export const play = (crowd, ticks) => several(ticks, () => crowd.step()).flat();
export const idsOf = (crowd) => [...crowd.positions().filter((_, word) => word % 3 === 0)];
export const statesOf = (crowd) => idsOf(crowd).map((id) => crowd.stateOf(id));

const MOST_TICKS = 20_000;
const STILL_TICKS = 100;

/** The units' states once none has changed for a while, and none is travelling. */
export function settle(crowd) {
  let [last, still] = ["", 0];
  for (let tick = 0; tick < MOST_TICKS; tick++) {
    crowd.step();
    const states = statesOf(crowd);
    const now = JSON.stringify(states);
    [last, still] = [now, now === last ? still + 1 : 0];
    if (still >= STILL_TICKS && states.every(({ status }) => status !== "travelling")) return states;
  }
  throw new Error(`the crowd has not settled: ${last}`);
}

/** A trip may have a `lens`, a `speed` and a `facing`. */
export function crowdOf(grid, trips, options) {
  const crowd = new Crowd(grid, options);
  for (const { from, to, lens, speed, facing } of trips) {
    crowd.add(from, to, { view: lens && grid.view(lens), speed, facing });
  }
  return crowd;
}

/** Trips for units with these lenses, whose starts do not overlap, nor their goals. One that has no room is left out. */
export function tripsFor({ map, roll }, lenses) {
  const trips = [];
  for (const lens of lenses) {
    const { data } = seenBy(map, lens);
    const [from, to] = ["from", "to"].map((end) => {
      const isTaken = (cell) =>
        trips.some((trip) => overlap(map, [cell, lens.size ?? 1], [indexOf(map, trip[end]), trip.lens.size ?? 1]));
      return pick(
        roll,
        [...data.keys()].filter((cell) => data[cell] && !isTaken(cell)),
      );
    });
    if (from !== undefined && to !== undefined) trips.push({ from: pointOf(map, from), to: pointOf(map, to), lens });
  }
  return trips;
}

/** A maze with so many units that they jam. */
export function crowdedMaze(seed, side, units) {
  const roll = dice(seed);
  const scene = plainScene(generateGrid({ width: side, height: side, kind: "maze", seed: seed >>> 0 }).toCosts(), roll);
  return { ...scene, trips: randomTrips(scene, units) };
}

/** One corridor that winds along `rows` rows, an odd number of them, with the trip from end to end. */
export function serpentine(width, rows, cost = 1) {
  const isOpen = (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? width - 1 : 0);
  const grid = Grid.fromCosts(several(2 * rows - 1, (_, y) => several(width, (_, x) => (isOpen(x, y) ? cost : 0))));
  return { grid, from: at(0, 0), to: at(width - 1, 2 * rows - 2), steps: rows * (width + 1) - 2 };
}
