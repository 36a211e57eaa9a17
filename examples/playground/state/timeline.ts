// One view's states in the order in which they were made, for undo and redo.
import { newId } from "./ids.js";
import type { ViewState } from "./view-state.js";

const MOST_STATES = 200;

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
}

export const startingAt = (state: ViewState<object>): Timeline => ({
  states: [{ ...state, visit: newId(), recency: 0 }],
  now: 0,
});

export const presentOf = <Piece>({ states, now }: Timeline<Piece>): Step<Piece> => states[now];

const nextRecency = ({ states }: Timeline): number => Math.max(...states.map(({ recency }) => recency)) + 1;

export function isSame(one: ViewState<object>, other: ViewState<object>): boolean {
  if (JSON.stringify(one.settings) !== JSON.stringify(other.settings)) return false;
  return one.work.length === other.work.length && one.work.every((piece, index) => piece === other.work[index]);
}

/** Whatever had been undone is dropped. */
function withStep({ states, now }: Timeline, step: Step): Timeline {
  const kept = [...states.slice(0, now + 1), step].slice(-MOST_STATES);
  return { states: kept, now: kept.length - 1 };
}

export function extended(timeline: Timeline, { settings, work }: ViewState<object>, visit: string): Timeline {
  return withStep(timeline, { settings, work, visit, recency: nextRecency(timeline) });
}

/** -1 undoes, and 1 redoes. */
export function stepped(timeline: Timeline, by: -1 | 1): Timeline {
  const now = timeline.now + by;
  return { states: timeline.states.with(now, { ...timeline.states[now], recency: nextRecency(timeline) }), now };
}

/**
 * Goes to the board or puzzle of `step`, as the user last left it. If the timeline has nothing as recent, the step is
 * added, so that undo can still leave it.
 */
export function returnedTo(timeline: Timeline, step: Step): Timeline {
  const ofVisit = timeline.states.filter(({ visit }) => visit === step.visit);
  const latest = ofVisit.reduce((best, other) => (other.recency >= best.recency ? other : best), step);
  const now = timeline.states.indexOf(latest);
  return now < 0 ? withStep(timeline, step) : { ...timeline, now };
}
