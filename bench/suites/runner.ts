// Maze Runner, from a parsed game to its result.
import { generateRunner, type RunnerGame } from "gridwave";
import { runnerTask, turnsAt } from "../../bindings/cli/bench/tasks.js";
import { textbookRunner } from "../baselines/runner-textbook.js";
import { tunedRunner } from "../baselines/runner-tuned.js";
import type { Suite } from "../harness/suite.js";
import { puzzles } from "../workloads.js";

const JUDGE_SIDE = 10;
const JUDGE_GAMES = 2000;
const LARGE_GAMES = 2;
const EXTRA_DURABILITY = 200;

export const runnerSuite: Suite<RunnerGame, null> = {
  name: "Maze Runner",
  about: "One input is a game. Above a side of 1000, games are a tenth as many turns long.",
  tables: ["first call", "memory"],
  sizes: [JUDGE_SIDE, 1000, 4000],
  contenders: [
    { name: "gridwave", setUp: () => ({ solve: runnerTask.solve }) },
    { name: "tuned", setUp: () => ({ solve: tunedRunner }) },
    { name: "textbook", setUp: () => ({ solve: textbookRunner }), maxSize: 200 },
  ],
  workloads: (size) =>
    size <= JUDGE_SIDE
      ? [{ name: "judge", trial: () => puzzles(JUDGE_GAMES, (seed) => judgeGame(size, seed)) }]
      : [
          { name: "crowd", trial: () => puzzles(LARGE_GAMES, (seed) => manyRunners(size, 0.3, seed)) },
          { name: "stream", trial: () => puzzles(LARGE_GAMES, (seed) => manyRunners(size, 0.02, seed)) },
          { name: "large rotations", trial: () => puzzles(LARGE_GAMES, (seed) => farRunner(size, seed)) },
        ],
};

/** The most runners and turns that the judge allows. */
const judgeGame = (size: number, seed: number): RunnerGame =>
  generateRunner({ size, runners: 10, turns: 100, density: 0.45, seed });

/** Among many walls nearly all are stuck in any one turn; among few they keep flowing to the exit. */
const manyRunners = (size: number, density: number, seed: number): RunnerGame =>
  runnerTask.generate({ size, density, seed });

/**
 * One runner, stuck half the board away from the exit, so that every turn rotates a quarter of the board. With more
 * runners, a rotation soon carries the exit next to one, and the squares become tiny. A rotation wears each wall by
 * one, so the walls start with more durability than the game has turns.
 */
function farRunner(size: number, seed: number): RunnerGame {
  const { walls } = generateRunner({ size, runners: 1, turns: 1, density: 0.45, seed });
  const data = walls.data.map((durability) => durability && durability + EXTRA_DURABILITY);
  const at = (across: number, down: number) => ({ x: Math.floor(across * size), y: Math.floor(down * size) });
  const [runner, exit] = [at(0.2, 0.25), at(0.7, 0.6)];
  for (const { x, y } of [runner, exit]) data[y * size + x] = 0;
  return { walls: { ...walls, data }, runners: [runner], exit, turns: turnsAt(size, 150) };
}
