// The pathfinding view: makes the board that its state describes, and turns the user's actions into new states.
import { carryOver, isSameMap, isSameText } from "../files/carry-over.js";
import { type LoadedBoard, MapPanel } from "../files/map-panel.js";
import { readSavedSettings } from "../files/saved-settings.js";
import { Jobs } from "../jobs.js";
import { Board, type Stroke } from "../model/board.js";
import type { BoardContents } from "../model/contents.js";
import { freeMarkers } from "../model/free-markers.js";
import { changedIn, pick, readSettings, settingsWith, type Values } from "../settings.js";
import { addPiece, type View, type ViewState, type ViewStore } from "../state/view-state.js";
import { Activity } from "../ui/activity.js";
import { el } from "../ui/dom.js";
import { hint, layout, reveal, section } from "../ui/layout.js";
import { Loader } from "../ui/loader.js";
import { Notice } from "../ui/notice.js";
import { generatorForm, optionsForm } from "../ui/settings-form.js";
import { acceptDropAndPaste } from "../ui/sources.js";
import { BoardCard } from "./card.js";
import { GENERATOR, MOVES, OPTIONS, SEARCH } from "./settings.js";

/** A piece of the view's work: first the loaded map, unless the board is generated, and then each stroke. */
type Piece = LoadedBoard | Stroke;

const SETTINGS = { ...GENERATOR, ...OPTIONS };
const FREED = "The painting in this link left markers in walls, so they were moved, freed or removed.";

const isMap = (piece: Piece): piece is LoadedBoard => "contents" in piece;
const isStroke = (piece: Piece): piece is Stroke => !isMap(piece);

export function boardView(store: ViewStore<Piece>): View<Piece> {
  const [activity, notice] = [new Activity(), new Notice()];
  // A new board is made in a worker of its own, so the old one keeps answering until the new one is whole.
  const jobs = new Jobs(activity);
  const loader = new Loader<Board>(activity, () => show(store.state));
  const card = new BoardCard(activity, keepStroke);
  const mapPanel = new MapPanel({
    jobs,
    notice,
    adopt,
    board: () => board,
    settings: () => settingsWith({}, OPTIONS, store.state.settings, {}),
  });
  const generator = generatorForm(GENERATOR, generate);
  const search = optionsForm(SEARCH, setOptions, ["order", "smooth", "anyAngle"]);
  const moves = optionsForm(MOVES, setOptions);
  const moreMoves = el("details", {}, el("summary", {}, "Hexagons, wrapping, turns, breaking"), moves.element);
  const heatKey = el("p", { className: "hint heat-key" }, "Near the goal", el("span"), "Far");
  let board: Board | undefined;

  function show({ settings, work }: ViewState<Piece>): void {
    const { values, problems } = readSettings(SETTINGS, settings);
    const [map, strokes, from] = [work.find(isMap), work.filter(isStroke), pick(GENERATOR, values)];
    board = loader.request(map ?? JSON.stringify(from), async (by) => {
      return new Board(map?.contents ?? (await by.run("generateBoard", from)));
    });
    if (board) board.layout = { hex: values.hex, wrap: values.wrap };
    board?.replay(strokes);
    // A link is read before its board is generated, so only now can its strokes be checked against the markers.
    const mending = board?.hasMarkerInWall && freeMarkers(board.origin, strokes);
    if (mending) {
      store.correct({ settings, work: [...work, mending] });
      notice.show([...problems, FREED]);
      return;
    }
    card.show(board, values);

    notice.showFor(settings, problems);
    mapPanel.show(map);
    generator.show(values);
    search.show(values);
    moves.show(values);
    disableIdleControls(values);
    moreMoves.open ||= Object.keys(changedIn(MOVES, values)).length > 0;
    heatKey.hidden = values.field === "off";
  }

  function disableIdleControls({ hex, anyAngle }: Values<typeof OPTIONS>): void {
    const { controls } = search;
    const [isHex, isAnyAngle] = [hex !== "none", anyAngle === "on"];
    controls.diagonal.disabled = controls.smooth.disabled = isHex;
    // If it is on, the board remarks that hexagons have no such path, and the user must be able to turn it off.
    controls.anyAngle.disabled = isHex && !isAnyAngle;
    controls.radius.disabled = isHex || !isAnyAngle;
  }

  /** A loaded map has no generator's settings. */
  function stateWith(changes: Partial<Values<typeof SETTINGS>>, work: readonly Piece[]): ViewState<Piece> {
    return { settings: settingsWith(work.some(isMap) ? {} : GENERATOR, OPTIONS, store.state.settings, changes), work };
  }

  function setOptions(options: Partial<Values<typeof OPTIONS>>): void {
    store.edit(stateWith(options, store.state.work));
  }

  function keepStroke(): void {
    addPiece(store, board?.endStroke());
  }

  function settle(): void {
    keepStroke();
    jobs.cancel();
  }

  /** `key` is what the loader knows the board by. */
  function visit(
    key: unknown,
    contents: BoardContents,
    changes: Partial<Values<typeof SETTINGS>>,
    work: Piece[],
  ): void {
    keepStroke();
    loader.put(key, new Board(contents));
    store.visit(stateWith(changes, work));
  }

  async function generate(from: Values<typeof GENERATOR>): Promise<void> {
    reveal(card.stage.element);
    notice.show([]);
    try {
      visit(JSON.stringify(from), await jobs.run("generateBoard", from), from, []);
    } catch (error) {
      notice.fail("Cannot generate", error);
    }
  }

  function adopt(map: LoadedBoard): void {
    reveal(card.stage.element);
    keepStroke();
    const before = store.state.work.find(isMap);
    // Back must not stop at an entry that changes nothing.
    if (before && !store.state.work.some(isStroke) && isSameText(before, map) && !isSameMap(before, map)) return;
    const problems = before && isSameMap(before, map) ? visitAgain(map, before) : visitNew(map);
    if (problems.length > 0) notice.show(problems);
  }

  /** A map that has no settings of its own takes those in force. Returns what the user must be told. */
  function visitNew(map: LoadedBoard): string[] {
    const saved = map.settings && readSavedSettings(OPTIONS, map.settings);
    visit(map, map.contents, { ...saved?.values, ...map.contents.layout }, [map]);
    return saved?.problems ?? [];
  }

  /** For a map that was read with another option or one more file. The user's strokes and layout stay. */
  function visitAgain(map: LoadedBoard, before: LoadedBoard): string[] {
    const { strokes, problems } = carryOver(store.state.work.filter(isStroke), before, map);
    const { hex } = map.contents.layout;
    visit(map, map.contents, hex === before.contents.layout.hex ? {} : { hex }, [map, ...strokes]);
    return problems;
  }

  card.stage.element.append(loader.element, activity.element);
  const element = layout(
    [notice.element, mapPanel.notes, ...card.elements],
    [
      section("Search", search.element, heatKey, hint("Drag any marker. Scroll or pinch to zoom."), moreMoves),
      section("Generator", generator.element),
      mapPanel.element,
    ],
  );
  acceptDropAndPaste(element, (source) => mapPanel.load(source));
  return { element, show, settle };
}
