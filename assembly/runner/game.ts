// The turn loop of Maze Runner.
import { NOWHERE, Point } from "../grid/point";
import { inbox, openOutbox } from "../memory/mailbox";
import { allocateRecord, freeRecord, Span } from "../memory/span";
import { Board } from "./board";
import { Distant, LONGEST_WAIT } from "./distant";
import { Groups } from "./groups";
import { BLOCKED, Movers } from "./movers";
import { Report } from "./report";
import { turnWalls } from "./rotation";
import { hashPoint, Sleepers } from "./sleepers";
import { cornerOf, NO_SQUARE, reachOf, Square, turned } from "./square";
import { Standing } from "./standing";
import { BAND, WallColumns } from "./wall-columns";

/** Settling costs a few turns' worth of steps, so it waits until idle groups have wasted as much, or this long. */
const IDLE_TURNS_BEFORE_SETTLING = 3;
const TURNS_BEFORE_SETTLING = LONGEST_WAIT;
/** Setting groups aside costs about a turn, so it is tried only this often, and with at least this many turns to play. */
const SHORTEST_WAIT = 4;

const MEETING_BITS = 13;
/** For each hash of a cell, the mover last seen with it. A stale or lost entry only postpones a merge. */
const lastSeen = Span.zeroed<i32>(1 << MEETING_BITS);

@unmanaged
@final
export class Game {
  board: Board;
  groups: Groups;
  movers: Movers;
  sleepers: Sleepers;
  distant: Distant;
  runners: i32;
  escaped: i32;
  turns: i32;
  moves: i64;
  /** The last turn's square. */
  square: Square;
  idleSinceSettling: i32;
}

/**
 * Takes up a game after `turns` turns and `moves` moves, from the runners and the exit in the inbox. Its walls are
 * to be written to `gameWalls`.
 */
export function createGame(size: i32, runners: i32, turns: i32, moves: f64): Game {
  const game = allocateRecord<Game>();
  game.board = allocateRecord<Board>();
  game.board.size = size;
  game.board.walls = Span.padded<u8>(size * size, BAND * size);
  game.board.standing = Standing.everywhere(size);
  game.board.columns = WallColumns.create(size);
  game.board.exit = inbox<Point>()[runners];
  game.groups = Groups.create(runners);
  game.movers = allocateRecord<Movers>();
  game.movers.enrol(inbox<Point>(), runners, size, game.groups);
  game.sleepers = Sleepers.create(size, runners);
  game.distant = Distant.create();
  game.runners = runners;
  game.escaped = runners - game.movers.count;
  game.turns = turns;
  game.moves = i64(moves);
  game.square = NO_SQUARE;
  return game;
}

export function gameWalls(game: Game): Span<u8> {
  return game.board.walls;
}

/** Whether the exit and the runners of a new game are all on empty cells, and no runner is on the exit. */
export function isWellPlaced(game: Game): bool {
  const board = game.board;
  let faults = i32(load<u8>(board.address(board.exit)));
  for (let index = 0; index < game.movers.count; index++) {
    const at = game.movers.at[index];
    faults |= i32(load<u8>(board.address(at))) | i32(at === board.exit);
  }
  return !faults;
}

export function freeGame(game: Game): void {
  game.board.walls.free();
  game.board.standing.free();
  game.board.columns.free();
  freeRecord(game.board);
  game.groups.free();
  game.movers.free();
  game.sleepers.free();
  game.distant.free();
  freeRecord(game);
}

/**
 * Empties `source`, which may be the movers themselves. Its BLOCKED groups fall asleep, and the others join the movers,
 * merging where they share a cell.
 */
function sortOut(game: Game, source: Movers): void {
  const movers = game.movers;
  const count = source.count;
  source.count = 0;
  let kept = movers.count;
  for (let index = 0; index < count; index++) {
    const at = source.at[index];
    const weight = source.weight[index];
    const group = source.group[index];
    const slot = hashPoint(at, MEETING_BITS);
    const other = lastSeen[slot];
    if (at & BLOCKED) {
      game.sleepers.add(at & ~BLOCKED, weight, group, game.groups);
    } else if (other < kept && movers.at[other] === at) {
      movers.weight[other] += weight;
      game.groups.merge(group, movers.group[other]);
    } else {
      lastSeen[slot] = kept;
      movers.put(kept++, at, weight, group);
    }
  }
  movers.count = kept;
}

