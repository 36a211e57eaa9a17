// The codecs that carry strings into the engine's memory and out of it.

export const encoder = /* @__PURE__ */ new TextEncoder();
export const decoder = /* @__PURE__ */ new TextDecoder();

/** False if the text is not all ASCII. `target` has a byte for each character. */
export function encodeAscii(text: string, target: Uint8Array): boolean {
  const { read, written } = encoder.encodeInto(text, target);
  return read === text.length && written === read;
}
