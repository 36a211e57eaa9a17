// The lever maze, from rows of text to the number of steps.
import { escapeTask } from "../../bindings/cli/bench/tasks.js";
import { textbookEscape } from "../baselines/escape-textbook.js";
import { tunedEscapeAStar, tunedEscapeBfs } from "../baselines/escape-tuned.js";
import type { Suite } from "../harness/suite.js";
import { FAMILIES, puzzles } from "../workloads.js";

const JUDGE_SIDE = 100;
const LARGE_SIDE = 4000;
/** Two are enough to show how time grows with the side, and keep the run short. */
const LARGE_FAMILIES = { random: FAMILIES.random, maze: FAMILIES.maze };
const CELLS_IN_ALL = 12_000_000;

const mazesAt = (size: number): number => Math.min(500, Math.max(2, Math.floor(CELLS_IN_ALL / size ** 2)));

export const escapeSuite: Suite<string[], null> = {
  name: "Lever maze (escape)",
  about: "One input is a maze, from its rows of text to the number of steps.",
  tables: ["first call", "memory"],
  sizes: [JUDGE_SIDE, 1000, LARGE_SIDE],
  contenders: [
    { name: "gridwave", setUp: () => ({ solve: escapeTask.solve }) },
    { name: "tuned BFS", setUp: () => ({ solve: tunedEscapeBfs }) },
    { name: "tuned A*", setUp: () => ({ solve: tunedEscapeAStar }) },
    { name: "textbook", setUp: () => ({ solve: textbookEscape }), maxSize: 1000 },
  ],
  workloads: (size) =>
    Object.entries(size === LARGE_SIDE ? LARGE_FAMILIES : FAMILIES).map(([name, family]) => ({
      name,
      optional: size === JUDGE_SIDE && !(name in LARGE_FAMILIES),
      optionalContenders: ["textbook"],
      trial: () =>
        puzzles(mazesAt(size), (seed) => escapeTask.generate({ ...family, width: size, height: size, seed })),
    })),
};
