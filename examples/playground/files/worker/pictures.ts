// Has the browser decode the pictures that `readMap` does not, and hands them on as PGM.
import { detectFormat } from "gridwave/maps";
import { checkSize } from "../../worker/boards.js";
import type { MapFile } from "../types.js";

/** JPEG, GIF, WebP, BMP and AVIF. */
const SIGNATURE = /^(?:\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftypavif)/s;
const PICTURE_NAME = /\.(?:png|jpe?g|gif|webp|bmp|avif)$/i;
/** A PNG's signature, and its header as far as its size. */
const PNG_HEADER = /^\x89PNG.{8}IHDR.{8}/s;
/** Where a PNG's header has its width, and then its height. */
const PNG_SIZE_AT = 16;

/** The bytes that the signatures need, with one character for each. */
const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, PNG_SIZE_AT + 8));

/** The name counts too, so that a broken picture is not refused as bad text. */
export function isBrowserPicture({ name, data }: MapFile): boolean {
  if (typeof data === "string") return false;
  return SIGNATURE.test(headOf(data)) || (PICTURE_NAME.test(name) && detectFormat(data) !== "picture");
}

/** Brightness is rounded down, which keeps each pixel on its side of a whole threshold. */
function pgmOf({ width, height, data }: ImageData): Uint8Array {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const pgm = new Uint8Array(header.length + width * height);
  pgm.set(header);
  for (let at = 0, to = header.length; at < data.length; at += 4, to++) {
    pgm[to] = (299 * data[at] + 587 * data[at + 1] + 114 * data[at + 2]) / 1000;
  }
  return pgm;
}

async function decode(bytes: MapFile["data"]): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Error("this picture cannot be decoded; PNG, PGM, JPEG, GIF and WebP can");
  });
  checkSize(bitmap);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** What to give `readMap` for a file. */
export async function readableData(file: MapFile): Promise<Uint8Array | string> {
  const { data } = file;
  if (isBrowserPicture(file)) return pgmOf(await decode(data));
  // A small PNG can unpack to gigabytes, so its size is checked first.
  if (typeof data !== "string" && PNG_HEADER.test(headOf(data))) {
    const header = new DataView(data.buffer, data.byteOffset + PNG_SIZE_AT);
    checkSize({ width: header.getUint32(0), height: header.getUint32(4) });
  }
  return data;
}
