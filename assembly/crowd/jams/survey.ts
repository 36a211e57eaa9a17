// Marks out a jam round its leader: the area, the units in it, and where each of them is to end.
import { Point } from "../../grid/point";
import { List } from "../../memory/list";
import { Floor, Site } from "../floor";
import { Steps } from "../ground";
import { Unit } from "../unit";
import { Sectors } from "../ways/sectors";
import { FIRST_CELLS, Jam, LEADER_ALONE, MOST_TABLE_CELLS, TOP_LEVEL } from "./jam";

function enclose(floor: Floor, jam: Jam, corner: Site, size: i32): Jam | null {
  for (let cell = 0; cell < size * size; cell++) {
    const site = floor.under(corner, size, cell);
    if (site.jam === changetype<usize>(jam)) continue;
    if (site.jam) return changetype<Jam>(site.jam);
    site.jam = changetype<usize>(jam);
    jam.area.push(site.at);
    const unit = changetype<Unit | null>(site.occupant);
    if (!unit || unit.isMarked) continue;
    unit.isMarked = true;
    jam.addMember(unit);
    const other = enclose(floor, jam, unit.site, unit.size);
    if (other) return other;
  }
  return null;
}

/** Floods outward from the leader, by the steps of every kind of unit. It stops at any other jam, and returns that. */
export function markArea(steps: Steps, graphs: List<Sectors | null>, jam: Jam, leader: Unit): Jam | null {
  const floor = steps.floor;
  const mostCells = (FIRST_CELLS * leader.area) << min(jam.level, TOP_LEVEL);
  let other = enclose(floor, jam, leader.site, leader.size);
  let next = 0;
  for (; !other && next < jam.area.length; next++) {
    if (jam.area.length >= mostCells || i64(jam.area.length) * jam.members.length >= MOST_TABLE_CELLS) break;
    for (let number = 0; number < graphs.length; number++) {
      const graph = graphs[number];
      if (!graph) continue;
      const first = steps.list(graph.ground, floor.siteAt(jam.area[next]));
      for (let step = first; !other && step < steps.length; step++) {
        other = enclose(floor, jam, steps[step].to, graph.ground.size);
      }
      steps.length = first;
    }
  }
  for (let member = 0; member < jam.members.length; member++) jam.members[member].isMarked = false;
  jam.isWhole = next === jam.area.length;
  return other;
}

export function encloses(floor: Floor, jam: Jam, corner: Point, size: i32): bool {
  if (!floor.holds(corner, size)) return false;
  for (let cell = 0; cell < size * size; cell++) {
    if (floor.under(floor.siteAt(corner), size, cell).jam !== changetype<usize>(jam)) return false;
  }
  return true;
}

/** The last place inside the area before a unit's route first leaves it. */
function exitOf(floor: Floor, jam: Jam, unit: Unit): Point {
  let steps = 0;
  while (steps < unit.way.steps && encloses(floor, jam, unit.way.ahead(steps + 1), unit.size)) steps++;
  return unit.way.ahead(steps);
}

/** Marks a place as some member's target. False if part of it already is. */
function reserve(floor: Floor, corner: Point, unit: Unit): bool {
  for (let cell = 0; cell < unit.area; cell++) {
    if (floor.under(floor.siteAt(corner), unit.size, cell).claimant) return false;
  }
  unit.claim(floor, floor.siteAt(corner), 0, 0);
  return true;
}

/** Members whose goals lie in the area are to end on them. Of the others, the leader is to get to its border. */
export function setTargets(floor: Floor, jam: Jam): void {
  const members = jam.members;
  for (let member = 0; member < members.length && (!member || jam.level < LEADER_ALONE); member++) {
    const unit = members[member];
    if (!unit.goal) continue;
    const exit = unit.way.steps < 0 ? unit.site.at : exitOf(floor, jam, unit);
    const staysInside = exit === unit.target || (jam.isWhole && encloses(floor, jam, unit.target, unit.size));
    const target = staysInside ? unit.target : exit;
    if ((staysInside || !member) && reserve(floor, target, unit)) jam.targets[member] = target;
  }
  for (let member = 0; member < members.length; member++) members[member].release(floor);
}

/** A hash of the steps that the members could take in the area. */
export function fingerprintOf(steps: Steps, graphs: List<Sectors | null>, jam: Jam): i32 {
  let hash = 0;
  for (let number = 0; number < graphs.length; number++) {
    const graph = graphs[number];
    for (let cell = 0; graph && cell < jam.area.length; cell++) {
      const first = steps.listWithStay(graph.ground, steps.floor.siteAt(jam.area[cell]));
      for (let step = first; step < steps.length; step++) hash = rotl(hash ^ steps[step].to.at, 13) * 0x2c9277b5;
      steps.length = first;
    }
  }
  return hash;
}
