// Checks a Maze Runner setup and packs it for the engine.
import { checkList } from "../arguments.js";
import type { Game } from "../engine/game.js";
import { invalid, quote } from "../error.js";
import { readBytes, sizeOf } from "../grid/cells.js";
import { checkGameSize } from "../limits.js";
import { indexOf, packPoint, unpack } from "../points.js";
import type { RunnerGame, RunnerSetup } from "./runner-types.js";

/** The first of the game's points that stands where none may, and what it stands on. */
export function findMisplaced({ size, walls, points }: Game): { index: number; obstacle: string } | undefined {
  const last = points.length - 1;
  for (let index = 0; index <= last; index++) {
    if (walls[indexOf(points[index], size)]) return { index, obstacle: "a wall" };
    if (points[index] === points[last] && index < last) return { index, obstacle: "the exit" };
  }
  return undefined;
}

/** Unless `copy`, the game may share the caller's walls. What its points stand on is left to `checkPlaces`. */
export function packGame(setup: RunnerSetup, copy: boolean): Game {
  if (typeof setup !== "object" || setup === null || Array.isArray(setup)) {
    throw invalid(`a game must be text or { walls, runners, exit, turns }, not ${quote(setup)}`);
  }
  const { walls, runners, exit, turns } = setup;
  const board = sizeOf(walls, "walls");
  if (board.width !== board.height) throw invalid(`walls must be square, not ${board.width} x ${board.height}`);
  checkList(runners, "runners");
  const runnerCount = runners.length;
  checkGameSize(board.width, runnerCount, turns);
  const points = new Int32Array(runnerCount + 1);
  for (let index = 0; index < runnerCount; index++) points[index] = packPoint(runners[index], board, "runners", index);
  points[runnerCount] = packPoint(exit, board, "exit");
  // The walls are read last, so that none of the caller's getters can run between this check and their use.
  const { width, height, data } = readBytes(walls, "walls", "durability", copy);
  if (width !== board.width || height !== board.height) {
    throw invalid(`walls changed from ${board.width} x ${board.height} to ${width} x ${height} while being read`);
  }
  return { size: width, walls: data, points, turns };
}

export function checkPlaces(game: Game): Game {
  const { points } = game;
  const misplaced = findMisplaced(game);
  if (!misplaced) return game;
  const { index, obstacle } = misplaced;
  const name = index < points.length - 1 ? `runners[${index}]` : "exit";
  throw invalid(`${name} is ${quote(unpack(points[index]))}, on ${obstacle}; it needs an empty cell`);
}

export function unpackGame({ size, walls, points, turns }: Game): RunnerGame {
  const runners = Array.from(points.subarray(0, -1), unpack);
  return { walls: { width: size, height: size, data: walls }, runners, exit: unpack(points[runners.length]), turns };
}
