// Maze Runner: runners head for an exit while the maze turns around them.
import { wholeNumber } from "../arguments.js";
import { type Game, type GameState, Playback, playToEnd } from "../engine/game.js";
import { printGame } from "../engine/game-text.js";
import { invalid, quote } from "../error.js";
import { decoded } from "../formats/bytes.js";
import { readGameText } from "../formats/runner-text.js";
import { unpack } from "../points.js";
import { STATE, setState } from "../state.js";
import type { Bytes, Point, Raster } from "../types.js";
import { checkPlaces, packGame, unpackGame } from "./runner-setup.js";
import type { RunnerGame, RunnerResult, RunnerSetup, Square } from "./runner-types.js";

function gameOf(given: string | Bytes | RunnerSetup, copy: boolean): Game {
  const input = decoded(given, "the game");
  return typeof input === "string" ? readGameText(input) : packGame(input, copy);
}

function resultOf({ moves, exit, escaped, turns }: GameState): RunnerResult {
  return { moves, exit: { ...exit }, escaped, turns };
}

/**
 * Plays a game to its end. It refuses a malformed game, and one beyond the limits.
 * @example
 * const game = generateRunner({ size: 10, runners: 3, turns: 1, seed: 1 });
 * console.log(solveRunner(game).turns); // 1
 */
export function solveRunner(input: string | Bytes | RunnerSetup): RunnerResult {
  const game = gameOf(input, false);
  // The engine has the runners sorted, so it finds a misplaced one sooner. Only the error needs to know which.
  const state = playToEnd(game);
  if (!state) checkPlaces(game);
  return resultOf(state as GameState);
}

/**
 * Reads a game in the judge's text format. It refuses a malformed game, and one beyond the limits.
 * @example
 * console.log(parseRunner("2 1 5\n0 0\n0 0\n1 1\n2 2").exit); // { x: 1, y: 1 }
 */
export function parseRunner(input: string | Bytes): RunnerGame {
  const text = decoded(input, "the game");
  if (typeof text !== "string") throw invalid(`the game must be a string or bytes, not ${quote(text)}`);
  return unpackGame(readGameText(text));
}

/**
 * Writes a game in the judge's text format. It refuses a malformed game, and one too long for a string.
 * @example
 * const game = generateRunner({ size: 10, runners: 3, turns: 1, seed: 1 });
 * console.log(formatRunner(game).split("\n")[0]); // 10 3 1
 */
export function formatRunner(setup: RunnerSetup): string {
  return printGame(checkPlaces(packGame(setup, false)));
}

interface Progress {
  readonly game: Game;
  readonly playback: Playback;
  latest: GameState;
}

/**
 * A game that is played a turn, or some turns, at a time.
 * @example
 * const game = generateRunner({ size: 10, runners: 3, turns: 1, seed: 1 });
 * const simulation = new RunnerSimulation(game);
 * simulation.step();
 * console.log(simulation.done); // true
 */
export class RunnerSimulation {
  /** @internal */
  declare readonly [STATE]: () => Progress;

  /** Starts a game from the judge's text or a setup. It refuses a malformed game, and one beyond the limits. */
  constructor(input: string | Bytes | RunnerSetup) {
    const game = checkPlaces(gameOf(input, true));
    const latest = { moves: 0, exit: unpack(game.points[game.points.length - 1]), escaped: 0, turns: 0, square: null };
    setState<Progress>(this, { game, playback: new Playback(game), latest });
  }

  /** True once all have escaped, or the turns are used up. */
  get done(): boolean {
    const { game, latest } = this[STATE]();
    return latest.turns === game.turns || latest.escaped === game.points.length - 1;
  }

  /** Plays one turn. Returns the square that it rotated, or `null` if it rotated none. */
  step(): Square | null {
    if (this.done) return null;
    this.run(1);
    return this[STATE]().latest.square;
  }

  /** Plays that many more turns, or by default to the end. */
  run(turns: number = Infinity): RunnerResult {
    if (turns !== Infinity) wholeNumber(turns, "turns", 0);
    const progress = this[STATE]();
    if (!this.done)
      progress.latest = progress.playback.playUpTo(Math.min(progress.latest.turns + turns, progress.game.turns));
    return this.result();
  }

  /** The result so far. */
  result(): RunnerResult {
    return resultOf(this[STATE]().latest);
  }

  /** Where each runner is, in input order; `null` for one who has escaped. */
  runners(): (Point | null)[] {
    return Array.from(this[STATE]().playback.runners(), (at) => (at === -1 ? null : unpack(at)));
  }

  /** A copy of the walls' durabilities. */
  walls(): Raster<Uint8Array> {
    const { game, playback } = this[STATE]();
    return { width: game.size, height: game.size, data: playback.walls() };
  }
}
