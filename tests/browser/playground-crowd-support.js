// Reads the crowd view: what its worker reports, and what its canvas shows.
import { expectFigures, shown } from "./playground-support.js";

/** Runs in the page: keeps each snapshot that a crowd's worker sends, and counts the requests. */
function listen() {
  Object.assign(window, { snapshots: [], requests: 0 });
  const { postMessage } = Worker.prototype;
  const heard = new WeakSet();
  Worker.prototype.postMessage = function (message) {
    if (message.orders) window.requests++;
    if (!heard.has(this))
      this.addEventListener("message", ({ data }) => data.output?.centres && snapshots.push(data.output));
    heard.add(this);
    postMessage.call(this, message);
  };
}

/** Opens a crowd that is paused at tick 0. */
export async function openPaused(open, settings, options) {
  const page = await open(`?view=crowd&${settings}`, { reducedMotion: "reduce", ...options });
  await page.addInitScript(listen);
  await page.reload();
  await expectFigures(page, { Tick: "0" });
  return page;
}

export const latest = (page) =>
  page.evaluate(() => {
    const { tick, arrivals, cells } = snapshots.at(-1);
    return { tick, arrivals, cells: [...cells] };
  });

export async function playTicks(page, count) {
  const { tick } = await latest(page);
  await page.waitForFunction((wanted) => snapshots.at(-1).tick >= wanted, tick + count, { timeout: 0 });
}

export const passFrames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Gives the place in the window of any cell of the fitted map, from the part of the canvas that the map covers. */
export async function placesOf(page, width) {
  await passFrames(page, 2);
  const { left, top, across } = await page.locator("canvas.cells").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isCovered = (value, index) => index % 4 === 3 && value > 127;
    const [first, last] = [data.findIndex(isCovered) >> 2, data.findLastIndex(isCovered) >> 2];
    const { x, y } = canvas.getBoundingClientRect();
    return {
      left: x + (first % canvas.width),
      top: y + Math.floor(first / canvas.width),
      across: ((last - first) % canvas.width) + 1,
    };
  });
  return (x, y) => [left + ((x + 0.5) * across) / width, top + ((y + 0.5) * across) / width];
}

export const picture = (page) => page.locator("canvas.units").evaluate((canvas) => canvas.toDataURL());
export const remarks = (page) => shown(page).locator(".remarks").textContent();
