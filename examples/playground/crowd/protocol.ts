// What passes between the crowd view and its worker. Each request gets one reply, in order.
import type { GenerateOptions, Point, Raster } from "gridwave";
import type { Mix } from "./kinds.js";

export interface MapSettings extends Omit<GenerateOptions, "kind"> {
  readonly kind: GenerateOptions["kind"] | "warehouse" | "depot" | "empty";
}

/** Units are given by their indices. A release sends all that were gathered back to trips of their own. */
export type Command = { readonly gather: readonly number[]; readonly at: Point } | "release";

/** What the page wants of the crowd next. */
export interface Orders {
  /** Every cell's cost, or the edited cells' by index. */
  readonly costs: Uint8Array | Map<number, number>;
  readonly units: number;
  readonly mix: Mix;
  readonly commands: readonly Command[];
  /** 0 applies the orders and lets no time pass. */
  readonly ticks: 0 | 1;
}

/** Each is a quarter turn clockwise from the last. */
export const FACINGS = ["east", "south", "west", "north"] as const;

/** In place of a cell: of a unit that has no room on the map, or no goal. */
export const NOWHERE = -1;

/** The crowd at one tick. A unit has the same index in every snapshot. */
export interface Snapshot {
  readonly tick: number;
  /** The index of each unit's top left cell, or `NOWHERE`. */
  readonly cells: Int32Array;
  /** The x and y at which each unit's centre is drawn. A slow unit may be between two cells. */
  readonly centres: Float32Array;
  /** For each unit, an index into `UNIT_KINDS`. */
  readonly kinds: Uint8Array;
  /** For each unit that turns, an index into `FACINGS`. */
  readonly facings: Uint8Array;
  /** The cells round which units are gathered. */
  readonly rallies: readonly number[];
  /** How many units were told to gather, but have no way there. */
  readonly cutOff: number;
  /** The units that arrived in this tick. */
  readonly arrived: readonly number[];
  /** Since the first tick. */
  readonly arrivals: number;
  /** How many units are on the map. */
  readonly size: number;
  /** How long this tick's `step` took. It is absent before the first. */
  readonly ms?: number;
}

export type Request = { map: MapSettings } | { orders: Orders };
export type Reply = { output: Raster<Uint8Array> | Snapshot } | { error: string };
