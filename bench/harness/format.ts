// Figures and tables as text.
import { rounded } from "../../bindings/cli/bench/format.js";

export { duration, table } from "../../bindings/cli/bench/format.js";

export const mebibytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MiB`;

export const ratio = (value: number): string => `${rounded(value, 2)}x`;

export const count = (value: number): string => value.toLocaleString("en");

/** From the least to the greatest, or one figure if they print alike. Empty for no values. */
export function range(values: readonly number[], format: (value: number) => string): string {
  if (values.length === 0) return "";
  return [...new Set([Math.min(...values), Math.max(...values)].map(format))].join(" to ");
}
