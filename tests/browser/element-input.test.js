// How the element is loaded, where it finds its input, and what it does with bad input.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as library from "gridwave";
import { marked } from "marked";
import { expect, test } from "vitest";
import { output, ROOT } from "../process.js";
import { ESCAPE_SAMPLE, ESCAPE_STEPS, RUNNER_RESULT, RUNNER_SAMPLE } from "../samples.js";
import { colourAt, eventually, HEAD, LIGHT, statusOf, useElementPages } from "./element-support.js";

const SCRIPT = readFileSync(join(ROOT, "dist/gridwave.global.js"));
const MAZE = ESCAPE_SAMPLE.join("\n");
const open = useElementPages({ "/maze.txt": MAZE, "/game.txt": RUNNER_SAMPLE, "/gridwave.global.js": SCRIPT });
const resultOf = (page) => eventually(() => page.evaluate(() => maze.result));

test("the classic script is ASCII, and at most 120 kB gzipped", () => {
  expect(SCRIPT.every((byte) => byte < 128)).toBe(true);
  expect(gzipSync(SCRIPT).length).toBeLessThanOrEqual(120_000);
});

test("both entries can be imported where there is no DOM", () => {
  const code =
    'import "gridwave/element"; import "gridwave/dist/gridwave.global.js"; console.log(gridwave.solveEscape("SLE"))';
  expect(output(process.execPath, ["--input-type=module"], { input: code }).trim()).toBe("2");
});

test("the classic script works from file://", async () => {
  const page = await open("");
  await page.goto(pathToFileURL(join(ROOT, "tests/browser/element-file.html")).href);
  await eventually(() => page.evaluate(() => seen.end)).toEqual([6]);
  expect(await page.evaluate(() => Object.keys(gridwave).sort())).toEqual(Object.keys(library).sort());
});

test("it draws under a strict policy, and when loaded twice", async () => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; require-trusted-types-for 'script'";
  const page = await open(`<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
    ${HEAD}<script type="module" src="/dist/element.js"></script><gridwave-maze>${MAZE}</gridwave-maze>`);
  await eventually(() => colourAt(page, 5, 0.5, 1.5)).toBe(LIGHT.wall);
  expect(await page.evaluate(() => getComputedStyle(maze).display)).toBe("flex");
  expect(await page.locator("style, [style]").count()).toBe(0);
});

test("text that the parser is partway through is not read", async () => {
  const page = await open("");
  await page.evaluate(async (head) => {
    document.open();
    const events = [];
    for (const name of ["error", "end"]) addEventListener(`gridwave-${name}`, () => events.push(name));
    globalThis.events = events;
    document.write(`${head}<gridwave-maze autoplay speed="100">SOO`);
    await customElements.whenDefined("gridwave-maze");
    await new Promise((resolve) => setTimeout(resolve, 100));
    document.write("LE</gridwave-maze>");
    document.close();
  }, HEAD);
  await eventually(() => page.evaluate(() => events)).toEqual(["end"]);
});

test("a value set before the upgrade is kept, and can be replaced", async () => {
  const page = await open(`<gridwave-maze>SLE</gridwave-maze><script>maze.value = "SOLE"</script>${HEAD}`);
  const results = await page.evaluate(() => [
    maze.result,
    ...[["SOOLE"], null].map((value) => Object.assign(maze, { value }).result),
  ]);
  expect(results).toEqual([3, 4, 2]);
});

test.each(["before", "after"])("properties set %s the upgrade are reflected, and followed", async (when) => {
  const settings =
    '<script>Object.assign(maze, { puzzle: "runner", src: "game.txt", speed: 500, autoplay: true })</script>';
  const tag = '<gridwave-maze speed="0.001"></gridwave-maze>';
  const page = await open(when === "before" ? tag + settings + HEAD : HEAD + tag + settings);
  const read = () =>
    page.evaluate(() => ["puzzle", "src", "speed", "autoplay"].map((name) => [maze[name], maze.getAttribute(name)]));
  await eventually(() => page.evaluate(() => seen.end)).toMatchObject([RUNNER_RESULT]);
  const address = new URL("game.txt", page.url()).href;
  expect(await read()).toEqual([
    ["runner", "runner"],
    [address, "game.txt"],
    [500, "500"],
    [true, ""],
  ]);
  await page.evaluate(() => void Object.assign(maze, { puzzle: null, src: undefined, speed: null, autoplay: false }));
  expect(await read()).toEqual([
    ["escape", null],
    ["", null],
    [null, null],
    [false, null],
  ]);
});

test("paused follows play and pause, and cannot be set", async () => {
  const page = await open(`${HEAD}<gridwave-maze autoplay speed="0.01">${MAZE}</gridwave-maze>`);
  const states = await page.evaluate(() =>
    ["pause", "play", "step"].map((method) => {
      maze[method]();
      return maze.paused;
    }),
  );
  expect(states).toEqual([true, false, true]);
  expect(await page.evaluate(() => Reflect.set(maze, "paused", false))).toBe(false);
});

test("a bad speed is raised, and the scene keeps its progress", async () => {
  const page = await open(`${HEAD}<gridwave-maze speed="fast">${MAZE}</gridwave-maze>`);
  expect(await page.getByRole("alert").textContent()).toBe('speed="fast" must be a number above 0');
  await page.evaluate(() => {
    maze.step();
    maze.setAttribute("speed", "0");
  });
  expect(await page.getByRole("alert").textContent()).toBe('speed="0" must be a number above 0');
  await page.evaluate(() => maze.setAttribute("speed", "2"));
  expect([await statusOf(page), await page.getByRole("alert").count()]).toEqual(["Searching: step 1", 0]);
  expect(await page.evaluate(() => seen.error.map(({ code }) => code))).toEqual(["INVALID_INPUT", "INVALID_INPUT"]);
});

