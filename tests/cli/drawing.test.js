// --json, --show and --png, and what changes on a terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { answer, folder, GAME, gridwave, hasTerminal, MAZE, save, shell, terminal } from "./shell.js";

/** Both legs pass the third cell. */
const FORK = "SOOL\nXXOX\nOXEX\n";

function picture(args, input) {
  expect(gridwave([...args, "--png", "out.png"], input)).toEqual(gridwave(args, input));
  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, "out.png")));
  return { width, height, at: (x, y) => data.readUInt32BE((y * width + x) * 4) };
}

test("no way is an answer in every view", () => {
  expect(gridwave(["escape"], "SXLE")).toEqual(answer("-1\n"));
  expect(gridwave(["escape", "--json"], "SXLE")).toEqual(answer('{"steps":-1,"points":[]}\n'));
  expect(gridwave(["escape", "--show"], "SXLE")).toEqual(answer(" S # L E\nS start  L lever  E exit\n-1\n"));
});

test("--json has every point of a walk", () => {
  const points = [0, 1, 2].map((x) => ({ x, y: 0 }));
  expect(JSON.parse(gridwave(["escape", "--json"], "SLE").stdout)).toEqual({ steps: 2, points });
});

test("--show names each turn's square, and ends with a key and the answer", () => {
  const game = "4 2 2\n0 0 0 0\n0 2 0 0\n0 0 1 0\n0 3 0 0\n1 1\n1 4\n4 3\n";
  expect(gridwave(["runner", "--show"], game).stdout.split("\n\n").at(-1).split("\n")).toEqual([
    "turn 2: moves 4, escaped 0 of 2, rotated 3 x 3 at row 2, column 1",
    " . . . .",
    "[E 1 .].",
    "[. . R]R",
    "[. . .].",
    "R runner  M several runners  E exit  [ ] rotated square",
    "4",
    "2 1",
    "",
  ]);
});

test("--show tells the legs apart, also where the first crosses the exit", () => {
  expect(gridwave(["escape", "--show"], FORK).stdout).toMatch(/^ S o \* L\n # # \+ #\n \. # E #\n.*\n6\n$/);
  expect(gridwave(["escape", "--show"], "SOEOL").stdout).toMatch(/^ S o E \* L\n.*\n6\n$/);
});

test("--show aligns strong walls, marks a shared cell, and brackets a square at the edge", () => {
  const { stdout } = gridwave(["runner", "--show"], "3 2 1\n0 0 0\n0 0 100\n0 9 0\n3 1\n3 1\n3 3\n");
  expect(stdout.split("\n\n")[0]).toBe("start\n   .   .   .\n   .   . 100\n   M   9   E");
  expect(stdout).toContain("[  M   .   .]\n[  8   .   .]\n[  E  99   .]\n");
});

test("--show says when the last runner left before a rotation", () => {
  const { stdout } = gridwave(["runner", "--show"], "2 1 5\n0 0\n0 0\n1 1\n1 2\n");
  expect(stdout).toContain("turn 1: moves 1, escaped 1 of 1, no rotation\n . E\n . .\n");
});

test("--png gives each kind of cell its own colour", () => {
  const { width, height, at } = picture(["escape"], FORK);
  const cell = (x, y) => at(x * 32 + 16, y * 32 + 16);
  expect([width, height]).toEqual([128, 96]);
  const kinds = [cell(0, 0), cell(1, 0), cell(2, 0), cell(3, 0), cell(0, 1), cell(2, 1), cell(0, 2), cell(2, 2)];
  expect(new Set(kinds).size).toBe(8);
  expect(cell(3, 2)).toBe(cell(0, 1));
});

test("--png reduces a large maze without losing the walk", () => {
  const open = "O".repeat(9000);
  const { width, height, at } = picture(["escape"], [open, `S${open.slice(3)}LE`, open, open].join("\n"));
  expect([width, height]).toEqual([3000, 2]);
  const small = picture(["escape"], FORK);
  expect([at(1500, 0), at(1500, 1)]).toEqual([small.at(48, 16), small.at(16, 80)]);
});

test("--png draws a game's last board", () => {
  const exitColour = picture(["escape"], "ELS").at(16, 16);
  const { width, at } = picture(["runner"], GAME);
  expect([width, at(16, 16)]).toEqual([160, exitColour]);
  expect(at(80, 80)).not.toBe(exitColour);
});

describe.runIf(hasTerminal)("on a terminal", () => {
  save("maze.txt", MAZE);
  save("game.txt", GAME);

  test.each(["escape maze.txt", "runner game.txt"])("`%s --show` adds colour, unless NO_COLOR is set", (command) => {
    const plain = shell(`gridwave ${command} --show`).stdout;
    const coloured = terminal(`gridwave ${command} --show`).stdout;
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
    expect(terminal(`NO_COLOR=1 gridwave ${command} --show`).stdout).toBe(plain);
  });

  test.each(["escape", "runner"])("%s skips a drawing that would wrap, and still answers", (name) => {
    const plain = shell(`gridwave generate ${name} --size 41 | tee wide.txt | gridwave ${name}`).stdout;
    expect(terminal(`gridwave ${name} wide.txt --show`).stdout).toBe(
      `gridwave: the drawing needs 83 columns and the terminal has 80; use --png, or pipe it to less -S\n${plain}`,
    );
  });

  test("no FILE is refused instead of waited for", () => {
    expect(terminal("gridwave escape")).toMatchObject({ status: 2, stdout: expect.stringContaining("no input") });
  });

  test("a long game shows progress there, wipes it, and shows none in a pipe", () => {
    // A clock that gains a second at every reading makes any game long.
    save("clock.cjs", "let now = 0; performance.now = () => (now += 1000);");
    const line = "NODE_OPTIONS='--require ./clock.cjs' gridwave runner game.txt";
    const { stdout } = terminal(line);
    expect(stdout).toContain("\rturn 2 of 8, ");
    expect(stdout.split("\r\x1b[K").at(-1)).toBe("7\n1 1\n");
    expect(shell(line)).toEqual(answer("7\n1 1\n"));
  });
});
