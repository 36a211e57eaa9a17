// The forms that the element's input arrives in: rows of HTML, properties that a framework left empty, and UTF-16.
import { expect, test } from "vitest";
import { ESCAPE_SAMPLE, ESCAPE_STEPS, RUNNER_RESULT, RUNNER_SAMPLE } from "../samples.js";
import { eventually, HEAD, useElementPages } from "./element-support.js";

const MAZE = ESCAPE_SAMPLE.join("\r\n");
const ENCODED = {
  "/utf-8-marked.txt": Buffer.from(`\ufeff${MAZE}`),
  "/utf-16le-marked.txt": Buffer.from(`\ufeff${MAZE}`, "utf16le"),
  "/utf-16be-marked.txt": Buffer.from(`\ufeff${MAZE}`, "utf16le").swap16(),
  "/utf-16be-titled.txt": Buffer.from(`\ufeff\u8ff7\u8def\n${MAZE}`, "utf16le").swap16(),
};
const NOT_TEXT = { "/unmarked.txt": Buffer.from(MAZE, "utf16le"), "/zeros.txt": Buffer.alloc(64) };
const open = useElementPages({ ...ENCODED, ...NOT_TEXT, "/maze.txt": MAZE });
const resultOf = (page) => eventually(() => page.evaluate(() => maze.result));

const each = (rows, write) => rows.map(write).join("");
const MARKUP = {
  "<br>": (rows) => rows.join("<br>"),
  "<br> at the ends of indented lines": (rows) => `${each(rows, (row) => `\n    ${row}<br />`)}\n  `,
  "<br>, with the first row beside the tag": (rows) => rows.join("<br>\n    "),
  "<br> at the starts of lines": (rows) => `\n  ${rows.join("\n  <br>")}\n`,
  "<div>": (rows) => each(rows, (row) => `<div>${row}</div>`),
  "<div> after a bare row, as an editor writes": ([first, ...rest]) =>
    first + each(rest, (row) => `<div>${row}<br></div>`),
  "indented <p>": (rows) => each(rows, (row) => `\n  <p>\n    ${row}\n  </p>`),
  "<li> with comments and inline tags": (rows) =>
    `<ul>${each(rows, (row) => `<!-- row --> <li><b>${row[0]}</b>${row.slice(1)}</li>`)}</ul>`,
  "an indented <pre>": (rows) => `\n  <pre>${each(rows, (row) => `\n    ${row}`)}\n  </pre>\n`,
  "a table": (rows) =>
    `<table>${each(rows, (row) => `<tr>${each(row.match(/\d+|\D(?<! )/g) ?? [], (cell) => `\n<td>${cell}</td>`)}</tr>`)}</table>`,
};

/** Opens one element for each key, and expects them all to have this result. */
async function expectOfEach(keys, elementOf, result) {
  const page = await open(HEAD + each(keys, elementOf));
  const read = (keys) =>
    Object.fromEntries(Array.from(document.querySelectorAll("gridwave-maze"), ({ result }, at) => [keys[at], result]));
  await eventually(() => page.evaluate(read, keys)).toMatchObject(Object.fromEntries(keys.map((key) => [key, result])));
}

const FORMS = Object.keys(MARKUP);
// A table has no spaces, and beside an unindented first row, leading spaces cannot be told from indentation.
const WITH_SPACES = FORMS.filter((form) => !/table|beside/.test(form));

test.each([
  ["a lever maze", "escape", ESCAPE_SAMPLE, FORMS, ESCAPE_STEPS],
  ["Maze Runner", "runner", RUNNER_SAMPLE.trim().split("\n"), FORMS, RUNNER_RESULT],
  ["a maze with spaces for floor", "escape", ["S#L", " # ", "  E"], WITH_SPACES, 8],
  ["a maze with a row of spaces", "escape", ["S#L", "   ", "##E"], ["<br>", "<div>", "an indented <pre>"], 6],
])("%s is read from rows of HTML", async (_, puzzle, rows, forms, result) => {
  await expectOfEach(
    forms,
    (form) => `<gridwave-maze puzzle="${puzzle}">${MARKUP[form](rows)}</gridwave-maze>`,
    result,
  );
});

test("an error in rows of HTML names its row", async () => {
  const page = await open(`${HEAD}<gridwave-maze>\n  <p>SOL</p>\n  <p>OOO<br>\n  O?E</p>\n</gridwave-maze>`);
  expect(await page.getByRole("alert").textContent()).toMatch(/^line 3, column 2: unknown character/);
});

test("an input that is left empty gives way to the next", async () => {
  const page = await open(`${HEAD}<gridwave-maze>SLE</gridwave-maze>`);
  for (const [properties, result] of [
    [{ value: "SOLE" }, 3],
    [{ value: "", src: "/maze.txt" }, ESCAPE_STEPS],
    [{ src: "", value: "SOOLE" }, 4],
    [{ src: " ", value: "\n" }, 2],
  ]) {
    await page.evaluate((properties) => void Object.assign(maze, properties), properties);
    await resultOf(page).toBe(result);
  }
  await page.evaluate(() => maze.replaceChildren("SOOOLE"));
  await resultOf(page).toBe(5);
  await page.evaluate(() => maze.setAttribute("src", "/maze.txt"));
  await resultOf(page).toBe(ESCAPE_STEPS);
  expect(await page.evaluate(() => seen.error)).toEqual([]);
});

test("empty attributes mean the same as none", async () => {
  const page = await open(`${HEAD}<gridwave-maze puzzle="" src="" speed="">SLE</gridwave-maze>`);
  const read = () => [maze.result, maze.puzzle, maze.src, maze.speed, seen.error];
  expect(await page.evaluate(read)).toEqual([2, "escape", "", null, []]);
});

test("a speed that Vue sets to 0 on the way to removing it is no error", async () => {
  const page = await open(`${HEAD}<gridwave-maze speed="2">SLE</gridwave-maze>`);
  await page.evaluate(() => Object.assign(maze, { speed: 0 }).removeAttribute("speed"));
  expect(await page.evaluate(() => seen.error)).toEqual([]);
});

test("src reads UTF-8, and UTF-16 with a byte-order mark", async () => {
  await expectOfEach(Object.keys(ENCODED), (path) => `<gridwave-maze src="${path}"></gridwave-maze>`, ESCAPE_STEPS);
});

test.each(Object.keys(NOT_TEXT))("src refuses %s", async (path) => {
  const page = await open(`${HEAD}<gridwave-maze src="${path}"></gridwave-maze>`);
  const message = `src="${path}" failed to load: it is not text in UTF-8, or in UTF-16 with a byte-order mark`;
  expect(await page.getByRole("alert").textContent()).toBe(message);
});