test("it says when it has no input, and when it is loading", async () => {
  const page = await open(`${HEAD}<gridwave-maze></gridwave-maze>`);
  const notice = page.locator("#notice");
  expect([await notice.textContent(), await notice.isVisible()]).toEqual(["No maze to show", true]);
  await page.route("**/slow.txt", () => {});
  await page.evaluate(() => maze.setAttribute("src", "/slow.txt"));
  expect([await notice.textContent(), await notice.isVisible()]).toEqual(["Loading\u2026", true]);
  await page.evaluate(() => maze.setAttribute("src", "/maze.txt"));
  await eventually(() => notice.isVisible()).toBe(false);
});

test("an exception that is no refusal is thrown, not shown as bad input", async () => {
  const page = await open(`${HEAD}<gridwave-maze puzzle="runner"></gridwave-maze>`);
  const reading = page.evaluate(() => {
    maze.value = {
      get walls() {
        throw new TypeError("a slip");
      },
    };
    return maze.result;
  });
  await expect(reading).rejects.toThrow("a slip");
  expect([await page.evaluate(() => seen.error), await page.getByRole("alert").count()]).toEqual([[], 0]);
});

test("indentation is removed, so spaces can be floor", async () => {
  const page = await open(`${HEAD}<gridwave-maze>\n    S #\n    # L\n    #E \n  </gridwave-maze>`);
  await resultOf(page).toBe(5);
});

test("it follows later changes of text and attributes, in any order", async () => {
  const page = await open(`${HEAD}<gridwave-maze> </gridwave-maze>`);
  await resultOf(page).toBe(null);
  await page.evaluate(() => maze.append("SOLE"));
  await eventually(() => page.getByRole("status").textContent()).toBe("Lever maze, 4 \u00d7 1");
  await page.evaluate(() => maze.firstChild.appendData("O"));
  await resultOf(page).toBe(3);
  await page.evaluate(() => maze.setAttribute("src", "/maze.txt"));
  await resultOf(page).toBe(ESCAPE_STEPS);
  await page.evaluate(() => {
    for (const pair of Object.entries({ src: "/game.txt", puzzle: "runner", speed: "100" })) maze.setAttribute(...pair);
  });
  await resultOf(page).toMatchObject(RUNNER_RESULT);
  await page.evaluate(() => maze.toggleAttribute("autoplay"));
  await eventually(() => page.evaluate(() => seen)).toMatchObject({ end: [RUNNER_RESULT], error: [] });
});

test("a download is dropped on removal, and cannot replace a newer input", async () => {
  const page = await open(`${HEAD}<gridwave-maze></gridwave-maze>`);
  await page.route("**/slow.txt", () => {});
  for (const interrupt of [() => document.body.append(maze), () => void Object.assign(maze, { value: "SLE" })]) {
    const started = page.waitForRequest("**/slow.txt");
    await page.evaluate(() => maze.setAttribute("src", `/${Math.random()}/slow.txt`));
    const request = await started;
    await Promise.all([page.waitForEvent("requestfailed", (failed) => failed === request), page.evaluate(interrupt)]);
  }
  expect(await page.evaluate(() => [maze.result, seen.error])).toEqual([2, []]);
});

test.each([
  ["a bad cell", ">\n  SOL\n  O?E\n", /^line 2, column 2: unknown character "\?"/, 2],
  ["markup", 'puzzle="&lt;b&gt;bold&lt;/b&gt;">SLE', /<b>bold<\/b>/],
  ["a bad game", 'puzzle="runner">2 1 1\n0 0\n0 x\n1 1\n2 2', /^line 3/, 3],
  ["an unknown puzzle", 'puzzle="maze">SLE', /^puzzle="maze" must be "escape" or "runner"/],
  ["a game without its puzzle", `>${RUNNER_SAMPLE}`, /read as a lever maze; for Maze Runner, set puzzle="runner"$/, 2],
  ["a missing file", 'src="/none.txt">', /^src="\/none.txt" failed to load: status 404/],
])("%s is shown as text and raised once, and can be mended", async (_, markup, message, line) => {
  const page = await open(`${HEAD}<gridwave-maze autoplay ${markup}</gridwave-maze>`, { allowed: /404/ });
  expect(await page.getByRole("alert").textContent()).toMatch(message);
  expect(await page.evaluate(() => [maze.result, seen.error.map(({ code, line }) => ({ code, line }))])).toEqual([
    null,
    [{ code: "INVALID_INPUT", line }],
  ]);
  await page.evaluate(() => {
    for (const name of ["puzzle", "src"]) maze.removeAttribute(name);
    maze.textContent = "SLE";
  });
  await eventually(() => page.evaluate(() => seen.end)).toEqual([2]);
  expect(await page.getByRole("alert").count()).toBe(0);
});

const snippets = marked
  .lexer(["README.md", "docs/element.md"].map((page) => readFileSync(join(ROOT, page), "utf8")).join("\n"))
  .filter(({ lang }) => lang === "html")
  .map(({ text }, index) => [index + 1, text]);

test.each(snippets)("snippet %i of the manual plays to its end", async (_, html) => {
  const page = await open(html.includes("<script src") ? html : HEAD + html, { media: { reducedMotion: "reduce" } });
  await eventually(() => page.evaluate(() => seen.end.length)).toBe(1);
  expect(await page.evaluate(() => seen.error)).toEqual([]);
});
