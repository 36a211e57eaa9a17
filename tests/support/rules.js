// Every rule of moving, the slow and obvious way. A world is a raster of costs with a layout, shut steps and links.
import { at, indexOf, pointOf, SIDES_NEEDED } from "./walking.js";

const COMPASS = {
  east: [1, 0],
  "south-east": [1, 1],
  south: [0, 1],
  "south-west": [-1, 1],
  west: [-1, 0],
  "north-west": [-1, -1],
  north: [0, -1],
  "north-east": [1, -1],
};
const HEADINGS = Object.keys(COMPASS);
const headingsWithout = (names) => HEADINGS.filter((name) => !names.includes(name));
const SLANTS = HEADINGS.filter((name) => name.includes("-"));
const STRAIGHTS = headingsWithout(SLANTS);
const HEX_ROW_HEADINGS = headingsWithout(["north", "south"]);
const HEX_COLUMN_HEADINGS = headingsWithout(["east", "west"]);
const NO_HEADING = -1;

/** `shut` maps a cell to the cells that an edge keeps it from, and `links` maps it to the cost of each jump. */
export const worldOf = (map) => ({ ...map, hex: "none", wrap: "none", shut: new Map(), links: new Map() });

/** The world that a grid reports itself to be. */
export function worldOfGrid(grid) {
  const world = { ...worldOf(grid.toCosts()), ...grid.layout };
  const shut = (from, to) => world.shut.set(from, (world.shut.get(from) ?? new Set()).add(to));
  for (const { a, b, state } of grid.edges()) {
    shut(indexOf(world, b), indexOf(world, a));
    if (state === "wall") shut(indexOf(world, a), indexOf(world, b));
  }
  for (const { from, to, cost } of grid.links()) {
    const start = indexOf(world, from);
    world.links.set(start, (world.links.get(start) ?? new Map()).set(indexOf(world, to), cost));
  }
  return world;
}

export const isShut = ({ shut }, from, to) => shut.get(from)?.has(to) ?? false;
export const isAtMost = (value, limit) => value <= limit * (1 + 1e-9);
const wraps = ({ wrap }, axis) => wrap === axis || wrap === "both";

/** The headings that the moves have, clockwise, a notch apart. */
export function headingsOf({ hex }, diagonal = "never") {
  if (hex.endsWith("-r")) return HEX_ROW_HEADINGS;
  if (hex.endsWith("-q")) return HEX_COLUMN_HEADINGS;
  return diagonal === "never" ? STRAIGHTS : HEADINGS;
}

function shifted(world, cell, dx, dy) {
  const { width, height } = world;
  let { x, y } = pointOf(world, cell);
  x = wraps(world, "x") ? (x + dx + width) % width : x + dx;
  y = wraps(world, "y") ? (y + dy + height) % height : y + dy;
  return x < 0 || y < 0 || x >= width || y >= height ? undefined : indexOf(world, at(x, y));
}

function neighbourOf(world, cell, heading) {
  const [dx, dy] = COMPASS[heading];
  if (world.hex === "none" || !dx || !dy) return shifted(world, cell, dx, dy);
  const { x, y } = pointOf(world, cell);
  const isByRows = world.hex.endsWith("-r");
  const shove = Number((isByRows ? y : x) % 2 === Number(world.hex.startsWith("odd")));
  return isByRows ? shifted(world, cell, shove - (dx < 0), dy) : shifted(world, cell, dx, shove - (dy < 0));
}

export function sidesOf(world, cell) {
  return headingsOf(world)
    .map((heading) => neighbourOf(world, cell, heading))
    .filter((side) => side !== undefined);
}

/** Each cell's gap to the nearest goal. */
export function gapsTo(world, goals) {
  if (world.hex !== "none") {
    const steps = new Map(goals.map((goal) => [indexOf(world, goal), 0]));
    for (const [cell, count] of steps) {
      for (const side of sidesOf(world, cell)) if (!steps.has(side)) steps.set(side, count + 1);
    }
    return Array.from(world.data, (_, cell) => steps.get(cell));
  }
  const span = (length, side, axis) => (wraps(world, axis) ? Math.min(length, side - length) : length);
  const gap = (a, b) =>
    Math.sqrt(span(Math.abs(a.x - b.x), world.width, "x") ** 2 + span(Math.abs(a.y - b.y), world.height, "y") ** 2);
  return Array.from(world.data, (_, cell) => Math.min(...goals.map((goal) => gap(pointOf(world, cell), goal))));
}

/** The moves out of a cell, those into walls included. `barred` cells are walls that do not break. */
function movesFrom(world, cell, barred, { diagonal = "never", diagonalCost = Math.SQRT2 }) {
  const isOpen = (other) => world.data[other] > 0 && !barred.has(other);
  const moves = [];
  for (const [heading, name] of headingsOf(world, diagonal).entries()) {
    const to = neighbourOf(world, cell, name);
    if (to === undefined || barred.has(to)) continue;
    const isDiagonal = world.hex === "none" && SLANTS.includes(name);
    if (isDiagonal) {
      const [dx, dy] = COMPASS[name];
      const sides = [shifted(world, cell, dx, 0), shifted(world, cell, 0, dy)];
      const passable = sides.filter((side) => !isShut(world, cell, side) && !isShut(world, side, to));
      if (!passable.length || passable.filter(isOpen).length < SIDES_NEEDED[diagonal]) continue;
    } else if (isShut(world, cell, to)) continue;
    moves.push({ to, heading, isLink: false, cost: (world.data[to] || 1) * (isDiagonal ? diagonalCost : 1) });
  }
  for (const [to, cost] of world.links.get(cell) ?? []) {
    if (isOpen(cell) && isOpen(to)) moves.push({ to, isLink: true, cost });
  }
  return moves;
}

