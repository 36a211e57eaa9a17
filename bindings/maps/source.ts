// Turns what a caller hands over, for a map or a file that it names, into bytes or text.
import { GridwaveError, invalid, quote } from "../error.js";
import { decode, SAMPLE_LENGTH } from "../formats/bytes.js";
import { bytesIn, tagOf } from "../realm.js";
import type { MapOptions } from "./reader.js";

export type Source = Uint8Array | string;

const LONGEST_QUOTE = 300;

export function checkSource(given: unknown, name: string): Source {
  if (typeof given === "string") return given;
  const bytes = bytesIn(given);
  if (bytes) return bytes;
  const found = tagOf(given) === "Promise" ? "a promise" : quote(given);
  throw invalid(`${name} must be a Uint8Array, an ArrayBuffer or a string, not ${found}`);
}

/** The start of a file with one character for each byte, for matching signatures. */
export function headOf(source: Source): string {
  if (typeof source === "string") return source.slice(0, SAMPLE_LENGTH);
  return String.fromCharCode(...source.subarray(0, SAMPLE_LENGTH));
}

/** Text in UTF-8 or UTF-16, without its byte-order mark. A lone CR becomes LF, the line end that every parser knows. */
export function decodeText(source: Source, name = "the file"): string {
  const text = typeof source === "string" ? source.replace(/^\ufeff/, "") : decode(source, name);
  return text.replace(/\r(?!\n)/g, "\n");
}

/** As `quote`, for a path or a parser's message. It keeps more, and keeps the end, where a file's name is. */
export function quoteLong(text: string): string {
  const characters = Array.from(text.slice(-LONGEST_QUOTE), (character) => quote(character).slice(1, -1));
  return `"${text.length > LONGEST_QUOTE ? "..." : ""}${characters.join("")}"`;
}

/** A file that a map names. `what` says what it is to the map, such as "tileset". */
export function openFile(path: string, what: string, { open }: MapOptions): Source {
  const name = `the ${what} ${quoteLong(path)}`;
  if (!open) throw invalid(`the map needs ${name}; give the option open, a function from a path to its bytes`);
  let given: unknown;
  try {
    given = open(path);
  } catch (cause) {
    const reason = String((cause as Error | undefined)?.message ?? cause).replace(/\p{C}/gu, " ");
    throw new GridwaveError("INVALID_INPUT", `${name} could not be opened: ${reason}`, { cause });
  }
  return checkSource(given, `what open gives for ${name}`);
}

export function openText(path: string, what: string, options: MapOptions): string {
  return decodeText(openFile(path, what, options), `the ${what} ${quoteLong(path)}`);
}
