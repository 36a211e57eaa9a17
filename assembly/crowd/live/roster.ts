// The bindings' calls that change a live crowd. They own a row for each unit, and send it whenever they change it.
import { NOWHERE, Point, xOf, yOf } from "../../grid/point";
import { List } from "../../memory/list";
import { inbox } from "../../memory/mailbox";
import { allocateRecord, Span } from "../../memory/span";
import { Ground } from "../ground";
import { findOccupant } from "../moving/walker";
import { NONE, Outlook, UnitSlot } from "../slots";
import { Unit } from "../unit";
import { Sectors } from "../ways/sectors";
import { Way } from "../ways/way";
import { Crowd } from "./crowd";

/** A size of 0 leaves the number unused. No unit may be on the ground that had it. */
export function putGround(crowd: Crowd, number: i32, size: i32): void {
  const graphs = crowd.graphs;
  while (graphs.length <= number) graphs.push(null);
  if (graphs[number]) changetype<Sectors>(graphs[number]).free();
  graphs[number] = size ? Sectors.of(Ground.create(size), crowd.floor) : null;
  while (graphs.length && !graphs[graphs.length - 1]) graphs.length--;
  crowd.jams.areInDoubt = true;
}

/** The inbox holds the points. No unit may have the set that had this number. */
export function putGoals(crowd: Crowd, number: i32, count: i32): void {
  const sets = crowd.goalSets;
  while (sets.length <= number) sets.push(null);
  if (sets[number]) changetype<List<Point>>(sets[number]).free();
  const goals = List.empty<Point>();
  for (let index = 0; index < count; index++) goals.push(inbox<Point>()[index]);
  sets[number] = goals;
}

/** The inbox holds `count` rectangles of cells that have changed. */
export function noteEdits(crowd: Crowd, count: i32): void {
  const words = inbox<i32>();
  for (let at = 0; at < 4 * count; at += 4) crowd.noteEdit(words[at], words[at + 1], words[at + 2], words[at + 3]);
}

function noteChange(crowd: Crowd, unit: Unit): void {
  if (unit.isInDeadlock) crowd.clock.noteCrowdChange();
  unit.isInDeadlock = false;
}

/** Puts a unit on the floor, or takes it off. */
function setPresence(crowd: Crowd, unit: Unit, isPresent: bool): void {
  const floor = crowd.floor;
  for (let cell = 0; cell < unit.area; cell++) {
    const site = floor.under(unit.site, unit.size, cell);
    crowd.jams.endAt(site);
    site.occupant = isPresent ? changetype<usize>(unit) : 0;
    site.isBlocked = isPresent && unit.isHeld;
  }
  unit.forgetWay();
  noteChange(crowd, unit);
  if (!unit.isHeld) return;
  floor.blocked += isPresent ? 1 : -1;
  crowd.noteEdit(xOf(unit.site.at), yOf(unit.site.at), unit.size, unit.size);
}

function setOrders(crowd: Crowd, unit: Unit, goalsNumber: i32, target: Point): void {
  if (goalsNumber === unit.goalsNumber && target === unit.target) return;
  // Whether a way still serves a goal that has moved is for the router to say.
  const hasMoved = goalsNumber === NONE && unit.goalsNumber === NONE && target !== NOWHERE && !unit.hasNoWay;
  if (!hasMoved) unit.forgetWay();
  crowd.jams.noteNewGoal(unit);
  noteChange(crowd, unit);
  unit.goalsNumber = goalsNumber;
  unit.goals = goalsNumber === NONE ? null : crowd.goalSets[goalsNumber];
  unit.target = target;
}

function addUnit(crowd: Crowd): Unit {
  const unit = allocateRecord<Unit>();
  unit.row = crowd.units.length;
  unit.groundNumber = unit.goalsNumber = NONE;
  unit.target = NOWHERE;
  unit.way = Way.over(crowd.floor);
  unit.advancedAt = crowd.clock.tick;
  crowd.units.push(unit);
  crowd.order.push(unit);
  return unit;
}

/** False, with nothing changed, if the unit would overlap another. */
function readRow(crowd: Crowd, row: i32, rows: Span<f64>, first: i32): bool {
  const groundNumber = i32(rows[first + UnitSlot.Ground]);
  const known = row < crowd.units.length ? crowd.units[row] : null;
  if (groundNumber === NONE) {
    const unit = known ? known : addUnit(crowd);
    if (!unit.isRemoved) setPresence(crowd, unit, false);
    unit.groundNumber = NONE;
    crowd.hasRemoved = true;
    return true;
  }
  const ground = changetype<Sectors>(crowd.graphs[groundNumber]).ground;
  const site = crowd.floor.siteAt(i32(rows[first + UnitSlot.At]));
  const isHeld = rows[first + UnitSlot.IsHeld] !== 0;
  const isPlaced = !known || known.site !== site || known.isHeld !== isHeld;
  if (isPlaced && findOccupant(crowd.floor, site, ground.size, known)) return false;

  const unit = known ? known : addUnit(crowd);
  if (known && isPlaced) setPresence(crowd, unit, false);
  unit.id = rows[first + UnitSlot.Id];
  unit.site = site;
  unit.groundNumber = groundNumber;
  unit.ground = ground;
  unit.size = ground.size;
  unit.speed = rows[first + UnitSlot.Speed];
  unit.facing = i32(rows[first + UnitSlot.Facing]);
  unit.busy = i32(rows[first + UnitSlot.Busy]);
  unit.carry = rows[first + UnitSlot.Carry];
  unit.hasArrived = rows[first + UnitSlot.HasArrived] !== 0;
  unit.isHeld = isHeld;
  if (isPlaced) setPresence(crowd, unit, true);
  setOrders(crowd, unit, i32(rows[first + UnitSlot.Goals]), i32(rows[first + UnitSlot.Goal]));
  return true;
}

/**
 * The inbox holds `count` rows, whose values the bindings have checked. Returns how many it took, which is fewer if the
 * next would make two units overlap.
 */
export function putUnits(crowd: Crowd, firstRow: i32, count: i32): i32 {
  let taken = 0;
  while (taken < count && readRow(crowd, firstRow + taken, inbox<f64>(), taken * UnitSlot.Count)) taken++;
  return taken;
}

export function writeRow(unit: Unit, rows: Span<f64>, first: i32): void {
  rows[first + UnitSlot.Id] = unit.id;
  rows[first + UnitSlot.At] = i32(unit.site.at);
  rows[first + UnitSlot.Ground] = unit.groundNumber;
  rows[first + UnitSlot.Speed] = unit.speed;
  rows[first + UnitSlot.Facing] = unit.facing;
  rows[first + UnitSlot.Busy] = unit.busy;
  rows[first + UnitSlot.Carry] = unit.carry;
  rows[first + UnitSlot.Goals] = unit.goalsNumber;
  rows[first + UnitSlot.Goal] = i32(unit.target);
  rows[first + UnitSlot.HasArrived] = i32(unit.hasArrived);
  rows[first + UnitSlot.IsHeld] = i32(unit.isHeld);
  const isYielding = !unit.goal && unit.isUnderOrders && unit.hasArrived;
  rows[first + UnitSlot.Outlook] = unit.hasNoWay ? Outlook.NoWay : isYielding ? Outlook.Yielding : Outlook.Travelling;
}
