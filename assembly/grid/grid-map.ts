// The engine's copy of a grid: its cells and its shape, which is its layout, edges and links. It also keeps running
// counts, so that a search can be chosen without reading the cells.
import { allocateRecord, freeRecord } from "../memory/span";
import { Census } from "./census";
import { CostPlane } from "./cost-plane";
import { Edges } from "./edges";
import { openBlocksOf } from "./heading";
import { Layout } from "./layout";
import { Links } from "./links";
import { Point } from "./point";
import { CELLS_PER_BLOCK_IN_CORRIDORS } from "./texture";

@unmanaged
@final
export class GridMap extends CostPlane {
  layout: Layout;
  edges: Edges;
  links: Links;
  census: Census;
  /** Open 2 x 2 blocks. Without one, no diagonal step has both its sides open. */
  openBlocks: i32;

  /** The costs are then to be written, row after row, to the start of `costs`, and `finish` called. */
  static create(width: i32, height: i32): GridMap {
    const map = allocateRecord<GridMap>();
    map.width = width;
    map.height = height;
    map.stride = width + 1;
    map.costs = map.unwrittenPlane();
    map.layout = Layout.of(width, height);
    map.edges = Edges.create();
    map.links = Links.of(map);
    return map;
  }

  finish(): void {
    this.census = Census.of(this.costs, this.width * this.height);
    this.spreadRows();
    const end = this.cell(0, this.height);
    for (let cell = 0; cell < end; cell += 15) {
      const pairs = this.openBits(cell) & this.openBits(cell + this.stride);
      this.openBlocks += popcnt(pairs & (pairs >> 1) & ((1 << min(15, end - cell)) - 1));
    }
  }

  /** Whether any move joins cells that do not touch. */
  @inline get hasJumps(): bool {
    return this.layout.wraps || this.links.count > 0;
  }

  /** Whether it is more than squares with costs. */
  @inline get hasShape(): bool {
    return this.hasJumps || this.layout.isHex || this.edges.shutSteps > 0;
  }

  @inline get isMostlyCorridors(): bool {
    return this.openBlocks < this.census.open / CELLS_PER_BLOCK_IN_CORRIDORS;
  }

  /** Returns the cost that the cell had. */
  setCost(at: Point, cost: i32): i32 {
    const cell = this.cellAt(at);
    const before = i32(this.costs[cell]);
    this.costs[cell] = u8(cost);
    this.census.change(before, cost);
    if (!cost !== !before) {
      const blocks = popcnt(openBlocksOf(this.openSides(cell), this.openCorners(cell)));
      this.openBlocks += cost ? blocks : -blocks;
    }
    return before;
  }

  free(): void {
    freeRecord(this.layout);
    this.edges.free();
    this.links.free();
    this.census.free();
    this.costs.free();
    freeRecord(this);
  }
}
