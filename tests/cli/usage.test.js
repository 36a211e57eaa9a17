// Arguments, help and version, and every example in the help and the manual.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { answer, gridwave, MAZE, shell } from "./shell.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("--version prints the package's version", () => {
  expect(gridwave(["--version"])).toEqual(answer(`${JSON.parse(read("package.json")).version}\n`));
});

test("no arguments is a usage error that shows the help", () => {
  expect(gridwave([])).toEqual({ status: 2, stdout: "", stderr: gridwave(["-h"]).stdout });
});

test.each([
  ["solve", '"solve" is not a command'],
  ["escape --jsno", "escape has no option --jsno; it takes --json, --show, --png"],
  ["escape a b", 'unexpected "b"'],
  ["escape --json=no", "--json takes no value"],
  ["escape --json --show", "choose one"],
  ["escape --png", "--png needs a value"],
  ["escape --png --show", "--png needs a value"],
  ["escape --png maze.txt", 'ends in .png, not "maze.txt"'],
  ["escape --png absent/out.png", "absent/out.png: no such file or directory"],
  ["generate", "needs grid, escape or runner"],
  ["generate maze", 'not "maze"'],
  ["generate grid --size 10x10", '--size needs a number, not "10x10"'],
  ["generate grid --size 2.5", "2.5"],
  ["generate grid --size 0", "--size needs a whole number from 1, not 0"],
  ["generate grid --seed 9007199254740993", "not 9007199254740993"],
  ["generate grid --seed 1 --seed 2", "--seed can be given only once"],
  ["generate grid --size 70000", "limit"],
  ["generate grid --kind cave", "caves"],
  ["generate grid --density 30", "density"],
  ["generate escape --turns 3", "generate escape has no option --turns"],
  ["generate runner --width 3", "generate runner has no option --width"],
])("refuses `%s`", (line, cause) => {
  const { status, stdout, stderr } = gridwave(line.split(" "), MAZE);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.*\n$/);
});

test.each(["", "escape", "runner", "path", "scenarios", "crowd", "generate", "bench"])(
  "`gridwave %s --help` fits 80 columns and its examples run",
  (name) => {
    const { status, stdout: help } = shell(`gridwave ${name} --help`);
    expect(status).toBe(0);
    expect(help).not.toMatch(/.{81}/);
    const examples = help.split("Examples:\n")[1].trimEnd().split("\n");
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) expect(shell(example), example).toMatchObject({ status: 0, stderr: "" });
    for (const option of help.match(/--[a-z]+/g)) expect(read("docs/cli.md")).toContain(`\`${option}`);
  },
);

test("every command in the manual prints what the manual shows", () => {
  const blocks = [...read("docs/cli.md").matchAll(/^```console\n(.*?)^```/gms)];
  const examples = blocks.flatMap(([, block]) => block.split(/^\$ /m).slice(1));
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const [line, ...shown] = example.split("\n");
    const { stdout, stderr } = shell(line);
    expect(stdout + stderr, line).toBe(shown.join("\n"));
  }
});
