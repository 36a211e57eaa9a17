// A board as a file: what `saveGrid` writes, and sections for the markers and the settings, which `loadGrid` skips.
import { type Link, saveGrid } from "gridwave";
import { MOST_MARKERS } from "../model/board.js";
import { type BoardContents, LOCKS, type Marker, portalLinks } from "../model/contents.js";
import { gridOf } from "../model/grid-of.js";
import { faultInMarkers } from "./check-markers.js";
import type { SavedSettings } from "./types.js";

/** The tag of the section that holds each. */
const TAGS = { markers: "PLAY", settings: "OPTS" };
type Section = keyof typeof TAGS;
const VERSION = 1;
const NOT_REQUIRED = 0;
/** Files hold a kind's index in this list, so it may only grow at its end. */
const KINDS = ["start", "goal", "stop", "key", "door", "portal"] as const;

const WORD = 4;
const FILE_HEADER_BYTES = 12;
const SECTION_HEADER_BYTES = 4 * WORD;
const MARKER_BYTES = 3 * WORD;
const ROW = 65_536;
const ADLER_MODULUS = 65_521;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const damaged = (cause: string): Error => new Error(`the saved board is damaged: ${cause}`);

/** Adler-32 carries on from its own result, so the grid's bytes are not summed again. */
function extendChecksum(checksum: number, bytes: Uint8Array): number {
  let [low, high] = [checksum & 0xffff, checksum >>> 16];
  for (const byte of bytes) {
    low = (low + byte) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return ((high << 16) | low) >>> 0;
}

function wordsOf({ kind, x, y, lock, pair }: Marker): number[] {
  return [KINDS.indexOf(kind), ROW * y + x, lock ? LOCKS.indexOf(lock) + 1 : (pair ?? 0)];
}

/** UTF-8, with zeros to fill the last word. */
function wordsOfText(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(WORD * Math.ceil(bytes.length / WORD));
  padded.set(bytes);
  return Array.from({ length: padded.length / WORD }, (_, index) => viewOf(padded).getUint32(WORD * index, true));
}

const tagOf = (section: Section): number => wordsOfText(TAGS[section])[0];

function sectionOf(section: Section, body: readonly number[]): number[] {
  return [tagOf(section), VERSION, NOT_REQUIRED, WORD * body.length, ...body];
}

export function saveBoard(contents: BoardContents, settings: SavedSettings): Uint8Array<ArrayBuffer> {
  const grid = saveGrid(gridOf(contents));
  const words = [
    ...sectionOf("markers", contents.markers.flatMap(wordsOf)),
    ...sectionOf("settings", wordsOfText(`${new URLSearchParams(settings)}`)),
  ];
  const bytes = new Uint8Array(grid.length + WORD * words.length);
  const [view, start, end] = [viewOf(bytes), grid.length - WORD, bytes.length - WORD];
  bytes.set(grid);
  const checksum = view.getUint32(start, true);
  for (const [index, word] of words.entries()) view.setUint32(start + WORD * index, word, true);
  view.setUint32(end, extendChecksum(checksum, bytes.subarray(start, end)), true);
  return bytes;
}

function* sectionsIn(bytes: Uint8Array, wanted: number): Generator<{ version: number; body: Uint8Array }> {
  const view = viewOf(bytes);
  for (let at = FILE_HEADER_BYTES; at < bytes.length - WORD; ) {
    const [tag, version, , length] = [0, 1, 2, 3].map((word) => view.getUint32(at + WORD * word, true));
    at += SECTION_HEADER_BYTES + length;
    if (tag === wanted) yield { version, body: bytes.subarray(at - length, at) };
  }
}

/** Undefined if the file lacks the section, or has it only in a later version. */
function bodyOf(section: Section, bytes: Uint8Array, notes: string[]): Uint8Array | undefined {
  const all = [...sectionsIn(bytes, tagOf(section))];
  const [first, second] = all.filter(({ version }) => version === VERSION);
  if (second) throw damaged(`it has two ${TAGS[section]} sections`);
  if (!first && all.length > 0) notes.push(`The ${section} were left out, since they need a later playground.`);
  return first?.body;
}

/** `bytes` must have passed `loadGrid`. Undefined if they have no settings to read, as with the first release's. */
export function savedSettings(bytes: Uint8Array, notes: string[]): SavedSettings | undefined {
  const body = bodyOf("settings", bytes, notes);
  return body && Object.fromEntries(new URLSearchParams(new TextDecoder().decode(body).replaceAll("\0", "")));
}

function markerAt(body: DataView, index: number): Marker {
  const [code, cell, label] = [0, 1, 2].map((word) => body.getUint32(MARKER_BYTES * index + WORD * word, true));
  const [kind, x, y] = [KINDS[code], cell % ROW, Math.floor(cell / ROW)];
  if (!kind) throw damaged(`marker ${index + 1} is of the unknown kind ${code}`);
  const hasLock = kind === "key" || kind === "door";
  if (hasLock && LOCKS[label - 1]) return { kind, x, y, lock: LOCKS[label - 1] };
  if (kind === "portal" && label >= 1 && label <= MOST_MARKERS.portal) return { kind, x, y, pair: label };
  if (!hasLock && kind !== "portal" && label === 0) return { kind, x, y };
  throw damaged(`marker ${index + 1}, a ${kind}, cannot have the label ${label}`);
}

/** The grid holds the portals' links among its own, so that it gives the same paths without the markers. */
function withoutPortals(links: readonly Link[], markers: readonly Marker[]): Link[] {
  const keyOf = ({ from, to, cost }: Link): string => [from.x, from.y, to.x, to.y, cost].join();
  const unmatched = new Set(portalLinks(markers).map(keyOf));
  const others = links.filter((link) => !unmatched.delete(keyOf(link)));
  if (unmatched.size > 0) throw damaged("a pair of its portals has no link");
  return others;
}

/** `bytes` must have passed `loadGrid`, and `terrain` is what they held. Undefined if they have no markers to read. */
export function withSavedMarkers(
  bytes: Uint8Array,
  terrain: Omit<BoardContents, "markers">,
  notes: string[],
): BoardContents | undefined {
  const body = bodyOf("markers", bytes, notes);
  if (!body) return undefined;
  const count = body.length / MARKER_BYTES;
  if (!Number.isInteger(count)) throw damaged("its PLAY section ends in the middle of a marker");
  const markers = Array.from({ length: count }, (_, index) => markerAt(viewOf(body), index));
  const { width, data } = terrain.costs;
  const fault = faultInMarkers(markers, ({ x, y }) => (x < width ? data[y * width + x] : undefined));
  if (fault) throw damaged(fault);
  return { ...terrain, markers, links: withoutPortals(terrain.links, markers) };
}
