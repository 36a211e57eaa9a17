// Reads a legend as the user types it.
import { quote } from "../../settings.js";

/** The two cells that cannot be typed bare. */
const QUOTED = new Map([
  ['""', ""],
  ['" "', " "],
]);
/** White space, other than that of `" "=1`, or a comma or semicolon after a cost. */
const BETWEEN_PAIRS = /(?<!")\s+|\s+(?!"=)|(?<==\d+)[,;](?=[^=\s])/;

/** Undefined if the text is blank. */
export function parseLegend(text = ""): Record<string, number> | undefined {
  const costs = new Map<string, number>();
  for (const entry of text.split(BETWEEN_PAIRS).filter(Boolean)) {
    const [, typed, cost] = /^([^=]+|=)=(\d+)[,;]?$/.exec(entry) ?? [];
    if (!typed)
      throw new Error(`the legend needs CELL=COST pairs between spaces, such as 0=1 1=0, not ${quote(entry)}`);
    const cell = QUOTED.get(typed) ?? typed;
    if (costs.has(cell)) throw new Error(`the legend gives ${quote(cell)} a cost twice`);
    costs.set(cell, Number(cost));
  }
  return costs.size > 0 ? Object.fromEntries(costs) : undefined;
}
