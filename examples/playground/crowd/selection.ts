// The Gather tool. A drag selects the units in a box, and a click tells those to gather.
import type { Point } from "gridwave";
import type { Frame } from "../board/overlay.js";
import { strokeWithHalo } from "../board/pen.js";
import type { Tool } from "../board/tools.js";
import { gap } from "../model/points.js";
import { UNIT_KINDS } from "./kinds.js";
import { type Moment, snapshotAt, trackOf, unitsIn } from "./moment.js";
import type { Playback } from "./playback.js";
import { NOWHERE, type Snapshot } from "./protocol.js";

/** In cells. A hand that clicks may slip into the next cell. */
const CLICK_SLOP = 1;
/** In pixels. */
const FLAG = { height: 20, width: 12 };

/** Its opposite corners, as cells. */
type Box = readonly [Point, Point];

/** In cells from the board's top left corner. */
function cornersOf([from, to]: Box): Box {
  const along = (pick: typeof Math.min, extra: number): Point => ({
    x: pick(from.x, to.x) + extra,
    y: pick(from.y, to.y) + extra,
  });
  return [along(Math.min, 0), along(Math.max, 1)];
}

/** The units that are drawn over the middle of any of its cells. */
function unitsInBox(moment: Moment, box: Box): number[] {
  const [first, last] = cornersOf(box);
  const snapshot = snapshotAt(moment);
  return unitsIn(snapshot).filter((unit) => {
    const [{ x, y }] = trackOf(moment, unit, 1);
    const reach = (UNIT_KINDS[snapshot.kinds[unit]].size - 1) / 2;
    return x + reach >= first.x && x - reach <= last.x && y + reach >= first.y && y - reach <= last.y;
  });
}

export class Selection {
  /** By their indices. */
  units: ReadonlySet<number> = new Set();
  /** Whether they have been told where to gather. */
  isSent = false;
  #box?: Box;

  readonly tool: Tool = {
    label: "Gather",
    title: "Drag a box to select units, and then click where they should gather",
    look: { outline: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0" },
    press: (_, cell) => {
      this.#box = [cell, cell];
    },
    drag: (_, cell) => {
      this.#box &&= [this.#box[0], cell];
    },
  };

  /** Called at the end of any tool's stroke. With no units selected, a click selects the one under it. */
  finish(playback: Playback): void {
    const [box, { moment, board }] = [this.#box, playback];
    this.#box = undefined;
    if (!box || !moment) return;
    if (this.units.size === 0 || gap(...box) > CLICK_SLOP) {
      this.units = new Set(unitsInBox(moment, box));
      this.isSent = false;
    } else if (board.contains(box[0])) {
      playback.command({ gather: [...this.units], at: box[0] });
      this.isSent = true;
    }
  }

  clear(): void {
    this.units = new Set();
  }

  /** Drops the units that have left the map. */
  keepTo({ cells }: Snapshot): void {
    this.units = new Set([...this.units].filter((unit) => (cells[unit] ?? NOWHERE) !== NOWHERE));
  }

  /** Draws the box that is being dragged, and a flag wherever units gather. */
  draw(frame: Frame, rallies: readonly Point[]): void {
    const { camera, palette } = frame;
    const lines = new Path2D();
    if (this.#box) {
      const [first, last] = cornersOf(this.#box).map((corner) => camera.pointOf(corner));
      lines.rect(first.x, first.y, last.x - first.x, last.y - first.y);
    }
    for (const rally of rallies) {
      const { x, y } = camera.centreOf(rally);
      lines.moveTo(x, y);
      lines.lineTo(x, y - FLAG.height);
      lines.lineTo(x + FLAG.width, y - 0.75 * FLAG.height);
      lines.lineTo(x, y - 0.5 * FLAG.height);
    }
    strokeWithHalo(frame, lines, palette.path, 2);
  }
}
