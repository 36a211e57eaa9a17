// Whichever colour a page sets, the element's text can be read on what is behind it.
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { contrast } from "./contrast.js";
import { eventually, HEAD, useElementPages } from "./element-support.js";

const open = useElementPages();
const NAMES = ["background", "text", "floor", "wall", "accent", "lever", "exit", "runner"];
const COLOURS = ["#fdf6e3", "yellow", "gray", "oklch(0.2 0.1 260)", "#0008", "transparent"];
const GAME = "4 2 9\n1 2 3 4\n5 6 7 8\n9 0 0 0\n0 0 0 0\n4 1\n4 1\n4 4";
const ELEMENTS = `<body style="width: 260px">
  <gridwave-maze speed="bad">SLE</gridwave-maze>
  <gridwave-maze puzzle="runner">${GAME}</gridwave-maze>
  <gridwave-maze></gridwave-maze>
  <gridwave-maze>?</gridwave-maze>`;

/** Notes each canvas's latest labels instead of drawing them, so that a screenshot shows what is behind them. */
const NOTE_LABELS = `<script>
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect } = prototype;
  prototype.clearRect = function (...box) {
    this.canvas.labels = new Map();
    clearRect.apply(this, box);
  };
  prototype.fillText = function (text, x, y) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const at = this.getTransform().transformPoint({ x, y: y - 3 });
    this.canvas.labels.set(text + [x, y], { text, ink: this.fillStyle, x: left + at.x, y: top + at.y });
  };
</script>`;

/** Every piece of text, with its colour and a point that shows what is behind it. */
async function texts() {
  await afterFrames(4);
  return [...document.querySelectorAll("gridwave-maze")].flatMap(({ shadowRoot }) => {
    const written = [...shadowRoot.querySelectorAll("button, [role=status], [role=alert], #notice")]
      .filter((part) => part.checkVisibility())
      .map((part) => {
        const { right, top, height } = part.getBoundingClientRect();
        const [x, y] = part.role === "alert" ? [right + 3, top] : [right - 3, top + height / 2];
        return { text: part.ariaLabel ?? part.textContent, ink: getComputedStyle(part).color, x, y };
      });
    return [...written, ...(shadowRoot.querySelector("canvas").labels?.values() ?? [])];
  });
}

const bytesOf = (ink) => (ink[0] === "#" ? [...Buffer.from(ink.slice(1), "hex")] : ink.match(/[\d.]+/g).map(Number));

/** The texts whose contrast is below 4.5, less a little for the rounding of blended colours. */
async function unreadable(page) {
  const found = await page.evaluate(texts);
  // Six buttons, two statuses, two errors, a notice, S, L, two Es, nine walls and a pair of runners.
  if (found.length !== 25) return [`${found.length} texts`];
  const { data, width } = PNG.sync.read(await page.screenshot());
  return found.filter(({ ink, x, y }) => {
    const pixel = 4 * (Math.floor(y) * width + Math.floor(x));
    return !(contrast(bytesOf(ink), [...data.subarray(pixel, pixel + 3)]) >= 4.4);
  });
}

describe.each(["light", "dark"])("in %s mode", (colorScheme) => {
  async function openElements() {
    const page = await open(HEAD + NOTE_LABELS + ELEMENTS, { media: { colorScheme } });
    await page.setViewportSize({ width: 280, height: 900 });
    return page;
  }

  test.each(NAMES)("text is readable with only --gridwave-%s set", async (name) => {
    const page = await openElements();
    for (const colour of COLOURS) {
      await page.addStyleTag({ content: `body { --gridwave-${name}: ${colour} }` });
      await eventually(() => unreadable(page)).toEqual([]);
    }
  });

  test.each([
    "",
    "body { background: #111; --gridwave-background: transparent }",
    ":root { color-scheme: dark; --gridwave-background: transparent }",
  ])("text is readable in a page with the style '%s'", async (style) => {
    const page = await openElements();
    await page.addStyleTag({ content: `/* page */ ${style}` });
    await eventually(() => unreadable(page)).toEqual([]);
  });
});

test("a text colour that is readable is kept as it is", async () => {
  const page = await open(`${HEAD}${NOTE_LABELS}<style>body { --gridwave-text: #003 }</style>${ELEMENTS}`);
  const inks = Object.fromEntries((await page.evaluate(texts)).map(({ text, ink }) => [text, bytesOf(ink)]));
  expect([inks.Play, inks["No maze to show"], inks[1]]).toEqual(Array(3).fill([0, 0, 51]));
});
