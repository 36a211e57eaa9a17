// `gridwave path` with stops, and with keys and doors.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { answer, folder, gridwave } from "./shell.js";

const path = (line, input) => gridwave(["path", ...line.split(" ")], input);
const STOPS = "--from 1,0 --via 4,0 --via 0,0";
const KEYS = "--keys --from 1,0 --to 3,0";

test.each([
  ["stops as given", STOPS, ".....", 7],
  ["stops in the best order", `${STOPS} --best-order`, ".....", 5],
  ["a round trip", `${STOPS} --best-order --to 1,0`, ".....", 8],
  ["diagonals to a stop", "--from 0,0 --via 1,1 --diagonal always", ".#\n#.", Math.SQRT2],
  ["a key behind the start", KEYS, "a.A.", 4],
  ["the last letter, in CSV", KEYS, "p,.,P,.", 4],
  ["keys under a line that names the separator", KEYS, "sep=;\np;.;P;.", 4],
  ["a key behind its door", KEYS, "..Aa", -1],
  ["G as a door, beside its key", KEYS, "g.G.", 4],
  ["O as a door, beside its key", KEYS, "o.O.", 4],
  ["G as floor, by the legend", `${KEYS} --legend G=1`, "a.AG", 4],
  ["letters and costs of the legend", `${KEYS} --legend b=2,~=3`, "abA~", 7],
  ["keys in a Moving AI map", `${KEYS} --legend O=0`, "type octile\nheight 1\nwidth 5\nmap\na.A.O", 4],
])("answers for %s", (_, line, input, cost) => expect(path(line, input)).toEqual(answer(`${cost}\n`)));

test("JSON has the order of the stops, or of the keys", () => {
  const json = (line, input) => JSON.parse(path(`${line} --json`, input).stdout);
  expect(json(`${STOPS} --best-order`, ".....")).toMatchObject({ cost: 5, order: [1, 0] });
  expect(json(STOPS, "..#..")).toEqual({ cost: -1, order: [], points: [] });
  expect(json("--keys --from 1,0 --to 5,0", "b.BaA.")).toMatchObject({ cost: 6, keys: ["b", "a"] });
});

test("a door without a key stays shut, with a note", () => {
  const stderr = "gridwave: B at 2,0 has no key b, so it stays shut\n";
  expect(path(KEYS, "..B.")).toEqual({ status: 0, stdout: "-1\n", stderr });
});

test.each([
  [STOPS, ".....", ["240 200 0", "0 140 70", "60 150 235", "60 150 235", "240 200 0"]],
  [KEYS, "a.A.", ["240 200 0", "0 140 70", "130 60 190", "204 37 41"]],
])("--png draws `%s`", (line, input, colours) => {
  path(`${line} --png out.png`, input);
  const { data } = PNG.sync.read(readFileSync(join(folder, "out.png")));
  expect(colours.map((_, x) => data.subarray(x * 128, x * 128 + 3).join(" "))).toEqual(colours);
});

test.each([
  ["--from 0,0 --to 1,0 --best-order", "--best-order needs stops", ".."],
  [`${STOPS} --to 1,0 --to 2,0`, "--to can be given only once", "....."],
  [`${STOPS} --keys`, "cannot be combined", "....."],
  [STOPS, "--via 4,0 is outside the grid", "..."],
  [`--from 0,0 --best-order${" --via 1,0".repeat(17)}`, "16", ".."],
  [KEYS, "--from 1,0 is on the door A", "aA.."],
  ...Array.from("EGLO", (letter) => [KEYS, `add --legend ${letter}=1 for floor`, `a.A${letter}`]),
  [KEYS, "O at 2,0 has no key o", "type octile\nheight 1\nwidth 4\nmap\n..O."],
  [KEYS, "spaces that may be floor or separators", "o  O #"],
  [KEYS, 'unknown character "q"', "....\nq..."],
  [KEYS, '<stdin>:1:4: unknown character "q"', "Ab.q\n....\n...."],
  [KEYS, "has no letters", PNG.sync.write(new PNG({ width: 4, height: 1 }))],
])("refuses `%s`: %s", (line, cause, input) => {
  const { status, stdout, stderr } = path(line, input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});
