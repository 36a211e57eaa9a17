// `gridwave path`: the cheapest path across a grid.
import { type Grid, type Point, prepare, saveGrid } from "../../index.js";
import type { LoadedMap } from "../../maps/reader.js";
import { ANY_ANGLE_OPTIONS, runAnyAngle } from "../any-angle.js";
import type { Arguments, Command } from "../command.js";
import { pathScene } from "../draw/path.js";
import { writePng } from "../draw/png.js";
import { drawScene } from "../draw/terminal.js";
import { checkUnits, choosePlaces, isByCoordinates, itineraryOf, leavesNothingToAsk } from "../itinerary.js";
import { type LetteredLock, readKeyMap } from "../key-map.js";
import { withMapFile } from "../map-input.js";
import { chooseReading, MAP_OPTIONS } from "../map-options.js";
import { marginOf, noteMargin } from "../margin.js";
import { applyLayout, MOVE_OPTIONS } from "../moves.js";
import { jsonArray, write } from "../output.js";
import { checkNotOverwritten, checkWritable, writeOutput } from "../output-files.js";
import { type Answer, chooseSearch, type Query, queryOf } from "../path-query.js";
import { checkInside } from "../points.js";
import { announce } from "../progress.js";
import { note, Refusal } from "../refusal.js";
import { chooseView, type View } from "../view.js";

export const pathCommand: Command = {
  name: "path",
  operand: "[FILE]",
  summary: "find the cheapest path across a grid",
  details: `Prints the cost of the cheapest path from --from to --to, or -1. FILE is text
(. is open and # a wall), CSV, a +--+ drawing, a PNG or PGM, a Moving AI, Tiled,
LDtk or ROS map, or a saved grid. No FILE, or -, is standard input.
A PLACE is X,Y, the column and row from 0,0 at the top left, or the name of a
letter, object or entity on the map. --from defaults to the map's only S, and
--to to its only G or E. In a drawn or pictured maze those are its two openings.
With --via, --to can be left out, and the path ends at its last stop.
With --keys, a letter in --legend is terrain, never a key or a door. An E, G, L
or O whose key is not on the map needs a cost there, as in --legend G=1.
Neither --via nor --keys goes with --within, --turn-cost, --facing,
--fewest-turns or --break-walls.
With --any-angle, X,Y may have fractions, and there is one goal and no stop.`,
  options: {
    from: { value: "PLACE", help: "the start" },
    to: { value: "PLACE", help: "the goal; repeat it for the cheapest of several", repeats: true },
    via: { value: "PLACE", help: "a stop on the way; repeat it for several", repeats: true },
    world: { help: "give and print X,Y in the map's pixels or metres" },
    "best-order": { help: "visit up to 16 stops in the cheapest order" },
    keys: { help: "read a to p as keys, and A to P as their doors" },
    ...ANY_ANGLE_OPTIONS,
    ...MOVE_OPTIONS,
    ...MAP_OPTIONS,
    json: { help: "print the cost and every point of the path as JSON" },
    show: { help: "draw the path on the grid, above the answer" },
    png: { value: "OUT.png", help: "save that drawing as a picture" },
    prepare: { help: "index the grid first, for --save to keep" },
    save: { value: "FILE", help: "save the grid, in a form that loads at once" },
  },
  examples: [
    "gridwave generate grid | gridwave path --from 0,0 --to 30,14 --show",
    String.raw`printf '.~.\n...\n' | gridwave path --from 0,0 --to 2,0 --legend '~=5'`,
    String.raw`printf '..\n..\n' | gridwave path --from 0,0 --to 1,1 --diagonal both-open`,
    String.raw`printf 'S#G\n...\n' | gridwave path --save maze.grid`,
    String.raw`printf 'S#G\n...\n' | gridwave path --any-angle --radius 0.25 --json`,
    "echo ..... | gridwave path --from 1,0 --via 4,0 --via 0,0 --best-order",
    "echo a..A. | gridwave path --from 1,0 --to 4,0 --keys --show",
    "echo .#.#. | gridwave path --from 0,0 --to 4,0 --break-walls 2 --show",
  ],

  async run(args): Promise<void> {
    if (args.options.has("any-angle")) return runAnyAngle(args);
    if (args.options.has("radius")) throw new Refusal("--radius needs --any-angle");
    // The options are checked before any input is read.
    const view = chooseView(args);
    const places = choosePlaces(args);
    const search = chooseSearch(args);
    const save = args.options.get("save");
    if (save !== undefined) checkWritable(save);

    const margin = isByCoordinates(places) ? "open" : undefined;
    const map = await readInput(args, margin);
    checkNotOverwritten({ png: view.png, save });
    const { grid, marks, locks } = map;
    checkUnits(places, map);
    if (save !== undefined && locks?.length) {
      throw new Refusal(
        "--save would lose the keys and doors, which a saved grid cannot hold; " +
          "leave out --save, or give their letters costs, as in --legend a=1,A=0",
      );
    }
    applyLayout(grid, search.layout);
    const onlySaves = save !== undefined && !wantsPath(view) && leavesNothingToAsk(places, marks);
    const query = onlySaves ? undefined : queryOf(grid, locks, { ...search, ...itineraryOf(places, map) });
    if (query) checkPoints(grid, query);

    if (args.options.has("prepare")) {
      announce("preparing", grid.width * grid.height, () => prepare(grid, { diagonal: search.steps.diagonal }));
    }
    if (save !== undefined) await writeOutput("save", save, saveGrid(grid));
    if (!query) return;
    const shown = places.inWorldUnits ? (cell: Point) => map.centreOf(cell) : (cell: Point) => cell;
    await answer(grid, query, { ...view, shown, isInMargin: margin && marginOf(map) });
  },
};

