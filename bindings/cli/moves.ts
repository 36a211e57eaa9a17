// The options of `gridwave path` that say how cells are joined and what moving between them costs.

import type { Diagonal, Facing, Grid, Layout, LayoutChange, MoveOptions, PathOptions } from "../index.js";
import { COMPASS } from "../search/compass.js";
import { type Arguments, numberOption, type Option, wholeOption } from "./command.js";
import { Refusal } from "./refusal.js";

const DIAGONALS: readonly Diagonal[] = ["never", "both-open", "one-open", "always"];
const HEXES: readonly Layout["hex"][] = ["none", "odd-r", "even-r", "odd-q", "even-q"];
const WRAPS: readonly Layout["wrap"][] = ["none", "x", "y", "both"];

/** Routes and key paths take none of these. */
const PLAIN_PATH_OPTIONS = {
  within: { value: "GAP", help: "stop at any cell this near to a goal" },
  "turn-cost": { value: "N", help: "add this for each notch turned, up to 65535" },
  facing: { value: "HEADING", help: "before the first step: east, south-east, south, ...", choices: COMPASS },
  "fewest-turns": { help: "of the cheapest paths, take one that turns least" },
  "break-walls": { value: "N", help: "enter up to this many walls, at a cost of 1 each" },
} satisfies Record<string, Option>;

export const MOVE_OPTIONS = {
  hex: { value: "LAYOUT", help: "hexagons: odd-r, even-r, odd-q or even-q", choices: HEXES },
  wrap: { value: "AXIS", help: "join opposite sides: x, y or both", choices: WRAPS },
  diagonal: { value: "RULE", help: "never (default), both-open, one-open or always", choices: DIAGONALS },
  "diagonal-cost": { value: "N", help: "a diagonal step's length: 1, 1.5 or sqrt2 (default)" },
  ...PLAIN_PATH_OPTIONS,
} satisfies Record<string, Option>;

export interface Moves {
  readonly layout: LayoutChange;
  /** What every search takes. */
  readonly steps: MoveOptions;
  /** What only a plain path takes. */
  readonly plain: PathOptions;
}

/** Numbers are checked here, so that a refusal names the option as typed and does not wait for the input. */
export function chooseMoves(args: Arguments): Moves {
  const { options } = args;
  const search = ["via", "keys"].find((name) => options.has(name));
  const unsupported = Object.keys(PLAIN_PATH_OPTIONS).find((name) => options.has(name));
  if (search && unsupported) throw new Refusal(`--${unsupported} and --${search} cannot be combined; choose one`);

  const within = numberOption(args, "within");
  if (within !== undefined && within < 0)
    throw new Refusal(`--within needs a number from 0, not ${options.get("within")}`);
  return {
    layout: { hex: options.get("hex"), wrap: options.get("wrap") } as LayoutChange,
    steps: { diagonal: options.get("diagonal") as Diagonal | undefined, diagonalCost: diagonalCostOf(args) },
    plain: {
      within,
      turnCost: wholeOption(args, "turn-cost", 65_535),
      facing: options.get("facing") as Facing | undefined,
      fewestTurns: options.has("fewest-turns"),
      breakWalls: wholeOption(args, "break-walls", 255),
    },
  };
}

/** A grid with edges refuses `setLayout`, so it is called only for a change. */
export function applyLayout(grid: Grid, { hex = grid.layout.hex, wrap = grid.layout.wrap }: LayoutChange): void {
  if (hex !== grid.layout.hex || wrap !== grid.layout.wrap) grid.setLayout({ hex, wrap });
}

function diagonalCostOf({ options }: Arguments): number | undefined {
  const text = options.get("diagonal-cost");
  if (text === undefined) return undefined;
  const cost = text === "sqrt2" ? Math.SQRT2 : Number(text);
  if ([1, 1.5, Math.SQRT2].includes(cost)) return cost;
  throw new Refusal(`--diagonal-cost needs 1, 1.5 or sqrt2, not "${text}"`);
}
