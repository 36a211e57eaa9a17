// Every reason that the board gives for "No way" is true, on seeded boards that mix all that can bar a way.
import { findKeyPath, findPath, findRoute } from "gridwave";
import { expect, test } from "vitest";
import { LOCKS, ofKind } from "../../examples/playground/model/contents.ts";
import { gridOf } from "../../examples/playground/model/grid-of.ts";
import { cellsAround } from "../../examples/playground/model/neighbours.ts";
import { obstacleOf } from "../../examples/playground/worker/obstacle.ts";

const [WIDTH, HEIGHT] = [5, 3];

function randomBoard(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const oneOf = (...items) => items[below(items.length)];
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, at) => ({ x: at % WIDTH, y: Math.floor(at / WIDTH) }));
  const free = [...cells];
  const take = () => free.splice(below(free.length), 1)[0];
  const some = (count, make) => Array.from({ length: count }, make);

  const hex = oneOf("none", "none", "odd-r");
  const markers = [
    { kind: "start", ...take() },
    { kind: "goal", ...take() },
    ...some(oneOf(0, 0, 2), () => ({ kind: "stop", ...take() })),
    ...some(oneOf(0, 3), () => ({ kind: "door", lock: oneOf("A", "B"), ...take() })),
    ...some(below(4), () => ({ kind: "key", lock: oneOf("A", "B"), ...take() })),
    ...some(oneOf(0, 0, 2), () => ({ kind: "portal", pair: 1, ...take() })),
  ];
  const data = new Uint8Array(cells.length).fill(1);
  for (const { x, y } of some(Math.min(below(7), free.length), take)) data[y * WIDTH + x] = 0;
  const edges = new Map();
  for (const state of [...some(oneOf(0, 6), () => "wall"), ...some(oneOf(0, 12), () => "one-way")]) {
    const a = oneOf(...cells);
    const b = oneOf(...cellsAround(hex, a).filter(({ x, y }) => x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT));
    edges.set(
      [a, b]
        .map(({ x, y }) => `${x},${y}`)
        .sort()
        .join(),
      { a, b, state },
    );
  }
  const links = some(oneOf(0, 0, 0, 1), () => ({ from: cells[below(5)], to: cells[5 + below(10)], cost: 1 }));
  const costs = { width: WIDTH, height: HEIGHT, data };
  const options = {
    diagonal: hex === "none" ? oneOf("never", "both-open", "one-open", "always") : "never",
    order: oneOf("given", "best"),
    breakWalls: oneOf(0, 0, 1),
  };
  return [{ costs, markers, layout: { hex, wrap: "none" }, edges: [...edges.values()], links }, options];
}

function solve(board, { diagonal, order, breakWalls }) {
  const [grid, [start, goal], all] = [gridOf(board), board.markers, (kind) => ofKind(board.markers, kind)];
  const locks = LOCKS.map((name) => ({
    keys: all("key").filter(({ lock }) => lock === name),
    doors: all("door").filter(({ lock }) => lock === name),
  }));
  if (all("door").length > 0) return findKeyPath(grid, start, goal, locks, { diagonal });
  if (all("stop").length > 0) return findRoute(grid, start, all("stop"), { diagonal, order, to: goal });
  return findPath(grid, start, goal, { diagonal, breakWalls });
}

const twoWay = (board) => ({
  ...board,
  edges: board.edges.filter(({ state }) => state === "wall"),
  links: board.links.flatMap(({ from, to }) => [
    { from, to, cost: 1 },
    { from: to, to: from, cost: 1 },
  ]),
});
const noEdges = (board) => ({ ...board, edges: [] });
const noWalls = (board) => ({ ...board, costs: { ...board.costs, data: board.costs.data.map(() => 1) } });

