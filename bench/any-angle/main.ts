// `npm run bench:any-angle`: a Markdown table of the times and lengths of ways in straight lines.
import { table } from "../harness/format.js";
import { type Family, mapOf } from "../paths/maps.js";
import { QUERIES } from "../paths/queries.js";
import { HEADINGS, rowsOn } from "./rows.js";

const SIDE = 256;
/** No maze: navcat did not finish the mesh of one 64 cells wide in ten seconds. */
const MAPS: Record<string, Family> = {
  rooms: { kind: "rooms" },
  caves: { kind: "caves" },
};

const body = Object.entries(MAPS).flatMap(([name, family]) =>
  rowsOn(mapOf(family, SIDE), QUERIES.many).map((row, index) => [index ? "" : name, ...row]),
);
console.log(table(["map", ...HEADINGS], body, 2));
