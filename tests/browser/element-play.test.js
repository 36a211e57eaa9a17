// What the element draws and says as it is played by pointer, keys and script.
import { formatRunner, generateEscape, generateRunner, solveEscape, solveRunner } from "gridwave";
import { expect, test } from "vitest";
import { ESCAPE_SAMPLE, ESCAPE_STEPS, RUNNER_SAMPLE } from "../samples.js";
import { colourAt, eventually, HEAD, LIGHT, pixelsOf, statusOf, useElementPages } from "./element-support.js";

const open = useElementPages();
const lever = (attributes = "") => `<gridwave-maze ${attributes}>${ESCAPE_SAMPLE.join("\n")}</gridwave-maze>`;
const runner = (attributes = "") => `<gridwave-maze puzzle="runner" ${attributes}>${RUNNER_SAMPLE}</gridwave-maze>`;
const click = (page, name) => page.getByRole("button", { name }).click();
const ended = (page) => eventually(() => page.evaluate(() => seen.end));
const STILL = { media: { reducedMotion: "reduce" } };

test("the search spreads, then the legs are walked in two colours, and reset wipes both", async () => {
  const page = await open(HEAD + lever('speed="200"'));
  const at = (x, y) => colourAt(page, 5, x, y);
  await eventually(() => at(0.5, 1.5)).toBe(LIGHT.wall);
  expect(await at(2.5, 0.5)).toBe(LIGHT.floor);

  await click(page, "Step");
  await click(page, "Step");
  expect(await statusOf(page)).toBe("Searching: step 2");
  await eventually(() => at(2.5, 0.5)).not.toBe(LIGHT.floor);
  expect(await at(3.5, 0.5)).toBe(LIGHT.floor);

  await click(page, "Play");
  await ended(page).toEqual([ESCAPE_STEPS]);
  expect(await statusOf(page)).toBe("Escaped in 16 steps");
  expect([await at(2.5, 0.5), await at(2.5, 2.5)]).toEqual([LIGHT.lever, LIGHT.exit]);
  expect(await page.evaluate(() => seen.step)).toEqual(Array.from({ length: 32 }, (_, at) => ({ step: at + 1 })));

  await click(page, "Reset");
  await eventually(() => at(2.5, 2.5)).toBe(LIGHT.floor);
});

test.each([
  ["SOXLE", "lever"],
  ["SOLXE", "exit"],
])("%s ends with no way to the %s", async (rows, place) => {
  const page = await open(`${HEAD}<gridwave-maze autoplay>${rows}</gridwave-maze>`);
  await ended(page).toEqual([-1]);
  expect(await statusOf(page)).toBe(`No way to the ${place}`);
});

test("a turn outlines its square, carries the exit round and crumbles a wall", async () => {
  const page = await open(HEAD + runner(), STILL);
  const at = (x, y) => colourAt(page, 5, x, y);
  await eventually(() => at(2.25, 2.5)).toBe(LIGHT.exit);
  expect([await at(0.2, 1.5), await at(2.5, 0.5)]).toEqual([LIGHT.wall, LIGHT.runner]);
  expect(await at(1.2, 2.5)).not.toBe(LIGHT.floor);

  await click(page, "Step");
  await eventually(() => at(0.25, 2.5)).toBe(LIGHT.exit);
  expect([await at(3, 0.5), await at(2.5, 2.5), await at(0.2, 1.5)]).toEqual([LIGHT.accent, LIGHT.runner, LIGHT.floor]);

  await page.evaluate(() => Array.from({ length: 20 }, () => maze.step()));
  expect(await page.evaluate(() => [seen.step.length, seen.end])).toEqual([8, [solveRunner(RUNNER_SAMPLE)]]);
  expect(await statusOf(page)).toBe("Turns ran out after 8\n7 moves, 2 of 3 escaped\nExit at row 1, column 1");
});

test("a game that every runner leaves says so", async () => {
  const page = await open(`${HEAD}<gridwave-maze puzzle="runner">2 2 30\n0 0\n0 0\n1 2\n2 1\n2 2</gridwave-maze>`);
  expect(await statusOf(page)).toBe("Turn 0 of 30\n0 moves, 0 escaped\nExit at row 2, column 2");
  await click(page, "Step");
  expect(await statusOf(page)).toBe("All 2 escaped in 1 turn\n2 moves\nExit at row 2, column 2");
});

test.each([1, 2, 3])("game %i ends with the exit's place, as the puzzle's answer writes it", async (seed) => {
  const game = generateRunner({ size: 12, runners: 6, turns: 9, seed });
  const page = await open(
    `${HEAD}<gridwave-maze puzzle="runner" autoplay>${formatRunner(game)}</gridwave-maze>`,
    STILL,
  );
  await ended(page).toHaveLength(1);
  const { x, y } = solveRunner(game).exit;
  expect((await statusOf(page)).split("\n").at(-1)).toBe(`Exit at row ${y + 1}, column ${x + 1}`);
});

