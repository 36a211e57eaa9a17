// The playground's crowd view, judged by what its worker reports and what its canvas shows.
import { expect, test } from "vitest";
import { colourAt, drag } from "./playground-board-support.js";
import { latest, openPaused, passFrames, picture, placesOf, playTicks, remarks } from "./playground-crowd-support.js";
import {
  A_TIME,
  alertOf,
  eventually,
  expectFigures,
  figures,
  press,
  shown,
  submit,
  usePlayground,
} from "./playground-support.js";

const open = usePlayground();
const openCrowd = (settings, options) => openPaused(open, `mix=walkers&${settings}`, options);
const undo = (page) => press(page, "Undo");

test("a thousand units cross a warehouse from the start", async () => {
  const page = await open("?view=crowd");
  await expectFigures(page, { Units: "1,000", "crowd.step": A_TIME });
  await eventually(async () => Number((await figures(page))["Arrivals a tick"])).toBeGreaterThan(0.2);
});

test("2,000 units go round a wall that is painted as they walk, and never share a cell", async () => {
  const [width, wall, gap] = [100, 50, 50];
  const page = await openCrowd(`kind=empty&width=${width}&height=70&units=2000&speed=60`);
  const at = await placesOf(page, width);
  await press(page, "Play");
  await playTicks(page, 5);
  await drag(page, at(wall, 0), at(wall, gap - 1));
  await eventually(() => colourAt(page, at(wall, gap - 1))).toBe("wall");
  await playTicks(page, 2);
  const painted = await latest(page);
  await playTicks(page, 80);
  await press(page, "Pause");

  const seen = await page.evaluate(
    ([width, wall, since]) => {
      const later = snapshots.filter(({ tick }) => tick >= since);
      const stepsTo = (a, b) =>
        Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
      const sideOf = (cell) => Math.sign((cell % width) - wall);
      return {
        distinctCells: [...new Set(snapshots.map(({ cells }) => new Set(cells).size))],
        longestStep: Math.max(
          ...later
            .slice(1)
            .map(({ cells }, at) => Math.max(...cells.map((cell, unit) => stepsTo(cell, later[at].cells[unit])))),
        ),
        highestCrossing: Math.floor(
          Math.min(...later.flatMap(({ cells }) => [...cells].filter((cell) => sideOf(cell) === 0))) / width,
        ),
        crossers: later[0].cells.filter((cell, unit) => sideOf(cell) * sideOf(later.at(-1).cells[unit]) < 0).length,
      };
    },
    [width, wall, painted.tick],
  );
  expect(seen).toMatchObject({ distinctCells: [2000], longestStep: 1, highestCrossing: gap });
  expect(seen.crossers).toBeGreaterThan(100);
  expect((await latest(page)).arrivals).toBeGreaterThan(painted.arrivals);
});

test("under reduced motion it waits, and Step plays one tick", async () => {
  const page = await openCrowd("units=50");
  await passFrames(page, 30);
  const [before, drawn] = [await latest(page), await picture(page)];
  expect(before.tick).toBe(0);
  await press(page, "Step");
  await eventually(() => picture(page)).not.toBe(drawn);
  await passFrames(page, 30);
  await expectFigures(page, { Tick: "1" });
});

