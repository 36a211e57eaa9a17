// `gridwave path` over maps with marks, units of their own, and files that they name.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateGrid, loadGrid, prepare, saveGrid } from "../../dist/index.js";
import { greyPng } from "../support/png.js";
import { answer, folder, gridwave, refusal, save } from "./shell.js";

const path = (line, input) => gridwave(["path", ...line.split(" ").filter(Boolean)], input);
const rows = (text) => text.replaceAll("/", "\n");
const bytesOf = (name) => readFileSync(join(folder, name));

function picture(text) {
  const lines = text.split("/");
  const pixels = lines.flatMap((line) => [0, ...Array.from(line, (cell) => ({ "#": 0, "?": 205, ".": 255 })[cell])]);
  return greyPng(lines[0].length, lines.length, pixels);
}

const MAZE = picture("........../.#.######./.#......#./.######.#./.#......#./.#.######./..........");
const ROBOT = "resolution: 0.5\norigin: [-1, -1, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
const layer = (name, csv) => `<layer name="${name}" width="3" height="2"><data encoding="csv">${csv}</data></layer>`;
const object = (name, x, y) => `<object name="${name}" x="${x}" y="${y}"><point/></object>`;
const tile = (id, name, type, value) =>
  `<tile id="${id}"><properties><property name="${name}" type="${type}" value="${value}"/></properties></tile>`;
const tiled = (objects, attributes = 'orientation="orthogonal"') =>
  `<map ${attributes} width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="..\\sets\\set.tsx"/>
  ${layer("rock", "0,1,0,0,0,0")}${layer("mud", "0,0,0,0,2,0")}<objectgroup name="things">${objects}</objectgroup></map>`;
const level = (identifier, intGridCsv) => ({
  identifier,
  pxWid: 24,
  pxHei: 8,
  layerInstances: [{ __identifier: "Ground", __type: "IntGrid", __cWid: 3, __cHei: 1, __gridSize: 8, intGridCsv }],
});

for (const name of ["levels", "sets", "robot"]) mkdirSync(join(folder, name));
save("levels/a.tmx", tiled(object("spawn", 4, 4) + object("exit", 40, 4)));
save(
  "sets/set.tsx",
  `<tileset name="set" tilewidth="16" tileheight="16" tilecount="2">${tile(0, "solid", "bool", true)}${tile(1, "slow", "int", 5)}</tileset>`,
);
save("a.ldtk", JSON.stringify({ jsonVersion: "1.5.3", levels: [level("Open", [0, 0, 0]), level("Shut", [0, 1, 0])] }));
save("robot/floor.png", picture("..../.?.."));
save("robot/floor.yaml", `image: floor.png\n${ROBOT}`);

const LEVEL = "levels/a.tmx --from spawn --to exit";
const ENDS = "--from 0,0 --to 2,0";

test.each([
  ["the only S and G", "", "S#G/...", 4],
  ["the only E", "", "S#E/...", 4],
  ["a given start", "--from 0,1", "S#G/...", 3],
  ["a letter by name", "--from G --to L", "S.G.L", 2],
  ["the nearest of a mark's cells", "--to G", "G..S.G", 2],
  ["stops, without a default goal", "--via L", "S.L.G", 2],
  ["a stop at each of a mark's cells", "--via L --best-order", "L..SL", 5],
  ["blank cells", `${ENDS} --legend =1`, ",X,/,,", 4],
  ["blank cells among other keys", `${ENDS} --legend ~=2,=3,==1`, ",~,/,,=", 5],
  ["keys, where a door E is no exit", "--keys --legend G=1", "e.S.E.G", 8],
  ["keys beside water", `${ENDS} --keys`, "type octile/height 1/width 3/map/aW.", -1],
  ["keys, out of water", `${ENDS} --keys`, "type octile/height 1/width 3/map/Wa.", 2],
])("answers for %s", (_, line, text, cost) => expect(path(line, rows(text))).toEqual(answer(`${cost}\n`)));

test.each([
  [`${LEVEL} --layer rock`, 4],
  [`${LEVEL} --layer mud`, 2],
  [`${LEVEL} --layer rock --layer mud`, -1],
  [`${LEVEL} --layer rock --legend 1=2`, 3],
  [`${LEVEL} --wall-property solid --cost-property slow`, 8],
  ["levels/a.tmx --layer rock --world --from 15.9,0 --to 32,20", 3],
  [`a.ldtk --level Open ${ENDS}`, 2],
  [`a.ldtk --level Shut ${ENDS}`, -1],
  ["robot/floor.yaml --from 0,1 --to 2,1", 4],
  ["robot/floor.yaml --from 0,1 --to 2,1 --unknown 2", 3],
])("answers `%s`", (line, cost) => expect(path(line)).toEqual(answer(`${cost}\n`)));

test("--invert makes the light pixels the walls", () => {
  expect(path(`${ENDS} --invert`, picture("#.#/###"))).toEqual(answer("4\n"));
});

test("--keys keeps a drawing's walls, and takes its G for the goal", () => {
  const drawing = rows(
    "+---+---+---+/| S | G   A |/+   +---+   +/|           |/+   +---+---+/| a         |/+---+---+---+",
  );
  expect([path("", drawing), path("--keys", drawing)]).toEqual([answer("5\n"), answer("7\n")]);
});

