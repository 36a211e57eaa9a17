// Work is kept through Back, reload and leaving the site, and goes along in a link: in both browsers.
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { dice } from "../support/arbitraries.js";
import { PLAIN, ROOM } from "./playground-board-support.js";
import { A_TIME, askStore, eventually, PAGE, stall, useBuild } from "./playground-support.js";
import { userOf } from "./playground-user.js";
import { useBrowser, useFirefox } from "./support.js";

const rootOf = useBuild();
const [SHORT, LONG, GAME] = ["SLE", "SOOOL\nXXXXO\nOOOOE", "2 1 5\n0 3\n0 0\n1 1\n2 2"];
const steps = (count) => ({ "Fewest steps": `${count}` });
const fragmentOf = (data) => `#work=${deflateSync(JSON.stringify(data)).toString("base64url")}`;

function opener(use) {
  const openPath = use({}, rootOf);
  return async (address) => {
    const user = userOf(await openPath(PAGE + address));
    await user.read(() => document.querySelector(".readout")?.textContent).toMatch(/ms|Tick/);
    const inView = (selector, name) =>
      user.read(([wanted, key]) => document.querySelector(`.view:not([hidden]) ${wanted}`)[key], [selector, name]);
    return {
      ...user,
      box: () => inView("textarea", "value"),
      problem: () => inView("[role=alert]", "textContent"),
      maze: (name) => inView("gridwave-maze", name),
      warning: () => user.read(() => document.querySelector("header [role=alert]").textContent),
      link: () => user.page.evaluate(() => location.search + location.hash),
      follow: (link) => user.page.evaluate((to) => location.assign(to), link),
      async load(text) {
        await user.page.evaluate((typed) => {
          const box = document.querySelector(".view:not([hidden]) textarea");
          box.value = typed;
          box.dispatchEvent(new Event("input"));
        }, text);
        await user.press("Load text");
      },
      async loadRoom() {
        await user.paste(ROOM.join("\n"));
        await user.sees({ Board: "9 × 5", Cost: "6" });
      },
    };
  };
}

const [openInChromium, openInFirefox] = [opener(useBrowser), opener(useFirefox)];

/** Loads a puzzle in each view, leaves, and jumps back to the first of them. */
async function expectBothPuzzlesKept(user) {
  await user.load(SHORT);
  await user.sees(steps(2));
  await user.press("Maze Runner");
  await user.load(GAME);
  await user.sees({ "Escaped by the end": "1 of 1" });
  await user.leave();
  await user.go(-3);
  await user.sees(steps(2));
  await user.press("Maze Runner");
  await user.sees({ "Escaped by the end": "1 of 1" });
  await user.box().toBe(GAME);
}

