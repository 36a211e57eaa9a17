// A view's work in the address, as `#work=` and then JSON, compressed by zlib, in base64url. The fragment is used
// because it never reaches a server, which might log it or refuse its length.
import { deflate, inflate } from "pako";
import type { ViewState } from "../state/view-state.js";

const PREFIX = "#work=";
/** Stands in for work that does not fit. */
const TOO_LARGE = `${PREFIX}too-large`;
/** In characters. Deflate packs at most 1,032 bytes into one, so this also bounds what a link can make us unpack. */
const LONGEST_FRAGMENT = 4000;
/** In bytes. */
export const LONGEST_JSON = 200_000;

export interface LinkFormat<Piece> {
  /** What the work is called in a message. */
  readonly noun: string;
  /** The work as JSON's values. Undefined if it is plain that they would not fit. */
  write(state: ViewState<Piece>): unknown;
  /** `data` comes from a stranger. Throws an error that says what is wrong with it. */
  read(data: unknown, settings: ViewState<Piece>["settings"]): Piece[];
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

export function fragmentOf<Piece>(format: LinkFormat<Piece>, state: ViewState<Piece>): string {
  if (state.work.length === 0) return "";
  const data = format.write(state);
  if (data === undefined) return TOO_LARGE;
  const json = new TextEncoder().encode(JSON.stringify(data));
  if (json.length > LONGEST_JSON) return TOO_LARGE;
  const fragment = PREFIX + toBase64Url(deflate(json).subarray(0, LONGEST_FRAGMENT));
  return fragment.length > LONGEST_FRAGMENT ? TOO_LARGE : fragment;
}

function unpack(fragment: string): unknown {
  if (fragment.length > LONGEST_FRAGMENT) throw new Error("it is longer than any that the playground makes");
  try {
    const json = inflate(fromBase64Url(fragment.slice(PREFIX.length)));
    if (json.length <= LONGEST_JSON) return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
  } catch {
    throw new Error("it was cut short or changed on its way");
  }
  throw new Error("it unpacks to more than any that the playground makes");
}

/** A link that lacks its work, or is damaged, gives no work and one problem. */
export function workIn<Piece>(
  format: LinkFormat<Piece>,
  fragment: string,
  settings: ViewState<Piece>["settings"],
): { work: Piece[]; problems: string[] } {
  const without = (problem: string) => ({ work: [], problems: [`${problem} What you see is made without it.`] });
  if (!fragment.startsWith(PREFIX)) return { work: [], problems: [] };
  if (fragment === TOO_LARGE) return without(`This link lacks its ${format.noun}, which was too large for an address.`);
  try {
    return { work: format.read(unpack(fragment), settings), problems: [] };
  } catch (error) {
    return without(`The ${format.noun} in this link is damaged: ${(error as Error).message}.`);
  }
}
