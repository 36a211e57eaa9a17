// A live crowd: the rows, views and goals that JavaScript owns, and the engine's copy of them.
//
// Only the engine has the crowd's intentions, which are its ways, priorities and jams. They are copied out before it
// loses them, so eviction changes no move. If the crowd's own call traps they are dropped, and the units plan anew.
import type { CrowdsKernels, PathsKernels } from "#engine";
import { NONE, TickSlot, UnitSlot } from "../../assembly/crowd/slots.js";
import type { PackedPoint } from "../points.js";
import { type CrowdRules, crowdQuery } from "./crowd-plan.js";
import type { Resident } from "./engine.js";
import type { Pointer } from "./heap.js";
import { type Journal, journalOf } from "./journal.js";
import { crowds, type PathsEngine, pathsModule } from "./modules.js";
import { Pool } from "./pool.js";
import { Roster } from "./roster.js";
import type { Terrain } from "./terrain.js";
import { ViewTerrain } from "./view.js";

/** So many bytes of a crowd count as one cell toward what the engine may hold. */
const BYTES_PER_CELL = 4;
const BYTES_PER_NEW_UNIT = 256;
/** The engine keeps the sites that units have left. Past this size, and each time that it doubles, it starts afresh. */
const FIRST_TRIM_BYTES = 64 * 2 ** 20;

type Job<T> = (kernels: CrowdsKernels, crowd: Pointer, engine: PathsEngine) => T;

/** The engine holds on to this, so it must not hold on to the crowd or its grid. */
class Intentions {
  /** Once they have been copied out, until the engine has them again. */
  words: Int32Array | undefined;
  /** Where the engine has them, unless a call is changing them. */
  home: { readonly engine: PathsEngine; readonly crowd: Pointer } | undefined;
  /** The kernels of the instance that has the crowd. */
  kernels: CrowdsKernels | undefined;

  copyOut(): void {
    try {
      if (this.home) this.words = readIntentions(this.home.engine, this.home.crowd);
    } catch {
      // There is no memory for the copy.
    }
    this.home = undefined;
  }

  readonly free = (_: PathsKernels, crowd: Pointer): void => this.kernels?.freeCrowd(crowd);
}

function readIntentions(engine: PathsEngine, crowd: Pointer): Int32Array {
  const words = crowds.kernelsIn(engine).writeIntentions(crowd);
  return engine.heap.readWords(words + 4, engine.heap.borrowWords(words, 1)[0]);
}

function sendRows({ heap }: PathsEngine, rows: Float64Array): void {
  const inbox = heap.openInbox(rows.byteLength);
  heap.doubles.set(rows, inbox >>> 3);
}

function sendGoals(engine: PathsEngine, crowd: Pointer, number: number, goals: Int32Array): void {
  engine.heap.sendWords(goals);
  crowds.kernelsIn(engine).putGoals(crowd, number, goals.length);
}

export class CrowdData {
  readonly roster = new Roster();
  /** The first is the crowd's own grid. */
  readonly grounds = new Pool<Terrain>((number, terrain) => {
    if (this.#resident.pointer)
      this.#enter((kernels, crowd) => kernels.putGround(crowd, number, terrain?.unitSize ?? 0));
  });
  readonly goalSets = new Pool<Int32Array>((number, goals) => {
    if (this.#resident.pointer && goals) this.#enter((_, crowd, engine) => sendGoals(engine, crowd, number, goals));
  });
  /** The grid that is edited, of which the crowd's own may be a view. */
  readonly root: Terrain;
  readonly #journal: Journal;
  /** The version of the grid that the engine has been told of. */
  #version: number;
  readonly #intentions = new Intentions();
  readonly #resident: Resident<PathsKernels> = pathsModule.residentOf(this, 0, this.#intentions.free);
  /** It is 0 until the first tick after a trim. */
  #trimBytes = FIRST_TRIM_BYTES;
  /** What the upload of a loaded crowd found: units that overlap, or intentions that do not fit them. */
  #fault: "units" | "intentions" | undefined;

  constructor(terrain: Terrain, key: string) {
    this.root = terrain instanceof ViewTerrain ? terrain.parent : terrain;
    this.#journal = journalOf(this.root);
    this.#version = this.#journal.version;
    this.grounds.take(key, terrain);
  }

  #enter<T>(job: Job<T>): T {
    return pathsModule.enter((engine) => this.#run(engine, job));
  }

  #run<T>(engine: PathsEngine, job: Job<T>): T {
    const crowd = engine.admit(this.#resident, this.#upload);
    const { home } = this.#intentions;
    this.#intentions.home = undefined;
    const result = job(crowds.kernelsIn(engine), crowd, engine);
    this.#intentions.home = home;
    return result;
  }

  readonly #upload = (engine: PathsEngine): Pointer => {
    const kernels = crowds.kernelsIn(engine);
    const { roster } = this;
    const crowd = kernels.createCrowd(this.root.width, this.root.height);
    for (const [number, terrain] of this.grounds.values.entries())
      kernels.putGround(crowd, number, terrain?.unitSize ?? 0);
    for (const [number, goals] of this.goalSets.values.entries()) if (goals) sendGoals(engine, crowd, number, goals);
    sendRows(engine, roster.values);
    const { words } = this.#intentions;
    if (kernels.putUnits(crowd, 0, roster.length) < roster.length) this.#fault = "units";
    else if (words) {
      engine.heap.sendWords(words);
      if (!kernels.readIntentions(crowd, words.length)) this.#fault = "intentions";
    }
    Object.assign(this.#intentions, { words: undefined, kernels, home: this.#fault ? undefined : { engine, crowd } });
    this.#resident.uncopied = this.#intentions;
    return crowd;
  };

  #evict(): void {
    pathsModule.enter((engine) => engine.evict(this.#resident));
  }

  /** Sets a row, or adds one at the end. False, with nothing changed, if the unit would overlap another. */
  put(row: number, values: Float64Array): boolean {
    const { roster } = this;
    roster.reserve(row + 1);
    const isTaken = this.#enter((kernels, crowd, engine) => {
      sendRows(engine, values);
      return kernels.putUnits(crowd, row, 1) === 1;
    });
    if (!isTaken) return false;
    const isNew = row === roster.length;
    const [oldGround, oldGoals] = isNew
      ? [NONE, NONE]
      : [roster.get(row, UnitSlot.Ground), roster.get(row, UnitSlot.Goals)];
    roster.setRow(row, values);
    this.#countUses(values[UnitSlot.Ground], values[UnitSlot.Goals], 1);
    this.#countUses(oldGround, oldGoals, -1);
    if (isNew) this.#weigh(BYTES_PER_NEW_UNIT * roster.length);
    return true;
  }

  #countUses(ground: number, goals: number, change: number): void {
    if (ground !== NONE) this.grounds.use(ground, change);
    if (goals !== NONE) this.goalSets.use(goals, change);
  }

