// A live crowd's time, in ticks, and when things last changed that may outdate a way.

@unmanaged
@final
export class Clock {
  /** The tick that is being played, or between ticks the last one. */
  tick: i32;
  /** The last ticks before which the ground changed, and before which that or a unit in a deadlock did. */
  groundChangedAt: i32;
  crowdChangedAt: i32;

  @inline noteGroundChange(): void {
    this.groundChangedAt = this.tick + 1;
    this.noteCrowdChange();
  }

  @inline noteCrowdChange(): void {
    this.crowdChangedAt = this.tick + 1;
  }
}
