// Uses every export, member and type of release 0.1.0, with the signatures that it had. It is compiled, never run.
// Edit it only to take an upgrade step from CHANGELOG.md. A later release gets a file of its own.
import type {
  Cells,
  Diagonal,
  DistanceField,
  Field,
  GenerateOptions,
  GenerateRunnerOptions,
  Lock,
  MoveOptions,
  Path,
  PathOptions,
  Point,
  PrepareOptions,
  RangeField,
  Raster,
  Route,
  RouteOptions,
  RunnerGame,
  RunnerResult,
  RunnerSetup,
  Square,
} from "gridwave";
import * as library from "gridwave";
import { Grid, GridwaveError, RunnerSimulation } from "gridwave";
import "gridwave/dist/gridwave.global.js";
import type { GridwaveMaze } from "gridwave/element";

/** Compiles only if a `Given` may be used as a `Wanted`. */
type Fits<Given extends Wanted, Wanted> = [Given, Wanted];

// What a program passes in, written out, so that a public type cannot drift together with the calls that take it.
type XY = { readonly x: number; readonly y: number };
type Goals = XY | readonly XY[];
type Rows = string | readonly string[];
type Plane<Data> = { readonly width: number; readonly height: number; readonly data: Data };
type Values = Plane<ArrayLike<number>> | ArrayLike<ArrayLike<number | boolean>>;
type Rule = "never" | "both-open" | "one-open" | "always";
type Moves = { diagonal?: Rule; avoid?: readonly XY[] };
type Costs = Moves & { maxCost?: number };
type Closest = Costs & { closest?: boolean };
type Stops = Moves & { order?: "given" | "best"; to?: XY };
type Keys = { keys: readonly XY[]; doors: readonly XY[] };
type Setup = { walls: Values; runners: readonly XY[]; exit: XY; turns: number };
type Kind = "maze" | "braid" | "random" | "rooms" | "caves";
type Layout = { kind: Kind; width: number; height: number; seed: number; density?: number };
type Board = { size: number; runners: number; turns: number; seed: number; density?: number };
type Code = "INVALID_INPUT" | "OUT_OF_BOUNDS" | "LIMIT_EXCEEDED" | "ENGINE_UNAVAILABLE";
type Outcome = { moves: number; exit: XY; escaped: number; turns: number };

export type Inputs = [
  Fits<XY, Point>,
  Fits<Plane<ArrayLike<number>>, Raster>,
  Fits<Values, Cells>,
  Fits<Rule, Diagonal>,
  Fits<Moves, MoveOptions>,
  Fits<Costs, MoveOptions>,
  Fits<Closest, PathOptions>,
  Fits<Stops, RouteOptions>,
  Fits<{ diagonal?: Rule }, PrepareOptions>,
  Fits<Keys, Lock>,
  Fits<Setup, RunnerSetup>,
  Fits<Layout, GenerateOptions>,
  Fits<Board, GenerateRunnerOptions>,
];

// An option that was removed would still fit above, as a property too many.
export type OptionNames = [
  Fits<keyof Moves, keyof MoveOptions>,
  Fits<keyof Costs, keyof MoveOptions>,
  Fits<keyof Closest, keyof PathOptions>,
  Fits<keyof Stops, keyof RouteOptions>,
  Fits<"diagonal", keyof PrepareOptions>,
  Fits<keyof Layout, keyof GenerateOptions>,
  Fits<keyof Board, keyof GenerateRunnerOptions>,
];

export type Results = [
  Fits<Point, XY>,
  Fits<Diagonal, Rule>,
  Fits<Raster<Uint8Array>, Plane<Uint8Array>>,
  Fits<RunnerResult, Outcome>,
  Fits<RunnerGame, Setup & { walls: Plane<Uint8Array> }>,
  Fits<Square, { x: number; y: number; size: number }>,
  Fits<Path, Iterable<XY> & { cost: number; length: number; coords: Int32Array; complete: boolean }>,
  Fits<Path["at"], (index: number) => XY | undefined>,
  Fits<Path["toJSON"], () => { cost: number; complete: boolean; points: XY[] }>,
  Fits<Route, Path & { order: readonly number[]; toJSON: () => { order: number[] } }>,
  Fits<Field, { width: number; height: number; at: (cell: XY) => number; toArray: () => Float64Array }>,
  Fits<DistanceField, Field & { next: (cell: XY) => XY | null; pathFrom: (cell: XY) => Path | null }>,
  Fits<RangeField, Field & { pathTo: (cell: XY) => Path | null }>,
  Fits<GridwaveError, Error & { name: "GridwaveError"; code: Code; line?: number; column?: number }>,
];

