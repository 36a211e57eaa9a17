// Builds distance fields.

export { buildField } from "../../query/fields";

// Kept out of line: see ../../index.ts.

export { writeExactPage } from "../../field/exact-pages";
export { settleTile, writeHops } from "../../field/hops";
export { writeLabelledCell } from "../../field/labelled-pages";
export { paintLevel } from "../../field/painted-steps";
export { advanceNarrow, advanceWide } from "../../field/steps";
export { writeSweptHeadings } from "../../field/swept-pages";
