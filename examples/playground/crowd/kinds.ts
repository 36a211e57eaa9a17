// The kinds of unit, and how many of each a crowd has.

export interface Kind {
  /** Also names its colour in crowd.css. */
  readonly name: string;
  /** What the key under the board says of it. */
  readonly label: string;
  /** Its side, in cells. */
  readonly size: number;
  /** In cells a tick. */
  readonly speed: number;
  /** Whether it steps only the way that it faces. */
  readonly turns: boolean;
}

export const WALKER: Kind = { name: "walker", label: "Walker", size: 1, speed: 1, turns: false };
const ROBOT: Kind = { name: "robot", label: "Robot, turns", size: 1, speed: 1, turns: true };
const CART: Kind = { name: "cart", label: "Cart, ½ speed", size: 2, speed: 1 / 2, turns: false };
const TRUCK: Kind = { name: "truck", label: "Truck, ⅓ speed", size: 3, speed: 1 / 3, turns: false };

export const UNIT_KINDS: readonly Kind[] = [WALKER, ROBOT, CART, TRUCK];

export const MIXES = { mixed: "All four kinds", walkers: "Walkers", robots: "Robots" };
export type Mix = keyof typeof MIXES;

/** It depends on the index alone, so a change in the number of units leaves the others as they are. */
export function kindIn(mix: Mix, index: number): Kind {
  if (mix !== "mixed") return mix === "robots" ? ROBOT : WALKER;
  if (index % 100 === 12) return TRUCK;
  if (index % 25 === 4) return CART;
  return index % 5 === 1 ? ROBOT : WALKER;
}
