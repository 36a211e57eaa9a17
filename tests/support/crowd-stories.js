// A seeded life of a crowd with every trait, order and edit, in which each tick is held against plain rules.
import { Crowd, generateGrid } from "gridwave";
import { expect } from "vitest";
import { dice } from "./arbitraries.js";
import { anyDiagonal, bodyOf, faultOf, idsOf, overlap, statesOf } from "./crowds.js";
import { headingsOf } from "./rules.js";
import { patches, setCost } from "./terrain.js";
import { indexOf, isSame, several } from "./walking.js";
import { edit, pick, plainScene, shapedScene } from "./worlds.js";

const SMALL = [{}, {}, { toCost: (cost) => (cost % 4 ? 1 + (cost % 3) : 0) }];
const LARGE = [{ size: 2 }, { size: 2, toCost: () => 2 }, { size: 3 }];
const SPEEDS = [undefined, undefined, 0.4, 1, 2.5, 100];

/** Large units need a plain grid, so a story has either those or shapes. */
function stageOf(seed, most) {
  const roll = dice(seed);
  if (roll(2)) return { ...shapedScene(seed, 3, most), lenses: SMALL, edit };
  const [width, height] = several(2, () => 5 + roll(most));
  const map = roll(2)
    ? patches(width, height, roll, { side: 3, wallPercent: pick(roll, [0, 5, 20]) })
    : generateGrid({ kind: "maze", width, height, seed }).toCosts();
  const editCost = (scene) => setCost(scene, scene.anyCell(), roll(4));
  return { ...plainScene(map, roll), lenses: [...SMALL, ...LARGE], edit: editCost };
}

class Story {
  units = [];
  /** By lens, until the next edit. */
  bodies = new Map();

  constructor(seed, most) {
    this.scene = stageOf(seed, most);
    this.diagonal = anyDiagonal(this.scene);
    this.crowd = new Crowd(this.scene.grid, { diagonal: this.diagonal, seed });
    this.goalSets = several(2, () => several(2 + this.scene.roll(5), this.scene.anyCell));
  }

  /** An edit may turn the grid into hexagons, which have no diagonals. */
  get canStep() {
    return this.scene.map.hex === "none" || this.diagonal === "never";
  }

  bodyOf({ lens }) {
    if (!this.bodies.has(lens)) this.bodies.set(lens, bodyOf(this.scene.map, this.diagonal, lens));
    return this.bodies.get(lens);
  }

  edit() {
    this.scene.edit(this.scene);
    this.bodies.clear();
  }

  anyGoal() {
    const { roll, anyCell } = this.scene;
    return pick(roll, [null, anyCell(), anyCell(), anyCell(), ...this.goalSets]);
  }

  /** Makes a call that puts a unit on a point, and expects it to be refused unless there is room. */
  putOn(point, unit, call) {
    const { map } = this.scene;
    const squareOf = ({ lens }, corner) => [indexOf(map, corner), lens.size ?? 1];
    const isInTheWay = (other) =>
      other !== unit && overlap(map, squareOf(unit, point), squareOf(other, this.crowd.positionOf(other.id)));
    if (this.bodyOf(unit).costs[indexOf(map, point)] && !this.units.some(isInTheWay)) call();
    else expect(call).toThrow(/wall|no room|has a unit/);
  }

  add() {
    if (!this.canStep) return;
    const { map, grid, roll, anyCell, lenses } = this.scene;
    const [point, goal] = [anyCell(), this.anyGoal()];
    const facing = roll(3) ? undefined : pick(roll, headingsOf(map, this.diagonal));
    const unit = { lens: pick(roll, lenses), speed: pick(roll, SPEEDS), goal, turns: Boolean(facing), carry: 0 };
    this.putOn(point, unit, () => {
      unit.id = this.crowd.add(point, goal, { view: grid.view(unit.lens), speed: unit.speed, facing });
      this.units.push(unit);
    });
  }

