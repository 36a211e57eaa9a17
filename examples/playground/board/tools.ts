// The tools that edit the board: what each looks like, and what it does on a press or a drag.
import type { Point } from "gridwave";
import type { Board } from "../model/board.js";
import type { LockName, PlacedKind } from "../model/contents.js";
import { paintOneWay, setBorder, type Trace, traceThinWall } from "./edge-tools.js";

/** What is picked beside the tools. */
export interface ToolSettings {
  /** The brush's side, in cells. */
  readonly brush: number;
  readonly lock: LockName;
}

/** Who is told when a pointer or a key edits the board. */
export interface Editing {
  /** After each change. */
  changed(): void;
  /** When the press or the drag is over. All its changes are undone as one. */
  finished(): void;
}

export interface Tool {
  readonly label: string;
  readonly title: string;
  /** A class of board.css for a colour sample, or an icon's outline. */
  readonly look: { swatch: string } | { outline: string };
  /** The setting that the bar shows with it. */
  readonly uses?: keyof ToolSettings;
  readonly places?: PlacedKind;
  /** Whether pressing a marker other than S or G removes it. Other tools drag it. */
  readonly removes?: boolean;
  /** Whether the bar keeps it behind "More tools". */
  readonly isExtra?: boolean;
  /** Acts on the cell that is pressed. */
  press?(board: Board, cell: Point, settings: ToolSettings): void;
  /** Acts on each further cell of a drag. `from` is the cell before it, with which it shares a side. */
  drag?(board: Board, cell: Point, settings: ToolSettings, from: Point): void;
  /** For a pointer, this takes the place of `press` and `drag`. `start` is the place on the board that is pressed. */
  trace?(board: Board, start: Point): Trace;
}

/** A tool that does nothing to the board drags it. */
export const pans = ({ press, drag }: Tool): boolean => !press && !drag;

function painter(label: string, swatch: string, cost: number): Tool {
  const paint = (board: Board, cell: Point, { brush }: ToolSettings): void => board.paint(cell, brush, cost);
  const title = cost === 0 ? "Paint walls" : `Paint cells that cost ${cost} to enter`;
  return { label, title, look: { swatch }, uses: "brush", press: paint, drag: paint };
}

const erase: Tool["press"] = (board, cell, { brush }) => board.erase(cell, brush);
const placeDoor: Tool["press"] = (board, cell, { lock }) => board.addMarker("door", cell, lock);

export const WALL = painter("Wall", "wall", 0);
const FOREST = painter("Forest ×3", "forest", 3);
const WATER = painter("Water ×9", "water", 9);
export const ERASE: Tool = {
  label: "Erase",
  title: "Erase walls, terrain, edges and markers",
  look: { swatch: "floor" },
  uses: "brush",
  removes: true,
  press: erase,
  drag: erase,
};
export const PAN: Tool = {
  label: "Pan",
  title: "Drag the board",
  look: { outline: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2" },
};

/** The tools of the pathfinding board. */
export const TOOLS: readonly Tool[] = [
  WALL,
  FOREST,
  WATER,
  ERASE,
  {
    label: "Stop",
    title: "Place stops to visit on the way to the goal",
    look: { outline: "M10 18s-6-5.5-6-10a6 6 0 0 1 12 0c0 4.5-6 10-6 10zM8 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0" },
    places: "stop",
    press: (board, cell) => board.addMarker("stop", cell),
  },
  {
    label: "Key",
    title: "Place a key, which opens every door of its letter",
    look: { outline: "M2 13.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M9 10.5L16.5 3M15 4.5L17.5 7M12.5 7l2 2" },
    uses: "lock",
    places: "key",
    press: (board, cell, { lock }) => board.addMarker("key", cell, lock),
  },
  {
    label: "Door",
    title: "Place a door, or drag a row of them. It is a wall until its key is fetched",
    look: { outline: "M3 17h14M5 17V3h10v14M12 10v1" },
    uses: "lock",
    places: "door",
    press: placeDoor,
    drag: placeDoor,
  },
  PAN,
  {
    label: "Thin wall",
    title: "Click a border between cells, or drag along borders, to wall them",
    look: { outline: "M3 16V10h7V4h7" },
    isExtra: true,
    drag: (board, cell, _, from) => setBorder(board, [from, cell], "wall"),
    trace: traceThinWall,
  },
  {
    label: "One-way",
    title: "Drag from cell to cell in the direction that may be walked",
    look: { outline: "M8 3v3M8 14v3M3 10h14M13 6l4 4-4 4" },
    uses: "brush",
    isExtra: true,
    drag: (board, cell, { brush }, from) => paintOneWay(board, [from, cell], brush),
  },
  {
    label: "Portal",
    title: "Click two cells to join them by a jump that costs 1",
    look: { outline: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0" },
    isExtra: true,
    places: "portal",
    press: (board, cell) => board.addMarker("portal", cell),
  },
];
