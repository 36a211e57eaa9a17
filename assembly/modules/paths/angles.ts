// Finds the shortest way at any angle.

export { costOfGround, findAnyAngle, lengthOfWay } from "../../any-angle/way";

// Kept out of line: see ../../index.ts.

export { expandCorners } from "../../any-angle/search";
