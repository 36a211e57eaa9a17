// Decodes a module's bytes from the string literal that holds them in the bundle. scripts/inlined.mjs encodes them.
import { encoder } from "./text.js";

/**
 * Decodes printable ASCII that has one character for most bytes. Unlike base64, it keeps repeated bytes repeated.
 *
 * The text has three parts, with spaces between them:
 *
 * 1. The header is the count of bytes and then a table of bytes, in decimal. The table starts with the three opcodes
 *    that name a local, and goes on from the commonest byte to the rarest.
 * 2. The locals are the bytes that follow those opcodes. Without them, code that differs only in its locals is a repeat,
 *    so the text compresses better than the binary does.
 * 3. The code is the rest of the bytes, each as an index into the table.
 *
 * In the last two, a character from "(" on is a number from 0 to 84, and a "#", "$" or "%" before it adds 85, 170 or 255.
 * The loop mostly runs before the host has optimized it, so it makes no calls, not even to `charCodeAt`.
 */
function decodePrintable(text: string): Uint8Array<ArrayBuffer> {
  const headerEnd = text.indexOf(" ");
  const [count, ...table]: number[] = JSON.parse(`[${text.slice(0, headerEnd)}]`);
  const characters = encoder.encode(text);
  const bytes = new Uint8Array(count);
  let nextLocal = headerEnd + 1;
  let nextCode = text.indexOf(" ", nextLocal) + 1;
  for (let length = 0; length < count; ) {
    let index = characters[nextCode++] - 40;
    if (index < 0) index = 85 * (index + 6) + characters[nextCode++] - 40;
    bytes[length++] = table[index];
    if (index >= 3) continue;
    let local = characters[nextLocal++] - 40;
    if (local < 0) local = 85 * (local + 6) + characters[nextLocal++] - 40;
    bytes[length++] = local;
  }
  return bytes;
}

/**
 * A small module is a JSON array instead. That compresses less well, but is several times quicker to decode at first.
 */
export function bytesOf(code: string): Uint8Array<ArrayBuffer> {
  return code[0] === "[" ? new Uint8Array(JSON.parse(code)) : decodePrintable(code);
}
