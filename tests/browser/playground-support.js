// Builds the playground as a user would, serves it from a sub-folder, and reads what it shows.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ROOT } from "../process.js";
import { launchChromium, serve } from "./support.js";

const FOLDER = "some/folder";
export const PAGE = `/${FOLDER}/index.html`;
export const DESKTOP = { width: 1100, height: 860 };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Returns a function that polls a value in either browser's page. A page that is being left is asked again. */
export const readerOf = (page) => (get, input) => eventually(() => page.evaluate(get, input).catch(() => undefined));

/** Builds the playground for the calling test file. Returns a function that gives the folder to serve. */
export function useBuild() {
  let root;
  beforeAll(() => {
    root = mkdtempSync(join(tmpdir(), "gridwave-playground-"));
    execFileSync(process.execPath, ["scripts/demo.mjs", "--build", join(root, FOLDER)], { cwd: ROOT });
    return () => rmSync(root, { recursive: true, force: true });
  });
  return () => root;
}

/** Returns a function that opens the playground. Any error or warning in the console fails the test. */
export function usePlayground() {
  const rootOf = useBuild();
  let server;
  let browser;
  beforeAll(async () => {
    [server, browser] = await Promise.all([serve({}, rootOf()), launchChromium()]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return async (address = "", options = {}) => {
    const page = await browser.newPage({ viewport: DESKTOP, ...options });
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(new URL(address, server.origin + PAGE).href);
    return page;
  };
}

export const shown = (page) => page.locator(".view:not([hidden])");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const alertOf = (page) => shown(page).getByRole("alert").innerText();

/** The readout, from each label to its value. */
export const figures = (page) =>
  shown(page)
    .locator(".readout > div")
    .evaluateAll((all) => Object.fromEntries(all.map(({ children: [dt, dd] }) => [dt.textContent, dd.textContent])));

export const expectFigures = (page, expected) => eventually(() => figures(page)).toMatchObject(expected);
export const A_TIME = expect.stringMatching(/^(< )?[\d.,]+ ms$/);
export const asShown = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await shown(page).getByLabel(label).fill(`${value}`);
}

export async function submit(page, values) {
  await fill(page, values);
  await page.keyboard.press("Enter");
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

export async function loadText(page, text) {
  await fill(page, { Text: text });
  await press(page, "Load text");
}

/** Lets the next job run and report, but keeps its answer from the page: it is slow however fast the machine is. */
export function stall() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    Worker.prototype.postMessage = postMessage;
    const { onmessage } = this;
    this.onmessage = (event) => "progress" in event.data && onmessage(event);
    this.postMessage(message);
  };
}

export const stallNextJob = (page) => page.evaluate(stall);

/** Presses Cancel, which must end a worker and take the progress bar away. */
export async function cancel(page) {
  const bar = shown(page).getByRole("progressbar");
  await bar.waitFor();
  const workers = page.workers().length;
  await press(page, "Cancel");
  await bar.waitFor({ state: "hidden" });
  await eventually(() => page.workers().length).toBe(workers - 1);
}

/** Calls a method of the playground's store in IndexedDB, once the writes that are under way have ended. */
export const askStore = (page, method) =>
  page.evaluate(async (name) => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("gridwave-playground"));
    return resultOf(database.transaction("history-1", "readwrite").objectStore("history-1")[name]());
  }, method);
