// `gridwave path --any-angle`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { answer, folder, gridwave, refusal } from "./shell.js";

const path = (line, input = "S#G\n...\n") => gridwave(["path", "--any-angle", ...(line.match(/\S+/g) ?? [])], input);
const pointsOf = (line, input) =>
  JSON.parse(path(`${line} --json`, input).stdout)
    .points.map(({ x, y }) => `${x},${y}`)
    .join(" ");
const tiled = (orientation) =>
  JSON.stringify({
    type: "map",
    orientation,
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 8,
    tilesets: [],
    layers: [{ type: "tilelayer", name: "walls", width: 3, height: 2, data: [0, 1, 0, 0, 0, 0] }],
  });

test("it prints the cost, or -1", () => {
  expect(path("")).toEqual(answer(`${Math.SQRT1_2 + 1 + Math.SQRT1_2}\n`));
  expect(path("--radius 0.5")).toEqual(answer("4\n"));
  expect(path("--json", "S#G")).toEqual(answer('{"cost":-1,"points":[]}\n'));
});

test("the ends may be fractions", () => {
  expect(pointsOf("--from -0.25,0.125 --to 2.5,-0.5")).toBe("-0.25,0.125 0.5,0.5 1.5,0.5 2.5,-0.5");
});

test("--world keeps a position's place within its cell", () => {
  expect(pointsOf("--world --from 3,1 --to 48,0", tiled("orthogonal"))).toBe("3,1 16,8 32,8 48,0");
  expect(pointsOf("--world --from 16,3 --to 32,11", tiled("isometric"))).toBe("16,3 16,8 24,12 32,11");
});

test("an end where the body does not fit gets a note", () => {
  expect(path("--from 1,0")).toEqual({
    status: 0,
    stdout: "-1\n",
    stderr: expect.stringMatching(/--from 1,0 is on a wall/),
  });
  expect(path("--radius 0.25 --from 0.4,0").stderr).toMatch(/0.25 cells does not fit at --from 0.4,0\n$/);
});

test("--show marks cells along the way, and no wall", () => {
  expect(path("--show", "S##G\n....\n").stdout).toMatch(/^ S # # G\n \. o o \.\no path {2}S start {2}G goal\n3\.41/);
});

test("--png draws the lines themselves", () => {
  const file = join(folder, "angles.png");
  expect(path(`--png ${file}`).status).toBe(0);
  const { data, width } = PNG.sync.read(readFileSync(file));
  const colourAt = (x, y) => [...data.subarray(4 * (y * width + x))].slice(0, 3);
  expect([colourAt(24, 24), colourAt(48, 32), colourAt(71, 24)]).toEqual(Array(3).fill([60, 150, 235]));
  expect(colourAt(48, 48)).toEqual([250, 249, 245]);
});

test.each(["--via 0,1", "--keys", "--prepare", "--diagonal always", "--hex odd-r", "--within 1"])(
  "%s is refused by name",
  (option) => {
    const line = `gridwave: ${option.split(" ")[0]} and --any-angle cannot be combined; choose one`;
    expect(path(option)).toEqual(refusal(line));
  },
);

test.each([
  ["--radius -1", undefined, "--radius needs a number from 0, not -1"],
  ["--to 0,1 --to 1,1", undefined, "--to can be given only once"],
  ["--to G", "SGG", "--to marks 2 cells"],
  ["--to 2.6,0", undefined, "--to 2.6,0 is outside the grid: x runs from -0.5 to 2.5"],
  ["--legend ~=5", "S~G", "--any-angle needs all open cells to cost the same"],
])("%s is refused with its cause", (line, input, cause) => {
  expect(path(line, input)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("--radius needs --any-angle", () => {
  expect(gridwave(["path", "--radius", "1"], "SG")).toEqual(refusal("gridwave: --radius needs --any-angle"));
});