test("an infinite speed reaches the end", async () => {
  await ended(await open(HEAD + lever('autoplay speed="Infinity"'))).toEqual([ESCAPE_STEPS]);
});

test("each button has an icon of its own, whatever its label", async () => {
  const page = await open(HEAD + lever('speed="0.01"'));
  const icons = await page.evaluate(() => {
    const iconOf = (button) => {
      button.ariaLabel = "Knopf";
      return getComputedStyle(button, "::before").clipPath;
    };
    const buttons = [...maze.shadowRoot.querySelectorAll("button")];
    const atRest = buttons.map(iconOf);
    maze.play();
    return [...atRest, iconOf(buttons[0])];
  });
  expect(new Set(icons.filter((icon) => icon.startsWith("path"))).size).toBe(4);
});

test.each([
  ["display: grid; place-items: center; width: 500px", 500],
  ["display: flex; width: 500px", 500],
  ["display: grid; width: 200px", 200],
  ["display: inline-block", 302],
])("within { %s } it is %i pixels wide, whatever the status", async (style, width) => {
  const page = await open(`${HEAD}<div style="${style}">${runner()}</div>`);
  const widths = await page.evaluate(() =>
    Array.from({ length: 9 }, () => {
      const { offsetWidth } = maze;
      maze.step();
      return offsetWidth;
    }),
  );
  expect(widths).toEqual(Array(9).fill(width));
});

test.each(["", "height: 600px"])("a cell is at most 64 pixels wide, given { %s }", async (style) => {
  const page = await open(`${HEAD}<gridwave-maze style="${style}">SOOOL\nOOXOO\nOOOOE</gridwave-maze>`);
  await eventually(() => pixelsOf(page, LIGHT.wall)).toBe(64 * 64);
  if (!style) expect(await page.locator("canvas").evaluate((canvas) => canvas.height)).toBe(3 * 64 + 24);
});

test("a browser without light-dark() has dark colours too", async () => {
  const withoutLightDark = `<script>
    const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (text) {
      replaceSync.call(this, text.replaceAll("light-dark(", "unknown("));
    };
  </script>`;
  const page = await open(HEAD + withoutLightDark + lever());
  await eventually(() => colourAt(page, 5, 0.5, 1.5)).toBe(LIGHT.wall);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(() => colourAt(page, 5, 0.5, 1.5)).toBe("#8f9bb3");
});

test("halfway through a turn, a wall is drawn between its two places", async () => {
  const page = await open(HEAD + runner());
  await eventually(() => colourAt(page, 5, 0.2, 1.5)).toBe(LIGHT.wall);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.evaluate(() => maze.step());
  const colours = [];
  for (const milliseconds of [100, 490, 600]) {
    await page.clock.runFor(milliseconds);
    colours.push(await colourAt(page, 5, 0.75, 1));
  }
  expect(colours).toEqual([LIGHT.floor, LIGHT.wall, LIGHT.floor]);
});

test("keys play, pause, step and reset, and the status is read out only at rest", async () => {
  const page = await open(HEAD + lever('speed="0.01"'));
  const press = async (key) => {
    await page.keyboard.press(key);
    return [await statusOf(page), await page.getByRole("status").getAttribute("aria-live")];
  };
  await press("Tab");
  expect(await press("ArrowRight")).toEqual(["Searching: step 1", "polite"]);
  expect((await press("Space"))[1]).toBe("off");
  expect(await page.getByRole("button", { name: "Pause" }).count()).toBe(1);
  expect((await press("Space"))[1]).toBe("polite");
  expect(await press("Home")).toEqual(["Lever maze, 5 \u00d7 5", "polite"]);
  await press("Tab");
  await press("Tab");
  expect(await press("Space")).toEqual(["Searching: step 1", "polite"]);
});

test("a listener can pause on a step, and play again from the end", async () => {
  const page = await open(HEAD + lever('speed="1e6"'));
  await page.evaluate(async () => {
    maze.addEventListener("gridwave-step", () => maze.pause(), { once: true });
    maze.addEventListener("gridwave-end", () => maze.play(), { once: true });
    maze.play();
    await afterFrames(5);
  });
  expect(await page.evaluate(() => seen.step)).toEqual([{ step: 1 }]);
  await click(page, "Play");
  await ended(page).toEqual([ESCAPE_STEPS, ESCAPE_STEPS]);
});

