// The packed package, installed once, in each kind of host. Most of the files are the snippets of docs/embedding.md.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { filesIn, promisedBy } from "../docs/support.js";
import { install, outputIn, pack, useScratch } from "../package/support.js";
import { ROOT } from "../process.js";
import { useBrowser } from "./support.js";

const MANUAL = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
const SNIPPETS = filesIn(MANUAL);
const PATIENCE = { timeout: 30_000 };
const DIST = "/node_modules/gridwave/dist";

const exposing = (head) => `<!doctype html>${head}<script type="module" src="/expose.js"></script>`;
const FORBIDDING = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;

/** What the manual describes without showing it. */
const OTHER_FILES = {
  "index.html": '<!doctype html><script type="module" src="main.js"></script>',
  "esbuild.html": '<!doctype html><script defer src="bundle.js"></script>',
  "modules.html": `<!doctype html><gridwave-maze>SOLOE</gridwave-maze>
    <script type="module">
      import "${DIST}/element.js";
      import { solveEscape } from "${DIST}/index.js";
      console.log(solveEscape("SLE")); // 2
    </script>`,
  "strict.html": `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${/`(script-src .*?)`/.exec(MANUAL)[1]}">
    <script type="module" src="${DIST}/element.js"></script>
    <gridwave-maze autoplay>SOLOE</gridwave-maze>`,
  "threads.mjs": `import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
    import { distance, loadGrid, parseGrid, saveGrid } from "gridwave";

    if (isMainThread) {
      const grid = parseGrid(["..#..", "....."]);
      grid.setLayout({ hex: "odd-r" });
      grid.setEdge({ x: 0, y: 0 }, { x: 1, y: 0 }, "wall");
      grid.setLink({ x: 1, y: 0 }, { x: 4, y: 0 }, 1);
      new Worker(new URL(import.meta.url), { workerData: saveGrid(grid) }).on("message", (cost) => {
        console.log(cost); // 3
      });
    } else {
      parentPort.postMessage(distance(loadGrid(workerData), { x: 0, y: 0 }, { x: 4, y: 0 }));
    }`,
};
const FILES = { ...SNIPPETS, ...OTHER_FILES };

const scratch = useScratch();
let project;
beforeAll(() => {
  project = install(scratch(), pack(scratch()));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
});

const open = useBrowser(
  {
    "/favicon.ico": "",
    "/expose.js": `import "${DIST}/element.js"; import * as all from "${DIST}/index.js"; globalThis.gridwave = all;`,
    "/library.html": exposing(""),
    "/forbidden.html": exposing(FORBIDDING),
    "/absent.html": exposing("<script>delete globalThis.WebAssembly</script>"),
  },
  () => project,
);
// Vite's output expects to be the root of a site.
const openVite = useBrowser({ "/favicon.ico": "" }, () => join(project, "dist"));

const consoleOf = async (page) => (await page.consoleMessages()).map((message) => message.text());
const resultIn = (page) => page.evaluate(() => document.querySelector("gridwave-maze").result);

/** The console must hold what the snippet promises, and no error or warning beside it. */
async function expectOutputOf(name, page) {
  await expect.poll(() => consoleOf(page), PATIENCE).toEqual(promisedBy(FILES[name]));
}

async function expectSolvedMaze(page, steps) {
  await expect.poll(() => page.locator("gridwave-maze canvas").first().isVisible(), PATIENCE).toBe(true);
  await expect.poll(() => resultIn(page), PATIENCE).toBe(steps);
}

const BUNDLER_ARGUMENTS = { vite: ["build"], esbuild: /`npx esbuild (.*?)`/.exec(MANUAL)[1].split(" ") };

/** Runs this repository's copy of a bundler in the project. */
const bundleWith = (bundler) => outputIn(project, join(ROOT, "node_modules/.bin", bundler), BUNDLER_ARGUMENTS[bundler]);

function nodeRuns(name, text = FILES[name]) {
  writeFileSync(join(project, name), text);
  return outputIn(project, process.execPath, [name]).trim();
}

describe("the manual's snippets", () => {
  test("are all run below", () => {
    expect(Object.keys(SNIPPETS)).toEqual(["tag.html", "main.js", "worker.js", "worker.html", "precompiled.html"]);
  });

  test.each([
    ["a script tag from file://", "tag.html", 4, () => open(pathToFileURL(join(project, "tag.html")).href)],
    ["a module script", "modules.html", 4, () => open("/modules.html")],
    ["a strict policy", "strict.html", 4, () => open("/strict.html")],
  ])("%s runs the library and the element", async (_, name, steps, openPage) => {
    const page = await openPage();
    await expectSolvedMaze(page, steps);
    await expectOutputOf(name, page);
  });

  test.each([
    ["vite", () => openVite("/index.html")],
    ["esbuild", () => open("/esbuild.html")],
  ])("a bundle by %s keeps the library and the element", async (bundler, openPage) => {
    bundleWith(bundler);
    const page = await openPage();
    await expectSolvedMaze(page, 10);
    await expectOutputOf("main.js", page);
  });

  test("a module worker finds a path", async () => {
    await expectOutputOf("worker.html", await open("/worker.html"));
  });

  test("a worker thread finds a distance", () => {
    expect([nodeRuns("threads.mjs")]).toEqual(promisedBy(FILES["threads.mjs"]));
  });
});

