// Plays a crowd on a board. Each frame advances a clock, and the worker is asked for ticks only as that clock needs
// them, so a crowd that is not being drawn does no work.
import type { Connection } from "../connection.js";
import type { Board } from "../model/board.js";
import type { Mix } from "./kinds.js";
import type { Moment } from "./moment.js";
import type { Command, Request, Snapshot } from "./protocol.js";

/** A tick is asked for this long before it is drawn, so that units do not halt to wait for it. */
const LEAD_SECONDS = 0.07;
/** Enough for the lead, the units' trails and a steady figure for a tick's time. */
const KEPT_SNAPSHOTS = 32;

export interface Pace {
  readonly units: number;
  readonly mix: Mix;
  /** Ticks a second. */
  readonly speed: number;
  readonly isPlaying: boolean;
}

interface Listener {
  advanced(): void;
  failed(error: unknown): void;
}

export class Playback {
  readonly board: Board;
  readonly #connection: Connection<Request>;
  readonly #listener: Listener;
  #pace: Pace = { units: 0, mix: "mixed", speed: 0, isPlaying: false };
  #snapshots: readonly Snapshot[] = [];
  /** The tick that is drawn, with the share of the next that has passed. */
  #clock = 0;
  #wantedTick = 0;
  #sent?: { revision: number; units: number; mix: Mix; tick: number };
  readonly #commands: Command[] = [];
  #isBusy = false;

  constructor(board: Board, connection: Connection<Request>, listener: Listener) {
    this.board = board;
    this.#connection = connection;
    this.#listener = listener;
  }

  /** Also passes on the board's edits. After a pause, units finish the steps that they have begun. */
  update(pace: Pace): void {
    if (this.#pace.isPlaying && !pace.isPlaying) this.#wantedTick = this.#sent?.tick ?? 0;
    this.#pace = pace;
    this.#ask();
  }

  step(): void {
    this.#wantedTick++;
    this.#ask();
  }

  command(command: Command): void {
    this.#commands.push(command);
    this.#ask();
  }

  /** What is to be drawn. There is none before the worker's first answer. */
  get moment(): Moment | undefined {
    return this.#snapshots.length > 0 ? { snapshots: this.#snapshots, clock: this.#clock } : undefined;
  }

  /** Lets a frame's time pass. Returns whether the units are still moving. */
  advance(seconds: number): boolean {
    const newest = this.#snapshots.at(-1);
    if (!newest) return false;
    const { speed, isPlaying } = this.#pace;
    this.#clock = Math.min(this.#clock + seconds * speed, newest.tick);
    if (isPlaying) this.#wantedTick = Math.ceil(this.#clock + LEAD_SECONDS * speed);
    this.#ask();
    return isPlaying || this.#clock < newest.tick;
  }

  async #ask(): Promise<void> {
    const { revision } = this.board;
    const { units, mix } = this.#pace;
    const sent = this.#sent;
    const ticks = sent && sent.tick < this.#wantedTick ? 1 : 0;
    const isSame = sent?.revision === revision && sent.units === units && sent.mix === mix;
    if (this.#isBusy || (ticks === 0 && isSame && this.#commands.length === 0)) return;
    this.#sent = { revision, units, mix, tick: (sent?.tick ?? 0) + ticks };
    this.#isBusy = true;
    const costs = this.board.unsent.take() ?? this.board.costs.data;
    const commands = this.#commands.splice(0);
    try {
      const snapshot = await this.#connection.ask<Snapshot>({ orders: { costs, units, mix, commands, ticks } });
      this.#snapshots = [...this.#snapshots.filter(({ tick }) => tick < snapshot.tick), snapshot].slice(
        -KEPT_SNAPSHOTS,
      );
      this.#clock = Math.max(this.#clock, this.#snapshots[0].tick);
    } catch (error) {
      // It stays busy, since the worker's crowd can no longer be trusted.
      return this.#listener.failed(error);
    }
    this.#isBusy = false;
    this.#listener.advanced();
    this.#ask();
  }
}