/** Puts blocked movers to sleep and merges those that share a cell. */
function settle(game: Game): void {
  const at = game.movers.at;
  for (let index = 0, count = game.movers.count; index < count; index++)
    at[index] |= BLOCKED * u32(game.board.blocks(at[index]));
  sortOut(game, game.movers);
  game.idleSinceSettling = 0;
}

/** Decides which groups need not be stepped in the coming turns. */
function regroup(game: Game, lastTurn: i32): void {
  const turns = game.turns;
  if (turns % SHORTEST_WAIT === 0 && lastTurn - turns >= SHORTEST_WAIT && !game.distant.isWaiting)
    game.distant.takeFrom(game.movers, game.board);
  const wasteful = game.idleSinceSettling > IDLE_TURNS_BEFORE_SETTLING * game.movers.count;
  if (wasteful || (turns > 0 && turns % TURNS_BEFORE_SETTLING === 0)) settle(game);
}

/** The square to turn, once the movers have stepped. The distant groups catch up here if they can wait no longer. */
function chooseSquare(game: Game, lastTurn: i32): Square {
  const exit = game.board.exit;
  const distant = game.distant;
  const square = game.sleepers.improve(game.movers.square, exit);
  if (!distant.isWaiting) return square;
  distant.missTurn(exit);
  const isSure = distant.allows(square, exit);
  if (isSure && game.turns < lastTurn && game.turns % LONGEST_WAIT !== 0) return square;
  game.moves += distant.catchUp(game.board);
  const best = isSure ? square : distant.improve(square, exit);
  sortOut(game, distant.waiting);
  return best;
}

/** After `lastTurn`, no group is left waiting. */
export function playTurn(game: Game, lastTurn: i32): void {
  const board = game.board;
  const movers = game.movers;
  regroup(game, lastTurn);
  game.turns++;
  movers.step(board, game.groups);
  game.moves += movers.moved;
  game.escaped += movers.escaped;
  game.idleSinceSettling += movers.idle;
  game.square = NO_SQUARE;
  if (game.escaped === game.runners) return;

  const oldExit = board.exit;
  const square = chooseSquare(game, lastTurn);
  game.square = square;
  turnWalls(board, cornerOf(square), reachOf(square) + 1);
  board.exit = turned(square, oldExit);
  game.sleepers.wake(square, board, oldExit, movers);
  movers.rotate(square);
}

/** Plays up to and including `lastTurn`, or until all have escaped. Leaves a `Report` in the outbox. */
export function playGame(game: Game, lastTurn: i32): void {
  while (game.turns < lastTurn && game.escaped < game.runners) playTurn(game, lastTurn);
  const report = openOutbox<f64>(Report.Length);
  report[Report.Moves] = f64(game.moves);
  report[Report.Exit] = game.board.exit;
  report[Report.Escaped] = game.escaped;
  report[Report.Turns] = game.turns;
  report[Report.Corner] = cornerOf(game.square);
  report[Report.Side] = game.square === NO_SQUARE ? 0 : reachOf(game.square) + 1;
}

/** Leaves each runner's cell in the outbox, or NOWHERE once it has escaped, and then the exit. */
export function locateRunners(game: Game): void {
  const movers = game.movers;
  // The sleepers' table has a slot for every group, and those of the movers are unused.
  const cellOfGroup = game.sleepers.at;
  for (let index = 0; index < movers.count; index++) cellOfGroup[movers.group[index]] = movers.at[index];
  const cells = openOutbox<Point>(game.runners + 1);
  cells[game.runners] = game.board.exit;
  for (let runner = 0; runner < game.runners; runner++) {
    const group = game.groups.groupOf(runner);
    cells[runner] = group < 0 ? NOWHERE : cellOfGroup[group];
  }
}
