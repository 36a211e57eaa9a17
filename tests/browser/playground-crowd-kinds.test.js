// The crowd view's kinds of unit, and its Gather tool.
import { expect, test } from "vitest";
import { drag, pickTool } from "./playground-board-support.js";
import { openPaused, placesOf, playTicks, remarks } from "./playground-crowd-support.js";
import { eventually, expectFigures, figures, keys, PHONE, press, shown, usePlayground } from "./playground-support.js";

const open = usePlayground();
const [WALKER, ROBOT, CART, TRUCK] = [0, 1, 2, 3];
const SIZES = [1, 1, 2, 3];
const WIDTH = 20;
const FIELD = `kind=empty&width=${WIDTH}&height=14&units=14&speed=60`;

/** For each tick, each unit as it is drawn. */
const ticksOf = (page) =>
  page.evaluate(() =>
    [...new Map(snapshots.map((snapshot) => [snapshot.tick, snapshot])).values()].map(({ kinds, centres, facings }) =>
      [...kinds].map((kind, unit) => ({ kind, x: centres[2 * unit], y: centres[2 * unit + 1], facing: facings[unit] })),
    ),
  );

const pickGather = (page) => shown(page).locator("label", { hasText: "Gather" }).click();
const ralliesOf = (page) => page.evaluate(() => snapshots.at(-1).rallies);

test("slow units glide, robots step only the way they face, and no two are drawn overlapping", async () => {
  const page = await openPaused(open, "kind=empty&width=30&height=20&units=120&speed=60");
  await press(page, "Play");
  await playTicks(page, 60);
  await press(page, "Pause");
  const ticks = await ticksOf(page);
  const moves = ticks.slice(1).flatMap((units, tick) =>
    units.map(({ kind, x, y, facing }, unit) => {
      const before = ticks[tick][unit];
      return { kind, dx: x - before.x, dy: y - before.y, facing, turn: (facing - before.facing + 4) % 4 };
    }),
  );
  const stridesOf = (kind) =>
    new Set(moves.filter((move) => move.kind === kind).map(({ dx, dy }) => Math.hypot(dx, dy).toFixed(2)));
  expect(stridesOf(WALKER)).toEqual(new Set(["0.00", "1.00"]));
  expect(stridesOf(CART)).toContain("0.50");
  expect(stridesOf(TRUCK)).toContain("0.33");

  const robots = moves.filter(({ kind }) => kind === ROBOT);
  const steps = robots
    .filter(({ dx, dy }) => dx || dy)
    .map(({ dx, dy, facing, turn }) => [dx, dy, facing, turn].join());
  expect(new Set(steps)).toEqual(new Set(["1,0,0,0", "0,1,1,0", "-1,0,2,0", "0,-1,3,0"]));
  expect(new Set(robots.map(({ turn }) => turn))).toEqual(new Set([0, 1, 3]));

  const overlap = (a, b) =>
    Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < (SIZES[a.kind] + SIZES[b.kind]) / 2 - 1e-3;
  expect(ticks.flatMap((units) => units.filter((a) => units.some((b) => a !== b && overlap(a, b))))).toEqual([]);

  const lately = () => page.evaluate(() => snapshots.slice(-31).flatMap(({ arrived }) => arrived).length / 31);
  await eventually(async () => (await figures(page))["Arrivals a tick"] - (await lately()).toFixed(1)).toBe(0);
});

test("where large units have no room, they come as walkers", async () => {
  const page = await openPaused(open, "kind=maze&width=21&height=21&units=30");
  await expectFigures(page, { Units: "30" });
  const [units] = await ticksOf(page);
  expect(new Set(units.map(({ kind }) => kind))).toEqual(new Set([WALKER, ROBOT]));
});

test("the units in a dragged box gather at a click, and stay until they are released", async () => {
  const page = await openPaused(open, FIELD);
  const at = await placesOf(page, WIDTH);
  const [units] = await ticksOf(page);
  const boxed = [...units.keys()].filter((unit) => units[unit].x - SIZES[units[unit].kind] / 2 < 10);
  await pickGather(page);
  await drag(page, at(9, 13), at(0, 0));
  expect(await remarks(page)).toMatch(`${boxed.length} units are selected`);
  await page.mouse.click(...at(15, 7));
  await press(page, "Play");
  const furthest = async () => {
    const now = (await ticksOf(page)).at(-1);
    return Math.max(...boxed.map((unit) => Math.hypot(now[unit].x - 15.5, now[unit].y - 7.5)));
  };
  await eventually(furthest).toBeLessThan(4.5);
  const arrivalsOfOthers = () =>
    page.evaluate(
      (boxed) => snapshots.flatMap(({ arrived }) => arrived).filter((unit) => !boxed.includes(unit)).length,
      boxed,
    );
  const before = await arrivalsOfOthers();
  await playTicks(page, 40);
  await eventually(furthest).toBeLessThan(4.5);
  expect(await arrivalsOfOthers()).toBeGreaterThan(before);
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);

  await press(page, "Release");
  await eventually(furthest).toBeGreaterThan(9);
  expect(await remarks(page)).toBe("");
});

test("keys select, gather and release", async () => {
  const page = await openPaused(open, FIELD);
  await pickGather(page);
  await shown(page).locator(".surface").focus();
  await keys(page, "Shift+ArrowLeft", "Shift+ArrowUp");
  await page.keyboard.down("Space");
  await keys(page, "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown");
  await page.keyboard.up("Space");
  expect(await remarks(page)).toMatch(/^14 units are selected/);
  await keys(page, "ArrowLeft", "Space");
  await eventually(() => ralliesOf(page)).toEqual([13 * WIDTH + 18]);
  await keys(page, "Escape");
  await eventually(() => ralliesOf(page)).toEqual([]);
});

test("Escape releases wherever the focus is, but not from another view", async () => {
  const page = await openPaused(open, FIELD);
  const at = await placesOf(page, WIDTH);
  await pickGather(page);
  await drag(page, at(0, 0), at(19, 13));
  await press(page, "Lever maze");
  await keys(page, "Escape");
  await press(page, "Crowd");
  expect(await remarks(page)).toMatch(/^14 units are selected/);
  await keys(page, "Escape");
  await eventually(() => remarks(page)).toBe("");
});

test("a finger selects and gathers", async () => {
  const page = await openPaused(open, FIELD, { ...PHONE, deviceScaleFactor: 1 });
  await pickGather(page);
  const at = await placesOf(page, WIDTH);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", at(0, 0));
  await touch("touchMove", at(19, 13));
  await touch("touchEnd");
  await eventually(() => remarks(page)).toMatch(/^14 units are selected/);
  await page.touchscreen.tap(...at(12, 7));
  await eventually(() => ralliesOf(page)).toEqual([7 * WIDTH + 12]);
});

test("the line under the board says what a click will do, and Escape releases from the toolbar too", async () => {
  const page = await openPaused(open, FIELD);
  const at = await placesOf(page, WIDTH);
  await pickGather(page);
  await drag(page, at(0, 0), at(19, 13));
  expect(await remarks(page)).toBe("14 units are selected. Pick a place for them to gather.");
  await page.mouse.click(...at(15, 7));
  expect(await remarks(page)).toBe("14 units are selected. Pick another place, or press Release.");
  await eventually(() => ralliesOf(page)).toEqual([7 * WIDTH + 15]);

  await pickTool(page, "Wall");
  expect(await remarks(page)).toBe("");
  expect(await shown(page).locator(".caption").innerText()).toBe("Paint walls.");
  await keys(page, "Escape");
  await eventually(() => ralliesOf(page)).toEqual([]);
});
