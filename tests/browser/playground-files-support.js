// Makes small files, hands them to the playground, and reads back what it saves.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { loadGrid } from "gridwave";
import { PNG } from "pngjs";
import { tag } from "../maps/editor-files.js";
import { loadBoard, marker, PLAIN, ROOM } from "./playground-board-support.js";
import { alertOf, eventually, press, shown, usePlayground } from "./playground-support.js";

export const at = (x, y) => ({ x, y });

/** `files` maps each name to its text or bytes. */
export function pick(page, files) {
  const given = Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) }));
  return shown(page).locator("[type=file]").setInputFiles(given);
}

export async function drop(page, files) {
  const given = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const data = new DataTransfer();
    for (const [name, bytes] of all) data.items.add(new File([Uint8Array.from(bytes)], name));
    return data;
  }, given);
  await shown(page).locator(".surface").dispatchEvent("drop", { dataTransfer });
}

/** Pastes files, and perhaps text with them, into `target`. */
export const paste = (target, files, text = "") =>
  target.evaluate(
    (element, [all, text]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      for (const [name, data] of Object.entries(all)) clipboardData.items.add(new File([data], name));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [files, text],
  );

export const notesOf = (page) =>
  page.getByRole("list", { name: "Notes on the map" }).getByRole("listitem").allInnerTexts();

export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the board")]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/** Rows of costs, joined by slashes. */
export function rowsOf(grid) {
  const { width, data } = grid.toCosts();
  return data
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");
}

export const boardOf = async (page) => rowsOf(loadGrid((await save(page)).bytes));

const isWall = (rows) => [...rows.join("")].map((cell) => cell === "#");

export function pngOf(rows) {
  const picture = new PNG({ width: rows[0].length, height: rows.length });
  picture.data.set(isWall(rows).flatMap((wall) => (wall ? [0, 0, 0, 255] : [255, 255, 255, 255])));
  return PNG.sync.write(picture);
}

/** With 128 colours a code is a byte, so up to 125 pixels need no compression. The floor is transparent black. */
export function gifOf(rows) {
  const size = [rows[0].length, 0, rows.length, 0];
  const codes = [128, ...isWall(rows).map(Number), 129];
  const screen = [...Buffer.from("GIF89a"), ...size, 0x86, 0, 0, ...Array(3 * 128).fill(0)];
  const transparency = [0x21, 0xf9, 4, 1, 0, 0, 0, 0];
  return Buffer.from([...screen, ...transparency, 0x2c, 0, 0, 0, 0, ...size, 0, 7, codes.length, ...codes, 0, 0x3b]);
}

/** A picture that the browser encodes, with `scale` pixels to a cell's side. */
export async function drawnBy(page, type, rows, scale) {
  const draw = async ([type, rows, scale]) => {
    const canvas = new OffscreenCanvas(rows[0].length * scale, rows.length * scale);
    const context = canvas.getContext("2d");
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of [...row].entries()) {
        context.fillStyle = { "#": "black", S: "lime", G: "red" }[cell] ?? "white";
        context.fillRect(x * scale, y * scale, scale, scale);
      }
    }
    return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
  };
  return Buffer.from(await page.evaluate(draw, [type, rows, scale]));
}

/** Adds an optional section of words to a saved grid. The checksum is taken from the end of a zlib stream. */
export function withSection(saved, tag, version, words) {
  const section = Uint32Array.of(version, 0, 4 * words.length, ...words);
  const bytes = Buffer.concat([saved.subarray(0, -4), Buffer.from(tag), Buffer.from(section.buffer)]);
  return Buffer.concat([bytes, deflateSync(bytes).subarray(-4).reverse()]);
}

export const GUESSED = "The map gives no start or goal, so both were guessed. Drag S and G to move them.";

/** Returns a function that opens the playground with `ROOM` on its board. */
export function useRoom(open = usePlayground()) {
  return async (options) => {
    const page = await open(PLAIN, options);
    await loadBoard(page, ROOM, { Cost: "6" });
    return page;
  };
}

export const endsOf = async (page) => [(await marker(page, "start")).cell, (await marker(page, "goal")).cell];
export const expectAlert = (page, text) => eventually(() => alertOf(page)).toContain(text);
export const expectNotes = (page, notes) => eventually(() => notesOf(page)).toEqual(notes);
export const layerBox = (page, name) => page.getByRole("checkbox", { name, exact: true });
export const objects = (...named) =>
  tag("objectgroup", {}, ...named.map(([name, x, y]) => tag("object", { name, x: 16 * x + 8, y: 16 * y + 8 })));
export const ENDS = objects(["spawn", 0, 0], ["exit", 2, 0]);

export async function setOption(page, label, value) {
  const input = shown(page).getByLabel(label);
  if (await input.isHidden()) await press(page, "Options");
  await input.fill(value);
  await input.press("Enter");
}
