// `gridwave path --any-angle`: the shortest way in straight lines.
import { FINE } from "../../assembly/boundary.js";
import { type AnyAnglePath, findAnyAnglePath, type Grid, GridwaveError, type Point } from "../index.js";
import type { LoadedMap, Position } from "../maps/reader.js";
import { type Arguments, numberOption, type Option } from "./command.js";
import { cellUnder, pointsAlong } from "./draw/line.js";
import { GOAL, pathScene, STEP } from "./draw/path.js";
import { writePng } from "./draw/png.js";
import { START } from "./draw/scene.js";
import { drawScene } from "./draw/terminal.js";
import { checkUnits, choosePlaces, isByCoordinates, itineraryOf } from "./itinerary.js";
import { withMapFile } from "./map-input.js";
import { chooseReading } from "./map-options.js";
import { marginOf, noteMargin } from "./margin.js";
import { MOVE_OPTIONS } from "./moves.js";
import { write } from "./output.js";
import { checkNotOverwritten } from "./output-files.js";
import type { NamedPoint } from "./points.js";
import { announce } from "./progress.js";
import { note, Refusal } from "./refusal.js";
import { chooseView } from "./view.js";

export const ANY_ANGLE_OPTIONS = {
  "any-angle": { help: "find the shortest way in straight lines, not steps" },
  radius: { value: "CELLS", help: "with that, how far a square body reaches (default 0)" },
} satisfies Record<string, Option>;

const NOT_TAKEN = ["via", "best-order", "keys", "prepare", "save", ...Object.keys(MOVE_OPTIONS)];

export async function runAnyAngle(args: Arguments): Promise<void> {
  const other = NOT_TAKEN.find((name) => args.options.has(name));
  if (other) throw new Refusal(`--${other} and --any-angle cannot be combined; choose one`);
  const radius = numberOption(args, "radius") ?? 0;
  if (radius < 0) throw new Refusal(`--radius needs a number from 0, not ${args.options.get("radius")}`);
  const view = chooseView(args);
  const places = choosePlaces(args);
  if (places.goals.length > 1) throw new Refusal("with --any-angle, --to can be given only once");

  const margin = isByCoordinates(places) ? "open" : undefined;
  const reading = { ...chooseReading(args), margin } as const;
  const map = await withMapFile(args.operand, (file) => file.read(reading));
  checkNotOverwritten({ png: view.png });
  checkUnits(places, map);
  const { grid } = map;
  checkShape(grid);
  const units = exactUnits(map);
  const { from, goals } = itineraryOf(places, { ...map, ...units });
  if (goals.length > 1)
    throw new Refusal(`--any-angle takes one goal, and --to marks ${goals.length} cells; give --to X,Y`);
  const ends = [from, goals[0]];
  for (const end of ends) checkInside(grid, end);

  const way = announce("searching", grid.width * grid.height, () => search(grid, from, goals[0], radius));
  for (const end of way ? [] : ends) {
    if (search(grid, end, end, radius)) continue;
    note(radius ? `a body with a radius of ${radius} cells does not fit at ${end.name}` : `${end.name} is on a wall`);
  }
  const points = way?.points ?? [];
  const cellsCrossed = (): Point[] => Array.from(pointsAlong(points), (point) => cellUnder(grid, point));
  const isInMargin = margin && marginOf(map);
  if (isInMargin) noteMargin(cellsCrossed(), isInMargin);

  const marks = [START, GOAL].map((tile, index) => ({ tile, points: [cellUnder(grid, ends[index])] }));
  if (view.png) await writePng(view.png, { ...pathScene(grid, null, STEP, marks), line: { points, rgb: STEP.rgb } });
  if (view.show)
    await write(drawScene(pathScene(grid, null, STEP, [{ tile: STEP, points: cellsCrossed() }, ...marks])));
  const cost = way?.cost ?? -1;
  const shown = places.inWorldUnits ? points.map(units.centreOf) : points;
  await write([`${view.json ? JSON.stringify({ cost, points: shown }) : cost}\n`]);
}

function checkShape(grid: Grid): void {
  const { hex, wrap } = grid.layout;
  const shapes = {
    hexagons: hex !== "none",
    wrapping: wrap !== "none",
    "thin walls or ledges": grid.edges().length > 0,
    links: grid.links().length > 0,
  };
  const shape = Object.entries(shapes).find(([, isThere]) => isThere)?.[0];
  if (shape) throw new Refusal(`--any-angle needs plain squares, and this map has ${shape}; leave it out`);
}

function checkInside({ width, height }: Grid, { x, y, name }: NamedPoint): void {
  const [right, bottom] = [width - 0.5, height - 0.5];
  if (x >= -0.5 && y >= -0.5 && x <= right && y <= bottom) return;
  throw new Refusal(`${name} is outside the grid: x runs from -0.5 to ${right} and y from -0.5 to ${bottom}`);
}

function search(grid: Grid, from: Point, to: Point, radius: number): AnyAnglePath | null {
  try {
    return findAnyAnglePath(grid, from, to, { radius });
  } catch (error) {
    // All else has been checked, and the library's remedy for this is a call.
    if (!(error instanceof GridwaveError) || error.code !== "INVALID_INPUT") throw error;
    throw new Refusal(
      "--any-angle needs all open cells to cost the same; leave it out, or give them one cost with --legend",
    );
  }
}

/** The map's conversions, for points anywhere in a cell. On plain squares they are linear, though maybe turned or skewed. */
function exactUnits(map: LoadedMap): Pick<LoadedMap, "cellAt" | "centreOf"> {
  const origin = map.centreOf({ x: 0, y: 0 });
  const fromOrigin = ({ x, y }: Position): Position => ({ x: x - origin.x, y: y - origin.y });
  const [across, down] = [fromOrigin(map.centreOf({ x: 1, y: 0 })), fromOrigin(map.centreOf({ x: 0, y: 1 }))];
  const area = across.x * down.y - across.y * down.x;
  // To the search's own precision, so that rounding cannot push a point on the border outside.
  const snapped = (cells: number): number => Math.round(cells * FINE) / FINE;
  return {
    centreOf: ({ x, y }) => ({ x: origin.x + x * across.x + y * down.x, y: origin.y + x * across.y + y * down.y }),
    cellAt(position): Point {
      const { x, y } = fromOrigin(position);
      return { x: snapped((x * down.y - y * down.x) / area), y: snapped((y * across.x - x * across.y) / area) };
    },
  };
}
