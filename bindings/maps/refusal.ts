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
