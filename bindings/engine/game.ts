// Copies a Maze Runner game into the engine, has it played, and reads back its state.

import type { RunnerKernels } from "#engine";
import { Report } from "../../assembly/runner/report.js";
import { unpack } from "../points.js";
import type { RunnerResult, Square } from "../puzzles/runner-types.js";
import type { Resident } from "./engine.js";
import type { Pointer } from "./heap.js";
import { type GenerateEngine, type RunnerEngine, runnerModule } from "./modules.js";

/** A checked setup. */
export interface Game {
  readonly size: number;
  readonly walls: Uint8Array;
  /** The runners, then the exit. */
  readonly points: Int32Array;
  readonly turns: number;
}

export interface GameState extends RunnerResult {
  /** The last turn's. */
  readonly square: Square | null;
}

/** A game as it stands after some turns. */
interface Checkpoint {
  readonly game: Game;
  readonly turns: number;
  readonly moves: number;
}

/** A runner takes as much of the engine's memory as this many cells. */
const CELLS_PER_RUNNER = 16;

function upload({ kernels, heap }: RunnerEngine, { game: { size, walls, points }, turns, moves }: Checkpoint): Pointer {
  heap.sendWords(points);
  const pointer = kernels.createGame(size, points.length - 1, turns, moves);
  heap.writeBytes(kernels.gameWalls(pointer), walls);
  return pointer;
}

function free(kernels: RunnerKernels, pointer: Pointer): void {
  kernels.freeGame(pointer);
}

function readState({ kernels, heap }: RunnerEngine): GameState {
  const report = kernels.outbox();
  const field = (slot: Report): number => heap.readDouble(report, slot);
  const square = field(Report.Side) ? { ...unpack(field(Report.Corner)), size: field(Report.Side) } : null;
  return {
    moves: field(Report.Moves),
    exit: unpack(field(Report.Exit)),
    escaped: field(Report.Escaped),
    turns: field(Report.Turns),
    square,
  };
}

/** Undefined if a runner or the exit stands where none may. */
export function playToEnd(game: Game): GameState | undefined {
  return runnerModule.enter((engine) => {
    const pointer = upload(engine, { game, turns: 0, moves: 0 });
    const isPlayable = engine.kernels.isWellPlaced(pointer);
    if (isPlayable) engine.kernels.playGame(pointer, game.turns);
    free(engine.kernels, pointer);
    return isPlayable ? readState(engine) : undefined;
  });
}

/** A game in progress. If it is evicted, it is played again from its last checkpoint. */
export class Playback {
  readonly #resident: Resident<RunnerKernels>;
  #checkpoint: Checkpoint;
  #played = 0;

  constructor(game: Game) {
    this.#checkpoint = { game, turns: 0, moves: 0 };
    this.#resident = runnerModule.residentOf(this, game.walls.length + CELLS_PER_RUNNER * game.points.length, free);
  }

  /** What is replayed is saved, or games that take turns at evicting each other would start over at every step. */
  #restore(engine: RunnerEngine): Pointer {
    const pointer = upload(engine, this.#checkpoint);
    if (this.#played > this.#checkpoint.turns) {
      engine.kernels.playGame(pointer, this.#played);
      const { turns, moves } = readState(engine);
      const [walls, points] = [this.#readWalls(engine, pointer), this.#readPoints(engine, pointer)];
      this.#checkpoint = { game: { ...this.#checkpoint.game, walls, points }, turns, moves };
    }
    return pointer;
  }

  #enter<T>(job: (engine: RunnerEngine, pointer: Pointer) => T): T {
    return runnerModule.enter((engine) =>
      job(
        engine,
        engine.admit(this.#resident, () => this.#restore(engine)),
      ),
    );
  }

  #readWalls({ kernels, heap }: RunnerEngine, pointer: Pointer): Uint8Array {
    return heap.readBytes(kernels.gameWalls(pointer), this.#checkpoint.game.walls.length);
  }

  #readPoints({ kernels, heap }: RunnerEngine, pointer: Pointer): Int32Array {
    kernels.locateRunners(pointer);
    return heap.readWords(kernels.outbox(), this.#checkpoint.game.points.length);
  }

  playUpTo(turn: number): GameState {
    const state = this.#enter((engine, pointer) => {
      engine.kernels.playGame(pointer, turn);
      return readState(engine);
    });
    this.#played = state.turns;
    return state;
  }

  /** -1 for a runner who has escaped. */
  runners(): Int32Array {
    return this.#enter((engine, pointer) => this.#readPoints(engine, pointer)).subarray(0, -1);
  }

  walls(): Uint8Array {
    return this.#enter((engine, pointer) => this.#readWalls(engine, pointer));
  }
}

/** Copies out a game that the engine read or generated. */
export function readGame(
  { kernels, heap }: RunnerEngine | GenerateEngine,
  size: number,
  runners: number,
  turns: number,
): Game {
  const points = heap.readWords(kernels.outbox(), runners + 1);
  return { size, points, walls: heap.readBytes(kernels.outbox() + points.byteLength, size * size), turns };
}