describe("compiling", () => {
  /** Runs in a page before its scripts, and lists every call that is given bytes to compile. */
  function watchCompiling() {
    globalThis.compiled = [];
    for (const name of ["Module", "compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
      const watched = (trap) => (target, first, second) => {
        const [source] = trap === "apply" ? second : first;
        if (!(source instanceof WebAssembly.Module)) compiled.push(name);
        return Reflect[trap](target, first, second);
      };
      WebAssembly[name] = new Proxy(WebAssembly[name], { apply: watched("apply"), construct: watched("construct") });
    }
  }

  async function openWatched(path) {
    const page = await open("/library.html");
    await page.addInitScript(watchCompiling);
    await page.goto(new URL(path, page.url()).href);
    return page;
  }

  test("waits for the first call, and happens once", async () => {
    const page = await openWatched("/library.html");
    expect(await page.evaluate(() => compiled)).toEqual([]);
    await page.evaluate(() => [gridwave.solveEscape("SLE"), gridwave.solveEscape("SOLE")]);
    expect(await page.evaluate(() => compiled)).toEqual(["Module"]);
    expect(await consoleOf(page)).toEqual([]);
  });

  test("is left to the page after init with engine.wasm", async () => {
    const page = await openWatched("/precompiled.html");
    await expectOutputOf("precompiled.html", page);
    expect(await page.evaluate(() => compiled)).toEqual(["compileStreaming"]);
  });
});

describe("where WebAssembly cannot be compiled", () => {
  function stepsOrRefusal() {
    try {
      return gridwave.solveEscape("SLE");
    } catch (error) {
      return error instanceof gridwave.GridwaveError && `${error.code}: ${error.message}`;
    }
  }

  /** In a task of its own: code that the debugger evaluates is exempt from the page's policy. */
  const underPolicy = (page, work) => page.evaluate(`new Promise((resolve) => setTimeout(resolve)).then(${work})`);

  test.each([
    ["/forbidden.html", /^ENGINE_UNAVAILABLE: .*'wasm-unsafe-eval' to script-src/],
    ["/absent.html", /^ENGINE_UNAVAILABLE: .*needs WebAssembly/],
  ])("%s imports cleanly, and the first call says what is missing", async (path, message) => {
    const page = await open(path);
    expect(await consoleOf(page)).toEqual([]);
    expect(await underPolicy(page, stepsOrRefusal)).toMatch(message);
  });

  test("the element shows the directive to add", async () => {
    const page = await open("/forbidden.html");
    await underPolicy(page, () => {
      document.body.innerHTML = '<gridwave-maze puzzle="escape">SLE</gridwave-maze>';
    });
    await expect.poll(() => page.getByText("'wasm-unsafe-eval'").first().isVisible(), PATIENCE).toBe(true);
  });

  test("the policy forbids compiling engine.wasm too", async () => {
    const page = await open("/forbidden.html");
    const compiling = underPolicy(page, () =>
      WebAssembly.compileStreaming(fetch("/node_modules/gridwave/dist/engine.wasm")),
    );
    await expect(compiling).rejects.toThrow(/Content Security Policy/i);
  });
});

const SCRIPT_ENTRIES = Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].types);

test.each(SCRIPT_ENTRIES.map((entry) => `gridwave${entry.slice(1)}`))("%s loads without a DOM", (entry) => {
  expect(nodeRuns("entry.mjs", `import "${entry}"; console.log(typeof document);`)).toBe("undefined");
  expect(nodeRuns("entry.cjs", `require("${entry}"); console.log(typeof document);`)).toBe("undefined");
});

test("a thousand grids and a thousand simulations live in one page, used in turn", async () => {
  const page = await open("/library.html");
  const { distances, stepped, solved } = await page.evaluate(() => {
    const { distance, generateRunner, Grid, RunnerSimulation, solveRunner } = gridwave;
    const thousand = (make) => Array.from({ length: 1000 }, (_, index) => make(index));
    // Together these are more than the engine keeps, so that some are dropped and sent again.
    const grids = thousand((index) => new Grid(index + 3, 80));
    const games = thousand((seed) => generateRunner({ size: 20, runners: 30, turns: 5, seed }));
    const simulations = games.map((game) => new RunnerSimulation(game));

    const distances = [];
    for (let turn = 0; turn < 5; turn++) {
      distances[turn] = grids.map((grid, index) => {
        simulations[index].step();
        grid.setWall({ x: 1, y: turn });
        return distance(grid, { x: 0, y: 0 }, { x: grid.width - 1, y: 0 });
      });
    }
    const stepped = simulations.map((simulation) => simulation.result());
    return { distances, stepped, solved: games.map((game) => solveRunner(game)) };
  });

  // Each turn's wall makes the way two steps longer.
  const expected = (turn) => Array.from({ length: 1000 }, (_, index) => index + 2 + 2 * (turn + 1));
  expect(distances).toEqual([0, 1, 2, 3, 4].map(expected));
  expect(stepped).toEqual(solved);
  expect(await consoleOf(page)).toEqual([]);
});