describe.each([
  ["Chromium", openInChromium],
  ["Firefox", openInFirefox],
])("in %s", (_, open) => {
  test("Back to an earlier entry of the same board keeps the strokes, as they were left", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await user.press("Crowd");
    await user.press("Pathfinding");
    for (const rows of [0, 1, -1]) await user.paint(rows);
    await user.sees({ Cost: "10" });
    await user.press("Undo");
    await user.go(-1);
    await user.address().toBe("?view=crowd");
    await user.go(-1);
    await user.sees({ Cost: "8" });
    await user.go(-1);
    await user.sees({ Board: "84 × 56" });
    await user.go(1);
    await user.sees({ Cost: "8" });
    await user.press("Redo");
    await user.sees({ Cost: "10" });
  });

  test("painting on an earlier board leaves a later one as it was left, at each of its entries", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await user.paste([...ROOM, ROOM[0]].join("\n"));
    await user.sees({ Board: "9 × 6", Cost: "6" });
    await user.press("Lever maze");
    await user.press("Pathfinding");
    await user.paint();
    await user.sees({ Cost: "8" });
    await user.go(-3);
    await user.sees({ Board: "9 × 5", Cost: "6" });
    await user.paint();
    await user.reload();
    await user.sees({ Board: "9 × 5", Cost: "8" });
    await user.go(1);
    await user.sees({ Board: "9 × 6", Cost: "8" });
  });

  test("the box holds the text of what is shown, and a typo stays with its message", async () => {
    const user = await open("?view=escape&width=9&height=9");
    await user.box().toMatch(/^([SLEOX]{9}\n?){9}$/);
    await user.load(SHORT);
    await user.sees(steps(2));
    await user.load(LONG);
    await user.sees(steps(6));
    await user.load("S?E");
    await user.problem().toContain("column 2");
    await user.reload();
    await user.problem().toContain("column 2");
    await user.box().toBe("S?E");
    await user.go(-1);
    await user.box().toBe(SHORT);
    await user.problem().toBe("");

    // Unchanged text adds no entry, which would take the place of the one ahead.
    await user.load("");
    await user.problem().not.toBe("");
    await user.load(`${SHORT}\n`);
    await user.box().toBe(SHORT);
    await user.go(1);
    await user.sees(steps(6));
  });

  test("a jump back from another site keeps the puzzle of each view", async () => {
    await expectBothPuzzlesKept(await open("?view=escape"));
  });

  test("a link carries a small puzzle or a painted map, and says so if it lacks a large one", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await user.paint();
    await user.sees({ Cost: "8" });
    const board = await user.link();
    await user.press("Lever maze");
    await user.paste(LONG);
    await user.sees(steps(6));
    const puzzle = await user.link();
    await user.paste(`SLE${"O".repeat(597)}${`\n${"O".repeat(600)}`.repeat(599)}`);
    await user.sees(steps(2));
    const large = await user.link();

    await (await open(board)).sees({ Board: "9 × 5", Cost: "8" });
    const other = await open(puzzle);
    await other.sees(steps(6));
    await other.follow(large);
    await other.warning().toMatch(/^This link lacks its puzzle, which was too large/);
  });

  test("a stroke that was still being stored when the page was left is kept", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await user.page.evaluate(async () => {
      const database = await new Promise((resolve) => {
        indexedDB.open("gridwave-playground").onsuccess = ({ target }) => resolve(target.result);
      });
      // Holds up every later write, for as long as this page lives.
      const store = database.transaction("history-1", "readwrite").objectStore("history-1");
      const hold = () => (store.count().onsuccess = hold);
      await new Promise((resolve) => (store.count().onsuccess = () => resolve(hold())));
    });
    await user.paint();
    await user.reload();
    await user.sees({ Board: "9 × 5", Cost: "8" });
    await user.warning().toBe("");
  });
});

// Chromium's headless shell has no such cache.
test("a page that comes out of Firefox's back-forward cache goes on keeping work", async () => {
  const user = await openInFirefox("?view=escape");
  // A page that is left in the middle of a write may not be cached.
  await eventually(async () => {
    await user.page.evaluate(() => {
      window.isOld = true;
      addEventListener("pageshow", () => sessionStorage.setItem("cached", "yes"));
    });
    await user.leave();
    await user.go(-1);
    // In Firefox the playground loads itself again as it leaves the cache.
    await user.read(() => location.search === "?view=escape" && !window.isOld).toBe(true);
    await user.sees({ solveEscape: A_TIME });
    return user.page.evaluate(() => sessionStorage.getItem("cached"));
  }).toBe("yes");
  await expectBothPuzzlesKept(user);
});

