// Finds a stretch of route, by A* within a few sectors, paying for the traffic that it meets. The search is greedy, so
// its route need not be the cheapest.
import { Point, xOf, yOf } from "../../grid/point";
import { BucketQueue } from "../../memory/bucket-queue";
import { allocateRecord, freeRecord, Span } from "../../memory/span";
import { STRAIGHT } from "../../moves/cost";
import { compassAfter, notchesToStep } from "../facing";
import { Floor, SECTOR_BITS, Site } from "../floor";
import { Steps } from "../ground";
import { Unit } from "../unit";
import { sidesOf, trafficOn } from "./traffic";
import { Way } from "./way";

const KEYS_PER_STEP: f32 = 8;
const RING = 4095;

@unmanaged
@final
class Visit {
  site: Site;
  parent: i32;
  cost: f32;
  /** The way that a unit which has to turn would face here. Only the cheapest way in is kept. */
  facing: i16;
  isSettled: bool;
}

@unmanaged
@final
export class RouteSearch {
  /** How many sites the last search settled. */
  work: i32;
  /** What the heuristic is multiplied by. */
  greed: f32;
  private floor: Floor;
  private steps: Steps;
  private queue: BucketQueue;
  private visits: Span<v128>;
  private visitCount: i32;
  /** For each sector, the last search that was let into it. */
  private admitted: Span<i32>;
  private searches: i32;
  private target: Site;
  private sampledCost: i32;
  private samples: i32;
  /** The mean of the samples. */
  private usualCost: f32;
  private estimateScale: f32;
  private keysPerCost: f32;

  static over(steps: Steps): RouteSearch {
    const search = allocateRecord<RouteSearch>();
    search.floor = steps.floor;
    search.steps = steps;
    search.queue = BucketQueue.create();
    search.admitted = Span.zeroed<i32>(steps.floor.sectorCount);
    search.searches = 1;
    return search;
  }

  /** Lets the next search into a cell's sector, and those round it. The cell's cost is a sample for the heuristic. */
  admitAround(unit: Unit, at: Point): void {
    const cost = unit.ground.moves.map.costAt(at);
    this.sampledCost += cost;
    this.samples += i32(cost > 0);
    const floor = this.floor;
    const x = xOf(at) >> SECTOR_BITS;
    const y = yOf(at) >> SECTOR_BITS;
    for (let row = max(0, y - 1); row <= min(y + 1, (floor.height - 1) >> SECTOR_BITS); row++) {
      for (let column = max(0, x - 1); column <= min(x + 1, floor.columns - 1); column++) {
        this.admitted[row * floor.columns + column] = this.searches;
      }
    }
  }

  /** Puts the cells from the unit to `target` before a route that is empty or starts there. False if it finds no way. */
  run(unit: Unit, target: Point, way: Way): bool {
    const moves = unit.ground.moves;
    this.target = this.floor.siteAt(target);
    this.usualCost = f32(max(moves.leastCost, this.sampledCost)) / f32(max(1, this.samples));
    this.estimateScale = (this.greed * this.usualCost) / (f32(STRAIGHT) * f32(moves.leastCost));
    this.keysPerCost = KEYS_PER_STEP / this.usualCost;
    this.visitCount = 0;
    this.work = 0;
    this.queue.reset(0, RING);
    this.reach(unit.site, -1, 0, unit.facing, 0);
    const last = settleSites(this, unit);
    this.searches++;
    this.sampledCost = this.samples = 0;
    if (last < 0) return false;
    if (way.steps < 0) way.push(target);
    for (let visit = this.visit(last).parent; visit >= 0; visit = this.visit(visit).parent) {
      way.push(this.visit(visit).site.at);
    }
    return true;
  }

  /** Returns the target's visit, or -1. */
  @inline settle(unit: Unit): i32 {
    const steps = this.steps;
    while (!this.queue.isEmpty) {
      const key = this.queue.lowestKey();
      const number = this.queue.popLowest();
      const visit = this.visit(number);
      const site = visit.site;
      const cost = visit.cost;
      const facing = i32(visit.facing);
      if (site === this.target) return number;
      if (visit.isSettled) continue;
      visit.isSettled = true;
      this.work++;
      const rest = this.estimateFrom(unit, site);
      const first = steps.list(unit.ground, site);
      const sides = sidesOf(steps, first);
      for (let index = first; index < steps.length; index++) {
        const step = steps[index];
        const known = this.visitOf(step.to);
        if (known ? known.isSettled : this.admitted[this.floor.sectorOf(step.to.at)] !== this.searches) continue;
        const notches = notchesToStep(unit.ground.moves, facing, site.at, step.heading);
        const price = step.cost + this.usualCost * (f32(notches) + trafficOn(unit, site, step, sides));
        // A greedy heuristic may fall by more than a step costs. The queue's keys cannot, so that gain is forgone.
        const rise = max<f32>(0, price + this.estimateFrom(unit, step.to) - rest) * this.keysPerCost;
        const nextKey = key + i32(min<f32>(rise + 0.5, f32(RING)));
        if (known && cost + price >= known.cost) continue;
        this.reach(
          step.to,
          number,
          cost + price,
          compassAfter(unit.ground.moves, facing, site.at, step.heading),
          nextKey,
        );
      }
      steps.length = first;
    }
    return -1;
  }

  @inline private visit(number: i32): Visit {
    return changetype<Visit>(this.visits.address(number));
  }

  @inline private visitOf(site: Site): Visit | null {
    return site.visit < this.visitCount && this.visit(site.visit).site === site ? this.visit(site.visit) : null;
  }

  @inline private estimateFrom(unit: Unit, site: Site): f32 {
    return f32(unit.ground.moves.estimateBySteps(site.at, this.target.at)) * this.estimateScale;
  }

  @inline private reach(site: Site, parent: i32, cost: f32, facing: i32, key: i64): void {
    if (!this.visitOf(site)) {
      site.visit = this.visitCount++;
      this.visits = this.visits.extendedTo(this.visitCount);
    }
    const visit = this.visit(site.visit);
    visit.site = site;
    visit.parent = parent;
    visit.cost = cost;
    visit.facing = i16(facing);
    visit.isSettled = false;
    this.queue.push(key, site.visit);
  }

  free(): void {
    this.queue.free();
    this.visits.free();
    this.admitted.free();
    freeRecord(this);
  }
}

export function settleSites(search: RouteSearch, unit: Unit): i32 {
  return search.settle(unit);
}
