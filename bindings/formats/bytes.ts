// Turns bytes into text, and refuses those that are no text.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { invalid, tooLarge } from "../error.js";
import { bytesIn, tagOf } from "../realm.js";
import type { Bytes } from "../types.js";

/** How much of a file's start is looked at to tell what it is. */
export const SAMPLE_LENGTH = 4096;

export function decode(bytes: Uint8Array, name: string): string {
  let text: string;
  try {
    // Browsers decode no shared memory.
    text = legacyHookDecode(tagOf(bytes.buffer) === "ArrayBuffer" ? bytes : bytes.slice());
  } catch (cause) {
    throw tooLarge(cause);
  }
  if (text.startsWith("\ufffdPNG")) throw invalid(`${name} is a PNG picture, not text`);
  if (!text.slice(0, SAMPLE_LENGTH).includes("\0")) return text;
  throw invalid(`${name} is not text in UTF-8, or in UTF-16 with a byte-order mark`);
}

/** Undefined unless it is bytes. Text is told first, which is quicker. */
export function bytesOfInput(input: unknown): Uint8Array | undefined {
  return typeof input === "string" || Array.isArray(input) ? undefined : bytesIn(input);
}

/** Bytes as text, and anything else as it is. */
export function decoded<Other>(input: Bytes | Other, name: string): string | Other {
  const bytes = bytesOfInput(input);
  return bytes ? decode(bytes, name) : (input as Other);
}
