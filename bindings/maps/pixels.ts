// Decodes a picture of either format, for the readers of pictures and of ROS maps.
import { invalid } from "../error.js";
import type { Raster } from "../index.js";
import { decodePgm, isPgm } from "./pgm.js";
import { decodePng } from "./png.js";
import { isPng } from "./png-chunks.js";
import { headOf, type Source } from "./source.js";

/** The grey that ROS writes for space that the robot has not seen. */
export const UNMAPPED_GREY = 205;

export function isPicture(source: Source): boolean {
  return isPgm(headOf(source)) || (typeof source !== "string" && isPng(source));
}

/** Takes what `isPicture` accepts. Doubts about the file are added to `notes`. */
export function decodePicture(source: Source, notes: string[]): Raster<Uint8Array> {
  if (typeof source === "string" && source.startsWith("P5")) {
    throw invalid("this is a binary PGM that was read as text; pass its bytes unchanged");
  }
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  return isPng(bytes) ? decodePng(bytes) : decodePgm(bytes, notes);
}

/** The brightness of the pixel whose red is at `at`. Whole weights keep a grey exactly at its own level. */
export function lumaAt(data: Uint8Array, at: number): number {
  return (299 * data[at] + 587 * data[at + 1] + 114 * data[at + 2]) / 1000;
}

/** How a channel or a brightness looks on a white page. */
export function overWhite(value: number, alpha: number): number {
  return alpha === 255 ? value : 255 - ((255 - value) * alpha) / 255;
}

export function countUnmapped({ data }: Raster<Uint8Array>): number {
  let found = 0;
  for (let at = 0; at < data.length; at += 4) {
    const isGrey = data[at] === UNMAPPED_GREY && data[at + 1] === UNMAPPED_GREY && data[at + 2] === UNMAPPED_GREY;
    if (isGrey && data[at + 3] === 255) found++;
  }
  return found;
}
