import { expect, test } from "vitest";
import { csvLayer, intGrid, level, project, tag, tmx } from "../maps/editor-files.js";
import { geometry, loadBoard, ROOM } from "./playground-board-support.js";
import {
  boardOf,
  drop,
  ENDS,
  expectAlert,
  expectNotes,
  layerBox,
  notesOf,
  pick,
  pngOf,
  setOption,
  useRoom,
} from "./playground-files-support.js";
import { cancel, eventually, expectFigures, press, stallNextJob } from "./playground-support.js";

const open = useRoom();

const ROCKS = csvLayer("Rocks", "0,0,0,0,0,7");
const WOOD = tmx({}, csvLayer("&lt;i&gt;Trees", "0,7,0,0,0,0"), ROCKS, ENDS);

test("offers a Tiled map's layers, also while it is refused for want of one", async () => {
  const page = await open();
  await pick(page, { "wood.tmx": WOOD });
  await expectAlert(page, "several tile layers");
  await expectFigures(page, { Board: "9 × 5" });
  await layerBox(page, "<i>Trees").press("Space");
  await expectFigures(page, { Board: "3 × 2", Cost: "4" });
  expect(await layerBox(page, "<i>Trees").evaluate((box) => box === document.activeElement)).toBe(true);
  await layerBox(page, "Rocks").check();
  await eventually(() => boardOf(page)).toBe("101/110");
  await layerBox(page, "<i>Trees").uncheck();
  await expectFigures(page, { Cost: "2" });

  await pick(page, { "town.tmx": tmx({}, ROCKS, csvLayer("Walls", "0,7,0,0,0,0"), ENDS) });
  await expectNotes(page, [expect.stringContaining('come from the layers "Walls"')]);
  expect([await layerBox(page, "Rocks").isChecked(), await layerBox(page, "Walls").isChecked()]).toEqual([false, true]);

  await stallNextJob(page);
  await layerBox(page, "Rocks").check();
  await cancel(page);
  await eventually(() => layerBox(page, "Rocks").isChecked()).toBe(false);
});

test("a refused map keeps its choices while the board is painted, until it is given up", async () => {
  const page = await open();
  await pick(page, { "wood.tmx": WOOD });
  await expectAlert(page, "several tile layers");
  await page.mouse.click(...(await geometry(page)).at(4, 2));
  await expectFigures(page, { Cost: "8" });
  expect(await layerBox(page, "Rocks").count()).toBe(1);
  await press(page, "Give up on this map");
  expect([await layerBox(page, "Rocks").count(), await page.getByRole("alert").count()]).toEqual([0, 0]);
});

test("a map's choices outlive a reload, and follow Back", async () => {
  const page = await open();
  await pick(page, { "wood.tmx": WOOD });
  await layerBox(page, "Rocks").check();
  await expectFigures(page, { Board: "3 × 2", Cost: "2" });
  await page.reload();
  await layerBox(page, "<i>Trees").check();
  await eventually(() => boardOf(page)).toBe("101/110");
  await page.goBack();
  await eventually(() => layerBox(page, "<i>Trees").isChecked()).toBe(false);
  expect(await layerBox(page, "Rocks").isChecked()).toBe(true);
});

const property = tag("properties", {}, tag("property", { name: "rock", type: "bool", value: true }));
const TILESET = tag("tileset", { tilewidth: 16, tileheight: 16 }, tag("tile", { id: 1 }, property));
const tilesetAt = (source, firstgid = 1) => tag("tileset", { firstgid, source });
const PAINTED = tmx({}, tilesetAt("..\\sets\\Tiles.tsx"), csvLayer("a", "1,2,1,1,1,1"), ENDS);

test("a Tiled map takes its tileset, given with it or later, and suggests its properties", async () => {
  const page = await open();
  await drop(page, { "tiles.png": pngOf(["#."]), "tiles.tsx": TILESET, "cave.tmx": PAINTED });
  await expectAlert(page, "is painted");
  const suggested = page.getByLabel("Tile property for walls").evaluate(({ list }) => list.options[0].value);
  await setOption(page, "Tile property for walls", await suggested);
  await expectFigures(page, { Board: "3 × 2", Cost: "4" });
  expect(await notesOf(page)).toEqual([]);

  await loadBoard(page, ROOM);
  await pick(page, { "cave.tmx": PAINTED });
  await expectAlert(page, "open or drop Tiles.tsx too");
  await setOption(page, "Tile property for walls", "rock");
  await pick(page, { "Tiles.tsx": TILESET });
  await expectFigures(page, { Cost: "4" });
});

test("one file does not stand in for two of the same name", async () => {
  const page = await open();
  const map = tmx({}, tilesetAt("a/t.tsx"), tilesetAt("b/t.tsx", 3), csvLayer("a", "1,2,3,4,1,1"));
  await pick(page, { "two.tmx": map, "t.tsx": TILESET });
  await expectAlert(page, "cannot tell two files of one name apart");
});

test("offers an LDtk project's levels and layers, and asks for a level's file", async () => {
  const page = await open();
  const apart = (identifier) => ({ identifier, layerInstances: null, externalRelPath: `game/${identifier}.ldtkl` });
  const levelFile = (name, walls) =>
    JSON.stringify(level(name, intGrid("Rock", walls), intGrid("Water", [0, 0, 0, 0, 0, 2])));
  await pick(page, {
    "Hall.ldtkl": levelFile("Hall", [0, 1, 0, 0, 0, 0]),
    "game.ldtk": project([apart("Cellar"), apart("Hall")]),
  });
  await expectAlert(page, "several IntGrid layers");
  expect(await page.getByLabel("Level").inputValue()).toBe("Hall");
  await layerBox(page, "Rock").check();
  await eventually(() => boardOf(page)).toBe("101/111");

  await page.getByLabel("Level").selectOption("Cellar");
  await expectAlert(page, "open or drop Cellar.ldtkl too");
  await drop(page, { "Cellar.ldtkl": levelFile("Cellar", [0, 0, 0, 1, 0, 0]) });
  await eventually(() => boardOf(page)).toBe("111/011");
  await layerBox(page, "Water").check();
  await setOption(page, "Costs by IntGrid value", "1=0 2=5");
  await eventually(() => boardOf(page)).toBe("111/015");
});

test("on a phone, a map's choices come into view and fit the screen", async () => {
  const page = await open({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const long = "a_long_name_with_nowhere_to_break".repeat(3);
  await page.getByRole("button", { name: "Save the board" }).scrollIntoViewIfNeeded();
  await pick(page, { [`${long}.tmx`]: tmx({}, csvLayer(long, "0,0,0,0,0,7"), csvLayer("Walls", "0,7,0,0,0,0")) });
  await expectFigures(page, { Board: "3 × 2" });
  const strip = await page.locator(".map-strip").evaluate((element) => ({
    top: Math.round(element.getBoundingClientRect().top),
    spill: element.scrollWidth - element.clientWidth,
  }));
  expect(strip.top).toBeGreaterThanOrEqual(0);
  expect(strip.spill).toBe(0);
});
