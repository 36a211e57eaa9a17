// Has the browser decode the pictures that `readMap` does not, and hands them on as PNG.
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

/** A PNG keeps the colours, which `readMap` needs to find the dots at a maze's ends. */
async function asPng(bytes: MapFile["data"]): Promise<Uint8Array> {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new Error("this picture cannot be decoded; PNG, PGM, JPEG, GIF and WebP can");
  });
  checkSize(bitmap);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  const png = await context.canvas.convertToBlob({ type: "image/png" });
  return new Uint8Array(await png.arrayBuffer());
}

/** What to give `readMap` for a file. */
export async function readableData(file: MapFile): Promise<Uint8Array | string> {
  const { data } = file;
  if (isBrowserPicture(file)) return asPng(data);
  // A small PNG can unpack to gigabytes, so its size is checked first.
  if (typeof data !== "string" && PNG_HEADER.test(headOf(data))) {
    const header = new DataView(data.buffer, data.byteOffset + PNG_SIZE_AT);
    checkSize({ width: header.getUint32(0), height: header.getUint32(4) });
  }
  return data;
}
