// What a map keeps when it is saved, read again or given another file, and how the page words its refusals.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvLayer, intGrid, level, project, tag, tmx } from "../maps/editor-files.js";
import { ROOT } from "../process.js";
import { geometry, loadBoard, pickTool } from "./playground-board-support.js";
import {
  at,
  boardOf,
  ENDS,
  endsOf,
  expectAlert,
  expectNotes,
  layerBox,
  notesOf,
  objects,
  pick,
  pngOf,
  save,
  setOption,
  withSection,
} from "./playground-files-support.js";
import { alertOf, eventually, expectFigures, fill, loadText, press, usePlayground } from "./playground-support.js";

const openPlayground = usePlayground();
const open = (address = "?diagonal=never&field=off") => openPlayground(`${address}&kind=empty&width=9&height=9`);
const fixture = (name) => readFileSync(join(ROOT, "tests/browser/saved", name));
const settingsOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const expectBoard = (page, rows) => eventually(() => boardOf(page)).toBe(rows);
const expectNote = (page, text) => eventually(async () => (await notesOf(page)).join()).toContain(text);
const click = async (page, x, y) => page.mouse.click(...(await geometry(page)).at(x, y));

test("a saved board brings its settings, in place of the page's", async () => {
  const page = await open("?diagonal=never&turnCost=7&field=off");
  await loadBoard(page, ["S..", "...", "..G"], { Cost: "11" });
  const { bytes } = await save(page);
  expect(bytes).toEqual(fixture("2-settings.gridwave"));

  const fresh = await open("?breakWalls=2");
  await pick(fresh, { "mine.gridwave": fixture("2-settings.gridwave") });
  await expectFigures(fresh, { Board: "3 × 3", Cost: "11" });
  expect(settingsOf(fresh)).toEqual({ view: "board", diagonal: "never", turnCost: "7", field: "off" });

  // The first release saved no settings, so those in force stay.
  const old = fixture("1-everything.gridwave");
  await pick(fresh, { "old.gridwave": old });
  await expectFigures(fresh, { Board: "6 × 4" });
  expect(settingsOf(fresh)).toMatchObject({ turnCost: "7", hex: "odd-r" });

  const words = new Uint32Array(new TextEncoder().encode("turnCost=3&fly=1").buffer);
  await pick(fresh, { "later.gridwave": withSection(old, "OPTS", 1, words) });
  await expectAlert(fresh, 'does not know the saved setting "fly=1"');
  expect(settingsOf(fresh).turnCost).toBe("3");
  await pick(fresh, { "later.gridwave": withSection(old, "OPTS", 2, words) });
  await expectNotes(fresh, ["The settings were left out, since they need a later playground."]);
});

test("the settings for any angle are saved, and disabled where they do not apply", async () => {
  const page = await open("?anyAngle=on&radius=0.25&field=off");
  const [anyAngle, radius] = ["Any angle", "Body's radius"].map((label) => page.getByLabel(label));
  const disabled = () => eventually(() => Promise.all([anyAngle.isDisabled(), radius.isDisabled()]));
  await expectFigures(page, { Board: "9 × 9" });
  const { bytes } = await save(page);
  await anyAngle.selectOption("off");
  await disabled().toEqual([false, true]);
  await pick(page, { "hexagons.gridwave": fixture("1-everything.gridwave") });
  await disabled().toEqual([true, true]);
  await pick(page, { "mine.gridwave": bytes });
  await disabled().toEqual([false, false]);
  expect([await anyAngle.inputValue(), await radius.inputValue()]).toEqual(["on", "0.25"]);
  await pick(page, { "hexagons.gridwave": fixture("1-everything.gridwave") });
  await disabled().toEqual([false, true]);
});

const yaml = (resolution) =>
  `image: map.pgm\nresolution: ${resolution}\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196`;

