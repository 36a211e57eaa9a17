// The bad input that planned and live crowds refuse.
import { Crowd, Grid, planCrowd, saveCrowd } from "gridwave";
import { expect, test } from "vitest";
import { expectRefusal } from "../support/samples.js";
import { at, gridOf, several } from "../support/walking.js";

const [A, B, C, WALL, OUTSIDE] = [at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(3, 0)];
const room = () => gridOf(".../#..");
const trip = (from, to) => ({ from, to });
const codeFor = (message) => (message.includes("outside") ? "OUT_OF_BOUNDS" : "INVALID_INPUT");
const expectRefused = (call, message) => expectRefusal(call, codeFor(message), message);

test.each([
  ["trips", undefined],
  ["trips", trip(A, B)],
  ["trips[0].from", [null]],
  ["trips[0].from", new Array(1)],
  ["trips[0].to", [{ from: A }]],
  ["trips[0].to", [trip(A, at(0.5, 0))]],
  ["trips[0].from is a wall", [trip(WALL, A)]],
  ["trips[1].to is a wall", [trip(A, B), trip(B, WALL)]],
  ["outside the grid", [trip(A, OUTSIDE)]],
  ["trips[1].from is the same cell as trips[0].from", [trip(A, B), trip(A, C)]],
  ["trips[1].to is the same cell as trips[0].to", [trip(A, C), trip(B, C)]],
])("planCrowd refuses bad trips: %s", (message, trips) => {
  expectRefused(() => planCrowd(room(), trips), message);
});

test.each([0, -1, NaN, Infinity, "1", null])("planCrowd refuses an effort of %s", (effort) => {
  expectRefused(() => planCrowd(room(), [], { effort }), "effort must be a positive number");
});

test.each([
  ["seed", { seed: 0.5 }],
  ["seed", { seed: "1" }],
  ["seed", { seed: 2 ** 53 }],
  ["diagonal", { diagonal: true }],
  ["avoid", { avoid: [] }],
  ["options", null],
])("both crowds refuse bad options: %s", (message, options) => {
  expectRefused(() => planCrowd(room(), [], options), message);
  expectRefused(() => new Crowd(room(), options), message);
});

test("both crowds refuse what is not a grid", () => {
  expectRefused(() => planCrowd([[1]], []), "Grid");
  expectRefused(() => new Crowd([[1]]), "Grid");
});

test("a plan refuses a tick or a unit that it cannot have", () => {
  const plan = planCrowd(room(), [trip(A, C)]);
  for (const tick of [-1, 0.5, "0", undefined]) expectRefused(() => plan.at(tick), "tick");
  for (const unit of [-1, 0.5, "0", 1]) expectRefused(() => plan.pathOf(unit), "unit");
});

test.each([
  ["at (0, 0) has a unit already", (crowd) => crowd.add(A)],
  ["at (0, 1) is a wall", (crowd) => crowd.add(WALL)],
  ["outside the grid", (crowd) => crowd.add(OUTSIDE)],
  ["outside the grid", (crowd) => crowd.add(B, OUTSIDE)],
  ["outside the grid", (crowd) => crowd.setGoal(0, OUTSIDE)],
  ["goal", (crowd) => crowd.add(B, [1, 0])],
  ["goal", (crowd) => crowd.setGoal(0)],
  ["no unit with the id 1", (crowd) => crowd.setGoal(1, B)],
  ["no unit with the id 1", (crowd) => crowd.remove(1)],
  ["no unit with the id 2", (crowd) => crowd.positionOf(2)],
  ["no unit with the id", (crowd) => crowd.remove("0")],
  ["no unit with the id", (crowd) => crowd.remove(NaN)],
  ["no unit with the id 1", (crowd) => crowd.hold(1)],
  ["no unit with the id 1", (crowd) => crowd.place(1, B)],
  ["no unit with the id 1", (crowd) => crowd.stateOf(1)],
  ["no unit with the id 1", (crowd) => crowd.gather([0, 1], B)],
  ["ids", (crowd) => crowd.gather(0, B)],
  ["outside the grid", (crowd) => crowd.gather([0], OUTSIDE)],
  ["isHeld", (crowd) => crowd.hold(0, 1)],
  ["isHeld", (crowd) => crowd.hold(0, null)],
  ["at (0, 1) is a wall", (crowd) => crowd.place(0, WALL)],
  ["outside the grid", (crowd) => crowd.place(0, OUTSIDE)],
  ["goal is an empty array", (crowd) => crowd.setGoal(0, [])],
  ["outside the grid", (crowd) => crowd.setGoal(0, [B, OUTSIDE])],
  ["goal[1]", (crowd) => crowd.setGoal(0, [B, null])],
  ["has a unit already", (crowd, grid) => crowd.add(A, [B, C], { view: grid.view({ toCost: () => 2 }) })],
  ["has no room for a unit of size 2", (crowd, grid) => crowd.add(C, null, { view: grid.view({ size: 2 }) })],
  ["one of another grid", (crowd) => crowd.add(B, null, { view: room().view() })],
  ["view must be", (crowd) => crowd.add(B, null, { view: { size: 2 } })],
  ["view must be", (crowd) => crowd.add(B, null, { view: null })],
  ...[0, -1, NaN, "1", null].map((speed) => ["speed must be", (crowd) => crowd.add(B, null, { speed })]),
  ...["up", "north-east", 0, null].map((facing) => ["facing", (crowd) => crowd.add(B, null, { facing })]),
  ["size", (crowd) => crowd.add(B, null, { size: 2 })],
  ["options", (crowd) => crowd.add(B, null, null)],
])("a live crowd is unchanged by a refusal: %s", (message, call) => {
  const grid = room();
  const crowd = new Crowd(grid);
  crowd.add(A, C);
  crowd.remove(crowd.add(C));
  const before = saveCrowd(crowd);
  expectRefused(() => call(crowd, grid), message);
  expect(saveCrowd(crowd)).toEqual(before);
  crowd.remove(crowd.add(B));
  expect([crowd.step(), crowd.step(), crowd.add(A)]).toEqual([[], [0], 3]);
});

