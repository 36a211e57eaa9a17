// What `prepare` keeps for one kind of moves: a contraction hierarchy, landmarks, or neither.
//
// A hierarchy is by far the faster, but it ignores terrain costs, and outlives only a few changes of walls. Landmarks
// allow for costs and survive any edit. Every index has room for them, so if a prepared map is edited, later queries can
// build them.
import { Lanes } from "../boundary";
import { allocateRecord, freeRecord } from "../memory/span";
import { Moves } from "../moves/moves";
import { Hierarchy } from "./hierarchy";
import { Landmarks } from "./landmarks";
import { Upkeep } from "./upkeep";

@unmanaged
@final
export class Index {
  hierarchy: Hierarchy | null;
  landmarks: Landmarks;
  upkeep: Upkeep;

  /** It starts empty. */
  static create(moves: Moves, lanes: Lanes): Index {
    const index = allocateRecord<Index>();
    index.landmarks = Landmarks.create(moves, lanes);
    index.upkeep = Upkeep.of(index.landmarks, moves);
    return index;
  }

  dropHierarchy(): void {
    const hierarchy = this.hierarchy;
    if (hierarchy) hierarchy.free();
    this.hierarchy = null;
  }

  free(): void {
    this.dropHierarchy();
    this.landmarks.free();
    freeRecord(this.upkeep);
    freeRecord(this);
  }
}
