// What the bindings and the engine must agree on about crowds.

export const enum Outcome {
  Complete,
  Impossible,
  Effort,
  /** The tables would pass MOST_TABLE_BYTES. */
  TooLarge,
  /** Two units would overlap at their starts, or at their goals. */
  Overlap,
}

export const MOST_TABLE_BYTES = 3221225472.0;

/** A plan is these words, then each unit's arrival, then each tick's points. */
export const enum PlanSlot {
  Outcome,
  Ticks,
  /** After an overlap, the numbers of the two points, among the starts and goals in turn. */
  EarlierEnd,
  LaterEnd,
  Count,
}

/** A unit of a live crowd is a row of these doubles. Saved crowds hold such rows, so a change needs a migration. */
export const enum UnitSlot {
  Id,
  At,
  /** The number of its ground, or NONE once it has been removed. */
  Ground,
  Speed,
  /** A point of the compass, or NO_FACING. */
  Facing,
  Busy,
  /** The fraction of a tick that its last move left over. */
  Carry,
  /** The number of its set of goals, or NONE. */
  Goals,
  /** The point that it heads for, or NONE. */
  Goal,
  HasArrived,
  IsHeld,
  Outlook,
  Count,
}

/** For a unit that is off its goal. */
export const enum Outlook {
  Travelling,
  /** It has been there, and now leaves the place to another. */
  Yielding,
  NoWay,
}

export const NONE = -1;

/** Of the words in live/intentions.ts. A saved crowd with another version goes on without them. */
export const INTENTIONS_VERSION = 2;

/** A tick leaves these doubles, then the units' rows, and then the ids that arrived. */
export const enum TickSlot {
  Units,
  Arrivals,
  /** About how much memory the crowd takes. */
  Bytes,
  Count,
}
