// Small values that belong to this tab and outlive a reload. Unlike IndexedDB, it is written at once.

const PREFIX = "gridwave-playground ";
const ARRAYS = { Uint8Array, Uint32Array };
/** Browsers give a tab about 5 MB, so a longer array is not worth turning into text. */
const LONGEST_ARRAY = 1_000_000;

/** What the browser refused to store, which then lasts only as long as the page. */
const refused = new Map<string, unknown>();

function arrayToJson(_: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array || value instanceof Uint32Array)) return value;
  if (value.length > LONGEST_ARRAY) throw new RangeError("too long to store");
  return { typedArray: value.constructor.name, items: [...value] };
}

function arrayFromJson(_: string, value: { typedArray?: keyof typeof ARRAYS; items: number[] } | null): unknown {
  return value?.typedArray ? new ARRAYS[value.typedArray](value.items) : value;
}

/** `undefined` removes the value. */
export function remember(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value, arrayToJson));
    refused.delete(key);
  } catch {
    refused.set(key, value);
  }
}

export function recall<Value>(key: string): Value | undefined {
  if (refused.has(key)) return refused.get(key) as Value;
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null", arrayFromJson) ?? undefined;
  } catch {
    return undefined;
  }
}