test("a unit is drawn at places between two cells", async () => {
  const page = await openCrowd("kind=empty&width=8&height=8&units=1&speed=2");
  await page.clock.install();
  await passFrames(page, 2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Step");
  await expectFigures(page, { Tick: "1" });
  const pictures = new Set();
  for (let look = 0; look < 4; look++) {
    await page.clock.runFor(64);
    pictures.add(await picture(page));
  }
  expect(pictures.size).toBe(4);
});

test("a wall moves the unit under it to the next cell, and no other", async () => {
  const page = await openCrowd("kind=empty&width=20&height=12&units=10");
  const at = await placesOf(page, 20);
  const [cell, ...others] = (await latest(page)).cells;
  await page.mouse.click(...at(cell % 20, Math.floor(cell / 20)));
  await eventually(async () => Math.abs((await latest(page)).cells[0] - cell)).toBeOneOf([1, 20]);
  expect((await latest(page)).cells.slice(1)).toEqual(others);
});

test("units take a new goal on arriving, and when theirs is walled in or cut off", async () => {
  const page = await openCrowd("kind=empty&width=7&height=7&units=8&speed=60");
  const at = await placesOf(page, 7);
  await shown(page).getByLabel("Brush").selectOption("3");
  await drag(page, at(3, 0), at(3, 6));
  await press(page, "Play");
  const fewestArrivals = async () => {
    const arrived = await page.evaluate(() => snapshots.flatMap(({ arrived }) => arrived));
    return Math.min(...Array.from({ length: 8 }, (_, unit) => arrived.filter((other) => other === unit).length));
  };
  await eventually(fewestArrivals).toBeGreaterThan(1);
});

test("undo takes a stroke back and the crowd goes on; a reload keeps the strokes", async () => {
  const page = await openCrowd("kind=empty&width=20&height=12&units=60&speed=60");
  const at = await placesOf(page, 20);
  await drag(page, at(5, 0), at(5, 11));
  await drag(page, at(10, 0), at(10, 11));
  await press(page, "Step");
  await expectFigures(page, { Tick: "1" });
  const before = await latest(page);
  await undo(page);
  await eventually(() => colourAt(page, at(10, 5))).toBe("floor");
  expect(await latest(page)).toEqual(before);
  await press(page, "Play");
  await eventually(async () => (await latest(page)).cells.some((cell) => cell % 20 === 10)).toBe(true);

  await page.reload();
  await expectFigures(page, { Tick: "0" });
  await eventually(() => colourAt(page, at(5, 5))).toBe("wall");
  expect(await colourAt(page, at(10, 5))).toBe("floor");
  expect((await latest(page)).cells.filter((cell) => cell % 20 === 5)).toEqual([]);
});

test("it says when the units do not fit, and brings them on as room is made", async () => {
  const page = await openCrowd("kind=empty&width=6&height=4&units=30");
  await expectFigures(page, { Units: "24" });
  expect(await remarks(page)).toMatch(/^The floor is full, with no room for 6 of the 30 units/);
  const at = await placesOf(page, 6);
  await shown(page).getByLabel("Brush").selectOption("17");
  await page.mouse.click(...at(2, 2));
  await expectFigures(page, { Units: "0" });
  expect(await remarks(page)).toMatch(/^The map is all wall.* Erase some of it/);
  await press(page, "Step");
  await expectFigures(page, { Tick: "1" });
  await undo(page);
  await expectFigures(page, { Units: "24" });
  await submit(page, { Units: 24 });
  await eventually(() => remarks(page)).toBe("");
});

test("the number of units changes in place, and a bad one is refused", async () => {
  const page = await openCrowd("units=20");
  const { cells } = await latest(page);
  await submit(page, { Units: 2000 });
  await expectFigures(page, { Units: "2,000" });
  expect(page.url()).toContain("units=2000");
  await submit(page, { Units: 5 });
  await expectFigures(page, { Units: "5" });
  expect((await latest(page)).cells).toEqual(cells.slice(0, 5));
  await submit(page, { Units: "many" });
  expect(await alertOf(page)).toMatch(/^Units must be a whole number from 1 to 10,?000, not "many"/);
  expect(page.url()).toContain("units=5");
});

test("a new map starts a new crowd, and Back returns to the old map and its walls", async () => {
  const page = await openCrowd("kind=empty&width=20&height=12&units=10");
  const at = await placesOf(page, 20);
  await page.mouse.click(...at(0, 0));
  await press(page, "Step");
  await expectFigures(page, { Tick: "1" });
  await press(page, "New seed");
  await expectFigures(page, { Tick: "0" });
  await eventually(() => colourAt(page, at(0, 0))).toBe("floor");
  await page.goBack();
  await eventually(() => colourAt(page, at(0, 0))).toBe("wall");
  await eventually(() => page.workers().length).toBe(1);
});

test("it asks nothing of its worker while another view is open, and then goes on", async () => {
  const page = await openCrowd("units=100&speed=60");
  await press(page, "Play");
  await playTicks(page, 10);
  await press(page, "Lever maze");
  await eventually(() => page.evaluate(() => requests - snapshots.length)).toBe(0);
  const { tick } = await latest(page);
  await passFrames(page, 40);
  expect((await latest(page)).tick).toBe(tick);
  await press(page, "Crowd");
  await playTicks(page, 10);
});

test("the four tabs and the view fit a phone of 360 pixels", async () => {
  const page = await openCrowd("units=100", { viewport: { width: 360, height: 740 } });
  const spills = await page
    .locator("html, nav, nav button")
    .evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth));
  expect(spills).toEqual(Array(6).fill(false));
});