test("a ROS map takes a picture in place of another map's, or of a damaged one", async () => {
  const page = await open();
  await pick(page, { "map.yaml": yaml(1), "map.pgm": "P2 4 1 255 254 254 205 0" });
  await expectFigures(page, { Board: "4 × 1" });
  await pick(page, { "map.yaml": yaml(2) });
  await expectNote(page, "If it means another, open that now.");
  await pick(page, { "map.pgm": "P2 3 1 255 205 254 254" });
  await expectFigures(page, { Board: "3 × 1" });
  expect(await boardOf(page)).toBe("011");

  await pick(page, { "map.yaml": yaml(3), "map.pgm": "P2 5 1 255 254" });
  await expectAlert(page, "cut short or damaged");
  await pick(page, { "map.pgm": "P2 5 1 255 254 254 254 205 205" });
  await expectFigures(page, { Board: "5 × 1" });
  expect(await boardOf(page)).toBe("11100");
});

test("a tileset and its picture join a Tiled map that did not need them, and other pictures do not", async () => {
  const page = await open();
  const tileset = tag("tileset", { tilewidth: 16, tileheight: 16 }, tag("image", { source: "art/R&amp;D (1).png" }));
  const reference = tag("tileset", { firstgid: 1, source: "sets/cave.tsx" });
  await pick(page, { "a.tmx": tmx({}, reference, csvLayer("Walls", "0,7,0,0,0,0"), ENDS) });
  await expectFigures(page, { Board: "3 × 2", Cost: "4" });
  await click(page, 1, 1);
  await pick(page, { "stray.txt": "?" });
  await expectAlert(page, "Cannot read stray.txt");
  for (const [name, data] of Object.entries({ "cave.tsx": tileset, "R&D (1).png": pngOf(["#."]) })) {
    await pick(page, { [name]: data });
    await expectNote(page, `${name} has joined a.tmx`);
  }
  expect(await boardOf(page)).toBe("101/101");
  await pick(page, { "D (1).png": pngOf(["#..."]) });
  await expectFigures(page, { Board: "4 × 1" });

  await pick(page, { "b.tmx": tmx({}, reference, csvLayer("a", "0,7,0,0,0,0"), ENDS) });
  await expectAlert(page, "open or drop cave.tsx too; its tiles may be walls, so give it");
  await pick(page, { "cave.png": pngOf(["#."]) });
  await expectAlert(page, "Cannot read b.tmx");
  await pick(page, { "cave.tsx": tileset });
  await expectFigures(page, { Board: "3 × 2", Cost: "4" });
});

/** Takes from the stored maps what the first release did not store. */
function storeAsTheFirstRelease() {
  return new Promise((resolve) => {
    indexedDB.open("gridwave-playground").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("history-1", "readwrite");
      let maps = 0;
      transaction.oncomplete = () => resolve(maps);
      transaction.objectStore("history-1").openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (cursor?.value.reading) {
          const { contents, notes, reading } = cursor.value;
          delete reading.id;
          cursor.update({ contents, notes, reading });
          maps++;
        }
        cursor?.continue();
      };
    };
  });
}

test("painting outlives a change of option, also on a map that the first release stored", async () => {
  const page = await open();
  const map = { "a.tmx": tmx({}, csvLayer("a", "0,0,0,7,0,0"), ENDS) };
  await pick(page, map);
  await expectFigures(page, { Board: "3 × 2", Cost: "2" });
  await click(page, 1, 0);
  await pickTool(page, "Stop");
  await click(page, 2, 1);
  await page.locator(".marker.stop").waitFor();
  expect(await page.evaluate(storeAsTheFirstRelease)).toBe(1);
  await page.reload();
  await setOption(page, "Costs by tile number", "7");
  await expectAlert(page, "CELL=COST");
  await setOption(page, "Costs by tile number", "7=5");
  await expectBoard(page, "101/511");
  expect([await page.locator(".marker.stop").count(), await page.getByRole("alert").count()]).toEqual([1, 0]);

  await setOption(page, "Costs by tile number", "0=0 7=5");
  await expectAlert(page, "Markers that would now be in walls");
  expect([await page.locator(".marker.stop").count(), await endsOf(page)]).toEqual([0, [at(0, 1), at(0, 1)]]);
  await pick(page, map);
  await expectBoard(page, "111/011");
});