interface Input extends LoadedMap {
  readonly locks?: readonly LetteredLock[];
}

interface Presentation extends View {
  /** A cell as --json gives it. */
  shown(cell: Point): Point;
  /** Given where a maze's margin was left open. */
  readonly isInMargin: ((cell: Point) => boolean) | undefined;
}

function readInput(args: Arguments, margin: "open" | undefined): Promise<Input> {
  const { operand, options } = args;
  const reading = { ...chooseReading(args), margin };
  return withMapFile(operand, (file) => (options.has("keys") ? readKeyMap(file, reading) : file.read(reading)));
}

function wantsPath({ json, show, png }: View): boolean {
  return json || show || png !== undefined;
}

async function answer(grid: Grid, { step, marks, measure, trace }: Query, view: Presentation): Promise<void> {
  const search = <Result>(work: () => Result): Result => announce("searching", grid.width * grid.height, work);
  if (measure && !wantsPath(view) && !view.isInMargin) return write([`${printed(search(measure))}\n`]);
  const found = search(trace);
  const { path } = found;
  if (path && view.isInMargin) noteMargin(path, view.isInMargin);
  if (view.png) await writePng(view.png, pathScene(grid, path, step, marks));
  if (view.show) await write(drawScene(pathScene(grid, path, step, marks)));
  await write(view.json ? asJson(found, view.shown) : [`${printed(path?.cost)}\n`]);
}

/** A point on a wall is allowed, but is more often X and Y swapped, or counted from 1, so it gets a note. */
function checkPoints(grid: Grid, { points, mayBeWalls = [] }: Query): void {
  for (const point of points) checkInside(grid, point);
  for (const point of points) {
    if (grid.isWall(point) && !mayBeWalls.includes(point)) note(`${point.name} is on a wall`);
  }
}

function printed(cost = Infinity): number {
  return cost === Infinity ? -1 : cost;
}

function* asJson({ path, extras = {} }: Answer, shown: Presentation["shown"]): Generator<string> {
  yield `{"cost":${printed(path?.cost)},`;
  for (const [name, list] of Object.entries(extras)) yield `"${name}":${JSON.stringify(list)},`;
  if (path?.links.length) yield `"links":${JSON.stringify(path.links)},`;
  yield '"points":';
  yield* jsonArray(path ?? [], shown);
  yield "}\n";
}
