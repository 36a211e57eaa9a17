// The playground's one state, through Back, Forward, reload and undo, and its layout on a phone: in both browsers.
import { describe, expect, test } from "vitest";
import { PLAIN, ROOM } from "./playground-board-support.js";
import { A_TIME, DESKTOP, PAGE, useBuild } from "./playground-support.js";
import { userOf } from "./playground-user.js";
import { useBrowser, useFirefox } from "./support.js";

const rootOf = useBuild();

describe.each([
  ["Chromium", useBrowser, (page, size) => page.setViewportSize(size)],
  ["Firefox", useFirefox, (page, size) => page.setViewport(size)],
])("in %s", (_, use, resize) => {
  const openPath = use({}, rootOf);

  async function open(address, size = DESKTOP) {
    const page = await openPath(PAGE + address);
    await resize(page, size);
    return userOf(page);
  }

  async function openPaintedRoom() {
    const user = await open(PLAIN);
    await user.sees({ Board: "84 × 56" });
    await user.paste(ROOM.join("\n"));
    await user.sees({ Board: "9 × 5", Cost: "6" });
    await user.paint();
    await user.sees({ Cost: "8" });
    return user;
  }

  test("Back and Forward go through the boards and the views", async () => {
    const user = await open("?width=30&height=20&field=off");
    const goal = () => user.page.evaluate(() => document.querySelector(".readout dd").textContent);
    const seed = () =>
      user.read(
        () => [...document.querySelectorAll("label")].find((label) => label.textContent === "Seed").control.value,
      );
    await user.sees({ findPath: A_TIME });
    const first = await goal();
    await user.press("New seed");
    await user.address().toMatch(/seed=/);
    const second = await user.page.evaluate(() => location.search);
    await user.press("New seed");
    await user.address().not.toBe(second);
    await user.press("Lever maze");
    await user.sees({ solveEscape: A_TIME });

    await user.go(-2);
    await user.address().toBe(second);
    await seed().toBe(new URLSearchParams(second).get("seed"));
    await user.go(-1);
    await seed().toBe("1");
    await user.sees({ Board: "30 × 20", Cost: first });
    await user.go(3);
    await user.address().toBe("?view=escape");
    await user.sees({ solveEscape: A_TIME });
  });

  test("a user's own puzzle outlives a reload, and Back still leads to the one before", async () => {
    const user = await open("?view=escape&width=9&height=9");
    await user.sees({ solveEscape: A_TIME });
    await user.paste("SXL\nOXE");
    await user.sees({ "Fewest steps": "No way (-1)" });
    await user.reload();
    await user.sees({ "Fewest steps": "No way (-1)" });
    await user.go(-1);
    await user.sees({ "Fewest steps": expect.stringMatching(/^\d+$/) });
  });

  test("a link with a tracking tag draws no complaint, and each view keeps its own address", async () => {
    const user = await open("?width=20&height=20&utm_source=x");
    await user.sees({ Board: "20 × 20" });
    await user.read(() => document.querySelectorAll(".notice:not([hidden])").length).toBe(0);
    await user.press("Maze Runner");
    await user.address().toBe("?view=runner");
    await user.press("Pathfinding");
    await user.address().toBe("?view=board&width=20&height=20");
  });

  test("undo brings back a painted board that a paste replaced, also after a reload", async () => {
    const user = await openPaintedRoom();
    await user.paste("LOL");
    await user.sees({ Board: "3 × 1" });
    await user.reload();
    await user.sees({ Board: "3 × 1" });
    await user.page.keyboard.down("Control");
    await user.page.keyboard.press("z");
    await user.page.keyboard.up("Control");
    await user.sees({ Board: "9 × 5", Cost: "8" });
    await user.press("Undo");
    await user.sees({ Board: "9 × 5", Cost: "6" });
    await user.press("Redo");
    await user.sees({ Cost: "8" });
  });

  test("paint outlives a visit to another site, and going back in one view leaves another's work alone", async () => {
    const user = await openPaintedRoom();
    await user.press("Lever maze");
    await user.press("Pathfinding");
    await user.paint(1);
    await user.paint(-1);
    await user.sees({ Cost: "10" });
    await user.go(-1);
    await user.sees({ solveEscape: A_TIME });
    await user.press("Pathfinding");
    await user.sees({ Cost: "10" });
    await user.leave();
    await user.go(-1);
    await user.sees({ Board: "9 × 5", Cost: "10" });
  });

  test.each([340, 360, 412])("every view fits %i pixels, and no figure runs into another", async (width) => {
    const user = await open("?view=runner&size=30&runners=3000&turns=5000", { width, height: 700 });
    await user.sees({ RunnerSimulation: A_TIME });
    for (const name of await user.page.evaluate(() =>
      [...document.querySelectorAll("nav button")].map((tab) => tab.textContent),
    )) {
      await user.press(name);
      await user.read(() => document.querySelector(".view:not([hidden]) .readout")?.textContent).toMatch(/ms/);
      const spills = await user.page.evaluate(() => {
        const parts = [
          document.documentElement,
          ...document.querySelectorAll(".view:not([hidden]) .readout :is(dt, dd)"),
        ];
        return parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
      });
      expect(spills, name).toEqual([]);
    }
  });
});
