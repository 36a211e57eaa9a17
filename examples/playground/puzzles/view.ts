// A puzzle's view: the worker solves it, and <gridwave-maze> plays it.
import { Cancelled, Jobs } from "../jobs.js";
import { readSettings, type Schema, textOf, type Values } from "../settings.js";
import type { View, ViewState, ViewStore } from "../state/view-state.js";
import { Activity } from "../ui/activity.js";
import { el } from "../ui/dom.js";
import { hint, layout, reveal, section } from "../ui/layout.js";
import { Loader } from "../ui/loader.js";
import { Notice } from "../ui/notice.js";
import { Readout } from "../ui/readout.js";
import { generatorForm } from "../ui/settings-form.js";
import { acceptDropAndPaste, formAround, nameOf } from "../ui/sources.js";
import type { JobTypes, PuzzleAnswer, PuzzleInput } from "../worker/protocol.js";
import type { OwnPuzzle, PuzzleKind } from "./kinds.js";
import { Playback } from "./playback.js";
import { TextBox } from "./text-box.js";

type Input = PuzzleInput<Values<Schema>>;

const STALE = "The puzzle and the answer below are the ones from before.";

/** A text box changes a file's line ends, and a line end after the last row changes nothing. */
const linesOf = (text: string): string => text.replaceAll("\r\n", "\n").trimEnd();

export function puzzleView(kind: PuzzleKind, store: ViewStore<OwnPuzzle>): View<OwnPuzzle> {
  const [activity, notice, readout] = [new Activity(), new Notice(), new Readout()];
  const jobs = new Jobs(activity);
  const loader = new Loader<PuzzleAnswer>(activity, () => show(store.state));
  const generator = generatorForm(kind.schema, (settings) => visit({ settings }, "Cannot generate"));
  const [playback, box] = [new Playback(kind.name), new TextBox(kind.example)];
  let shown: PuzzleAnswer | undefined;

  const solve = (by: Jobs, input: Input): Promise<PuzzleAnswer> =>
    by.run(kind.name, input as JobTypes[typeof kind.name]["input"]);

  function show({ settings, work: [own] }: ViewState<OwnPuzzle>): void {
    const { values, problems } = readSettings(kind.schema, settings);
    notice.showFor(settings, problems);
    generator.show(values);
    const answer = loader.request(own ?? JSON.stringify(values), (by) => solve(by, own ?? { settings: values }));
    // A puzzle may be solved after its view has been left.
    if (!element.hidden) playback.show(store.visitId, answer);
    box.show(store.visitId, own?.source ?? answer?.text ?? "");
    if (answer === shown) return;
    shown = answer;
    readout.show(answer?.figures ?? {}, answer ? [answer.timing] : []);
    if (answer && box.problem) notice.fail("Cannot read the text", new Error(box.problem), STALE);
  }

  /** The state changes only once the new puzzle is solved, so a bad one or a cancel loses nothing. */
  async function visit(input: Input, failure: string): Promise<void> {
    reveal(playback.element);
    notice.show([]);
    const typed = box.element.value;
    try {
      const answer = await solve(jobs, input);
      const isOnShow = shown !== undefined && linesOf(answer.text) === linesOf(shown.text);
      // A draft stays with its own puzzle, unless it has been loaded or that puzzle is asked for again.
      if (isOnShow || ("source" in input && input.source === typed)) box.dropDraft(typed);
      if (isOnShow && "source" in input) return show(store.state);
      const own = { source: answer.text };
      loader.put("source" in input ? own : JSON.stringify(input.settings), answer);
      store.visit("source" in input ? { settings: {}, work: [own] } : { settings: textOf(input.settings), work: [] });
    } catch (error) {
      if ("source" in input && !(error instanceof Cancelled)) box.refuse(input.source, (error as Error).message);
      notice.fail(failure, error, ...(shown ? [STALE] : []));
    }
  }

  function load(sources: string | File[]): void {
    if (typeof sources !== "string" && sources.length > 1) notice.show(["Open one puzzle at a time."]);
    else visit({ source: typeof sources === "string" ? sources : sources[0] }, `Cannot read ${nameOf(sources)}`);
  }

  const stage = el("div", { className: "stage puzzle" }, playback.element, loader.element, activity.element);
  const element = layout(
    [notice.element, stage, readout.element],
    [
      section("Rules", el("p", {}, kind.rules)),
      section("Generator", generator.element),
      section("Your own puzzle", formAround(box.element, load), hint(kind.format)),
    ],
  );
  acceptDropAndPaste(element, load);
  return { element, show, settle: () => jobs.cancel(), hide: () => playback.stop() };
}
