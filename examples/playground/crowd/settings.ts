// The crowd's settings: what its map is generated from, and how it is played.
import { choice, DENSITY, KINDS, SEED, whole } from "../settings.js";
import { MIXES } from "./kinds.js";

/** A tick does a limited amount of searching, so on a larger map most units would wait long for a route. */
const MAX_SIDE = 256;

export const GENERATOR = {
  kind: choice(
    "Kind",
    { warehouse: "Warehouse", depot: "Depot, with wide aisles", ...KINDS, empty: "Empty" },
    "warehouse",
  ),
  width: whole("Width", 2, MAX_SIDE, 111),
  height: whole("Height", 2, MAX_SIDE, 63),
  seed: SEED,
  density: DENSITY,
};

export const OPTIONS = {
  units: whole("Units", 1, 10_000, 1000),
  speed: whole("Ticks a second", 1, 60, 6),
  mix: choice("Mix", MIXES, "mixed"),
};
