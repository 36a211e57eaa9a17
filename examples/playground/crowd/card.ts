// The main panel of the crowd view: the toolbar, the board, the play buttons and the figures.

import { handleKeys } from "../board/keyboard.js";
import type { Frame } from "../board/overlay.js";
import { handlePointers } from "../board/pointer.js";
import { Stage } from "../board/stage.js";
import { Toolbar } from "../board/toolbar.js";
import { ERASE, PAN, WALL } from "../board/tools.js";
import { pointOf } from "../model/points.js";
import type { Values } from "../settings.js";
import { el, setText } from "../ui/dom.js";
import { Readout } from "../ui/readout.js";
import { drawUnits } from "./draw-units.js";
import type { Playback } from "./playback.js";
import type { Snapshot } from "./protocol.js";
import { remarkOnRallies, remarkOnRoom, remarkOnSelection } from "./remarks.js";
import { Selection } from "./selection.js";
import type { OPTIONS } from "./settings.js";
import { Transport } from "./transport.js";

type Options = Values<typeof OPTIONS>;

/** One tick's time changes too fast to read. */
function meanTime(snapshots: readonly Snapshot[]): number | undefined {
  const times = snapshots.flatMap(({ ms }) => ms ?? []);
  return times.length > 0 ? times.reduce((sum, ms) => sum + ms) / times.length : undefined;
}

function arrivalsPerTick(snapshots: readonly Snapshot[]): string {
  if (snapshots.length < 2) return "–";
  const [first, last] = [snapshots[0], snapshots[snapshots.length - 1]];
  return ((last.arrivals - first.arrivals) / (last.tick - first.tick)).toFixed(1);
}

export class CrowdCard {
  readonly stage = new Stage();
  readonly elements: readonly HTMLElement[];
  readonly #transport = new Transport({
    toggled: () => this.#update(),
    stepped: () => this.#shown?.playback.step(),
    released: () => this.#release(),
  });
  readonly #selection = new Selection();
  readonly #toolbar = new Toolbar([WALL, { ...ERASE, title: "Erase walls" }, this.#selection.tool, PAN]);
  readonly #readout = new Readout();
  readonly #caption = el("p", { className: "hint caption", ariaLive: "polite" });
  readonly #remarks = el("p", { className: "remarks", role: "status" });
  #shown?: { playback: Playback; options: Options };

  /** `finished` is called at the end of each stroke. */
  constructor(finished: () => void) {
    const editing = {
      changed: () => this.#update(),
      finished: () => {
        if (this.#shown) this.#selection.finish(this.#shown.playback);
        this.report();
        finished();
      },
    };
    handlePointers(this.stage, this.#toolbar, editing);
    handleKeys(this.stage, this.#toolbar, editing);
    this.#toolbar.element.addEventListener("change", () => this.report());
    // A screen reader would never finish reading figures that change with each tick.
    this.#readout.element.ariaLive = "off";
    this.stage.element.append(this.#remarks);
    this.elements = [
      this.#toolbar.element,
      this.stage.element,
      this.#caption,
      this.#transport.element,
      this.#readout.element,
    ];
    document.addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && !this.stage.element.closest("[hidden]")) this.#release();
    });
  }

  show(playback: Playback | undefined, options: Options): void {
    if (playback !== this.#shown?.playback || options.mix !== this.#shown?.options.mix) this.#selection.clear();
    this.#shown = playback && { playback, options };
    this.stage.surface.inert = !playback;
    if (playback) this.#update();
    this.report();
  }

  /** Shows the latest ticks. */
  report(): void {
    this.stage.requestFrame();
    const snapshots = this.#shown?.playback.moment?.snapshots ?? [];
    const newest = snapshots.at(-1);
    if (newest) this.#selection.keepTo(newest);
    const isGathering = Boolean(newest?.rallies.length);
    setText(this.#caption, `${this.#toolbar.tool.title}.`);
    setText(this.#remarks, newest ? this.#remarkOn(newest) : "");
    this.#transport.canRelease = this.#selection.units.size > 0 || isGathering;
    const figures = {
      Units: newest?.size ?? "–",
      "Arrivals a tick": arrivalsPerTick(snapshots),
      Tick: newest?.tick ?? "–",
    };
    this.#readout.show(figures, [{ call: "crowd.step", ms: meanTime(snapshots) }]);
  }

  /** With any tool but Gather, a click would not do what the remark on the selection says. */
  #remarkOn(snapshot: Snapshot): string {
    const isGatherPicked = this.#toolbar.tool === this.#selection.tool;
    return (
      remarkOnRallies(snapshot) || (isGatherPicked && remarkOnSelection(this.#selection)) || remarkOnRoom(snapshot)
    );
  }

  #update(): void {
    if (!this.#shown) return;
    const { playback, options } = this.#shown;
    playback.update({ ...options, isPlaying: this.#transport.isPlaying });
    this.stage.show(playback.board, {}, { draw: (frame) => this.#draw(frame, playback) });
  }

  #draw(frame: Frame, playback: Playback): boolean {
    const isMoving = playback.advance(frame.seconds);
    const { moment, board } = playback;
    if (!moment) return false;
    drawUnits(frame, moment, this.#selection.units);
    const rallies = moment.snapshots[moment.snapshots.length - 1].rallies;
    this.#selection.draw(
      frame,
      rallies.map((cell) => pointOf(cell, board.costs.width)),
    );
    return isMoving;
  }

  #release(): void {
    this.#selection.clear();
    this.#shown?.playback.command("release");
  }
}
