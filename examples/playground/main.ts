// The playground's entry: creates the store of the page's state, and shows whichever view that state names.
import "gridwave/element";
import { boardView } from "./board/view.js";
import { crowdView } from "./crowd/view.js";
import { BOARD_LINK, CROWD_LINK, PUZZLE_LINK } from "./links/formats.js";
import { fragmentOf, type LinkFormat, workIn } from "./links/fragment.js";
import { ESCAPE, RUNNER } from "./puzzles/kinds.js";
import { puzzleView } from "./puzzles/view.js";
import { choice, readSettings } from "./settings.js";
import { freshState, type PageState, searchOf, settingsIn } from "./state/page-state.js";
import { Store } from "./state/store.js";
import { presentOf } from "./state/timeline.js";
import type { View } from "./state/view-state.js";
import { button } from "./ui/dom.js";
import { Notice } from "./ui/notice.js";
import { refuseStrayDrops } from "./ui/sources.js";
import { UndoButtons } from "./ui/undo.js";

const VIEWS: Record<string, { label: string; link: LinkFormat<object>; create(name: string): View<object> }> = {
  board: { label: "Pathfinding", link: BOARD_LINK, create: (name) => boardView(store.of(name)) },
  crowd: { label: "Crowd", link: CROWD_LINK, create: (name) => crowdView(store.of(name)) },
  escape: { label: "Lever maze", link: PUZZLE_LINK, create: (name) => puzzleView(ESCAPE, store.of(name)) },
  runner: { label: "Maze Runner", link: PUZZLE_LINK, create: (name) => puzzleView(RUNNER, store.of(name)) },
};
const names = Object.keys(VIEWS);

const main = document.querySelector("main") as HTMLElement;
const views = new Map<string, View<object>>();
const notice = new Notice();
const store: Store = new Store({
  readAddress,
  addressOf,
  show,
  settle,
  warn: (problem) => notice.show([problem]),
});
const undoButtons = new UndoButtons(store);
const tabs = names.map((name) => button(VIEWS[name].label, () => open(name)));

function readAddress(): PageState {
  const { view = names[0], ...settings } = settingsIn(location.search);
  const schema = { view: choice("View", Object.fromEntries(names.map((name) => [name, name])), names[0]) };
  const { values, problems } = readSettings(schema, { view });
  const link = workIn(VIEWS[values.view].link, location.hash, settings);
  notice.show([...problems, ...link.problems]);
  return freshState(values.view, { settings, work: link.work });
}

function addressOf(state: PageState): string {
  return searchOf(state) + fragmentOf(VIEWS[state.view].link, presentOf(state.timelines[state.view]));
}

function open(name: string): void {
  notice.show([]);
  store.open(name);
}

function settle(): void {
  for (const view of views.values()) view.settle?.();
}

function show({ view: name, timelines }: PageState): void {
  const view = views.get(name) ?? VIEWS[name].create(name);
  if (!views.has(name)) main.append(view.element);
  views.set(name, view);
  for (const other of views.values()) {
    if (other !== view && !other.element.hidden) other.hide?.();
    other.element.hidden = other !== view;
  }
  for (const [index, tab] of tabs.entries()) tab.ariaCurrent = names[index] === name ? "page" : null;
  document.title = `${VIEWS[name].label} · gridwave playground`;
  undoButtons.show();
  view.show(presentOf(timelines[name]));
}

document.querySelector("nav")?.append(...tabs);
document.querySelector("header")?.append(undoButtons.element, notice.element);
main.replaceChildren();
refuseStrayDrops(() =>
  notice.show(["This view opens no files. Drop a map on Pathfinding, or a puzzle on Lever maze or Maze Runner."]),
);
// A warning about one entry of the history is untrue of the next.
addEventListener("popstate", () => notice.show([]));
store.start();
