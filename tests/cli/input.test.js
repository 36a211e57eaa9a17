// Files, encodings, and what the command line says about bad ones.
import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer, folder, GAME, gridwave, MAZE, refusal, save, shell } from "./shell.js";

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

test("reads a file, standard input and -", () => {
  expect(gridwave(["escape", save("maze.txt", MAZE)])).toEqual(answer("16\n"));
  expect(gridwave(["escape"], MAZE)).toEqual(answer("16\n"));
  expect(gridwave(["runner", "-"], GAME)).toEqual(answer("7\n1 1\n"));
  expect(shell("gridwave escape <(cat maze.txt)")).toEqual(answer("16\n"));
});

test.each(Object.entries(ENCODINGS))("reads %s with a byte-order mark", (_, encode) => {
  expect(gridwave(["escape"], encode(`\ufeff${MAZE}`))).toEqual(answer("16\n"));
  expect(gridwave(["escape"], encode(`\ufeff미로 탈출\r\n${MAZE}`))).toEqual(answer("16\n"));
  expect(gridwave(["runner", save("game.txt", encode(`\ufeff${GAME}`))])).toEqual(answer("7\n1 1\n"));
  expect(gridwave(["escape"], encode("\ufeffS?L\nOOE")).stderr).toMatch(/^<stdin>:1:2: /);
});

test("names the file, line and column once, on one line", () => {
  const { status, stdout, stderr } = gridwave(["escape", save("typo.txt", "SOL\nO?E")]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^typo\.txt:2:2: (?!line).*\?.*\n$/);
  expect(gridwave(["escape"], "SOO\nOOE").stderr).toMatch(/^<stdin>: .*L.*\n$/);
  for (const view of [[], ["--show"]]) {
    expect(gridwave(["runner", ...view], GAME.replace("9 2 2 0 0", "9 2 2 0")).stderr).toMatch(/^<stdin>:3:(?! line)/);
  }
});

test("refuses what is not a text file", () => {
  expect(gridwave(["escape", "absent.txt"])).toEqual(refusal("absent.txt: no such file or directory"));
  expect(gridwave(["escape", ""], MAZE)).toMatchObject({ status: 2, stderr: expect.stringContaining("empty") });
  expect(gridwave(["runner", "."])).toEqual(refusal(".: is a directory, not a file"));
  expect(shell("gridwave escape < .")).toEqual(refusal("<stdin>: is a directory, not a file"));
  gridwave(["generate", "grid", "--png", "grid.png"]);
  expect(gridwave(["escape", "grid.png"])).toEqual(refusal("grid.png: the maze is a PNG picture, not text"));
  expect(gridwave(["escape"], ENCODINGS["UTF-16LE"](MAZE))).toEqual(
    refusal("<stdin>: the maze is not text in UTF-8, or in UTF-16 with a byte-order mark"),
  );
});

test("refuses a file too large for a string", () => {
  truncateSync(join(folder, save("huge.txt", MAZE)), 5 * 2 ** 30);
  const { status, stderr } = gridwave(["escape", "huge.txt"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^huge\.txt: is too large; a file can have up to [\d,]+ bytes\n$/);
});

test("control characters in a name or in the text stay text", () => {
  expect(gridwave(["escape", "a\x1b[2J\n"])).toEqual(refusal("a\\u001b[2J\\u000a: no such file or directory"));
  expect(gridwave(["escape"], "SOL\nO\x9bE").stderr).toMatch(/^<stdin>:2:2: [ -~]+\n$/);
});

test("a closed pipe is quiet", () => {
  expect(shell("gridwave generate escape --size 2000 | head -c 1 | wc -c | tr -d ' '")).toEqual(answer("1\n"));
  const endless = "gridwave generate runner --size 200 --turns 1000000 | gridwave runner --show | head -n 1";
  expect(shell(endless)).toEqual(answer("start\n"));
});

test.runIf(existsSync("/dev/full"))("a full disk is reported", () => {
  expect(shell("gridwave generate grid > /dev/full")).toEqual(refusal("<stdout>: no space left on device"));
});
