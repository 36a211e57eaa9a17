import { loadGrid } from "gridwave";
import { expect, test } from "vitest";
import { csvLayer, tmx } from "../maps/editor-files.js";
import { colourAt, geometry } from "./playground-board-support.js";
import {
  at,
  boardOf,
  drawnBy,
  drop,
  endsOf,
  expectAlert,
  expectNotes,
  GUESSED,
  gifOf,
  notesOf,
  objects,
  paste,
  pick,
  pngOf,
  save,
  setOption,
  useRoom,
} from "./playground-files-support.js";
import {
  alertOf,
  eventually,
  expectFigures,
  fill,
  keys,
  loadText,
  press,
  shown,
  usePlayground,
} from "./playground-support.js";

const openPlayground = usePlayground();
const open = useRoom(openPlayground);

test("reads a legend, a picked picture, a dropped map and a paste; bad input changes nothing", async () => {
  const page = await open();
  await loadText(page, "S..\n.<G");
  await eventually(() => alertOf(page)).toMatch(/^Cannot read the text: line 2, column 2: .*"<"/);
  await pick(page, { "<b>.png": "not a picture" });
  await expectAlert(page, "Cannot read <b>.png: this picture cannot be decoded");
  await expectFigures(page, { Board: "9 × 5", Cost: "6" });

  await fill(page, { "Legend:": "~=5" });
  await loadText(page, "S~G");
  await expectFigures(page, { Board: "3 × 1", Cost: "6", Steps: "2" });
  expect(await page.getByRole("alert").count()).toBe(0);

  await pick(page, { "map.png": pngOf(["....", ".#..", "...."]) });
  await expectFigures(page, { Board: "4 × 3", Cost: "5" });
  expect(await colourAt(page, (await geometry(page)).at(1, 1))).toBe("wall");
  await expectNotes(page, [GUESSED]);

  await drop(page, { "small.map": "type octile\nheight 2\nwidth 3\nmap\n.O.\n...\n" });
  await expectFigures(page, { Board: "3 × 2", Cost: "3" });

  await fill(page, { Text: "G...S" });
  await keys(page, "ControlOrMeta+a", "ControlOrMeta+c");
  await page.getByRole("application").press("ControlOrMeta+v");
  await expectFigures(page, { Board: "5 × 1", Cost: "4" });
});

test("fetches the readers only when a map is opened", async () => {
  const page = await openPlayground("?field=off");
  const readersFetched = async () => {
    const lists = page.workers().map((one) => one.evaluate(() => performance.getEntries().map(({ name }) => name)));
    return (await Promise.all(lists)).flat().filter((name) => name.includes("read-board")).length;
  };
  await expectFigures(page, { Board: "84 × 56" });
  expect(await readersFetched()).toBe(0);
  await loadText(page, "S.G");
  await expectFigures(page, { Board: "3 × 1" });
  expect(await readersFetched()).toBe(1);
});

const MAZE = [".......", ".###.#.", ".#...#.", ".#.###.", "......."];

test("a maze picture gets its own ends, as a PNG, GIF, JPEG or WebP", async () => {
  const page = await open();
  const scale = 8;
  const pictures = [
    ["maze.png", pngOf(MAZE), 1],
    ["maze.jpg", await drawnBy(page, "image/jpeg", MAZE, scale), scale],
    ["maze.gif", gifOf(MAZE), 1],
    ["no extension", await drawnBy(page, "image/webp", MAZE, scale), scale],
  ];
  for (const [name, bytes, side] of pictures) {
    await pick(page, { [name]: bytes });
    await expectFigures(page, { Board: `${7 * side} × ${5 * side}` });
    const middle = (side - 1) >> 1;
    expect(await endsOf(page)).toEqual([at(4 * side + middle, side), at(2 * side + middle, 4 * side - 1)]);
    await expectNotes(page, [expect.stringContaining("its margin was made wall")]);
  }
});

test.each(["image/jpeg", "image/webp"])("the coloured dots of an %s are its start and goal", async (type) => {
  const page = await open();
  await pick(page, { dots: await drawnBy(page, type, ["G......", "...#...", "...#...", "......S"], 16) });
  await expectFigures(page, { Board: "112 × 64" });
  await expectNotes(page, [expect.stringContaining("was read as a dot")]);
  const blocks = (await endsOf(page)).map(({ x, y }) => at(x >> 4, y >> 4));
  expect(blocks).toEqual([at(6, 3), at(0, 0)]);
});

test("a picture is read again with another threshold, inverted, or with its margin open", async () => {
  const page = await open();
  await pick(page, { "greys.pgm": "P2 4 1 255 255 255 100 0" });
  await eventually(() => boardOf(page)).toBe("1100");
  await setOption(page, "Threshold", "300");
  expect(await page.getByLabel("Threshold").evaluate((input) => input.validationMessage)).toContain("from 0 to 255");
  await setOption(page, "Threshold", "50");
  await eventually(() => boardOf(page)).toBe("1110");
  await page.getByLabel("Light pixels are the walls").check();
  await eventually(() => boardOf(page)).toBe("0001");

  await pick(page, { "maze.png": pngOf(MAZE) });
  await expectFigures(page, { Board: "7 × 5" });
  await press(page, "Options");
  await page.getByLabel("margin open").check();
  await eventually(() => boardOf(page)).toMatch(/^1111111\/1000101/);
});

