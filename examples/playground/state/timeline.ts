// One view's states in the order in which they were made, for undo and redo.
import { newId } from "./ids.js";
import type { ViewState } from "./view-state.js";

const MOST_STATES = 200;
/** Browsers keep about as many entries in a tab's history. */
const MOST_SET_ASIDE = 50;

export interface Step<Piece = object> extends ViewState<Piece> {
  /** Names the board or puzzle. Its strokes and options make further steps of the same visit. */
  readonly visit: string;
  /** Grows with each edit, undo and redo, so the highest in a visit marks where the user left it. */
  readonly recency: number;
}

export interface Timeline<Piece = object> {
  readonly states: readonly Step<Piece>[];
  /** The index of the state that is shown. Those after it have been undone. */
  readonly now: number;
  /** Where the user left each visit that undo can no longer reach, since Back or Forward may still lead to it. */
  readonly setAside: readonly Step<Piece>[];
}

export const startingAt = (state: ViewState<object>): Timeline => ({
  states: [{ ...state, visit: newId(), recency: 0 }],
  now: 0,
  setAside: [],
});

export const presentOf = <Piece>({ states, now }: Timeline<Piece>): Step<Piece> => states[now];

const allSteps = ({ states, setAside }: Timeline): Step[] => [...setAside, ...states];

const nextRecency = (timeline: Timeline): number => Math.max(...allSteps(timeline).map(({ recency }) => recency)) + 1;

/** By visit, the step at which the user left it. */
function latestOfVisits(steps: readonly Step[]): Map<string, Step> {
  const latest = new Map<string, Step>();
  for (const step of steps) if (step.recency >= (latest.get(step.visit)?.recency ?? 0)) latest.set(step.visit, step);
  return latest;
}

export function isSame(one: ViewState<object>, other: ViewState<object>): boolean {
  if (JSON.stringify(one.settings) !== JSON.stringify(other.settings)) return false;
  return one.work.length === other.work.length && one.work.every((piece, index) => piece === other.work[index]);
}

/** Whatever had been undone can no longer be redone. */
function withStep(timeline: Timeline, step: Step): Timeline {
  const states = [...timeline.states.slice(0, timeline.now + 1), step].slice(-MOST_STATES);
  const latest = [...latestOfVisits([...allSteps(timeline), step]).values()];
  const setAside = latest.filter((other) => !states.includes(other)).slice(-MOST_SET_ASIDE);
  return { states, now: states.length - 1, setAside };
}

export function extended(timeline: Timeline, { settings, work }: ViewState<object>, visit: string): Timeline {
  return withStep(timeline, { settings, work, visit, recency: nextRecency(timeline) });
}

export function corrected(timeline: Timeline, { settings, work }: ViewState<object>): Timeline {
  return { ...timeline, states: timeline.states.with(timeline.now, { ...presentOf(timeline), settings, work }) };
}

/** -1 undoes, and 1 redoes. */
export function stepped(timeline: Timeline, by: -1 | 1): Timeline {
  const now = timeline.now + by;
  const states = timeline.states.with(now, { ...timeline.states[now], recency: nextRecency(timeline) });
  return { ...timeline, states, now };
}

/**
 * Goes to the board or puzzle of `step`, as the user last left it. If that is not among the timeline's states, it is
 * added, so that undo can still leave it.
 */
export function returnedTo(timeline: Timeline, step: Step): Timeline {
  const latest = latestOfVisits([step, ...allSteps(timeline)]).get(step.visit) as Step;
  const now = timeline.states.indexOf(latest);
  return now < 0 ? withStep(timeline, latest) : { ...timeline, now };
}
