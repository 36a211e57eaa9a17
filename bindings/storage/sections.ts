// The container format of a saved grid or crowd: a header, tagged sections and a checksum. docs/saving.md describes it.
import { checksumOf } from "../engine/storage.js";
import { type GridwaveError, invalid, quote } from "../error.js";
import { bytesIn } from "../realm.js";

const MAGIC = "GRIDWAVE";
const FORMAT_VERSION = 1;
const WORD = 4;
const HEADER_BYTES = 12;
const SECTION_HEADER_BYTES = 16;

export interface SectionKind {
  /** Four ASCII letters. */
  readonly tag: string;
  readonly version: number;
  /** Whether a release that does not know the kind must refuse the file, and not skip the section. */
  readonly isRequired: boolean;
}

export interface Section extends SectionKind {
  readonly body: Uint8Array;
  readonly stored: Stored;
}

/** A section to be written: its body is some words, and then some blocks of bytes. */
export interface Draft {
  readonly kind: SectionKind;
  readonly words: readonly number[];
  readonly blocks: readonly Uint8Array[];
}

/** What a file holds, for messages. */
export type Stored = "grid" | "crowd";

/** The tags of their first sections. A bundler would keep a lookup in a table, though nothing used its result. */
export const FIRST_GRID_TAG = "COST";
export const FIRST_CROWD_TAG = "CRWD";

export function damaged(cause: string, stored: Stored = "grid"): GridwaveError {
  return invalid(`the saved ${stored} is damaged: ${cause}`);
}

export function tooNew(what: string, stored: Stored = "grid"): GridwaveError {
  return invalid(`the saved ${stored} ${what}, which needs a later release of gridwave`);
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));
const bytesOfText = (text: string): Uint8Array => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const lengthOf = (blocks: readonly Uint8Array[]): number => blocks.reduce((sum, { length }) => sum + length, 0);

function bytesOfWords(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(WORD * words.length);
  for (const [index, word] of words.entries()) viewOf(bytes).setUint32(WORD * index, word, true);
  return bytes;
}

/** The `count` words that a section's body starts with, and the bytes after them. */
export function splitBody({ tag, body, stored }: Section, count: number): [words: number[], rest: Uint8Array] {
  if (body.length < WORD * count) throw damaged(`its ${tag} section is too short`, stored);
  const words = Array.from({ length: count }, (_, index) => viewOf(body).getUint32(WORD * index, true));
  return [words, body.subarray(WORD * count)];
}

export function writeSections(drafts: readonly Draft[]): Uint8Array<ArrayBuffer> {
  const pieces = [bytesOfText(MAGIC), bytesOfWords([FORMAT_VERSION])];
  for (const { kind, words, blocks } of drafts) {
    const header = [kind.version, Number(kind.isRequired), WORD * words.length + lengthOf(blocks)];
    pieces.push(bytesOfText(kind.tag), bytesOfWords([...header, ...words]), ...blocks);
  }
  const bytes = new Uint8Array(lengthOf(pieces) + WORD);
  let end = 0;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  viewOf(bytes).setUint32(end, checksumOf(bytes.subarray(0, end)), true);
  return bytes;
}

export function isOf(kind: SectionKind, { tag, version }: Section): boolean {
  return kind.tag === tag && kind.version === version;
}

export function checkBytes(given: Uint8Array | ArrayBufferLike): Uint8Array {
  const bytes = bytesIn(given);
  if (!bytes) throw invalid(`bytes must be a Uint8Array or an ArrayBuffer, not ${quote(given)}`);
  if (!bytes.length) throw invalid("bytes is empty, or has been transferred to another thread");
  return bytes;
}

/** The bodies are views of `bytes`. */
export function* readSections(bytes: Uint8Array, stored: Stored): Generator<Section> {
  if (textAt(bytes, 0, MAGIC.length) !== MAGIC) {
    throw invalid(`the bytes are not a saved ${stored}, which starts with "${MAGIC}"`);
  }
  const end = bytes.length - WORD;
  if (end < HEADER_BYTES) throw damaged("it is cut short", stored);
  const view = viewOf(bytes);
  const wordAt = (at: number): number => view.getUint32(at, true);
  const version = wordAt(MAGIC.length);
  if (version > FORMAT_VERSION) throw tooNew(`has format version ${version}`, stored);
  if (version < 1) throw damaged("its format version is 0", stored);
  if (wordAt(end) !== checksumOf(bytes.subarray(0, end)))
    throw damaged("its checksum is wrong, or it is cut short", stored);
  const [other, otherTag] = stored === "grid" ? ["crowd", FIRST_CROWD_TAG] : ["grid", FIRST_GRID_TAG];
  if (textAt(bytes, HEADER_BYTES, WORD) === otherTag) {
    throw invalid(`the bytes are a saved ${other}, and not a saved ${stored}`);
  }

  for (let at = HEADER_BYTES; at < end; ) {
    const tag = textAt(bytes, at, WORD);
    const start = at + SECTION_HEADER_BYTES;
    const next = start > end ? start : start + wordAt(at + 3 * WORD);
    if (next > end) throw damaged(`the section ${quote(tag)} at byte ${at} runs past the end`, stored);
    const body = bytes.subarray(start, next);
    yield { tag, version: wordAt(at + WORD), isRequired: wordAt(at + 2 * WORD) !== 0, body, stored };
    at = next;
  }
}
