// Fetches the file that `src` names, as text in UTF-8 or UTF-16.

import { decode } from "../formats/bytes.js";
import { refusal } from "./input.js";

export async function download(src: string, signal: AbortSignal): Promise<string> {
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return decode(new Uint8Array(await response.arrayBuffer()), "it");
  } catch (cause) {
    throw refusal("src", src, `failed to load: ${(cause as Error).message}`);
  }
}
