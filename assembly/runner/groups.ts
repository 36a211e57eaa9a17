// Records which group each runner is in. Runners that meet on a cell take the same steps from then on, so they are
// merged into one group, which keeps the number of one of the two.
import { allocateRecord, freeRecord, Span } from "../memory/span";

const ESCAPED = -1;

@unmanaged
@final
export class Groups {
  /** The group in which each runner began. */
  first: Span<i32>;
  /** Following these links from a group ends at the one that it is now part of, which links to itself, or at ESCAPED. */
  private leader: Span<i32>;

  static create(runners: i32): Groups {
    const groups = allocateRecord<Groups>();
    const leader = Span.uninitialized<i32>(runners);
    for (let group = 0; group < runners; group++) leader[group] = group;
    groups.first = Span.uninitialized<i32>(runners);
    groups.leader = leader;
    return groups;
  }

  @inline merge(group: i32, into: i32): void {
    this.leader[group] = into;
  }

  @inline escape(group: i32): void {
    this.leader[group] = ESCAPED;
  }

  /** The runner's group, or a negative number once it has escaped. */
  groupOf(runner: i32): i32 {
    const leader = this.leader;
    let member = this.first[runner];
    let group = member;
    while (group !== ESCAPED && leader[group] !== group) group = leader[group];
    // Shortening the chain keeps a listing of all runners linear.
    while (member !== group) {
      const next = leader[member];
      leader[member] = group;
      member = next;
    }
    return group;
  }

  free(): void {
    this.first.free();
    this.leader.free();
    freeRecord(this);
  }
}
