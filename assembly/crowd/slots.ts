// What the bindings and the engine must agree on about crowds.

export const enum Outcome {
  Complete,
  Impossible,
  Effort,
}

/** A plan is these words, then each unit's arrival, then each tick's points. */
export const enum PlanSlot {
  Outcome,
  Ticks,
  Count,
}

/** A live crowd's state is these words, then its routes, then its units. A tick adds the ids that arrived. */
export const enum CrowdSlot {
  Tick,
  RouteWords,
  /** The unit whose turn it is to search first. */
  FirstToSearch,
  Arrivals,
  Count,
}

export const enum UnitSlot {
  Id,
  At,
  Goal,
  /** This and all below are 0 for a new goal. */
  HasArrived,
  /** Its priority: the ticks since it was last on its goal, less any that it gave up to end a jam. */
  Overdue,
  /** Rises while it fails to follow its route. */
  Stalls,
  /** After a search that found no way, the first tick for another. */
  RetryTick,
  RouteStart,
  RouteLength,
  Count,
}

export const NO_GOAL = -1;
