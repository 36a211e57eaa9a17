// Converts between cells and a map's own units.

import { invalid, quote } from "../error.js";
import type { Point } from "../index.js";
import { checkPoint } from "../points.js";
import type { LoadedMap, Position } from "./reader.js";

export type Units = Pick<LoadedMap, "cellSize" | "cellAt" | "centreOf">;

/** For a map that has no units of its own. */
export const CELL_UNITS: Units = {
  cellSize: { width: 1, height: 1 },
  cellAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  centreOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
};

/** The same conversions, refusing what is no position or cell. */
export function checkedUnits(units: Units): Units {
  return {
    cellSize: { ...units.cellSize },
    cellAt(position): Point {
      if (!Number.isFinite(position?.x) || !Number.isFinite(position.y)) {
        throw invalid(`position must be { x, y } of finite numbers, not ${quote(position)}`);
      }
      const { x, y } = units.cellAt(position);
      // Adding 0 turns -0 into 0.
      return { x: x + 0, y: y + 0 };
    },
    centreOf(cell): Position {
      checkPoint(cell, "cell");
      return units.centreOf(cell);
    },
  };
}
