// Encodes a module's bytes as text, in one of the forms that bindings/engine/inlined.ts describes and reads.

/** Up to this size a quick first call is worth a sixth more download. */
const SMALL_MODULE_BYTES = 12_000;

/** `local.get`, `local.set` and `local.tee`. */
const LOCAL_OPCODES = [0x20, 0x21, 0x22];

/** @type {(numbers: number[]) => string} */
const printable = (numbers) =>
  numbers
    .map((number) => ["", "#", "$", "%"][Math.floor(number / 85)] + String.fromCharCode(40 + (number % 85)))
    .join("");

/** @type {(bytes: number[]) => number[]} */
function commonestFirst(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  return [...new Set(bytes)].sort((a, b) => counts[b] - counts[a]);
}

/** @type {(bytes: Uint8Array) => string} */
export function encode(bytes) {
  if (bytes.length <= SMALL_MODULE_BYTES) return `[${bytes.join()}]`;
  const code = [];
  const locals = [];
  for (let at = 0; at < bytes.length; at++) {
    code.push(bytes[at]);
    // A module may end in such a byte. The decoder's array then has no room for the 0, and drops it.
    if (LOCAL_OPCODES.includes(bytes[at])) locals.push(bytes[++at] ?? 0);
  }
  const table = [...new Set([...LOCAL_OPCODES, ...commonestFirst(code)])];
  return `${bytes.length},${table.join()} ${printable(locals)} ${printable(code.map((byte) => table.indexOf(byte)))}`;
}
