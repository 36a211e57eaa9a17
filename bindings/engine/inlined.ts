// Decodes a module's bytes from the string literal that holds them in the bundle. scripts/inlined.mjs encodes them.

/**
 * Decodes printable ASCII that has one character for most bytes. Unlike base64, it keeps repeated bytes repeated.
 *
 * The text is two lists of numbers with a space between them. A character from "(" on is a number from 0 to 84, and a
 * "#", "$" or "%" before it adds 85, 170 or 255. The second list is the code. Its first 256 numbers are a table of the
 * bytes, commonest first, and each later one is an index into that table.
 *
 * The first list holds each byte that follows a 0x20, 0x21 or 0x22, which are the opcodes that name a local. Without
 * them, code that differs only in its locals is a repeat, so the text compresses better than the binary does.
 */
function decodePrintable(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  const localsEnd = text.indexOf(" ");
  let nextLocal = 0;
  let length = 0;
  for (let next = localsEnd + 1; next < text.length; next++) {
    let code = text.charCodeAt(next);
    if (code < 40) code = 85 * (code - 34) + text.charCodeAt(++next);
    const byte = length < 256 ? code - 40 : bytes[code - 40];
    bytes[length++] = byte;
    if (byte > 0x22 || byte < 0x20 || length <= 256 || nextLocal === localsEnd) continue;
    code = text.charCodeAt(nextLocal++);
    if (code < 40) code = 85 * (code - 34) + text.charCodeAt(nextLocal++);
    bytes[length++] = code - 40;
  }
  return bytes.subarray(256, length);
}

/**
 * A small module is a JSON array instead. That compresses less well, but is several times quicker to decode at first.
 */
export function bytesOf(code: string): Uint8Array<ArrayBuffer> {
  return code[0] === "[" ? new Uint8Array(JSON.parse(code)) : decodePrintable(code);
}
