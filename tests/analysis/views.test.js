// `grid.view`: what factions and large units see, and how views follow edits.
import {
  clearance,
  distance,
  distanceField,
  fieldOfView,
  findPath,
  findRegions,
  Grid,
  loadGrid,
  prepare,
  saveGrid,
} from "gridwave";
import { describe, expect, test } from "vitest";
import { dice, forAll, randomCosts, seeds } from "../support/arbitraries.js";
import { expectRefusal } from "../support/samples.js";
import { evict } from "../support/terrain.js";
import { at, costOfCell, indexOf, several, slowCosts, withWalls } from "../support/walking.js";
import { pick, plainScene } from "../support/worlds.js";
import { ALL_EDITS, COST_EDITS, cellsOf, firstDifference, ruleFor, SIDE_CHANGES, slowField } from "./support.js";

const FACTIONS = [undefined, () => 1, (cost) => (cost === 2 ? 0 : cost), (cost) => 256 - cost];
/** More than twice what the journal of any grid here keeps. */
const LONG_ABSENCE = 600;

const covered = ({ x, y }, size) => cellsOf({ width: size, height: size }).map((cell) => at(x + cell.x, y + cell.y));

function slowSeen(map, { size = 1, toCost = (cost) => cost }) {
  const data = Uint8Array.from(cellsOf(map), (place) => {
    const costs = covered(place, size).map(({ x, y }) => costOfCell(map, x, y) && toCost(costOfCell(map, x, y)));
    return costs.includes(0) ? 0 : Math.max(...costs);
  });
  return { ...map, data };
}

function sceneFor(seed) {
  const roll = dice(seed);
  return plainScene(
    randomCosts(1 + roll(pick(roll, [12, 70])), 1 + roll(20), roll(12), pick(roll, [1, 1, 9]), roll),
    roll,
  );
}

const shapeOf = (grid) => ({ layout: grid.layout, edges: grid.edges(), links: grid.links() });

/** The query comes first, so that it is what makes the view catch up. */
function expectView(scene, view, options, diagonal) {
  const [from, ...goals] = several(4, scene.anyCell);
  const found = goals.map((goal) => distance(view, from, goal, { diagonal }));
  expect(view.toCosts()).toEqual(slowSeen(scene.grid.toCosts(), options));
  expect(shapeOf(view)).toEqual(shapeOf(scene.grid));
  const costs = slowField(view, "from", [from], { diagonal });
  expect(
    firstDifference(
      found,
      goals.map((goal) => costs[indexOf(view, goal)]),
    ),
  ).toBe(-1);
}

describe.each([
  ["a faction's view", ALL_EDITS, [1]],
  ["a large unit's view", COST_EDITS, [2, 2, 3, 5]],
])("%s", (_, edits, sizes) => {
  test.each([
    ["as it is", {}],
    ["prepared", { before: prepare }],
    ["prepared and evicted", { before: prepare, between: evict }],
    ["left far behind", { mostEdits: 2 * LONG_ABSENCE }],
    ["prepared and left far behind", { before: prepare, mostEdits: 2 * LONG_ABSENCE }],
    ["behind a Proxy", { wrap: (grid) => new Proxy(grid, {}) }],
  ])("follows every edit, %s", (_, { before, between, mostEdits = 4, wrap = (grid) => grid }) => {
    forAll(14, seeds, (seed) => {
      const scene = sceneFor(seed);
      const { roll, grid } = scene;
      const options = { size: pick(roll, sizes), toCost: pick(roll, FACTIONS) };
      const view = wrap(wrap(grid).view(options));
      const diagonal = ruleFor(scene);
      before?.(view, { diagonal });
      for (let round = 0; round < 6; round++) {
        expectView(scene, view, options, grid.layout.hex === "none" ? diagonal : "never");
        const kinds = roll(2) ? edits : COST_EDITS;
        several(1 + roll(mostEdits), () => pick(roll, kinds)(scene));
        if (roll(2)) between?.();
      }
    });
  });
});

test("views that lag by any number of edits all catch up", () => {
  const grid = new Grid(LONG_ABSENCE, 1);
  const views = cellsOf(grid).map((cell) => {
    const view = grid.view();
    grid.setCost(cell, 2 + (cell.x % 250));
    return view;
  });
  for (const view of views) expect(view.toCosts()).toEqual(grid.toCosts());
});

