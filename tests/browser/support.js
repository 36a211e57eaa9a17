// Real browsers, and a server on the loopback address for the built package and a test's own pages.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium, findFirefox } from "../../scripts/find-browser.mjs";
import { ROOT } from "../process.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });

/** Playwright drives only its own patched Firefox, so a stock one is driven by Puppeteer, over WebDriver BiDi. */
const launchFirefox = () => puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });

/** Firefox reports what a policy blocked as an error of the page, even where the page caught it. */
const isPolicyReport = (error) => error.message.startsWith("Content-Security-Policy:");

/** Serves the files under `root`, and over them `pages`, which maps a path to its text. */
export async function serve(pages = {}, root = ROOT) {
  const server = createServer(async (request, response) => {
    // Parsing removes every "..", so the path stays under the root.
    const { pathname } = new URL(request.url, "http://localhost");
    const body = pages[pathname] ?? (await readFile(join(root, pathname)).catch(() => undefined));
    response.writeHead(body === undefined ? 404 : 200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Keeps a browser and a server up for the calling test file. Returns a function that opens a path in a new page,
 * which is closed after the test; an uncaught error in the page fails the test. `rootOf` gives the folder to serve.
 */
function usePages(launch, pages, rootOf = () => ROOT) {
  let browser;
  let server;
  beforeAll(async () => {
    server = await serve(pages, rootOf());
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return async (path) => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(errors.filter((error) => !isPolicyReport(error))).toEqual([]);
    });
    await page.goto(new URL(path, server.origin).href);
    return page;
  };
}

/** `usePages` in Chromium. The pages are Playwright's. */
export const useBrowser = (pages, rootOf) => usePages(launchChromium, pages, rootOf);

/** `usePages` in Firefox. The pages are Puppeteer's, whose `evaluate`, `click`, `mouse` and `keyboard` are alike. */
export const useFirefox = (pages, rootOf) => usePages(launchFirefox, pages, rootOf);