describe("in one browser", () => {
  const open = openInChromium;

  test("what the first release stored opens whole", async () => {
    const user = await open("?view=runner");
    await user.page.evaluate(async (text) => {
      const contents = {
        costs: { width: 3, height: 2, data: new Uint8Array(6).fill(1) },
        markers: [
          { kind: "start", x: 0, y: 0 },
          { kind: "goal", x: 2, y: 0 },
        ],
        layout: { hex: "none", wrap: "none" },
        edges: [],
        links: [],
      };
      const files = [{ name: "the text", data: "S.G\n..." }];
      const settings = { diagonal: "never", field: "off" };
      const board = { states: [[0], [0, 1]].map((work) => ({ settings, work })), now: 1 };
      const timelines = { board, escape: { states: [{ settings: {}, work: [2] }], now: 0 } };
      const pieceKeys = ["piece map", "piece stroke", "piece puzzle"];
      const records = {
        "piece map": { contents, notes: [], reading: { kind: "text", files, options: { legend: "" }, missing: [] } },
        "piece stroke": { cells: Uint32Array.of(1), costs: Uint8Array.of(0), edges: [] },
        "piece puzzle": { source: text },
        "entry old": { state: { view: "board", timelines }, pieceKeys, revision: 2, savedAt: Date.now() },
      };
      const database = await new Promise((resolve) => {
        indexedDB.open("gridwave-playground").onsuccess = ({ target }) => resolve(target.result);
      });
      const transaction = database.transaction("history-1", "readwrite");
      for (const [key, value] of Object.entries(records)) transaction.objectStore("history-1").put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      history.replaceState({ id: "old", revision: 2 }, "", "?view=board&diagonal=never&field=off");
    }, LONG);
    await user.reload();
    await user.sees({ Board: "3 × 2", Cost: "4" });
    await user.press("Undo");
    await user.sees({ Cost: "2" });
    await user.press("Lever maze");
    await user.sees(steps(6));
    await user.warning().toBe("");
  });

  test("a link carries the strokes on a generated board and on the crowd's map", async () => {
    const user = await open("?kind=empty&width=9&height=5&field=off");
    for (const view of ["Pathfinding", "Crowd"]) {
      await user.press(view);
      await user.read(() => document.querySelector(".view:not([hidden]) .vacancy").hidden).toBe(true);
      await user.page.locator(".view:not([hidden]) .surface").click();
      await user.read(() => location.hash).toMatch(/^#work=/);
      const link = await user.link();
      const other = await open(link);
      await other.warning().toBe("");
      // After a reload the address is written anew, from the work that was read.
      await other.page.evaluate(() => history.replaceState(history.state, "", location.search));
      await other.reload();
      await other.read(() => location.search + location.hash).toBe(link);
    }
  });

  test("a damaged link is named", async () => {
    const user = await open("?width=9&height=5");
    const on = { kind: "caves", width: 9, height: 5, seed: 1 };
    const strokes = { gaps: [3], costs: [0], edges: [] };
    const [start, goal, stop] = ["start", "goal", "stop"].map((kind, x) => ({ kind, x, y: 0 }));
    const map = { width: 3, height: 1, costs: [1, 1, 0], markers: [start, goal], edges: [], links: [] };
    for (const [fragment, problem] of [
      [fragmentOf({ on, strokes }).slice(0, -6), "cut short"],
      [`#work=${"A".repeat(5000)}`, "longer than"],
      ["#work=<b>", "cut short"],
      [fragmentOf("0".repeat(1e6)), "unpacks to more"],
      [fragmentOf(null), "the board is missing"],
      [fragmentOf({ on: { ...on, seed: 2 }, strokes }), "painted on another map"],
      [fragmentOf({ on, strokes: { ...strokes, gaps: [45] } }), "a painted cell is not a whole number from 0 to 44"],
      [fragmentOf({ on, strokes: { ...strokes, markers: [] } }), "must begin with its only start"],
      [fragmentOf({ map: { width: 4096, height: 4096, costs: [1] } }), "1 costs for 16777216 cells"],
      [fragmentOf({ map: { ...map, width: 70_000 } }), "its width is not a whole number from 1 to 65535"],
      [fragmentOf({ map: { ...map, markers: [start, goal, stop] } }), "the stop at 2, 0 is in a wall"],
      [fragmentOf({ map: { ...map, links: [{ from: goal, to: goal, cost: 1 }] } }), "a jump ends where it begins"],
    ]) {
      await user.follow(fragment);
      await user.warning().toMatch(new RegExp(`^The map or painting in this link is damaged: .*${problem}`));
    }
    await user.sees({ Board: "9 × 5", findPath: A_TIME });
  });

  test("a link's painting leaves no marker in a wall, and the mending lasts", async () => {
    const address = `${PLAIN}&kind=empty&width=9&height=5`;
    const on = { kind: "empty", width: 9, height: 5, seed: 1 };
    const walls = (...gaps) => ({ gaps, costs: gaps.map(() => 0), edges: [] });
    const [start, goal, stop] = ["start", "goal", "stop"].map((kind, x) => ({ kind, x: 2 * x, y: 0 }));
    const map = { width: 5, height: 1, costs: [1, 1, 1, 1, 0], markers: [start, goal], edges: [], links: [] };
    for (const [work, Cost] of [
      [{ on, strokes: walls(0, 44) }, "12"],
      [{ map, strokes: walls(2) }, "2"],
      [{ map, strokes: { ...walls(), markers: [start, goal, stop] } }, "2"],
      [
        {
          map,
          strokes: {
            ...walls(),
            markers: [
              { ...start, x: 4 },
              { ...goal, x: 3 },
            ],
          },
        },
        "3",
      ],
    ]) {
      const user = await open(address + fragmentOf(work));
      await user.sees({ Cost });
      await user.problem().toContain("left markers in walls");
      await user.read(() => document.querySelector("[aria-label=Undo]").disabled).toBe(true);
      const other = await open(await user.link());
      await other.sees({ Cost });
      await other.problem().toBe("");
    }
  });

  test("work that another tab pruned from the storage is stored again with the next stroke", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await askStore(user.page, "clear");
    await user.paint();
    // The entry, the map and the stroke.
    await eventually(() => askStore(user.page, "count")).toBe(3);
    await user.reload();
    await user.sees({ Cost: "8" });
    await user.press("Undo");
    await user.sees({ Board: "9 × 5", Cost: "6" });
  });

  test("a link's warning does not follow Back to the user's own work", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    await user.follow("#work=too-large");
    await user.warning().toContain("lacks");
    await user.go(-1);
    await user.sees({ Board: "9 × 5" });
    await user.warning().toBe("");
  });

  test("asking again for the puzzle on show puts its text back over a typo", async () => {
    const user = await open("?view=escape");
    await user.load(SHORT);
    await user.sees(steps(2));
    await user.load("S?E");
    await user.problem().toContain("column 2");
    await user.paste(SHORT);
    await user.box().toBe(SHORT);
    await user.problem().toBe("");
  });

  test("the focus stays in the view when a map's notes, a refused map or an error are dismissed", async () => {
    const user = await open(PLAIN);
    for (const [text, name] of [
      ["...", "Hide the notes"],
      ["image: map.pgm\nresolution: 1\norigin: [0, 0, 0]", "Give up on this map"],
      ["S?G", "Dismiss"],
    ]) {
      await user.paste(text);
      await user.page.getByRole("button", { name }).press("Enter");
      await user
        .read(() => document.activeElement.checkVisibility() && !!document.activeElement.closest(".view"))
        .toBe(true);
    }
  });

  test("loading a map's unchanged text adds no entry to the history, even if no link can hold it", async () => {
    const user = await open(PLAIN);
    const roll = dice(1);
    const noise = Array.from({ length: 250 }, () => Array.from({ length: 250 }, () => "...#"[roll(4)]).join("")).join(
      "\n",
    );
    const entries = () => user.page.evaluate(() => history.length);
    await user.paste(noise);
    await user.sees({ Board: "250 × 250" });
    const before = await entries();
    // The notes come back once the text has been read again.
    await user.press("Hide the notes");
    await user.paste(noise);
    await user.page.getByRole("button", { name: "Hide the notes" }).waitFor();
    await user.loadRoom();
    expect(await entries()).toBe(before + 1);
  });

  test("a run of undos stays within the browsers' limit on writing the address, which ends up right", async () => {
    const user = await open(PLAIN);
    await user.loadRoom();
    const unpainted = await user.link();
    await user.paint();
    const writes = await user.page.evaluate(() => {
      let count = 0;
      history.replaceState = (...given) => ++count && History.prototype.replaceState.apply(history, given);
      for (let press = 0; press <= 120; press++) {
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "zy"[press % 2], ctrlKey: true }));
      }
      return count;
    });
    expect(writes).toBeLessThan(100);
    await user.read(() => location.search + location.hash).toBe(unpainted);
  });

  test("a playback keeps its place through a reload, and plays on after a change of view", async () => {
    const user = await open("?view=escape");
    await user.page.getByRole("button", { name: "Reset" }).click();
    for (let step = 0; step < 3; step++) await user.page.getByRole("button", { name: "Step" }).click();
    await user.reload();
    await user.maze("currentStep").toBe(3);
    await user.maze("paused").toBe(true);
    await user.page.locator("gridwave-maze").evaluate((maze) => Object.assign(maze, { speed: 0.001 }).play());
    await user.press("Maze Runner");
    await user.press("Lever maze");
    await user.maze("paused").toBe(false);
    await user.maze("currentStep").toSatisfy((step) => step >= 3 && step <= 5);
  });

  test("the focus outlives the last Undo and a Cancel, and a file dropped on the crowd is turned down", async () => {
    const user = await open("?view=escape");
    const focus = () => user.read(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const enter = (name) => user.page.getByRole("button", { name, exact: true }).press("Enter");
    await user.load(SHORT);
    await user.sees(steps(2));
    await enter("Undo");
    await focus().toBe("Undo and redo");
    await user.page.evaluate(stall);
    await enter("Generate");
    await user.page.getByRole("progressbar").waitFor();
    await enter("Cancel");
    await focus().toBe("Generate");

    await user.press("Crowd");
    const areLeftToBrowser = await user.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["S.G"], "map.txt"));
      const options = { dataTransfer, bubbles: true, cancelable: true };
      return ["dragover", "drop"].map((type) => document.body.dispatchEvent(new DragEvent(type, options)));
    });
    expect(areLeftToBrowser).toEqual([false, false]);
    await user.warning().toContain("Drop a map on Pathfinding");
  });
});
