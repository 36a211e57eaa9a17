// Opens the user's own maps on the board, and saves the board to a file.
import { init } from "gridwave";
import { Cancelled, type Jobs } from "../jobs.js";
import type { Board } from "../model/board.js";
import { button, el, field } from "../ui/dom.js";
import { hint, reveal, section } from "../ui/layout.js";
import type { Notice } from "../ui/notice.js";
import { nameOf, sourceForm } from "../ui/sources.js";
import { MapStrip } from "./map-strip.js";
import { mayBeMended } from "./options-form.js";
import { saveBoard } from "./saved-board.js";
import type { Attempt, LoadedBoard, Outcome, ReadInput, Reading, SavedSettings } from "./types.js";

export type { LoadedBoard };

interface Host {
  readonly jobs: Jobs;
  readonly notice: Notice;
  /** Puts a map that has been read on the board. */
  adopt(map: LoadedBoard): void;
  board(): Board | undefined;
  /** Those to save with the board. */
  settings(): SavedSettings;
}

const EXAMPLE = "S..#....\n.#.#.##.\n.#...#.G";
const TRY_AGAIN = "check your connection and try again, or reload the page.";
/** Some browsers read a download's address well after the click. */
const DOWNLOAD_MS = 60_000;

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export class MapPanel {
  readonly #host: Host;
  readonly #legend = el("input", {
    className: "code",
    placeholder: "~=5 0=1 1=0",
    autocomplete: "off",
    spellcheck: false,
  });
  readonly #strip = new MapStrip({
    reread: (again) => this.#read({ again }, again.files[0].name),
    giveUp: () => {
      this.#host.notice.show([]);
      this.#showMap();
    },
  });
  #board?: Board;
  /** What the board was read from. */
  #map?: LoadedBoard;
  /** The last reading, if it was refused. The next file may belong with it, or with the map on the board. */
  #refused?: Reading;
  #latest?: ReadInput;
  /** For the card. */
  readonly notes = this.#strip.element;
  /** For the side panel. */
  readonly element = section(
    "Your own map",
    sourceForm(EXAMPLE, (source) => this.load(source), field("Legend: cell=cost, 0 for a wall", this.#legend, "wide")),
    hint("Or drop files on the page: text, a picture, a saved board, or a Tiled, LDtk, ROS or Moving AI map."),
    button("Save the board", () => this.#save()),
  );

  constructor(host: Host) {
    this.#host = host;
  }

  load(source: string | File[]): Promise<void> {
    return this.#read({ source, legend: this.#legend.value }, nameOf(source));
  }

  /** `undefined` for a board that was not read. While the board is the same one, a refused map keeps its choices. */
  show(map: LoadedBoard | undefined): void {
    const board = this.#host.board();
    const isSame = map === this.#map && (this.#board === undefined || board === this.#board);
    [this.#map, this.#board] = [map, board];
    if (!isSame) this.#showMap();
  }

  #showMap(): void {
    this.#refused = undefined;
    this.#strip.show(this.#map);
  }

  async #read(input: ReadInput, name: string): Promise<void> {
    const { jobs, notice } = this.#host;
    this.#latest = input;
    notice.show([]);
    const earlier = [this.#refused, this.#map?.reading].filter((reading) => reading !== undefined);
    let outcome: Outcome;
    try {
      outcome = await jobs.run("readBoard", { ...input, earlier });
    } catch (error) {
      if (input !== this.#latest) return;
      // The controls are made anew, since they may show a choice that was cancelled.
      this.#strip.show(undefined);
      this.#strip.show(this.#map);
      if (error instanceof Cancelled) return;
      jobs.restart();
      return notice.fail("The page's map reader did not load, or has crashed", new Error(TRY_AGAIN));
    }
    if ("again" in input && outcome.reading) this.#strip.update(outcome);
    else this.#strip.show(this.#worthShowing(outcome));
    if ("problem" in outcome) {
      this.#refused = outcome.reading ?? this.#refused;
      return notice.fail(`Cannot read ${outcome.reading?.files[0].name ?? name}`, new Error(outcome.problem));
    }
    this.#host.adopt(outcome);
    reveal(this.notes);
  }

  /** A refused map takes the strip only if an option could mend it. */
  #worthShowing(outcome: Outcome): Attempt | undefined {
    return !outcome.reading || ("problem" in outcome && !mayBeMended(outcome)) ? this.#map : outcome;
  }

  async #save(): Promise<void> {
    const { notice, board, settings } = this.#host;
    const contents = board()?.contents;
    if (!contents) return notice.show(["There is no board to save yet."]);
    const file = this.#map?.reading.files[0];
    const stem = file && typeof file.data !== "string" ? file.name.replace(/\.[^.]*$/, "") : "";
    try {
      // Not a job, which would cancel a board that is being made.
      await init();
      download(`${stem || "board"}.gridwave`, saveBoard(contents, settings()));
    } catch (error) {
      notice.fail("Cannot save the board", error);
    }
  }
}
