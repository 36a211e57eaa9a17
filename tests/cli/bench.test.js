// `gridwave bench`: what it runs, prints and refuses. Nothing here depends on how long anything takes.
import { expect, test } from "vitest";
import { gridwave, hasTerminal, refusal, save, shell, terminal } from "./shell.js";

function timings(line, input) {
  const { status, stdout, stderr } = gridwave(["bench", ...line.split(" "), "--json"], input);
  expect([status, stderr]).toEqual([0, ""]);
  return JSON.parse(stdout);
}

const tasksOf = (line) => timings(line).map(({ task }) => task);

test("every task runs by default, and reports its mean, margin and samples", () => {
  const figures = { meanMs: expect.any(Number), marginMs: expect.any(Number), samples: 500 };
  expect(timings("--size 8")).toEqual(
    ["escape", "runner", "path", "field"].map((task) => ({ task, size: 8, width: 8, height: 8, ...figures })),
  );
});

test("named tasks run once each and in the order given, wherever the options stand", () => {
  expect(tasksOf("field --size 8 escape field")).toEqual(["field", "escape"]);
});

test("a larger grid gets fewer samples", () => {
  expect(timings("path --kind random --density 0 --size 1000")[0].samples).toBe(30);
});

test.each(["0", "-7", "9007199254740991"])("the seed %s works", (seed) => {
  expect(tasksOf(`escape path --size 8 --seed ${seed}`)).toEqual(["escape", "path"]);
});

test("a map is timed on paths and fields, with its legend", () => {
  const file = save("lake.txt", "..~..\n.#~#.\n");
  expect(timings(`--map ${file} --legend ~=5`)).toMatchObject([
    { task: "path", size: 5, width: 5, height: 2 },
    { task: "field", size: 5, width: 5, height: 2 },
  ]);
});

test("a map with one open cell can be timed, and one with none is refused", () => {
  expect(timings("path --map -", "##\n#.\n")).toHaveLength(1);
  expect(gridwave(["bench", "--map", "-"], "##\n##\n")).toEqual(
    refusal("gridwave: the 2 x 2 grid has no open cell, so there is no path to time"),
  );
});

test("the table has a mean and a margin for each task", () => {
  const [headings, , row] = gridwave(["bench", "path", "--size", "8"]).stdout.replace(/ +/g, " ").split("\n");
  expect(headings).toBe("| task | grid | mean | margin | samples |");
  expect(row).toMatch(/^\| path \| 8 x 8 \| [\d.]+ [µm]?s \| ± [\d.]+ [µm]?s \| 500 \|$/);
});

test.runIf(hasTerminal)("progress goes to a terminal on standard error, and is cleared", () => {
  const { stdout } = terminal("gridwave bench path --size 8 > table.txt");
  expect(stdout).toContain("path: warming up");
  expect(stdout.endsWith("path: sample 500 of 500\x1b[K\r\x1b[K")).toBe(true);
});

test("only bench loads tinybench", () => {
  save("hooks.mjs", "export const resolve = (name, _, next) => next(name.replace('tinybench', 'withheld'));");
  save("withhold.mjs", "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);");
  const without = (line) => shell(`NODE_OPTIONS='--import ./withhold.mjs' gridwave ${line}`);
  expect(without("generate grid").status).toBe(0);
  expect(without("bench --size 8").stderr).toContain("withheld");
});

test.each([
  ["escape chess", 'bench has no task "chess"; it takes escape, runner, path, field'],
  ["\x1b[2J", 'no task "\\u001b[2J"'],
  ["--size 0", "--size needs a whole number from 1, not 0"],
  ["--size 1", "at least 3 cells"],
  ["escape --size 70000", "limit"],
  ["runner --size 20000", "limit"],
  ["path --size 20000", "limit"],
  ["runner path --kind cave", 'needs one of maze, braid, random, rooms, caves, not "cave"'],
  ["runner --kind maze", "--kind does not apply to runner"],
  ["--density 30", "density"],
  ["--seed 1.5", "--seed needs a whole number, not 1.5"],
  ["--invert", "--invert applies only with --map"],
  ["--map absent.txt", "absent.txt: no such file or directory"],
  ["--map - --size 9", "--size is for generated grids"],
  ["escape --map -", 'bench --map has no task "escape"; it takes path, field'],
])("refuses %j", (line, cause) => {
  const { status, stdout, stderr } = gridwave(["bench", ...line.split(" ")]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.*\n$/);
});
