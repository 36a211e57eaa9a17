// The board's path at any angle, its remarks on gaps and one-way edges, and clicks beside its markers.
import { findAnyAnglePath, parseGrid } from "gridwave";
import { describe, expect, test } from "vitest";
import {
  boardOpener,
  colourAt,
  drag,
  geometry,
  marker,
  PLAIN,
  pickTool,
  ROOM,
  touchOn,
} from "./playground-board-support.js";
import {
  A_TIME,
  asShown,
  eventually,
  expectFigures,
  PHONE,
  press,
  submit,
  usePlayground,
} from "./playground-support.js";

const open = usePlayground();
const openBoard = boardOpener(open, { findPath: A_TIME });
const LENGTH = "Any-angle length";

const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value, { force: true });

/** Shows every tool, and gives the cells' places once the longer bar has moved them. */
async function withAllTools(page) {
  await press(page, "More tools");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollTo(0, 0)))));
  return geometry(page);
}

describe("any angle", () => {
  const HALL = [".....#.....", ".S...#...G.", ".....#.....", "...........", "...........", "###########"];
  const lengthFor = (radius) =>
    asShown(
      findAnyAnglePath(
        parseGrid(HALL.map((row) => row.replace(/[SG]/g, "."))),
        { x: 1, y: 1 },
        { x: 9, y: 1 },
        { radius },
      ).cost,
    );

  test("the way has Node's length and the body's width, or the page says where the body does not fit", async () => {
    const { page, colour, remarks } = await openBoard(HALL, { address: `${PLAIN}&anyAngle=on` });
    await expectFigures(page, { Cost: "12", [LENGTH]: lengthFor(0), findAnyAnglePath: A_TIME });
    await colour(5, 4).toBe("floor");

    await submit(page, { radius: 0.9 });
    await expectFigures(page, { Cost: "12", [LENGTH]: lengthFor(0.9) });
    expect(new URL(page.url()).search).toContain("anyAngle=on&radius=0.9");
    // Under the wall the body reaches down to 4.3. At the start it reaches its square's corner, as no disc would.
    for (const place of [
      [5, 4.2],
      [0.2, 0.2],
    ])
      await colour(...place).toBe("other");
    for (const place of [
      [5, 4.4],
      [0, 0],
    ])
      await colour(...place).toBe("floor");
    await remarks().toBe("");

    await submit(page, { radius: 1.25 });
    await remarks().toBe("No path at any angle: every way is too narrow for a body 2.5 cells wide.");
    await expectFigures(page, { Cost: "12", [LENGTH]: "No way" });
    await submit(page, { radius: 2 });
    await remarks().toBe("No path at any angle: a body 4 cells wide does not fit at either end.");
  });

  test("the page says what it ignores, and what it does not work with", async () => {
    const { page, remarks } = await openBoard(ROOM, { address: `${PLAIN}&anyAngle=on&smooth=on` });
    const { at } = await withAllTools(page);
    await pickTool(page, "Water");
    await page.mouse.click(...at(4, 2));
    await remarks().toBe("The path at any angle ignores the costs of cells.");
    await expectFigures(page, { Cost: "8", [LENGTH]: "6", smoothPath: A_TIME });
    await pickTool(page, "Wall");
    await page.mouse.click(...at(3, 2));
    await expectFigures(page, { [LENGTH]: asShown(Math.hypot(1.5, 0.5) + 1 + Math.hypot(3.5, 0.5)) });

    for (const [tool, x] of [
      ["Thin wall", 0.5],
      ["Portal", 2],
      ["Portal", 3],
      ["Stop", 4],
      ["Door", 5],
    ]) {
      await pickTool(page, tool);
      await page.mouse.click(...at(x, 4));
    }
    await choose(page, "Cells", "odd-r");
    await remarks().toContain(
      "No path at any angle: it does not work with hexagons, thin walls, portals, stops or doors.",
    );
    await expectFigures(page, { [LENGTH]: "–" });
  });

  test("it does not slip between two walls that meet at a corner", async () => {
    const { remarks } = await openBoard(["S#", "#G"], { address: "?diagonal=always&anyAngle=on&field=off" });
    await remarks().toContain("slip between two that meet at a corner");
  });
});

test("an end in a wall is named as the reason why there is no way", async () => {
  const page = await open("?kind=random&density=1&width=4&height=2&breakWalls=9");
  await eventually(() => page.locator(".remarks").innerText()).toBe("No way: the start is in a wall.");
});

