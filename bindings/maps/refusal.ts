// Looks into a file that may be faulty, and leaves its faults for `readMap` to report.
import { GridwaveError } from "../error.js";

export function unlessRefused<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof GridwaveError) return undefined;
    throw error;
  }
}

/** Gives back a refusal of bad input, for a caller that can do without the result. A limit is still thrown. */
export function orRefusal<Result>(look: () => Result): Result | GridwaveError {
  try {
    return look();
  } catch (error) {
    if (error instanceof GridwaveError && error.code === "INVALID_INPUT") return error;
    throw error;
  }
}
