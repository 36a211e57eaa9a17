// The board's ways of moving, what it says when there is no way, and that its answers never move or hold it up.
import { distance, Grid } from "gridwave";
import { expect, test } from "vitest";
import { boardOpener, drag, marker, pickTool, ROOM } from "./playground-board-support.js";
import {
  A_TIME,
  askStore,
  asShown,
  expectFigures,
  figures,
  loadText,
  press,
  shown,
  stallNextJob,
  submit,
  usePlayground,
} from "./playground-support.js";

const openBoard = boardOpener(usePlayground(), { findPath: A_TIME });
const SHORT_PHONE = { viewport: { width: 360, height: 640 } };
const SPLIT = ROOM.map((row) => `${row.slice(0, 3)}##${row.slice(5)}`);

async function setMoves(page, values) {
  await page
    .locator("details:has(select)")
    .first()
    .evaluate((details) => details.setAttribute("open", ""));
  for (const [label, value] of Object.entries(values)) {
    if (typeof value === "string") await shown(page).getByLabel(label, { exact: true }).selectOption(value);
    else await submit(page, { [label]: value });
  }
}

test("wrapping, broken walls and a turn cost change the answer, the address and the history", async () => {
  const { page, remarks } = await openBoard(SPLIT);
  await remarks().toBe("No way: walls cut the goal off from the start.");
  await setMoves(page, { "Walls to break": 1 });
  await remarks().toContain("breaking 1 is not enough");
  await setMoves(page, { "Walls to break": 2 });
  await expectFigures(page, { Cost: "6" });
  await setMoves(page, { Wrapping: "x" });
  await expectFigures(page, { Cost: "3" });
  expect(new URL(page.url()).search).toBe("?view=board&diagonal=never&field=off&wrap=x&breakWalls=2");
  await press(page, "Undo");
  await expectFigures(page, { Cost: "6" });
  expect(await page.getByLabel("Wrapping").inputValue()).toBe("none");

  await loadText(page, "S..\n...\n..G");
  await setMoves(page, { "Cost of a turn": 5 });
  await expectFigures(page, { Cost: "9", Steps: "4" });
});

test.each(["odd-r", "even-r", "odd-q", "even-q"])(
  "%s hexagons give Node's answer, whatever is set for squares",
  async (hex) => {
    const { page } = await openBoard(["S.....", "......", "......", ".....G"], {
      address: "?diagonal=always&smooth=on",
    });
    await setMoves(page, { Cells: hex });
    const grid = new Grid(6, 4);
    grid.setLayout({ hex });
    await expectFigures(page, { Cost: asShown(distance(grid, { x: 0, y: 0 }, { x: 5, y: 3 })), distanceField: A_TIME });
    expect(await page.getByLabel("Diagonal steps").isDisabled()).toBe(true);
  },
);

test("a layout that the board's size does not allow is explained, and can be undone", async () => {
  const { page, remarks } = await openBoard(ROOM);
  await setMoves(page, { Cells: "odd-r", Wrapping: "y" });
  await remarks().toContain("a height that wraps must be even");
  await press(page, "Undo");
  await expectFigures(page, { Cost: "6" });
  await remarks().toBe("");
});

test("on a phone, a walled-in stop and a door with no key are named over the board", async () => {
  const { page, at, remarks } = await openBoard(["........#", ".......#.", ".S.....G#", ".........", "........."], {
    device: SHORT_PHONE,
  });
  await pickTool(page, "Stop");
  await page.mouse.click(...at(8, 1));
  await remarks().toBe("No way: walls cut stop 1 off from the start.");
  const { y, height } = await page.locator(".remarks").boundingBox();
  expect(y > 0 && y + height < SHORT_PHONE.viewport.height).toBe(true);

  await press(page, "Undo");
  await pickTool(page, "Door");
  await drag(page, at(4, 0), at(4, 4));
  await remarks().toBe("No way: door A has no key.");
  await pickTool(page, "Key");
  await page.mouse.click(...at(6, 4));
  await remarks().toBe("No way: door A stays shut, because every way to its key is through a locked door.");
});