describe.each([
  ["its only shape", () => {}],
  ["part of its shape", (grid) => grid.setLink(at(0, 2), at(2, 2), 1)],
])("a view that starts over, after its grid has lost or gained %s,", (_, addLasting) => {
  const [from, next, to] = [at(0, 0), at(1, 0), at(4, 0)];

  test.each([
    ["an edge", (grid, isOn) => grid.setEdge(from, next, isOn ? "wall" : "open"), 6],
    ["a link", (grid, isOn) => grid.setLink(from, to, isOn ? 2 : 0), 2],
    ["wrapping", (grid, isOn) => grid.setLayout({ wrap: isOn ? "x" : "none" }), 1],
  ])("follows %s", (_, set, costWithIt) => {
    const grid = new Grid(5, 3);
    addLasting(grid);
    set(grid, true);
    const view = grid.view();
    expect(distance(view, from, to)).toBe(costWithIt);
    for (const isOn of [false, true]) {
      set(grid, isOn);
      several(LONG_ABSENCE, (_, edit) => grid.setCost(at(4, 2), 2 + (edit % 2)));
      expect(distance(view, from, to)).toBe(isOn ? costWithIt : 4);
      expect(shapeOf(view)).toEqual(shapeOf(grid));
    }
  });
});

test("every call sees an edit that the view has not yet followed", () => {
  const scene = plainScene(randomCosts(20, 20, 3, 9, dice(1)), dice(2));
  const options = { size: 2, toCost: FACTIONS[3] };
  const view = scene.grid.view(options);
  const calls = [
    findRegions,
    clearance,
    (grid) => fieldOfView(grid, at(9, 9)),
    (grid) => distanceField(grid, at(9, 9)).toArray(),
    (grid) => loadGrid(saveGrid(grid)).toCosts(),
  ];
  for (const [index, call] of calls.entries()) {
    scene.grid.fill({ x: 5, y: 5, width: 9, height: 9 }, index % 2 ? 0 : 7);
    expect(call(view)).toEqual(call(Grid.fromCosts(slowSeen(scene.grid.toCosts(), options))));
  }
});

test("a large unit covers no avoided cell, but for those under it at its start and goal", () => {
  forAll(150, seeds, (seed) => {
    const roll = dice(seed);
    const scene = plainScene(randomCosts(8 + roll(12), 8 + roll(12), roll(3), 3, roll), roll);
    const [size, diagonal] = [1 + roll(3), ruleFor(scene)];
    const [from, to] = several(2, scene.anyCell);
    const avoid = several(1 + roll(12), scene.anyCell);
    const seen = slowSeen(withWalls(scene.map, avoid, [...covered(from, size), ...covered(to, size)]), { size });
    const cost = slowCosts(seen, "from", [from], diagonal)[indexOf(seen, to)];
    expect(distance(scene.grid.view({ size }), from, to, { diagonal, avoid })).toBeCloseTo(cost, 6);
  });
});

test("toCost is asked once for each cost, at once", () => {
  const asked = [];
  const grid = new Grid(2, 1);
  const view = grid.view({ toCost: (cost) => asked.push(cost) });
  grid.setCost(at(0, 0), 9);
  expect([view.getCost(at(0, 0)), asked]).toEqual([9, several(255, (_, index) => index + 1)]);
});

describe("refusals", () => {
  const [a, b] = [at(0, 0), at(1, 0)];

  test.each([
    ["setWall", a],
    ["setCost", a, 2],
    ["fill", { ...a, width: 1, height: 1 }, 2],
    ["setEdge", a, b, "wall"],
    ["setLink", a, b, 1],
    ["setLayout", { wrap: "x" }],
    ["view"],
  ])("a view refuses %s, and nothing changes", (method, ...given) => {
    const grid = new Grid(4, 4);
    const view = grid.view();
    expectRefusal(() => view[method](...given), "INVALID_INPUT", "view");
    for (const each of [grid, view]) expect(saveGrid(each)).toEqual(saveGrid(new Grid(4, 4)));
  });

  test.each([
    [{ size: 0 }, "size"],
    [{ size: 1.5 }, "size"],
    [{ toCost: 3 }, "toCost"],
    [{ toCost: (cost) => cost + 1 }, "256 for 255"],
    [{ toCost: () => undefined }, "toCost"],
    [{ width: 2 }, "width"],
  ])("a view of %o is refused", (options, word) => {
    expectRefusal(() => new Grid(4, 4).view(options), "INVALID_INPUT", word);
  });

  test.each([...SIDE_CHANGES, ["link", (grid) => grid.setLink(a, b, 1)]])(
    "a large unit's queries refuse %s, until it is gone",
    (word, change) => {
      const grid = new Grid(4, 4);
      const view = grid.view({ size: 2 });
      change(grid);
      expectRefusal(() => findPath(view, a, b), "INVALID_INPUT", word);
      grid.setEdge(a, b, "open");
      grid.setLink(a, b, 0);
      grid.setLayout({ hex: "none", wrap: "none" });
      expect(distance(view, a, at(2, 2))).toBe(4);
    },
  );
});
