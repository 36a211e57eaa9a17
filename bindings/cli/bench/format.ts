// Times and tables as text.

export function duration(milliseconds: number, digits = 3): string {
  if (Number.isNaN(milliseconds)) return "-";
  // Rounded first, so that 999.9 µs becomes 1.00 ms.
  const time = Number(milliseconds.toPrecision(digits));
  if (time >= 1000) return `${rounded(time / 1000, digits)} s`;
  return time >= 1 ? `${rounded(time, digits)} ms` : `${rounded(time * 1000, digits)} µs`;
}

export const rounded = (value: number, digits: number): string =>
  value.toLocaleString("en", { minimumSignificantDigits: digits, maximumSignificantDigits: digits });

/** Markdown, padded to read in a terminal too: the first `labels` columns to the left, figures to the right. */
export function table(headings: string[], body: string[][], labels = 1): string {
  const widths = headings.map((heading, i) => Math.max(heading.length, ...body.map((cells) => cells[i].length)));
  const rule = widths.map((width, i) => (i < labels ? "-" : ":").padStart(width, "-"));
  const pad = (cell: string, i: number) => (i < labels ? cell.padEnd(widths[i]) : cell.padStart(widths[i]));
  return [headings, rule, ...body].map((cells) => `| ${cells.map(pad).join(" | ")} |`).join("\n");
}
