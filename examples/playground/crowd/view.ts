// The crowd view: starts the crowd that its state describes, and turns the user's actions into new states.

import type { Raster } from "gridwave";
import { Connection } from "../connection.js";
import { Board, type Stroke } from "../model/board.js";
import { PLAIN_LAYOUT } from "../model/contents.js";
import { pick, readSettings, settingsWith, type Values } from "../settings.js";
import { addPiece, type View, type ViewState, type ViewStore } from "../state/view-state.js";
import { Activity } from "../ui/activity.js";
import { hint, layout, reveal, section } from "../ui/layout.js";
import { Loader } from "../ui/loader.js";
import { Notice } from "../ui/notice.js";
import { generatorForm, optionsForm } from "../ui/settings-form.js";
import { CrowdCard } from "./card.js";
import { Playback } from "./playback.js";
import type { Request } from "./protocol.js";
import { GENERATOR, OPTIONS } from "./settings.js";

const SETTINGS = { ...GENERATOR, ...OPTIONS };

/** The state holds the map and its strokes, but not where the units are: only another map starts them again. */
export function crowdView(store: ViewStore<Stroke>): View<Stroke> {
  const notice = new Notice();
  const loader = new Loader<Playback>(new Activity(), () => show(store.state));
  const card = new CrowdCard(keepStroke);
  const generator = generatorForm(GENERATOR, generate);
  const options = optionsForm(OPTIONS, (values) => store.edit(stateWith(values, store.state.work)));
  let connection: Connection<Request> | undefined;
  let playback: Playback | undefined;
  /** Counts the presses of Generate, each of which starts afresh, even on the same map. */
  let restarts = 0;

  async function start(map: Values<typeof GENERATOR>): Promise<Playback> {
    connection?.close();
    connection = new Connection("crowd-worker.js", "its worker could not be loaded, or has crashed.");
    const costs = await connection.ask<Raster<Uint8Array>>({ map });
    const board = new Board({ costs, markers: [], layout: PLAIN_LAYOUT, edges: [], links: [] });
    return new Playback(board, connection, {
      advanced: () => card.report(),
      failed: (error) => notice.fail("The crowd has stopped", error, "Reload the page to start it again."),
    });
  }

  function show({ settings, work }: ViewState<Stroke>): void {
    const { values, problems } = readSettings(SETTINGS, settings);
    const map = pick(GENERATOR, values);
    playback = loader.request(JSON.stringify([map, restarts]), () => start(map));
    playback?.board.replay(work);
    card.show(playback, pick(OPTIONS, values));
    notice.showFor(settings, problems);
    generator.show(values);
    options.show(values);
  }

  function stateWith(changes: Partial<Values<typeof SETTINGS>>, work: readonly Stroke[]): ViewState<Stroke> {
    return { settings: settingsWith(GENERATOR, OPTIONS, store.state.settings, changes), work };
  }

  function keepStroke(): void {
    addPiece(store, playback?.board.endStroke());
  }

  function generate(map: Values<typeof GENERATOR>): void {
    reveal(card.stage.element);
    restarts++;
    store.visit(stateWith(map, []));
  }

  card.stage.element.append(loader.element);
  const element = layout(
    [notice.element, ...card.elements],
    [
      section(
        "Crowd",
        options.element,
        hint("Each unit walks to a goal of its own, and then takes another. No two ever share a cell."),
        hint("With Gather, drag a box round some units, and then click where they should meet. Release sends them on."),
        hint(
          "Paint walls in their way. A unit under a new wall is moved aside, and one cut off from its goal takes another.",
        ),
      ),
      section(
        "Generator",
        generator.element,
        hint("Density does not apply to a warehouse or a depot. One-cell doors and corridors jam a large crowd."),
      ),
    ],
  );
  element.classList.add("crowd");
  return { element, show, settle: keepStroke };
}
