// The command line loses no file, and says so when it cannot write one.
import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer, folder, MAZE, refusal, save, shell } from "./shell.js";

const MAP = "S.#\n..G\n";
const read = (name) => readFileSync(join(folder, name), "utf8");
const scenarioOn = (map) => `version 1\n0\t${map}\t3\t2\t0\t0\t1\t1\t2\n`;
const overwriting = (option, name) =>
  refusal(`gridwave: --${option} would overwrite the input, ${name}; name another file`);

test.each([
  ["gridwave path --save in.png < in.png", MAP, "save", "<stdin>"],
  ["gridwave path --save new.grid --png in.png < in.png", MAP, "png", "<stdin>"],
  ["ln -f in.png twin; gridwave path twin --png in.png", MAP, "png", "twin"],
  ["ln -sf in.png alias; gridwave path in.png --save alias", MAP, "save", "in.png"],
  ["gridwave escape in.png --png in.png", MAZE, "png", "in.png"],
  ["gridwave crowd own.scen --png in.png", "...\n...\n", "png", "in.png"],
  ["gridwave crowd in.png --png in.png", scenarioOn("open.txt"), "png", "in.png"],
  ["gridwave path ros.yaml --from 0,0 --to 1,0 --save in.png", "P2 2 1 255 255 255\n", "save", "in.png"],
])("%s is refused", (line, contents, option, name) => {
  save("in.png", contents);
  save("open.txt", "...\n...\n");
  save("own.scen", scenarioOn("in.png"));
  save(
    "ros.yaml",
    "image: in.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n",
  );
  expect(shell(line)).toEqual(overwriting(option, name));
  expect(read("in.png")).toBe(contents);
  expect(readdirSync(folder)).not.toContain("new.grid");
});

/** A limit on the size of files cuts a write short, as a full disk does. */
const onFullDisk = (line) => shell(`trap '' XFSZ; ulimit -f 1; ${line}`);

test("a save that fails leaves the old file, and no other", () => {
  save("large.txt", `${".".repeat(200)}\n`.repeat(200));
  save("kept.grid", "old");
  const before = readdirSync(folder);
  expect(onFullDisk("gridwave path large.txt --save kept.grid")).toEqual(refusal("kept.grid: file too large"));
  expect([read("kept.grid"), readdirSync(folder)]).toEqual(["old", before]);
});

test("output that is cut short in its last write fails", () => {
  expect(onFullDisk("gridwave generate grid --size 60 > cut.txt")).toEqual(refusal("<stdout>: file too large"));
});

test("a closed pipe stays quiet", () => {
  expect(shell("gridwave generate grid --size 2000 | head -c 0")).toEqual(answer(""));
});

test("a save goes through a symbolic link, and keeps the file's mode", () => {
  save("map.txt", MAP);
  const saving = "gridwave path map.txt --save link.grid";
  expect(shell(`ln -s real.grid link.grid; ${saving}; chmod 600 real.grid; ${saving}`)).toEqual(answer("3\n3\n"));
  expect(lstatSync(join(folder, "link.grid")).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, "real.grid")).mode & 0o777).toBe(0o600);
});

test("a save to a named pipe goes down the pipe", () => {
  save("map.txt", MAP);
  const line = "mkfifo pipe; gridwave path map.txt --save pipe > /dev/null & gridwave path pipe --from 0,0 --to 2,1";
  expect(shell(line)).toEqual(answer("3\n"));
});

test.each([
  "gridwave crowd through.scen",
  "gridwave scenarios through.scen",
  "gridwave crowd through.scen --map map.txt/a.map",
  "gridwave path map.txt --save map.txt/a.map",
])("%s, whose path leads through a file, gets a message", (line) => {
  save("map.txt", MAP);
  save("through.scen", scenarioOn("map.txt/a.map"));
  expect(shell(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/^.*a\.map.*\n$/) });
});
