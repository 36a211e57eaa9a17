// The board's settings: what it is generated from, how it is searched, and how its cells are joined.

import { MAX_SIDE } from "../model/contents.js";
import { choice, DENSITY, KINDS, SEED, type Setting, whole } from "../settings.js";

export const GENERATOR = {
  kind: choice("Kind", { ...KINDS, empty: "Empty" }, "caves"),
  width: whole("Width", 2, MAX_SIDE, 84),
  height: whole("Height", 2, MAX_SIDE, 56),
  seed: SEED,
  density: DENSITY,
};

const MOST_RADIUS = 64;

/** How far the square body of the path at any angle reaches from its centre, in cells. */
const RADIUS: Setting<number> = {
  label: "Body's radius",
  initial: 0,
  allowed: `a number from 0 to ${MOST_RADIUS}`,
  parse(text): number | null {
    const decimal = text.replace(",", ".");
    return /^\d*\.?\d+(e-\d+)?$/.test(decimal) && +decimal <= MOST_RADIUS ? +decimal : null;
  },
};

export const SEARCH = {
  diagonal: choice(
    "Diagonal steps",
    { never: "Never", "both-open": "If both sides are open", "one-open": "If one side is open", always: "Always" },
    "both-open",
  ),
  order: choice("Order of stops", { given: "As placed", best: "Best" }, "given"),
  smooth: choice("Smoothing", { off: "Off", on: "On" }, "off"),
  anyAngle: choice("Any angle", { off: "Off", on: "On" }, "off"),
  radius: RADIUS,
  field: choice(
    "Distance field",
    { off: "Hidden", heat: "Heat map", flow: "Heat map and units" },
    matchMedia("(prefers-reduced-motion: reduce)").matches ? "heat" : "flow",
  ),
};

export const MOVES = {
  hex: choice(
    "Cells",
    {
      none: "Squares",
      "odd-r": "Hexagons, odd rows shifted",
      "even-r": "Hexagons, even rows shifted",
      "odd-q": "Hexagons, odd columns shifted",
      "even-q": "Hexagons, even columns shifted",
    },
    "none",
  ),
  wrap: choice("Wrapping", { none: "None", x: "Left to right", y: "Top to bottom", both: "Both ways" }, "none"),
  turnCost: whole("Cost of a turn", 0, 65_535, 0),
  breakWalls: whole("Walls to break", 0, 255, 0),
};

export const OPTIONS = { ...SEARCH, ...MOVES };
