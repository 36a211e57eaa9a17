// The terrain behind `grid.view`: another grid's costs as a faction or a large unit sees them, kept up to date.
import type { PackedPoint } from "../points.js";
import type { Rectangle } from "../types.js";
import { type Journal, journalOf } from "./journal.js";
import { pathsModule } from "./modules.js";
import { Terrain, wholeOf } from "./terrain.js";

/** How a unit sees costs. */
export interface Lens {
  /** What each cost becomes. */
  readonly table: Uint8Array;
  readonly size: number;
}

/** What is seen of a rectangle of cells, if all beyond it is wall. */
function seeCosts(terrain: Terrain, { x, y, width, height }: Rectangle, { table, size }: Lens): Uint8Array {
  return pathsModule.enter(({ kernels, heap }) => {
    const inbox = heap.openInbox(table.length + width * height);
    heap.writeBytes(inbox, table);
    heap.writeRows(inbox + table.length, terrain.costs.subarray(y * terrain.width + x), terrain.width, width, height);
    kernels.seeCosts(width, height, Math.min(size, width + 1));
    return heap.readBytes(kernels.outbox(), width * height);
  });
}

export class ViewTerrain extends Terrain {
  readonly parent: Terrain;
  readonly #journal: Journal;
  readonly lens: Lens;
  /** The version of its parent that it shows. */
  #version: number;

  constructor(parent: Terrain, lens: Lens) {
    const { width, height } = parent;
    super({ width, height, data: seeCosts(parent, wholeOf(parent), lens) }, parent.shape.copy());
    this.parent = parent;
    this.#journal = journalOf(parent);
    this.lens = lens;
    this.#version = this.#journal.version;
  }

  override get unitSize(): number {
    return this.lens.size;
  }

  override groundAt(at: PackedPoint): number {
    return this.lens.table[this.parent.costAt(at)];
  }

  override groundCosts(): Uint8Array {
    return seeCosts(this.parent, wholeOf(this), { ...this.lens, size: 1 });
  }

  override catchUp(): void {
    while (this.#version < this.#journal.version) {
      const entry = this.#journal.after(this.#version);
      if (!entry) this.#startOver();
      else if (entry.replay) entry.replay(this);
      else this.#follow(entry.cells);
      this.#version = entry ? this.#version + 1 : this.#journal.version;
    }
  }

  #startOver(): void {
    // Without a shape to replace, the engine's copy can stay, and its landmarks with it.
    if (this.shape.describe() || this.parent.shape.describe()) this.replaceShape(this.parent.shape.copy());
    this.#follow(wholeOf(this));
  }

  /**
   * Recomputes every place where the unit would cover one of `cells`. Those lie up to its size above and to the left.
   */
  #follow(cells: Rectangle): void {
    const reach = this.lens.size - 1;
    const [x, y] = [Math.max(0, cells.x - reach), Math.max(0, cells.y - reach)];
    const [right, bottom] = [cells.x + cells.width, cells.y + cells.height];
    const width = Math.min(this.width, right + reach) - x;
    const seen = seeCosts(this.parent, { x, y, width, height: Math.min(this.height, bottom + reach) - y }, this.lens);
    this.setCosts({ x, y, width: right - x, height: bottom - y }, seen, width);
  }
}