test.each([900, 1024, 1100])("at %i pixels the board stays put when a drag walls the goal in", async (width) => {
  const { page, at } = await openBoard(ROOM, {
    address: "?smooth=on&field=heat",
    device: { viewport: { width, height: 768 } },
  });
  await expectFigures(page, { smoothPath: A_TIME, distanceField: A_TIME });
  const before = await marker(page, "goal");
  await page.mouse.move(...at(5, 0));
  await page.mouse.down();
  await page.mouse.move(...at(5, 4));
  await expectFigures(page, { Cost: "No way", distanceField: A_TIME });
  await marker(page, "goal");
  expect(await marker(page, "goal")).toEqual(before);
});

test("a double click on Cancel, or on Resume, paints nothing", async () => {
  const { page, at } = await openBoard(ROOM);
  await page.mouse.move(...at(4, 2));
  await page.mouse.wheel(0, -600);
  await stallNextJob(page);
  await page.getByLabel("Diagonal steps").selectOption("always");
  for (const name of ["Cancel", "Resume the search"]) await page.getByRole("button", { name }).dblclick();
  await expectFigures(page, { Cost: "6" });
  await press(page, "Undo");
  expect(await page.getByLabel("Diagonal steps").inputValue()).toBe("never");
});

test("the path follows the goal while a field is still being computed", async () => {
  const { page, at } = await openBoard(ROOM);
  await stallNextJob(page);
  await page.getByLabel("Distance field").selectOption("heat");
  await drag(page, at(7, 2), at(8, 4));
  await expectFigures(page, { Cost: "9" });
  await drag(page, at(8, 4), at(3, 4));
  await expectFigures(page, { Cost: "4" });
  expect((await figures(page)).distanceField).toBe("–");
});

test("of two doors with no key, the one that bars the way is named", async () => {
  const { page, at, remarks } = await openBoard(ROOM.map((row) => `${row.slice(0, 5)}#${row.slice(6)}`));
  await pickTool(page, "Door");
  await page.mouse.click(...at(3, 2));
  await page.getByLabel("Lock").selectOption("B");
  await page.mouse.click(...at(5, 2));
  await remarks().toBe("No way: door B has no key.");
});

test("a slow search is dropped when the options change, and a bad number holds no other option up", async () => {
  const { page } = await openBoard(ROOM);
  await stallNextJob(page);
  await setMoves(page, { "Walls to break": 1 });
  await expectFigures(page, { Cost: "–" });
  await setMoves(page, { "Cost of a turn": 1.5, Wrapping: "x" });
  await expectFigures(page, { Cost: "3" });
});

test("undo in the middle of a drag takes back the drag, and not the stroke before it", async () => {
  const { page, at } = await openBoard(ROOM);
  await page.mouse.click(...at(4, 2));
  await page.mouse.move(...at(2, 0));
  await page.mouse.down();
  await page.mouse.move(...at(2, 4));
  await expectFigures(page, { Cost: "No way" });
  await page.keyboard.press("Control+z");
  await page.mouse.move(...at(3, 4));
  await page.mouse.up();
  await expectFigures(page, { Cost: "8" });
});

test("Back stops a board that is being generated, so that Forward still has the one that was left", async () => {
  const { page, at } = await openBoard(ROOM);
  await page.mouse.click(...at(4, 2));
  await stallNextJob(page);
  await press(page, "Generate");
  const bar = shown(page).getByRole("progressbar");
  await bar.waitFor();
  await page.goBack();
  await expectFigures(page, { Board: "84 × 56" });
  await bar.waitFor({ state: "hidden" });
  await page.goForward();
  await expectFigures(page, { Board: "9 × 5", Cost: "8" });
});

test("a reload that finds a change missing says so", async () => {
  const { page, at } = await openBoard(ROOM);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
  });
  await page.mouse.click(...at(4, 2));
  await expectFigures(page, { Cost: "8" });
  // A write that is still under way would be made again by the next page.
  await askStore(page, "count");
  await page.reload();
  await expectFigures(page, { Board: "9 × 5", Cost: "6" });
  expect(await page.locator("header [role=alert]").innerText()).toContain("did not keep the last change");
});
