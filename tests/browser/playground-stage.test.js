// How the playground's board is drawn and handled: hexagons, edges, portals, large boards, keys and touch.
import { Grid, saveGrid } from "gridwave";
import { describe, expect, test } from "vitest";
import {
  colourAt,
  drag,
  geometry,
  loadBoard,
  marker,
  PLAIN,
  pickTool,
  ROOM,
  touchOn,
} from "./playground-board-support.js";
import { pick } from "./playground-files-support.js";
import { eventually, expectFigures, keys, PHONE, press, usePlayground } from "./playground-support.js";

const open = usePlayground();

/** `choices` go from a label in the side panel to its value. They are made last, as a map brings its own layout. */
async function openRoom({ choices = {}, address = "", device = {}, rows = ROOM } = {}) {
  const page = await open(`${PLAIN}&kind=empty&width=4&height=4&${address}`, device);
  await loadBoard(page, rows);
  for (const [label, value] of Object.entries(choices)) {
    await page.getByLabel(label, { exact: true }).selectOption(value, { force: true });
  }
  return page;
}

/** Picks a tool from behind "More tools", and gives the cells' places once the longer bar has moved them. */
async function pickExtra(page, name) {
  await press(page, "More tools");
  await pickTool(page, name);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollTo(0, 0)))));
  return geometry(page);
}

async function holdingSpace(page, ...names) {
  await page.keyboard.down("Space");
  await keys(page, ...names);
  await page.keyboard.up("Space");
}

const undo = (page) => page.keyboard.press("ControlOrMeta+z");

/** Whether a colour of the theme is drawn within `reach` pixels of a place in the window. */
const isDrawnNear = (page, name, place, reach) =>
  page.locator("canvas.cells").evaluate(
    (canvas, [name, [x, y], reach]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const probe = new OffscreenCanvas(2 * reach, 2 * reach).getContext("2d", { willReadFrequently: true });
      const read = () => new Uint32Array(probe.getImageData(0, 0, 2 * reach, 2 * reach).data.buffer);
      probe.drawImage(canvas, Math.round(left + reach - x), Math.round(top + reach - y));
      const drawn = read();
      probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      probe.fillRect(0, 0, 1, 1);
      return drawn.includes(read()[0]);
    },
    [name, place, reach],
  );
const expectDrawn = (page, name, place, reach = 3) =>
  eventually(() => isDrawnNear(page, name, place, reach)).toBe(true);

test("the usual tools share one row on a desktop", async () => {
  const page = await open("?field=off");
  const topOf = async (name) => (await page.getByRole("radio", { name, exact: true }).boundingBox()).y;
  expect(await topOf("Pan")).toBe(await topOf("Wall"));
});

describe("hexagons", () => {
  test.each(["odd-r", "even-r", "odd-q", "even-q"])(
    "%s: a click fills a hexagon, and a drag leaves no gap",
    async (hex) => {
      const page = await openRoom({ choices: { Cells: hex } });
      await expectFigures(page, { Cost: "6" });
      const [start, goal] = [await marker(page, "start"), await marker(page, "goal")];
      const [inRows, parity] = [hex.endsWith("r"), hex.startsWith("odd") ? 1 : 0];
      const shift = (line) => (line % 2 === parity ? 0.5 : 0);
      const spacing = Math.sqrt(3) / 2;
      const unit = (x, y) => (inRows ? [x + shift(y), y * spacing] : [x * spacing, y + shift(x)]);
      const scale = (goal.x - start.x) / (unit(7, 2)[0] - unit(1, 2)[0]);
      const at = (x, y) => [start.x, start.y].map((from, axis) => from + (unit(x, y)[axis] - unit(1, 2)[axis]) * scale);
      // A corner is 0.577 from the centre and a side 0.5, so at 0.54 the two take turns every 30 degrees.
      const round = (notch) => {
        const angle = ((notch + (inRows ? 1 : 0)) * Math.PI) / 6;
        return [at(4, 2)[0] + 0.54 * scale * Math.cos(angle), at(4, 2)[1] + 0.54 * scale * Math.sin(angle)];
      };

      await page.mouse.click(...round(2));
      await eventually(() => colourAt(page, at(4, 2))).toBe("wall");
      const walled = await Promise.all(Array.from({ length: 12 }, (_, notch) => colourAt(page, round(notch))));
      expect(walled.map((colour) => colour === "wall")).toEqual(walled.map((_, notch) => notch % 2 === 0));

      await undo(page);
      await drag(page, at(2, 0), at(6, 4));
      await expectFigures(page, { Cost: "No way" });
    },
  );
});

