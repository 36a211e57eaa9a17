// Generates or reads the two puzzles, and solves them.
import {
  formatRunner,
  generateEscape,
  generateRunner,
  parseEscape,
  parseRunner,
  RunnerSimulation,
  solveEscape,
} from "gridwave";
import type { JobTypes, PuzzleAnswer, PuzzleInput } from "./protocol.js";
import { report, timed } from "./report.js";
import { reads, textIn } from "./text.js";

/** A game is played in batches of turns that grow to about this long, with a report after each. */
const BATCH_MS = 50;

/** Past either of these a puzzle is not animated. A game's work is its turns times its runners and its side. */
const MOST_CELLS = 512 * 512;
const MOST_WORK = 20_000_000;

/** Refuses the other view's puzzle with a hint, in place of a complaint about its first character. */
function parseOwn<Puzzle>(
  text: string,
  parse: (text: string) => Puzzle,
  parseOther: (text: string) => unknown,
  other: string,
): Puzzle {
  try {
    return parse(text);
  } catch (error) {
    throw reads(parseOther, text)
      ? new Error(`this puzzle is for the ${other} view. Open that view, and load it there.`)
      : error;
  }
}

async function puzzleText<Settings>(
  input: PuzzleInput<Settings>,
  generate: (settings: Settings) => string,
): Promise<string> {
  report("settings" in input ? "Generating" : "Reading");
  if ("settings" in input) return generate(input.settings);
  if (typeof input.source === "string") return input.source;
  return textIn(new Uint8Array(await input.source.arrayBuffer()));
}

export async function answerEscape(input: JobTypes["escape"]["input"]): Promise<PuzzleAnswer> {
  const text = await puzzleText(input, (settings) => generateEscape(settings).join("\n"));
  const { grid } = parseOwn(text, parseEscape, parseRunner, "Maze Runner");
  report("Solving");
  const [steps, timing] = timed("solveEscape", () => solveEscape(text));
  return {
    text,
    isLarge: grid.width * grid.height > MOST_CELLS,
    figures: { "Fewest steps": steps < 0 ? "No way (-1)" : steps },
    timing,
  };
}

export async function answerRunner(input: JobTypes["runner"]["input"]): Promise<PuzzleAnswer> {
  const text = await puzzleText(input, (settings) => formatRunner(generateRunner(settings)));
  const game = parseOwn(text, parseRunner, parseEscape, "Lever maze");
  const [{ moves, exit, escaped, turns }, timing] = timed("RunnerSimulation", () => {
    const simulation = new RunnerSimulation(game);
    for (let batch = 256; !simulation.done; ) {
      const [played, { ms }] = timed("run", () => simulation.run(batch));
      report("Playing the turns", played.turns / game.turns);
      if (ms < BATCH_MS) batch = Math.min(batch * 2, game.turns);
    }
    return simulation.result();
  });
  const figures = {
    "Moves in all": moves,
    "Exit at the end": `row ${exit.y + 1}, column ${exit.x + 1}`,
    "Escaped by the end": `${escaped.toLocaleString("en")} of ${game.runners.length.toLocaleString("en")}`,
    "Turns in all": turns,
  };
  const side = game.walls.width;
  const isLarge = side * side > MOST_CELLS || turns * (game.runners.length + side) > MOST_WORK;
  return { text, isLarge, figures, timing };
}
