// Builds distance fields.

export { buildField } from "../../query/fields";

// Kept out of line: see ../../index.ts.

export { settleTile, writeExactPage } from "../../field/exact-pages";
export { writeLabelledCell } from "../../field/labelled-pages";
export { paintLevel } from "../../field/painted-steps";
export { advanceNarrow, advanceWide } from "../../field/steps";
export { writeDescents, writeSweptHeadings } from "../../field/swept-pages";
