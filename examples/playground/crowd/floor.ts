// Which unit covers each cell. A cell is its index, and a unit's cell is its top left one.

const NOBODY = -1;

export class Floor {
  readonly #width: number;
  readonly #owners: Int32Array;

  constructor({ width, height }: { width: number; height: number }) {
    this.#width = width;
    this.#owners = new Int32Array(width * height).fill(NOBODY);
  }

  /** The units that cover any of the square at `cell`, each as often as it has a cell there. */
  unitsOn(cell: number, size: number): number[] {
    return this.#square(cell, size)
      .map((covered) => this.#owners[covered])
      .filter((owner) => owner !== NOBODY);
  }

  isFree(cell: number, size: number): boolean {
    return size === 1 ? this.#owners[cell] === NOBODY : this.unitsOn(cell, size).length === 0;
  }

  cover(cell: number, size: number, unit: number): void {
    for (const covered of this.#square(cell, size)) this.#owners[covered] = unit;
  }

  #square(cell: number, size: number): number[] {
    const cells: number[] = [];
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) cells.push(cell + y * this.#width + x);
    return cells;
  }
}