describe("edges and jumps", () => {
  test("thin walls are dragged along borders, clicked near one, and erased", async () => {
    const page = await openRoom();
    expect(await page.getByRole("radio", { name: "Thin wall" }).count()).toBe(0);
    const { at } = await pickExtra(page, "Thin wall");
    await drag(page, at(3.6, -0.4), at(3.4, 3.5));
    await expectFigures(page, { Cost: "10" });
    await expectDrawn(page, "thin-wall", at(3.5, 1));
    expect(await isDrawnNear(page, "thin-wall", at(4, 0.5), 6)).toBe(false);
    await page.mouse.click(...at(3.7, 4.1));
    await expectFigures(page, { Cost: "No way" });
    await pickTool(page, "Erase");
    await page.mouse.click(...at(4, 2));
    await expectFigures(page, { Cost: "6" });
  });

  test("a one-way edge is walked only the way that it was dragged, by mouse or by keys", async () => {
    const page = await openRoom();
    const { at } = await pickExtra(page, "One-way");
    await drag(page, at(4, 2), at(3, 2));
    await expectFigures(page, { Cost: "8" });
    await expectDrawn(page, "one-way", at(3.42, 2));
    await holdingSpace(page, "ArrowRight");
    await expectFigures(page, { Cost: "6" });
    await expectDrawn(page, "one-way", at(3.58, 2));
  });

  test("a thin wall on a wrapped side shuts the way across, and shows on both sides", async () => {
    const page = await openRoom({ choices: { Wrapping: "x" } });
    await expectFigures(page, { Cost: "3" });
    const { at } = await pickExtra(page, "Thin wall");
    await drag(page, at(-0.55, -0.45), at(-0.55, 4.45));
    await expectFigures(page, { Cost: "6" });
    for (const x of [-0.5, 8.5]) await expectDrawn(page, "thin-wall", at(x, 2));
  });

  test("a file's link is drawn until one of its ends is erased", async () => {
    const page = await openRoom();
    const grid = new Grid(7, 5);
    grid.setLink({ x: 2, y: 2 }, { x: 4, y: 2 }, 50);
    await pick(page, { "linked.gridwave": Buffer.from(saveGrid(grid)) });
    await expectFigures(page, { Board: "7 × 5" });
    const { at } = await geometry(page);
    await expectDrawn(page, "link", at(3.5, 2));
    await pickTool(page, "Erase");
    await page.mouse.click(...at(2, 2));
    await eventually(() => isDrawnNear(page, "link", at(3.5, 2), 3)).toBe(false);
  });

  test("on a phone two taps make a portal, and a tap a thin wall", async () => {
    const page = await openRoom({ device: PHONE });
    const { at } = await pickExtra(page, "Portal");
    await page.touchscreen.tap(...at(2, 2));
    await page.getByRole("button", { name: "Portal 1 at 2, 2, with no other end yet" }).waitFor();
    await page.touchscreen.tap(...at(6, 2));
    await expectFigures(page, { Cost: "3" });
    await pickTool(page, "Thin wall");
    await page.touchscreen.tap(...at(6.5, 2));
    await expectFigures(page, { Cost: "5" });
    const jump = await Promise.all(Array.from({ length: 20 }, (_, step) => colourAt(page, at(3 + step / 10, 2))));
    expect(jump).toEqual(expect.arrayContaining(["path", "floor"]));
  });

  test("a step across the wrap leaves by one side and enters by the other, and a broken wall is marked", async () => {
    const page = await openRoom({
      choices: { Wrapping: "x" },
      address: "breakWalls=1",
      rows: ROOM.map((row) => row.replace(".S", "#S")),
    });
    await expectFigures(page, { Cost: "3" });
    const { at } = await geometry(page);
    for (const x of [-0.45, 8.45]) await expectDrawn(page, "path", at(x, 2));
    expect(await colourAt(page, at(4, 2))).toBe("floor");
    await expectDrawn(page, "broken", at(0, 2.25));
    await expectDrawn(page, "link", at(-0.5, 0), 8);
  });
});

test.each([1100, 4096])("on a fitted board %i cells wide every cell counts, and so does an edit", async (side) => {
  const page = await open(`?kind=empty&width=${side}&height=${side}&field=off`);
  await expectFigures(page, { Board: `${side} × ${side}` });
  const darkness = () =>
    page.locator("canvas.cells").evaluate((canvas) => {
      const probe = new OffscreenCanvas(40, 160).getContext("2d");
      probe.drawImage(canvas, 20 - (canvas.width >> 1), -40);
      return probe.getImageData(0, 0, 40, 160).data.reduce((sum, value) => sum + 255 - value, 0);
    });
  const { x, y, width } = await page.getByRole("application").boundingBox();
  await marker(page, "start");
  await page.mouse.move(x + width / 2, y + 100);
  await page.getByRole("application").focus();
  // Eight columns in a row fall on every part of a block of cells.
  for (let column = 0; column < 8; column++) {
    const before = await darkness();
    await holdingSpace(page, column % 2 ? "Shift+ArrowUp" : "Shift+ArrowDown");
    await eventually(darkness).toBeGreaterThan(before);
    await keys(page, "ArrowRight");
  }
});

