// Runs one job at a time in a worker, shows its progress, and stops it on demand.
import { Connection } from "./connection.js";
import type { Activity } from "./ui/activity.js";
import type { JobName, JobTypes } from "./worker/protocol.js";

export class Cancelled extends Error {}

export class Jobs {
  readonly #activity: Activity;
  #connection?: Connection<{ name: JobName; input: unknown }>;

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  /** Cancels the job before it, if that is still running. */
  run<Name extends JobName>(name: Name, input: JobTypes[Name]["input"]): Promise<JobTypes[Name]["output"]> {
    this.cancel();
    if (!this.#connection || this.#connection.isClosed) {
      this.#connection = new Connection("worker.js", "The worker could not be loaded, or has crashed. Try again.");
    }
    const task = this.#activity.begin(() => this.cancel());
    return this.#connection.ask<JobTypes[Name]["output"]>({ name, input }, task.report).finally(task.end);
  }

  /** Gives the next job a new worker, since one that has failed to fetch a module never asks for it again. */
  restart(): void {
    this.#connection?.close(new Cancelled());
  }

  /** An engine call cannot be interrupted, so the worker is ended. It holds only copies, so nothing is lost. */
  cancel(): void {
    if (this.#connection?.isBusy) this.#connection.close(new Cancelled());
  }
}
