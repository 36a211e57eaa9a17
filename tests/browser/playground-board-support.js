// Puts a board on the playground's pathfinding view, points at its cells, and reads what is drawn there.
import { eventually, expectFigures, loadText } from "./playground-support.js";

export const ROOM = [".........", ".........", ".S.....G.", ".........", "........."];

/** The address at which a cost is a count of straight steps, and no field covers the floor. */
export const PLAIN = "?diagonal=never&field=off";

/** Loads rows of text, and waits for the readout to show their size and the `expected` figures. */
export async function loadBoard(page, rows, expected = {}) {
  await loadText(page, rows.join("\n"));
  await expectFigures(page, { Board: `${rows[0].length} × ${rows.length}`, ...expected });
}

/** Returns a function that opens the playground, calls `loadBoard`, and scrolls the board into view. */
export function boardOpener(open, expected) {
  return async (rows, { address = PLAIN, device } = {}) => {
    const page = await open(address, device);
    await loadBoard(page, rows, expected);
    await page.evaluate(() => scrollTo(0, 0));
    const { at, scale } = await geometry(page);
    return {
      page,
      at,
      scale,
      colour: (x, y) => eventually(() => colourAt(page, at(x, y))),
      remarks: () => eventually(() => page.locator(".remarks").innerText()),
    };
  };
}

/** Picks a tool by its whole name, without the cost that follows a terrain's. */
export const pickTool = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}( ×\\d+)?$`) }).check();

/** Returns a function that sends a touch event with a finger at each place. `finger` may give their radii. */
export async function touchOn(page, finger = {}) {
  const session = await page.context().newCDPSession(page);
  return (type, ...places) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id, ...finger })),
    });
}

/** A marker's cell, and its place in the window, once the next frame is drawn. */
export const marker = (page, kind) =>
  page.locator(`.marker.${kind}`).evaluate(async (pin) => {
    await new Promise(requestAnimationFrame);
    const [x, y] = pin.ariaLabel.match(/\d+/g).map(Number);
    const { left, top, width, height } = pin.getBoundingClientRect();
    return { cell: { x, y }, x: left + width / 2, y: top + height / 2 };
  });

/** The board's scale and the places of its cells, worked out from where the two markers are. */
export async function geometry(page) {
  const [start, goal] = [await marker(page, "start"), await marker(page, "goal")];
  const scale = (goal.x - start.x) / (goal.cell.x - start.cell.x);
  return { scale, at: (x, y) => [start.x + (x - start.cell.x) * scale, start.y + (y - start.cell.y) * scale] };
}

export async function drag(page, from, to, options) {
  await page.mouse.move(...from);
  await page.mouse.down(options);
  await page.mouse.move(...to);
  await page.mouse.up(options);
}

/** The name of the theme's colour that is drawn at a place in the window, or "other". */
export const colourAt = (page, place) =>
  page.locator("canvas.cells").evaluate((canvas, [x, y]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const read = () => probe.getImageData(0, 0, 1, 1).data;
    probe.drawImage(canvas, -Math.floor((x - left) * devicePixelRatio), -Math.floor((y - top) * devicePixelRatio));
    const drawn = read();
    const isDrawn = (name) => {
      probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
      probe.fillRect(0, 0, 1, 1);
      // Terrain lets a little of the ground show through.
      return read().every((value, index) => Math.abs(value - drawn[index]) <= 24);
    };
    return ["wall", "floor", "path", "forest", "water", "heat-0", "heat-3"].find(isDrawn) ?? "other";
  }, place);
