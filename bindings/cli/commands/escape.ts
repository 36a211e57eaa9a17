// `gridwave escape`: the lever maze.
import { findEscape, type Path, parseEscape, solveEscape } from "../../index.js";
import type { Command } from "../command.js";
import { escapeScene } from "../draw/maze.js";
import { writePng } from "../draw/png.js";
import type { Scene } from "../draw/scene.js";
import { drawScene } from "../draw/terminal.js";
import { withBytes } from "../input.js";
import { jsonArray, write } from "../output.js";
import { announce } from "../progress.js";
import { chooseView, type View } from "../view.js";

export const escapeCommand: Command = {
  name: "escape",
  operand: "[FILE]",
  summary: "solve a lever maze",
  details: `Prints the fewest steps from the start (S) to the lever (L) and on to the exit
(E), or -1. O or . is open; X or # is a wall. No FILE, or -, is standard input.`,
  options: {
    json: { help: "print the steps and every point of the walk as JSON" },
    show: { help: "draw the walk on the maze, above the answer" },
    png: { value: "OUT.png", help: "save that drawing as a picture" },
  },
  examples: [
    "gridwave generate escape | gridwave escape --show",
    String.raw`printf 'SOL\nXXO\nEOO\n' | gridwave escape --json`,
    "gridwave generate escape --size 201 | gridwave escape --png walk.png",
  ],

  async run(args): Promise<void> {
    const view = chooseView(args);
    const { steps, walk, scene } = await withBytes(args.operand, (bytes) =>
      announce("solving", bytes.length, () => solve(bytes, view)),
    );
    if (scene && view.png) await writePng(view.png, scene);
    if (scene && view.show) await write(drawScene(scene));
    await write(view.json ? asJson(steps, walk) : [`${steps}\n`]);
  },
};

/** Counting steps is cheaper than tracing them, so the walk is found only for a view that needs it. */
function solve(maze: Uint8Array, { json, show, png }: View): { steps: number; walk?: Path | null; scene?: Scene } {
  if (!json && !show && !png) return { steps: solveEscape(maze) };
  const walk = findEscape(maze);
  return { steps: walk?.cost ?? -1, walk, scene: show || png ? escapeScene(parseEscape(maze), walk) : undefined };
}

function* asJson(steps: number, walk: Path | null | undefined): Generator<string> {
  yield `{"steps":${steps},"points":`;
  yield* jsonArray(walk ?? []);
  yield "}\n";
}
