// Makes docs/images/playground.png, or the file that is named: the playground's crowd view, in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "./find-browser.mjs";

/** Few enough cells that each kind of unit can be made out at the width of a README. */
const SETTINGS = "view=crowd&kind=depot&width=80&height=37&units=320&seed=3&speed=60";
/** By then the units have spread out from their first trips. */
const TICKS = 180;
/** The board and the key to its units, and no controls. A cell is 16 whole pixels, which is sharp and makes a small file. */
const STYLE = `
  header, aside, .toolbar, .zoom, .caption, .readout, .transport button { display: none !important }
  .card { width: 1308px; border: 0; border-radius: 0; --caption-height: 0px !important; align-self: start }
  .surface { height: 620px }
  .kinds { margin: auto; gap: 36px; font-size: 14px; zoom: 1.35 }`;
const VIEWPORT = { width: 1700, height: 900 };

const path = process.argv[2] ?? "docs/images/playground.png";
const folder = mkdtempSync(join(tmpdir(), "gridwave-playground-"));
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  execFileSync(process.execPath, ["scripts/demo.mjs", "--build", folder]);
  // With reduced motion the crowd starts paused, so it can be stepped to the same tick every time.
  const page = await browser.newPage({
    viewport: VIEWPORT,
    colorScheme: "light",
    reducedMotion: "reduce",
  });
  await page.route("**", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.goto(`http://localhost/index.html?${SETTINGS}`);
  const tick = page.locator(".readout > div", { hasText: /^Tick/ }).locator("dd");
  await tick.getByText("0", { exact: true }).waitFor();
  await page.getByRole("button", { name: "Step" }).evaluate((step, ticks) => {
    for (let played = 0; played < ticks; played++) /** @type {HTMLElement} */ (step).click();
  }, TICKS);
  await tick.getByText(`${TICKS}`, { exact: true }).waitFor();
  await page.addStyleTag({ content: STYLE });
  // The drawing lags behind the figures, and is done when it no longer changes.
  const drawing = () => page.locator("canvas.units").screenshot();
  for (let before = await drawing(), after = await drawing(); !before.equals(after); )
    [before, after] = [after, await drawing()];
  await page.locator(".crowd .card").screenshot({ path });
  console.log(`The picture is in ${path}`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
