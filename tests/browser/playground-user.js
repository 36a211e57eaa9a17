// A user of the playground in either browser.
import { readerOf } from "./playground-support.js";

/** Uses a page through only the calls that the two browsers' drivers share. */
export function userOf(page) {
  const read = readerOf(page);
  const figures = () =>
    read(() => {
      const all = [...document.querySelectorAll(".view:not([hidden]) .readout > div")];
      return Object.fromEntries(all.map(({ children: [dt, dd] }) => [dt.textContent, dd.textContent]));
    });
  const placeOf = (selector) =>
    page.evaluate(async (wanted) => {
      await new Promise(requestAnimationFrame);
      const { left, top, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return { x: left + width / 2, y: top + height / 2 };
    }, selector);
  return {
    page,
    read,
    sees: (expected) => figures().toMatchObject(expected),
    address: () => read(() => location.search),
    /** The call returns first, since its answer would be lost with a page that is left. */
    go: (steps) => page.evaluate((by) => void setTimeout(() => history.go(by)), steps),
    press: (name) =>
      page.evaluate((wanted) => {
        const buttons = [...document.querySelectorAll("header button, .view:not([hidden]) button")];
        buttons.find((button) => (button.ariaLabel ?? button.textContent) === wanted).click();
      }, name),
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = { files: [], getData: () => pasted };
        document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      }, text),
    /** Clicks the cell halfway between the ends of `ROOM`, or one that is some rows below it. */
    async paint(rows = 0) {
      const [start, goal] = [await placeOf(".marker.start"), await placeOf(".marker.goal")];
      await page.mouse.click((start.x + goal.x) / 2, start.y + (rows * (goal.x - start.x)) / 6);
    },
    reload: () => page.reload(),
    /** Goes to another page, from which Back has to load the playground or take it from the cache. */
    leave: () => page.goto(new URL("icon.svg", page.url()).href),
  };
}