test("the walls of rooms at 1100 x 1100 show when it is fitted", async () => {
  const page = await open("?kind=rooms&width=1100&height=1100&field=off");
  await expectFigures(page, { Board: "1100 × 1100" });
  const shadedShare = () =>
    page.locator("canvas.cells").evaluate((canvas) => {
      const probe = new OffscreenCanvas(200, 200).getContext("2d");
      probe.drawImage(canvas, 100 - (canvas.width >> 1), 100 - (canvas.height >> 1));
      const { data } = probe.getImageData(0, 0, 200, 200);
      return data.filter((value, at) => at % 4 === 0 && value > 0 && value < 225).length / 200 ** 2;
    });
  await eventually(shadedShare).toBeGreaterThan(0.1);
});

describe("keys", () => {
  test("the keys can put a thin wall on all six sides of a hexagon", async () => {
    const page = await openRoom({ choices: { Cells: "odd-r" } });
    await pickExtra(page, "Thin wall");
    await page.getByRole("application").focus();
    const ways = ["ArrowLeft", "Home", "End", "PageUp", "PageDown", "ArrowRight"];
    for (const [index, way] of ways.entries()) {
      await expectFigures(page, { Cost: expect.stringMatching(/^\d+$/) });
      await holdingSpace(page, way);
      await keys(page, ways.at(-1 - index));
    }
    await expectFigures(page, { Cost: "No way" });
  });

  test("Space held with the arrows is one stroke, which losing the focus ends too", async () => {
    const page = await openRoom();
    await page.getByRole("application").focus();
    await keys(page, "ArrowRight", "ArrowUp", "ArrowUp");
    await holdingSpace(page, "ArrowDown", "ArrowDown", "ArrowDown");
    await expectFigures(page, { Cost: "10" });
    await page.keyboard.down("Space");
    await keys(page, "ArrowDown");
    await expectFigures(page, { Cost: "No way" });
    await keys(page, "Tab");
    await undo(page);
    await expectFigures(page, { Cost: "10" });
    await page.keyboard.up("Space");
    await undo(page);
    await expectFigures(page, { Cost: "6" });
  });

  test("+ zooms at the cursor, Tab brings a marker into view, and the keys are listed without moving the board", async () => {
    const page = await open("?field=off");
    const [surface, list] = [page.getByRole("application"), page.getByRole("list", { name: "Keys" })];
    const start = await marker(page, "start");
    const box = await surface.boundingBox();
    expect(await list.isVisible()).toBe(false);
    const isInView = ({ x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

    await surface.focus();
    await keys(page, "+");
    const zoomed = await marker(page, "start");
    expect(Math.hypot(zoomed.x - start.x, zoomed.y - start.y)).toBeLessThan(1);
    expect(await list.innerText()).toMatch(/Space.*hold/);
    expect(await surface.boundingBox()).toEqual(box);

    await keys(page, "+", "+", "+");
    expect(isInView(await marker(page, "goal"))).toBe(false);
    await keys(page, "Tab", "Tab");
    expect(isInView(await marker(page, "goal"))).toBe(true);
  });
});

test("on a phone a touch 4 cells from a marker uses the tool, and a touch on it drags it", async () => {
  const page = await open("?kind=empty&field=off", PHONE);
  await expectFigures(page, { Board: "84 × 56" });
  const { cell } = await marker(page, "start");
  const { at } = await geometry(page);
  // A finger has a width, and the browser looks for a button under all of it.
  const touch = await touchOn(page, { radiusX: 12, radiusY: 12 });

  await touch("touchStart", at(cell.x, cell.y + 4));
  await touch("touchMove", at(cell.x, cell.y + 12));
  await touch("touchEnd");
  await eventually(() => colourAt(page, at(cell.x, cell.y + 10))).toBe("wall");
  expect((await marker(page, "start")).cell).toEqual(cell);

  await touch("touchStart", at(cell.x + 1, cell.y + 1));
  await touch("touchMove", at(cell.x + 11, cell.y + 1));
  await touch("touchEnd");
  await eventually(async () => (await marker(page, "start")).cell).toEqual({ x: cell.x + 10, y: cell.y });
});
