// The main panel of the pathfinding view: the toolbar, the board, and the results of searching it.

import { Cancelled } from "../jobs.js";
import type { Board } from "../model/board.js";
import type { Values } from "../settings.js";
import type { Activity } from "../ui/activity.js";
import { el, setText, vanishingButton } from "../ui/dom.js";
import { Readout } from "../ui/readout.js";
import type { SearchOptions } from "../worker/protocol.js";
import { handleKeys } from "./keyboard.js";
import { handlePointers } from "./pointer.js";
import { remarksOn } from "./remarks.js";
import type { OPTIONS } from "./settings.js";
import { Solver } from "./solver.js";
import { Stage } from "./stage.js";
import { Toolbar } from "./toolbar.js";
import { TOOLS } from "./tools.js";
import { Units } from "./units.js";

type Options = Values<typeof OPTIONS>;

/** Hexagons have no diagonals and no lines of sight. */
function searchOptionsOf(options: Options): SearchOptions {
  const { hex, diagonal, order, smooth, anyAngle, radius, turnCost, breakWalls } = options;
  const isSquare = hex === "none";
  return {
    diagonal: isSquare ? diagonal : "never",
    order,
    isSmooth: isSquare && smooth === "on",
    radius: anyAngle === "on" ? radius : undefined,
    turnCost,
    breakWalls,
  };
}

export class BoardCard {
  readonly stage = new Stage();
  readonly elements: readonly HTMLElement[];
  readonly #toolbar = new Toolbar(TOOLS);
  readonly #units = new Units();
  readonly #solver: Solver;
  readonly #readout = new Readout();
  readonly #caption = el("p", { className: "hint caption", ariaLive: "polite" });
  /** They take no room of their own, because a line that came and went would move the board under a drag. */
  readonly #remarks = el("p", { className: "remarks", role: "status" });
  readonly #resume = vanishingButton("Resume the search", () => this.#retry(), "resume primary");
  #shown?: { board: Board; options: Options };

  /** `finished` is called at the end of each stroke. */
  constructor(activity: Activity, finished: () => void) {
    this.#solver = new Solver(activity, () => this.#draw());
    const editing = { changed: () => this.#shown && this.show(this.#shown.board, this.#shown.options), finished };
    handlePointers(this.stage, this.#toolbar, editing);
    handleKeys(this.stage, this.#toolbar, editing);
    this.#toolbar.element.addEventListener("change", () => this.#draw());
    this.stage.element.append(this.#remarks, this.#resume);
    this.elements = [this.#toolbar.element, this.stage.element, this.#caption, this.#readout.element];
  }

  show(board: Board | undefined, options: Options): void {
    this.#shown = board && { board, options };
    this.stage.surface.inert = !board;
    this.#solver.findPath(board, searchOptionsOf(options));
    this.#solver.findField(options.field === "off" ? undefined : board, searchOptionsOf(options));
    this.#draw();
  }

  #retry(): void {
    this.#solver.retry();
    this.#draw();
  }

  #draw(): void {
    const { answers, failure, isBusy } = this.#solver;
    const { tool } = this.#toolbar;
    setText(this.#caption, `${tool.title}.`);
    this.#resume.hidden = !(failure instanceof Cancelled);
    this.#readout.element.ariaBusy = `${isBusy}`;
    if (!this.#shown) {
      setText(this.#remarks, "");
      this.#readout.show({}, []);
      return;
    }

    const { board, options } = this.#shown;
    const search = searchOptionsOf(options);
    const remarks = remarksOn(board, search, answers, tool.places);
    if (failure && this.#resume.hidden) remarks.unshift(`Cannot search: ${failure.message}`);
    setText(this.#remarks, remarks.join("\n"));
    this.stage.show(board, answers, this.#units.following(board, options.field === "flow" ? answers.field : undefined));

    // Each figure keeps its place while it has no value, so that the card's height never depends on an answer.
    const path = answers.path?.path;
    const [searching, smoothing] = answers.path?.timings ?? [];
    const [isAnyAngle, anyAngle] = [options.anyAngle === "on", path?.anyAngle];
    this.#readout.show(
      {
        Cost: path?.cost ?? (answers.path ? "No way" : "–"),
        ...(isAnyAngle && { "Any-angle length": anyAngle?.way?.length ?? (anyAngle?.timing ? "No way" : "–") }),
        Steps: path?.steps ?? "–",
        Board: `${board.costs.width} × ${board.costs.height}`,
      },
      [
        searching ?? { call: "findPath" },
        ...(search.isSmooth ? [smoothing ?? { call: "smoothPath" }] : []),
        ...(isAnyAngle ? [anyAngle?.timing ?? { call: "findAnyAnglePath" }] : []),
        ...(options.field === "off" ? [] : [answers.field?.timing ?? { call: "distanceField" }]),
      ],
    );
  }
}