test("--keys saves a map whose keys and doors the legend makes terrain", () => {
  expect(path("--keys --legend a=1,A=0 --save shut.grid", ".Aa")).toEqual(answer(""));
  expect(path(`shut.grid ${ENDS}`)).toEqual(answer("-1\n"));
});

test("--keys keeps a Tiled map's hexagons", () => {
  const hexagonal = 'orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd"';
  expect(path(`${ENDS} --keys --layer rock`, tiled("", hexagonal))).toEqual(answer("3\n"));
});

test("--world takes and gives metres", () => {
  const { stdout } = path("robot/floor.yaml --world --from -0.9,-0.6 --to -0.3,-0.1 --json");
  const points = [
    { x: -0.75, y: -0.75 },
    { x: -0.75, y: -0.25 },
    { x: -0.25, y: -0.25 },
  ];
  expect(JSON.parse(stdout)).toEqual({ cost: 2, points });
});

test("--world is refused on a saved grid, which has lost its metres", () => {
  path("robot/floor.yaml --save floor.grid");
  const { status, stdout, stderr } = path("floor.grid --world --from 0.2,0.1 --to 0.4,0.1");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("pixels or metres, which a saved grid does not keep");
});

test("a note goes to standard error, under the file's name", () => {
  const { stdout, stderr } = path("", rows("My level/S.G"));
  expect([stdout, stderr]).toEqual(["2\n", expect.stringMatching(/^<stdin>: .*title.*\n$/)]);
});

test("a maze's margin is closed for marks, and open between coordinates", () => {
  expect([path("", MAZE).stdout, path("--from 2,1 --to G", MAZE).stdout]).toEqual(["14\n", "14\n"]);
  const round = { status: 0, stdout: "12\n", stderr: expect.stringContaining("uses the margin") };
  expect(path("--from 2,1 --to 2,5", MAZE)).toEqual(round);
  expect(path("--from 2,1 --to 7,2", MAZE)).toEqual(answer("6\n"));
});

test("a full path from another machine is looked for beside the map", () => {
  save("robot/moved.yaml", `image: ${folder}/elsewhere/floor.png\n${ROBOT}`);
  const stderr = expect.stringContaining("so robot/floor.png was read in its place");
  expect(path(`robot/moved.yaml ${ENDS}`)).toEqual({ status: 0, stdout: "2\n", stderr });
});

test("--save keeps the layout, and its file is a map", () => {
  expect(path("--hex odd-r --save hex.grid", rows("S#G/..."))).toEqual(answer("3\n"));
  expect(loadGrid(bytesOf("hex.grid")).layout.hex).toBe("odd-r");
  expect(path(`hex.grid ${ENDS}`)).toEqual(answer("3\n"));
});

test("--save needs no points, and keeps the index that --prepare made for --diagonal", () => {
  const grid = generateGrid({ width: 200, height: 200, kind: "rooms", seed: 1 });
  save("plain.grid", saveGrid(grid));
  expect(path("plain.grid --prepare --diagonal both-open --save indexed.grid")).toEqual(answer(""));
  expect(prepare(grid, { diagonal: "both-open" }).indexed).toBe(true);
  expect(bytesOf("indexed.grid").equals(saveGrid(grid))).toBe(true);
});

test.each([
  ["robot/floor.yaml --png robot/floor.png", "--png would overwrite the input, robot/floor.png"],
  ["robot/floor.yaml --save ./robot/floor.yaml", "--save would overwrite the input, robot/floor.yaml"],
  ["robot/floor.yaml --png both.png --save both.png", "--save would overwrite the file of --png"],
])("`%s` overwrites nothing", (line, cause) => {
  expect(path(`${line} ${ENDS}`)).toEqual(refusal(`gridwave: ${cause}; name another file`));
});

test.each([
  ["--from 0,0", "but no cell is marked G or E: give --to X,Y", "S.."],
  ["--from 0,0", "but 2 cells are marked G or E", "S.GE"],
  ["--to G", "but 2 cells are marked S: give --from", "SSG"],
  ["--from S --to G", "--from S marks 2 cells; choose one, as in --from 0,0", "SSG"],
  ["--via L --to G", "--to G marks 2 cells", "SLGG"],
  ["--from constructor", `not "constructor"; the map's marks are S, G`, "S.G"],
  ["--from 1,2,3", "two whole numbers", "S.G"],
  ["--world --from 9.5,0", "--from 9.5,0 (cell 9,0) is outside the grid", "S.G"],
  ["--layer rock", "<stdin>: is text, to which --layer does not apply; it takes --legend", "S.G"],
  ["--unknown 256", "--unknown needs a whole number from 0 to 255", "S.G"],
  [`${ENDS} --keys`, "rock", tiled("")],
  [`${ENDS} --keys`, "--save would lose the keys and doors", ".Aa"],
  ["--keys", "as in --legend a=1,A=0", ".Aa"],
  [ENDS, "lost.png: no such file or directory", `image: lost.png\n${ROBOT}`],
  [ENDS, "sets: is not a file", `image: sets\n${ROBOT}`],
])("refuses `%s`, and saves nothing: %s", (line, cause, input) => {
  const { status, stdout, stderr } = path(`${line} --save refused.grid`, input);
  expect([status, stdout, existsSync(join(folder, "refused.grid"))]).toEqual([2, "", false]);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.*\n$/);
});
