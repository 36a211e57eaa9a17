// Finds the threshold of a faint or dark picture, by Otsu's method: the split with the most variance between its sides.
import type { Raster } from "../index.js";
import { lumaAt, overWhite } from "./pixels.js";

export const USUAL_THRESHOLD = 128;
const LEVELS = 256;
/** The usual threshold has failed if it leaves less than this share of the pixels on one side. */
const FEW = 0.01;
/** Sides whose means are closer than this are one shade, with noise. */
const LEAST_CONTRAST = 24;

/** Rounded down, so that a whole threshold splits the levels just as it splits the pixels. */
function levelOf(data: Uint8Array, cell: number): number {
  return Math.floor(overWhite(lumaAt(data, 4 * cell), data[4 * cell + 3]));
}

const sumOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

function splitByOtsu(histogram: Float64Array): { threshold: number; contrast: number } {
  const [total, totalLight] = [sumOf(histogram), sumOf(histogram.map((pixels, level) => pixels * level))];
  let best = { threshold: USUAL_THRESHOLD, contrast: 0, variance: 0 };
  let [below, lightBelow] = [0, 0];
  for (let threshold = 1; threshold < LEVELS; threshold++) {
    below += histogram[threshold - 1];
    lightBelow += histogram[threshold - 1] * (threshold - 1);
    if (below === 0 || below === total) continue;
    const contrast = (totalLight - lightBelow) / (total - below) - lightBelow / below;
    const variance = below * (total - below) * contrast ** 2;
    if (variance > best.variance) best = { threshold, contrast, variance };
  }
  return best;
}

/** Undefined if the usual threshold serves, or no other does better. The pixels in `ignored` have no say. */
export function findThreshold(
  { width, height, data }: Raster<Uint8Array>,
  ignored: readonly number[],
): number | undefined {
  const histogram = new Float64Array(LEVELS);
  for (let cell = 0; cell < width * height; cell++) histogram[levelOf(data, cell)]++;
  for (const cell of ignored) histogram[levelOf(data, cell)]--;
  const [total, dark] = [sumOf(histogram), sumOf(histogram.subarray(0, USUAL_THRESHOLD))];
  if (Math.min(dark, total - dark) / total >= FEW) return undefined;
  const { threshold, contrast } = splitByOtsu(histogram);
  return contrast < LEAST_CONTRAST ? undefined : threshold;
}
