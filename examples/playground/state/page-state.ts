// All that the page shows, and the part of it that the address holds.
import { presentOf, type Step, startingAt, type Timeline } from "./timeline.js";
import type { ViewState } from "./view-state.js";

export interface PageState<Piece = object> {
  /** The name of the view that is open. */
  readonly view: string;
  /** By name, for each view that has been opened. */
  readonly timelines: Readonly<Record<string, Timeline<Piece>>>;
}

/** Sites add these to the links that they pass on. */
const TRACKING = /^(?:utm_\w+|fbclid|gclid|msclkid|ref)$/;

export function searchOf({ view, timelines }: PageState): string {
  return `?${new URLSearchParams({ view, ...presentOf(timelines[view]).settings })}`;
}

/** A setting that is given twice keeps both its values, so that it is refused with both in the message. */
export function settingsIn(search: string): Record<string, string> {
  const address = new URLSearchParams(search);
  const names = [...address.keys()].filter((name) => !TRACKING.test(name));
  return Object.fromEntries(names.map((name) => [name, address.getAll(name).join(" and ")]));
}

export function freshState(view: string, state: ViewState<object>): PageState {
  return { view, timelines: { [view]: startingAt(state) } };
}

export function withPieces<From, To>({ view, timelines }: PageState<From>, turn: (piece: From) => To): PageState<To> {
  const turnStep = (step: Step<From>): Step<To> => ({ ...step, work: step.work.map(turn) });
  const turned = Object.entries(timelines).map(([name, { states, now, setAside }]) => [
    name,
    { states: states.map(turnStep), now, setAside: setAside.map(turnStep) },
  ]);
  return { view, timelines: Object.fromEntries(turned) };
}