test("a diagonal crowd refuses to step while its grid is of hexagons", () => {
  const grid = room();
  const crowd = new Crowd(grid, { diagonal: "always" });
  crowd.add(A, B);
  grid.setLayout({ hex: "odd-r" });
  expectRefused(() => crowd.step(), "diagonal");
  grid.setLayout({ hex: "none" });
  expect(crowd.step()).toEqual([0]);
});

test("no unit is added or placed where it would overlap a large one", () => {
  const grid = new Grid(5, 2);
  const crowd = new Crowd(grid);
  const view = grid.view({ size: 2 });
  const [large, small] = [crowd.add(A, null, { view }), crowd.add(at(4, 1))];
  const before = saveCrowd(crowd);
  expectRefused(() => crowd.add(at(1, 1)), "has a unit already");
  expectRefused(() => crowd.add(B, null, { view }), "has a unit already");
  expectRefused(() => crowd.place(small, at(1, 1)), "has a unit already");
  expectRefused(() => crowd.place(large, at(3, 0)), "has a unit already");
  expect(saveCrowd(crowd)).toEqual(before);
  crowd.place(large, B);
  expect(crowd.positionOf(large)).toEqual(B);
});

test("a crowd refuses to step while its grid has a shape that its large units do not allow", () => {
  const grid = new Grid(4, 4);
  const crowd = new Crowd(grid);
  crowd.add(A, B, { view: grid.view({ size: 2 }) });
  grid.setLayout({ wrap: "x" });
  expectRefused(() => crowd.step(), "a view with a size above 1");
  grid.setLayout({ wrap: "none" });
  expect(crowd.step()).toEqual([0]);
});

test("a crowd refuses a 256th view, until one is no longer used", () => {
  const grid = new Grid(256, 1);
  const crowd = new Crowd(grid);
  const add = (x) => crowd.add(at(x, 0), null, { view: grid.view({ toCost: (cost) => (cost === 1 ? 1 : x) }) });
  for (let x = 0; x < 255; x++) add(x);
  expectRefusal(() => add(255), "LIMIT_EXCEEDED", "views");
  crowd.remove(0);
  expect([add(255), crowd.step()]).toEqual([255, []]);
});

test.each([
  ["trips[1].from overlaps trips[0].from", [trip(A, A), trip(at(1, 1), at(4, 4))]],
  ["trips[1].to overlaps trips[0].to", [trip(A, at(3, 3)), trip(C, at(4, 2))]],
  ["trips[0].to has no room for a unit of size 2", [trip(A, at(5, 0))]],
])("planCrowd refuses bad trips of large units: %s", (message, trips) => {
  expectRefused(() => planCrowd(new Grid(6, 6).view({ size: 2 }), trips), message);
});

test("planCrowd refuses a plan whose tables would be too large", () => {
  const grid = new Grid(1024, 1024);
  grid.setCost(A, 2);
  const trips = several(1000, (_, x) => trip(at(x, 0), at(x, 1023)));
  expectRefusal(() => planCrowd(grid, trips), "LIMIT_EXCEEDED", "1000 units on 1024 x 1024");
});