  #weigh(bytes: number): void {
    if (bytes > BYTES_PER_CELL * this.#resident.weight)
      pathsModule.setWeight(this.#resident, Math.ceil(bytes / BYTES_PER_CELL));
  }

  #sendEdits(kernels: CrowdsKernels, crowd: Pointer, { heap }: PathsEngine): void {
    const { width, height } = this.root;
    let words: number[] = [];
    for (let version = this.#version; version < this.#journal.version; version++) {
      const cells = this.#journal.after(version)?.cells;
      if (!cells) {
        words = [0, 0, width, height];
        break;
      }
      words.push(cells.x, cells.y, cells.width, cells.height);
    }
    heap.sendWords(words);
    kernels.noteEdits(crowd, words.length / 4);
    this.#version = this.#journal.version;
  }

  /** Runs a kernel on a query that is followed by each ground's terrain, which must be up to date, and then by `more`. */
  #enterWithGrounds<T>(points: PackedPoint[], rules: CrowdRules, more: readonly number[], job: Job<T>): T {
    const grounds = this.grounds.values;
    return pathsModule.enter((engine) =>
      engine.together(() => {
        const terrains = grounds.map((terrain) => terrain?.residentIn(engine) ?? 0);
        return this.#run(engine, (kernels, crowd) => {
          this.#sendEdits(kernels, crowd, engine);
          grounds[0]?.send(engine, crowdQuery(points, rules), [...terrains, ...more]);
          return job(kernels, crowd, engine);
        });
      }),
    );
  }

  /** Returns the ids that arrive. */
  step(rules: CrowdRules): number[] {
    const [arrived, bytes] = this.#enterWithGrounds([], rules, [], (kernels, crowd, engine) => {
      kernels.stepCrowd(crowd, rules.seed);
      const outbox = engine.kernels.outbox();
      const header = engine.heap.borrowDoubles(outbox, TickSlot.Count);
      const rows = header[TickSlot.Units] * UnitSlot.Count;
      const body = engine.heap.borrowDoubles(outbox + header.byteLength, rows + header[TickSlot.Arrivals]);
      this.roster.replace(body.subarray(0, rows));
      return [Array.from(body.subarray(rows)), header[TickSlot.Bytes]] as const;
    });
    pathsModule.setWeight(this.#resident, Math.ceil(bytes / BYTES_PER_CELL));
    if (!this.#trimBytes) this.#trimBytes = Math.max(FIRST_TRIM_BYTES, 2 * bytes);
    if (bytes > this.#trimBytes) {
      this.#trimBytes = 0;
      this.#evict();
    }
    return arrived;
  }

  /** For each group, up to as many places as it has units, round a point. No two of them overlap. */
  findPlaces(
    centre: PackedPoint,
    groups: readonly (readonly [ground: number, scout: PackedPoint, units: number])[],
    rules: CrowdRules,
  ): Int32Array[] {
    const units = groups.reduce((sum, [, , count]) => sum + count, 0);
    return this.#enterWithGrounds([centre], rules, groups.flat(), (kernels, crowd, engine) => {
      kernels.findPlaces(crowd, groups.length, units);
      const words = engine.heap.borrowWords(engine.kernels.outbox(), groups.length + units);
      let next = 0;
      return groups.map(() => {
        const first = next + 1;
        next = first + words[next];
        return words.slice(first, next);
      });
    });
  }

  /** Drops the rows of removed units, and returns the intentions of the rest. */
  snapshot(): Int32Array {
    return this.#enter((kernels, crowd, engine) => {
      this.#sendEdits(kernels, crowd, engine);
      kernels.sweepCrowd(crowd);
      this.roster.sweep();
      return readIntentions(engine, crowd);
    });
  }

  /** Gives a new crowd its units, whose values have been checked. Returns what the engine finds wrong, if anything. */
  restore(rows: Float64Array, intentions: Int32Array | undefined): "units" | "intentions" | undefined {
    const { roster } = this;
    roster.replace(rows);
    for (let row = 0; row < roster.length; row++) {
      this.#countUses(roster.get(row, UnitSlot.Ground), roster.get(row, UnitSlot.Goals), 1);
    }
    this.#weigh(BYTES_PER_NEW_UNIT * roster.length);
    this.#intentions.words = intentions;
    this.#enter(() => undefined);
    if (this.#fault) this.#evict();
    return this.#fault;
  }
}
