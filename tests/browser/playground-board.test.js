// The playground's pathfinding board, used by mouse, keys and touch.
import { distance, generateGrid } from "gridwave";
import { expect, test } from "vitest";
import { boardOpener, colourAt, drag, geometry, marker, pickTool, ROOM, touchOn } from "./playground-board-support.js";
import {
  A_TIME,
  asShown,
  cancel,
  eventually,
  expectFigures,
  figures,
  fill,
  keys,
  loadText,
  PHONE,
  press,
  stallNextJob,
  usePlayground,
} from "./playground-support.js";

const open = usePlayground();
const openBoard = boardOpener(open, { Cost: "6", Steps: "6", findPath: A_TIME });

test("the path follows painted walls and terrain, and the diagonal rule", async () => {
  const { page, at, colour } = await openBoard(ROOM);
  await colour(2, 2).toBe("path");
  await colour(2, 4).toBe("floor");

  await drag(page, at(2, 0), at(2, 3));
  await expectFigures(page, { Cost: "10" });
  for (const y of [0, 1, 2, 3]) await colour(2, y).toBe("wall");
  await colour(2, 4).toBe("path");

  for (const [rule, diagonals] of Object.entries({ "both-open": 2, always: 3, never: 0 })) {
    await page.getByLabel("Diagonal steps").selectOption(rule);
    await expectFigures(page, { Cost: asShown(10 - diagonals * (2 - Math.SQRT2)) });
  }

  await page.mouse.click(...at(2, 4));
  await expectFigures(page, { Cost: "No way" });
  await colour(3, 4).toBe("floor");

  for (const [tool, cost, ground] of [
    ["Water", "14", "water"],
    ["Forest", "8", "forest"],
    ["Erase", "6", "floor"],
  ]) {
    await pickTool(page, tool);
    await page.mouse.click(...at(2, 2));
    await expectFigures(page, { Cost: cost });
    await colour(2, 2.35).toBe(ground);
  }
});

test("the path follows an end while it is dragged, and an end and a wall never share a cell", async () => {
  const { page, at, colour } = await openBoard(ROOM);
  await page.getByLabel("Brush").selectOption("3");
  await page.mouse.click(...at(8, 1));
  await colour(7, 0).toBe("wall");
  await colour(7.35, 2.35).toBe("floor");

  await page.mouse.move(...at(7, 2));
  await page.mouse.down();
  await page.mouse.move(...at(5, 4));
  await expectFigures(page, { Cost: "6" });
  await page.mouse.move(...at(3, 2));
  await expectFigures(page, { Cost: "2" });
  await colour(5, 2).toBe("floor");
  await page.mouse.move(...at(8, 0));
  await page.mouse.up();
  expect((await marker(page, "goal")).cell).toEqual({ x: 3, y: 2 });
});

test("keys paint, move an end over a wall, and zoom", async () => {
  const { page, scale, colour } = await openBoard(ROOM);
  await page.getByRole("application").focus();
  await keys(page, "ArrowRight", "Space");
  await expectFigures(page, { Cost: "8" });
  await colour(2, 2).toBe("wall");

  await keys(page, "Tab", "ArrowRight", "-");
  await expectFigures(page, { Cost: "4" });
  expect((await geometry(page)).scale).toBeCloseTo(scale / 1.6, 1);
});

test("the heat map runs from the goal outward, and units flow only where there is a way", async () => {
  const page = await open("?field=flow");
  await loadText(
    page,
    `G${".".repeat(29)}\n`.concat(
      `${".".repeat(30)}\n`.repeat(8),
      `S${"#".repeat(28)}.\n`,
      `${"#".repeat(30)}\n`,
      `${".".repeat(30)}\n`.repeat(9),
    ),
  );
  await expectFigures(page, { Board: "30 × 20", distanceField: A_TIME });
  const [goal, start] = [await marker(page, "goal"), await marker(page, "start")];
  const scale = (start.y - goal.y) / 9;
  const at = (x, y) => [goal.x + x * scale, goal.y + y * scale];
  await eventually(() => colourAt(page, at(1, 0))).toBe("heat-0");
  expect(await colourAt(page, at(29, 9))).toBe("heat-3");
  expect(await colourAt(page, at(15, 15))).toBe("floor");

  // With this, every new unit appears in the top right quarter; any seen further left have walked there.
  await page.getByLabel("Distance field").selectOption("heat");
  await page.evaluate(() => {
    let draws = 0;
    Math.random = () => [0.9, 0.2, 0.9, 0][draws++ % 4];
  });
  const unitsIn = (from, to) =>
    page.locator("canvas.units").evaluate(
      (canvas, [[x0, y0], [x1, y1]]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const probe = new OffscreenCanvas(x1 - x0, y1 - y0).getContext("2d");
        probe.drawImage(canvas, left - x0, top - y0);
        return probe.getImageData(0, 0, x1 - x0, y1 - y0).data.some((value) => value > 0);
      },
      [from, to],
    );
  await eventually(() => unitsIn(at(0, 0), at(29, 19))).toBe(false);
  await page.getByLabel("Distance field").selectOption("flow");
  await eventually(() => unitsIn(at(0, 0), at(25, 9))).toBe(true);
  expect(await unitsIn(at(28, 0), at(29, 9))).toBe(false);
  expect(await unitsIn(at(0, 10), at(29, 19))).toBe(false);
});