export const functions: {
  distance: (grid: Grid, from: XY, to: Goals, options?: Costs) => number;
  distanceField: (grid: Grid, goals: Goals, options?: Costs) => DistanceField;
  findEscape: (maze: Rows) => Path | null;
  findKeyPath: (grid: Grid, from: XY, to: Goals, locks: readonly Keys[], options?: Moves) => Path | null;
  findPath: (grid: Grid, from: XY, to: Goals, options?: Closest) => Path | null;
  findRoute: (grid: Grid, from: XY, stops: readonly XY[], options?: Stops) => Route | null;
  formatRunner: (setup: Setup) => string;
  generateEscape: (options: Layout) => string[];
  generateGrid: (options: Layout) => Grid;
  generateRunner: (options: Board) => RunnerGame;
  gridFromImage: (image: Plane<ArrayLike<number>>, options?: { threshold?: number }) => Grid;
  hasLineOfSight: (grid: Grid, from: XY, to: XY) => boolean;
  init: (module?: WebAssembly.Module) => Promise<void>;
  isReachable: (grid: Grid, from: XY, to: XY, options?: Moves) => boolean;
  parseEscape: (maze: Rows) => { grid: Grid; start: XY; lever: XY; exit: XY };
  parseGrid: (text: Rows, legend?: Readonly<Record<string, number>>) => Grid;
  parseRunner: (text: string) => RunnerGame;
  parseScenarios: (text: string) => { map: string; from: XY; to: XY; cost: number }[];
  prepare: (grid: Grid, options?: { diagonal?: Rule }) => void;
  rangeField: (grid: Grid, starts: Goals, options?: Costs) => RangeField;
  smoothPath: (grid: Grid, path: Path) => XY[];
  solveEscape: (maze: Rows) => number;
  solveRunner: (input: string | Setup) => Outcome;
} = library;

export const fromScriptTag: typeof functions = gridwave;

export function useClasses(at: XY, cells: Values, input: string | Setup, code: Code): void {
  const grid = new Grid(2, 3);
  [Grid.fromWalls(cells), Grid.fromCosts(cells), Grid.fromCosts(cells, (value) => value + 1)] satisfies Grid[];
  [grid.width, grid.height, grid.getCost(at)] satisfies number[];
  grid.isWall(at) satisfies boolean;
  grid.setWall(at);
  grid.setWall(at, false);
  grid.setCost(at, 5);
  grid.toCosts() satisfies Plane<Uint8Array>;

  const simulation = new RunnerSimulation(input);
  simulation.done satisfies boolean;
  simulation.step() satisfies Square | null;
  [simulation.run(), simulation.run(2), simulation.result()] satisfies Outcome[];
  simulation.runners() satisfies (XY | null)[];
  simulation.walls() satisfies Plane<Uint8Array>;

  [new GridwaveError(code, ""), new GridwaveError(code, "", { line: 1, column: 2, cause: at })] satisfies Error[];
}

export function useElement(input: Rows | Setup | null, text: string | null, speed: number | null): void {
  const maze: GridwaveMaze = document.createElement("gridwave-maze");
  maze satisfies HTMLElement & {
    puzzle: string;
    src: string;
    speed: number | null;
    autoplay: boolean;
    paused: boolean;
  };
  maze satisfies { value: Rows | Setup | null; result: number | Outcome | null };
  maze satisfies Record<"play" | "pause" | "step" | "reset", () => void>;
  maze.puzzle = text;
  maze.src = text;
  maze.speed = speed;
  maze.autoplay = true;
  maze.value = input;
}