test("thin walls that were drawn on squares are said to have gaps on hexagons, until they are drawn again", async () => {
  const { page, remarks } = await openBoard(ROOM);
  const { at } = await withAllTools(page);
  await pickTool(page, "Thin wall");
  await drag(page, at(3.5, -0.45), at(3.5, 4.45));
  await remarks().toBe("No way: thin walls cut the goal off from the start.");
  await choose(page, "Cells", "odd-r");
  await remarks().toContain("the thin walls now have gaps");
  await expectFigures(page, { Cost: "7" });

  // The gaps lead up and down from the shifted rows. The keys wall each border that the cursor crosses.
  const { at: inRow, scale } = await geometry(page);
  await page.getByRole("application").focus();
  for (const row of [1, 3]) {
    const [x, y] = inRow(3.5, 2);
    await page.mouse.move(x, y + ((row - 2) * scale * Math.sqrt(3)) / 2);
    await page.keyboard.down("Space");
    for (const key of ["PageUp", "End", "PageDown"]) await page.keyboard.press(key);
    await page.keyboard.up("Space");
  }
  await remarks().toBe("No way: thin walls cut the goal off from the start.");
});

test("the One-way tool is as wide as the brush, and its edges are blamed when they block the way", async () => {
  const { page, remarks } = await openBoard(ROOM);
  const { at } = await withAllTools(page);
  await pickTool(page, "One-way");
  await page.getByLabel("Brush").selectOption("3");
  await drag(page, at(4, 2), at(3, 2));
  await expectFigures(page, { Cost: "10" });
  await page.getByLabel("Brush").selectOption("5");
  await drag(page, at(4, 2), at(3, 2));
  await remarks().toBe("No way: one-way edges block the way from the start to the goal.");

  // Now neither end can reach the other, and there is still not a wall on the board.
  await drag(page, at(7, 3), at(8, 3));
  await drag(page, at(7, 1), at(8, 1));
  await expectFigures(page, { Cost: "No way" });
  await eventually(() => page.locator(".readout").first().getAttribute("aria-busy")).toBe("false");
  await remarks().toBe("No way: one-way edges block the way from the start to the goal.");
});

describe("a marker that is wider than its cell", () => {
  async function openEmpty(side, device) {
    const page = await open(`${PLAIN}&kind=empty&width=${side}&height=${side}`, device);
    await expectFigures(page, { findPath: A_TIME });
    const { cell } = await marker(page, "start");
    const { at } = await geometry(page);
    return { page, cell, beside: (dx, dy) => at(cell.x + dx, cell.y + dy) };
  }
  const expectStartAt = (page, x, y) => eventually(async () => (await marker(page, "start")).cell).toEqual({ x, y });

  test("lets a click through to the cell beneath, and is dragged by any part", async () => {
    const { page, cell, beside } = await openEmpty(80);
    const isOnMarker = (place) => page.evaluate((at) => document.elementFromPoint(...at).matches(".marker"), place);
    expect(await isOnMarker(beside(1, 0))).toBe(true);
    for (const place of [beside(1, 0), beside(-1, 0), beside(0, 1), beside(0, -1)]) await page.mouse.click(...place);
    await expectFigures(page, { Cost: "No way" });

    await pickTool(page, "Stop");
    await page.mouse.click(...beside(1, 1));
    await pickTool(page, "Erase");
    await page.mouse.click(...beside(1, 0));
    await expectFigures(page, { findRoute: A_TIME, Cost: expect.stringMatching(/^\d+$/) });
    await page.mouse.click(...beside(2, 1));
    await expectFigures(page, { findPath: A_TIME });

    await drag(page, beside(1, 0), beside(11, 5));
    await expectStartAt(page, cell.x + 10, cell.y + 5);
  });

  test("takes a finger's drag from far outside a tiny cell, and lets its tap through", async () => {
    const { page, cell, beside } = await openEmpty(84, PHONE);
    await page.touchscreen.tap(...beside(2, 2));
    await eventually(() => colourAt(page, beside(2, 2))).toBe("wall");
    const touch = await touchOn(page);
    await touch("touchStart", beside(3, 0));
    await touch("touchMove", beside(13, 0));
    await touch("touchEnd");
    await expectStartAt(page, cell.x + 10, cell.y);
  });
});
