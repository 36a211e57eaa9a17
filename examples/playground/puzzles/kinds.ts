// The rules, settings and example of each of the two puzzle views.
import { choice, DENSITY, KINDS, type Schema, SEED, whole } from "../settings.js";

/** A user's own puzzle. It is the only piece of the view's work. */
export interface OwnPuzzle {
  readonly source: string;
}

export interface PuzzleKind {
  /** The worker's job, and the element's `puzzle`. */
  readonly name: "escape" | "runner";
  readonly rules: string;
  readonly schema: Schema;
  readonly example: string;
  readonly format: string;
}

export const ESCAPE: PuzzleKind = {
  name: "escape",
  rules: "Walk from the start to the lever, and then to the exit, in the fewest steps.",
  schema: {
    kind: choice("Kind", KINDS, "braid"),
    width: whole("Width", 2, 2048, 41),
    height: whole("Height", 2, 2048, 25),
    seed: SEED,
    density: DENSITY,
  },
  example: "SOOOL\nXXXXO\nOOOOE",
  format: "S is the start, L the lever, E the exit, O floor and X a wall.",
};

export const RUNNER: PuzzleKind = {
  name: "runner",
  rules:
    "Each turn the runners step toward the exit. Then the smallest square that holds the exit and a runner " +
    "turns clockwise, and its walls wear down.",
  schema: {
    size: whole("Size", 2, 2048, 12),
    runners: whole("Runners", 1, 100_000, 10),
    turns: whole("Turns", 1, 2 ** 31 - 1, 60),
    seed: SEED,
    density: DENSITY,
  },
  example: "2 1 5\n0 3\n0 0\n1 1\n2 2",
  format: "The size, runners and turns; the board's rows; then each runner and the exit as a row and a column.",
};
