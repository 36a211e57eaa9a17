// The names of the eight headings.

/** A direction on the ground. South is toward higher `y`. */
export type Facing = "east" | "south-east" | "south" | "south-west" | "west" | "north-west" | "north" | "north-east";

/** @internal As the engine numbers them. */
export const COMPASS: readonly Facing[] = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];