test("4096 x 4096 gives Node's answer, zooms and pans, and loses nothing to a cancel", async () => {
  const page = await open("?kind=rooms&width=4096&height=4096&seed=5&diagonal=never&field=off");
  await expectFigures(page, { Board: "4096 × 4096", findPath: A_TIME });
  const grid = generateGrid({ kind: "rooms", width: 4096, height: 4096, seed: 5 });
  const [start, goal] = [await marker(page, "start"), await marker(page, "goal")];
  await expectFigures(page, { Cost: asShown(distance(grid, start.cell, goal.cell)) });

  const fitted = await geometry(page);
  await press(page, "Zoom in");
  expect((await geometry(page)).scale).toBeCloseTo(fitted.scale * 1.6, 3);
  await press(page, "Fit the board");
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -2100);
  await eventually(async () => (await geometry(page)).scale).toBeCloseTo(fitted.scale * 128, 1);
  const zoomed = await marker(page, "start");
  expect(Math.hypot(zoomed.x - start.x, zoomed.y - start.y)).toBeLessThan(150);
  await drag(page, [400, 400], [600, 550], { button: "right" });
  expect((await marker(page, "start")).x).toBeCloseTo(zoomed.x + 200, 1);

  const { at } = await geometry(page);
  const { x, y } = start.cell;
  const around = [1, -1].flatMap((step) => [
    [x + step, y],
    [x, y + step],
  ]);
  await stallNextJob(page);
  for (const cell of around) await page.mouse.click(...at(...cell));
  await cancel(page);
  expect(await figures(page)).toEqual({ Cost: "–", Steps: "–", Board: "4096 × 4096", findPath: "–" });
  for (const cell of around) expect(await colourAt(page, at(...cell))).toBe("wall");
  await press(page, "Resume the search");
  await expectFigures(page, { Cost: "No way" });
});

test("a cancelled generation leaves the board and the address as they were", async () => {
  const { page, at, colour } = await openBoard(ROOM);
  await page.mouse.click(...at(4, 2));
  const { search } = new URL(page.url());
  await fill(page, { Width: 4096, Height: 4096 });
  await expectFigures(page, { Cost: "8" });
  await stallNextJob(page);
  await press(page, "Generate");
  await cancel(page);
  await page.mouse.click(...at(4, 1));
  await page.mouse.click(...at(4, 3));
  await expectFigures(page, { Board: "9 × 5", Cost: "10" });
  await colour(4, 2).toBe("wall");
  expect(new URL(page.url()).search).toBe(search);
});

test("on a phone a tap paints, a pinch only zooms, and the board follows the theme", async () => {
  const { page, at, scale, colour } = await openBoard(ROOM, { device: PHONE });
  await page.touchscreen.tap(...at(4, 2));
  await expectFigures(page, { Cost: "8" });
  await page.emulateMedia({ colorScheme: "dark" });
  await colour(4, 2).toBe("wall");
  await colour(0, 0).toBe("floor");

  const touch = await touchOn(page);
  await touch("touchStart", at(3, 4));
  await touch("touchStart", at(3, 4), at(5, 4));
  await touch("touchMove", at(2, 4), at(6, 4));
  await touch("touchEnd");
  await eventually(async () => (await geometry(page)).scale).toBeCloseTo(scale * 2, 0);
  expect(await colourAt(page, (await geometry(page)).at(3, 4))).toBe("floor");
});

test("a text box that is disabled looks it", async () => {
  const page = await open("?field=off");
  const opacity = () => page.getByLabel("Body's radius").evaluate((box) => Number(getComputedStyle(box).opacity));
  await eventually(opacity).toBeLessThan(0.6);
  await page.getByLabel("Any angle").selectOption("on");
  await eventually(opacity).toBe(1);
});