test("S and G stay the ends when the legend gives them costs, and every guess has a note", async () => {
  const page = await open();
  await fill(page, { "Legend:": "S=3,G=7" });
  await loadText(page, "..G.\n.S..\n....");
  await expectFigures(page, { Board: "4 × 3", Cost: "8" });
  expect(await endsOf(page)).toEqual([at(1, 1), at(2, 0)]);
  expect(await notesOf(page)).toEqual([]);

  await loadText(page, "My level\n.S..");
  await expectNotes(page, [
    'Line 1, "My level", was skipped as a title.',
    "The map gives no goal, so it was guessed. Drag G to move it.",
  ]);
  await loadText(page, "GSSGE");
  await expectNotes(page, [
    '2 cells are marked "S", and the first open one was taken for the start.',
    'The goal is the mark "E", though another mark could be meant.',
  ]);
  expect(await endsOf(page)).toEqual([at(1, 0), at(4, 0)]);
  await press(page, "Hide the notes");
  expect(await notesOf(page)).toEqual([]);
});

test("an editor's objects give the ends, unless they belong to others", async () => {
  const page = await open();
  const walls = csvLayer("a", "0,7,0,0,0,0");
  await pick(page, { "a.tmx": tmx({}, walls, objects(["EnemySpawn", 0, 0], ["PlayerStart", 2, 1], ["exit_1", 0, 1])) });
  await expectFigures(page, { Board: "3 × 2", Cost: "2" });
  expect([await endsOf(page), await notesOf(page)]).toEqual([[at(2, 1), at(0, 1)], []]);
  await pick(page, { "b.tmx": tmx({}, walls, objects(["EnemySpawn", 0, 0], ["Goal", 1, 0])) });
  await expectNotes(page, [
    'The mark "Goal" is in a wall, so the goal is the nearest open cell.',
    "The map gives no start, so it was guessed. Drag S to move it.",
  ]);
});

test("a file of rows that lacks a legend is mended where it is refused, in UTF-16 too", async () => {
  const page = await open();
  await pick(page, { "level.csv": Buffer.from("\ufeff0,1,0\r\n0,0,0\r\n", "utf16le") });
  await expectAlert(page, "Cannot read level.csv: line 1, column 1");
  expect(await page.getByLabel("This map's legend").isVisible()).toBe(true);
  await setOption(page, "This map's legend", "0=1 1=0");
  await eventually(() => boardOf(page)).toBe("101/111");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("hexagons and a drawing's thin walls come along, whatever is left in the legend", async () => {
  const page = await open();
  await fill(page, { "Legend:": "~=5" });
  const hexagons = { orientation: "hexagonal", hexsidelength: 8, staggeraxis: "y", staggerindex: "odd" };
  await pick(page, { "hex.tmx": tmx(hexagons, csvLayer("a", "0,7,0,0,0,0")) });
  await expectFigures(page, { Board: "3 × 2" });
  expect(loadGrid((await save(page)).bytes).layout.hex).toBe("odd-r");

  await loadText(page, "+  +--+\n|     |\n+--+  +\n|     |\n+  +--+");
  await expectFigures(page, { Board: "2 × 2", Cost: "3" });
});

const YAML =
  "image: maps/lab.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
const LAB = { "lab.pgm": "P2 4 1 255 254 254 205 0" };

test.each([
  ["together", [{ ...LAB, "lab.yaml": YAML }], []],
  ["the YAML file first", [{ "lab.yaml": YAML }, LAB], []],
  ["the picture first", [LAB, { "lab.yaml": YAML }], [expect.stringContaining("that you opened before")]],
])("reads a ROS map and its picture: %s", async (_, [first, second], notes) => {
  const page = await open();
  await pick(page, first);
  if (second === LAB) await expectAlert(page, "open or drop lab.pgm too");
  else await expectFigures(page, { Board: "4 × 1" });
  if (second) await pick(page, second);
  await expectNotes(page, [...notes, GUESSED]);
  expect(await boardOf(page)).toBe("1100");
  await setOption(page, "Cost of unmapped cells", "9");
  await eventually(() => boardOf(page)).toBe("1190");
});

test("takes pasted files, and says which are separate maps or were left out", async () => {
  const page = await open();
  await pick(page, { "a.txt": "S.G", "b.txt": "S..G" });
  await expectAlert(page, "Cannot read the 2 files: a.txt and b.txt are separate maps; open one at a time");
  await expectFigures(page, { Board: "9 × 5" });
  await paste(shown(page).getByLabel("Text"), { "a.txt": "S.G", "lab.yaml": YAML, ...LAB }, "a.txt");
  await expectNotes(page, ["a.txt was left out, since lab.yaml does not use it.", GUESSED]);
  // A spreadsheet copies its cells as a picture too.
  await paste(page.getByRole("application"), { "image.png": "a picture" }, "S\t.\n#\tG");
  await expectFigures(page, { Board: "2 × 2", Cost: "2" });
});

test("refuses a picture that is too large by its header", async () => {
  const page = await open();
  const huge = pngOf(["#."]);
  for (const offset of [16, 20]) huge.writeUInt32BE(16_000, offset);
  await pick(page, { "huge.png": huge });
  await expectAlert(page, "16000 x 16000 is more cells than the playground's limit");
});

test("knows the two puzzles", async () => {
  const page = await open();
  await loadText(page, "3 1 5\n0 0 0\n0 9 0\n0 0 0\n1 1\n3 3");
  await expectAlert(page, "this is a Maze Runner game; load it in the Maze Runner view");
  await loadText(page, "sool\nxxxe");
  await expectAlert(page, "this is a lever maze; load it in the Lever maze view");
  await loadText(page, "LOSE");
  await expectFigures(page, { Board: "4 × 1", Cost: "5" });
  await expectNotes(page, [expect.stringContaining("its lever became a stop")]);
});
