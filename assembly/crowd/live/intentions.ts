// Writes and reads a crowd's intentions: its ways, priorities and jams. With the units' rows, they fix its every move.
// Their layout is this release's own, so a change to it needs a new INTENTIONS_VERSION.
import { NOWHERE, Point } from "../../grid/point";
import { List } from "../../memory/list";
import { inbox } from "../../memory/mailbox";
import { allocateRecord, freeRecord, Span } from "../../memory/span";
import { Clock } from "../clock";
import { Floor } from "../floor";
import { Jam, LEADER_ALONE, MOST_TABLE_CELLS } from "../jams/jam";
import { MOST_WORK } from "../jams/jams";
import { encloses } from "../jams/survey";
import { Unit } from "../unit";
import { Router } from "../ways/router";
import { Standing } from "../ways/way";
import { Crowd } from "./crowd";
import { Tape } from "./tape";

/** Leaves room to count on, and to add two counts. */
const MOST_COUNTED = 1 << 29;

/** A count that has run past the limit is written as the limit, so that it can be read again. */
function passCount(tape: Tape, count: i32): i32 {
  return tape.between(min(count, MOST_COUNTED), 0, MOST_COUNTED);
}

function passClock(tape: Tape, clock: Clock): void {
  clock.tick = tape.word(clock.tick);
  clock.groundChangedAt = tape.word(clock.groundChangedAt);
  clock.crowdChangedAt = tape.word(clock.crowdChangedAt);
}

function passRouter(tape: Tape, router: Router): void {
  router.reviewCredit = tape.word(router.reviewCredit);
  router.nextToReview = tape.between(router.nextToReview, 0, i32.MAX_VALUE - 1);
}

function passUnit(tape: Tape, unit: Unit, route: List<Point>): void {
  const way = unit.way;
  unit.advancedAt = tape.word(unit.advancedAt);
  unit.stalls = passCount(tape, unit.stalls);
  unit.jamLevel = tape.between(unit.jamLevel, 0, LEADER_ALONE);
  unit.isInDeadlock = tape.flag(unit.isInDeadlock);
  way.standing = tape.between(way.standing, 0, Standing.Stuck);
  way.plannedAt = tape.word(way.plannedAt);
  way.lostSteps = passCount(tape, way.lostSteps);
  if (way.standing !== Standing.Unplanned && unit.target === NOWHERE) tape.isBad = true;
  if (way.standing !== Standing.Planned) return;
  way.end = tape.point(way.end);
  way.needsMending = tape.flag(way.needsMending);
  tape.points(way.course);
  route.clear();
  tape.points(tape.isReading ? route : way.route);
  way.uncounted = tape.between(way.uncounted, 0, max(0, route.length - 2));
  for (let index = 0; index < route.length; index++) way.push(route[index]);
  if (way.steps < 0 || way.ahead(0) !== unit.site.at) tape.isBad = true;
}

function passOrder(tape: Tape, crowd: Crowd): void {
  const isListed = Span.zeroed<bool>(crowd.units.length);
  for (let rank = 0; rank < crowd.order.length; rank++) {
    const row = tape.between(crowd.order[rank].row, 0, crowd.units.length - 1);
    if (isListed[row]) tape.isBad = true;
    isListed[row] = true;
    crowd.order[rank] = crowd.units[row];
  }
  isListed.free();
}

function passJam(tape: Tape, crowd: Crowd, jam: Jam): void {
  jam.level = tape.between(jam.level, 0, LEADER_ALONE);
  jam.seed = tape.word(jam.seed);
  jam.isWhole = tape.flag(jam.isWhole);
  jam.fingerprint = tape.word(jam.fingerprint);
  jam.allowance = tape.between(jam.allowance, 0, jam.mostWork);
  jam.played = tape.between(jam.played, -1, jam.mostWork);
  tape.points(jam.area);
  const count = tape.between(jam.members.length, 1, max(1, crowd.units.length));
  for (let member = 0; member < count && !tape.isBad; member++) {
    const row = tape.between(tape.isReading ? 0 : jam.members[member].row, 0, crowd.units.length - 1);
    if (tape.isBad) return;
    if (tape.isReading) jam.addMember(crowd.units[row]);
    jam.starts[member] = tape.point(jam.starts[member]);
    jam.targets[member] = tape.pointOrNowhere(jam.targets[member]);
  }
}

/** Marks a jam that was read on the floor. False unless its members are exactly the units in its area, each once. */
function closeArea(floor: Floor, jam: Jam): bool {
  let covered = 0;
  for (let cell = 0; cell < jam.area.length; cell++) {
    const site = floor.siteAt(jam.area[cell]);
    if (site.jam || site.isBlocked) return false;
    site.jam = changetype<usize>(jam);
    covered += i32(site.occupant !== 0);
  }
  let isSound = i64(jam.area.length) * jam.members.length <= 4 * MOST_TABLE_CELLS;
  for (let member = 0; isSound && member < jam.members.length; member++) {
    const unit = jam.members[member];
    const target = jam.targets[member];
    isSound =
      !unit.isMarked &&
      encloses(floor, jam, unit.site.at, unit.size) &&
      encloses(floor, jam, jam.starts[member], unit.size);
    if (target !== NOWHERE && !encloses(floor, jam, target, unit.size)) isSound = false;
    unit.isMarked = true;
    covered -= unit.area;
  }
  for (let member = 0; member < jam.members.length; member++) jam.members[member].isMarked = false;
  return isSound && !covered;
}

function pass(tape: Tape, crowd: Crowd): void {
  const jams = crowd.jams;
  const route = List.empty<Point>();
  passClock(tape, crowd.clock);
  passRouter(tape, crowd.router);
  passOrder(tape, crowd);
  for (let row = 0; row < crowd.units.length && !tape.isBad; row++) passUnit(tape, crowd.units[row], route);
  route.free();
  const count = tape.length(jams.all.length);
  for (let index = 0; index < count && !tape.isBad; index++) {
    if (tape.isReading) jams.all.push(Jam.create(0, 0));
    passJam(tape, crowd, jams.all[index]);
    if (tape.isReading && !tape.isBad)
      tape.isBad = !closeArea(crowd.floor, jams.all[index]) || jams.workPromised() > MOST_WORK;
  }
}

const written = List.empty<i32>();

/**
 * The address of a count of words, and then of those, which last until the next call. It keeps off the mailboxes,
 * because a crowd can be evicted in the middle of another call.
 */
export function writeIntentions(crowd: Crowd): Span<i32> {
  const tape = Tape.over(crowd.floor, written, false);
  written.clear();
  written.push(0);
  pass(tape, crowd);
  written[0] = written.length - 1;
  freeRecord(tape);
  return written.items;
}

/** The inbox holds `count` words, for a crowd that has just been given its units. If they are bad, it is to be freed. */
export function readIntentions(crowd: Crowd, count: i32): bool {
  const words = allocateRecord<List<i32>>();
  words.items = inbox<i32>();
  words.length = count;
  const tape = Tape.over(crowd.floor, words, true);
  pass(tape, crowd);
  const isSound = !tape.isBad && !tape.wordsLeft;
  freeRecord(tape);
  freeRecord(words);
  return isSound;
}
