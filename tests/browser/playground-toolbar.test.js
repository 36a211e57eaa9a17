// The playground's toolbar through the browser's history, in both browsers.
import { describe, expect, test } from "vitest";
import { PAGE, readerOf, useBuild } from "./playground-support.js";
import { useBrowser, useFirefox } from "./support.js";

const rootOf = useBuild();
const PAGES = { "/before.html": "<!doctype html><title>Before</title>" };

describe.each([
  ["Chromium", useBrowser],
  ["Firefox", useFirefox],
])("in %s", (_, usePages) => {
  const open = usePages(PAGES, rootOf);

  test("Water is still the tool after Back and Forward without the page cache", async () => {
    const page = await open("/before.html");
    const read = readerOf(page);
    const cost = () => read(() => document.querySelector(".readout dd")?.textContent);
    await page.goto(new URL(`${PAGE}?kind=empty&width=2&height=2&diagonal=never&field=off`, page.url()).href);
    await cost().toBe("2");
    await page.click("label:has(.swatch.water)");
    await page.evaluate(() => {
      window.isFirstVisit = true;
      // A page that listens for this is not cached.
      addEventListener("unload", () => {});
      setTimeout(() => history.back());
    });
    await read(() => document.title).toBe("Before");
    await page.evaluate(() => setTimeout(() => history.forward()));
    await cost().toBe("2");
    expect(await page.evaluate(() => "isFirstVisit" in window)).toBe(false);
    await read(() => document.querySelector(".tools label:has(:checked)").textContent).toBe("Water ×9");

    const [start, goal] = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return [...document.querySelectorAll(".marker")].map((pin) => pin.getBoundingClientRect().toJSON());
    });
    await page.mouse.click(start.x, goal.y);
    await page.mouse.click(goal.x, start.y);
    await cost().toBe("10");
  });
});
