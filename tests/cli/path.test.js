// `gridwave path`, over each format that it reads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { greyPng } from "../support/png.js";
import { answer, folder, gridwave, refusal, save } from "./shell.js";

const ACROSS = "--from 0,0 --to 2,0";
const path = (line, input) => gridwave(["path", ...line.split(" ")], input);

/** Three by two, with a grey pixel in the middle of the top row. */
function picture() {
  const png = new PNG({ width: 3, height: 2 });
  png.data.fill(255).fill(100, 4, 7);
  return PNG.sync.write(png);
}

/** White, with as many rows of pixels as `rows` says, whatever its header does. */
const white = (width, height, rows = height) => greyPng(width, height, Array(rows).fill([0, 255, 255, 255]).flat());

test.each([
  ["text", ACROSS, ".#.\n...", 4],
  ["UTF-16", `${ACROSS} --legend █=0`, Buffer.from("\ufeff.█.\r\n...", "utf16le"), 4],
  ["CSV", `${ACROSS} --legend -1=1 --legend 17=2`, "-1,17,-1\n-1,-1,-1", 3],
  ["a legend of commas and equals signs", `${ACROSS} --legend ,=3,==4`, ".,=", 7],
  ["a Moving AI map", ACROSS, "type octile\nheight 2\nwidth 3\nmap\n.O.\n...", 4],
  ["a PNG", ACROSS, picture(), 4],
  ["a PNG with a newline after it", ACROSS, Buffer.concat([white(3, 2), Buffer.from("\n")]), 2],
  ["diagonals", `${ACROSS} --diagonal one-open`, ".#.\n...", 2 * Math.SQRT2],
  ["several goals", `${ACROSS} --to 1,1 --to 2,1`, ".#.\n...", 2],
  ["no way", ACROSS, ".#.", -1],
])("answers for %s", (_, line, input, cost) => expect(path(line, input)).toEqual(answer(`${cost}\n`)));

test("a threshold that leaves a picture no wall gets a note", () => {
  const stderr = expect.stringContaining("No pixel is a wall");
  expect(path(`${ACROSS} --threshold 100`, picture())).toEqual({ ...answer("2\n"), stderr });
});

test("no way in JSON is -1 and no points", () => {
  expect(path(`${ACROSS} --json`, ".#.")).toEqual(answer('{"cost":-1,"points":[]}\n'));
});

test("a point on a wall gets a note beside the answer", () => {
  expect(path(ACROSS, "..#")).toEqual({ status: 0, stdout: "-1\n", stderr: "gridwave: --to 2,0 is on a wall\n" });
});

test("--png draws the start, the path and the goal", () => {
  expect(path(`${ACROSS} --png out.png`, "...#")).toEqual(answer("2\n"));
  const { width, data } = PNG.sync.read(readFileSync(join(folder, "out.png")));
  const colours = [0, 1, 2, 3].map((x) => data.subarray(x * width, x * width + 3).join(" "));
  expect(colours).toEqual(["0 140 70", "60 150 235", "204 37 41", "52 58 70"]);
});

test("--png does not overwrite the picture that is read", () => {
  expect(path(`${save("in.png", picture())} ${ACROSS} --png ./in.png`)).toEqual(
    refusal("gridwave: --png would overwrite the input, in.png; name another file"),
  );
  expect(readFileSync(join(folder, "in.png"))).toEqual(picture());
});

test.each([
  ["--from 0,0", "path needs a start and a goal", "..."],
  [`${ACROSS} --from 1,0`, "--from can be given only once", "..."],
  ["--from 0.5,0 --to 1,0", 'two whole numbers from 0, not "0.5,0"', "..."],
  ["--from 0,0 --to 0,1", "--to 0,1 is outside the grid: x runs from 0 to 2 and y from 0 to 0", "..."],
  [`${ACROSS} --diagonal`, "--diagonal needs one of never, both-open, one-open, always", "..."],
  [`${ACROSS} --legend ~=1.5`, "CELL=COST pairs", "..."],
  [`${ACROSS} --legend ~=256`, 'to 255 for "~", not 256', "..."],
  [`${ACROSS} --legend ~=1,~=2`, "twice", "..."],
  [`${ACROSS} --threshold 9`, "<stdin>: is text, to which --threshold does not apply", "..."],
  [`${ACROSS} --threshold 300`, "from 0 to 255, not 300", picture()],
  [`${ACROSS} --legend ~=1`, "<stdin>: is a picture, to which --legend does not apply", picture()],
  [ACROSS, '<stdin>:2:2: unknown character "?"', "...\n.?."],
  [ACROSS, "as in --legend 0=1,1=0", "010"],
  [ACROSS, "<stdin>: the PNG is damaged: the file is cut short", picture().subarray(0, 10)],
  [ACROSS, "<stdin>: the PNG is damaged: the file is cut short in its IDAT chunk", picture().subarray(0, 50)],
  [ACROSS, "<stdin>: the PNG is damaged: it has too few pixels for its size, 3 x 64", white(3, 64, 2)],
  [ACROSS, "<stdin>: the PNG is damaged: it has too many pixels for its size, 3 x 2", white(3, 2, 3)],
  [ACROSS, "<stdin>: the width is 70000", white(70_000, 2)],
])("refuses `%s`: %s", (line, cause, input) => {
  const { status, stdout, stderr } = path(line, input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^.*\n$/);
});

test.each([
  ["a digit", "", "010", "1:1", true],
  ["a number between commas", "", ".,12,.", "1:3", true],
  ["a digit, under a legend of other cells", " --legend ~=5", ".~0", "1:3", true],
  ["a digit, under --keys", " --keys", "a.0", "1:3", true],
  ["a digit that the legend's numbers leave out", " --legend 0=1", "010", "1:2", false],
  ["an unknown character", "", "...\n.?.", "2:2", false],
])(
  "a refusal of %s gives its place once, and an example legend only where that helps",
  (_, more, text, place, helps) => {
    const { stderr } = path(ACROSS + more, text);
    expect(stderr).toMatch(new RegExp(`^<stdin>:${place}: unknown (character|cell)`));
    expect(stderr.endsWith(", as in --legend 0=1,1=0\n")).toBe(helps);
  },
);
