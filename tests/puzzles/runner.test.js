// Maze Runner, against its sample and a plain simulation of the rules.
import fc from "fast-check";
import { formatRunner, parseRunner, RunnerSimulation, solveRunner } from "gridwave";
import { expect, test } from "vitest";
import { between, dice, forAll, games } from "../support/arbitraries.js";
import { slowTurns } from "../support/puzzle-rules.js";
import { expectRefusal, GAME, GAME_RESULT } from "../support/samples.js";

function expectEveryTurn(setup) {
  const simulation = new RunnerSimulation(setup);
  let last;
  for (const { square, walls, runners, result } of slowTurns(setup)) {
    expect([simulation.done, simulation.step(), simulation.result()]).toEqual([false, square, result]);
    expect(Buffer.compare(simulation.walls().data, walls)).toBe(0);
    if (result.turns % 7 === 0) expect(JSON.stringify(simulation.runners())).toBe(JSON.stringify(runners));
    last = result;
  }
  expect([simulation.done, simulation.step(), solveRunner(setup)]).toEqual([true, null, last]);
}

test("the judge's sample", () => {
  expect(solveRunner(GAME)).toEqual(GAME_RESULT);
  expectEveryTurn(parseRunner(GAME));
});

test("small games agree with the rules on every turn", () => {
  forAll(300, games({ size: between(2, 12), runners: between(1, 12), turns: between(1, 100) }), expectEveryTurn);
});

test("crowds that merge, sleep and wake agree with the rules", () => {
  forAll(30, games({ size: between(20, 140), runners: between(50, 900), turns: between(40, 300) }), expectEveryTurn);
});

/** Plays some turns at a time, since groups are left behind to catch up only within one call. */
function expectEveryStop(setup, stride) {
  const simulation = new RunnerSimulation(setup);
  let last;
  for (const { walls, runners, result } of slowTurns(setup)) {
    last = result;
    if (result.turns % stride !== 0) continue;
    expect(simulation.run(stride)).toEqual(result);
    expect(Buffer.compare(simulation.walls().data, walls)).toBe(0);
    expect(JSON.stringify(simulation.runners())).toBe(JSON.stringify(runners));
  }
  expect([simulation.run(), solveRunner(setup)]).toEqual([last, last]);
}

test("crowds far from the exit agree with the rules when they catch up", () => {
  const crowds = games({ size: between(75, 260), runners: between(260, 1500), turns: between(30, 200) });
  forAll(40, fc.tuple(crowds, between(4, 70)), ([setup, stride]) => expectEveryStop(setup, stride));
});

test("distant crowds catch up early when a square is large or the exit strays", () => {
  const crowds = games({ size: between(120, 200), runners: between(600, 900), turns: between(30, 120), strongest: 60 });
  forAll(40, fc.tuple(crowds, between(20, 90), between(0, 3), between(4, 70)), ([setup, gap, near, stride]) => {
    const runners = setup.runners.filter(({ y }, index) => index < near || Math.abs(y - setup.exit.y) > gap);
    if (runners.length > 0) expectEveryStop({ ...setup, runners: [...runners, ...runners] }, stride);
  });
});

test.each([2, 9, 255])("large rotations of walls up to %i strong agree with the rules", (strongest) => {
  forAll(
    20,
    games({ size: between(33, 230), runners: between(1, 4), turns: between(5, 60), strongest }),
    expectEveryTurn,
  );
});

test.each([287, 288, 289, 304, 511, 544, 545, 560, 831])(
  "a square of side %i, which is turned in patches, agrees with the rules",
  (side) => {
    const roll = dice(side);
    const size = side + 3;
    const data = Uint8Array.from({ length: size * size }, () => 1 + roll(9));
    const [runner, exit] = [
      { x: 1, y: 2 },
      { x: side, y: side + 1 },
    ];
    for (const { x, y } of [runner, exit]) data[y * size + x] = 0;
    const setup = { walls: { width: size, height: size, data }, runners: [runner], exit, turns: 2 };
    expect(new RunnerSimulation(setup).step().size).toBe(side);
    expectEveryTurn(setup);
  },
);