test("painting that does not fit a new reading comes back with Undo, as the page says", async () => {
  const page = await open();
  await pick(page, { "rows.txt": "S....G\n......" });
  await expectFigures(page, { Board: "6 × 2" });
  await click(page, 2, 0);
  await expectFigures(page, { Cost: "7" });
  await pick(page, { "rows.txt": "S . G\n. . ." });
  await expectFigures(page, { Board: "3 × 2", Cost: "2" });
  await click(page, 1, 0);
  await setOption(page, "This map's legend", '" "=1');
  await expectAlert(page, "The map now has another size, so your edits were left out. Undo brings them back.");
  await press(page, "Undo");
  await expectFigures(page, { Board: "3 × 2", Cost: "4" });

  const levels = ["Hall", "Cellar"].map((name) => level(name, intGrid("Walls", [0, 0, 0, 1, 0, 0])));
  await pick(page, { "game.ldtk": project(levels) });
  await expectBoard(page, "111/011");
  await click(page, 1, 1);
  await page.getByLabel("Level").selectOption("Cellar");
  await expectAlert(page, "This is another level");
  expect(await boardOf(page)).toBe("111/011");
});

test("refusals speak of the page's controls, and offer only options that could help", async () => {
  const page = await open();
  const off = tag("properties", {}, tag("property", { name: "collides", type: "bool", value: false }));
  const refusals = [
    ["", "it is empty", 0],
    [" \n", "Cannot read", 0],
    ['<map width="3"><layer', "Tiled map", 0],
    ["version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0", "scenario file; open the map that it names", 0],
    ["maps/a.tmx", "open or drop the file itself", 0],
    ['<template><tileset source="a.tsx"/></template>', "a Tiled template; open the map that uses it", 0],
    ['{"rows": 1}', "paste only its array of rows", 0],
    ["\ufffdPNG", "open the original file", 0],
    ["#####\n#S .#\n#####", 'give the legend " "=1', 1],
    [",X\n,\n,", 'give the legend ""=1', 1],
    [tmx({}, csvLayer("a", "9,2,2,2147483655,2,2")), "or a tile property for walls; the tiles used are 2, 7, 9", 1],
    [tmx({}, ENDS), "choose a layer of objects", 1],
    [project([level("Hall", intGrid("a", [1, 2, 0, 0, 0, 0]))]), "give a legend, with 0 for a wall", 1],
    [tmx({}, csvLayer("a", "0,7,0,0,0,0").replace("<data", `${off}<data`)), "tick the layer all the same", 1],
  ];
  for (const [index, [data, advice, offers]] of refusals.entries()) {
    await pick(page, { [`file${index}`]: data });
    await expectAlert(page, `Cannot read file${index}:`);
    expect(await alertOf(page)).toContain(advice);
    expect(await page.getByRole("button", { name: "Options" }).count(), advice).toBe(offers);
  }
  await layerBox(page, "a").click();
  await expectFigures(page, { Board: "3 × 2" });
  await fill(page, { "Legend:": '""=5' });
  await loadText(page, "S,,G");
  await expectFigures(page, { Board: "3 × 1", Cost: "6" });
});

test("a reader that fails to download is not blamed on the file, and is fetched again", async () => {
  const page = await open();
  await page.context().route("**/read-board*", (route) => route.fulfill({ contentType: "text/javascript", body: "{" }));
  await pick(page, { "fine.txt": "S.G" });
  await expectAlert(page, "The page's map reader did not load");
  await page.context().unrouteAll();
  await pick(page, { "fine.txt": "S.G" });
  await expectFigures(page, { Board: "3 × 1" });
});

test("marks in walls still give the ends", async () => {
  const page = await open();
  const marks = objects(["PlayerStart", 0, 0], ["Exit", 2, 0]);
  await pick(page, { "a.tmx": tmx({}, csvLayer("a", "7,7,7,0,0,0"), marks) });
  await expectNotes(page, [
    'The mark "PlayerStart" is in a wall, so the start is the nearest open cell.',
    'The mark "Exit" is in a wall, so the goal is the nearest open cell.',
  ]);
  expect(await endsOf(page)).toEqual([at(0, 1), at(2, 1)]);
});
