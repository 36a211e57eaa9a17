// The element in narrow containers and in iframes, in Chromium and Firefox.
import { formatRunner, generateEscape, generateRunner } from "gridwave";
import { describe, expect, test } from "vitest";
import { ESCAPE_SAMPLE, ESCAPE_STEPS } from "../samples.js";
import { eventually, HEAD } from "./element-support.js";
import { useBrowser, useFirefox } from "./support.js";

const game = (options) =>
  `<gridwave-maze puzzle="runner" autoplay speed="1e6">${formatRunner(generateRunner({ seed: 1, ...options }))}</gridwave-maze>`;
const LONG_MAZE = [generateEscape({ kind: "caves", width: 120, height: 12, seed: 1 })].flat().join("\n");
const PAGES = {
  "/narrow.html": `${HEAD}<script>
      var fonts = new Set();
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...label) {
        fonts.add(Number(this.font.match(/([\\d.]+)px/)[1]));
        fillText.apply(this, label);
      };
    </script>
    <gridwave-maze autoplay speed="1e6">${LONG_MAZE}</gridwave-maze>
    ${game({ size: 10, runners: 10, turns: 4 })}
    ${game({ size: 120, runners: 1200, turns: 1000 })}
    <gridwave-maze src="/${"long".repeat(30)}.txt"></gridwave-maze>
    <gridwave-maze></gridwave-maze>`,
  "/frame.html": `${HEAD}<iframe></iframe><gridwave-maze speed="50">${ESCAPE_SAMPLE.join("\n")}</gridwave-maze>`,
};

/** Lists whatever leaves its element, lies over something else, or is a word or figure broken across lines. */
async function misfitsAt(width) {
  document.body.style.width = `${width}px`;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const misfits = [];
  for (const host of document.querySelectorAll("gridwave-maze")) {
    const pieces = [...host.shadowRoot.querySelectorAll("canvas, button")].map((part) => [part.localName, part]);
    const walker = document.createTreeWalker(host.shadowRoot, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/\S+/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (word.length < 12 && range.getClientRects().length > 1) misfits.push(`${word} is broken`);
        pieces.push([word, range]);
      }
    }
    const frame = host.getBoundingClientRect();
    const boxes = pieces.flatMap(([name, piece]) => [...piece.getClientRects()].map((box) => [name, box]));
    const share = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    if (frame.width !== width) misfits.push(`the element is ${frame.width} wide`);
    boxes.forEach(([name, box], index) => {
      if (box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom) misfits.push(`${name} spills`);
      for (const [other, earlier] of boxes.slice(0, index))
        if (share(box, earlier, "left", "right") > 1 && share(box, earlier, "top", "bottom") > 2)
          misfits.push(`${name} covers ${other}`);
    });
  }
  return misfits;
}

describe.each([
  ["Chromium", useBrowser],
  ["Firefox", useFirefox],
])("in %s", (_, use) => {
  const open = use(PAGES);

  test("both puzzles, an error and a notice fit and can be read from 160 to 412 pixels", async () => {
    const page = await open("/narrow.html");
    const havePlayed = () => [...document.querySelectorAll("gridwave-maze")].every(({ paused }) => paused);
    await eventually(() => page.evaluate(havePlayed)).toBe(true);
    for (const width of [160, 180, 210, 240, 270, 302, 320, 340, 360, 390, 412])
      expect(await page.evaluate(misfitsAt, width), `at ${width} pixels`).toEqual([]);
    expect(await page.evaluate(() => Math.min(...fonts))).toBe(12);
  });

  test("it plays in an iframe, falls quiet when the iframe is removed, and plays on when it is taken back", async () => {
    const page = await open("/frame.html");
    const outcome = await page.evaluate(async () => {
      const [frame, maze] = document.querySelectorAll("iframe, gridwave-maze");
      const next = (name) => new Promise((resolve) => maze.addEventListener(`gridwave-${name}`, resolve));
      const errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      frame.contentDocument.body.append(maze);
      maze.play();
      for (let step = 0; step < 3; step++) await next("step");
      await new Promise((resolve) => setTimeout(resolve));
      frame.remove();
      let stepsWhileGone = 0;
      maze.addEventListener("gridwave-step", () => stepsWhileGone++);
      for (let count = 0; count < 10; count++) await new Promise(requestAnimationFrame);
      const whileGone = { stepsWhileGone, errors: [...errors] };
      document.body.append(maze);
      return { ...whileGone, result: (await next("end")).detail };
    });
    expect(outcome).toEqual({ stepsWhileGone: 0, errors: [], result: ESCAPE_STEPS });
  });
});