test("under reduced motion, autoplay goes straight to the end", async () => {
  const page = await open(HEAD + lever('autoplay speed="0.001"'), STILL);
  await ended(page).toEqual([ESCAPE_STEPS]);
  await eventually(() => colourAt(page, 5, 2.5, 2.5)).toBe(LIGHT.exit);
});

test("a still picture follows the colour scheme and custom properties", async () => {
  const page = await open(HEAD + lever());
  const wall = () => eventually(() => colourAt(page, 5, 0.5, 1.5));
  await wall().toBe(LIGHT.wall);
  await page.emulateMedia({ colorScheme: "dark" });
  await wall().toBe("#8f9bb3");
  await page.addStyleTag({ content: "gridwave-maze { color-scheme: light }" });
  await wall().toBe(LIGHT.wall);
  await page.addStyleTag({ content: "body { --gridwave-wall: rebeccapurple }" });
  await wall().toBe("#663399");
});

test("it fits its container, with a canvas pixel for each of the screen's", async () => {
  const page = await open(`${HEAD}<div style="width: 302px">${lever()}</div>`);
  const sizes = () =>
    page.evaluate(() => {
      const { width, height } = maze.shadowRoot.querySelector("canvas");
      return [width, height, maze.offsetWidth];
    });
  await eventually(sizes).toEqual([300, 300, 302]);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 400,
    height: 700,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await page.addStyleTag({ content: "gridwave-maze { height: 200px }" });
  await eventually(sizes).toEqual([900, 450, 302]);
  expect(await colourAt(page, 5, 0.5, 1.5)).toBe(LIGHT.wall);
});

test("2000 x 2000 boards are drawn, and end with Node's answers", async () => {
  const page = await open(`${HEAD}<gridwave-maze autoplay speed="1e5"></gridwave-maze>`);
  const caves = { kind: "caves", width: 2000, height: 2000, seed: 1 };
  const game = { size: 2000, runners: 5000, turns: 50, seed: 1 };
  await page.evaluate((options) => void Object.assign(maze, { value: gridwave.generateEscape(options) }), caves);
  await ended(page).toEqual([solveEscape(generateEscape(caves))]);
  expect(await pixelsOf(page, LIGHT.lever)).toBeGreaterThan(300);

  await page.evaluate((options) => {
    seen.end.length = 0;
    maze.value = gridwave.generateRunner(options);
    maze.setAttribute("puzzle", "runner");
  }, game);
  await ended(page).toEqual([solveRunner(generateRunner(game))]);
  expect(await pixelsOf(page, LIGHT.runner)).toBeGreaterThan(4000);
});

test("fifty play on one page", async () => {
  const page = await open(HEAD + (lever('autoplay speed="100"') + runner('autoplay speed="15"')).repeat(25));
  await ended(page).toHaveLength(50);
  expect(await page.evaluate(() => seen.end.filter((result) => result === 16 || result.moves === 7).length)).toBe(50);
});

test("a paused or removed one asks for no frames, and one put back plays on", async () => {
  const page = await open(HEAD + lever('speed="30"'));
  const counts = await page.evaluate(async () => {
    const element = maze;
    const request = requestAnimationFrame;
    const requestsWhileWaiting = async () => {
      await afterFrames(3);
      let requests = 0;
      globalThis.requestAnimationFrame = (callback) => ++requests && request(callback);
      for (let frame = 0; frame < 3; frame++) await new Promise(request);
      globalThis.requestAnimationFrame = request;
      return requests;
    };
    const paused = await requestsWhileWaiting();
    element.setAttribute("speed", "1");
    element.play();
    const playing = await requestsWhileWaiting();
    element.remove();
    const removed = await requestsWhileWaiting();
    element.setAttribute("speed", "1000");
    document.body.append(element);
    return { paused, playing, removed };
  });
  expect(counts).toEqual({ paused: 0, playing: 3, removed: 0 });
  await ended(page).toEqual([ESCAPE_STEPS]);
  expect(await page.evaluate(() => seen.step.length)).toBe(32);
});

test("currentStep goes to the same place as stepping does, stops at the end, and refuses what is no step", async () => {
  const page = await open(HEAD + runner());
  const outcome = await page.locator("gridwave-maze").evaluate((maze) => {
    const place = () => [maze.currentStep, maze.shadowRoot.textContent];
    const placeAt = (step) => Object.assign(maze, { currentStep: step }) && place();
    maze.step();
    const stepped = place();
    const [[last], sought] = [placeAt(1e9), placeAt(1)];
    try {
      placeAt(-1);
    } catch ({ message }) {
      return { stepped, sought, last, turns: maze.result.turns, message };
    }
  });
  expect(outcome.sought).toEqual(outcome.stepped);
  expect(outcome.last).toBe(outcome.turns);
  expect(outcome.message).toBe("currentStep must be a whole number from 0, got -1");
});
