// The playground's stops, keys, doors and smoothing.
import { expect, test } from "vitest";
import { boardOpener, colourAt, drag, PLAIN, pickTool, ROOM } from "./playground-board-support.js";
import { A_TIME, eventually, expectFigures, usePlayground } from "./playground-support.js";

const openBoard = boardOpener(usePlayground(), { findPath: A_TIME });

/** Opens a board, with ways to place markers on it and to read their labels. */
async function openRoutes(rows, options) {
  const board = await openBoard(rows, options);
  const { page, at } = board;
  const labels = (kind) =>
    page.locator(`.marker.${kind}`).evaluateAll((pins) => pins.map((pin) => `${pin.textContent}: ${pin.ariaLabel}`));
  return {
    ...board,
    pins: (kind) => eventually(() => labels(kind)),
    async use(name, ...cells) {
      await pickTool(page, name);
      for (const cell of cells) await page.mouse.click(...at(...cell));
    },
  };
}

test("stops are placed, numbered as visited, dragged and removed", async () => {
  const { page, at, colour, pins, use } = await openRoutes(ROOM);
  await use("Stop", [6, 2], [2, 2]);
  await expectFigures(page, { Cost: "14", findRoute: A_TIME });
  await pins("stop").toEqual(["1: Stop 1 at 6, 2", "2: Stop 2 at 2, 2"]);

  await page.getByLabel("Order of stops").selectOption("best");
  await expectFigures(page, { Cost: "6" });
  await pins("stop").toEqual(["2: Stop 2 at 6, 2", "1: Stop 1 at 2, 2"]);
  expect(page.url()).toContain("order=best");

  await drag(page, at(2, 2), at(1, 4));
  await expectFigures(page, { Cost: "10" });
  await colour(1, 3).toBe("path");

  await use("Erase", [1, 4], [1, 2]);
  await pins("stop").toEqual(["1: Stop 1 at 6, 2"]);
  await colour(1, 3).toBe("floor");
  await page.locator(".marker.stop").press("Delete");
  await page.locator(".marker.goal").press("Delete");
  await expectFigures(page, { Cost: "6", findPath: A_TIME });
});

test("a door needs the key of its own lock, and stops are skipped until the doors are gone", async () => {
  const { page, at, colour, pins, remarks, use } = await openRoutes(ROOM);
  await use("Stop", [7, 0]);
  await use("Door");
  await drag(page, at(4, 0), at(4, 4));
  await expectFigures(page, { Cost: "No way", findKeyPath: A_TIME });
  await pins("stop").toEqual(["–: Skipped stop at 7, 0"]);
  await remarks().toContain("Stops are skipped");

  await page.getByLabel("Lock").selectOption("B");
  await use("Key", [2, 2]);
  await page.getByLabel("Lock").selectOption("A");
  await use("Key", [1, 4]);
  await pins("key").toEqual(["b: Key B at 2, 2", "a: Key A at 1, 4"]);
  await expectFigures(page, { Cost: "10" });
  await colour(1, 3).toBe("path");

  await drag(page, at(1, 2), at(4, 2));
  await pins("start").toEqual(["S: Start at 1, 2"]);

  await use("Erase");
  await drag(page, at(4, 0), at(4, 4));
  await expectFigures(page, { Cost: "10", findRoute: A_TIME });
  await pins("stop").toEqual(["1: Stop 1 at 7, 0"]);
  await remarks().toBe("");
});

test("a smoothed line is straight, but goes round a door until it has the key", async () => {
  const { page, colour, use } = await openRoutes([".......#.", "S......#G", ".......#."], {
    address: `${PLAIN}&smooth=on`,
  });
  await use("Door", [7, 1], [3, 1]);
  await use("Key", [6, 1]);
  await expectFigures(page, { Cost: "10", findKeyPath: A_TIME, smoothPath: A_TIME });
  // The door is a button over the canvas, so the canvas shows whether the line runs under it.
  await colour(7, 1).toBe("path");
  await colour(3, 1).toBe("floor");

  await use("Key", [1, 1]);
  await colour(3, 1).toBe("path");
});

test("a door that the path goes through later is shut to the line on the way to its key", async () => {
  const { page, at, colour, use } = await openRoutes([".......", "S......", "###.###", "###G###"], {
    address: `${PLAIN}&smooth=on`,
  });
  await use("Door", [3, 1]);
  await use("Key", [6, 1]);
  await expectFigures(page, { Cost: "13", smoothPath: A_TIME });
  // The line may cross the cell above the door at any height.
  const aboveDoor = () => Promise.all(Array.from({ length: 10 }, (_, step) => colourAt(page, at(3, step / 20))));
  await eventually(aboveDoor).toContain("path");
  await colour(3, 2).toBe("path");
  await colour(2.6, 1).toBe("floor");
});

test("smoothing cuts across to a stop and keeps it", async () => {
  const { page, colour, use } = await openRoutes(ROOM);
  await use("Stop", [4, 0]);
  await expectFigures(page, { Cost: "10" });
  await page.getByLabel("Smoothing").selectOption("on");
  await expectFigures(page, { Cost: "10", smoothPath: A_TIME });
  for (const share of [0.25, 0.5, 0.75, 1]) await colour(1 + 3 * share, 2 - 2 * share).toBe("path");
  await colour(4, 2).toBe("floor");
});

test("the field stops at a door, and passes when it is erased", async () => {
  const { page, colour, use } = await openRoutes(["..#..", "S...G", "..#.."], {
    address: "?diagonal=never&field=heat",
  });
  await colour(0, 0).toBe("heat-3");
  await use("Door", [2, 1]);
  await colour(0, 0).toBe("floor");
  await use("Erase", [2, 1]);
  await colour(0, 0).toBe("heat-3");
  await expectFigures(page, { Cost: "4" });
});

test("a seventeenth stop is refused, and walls go round markers", async () => {
  const { page, colour, pins, remarks, use } = await openRoutes(ROOM, {
    address: `${PLAIN}&order=best`,
  });
  await use("Stop", ...Array.from({ length: 17 }, (_, index) => [index % 9, index < 9 ? 0 : 4]));
  await remarks().toBe("The board takes 16 stops. Erase one to place another.");
  await pins("stop").toHaveLength(16);
  await expectFigures(page, { Cost: expect.stringMatching(/^\d+$/), findRoute: A_TIME });

  await use("Key", [3, 2]);
  await use("Door", [5, 2]);
  await use("Wall");
  await page.getByLabel("Brush").selectOption("17");
  await use("Wall", [4, 1]);
  await expectFigures(page, { Cost: "No way", findKeyPath: A_TIME });
  await colour(4, 2).toBe("wall");
  for (const cell of [
    [0, 0],
    [3, 2],
    [5, 2],
  ])
    await colour(...cell).toBe("floor");
  expect(await page.getByRole("alert").count()).toBe(0);
});