test("moves are counted past 2^32", () => {
  const walls = { width: 2000, height: 2000, data: new Uint8Array(2000 * 2000) };
  const alone = { walls, runners: [{ x: 0, y: 0 }], exit: { x: 1999, y: 1999 }, turns: 2 ** 31 - 1 };
  expect(solveRunner(alone).moves).toBe(3998);
  expect(solveRunner({ ...alone, runners: Array(1_100_000).fill({ x: 0, y: 0 }) }).moves).toBe(3998 * 1_100_000);
});

test("a game without runners or turns is over at once", () => {
  const setup = parseRunner(GAME);
  const unplayed = { moves: 0, exit: setup.exit, escaped: 0, turns: 0 };
  for (const change of [{ runners: [] }, { turns: 0 }]) {
    expect(solveRunner(formatRunner({ ...setup, ...change }))).toEqual(unplayed);
    expect(new RunnerSimulation({ ...setup, ...change }).done).toBe(true);
  }
});

test("a simulation shares nothing with its input or its results", () => {
  const setup = parseRunner(GAME);
  const simulation = new RunnerSimulation(setup);
  setup.walls.data.fill(0);
  simulation.run(2).exit.x = 99;
  simulation.walls().data.fill(0);
  expect(simulation.result().exit.x).not.toBe(99);
  expect(simulation.run()).toEqual(GAME_RESULT);
});

test("text and setups convert both ways", () => {
  expect(formatRunner(parseRunner(GAME))).toBe(GAME);
  forAll(
    40,
    games({ size: between(2, 120), runners: between(1, 30), turns: between(0, 1e9), strongest: 255 }),
    (setup) => {
      expect(parseRunner(formatRunner(setup))).toEqual(setup);
    },
  );
});

const small = {
  walls: [
    [0, 3],
    [0, 0],
  ],
  runners: [{ x: 0, y: 0 }],
  exit: { x: 1, y: 1 },
  turns: 5,
};

test("walls may be a matrix", () => expect(solveRunner(small).moves).toBe(2));

test.each([
  [{ walls: [[0, 0]] }, "INVALID_INPUT", "square, not 2 x 1"],
  [
    {
      walls: [
        [0, 256],
        [0, 0],
      ],
    },
    "INVALID_INPUT",
    "durability at { x: 1, y: 0 } must be a whole number from 0 to 255, not 256",
  ],
  [{ runners: [{ x: 1, y: 0 }] }, "INVALID_INPUT", "runners[0] is { x: 1, y: 0 }, on a wall"],
  [{ runners: [{ x: 1, y: 1 }] }, "INVALID_INPUT", "on the exit"],
  [{ runners: [[0, 0]] }, "INVALID_INPUT", "not [0, 0]"],
  [{ runners: [{ x: 2, y: 0 }] }, "OUT_OF_BOUNDS", "x runs from 0 to 1"],
  [{ runners: Array(10_000_001) }, "LIMIT_EXCEEDED", "10000001"],
  [{ exit: { x: 1, y: 0 } }, "INVALID_INPUT", "exit is { x: 1, y: 0 }, on a wall"],
  [{ turns: 1.5 }, "INVALID_INPUT", "not 1.5"],
  [{ turns: 2 ** 31 }, "LIMIT_EXCEEDED", "2147483648"],
])("bad setup %# is refused", (change, code, message) => {
  for (const take of [solveRunner, formatRunner, (setup) => new RunnerSimulation(setup)])
    expectRefusal(() => take({ ...small, ...change }), code, message);
});

test("a bad number of turns is refused and plays none", () => {
  const simulation = new RunnerSimulation(GAME);
  expectRefusal(() => simulation.run(-1), "INVALID_INPUT", "not -1");
  expect(simulation.result().turns).toBe(0);
});
