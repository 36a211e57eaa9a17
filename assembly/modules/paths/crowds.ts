// Plans and steers crowds.

export { createCrowd, freeCrowd, sweepCrowd } from "../../crowd/live/crowd";
export { findPlaces } from "../../crowd/live/gathering";
export { readIntentions, writeIntentions } from "../../crowd/live/intentions";
export { noteEdits, putGoals, putGround, putUnits } from "../../crowd/live/roster";
export { stepCrowd } from "../../crowd/live/tick";
export { planCrowd } from "../../crowd/planning/plan";

// Kept out of line: see ../../index.ts.

export { extendPlan } from "../../crowd/planning/planner";
export { guideTo } from "../../crowd/planning/tables";
export { settleSites } from "../../crowd/ways/route-search";
