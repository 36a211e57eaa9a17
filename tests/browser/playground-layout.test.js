// On every size of screen, the playground's parts keep clear of each other and can be read.
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { contrast } from "./contrast.js";
import { boardOpener, drag, marker, ROOM } from "./playground-board-support.js";
import {
  A_TIME,
  eventually,
  expectFigures,
  figures,
  press,
  shown,
  stallNextJob,
  usePlayground,
} from "./playground-support.js";

const open = usePlayground();
const openBoard = boardOpener(open);

const SCREENS = [
  [915, 412],
  [932, 340],
  [667, 375],
  [412, 915],
  [360, 640],
  [900, 700],
].map(([width, height]) => ({ width, height }));
const TOUCH = { hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** Runs in the page, and says what is wrong with its layout. */
async function layoutFaults() {
  // One frame reports a new size, and the next places the markers for it.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest(".marker") && part.offsetHeight > 0,
    );
  const nameOf = (part) => `${part.localName}.${part.className} "${part.ariaLabel ?? part.textContent}"`;
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

  const parts = all(".surface, gridwave-maze, button, input, select, progress, p, li, dt, dd, h1");
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    const frame = (part.closest(".card") ?? document.body).getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right || part.scrollWidth > part.clientWidth + 1)
      faults.push(`${nameOf(part)} is cut off`);
    for (const other of parts.slice(index + 1)) {
      if (!part.contains(other) && overlap(box, other.getBoundingClientRect()))
        faults.push(`${nameOf(other)} covers ${nameOf(part)}`);
    }
  }
  for (const part of all("body *")) {
    if (Number.parseFloat(getComputedStyle(part).fontSize) < 12) faults.push(`${nameOf(part)} is too small`);
  }
  if (document.documentElement.scrollWidth > document.body.offsetWidth) faults.push("the page scrolls sideways");
  const { top, bottom, width, height } = all(".surface, gridwave-maze")[0].getBoundingClientRect();
  if (Math.min(width, height) < 230) faults.push(`the board has only ${width} x ${height} pixels`);
  if (bottom + scrollY > innerHeight) faults.push(`the board, from ${top} to ${bottom}, is not on the first screen`);
  return faults;
}

async function expectSoundOnEveryScreen(page) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    expect(await page.evaluate(layoutFaults), JSON.stringify(screen)).toEqual([]);
  }
}

describe("nothing is covered, cut off or too small", () => {
  test.each(["board", "crowd", "escape", "runner"])("in the %s view, at rest and at work", async (view) => {
    const page = await open(`?view=${view}`, TOUCH);
    await eventually(async () => Object.values(await figures(page))[0]).toMatch(/\d/);
    for (const screen of SCREENS.slice(0, 2)) {
      await page.setViewportSize(screen);
      const { y, height } = await shown(page).locator(".card").boundingBox();
      expect(y + height, "on its side, a phone shows the whole card").toBeLessThanOrEqual(screen.height);
    }
    await expectSoundOnEveryScreen(page);
    if (view === "crowd") return;
    await stallNextJob(page);
    await press(page, "New seed");
    await shown(page).getByRole("progressbar").waitFor();
    await expectSoundOnEveryScreen(page);
  });

  test("with every tool, a remark, and a search that is slow and then cancelled", async () => {
    const { page, remarks } = await openBoard(["S#.", ".#G"], { device: TOUCH });
    await remarks().toContain("No way");
    await press(page, "More tools");
    await expectSoundOnEveryScreen(page);
    await stallNextJob(page);
    await page.getByLabel("Diagonal steps").selectOption("always");
    await page.getByRole("progressbar").waitFor();
    await expectSoundOnEveryScreen(page);
    await press(page, "Cancel");
    await page.getByRole("button", { name: "Resume the search" }).waitFor();
    await expectSoundOnEveryScreen(page);
  });

  test("with the list of keys, and figures as long as they get", async () => {
    const page = await open("?hex=odd-r");
    await expectFigures(page, { distanceField: A_TIME });
    await page.getByRole("application").focus();
    await page.getByRole("list", { name: "Keys" }).waitFor();
    await page.locator(".readout dd").evaluateAll((values) => {
      for (const value of values.slice(0, 3)) value.textContent = "123,456,789.12";
    });
    await expectSoundOnEveryScreen(page);
  });
});

test.each([SCREENS[1], SCREENS[4]])("at $width x $height a remark does not move the board", async (viewport) => {
  const { page, at, remarks } = await openBoard(ROOM, { device: { viewport } });
  const before = await marker(page, "goal");
  await drag(page, at(4, 0), at(4, 4));
  await remarks().toContain("No way");
  expect(await marker(page, "goal")).toEqual(before);
});

test("walls have a contrast of 3 to 1 with the floor, and with the whole heat map", async () => {
  // The last row is cut off, so it has no heat.
  const rows = [".............", "S...........G", "#############", "............."];
  const { page, at } = await openBoard(rows, { address: "?field=heat" });
  await expectFigures(page, { distanceField: A_TIME });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await marker(page, "goal");
    const { data, width } = PNG.sync.read(await page.screenshot());
    const colourOf = (...cell) => {
      const [x, y] = at(...cell).map(Math.round);
      return [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
    };
    const floors = [colourOf(0, 3), ...Array.from(rows[0], (_, x) => colourOf(x, 0))];
    expect(Math.min(...floors.map((floor) => contrast(floor, colourOf(0, 2))))).toBeGreaterThanOrEqual(3);
  }
});
