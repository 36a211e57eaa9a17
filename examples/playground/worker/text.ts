// Gets a file's text, to show it or to see which puzzle it is.

/** UTF-8, unless a byte order mark says UTF-16. */
export function textIn(data: Uint8Array | string): string {
  if (typeof data === "string") return data;
  const mark = (data[0] << 8) | data[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(data);
}

export function reads(parse: (text: string) => unknown, text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}
