// The element's walls stand out from its floor, and its text reads in order in a right-to-left page.
import { expect, test } from "vitest";
import { contrast } from "./contrast.js";
import { colourAt, eventually, HEAD, statusOf, useElementPages } from "./element-support.js";

const open = useElementPages();
/** The top left wall is as weak as a wall can be. */
const GAME = '<gridwave-maze puzzle="runner">3 1 9\n1 0 0\n0 0 0\n0 0 0\n3 1\n3 3</gridwave-maze>';

async function contrastOf(page, wall, floor) {
  const colours = [await colourAt(page, 3, ...wall), await colourAt(page, 3, ...floor)];
  return contrast(...colours.map((colour) => [...Buffer.from(colour.slice(1), "hex")]));
}

test.each(["light", "dark"])("in %s mode, walls have a contrast of 3 to 1 with the floor", async (colorScheme) => {
  const media = { colorScheme, reducedMotion: "reduce" };
  const maze = await open(`${HEAD}<gridwave-maze autoplay>SOO<br>OXO<br>EOL</gridwave-maze>`, { media });
  await eventually(() => statusOf(maze)).toContain("Escaped");
  await maze.evaluate(() => afterFrames(2));
  // The search has tinted this floor.
  expect(await contrastOf(maze, [1.5, 1.5], [1.1, 0.1])).toBeGreaterThanOrEqual(3);

  const game = await open(HEAD + GAME, { media });
  await eventually(() => contrastOf(game, [0.2, 0.5], [1.5, 0.5])).toBeGreaterThanOrEqual(3);
});

/** Where each button, and each character of the status and the errors, is in its element. */
function places() {
  return [...document.querySelectorAll("gridwave-maze")].flatMap((host) => {
    const boxes = [...host.shadowRoot.querySelectorAll("button")].map((button) => button.getBoundingClientRect());
    const texts = document.createTreeWalker(host.shadowRoot, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (texts.nextNode()) {
      for (let at = 0; at < texts.currentNode.length; at++) {
        range.setStart(texts.currentNode, at);
        range.setEnd(texts.currentNode, at + 1);
        boxes.push(range.getBoundingClientRect());
      }
    }
    return boxes.map(({ x, y }) => [x, y]);
  });
}

test("a right-to-left page changes the place of no button, status or error", async () => {
  const page = await open(`${HEAD}${GAME}<gridwave-maze>?</gridwave-maze>`);
  await eventually(() => statusOf(page)).toContain("0 moves, 0 escaped");
  await page.getByRole("alert").waitFor();
  const before = await page.evaluate(places);
  await page.evaluate(() => {
    document.dir = "rtl";
  });
  expect(await page.evaluate(places)).toEqual(before);
});
