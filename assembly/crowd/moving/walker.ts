// A unit as the mover sees it: a square on the floor.
//
// The mover is generic over the kinds of unit. Each extends Walker, and says which way it wants to go by these members:
//
//   isOnward(from, to)   Whether a step between two sites would bring it nearer to its goal.
//   detourOf(step)       How much longer its trip is for a step, up to LOST.
//   turningFor(step)     The part of that detour that is spent on turning.
//   waitDetour           The same for a tick of waiting.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { Floor, Site } from "../floor";
import { Ground } from "../ground";

/** A detour of one step of cost 1. */
export const DETOUR_STEP = 16;
/** The detour of a step after which there is no way. */
export const LOST = 1 << 19;

@unmanaged
export class Walker {
  site: Site;
  goal: Site | null;
  ground: Ground;
  size: i32;
  /** Units that have the same set of goals trade them, and so never have to pass each other. */
  goals: List<Point> | null;
  /** Its step in this tick, once that is chosen. */
  next: Site | null;
  heading: i32;
  cost: f32;

  /** Whether it has no wish to move. */
  @inline get isContent(): bool {
    return this.site === this.goal || !this.goal;
  }

  @inline get area(): i32 {
    return this.size * this.size;
  }

  @inline occupy(floor: Floor): void {
    for (let cell = 0; cell < this.area; cell++) {
      floor.under(this.site, this.size, cell).occupant = changetype<usize>(this);
    }
  }

  /** Leaves alone the sites that another has moved onto. */
  @inline vacate(floor: Floor): void {
    for (let cell = 0; cell < this.area; cell++) {
      const site = floor.under(this.site, this.size, cell);
      if (site.occupant === changetype<usize>(this)) site.occupant = 0;
    }
  }

  @inline moveTo(floor: Floor, site: Site): void {
    this.vacate(floor);
    this.site = site;
    this.occupy(floor);
  }

  @inline claim(floor: Floor, next: Site, heading: i32, cost: f32): void {
    this.next = next;
    this.heading = heading;
    this.cost = cost;
    for (let cell = 0; cell < this.area; cell++) floor.under(next, this.size, cell).claimant = changetype<usize>(this);
  }

  /** Whether no other has overruled its claim. */
  @inline keepsClaim(floor: Floor): bool {
    for (let cell = 0; cell < this.area; cell++) {
      if (floor.under(changetype<Site>(this.next), this.size, cell).claimant !== changetype<usize>(this)) return false;
    }
    return true;
  }

  /** Forgets its step, if it has one. */
  @inline release(floor: Floor): void {
    const next = this.next;
    for (let cell = 0; next && cell < this.area; cell++) {
      const site = floor.under(next, this.size, cell);
      if (site.claimant === changetype<usize>(this)) site.claimant = 0;
    }
    this.next = null;
  }
}

/** A unit, other than `self`, that covers any site of a square. */
export function findOccupant(floor: Floor, corner: Site, size: i32, self: Walker | null): Walker | null {
  for (let cell = 0; cell < size * size; cell++) {
    const occupant = changetype<Walker | null>(floor.under(corner, size, cell).occupant);
    if (occupant && occupant !== self) return occupant;
  }
  return null;
}
