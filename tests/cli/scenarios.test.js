// `gridwave scenarios`: finding maps, comparing costs, and the exit status.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gridwave, refusal, save } from "./shell.js";

const scen = (...rows) => `version 1\n${rows.map((row) => `0 ${row}\n`).join("")}`;
const run = (text, ...options) => gridwave(["scenarios", save("set/test.scen", text), ...options]);

mkdirSync(join(folder, "set"));
save("set/open.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
save("set/split.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");

test("finds each map beside the file, whatever folder its row names", () => {
  const { status, stdout, stderr } = run(scen("old/open.map 2 2 0 0 1 1 1.41", "C:\\old\\split.map 3 1 0 0 0 0 0"));
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^2 scenarios, 0 mismatched\n[\d.,]+ ms searching, [\d.,]+ ms each\n$/);
});

test("--prepare gives the same verdicts, and its time apart", () => {
  const { status, stdout } = run(scen("open.map 2 2 0 0 1 1 1.41", "split.map 3 1 0 0 2 0 2"), "--prepare");
  expect(status).toBe(1);
  expect(stdout).toMatch(/found no way\n2 scenarios, 1 mismatched\n[\d.,]+ ms preparing, [\d.,]+ ms searching/);
});

test("--map serves rows from standard input", () => {
  const { status, stdout } = gridwave(["scenarios", "--map", "set/open.map"], scen("other.map 2 2 0 0 1 0 1"));
  expect([status, stdout.split("\n")[0]]).toEqual([0, "1 scenario, 0 mismatched"]);
});

test("mismatches give status 1, and come in the file's order", () => {
  const text = scen("open.map 2 2 0 0 1 0 1", "split.map 3 1 0 0 2 0 2", "open.map 2 2 0 0 1 0 1.006");
  const { status, stdout } = run(text, "--json");
  const from = { x: 0, y: 0 };
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    scenarios: 3,
    milliseconds: expect.any(Number),
    mismatches: [
      { scenario: 2, map: "split.map", from, to: { x: 2, y: 0 }, recorded: 2, found: -1 },
      { scenario: 3, map: "open.map", from, to: { x: 1, y: 0 }, recorded: 1.006, found: 1 },
    ],
  });
});

test("the summary lists ten mismatches and counts the rest", () => {
  const lines = run(scen(...Array(12).fill("split.map 3 1 0 0 2 0 2"))).stdout.split("\n");
  expect(lines.slice(9, 12)).toEqual([
    "scenario 10: 0,0 to 2,0: recorded 2, found no way",
    "and 2 more, which --json lists",
    "12 scenarios, 12 mismatched",
  ]);
});

test("cost 0 is a mismatch only for a row that stays on its cell", () => {
  const rows = ["split.map 3 1 0 0 2 0 0", "open.map 2 2 0 0 1 0 0", "split.map 3 1 1 0 1 0 0"];
  expect(JSON.parse(run(scen(...rows), "--json").stdout).mismatches).toMatchObject([{ scenario: 3, found: -1 }]);
});

test("rows for a map of another size get one note", () => {
  const rows = ["open.map 2 2 0 0 1 0 1", "my maps/open.map 2 5 0 0 1 0 1", "open.map 4 2 0 0 1 0 1"];
  const { status, stderr } = run(scen(...rows));
  const text = "scenario 2 is for a map of 2 x 5, but set/open.map is 2 x 2; 2 rows differ from it";
  expect([status, stderr]).toEqual([0, `set/test.scen: ${text}\n`]);
});

test("a long path's cost matches to six significant digits", () => {
  save("set/long.map", `${".".repeat(10_001)}\n`.repeat(2));
  const statusFor = (cost) => run(scen(`long.map 10001 2 0 0 10000 1 ${cost}`)).status;
  expect([statusFor(10_000.4), statusFor(10_000.5)]).toEqual([0, 1]);
});

test.each([
  [scen(), ": holds no scenarios"],
  [scen("open.map 2 2 0 0 1 x 1"), ':2:22: the goal y must be a whole number from 0, not "x"'],
  [scen("a/lost.map 2 2 0 0 1 0 1"), ": scenario 1 needs the map set/lost.map; put it there, or name it with --map"],
  [scen("open.map 9 9 0 0 5 0 5"), ": scenario 1: 5,0 is outside the grid: x runs from 0 to 1 and y from 0 to 1"],
])("refuses %j", (text, message) => expect(run(text)).toEqual(refusal(`set/test.scen${message}`)));

test("a file that a row names is quoted only if it is a Moving AI map, or is given to --map", () => {
  const rows = scen("other.txt 2 2 0 0 1 1 1");
  const other = save("set/other.txt", "plum pie");
  expect(run(rows)).toEqual(refusal(`${other}: is no map that can be read; to see why, name it with --map`));
  expect(run(rows, "--map", other).stderr).toContain('"p');
  save("set/other.txt", "height 1\nwidth 2\nmap\n.?\n");
  expect(run(rows).stderr).toContain('"?"');
});