/**
 * How a walker's state changes under a query's options. `own` are the points that `avoid` spares. A state is a cell,
 * a heading, the walls broken and the locks held, with the cost and the notches so far.
 */
export function rulesOf(world, options, own, locks = []) {
  const { avoid = [], turnCost = 0, fewestTurns = false, facing, breakWalls = 0 } = options;
  const cellsOf = (points) => points.map((point) => indexOf(world, point));
  const headings = headingsOf(world, options.diagonal);
  const heedsTurns = turnCost > 0 || fewestTurns;
  const avoided = cellsOf(avoid).filter((cell) => !cellsOf(own).includes(cell));
  const stages = Array.from({ length: 2 ** locks.length }, (_, held) => ({
    barred: new Set([...avoided, ...locks.flatMap(({ doors }, lock) => ((held >> lock) & 1 ? [] : cellsOf(doors)))]),
    moves: [],
  }));
  const keys = locks.map((lock) => cellsOf(lock.keys));
  const opens = (cell) => keys.reduce((held, cells, lock) => held | (cells.includes(cell) << lock), 0);
  return {
    avoided,
    keyOf: ({ cell, heading, broken, held }) =>
      cell + world.data.length * (heading + 1 + 9 * (broken + (breakWalls + 1) * held)),
    /** There is no state on a wall. */
    startsAt(cell) {
      if (!world.data[cell] || avoided.includes(cell)) return [];
      const heading = heedsTurns && facing ? headings.indexOf(facing) : NO_HEADING;
      return [{ cell, heading, broken: 0, held: opens(cell), cost: 0, notches: 0 }];
    },
    statesAfter(state) {
      const { barred, moves } = stages[state.held];
      moves[state.cell] ??= movesFrom(world, state.cell, barred, options);
      const states = [];
      for (const { to, heading: stepHeading, isLink, cost } of moves[state.cell]) {
        const broken = state.broken + (world.data[to] ? 0 : 1);
        if (broken > breakWalls) continue;
        const heading = isLink || !heedsTurns ? state.heading : stepHeading;
        const apart = state.heading === NO_HEADING ? 0 : Math.abs(heading - state.heading);
        const turned = Math.min(apart, headings.length - apart);
        states.push({
          cell: to,
          heading,
          broken,
          isLink,
          held: state.held | opens(to),
          cost: state.cost + cost + turned * turnCost,
          notches: state.notches + (fewestTurns ? turned : 0),
        });
      }
      return states;
    },
  };
}

const NO_WAY = { cost: Infinity, notches: 0 };
const isBetter = (one, other) =>
  Math.abs(one.cost - other.cost) < 1e-6 ? one.notches < other.notches : one.cost < other.cost;
export const bestOf = (states) => states.reduce((best, state) => (isBetter(state, best) ? state : best), NO_WAY);

/** Relaxes moves until none helps, and gives the best state in each cell. */
export function slowStates(world, rules, starts) {
  const first = starts.flatMap((start) => rules.startsAt(indexOf(world, start)));
  const best = new Map(first.map((state) => [rules.keyOf(state), state]));
  const pending = new Set(best.keys());
  for (const key of pending) {
    pending.delete(key);
    for (const state of rules.statesAfter(best.get(key))) {
      const next = rules.keyOf(state);
      if (!isBetter(state, best.get(next) ?? NO_WAY)) continue;
      best.set(next, state);
      pending.add(next);
    }
  }
  const byCell = Array.from(world.data, () => NO_WAY);
  for (const state of best.values()) byCell[state.cell] = bestOf([byCell[state.cell], state]);
  return byCell;
}

/** The same rules with every move turned round, for options that keep no state but the cell. */
export function reversed(world, rules) {
  const into = Array.from(world.data, () => []);
  for (const state of into.flatMap((_, cell) => rules.startsAt(cell))) {
    for (const { cell, cost } of rules.statesAfter(state)) into[cell].push({ ...state, cost });
  }
  return { ...rules, statesAfter: ({ cell, cost }) => into[cell].map((from) => ({ ...from, cost: from.cost + cost })) };
}

/** The state at a path's end, or undefined if it breaks a rule. */
export function follow(world, rules, path) {
  const [first, ...rest] = [...path].map((point) => indexOf(world, point));
  return rest.reduce((state, cell, step) => {
    const isLink = path.links.includes(step + 1);
    return state && rules.statesAfter(state).find((next) => next.cell === cell && next.isLink === isLink);
  }, rules.startsAt(first)[0]);
}

/** Whether the line between two centres touches a box with these corners, which may be flat. */
function touches(a, b, [left, top, right, bottom]) {
  if (right < Math.min(a.x, b.x) || left > Math.max(a.x, b.x)) return false;
  if (bottom < Math.min(a.y, b.y) || top > Math.max(a.y, b.y)) return false;
  const sides = [left, right].flatMap((x) =>
    [top, bottom].map((y) => (x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

/** Whether the line between two centres touches no wall, no avoided cell and no edge that is shut either way. */
export function isClear(world, a, b, avoided = []) {
  const isThin = (one, other) => isShut(world, one, other) || isShut(world, other, one);
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const cell = indexOf(world, at(x, y));
      const [left, top, right, bottom] = [x - 0.5, y - 0.5, x + 0.5, y + 0.5];
      if ((!world.data[cell] || avoided.includes(cell)) && touches(a, b, [left, top, right, bottom])) return false;
      if (isThin(cell, cell + 1) && touches(a, b, [right, top, right, bottom])) return false;
      if (isThin(cell, cell + world.width) && touches(a, b, [left, bottom, right, bottom])) return false;
    }
  }
  return true;
}