/** From the wording of each reason to a test of what it claims. `lock` is the door that it is about, if any. */
function claimsAbout(board, options, lock) {
  const all = (kind) => ofKind(board.markers, kind);
  const keys = all("key").filter((key) => key.lock === lock);
  const cellsOf = (name) =>
    name.startsWith("its") ? keys : name.startsWith("stop") ? [all("stop")[name.slice(5) - 1]] : all(name.slice(4));
  const breakWalls = all("stop").length + all("door").length > 0 ? 0 : options.breakWalls;
  const leads = (on, from, to, avoid = []) =>
    findPath(gridOf(on), cellsOf(from)[0], cellsOf(to), { diagonal: options.diagonal, breakWalls, avoid }) !== null;
  const lifted = twoWay(board);
  return {
    "^one-way \\w+ block the way from (.+) to (.+)$": (from, to) => !leads(board, from, to) && leads(lifted, from, to),
    "^walls cut (.+) off from ([^,]+)": (to, from) => !leads(noEdges(lifted), from, to),
    "^thin walls cut (.+) off from ([^,]+)": (to, from) => !leads(noWalls(lifted), from, to),
    "^walls and thin walls cut (.+) off from ([^,]+)": (to, from) =>
      !leads(lifted, from, to) && leads(noWalls(lifted), from, to) && leads(noEdges(lifted), from, to),
    "^one-way \\w+ keep the path from fetching": () => solve(lifted, options) !== null,
    "^door \\w has no key$": () => keys.length === 0,
    "^every way to (its keys?) is through a locked door$": (name) =>
      leads(board, "the start", name) && !leads(board, "the start", name, all("door")),
  };
}

test("each reason for no way is true, and each wording is met", () => {
  const met = new Set();
  for (let seed = 1; seed <= 2500; seed++) {
    const [board, options] = randomBoard(Math.imul(seed, 0x9e3779b1));
    if (solve(board, options)) continue;
    const obstacle = obstacleOf(gridOf(board), board, options);
    const blamed = [];
    for (const reason of obstacle.split("; ")) {
      const lock = reason.match(/^door (\w)/)?.[1];
      if (lock) blamed.push(lock);
      const text = reason.replace(/^door \w stays shut, because /, "");
      const [wording, isTrue] =
        Object.entries(claimsAbout(board, options, lock)).find(([form]) => text.match(form)) ?? [];
      expect(isTrue?.(...text.match(wording).slice(1)), `seed ${seed}: ${obstacle}`).toBe(true);
      met.add(wording);
    }
    // A blamed door is in the way: opening the other blamed doors is not enough.
    for (const lock of blamed) {
      const avoid = ofKind(board.markers, "door").filter((door) => door.lock === lock || !blamed.includes(door.lock));
      const [start, goal] = board.markers;
      expect(findPath(gridOf(board), start, goal, { diagonal: options.diagonal, avoid }), `seed ${seed}`).toBeNull();
    }
  }
  expect([...met].sort()).toEqual(Object.keys(claimsAbout(...randomBoard(1))).sort());
});

test("of stops on two one-way branches, the reason names the leg, or the pair that no order can visit", () => {
  const at = (x, y) => ({ x, y });
  const stops = [at(1, 0), at(0, 1)];
  const [start, goal] = [at(0, 0), at(1, 1)];
  const board = {
    costs: { width: 2, height: 2, data: Uint8Array.of(1, 1, 1, 1) },
    markers: [
      { kind: "start", ...start },
      { kind: "goal", ...goal },
      ...stops.map((stop) => ({ kind: "stop", ...stop })),
    ],
    layout: { hex: "none", wrap: "none" },
    edges: stops.flatMap((stop) => [
      { a: start, b: stop, state: "one-way" },
      { a: stop, b: goal, state: "one-way" },
    ]),
    links: [],
  };
  const reasonIn = (order) => obstacleOf(gridOf(board), board, { diagonal: "never", order, breakWalls: 0 });
  expect(reasonIn("given")).toBe("one-way edges block the way from stop 1 to stop 2");
  expect(reasonIn("best")).toBe("one-way edges let the path visit stop 1 or stop 2, but not both");
});
