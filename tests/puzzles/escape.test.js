// The lever maze, against its samples and a plain search.

import fc from "fast-check";
import { findEscape, generateEscape, parseEscape, solveEscape } from "gridwave";
import { expect, test } from "vitest";
import { mazeSteps } from "../../bindings/engine/maze.js";
import { dice, forAll, maps, seeds } from "../support/arbitraries.js";
import { lattices } from "../support/lattices.js";
import { findMark, slowEscape } from "../support/puzzle-rules.js";
import { MAZE, MAZE_ROWS } from "../support/samples.js";

function withMarks({ map: { width, height, data }, roll }) {
  const cells = Array.from(data, (cost) => (cost ? "O" : "X"));
  const marked = new Set();
  while (marked.size < 3) marked.add(roll(cells.length));
  for (const [index, cell] of [...marked].entries()) cells[cell] = "SLE"[index];
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
}

const mazes = maps()
  .filter(({ map }) => map.data.length >= 3)
  .map(withMarks);

/** Marks go on open cells, or the lattice would seldom last. Half the time they are close together. */
const latticeMazes = fc.tuple(lattices, seeds).map(([map, seed]) => {
  const roll = dice(seed);
  const open = [...map.data.keys()].filter((cell) => map.data[cell]);
  const cells = roll(2) ? open : open.filter((cell) => cell % map.width < 6 && cell < 6 * map.width);
  return withMarks({ map, roll: () => cells[roll(cells.length)] });
});

function expectShortestWalk(rows) {
  const steps = slowEscape(rows);
  expect(solveEscape(rows)).toBe(steps);
  const path = findEscape(rows);
  if (steps < 0) return expect(path).toBeNull();
  const points = [...path];
  const walked = points.map(({ x, y }) => rows[y][x]).join("");
  expect([path.cost, path.length]).toEqual([steps, steps + 1]);
  expect(walked).toMatch(/^S[OSE]*L[OS]*E$/);
  expect(points.slice(1).every(({ x, y }, at) => Math.abs(x - points[at].x) + Math.abs(y - points[at].y) === 1)).toBe(
    true,
  );
}

test("the judge's samples", () => {
  expect(solveEscape(MAZE_ROWS)).toBe(16);
  expect(solveEscape(["LOOXS", "OOOOX", "OOOOO", "OOOOO", "EOOOO"])).toBe(-1);
});

test("the exit may be crossed before the lever is pulled", () => {
  expect([...findEscape("SEL")].map(({ x }) => x)).toEqual([0, 1, 2, 1]);
});

test("random mazes agree with a plain search", () => forAll(600, mazes, expectShortestWalk));

test("mazes on a lattice agree with a plain search", () => forAll(400, latticeMazes, expectShortestWalk));

test.each(["maze", "braid", "random", "rooms", "caves"])("a %s of several bands agrees with a plain search", (kind) => {
  // Short rows are joined on their way to the engine, and long ones are not.
  for (const width of [501, 517]) expectShortestWalk(generateEscape({ kind, width, height: 301, seed: 4 }));
});

test("a long row that is not ASCII is refused, though it fills its place with clean text", () => {
  const rows = ["SLE".padEnd(600, "O"), ...Array(9).fill("O".repeat(600))];
  expect(mazeSteps(rows)).toBe(2);
  expect(mazeSteps(rows.with(9, "é".padStart(600, "O")))).toBeUndefined();
});

test("the lever may lie in any quadrant, across many tiles of dense walls", () => {
  const roll = dice(9);
  const [width, height] = [75, 61];
  const corners = [3 * width + 2, 4 * width - 5, 57 * width + 4, 59 * width - 3];
  for (let round = 0; round < 48; round++) {
    const data = Array.from({ length: width * height }, () => Number(roll(100) >= 28));
    const ends = [0, 3, 1].map((turn) => corners[(round & 3) ^ turn]);
    expectShortestWalk(withMarks({ map: { width, height, data }, roll: () => ends.shift() }));
  }
});

test("the floor of an earlier maze opens no way round the edge of a later one", () => {
  const rest = (rows, row) => Array(rows).fill(row);
  for (const side of [8, 16, 24]) {
    expect(solveEscape([`SLE${"O".repeat(61)}`, ...rest(63, "O".repeat(64))])).toBe(2);
    const floor = "O".repeat(side - 4);
    const split = [`SXLE${floor}`, ...rest(side - 1, `OXOO${floor}`)];
    expect(solveEscape(split)).toBe(-1);
    expect(
      solveEscape([`SOOO${floor}`, "X".repeat(side), ...rest(side - 2, `OOOO${floor}`).with(0, `LEOO${floor}`)]),
    ).toBe(-1);
  }
});

test("the widest and the tallest maze", () => {
  const line = `L${"O".repeat(65_532)}SE`;
  expect(solveEscape([line])).toBe(65_533 + 65_534);
  expect(findEscape([...line]).at(-1)).toEqual({ x: 0, y: 65_534 });
});

test("parseEscape gives the cells and the marks", () => {
  forAll(50, mazes, (rows) => {
    const { grid, ...marks } = parseEscape(rows);
    expect(marks).toEqual({ start: findMark(rows, "S"), lever: findMark(rows, "L"), exit: findMark(rows, "E") });
    expect(grid.toCosts().data.join("")).toBe(rows.join("").replace(/[^X]/g, "1").replaceAll("X", "0"));
  });
});

test("a path reads as an array does, and outlives later calls", () => {
  const path = findEscape("SLE");
  findEscape(MAZE);
  const points = [0, 1, 2].map((x) => ({ x, y: 0 }));
  for (const index of [0, 2, 3, -1, -3, -4, 1.9, Number.NaN]) expect(path.at(index)).toEqual(points.at(index));
  expect(JSON.parse(JSON.stringify(path))).toEqual({ cost: 2, complete: true, points });
});

test("bytes give what their text gives, with any line ends, and with any one byte changed or dropped", () => {
  const outcomeOf = (maze) => {
    try {
      return findEscape(maze)?.coords.join() ?? null;
    } catch ({ message }) {
      return message;
    }
  };
  forAll(600, seeds, (seed) => {
    const roll = dice(seed);
    // The widest takes several bands.
    const [width, height] = roll(50) ? [3 + roll(40), 1 + roll(20)] : [9000, 9 + roll(10)];
    const cells = Array.from({ length: width * height }, () => (roll(5) ? "O" : "X"));
    cells.splice(roll(cells.length - 2), 3, "S", "L", "E");
    const end = roll(2) ? "\n" : "\r\n";
    const rows = cells.join("").match(new RegExp(`.{${width}}`, "g"));
    const characters = [...(rows.join(end) + (roll(2) ? end : ""))];
    if (roll(2)) characters[roll(characters.length)] = ["", "\n", "\r", "O", " "][roll(5)];
    const text = characters.join("");
    expect(outcomeOf(new TextEncoder().encode(text))).toBe(outcomeOf(text));
  });
});

test("no character but the four plain ones passes for floor or wall, in any row of a tile", () => {
  for (let code = 0; code < 128; code++) {
    const character = String.fromCharCode(code);
    for (let y = 0; y < 9; y++) {
      const rows = ["SLE", ...Array(8).fill("OXO")].map((row, at) => row + (at === y ? character : "."));
      expect(mazeSteps(rows)).toBe("OX.#".includes(character) ? 2 : undefined);
    }
  }
});