  giveOrder() {
    const { crowd, units, scene } = this;
    const { roll, anyCell } = scene;
    const [unit, point] = [pick(roll, units), anyCell()];
    if (!unit || !this.canStep) return;
    const setGoal = () => crowd.setGoal(unit.id, Object.assign(unit, { goal: this.anyGoal(), hasArrived: false }).goal);
    const place = () => crowd.place(unit.id, point) ?? Object.assign(unit, { carry: 0 });
    const gather = () => {
      const group = units.filter(() => roll(2));
      crowd.gather(
        group.map(({ id }) => id),
        point,
      );
      for (const member of group) Object.assign(member, { goal: "gathered", hasArrived: false });
    };
    pick(roll, [
      setGoal,
      setGoal,
      gather,
      () => this.add(),
      () => this.putOn(point, unit, place),
      () => crowd.hold(unit.id, Object.assign(unit, { isHeld: !unit.isHeld }).isHeld),
      () => crowd.remove(units.splice(units.indexOf(unit), 1)[0].id),
      () => this.edit(),
    ])();
  }

  /** Checks one unit's turning and timing in a tick. */
  checkMotion(unit, before, after) {
    const { map } = this.scene;
    const headings = headingsOf(map, this.diagonal);
    expect(after.facing !== null).toBe(unit.turns);
    if (isSame(before, after)) {
      expect(after.busy).toBe(Math.max(0, before.busy - 1));
      if (after.facing === before.facing) return;
      expect([before.busy, Boolean(unit.isHeld)]).toEqual([0, false]);
      const notches = Math.abs(headings.indexOf(after.facing) - headings.indexOf(before.facing));
      // A change of layout can leave a unit with a facing that the moves no longer have.
      if (headings.includes(before.facing)) expect([1, headings.length - 1]).toContain(notches);
      return;
    }
    expect([before.busy, Boolean(unit.isHeld), after.facing]).toEqual([0, false, before.facing]);
    const durations = this.bodyOf(unit)
      .moves(indexOf(map, before))
      .filter(({ cell }) => cell === indexOf(map, after))
      .filter(({ isLink, heading }) => isLink || !unit.turns || headings[heading] === before.facing)
      .map(({ cost }) => unit.carry + Math.max(1, cost / (unit.speed ?? Infinity)));
    const duration = durations.find((ticks) => Math.abs(ticks - after.busy - 1.5) < 0.5 + 1e-4);
    expect(duration, `unit ${unit.id} is busy for ${after.busy} after a move of ${durations}`).toBeDefined();
    unit.carry = duration - after.busy - 1;
  }

  checkStatus(unit, state) {
    if (unit.goal !== "gathered") expect([unit.goal].flat()).toContainEqual(state.goal);
    if (unit.isHeld) expect(state.status).toBe("held");
    else if (!unit.goal) expect(state.status).toBe("idle");
    else if (isSame(state, state.goal)) expect(state.status).toBe("arrived");
    else expect(["travelling", "no-way", unit.hasArrived && "arrived"]).toContain(state.status);
  }

  /** Returns the units' states after it. */
  tick() {
    const { crowd, units } = this;
    const { map } = this.scene;
    const before = statesOf(crowd);
    const arrived = crowd.step();
    const after = statesOf(crowd);
    const cells = [before, after].map((states) => states.map((state) => indexOf(map, state)));
    expect(idsOf(crowd)).toEqual(units.map(({ id }) => id));
    expect(
      faultOf(
        map,
        units.map((unit) => this.bodyOf(unit)),
        ...cells,
      ),
    ).toBeUndefined();
    const due = units.filter(({ goal, hasArrived }, row) => goal && !hasArrived && isSame(after[row], after[row].goal));
    expect(arrived).toEqual(due.map(({ id }) => id));
    for (const unit of due) unit.hasArrived = true;
    for (const [row, unit] of units.entries()) {
      this.checkMotion(unit, before[row], after[row]);
      this.checkStatus(unit, after[row]);
    }
    return after;
  }
}

/** Returns each tick's states. Between calls, `interrupt(crowd, grid)` may give a crowd to go on with. */
export function playStory(seed, { ticks, side = 10, interrupt = () => {} }) {
  const story = new Story(seed, side);
  const { map, grid, roll } = story.scene;
  const calm = pick(roll, [1, 3, 20]);
  several(1 + roll(Math.min(40, map.data.length)), () => story.add());
  const history = [];
  while (history.length < ticks) {
    story.crowd = interrupt(story.crowd, grid) ?? story.crowd;
    if (!roll(calm)) several(1 + roll(3), () => story.giveOrder());
    if (!story.canStep) break;
    story.crowd = interrupt(story.crowd, grid) ?? story.crowd;
    history.push(story.tick());
  }
  return history;
}
