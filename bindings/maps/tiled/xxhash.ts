// XXH64 with a seed of 0, which zstd uses for its checksum.

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE_BYTES = 32;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => wrap((value << bits) | (value >> (64n - bits)));

/** Wrapping at each step lets a JavaScript engine keep the numbers in registers. */
function round(sum: bigint, lane: bigint): bigint {
  const mixed = wrap(sum + wrap(lane * PRIME_2));
  return wrap(wrap(wrap(mixed << 31n) | (mixed >> 33n)) * PRIME_1);
}

function hashStripes(view: DataView, end: number): bigint {
  const sums = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
  for (let at = 0; at < end; at += 8) {
    const lane = (at >> 3) & 3;
    sums[lane] = round(sums[lane], view.getBigUint64(at, true));
  }
  const merged = wrap(rotate(sums[0], 1n) + rotate(sums[1], 7n) + rotate(sums[2], 12n) + rotate(sums[3], 18n));
  return sums.reduce((hash, sum) => wrap((hash ^ round(0n, sum)) * PRIME_1 + PRIME_4), merged);
}

/** The length must be a multiple of 4, as that of a layer's tiles is. */
export function xxh64(bytes: Uint8Array): bigint {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  let at = length - (length % STRIPE_BYTES);
  let hash = wrap((at > 0 ? hashStripes(view, at) : PRIME_5) + BigInt(length));
  for (; at + 8 <= length; at += 8) {
    hash = wrap(rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4);
  }
  if (at < length)
    hash = wrap(rotate(hash ^ wrap(BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3);
  hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
  hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
  return hash ^ (hash >> 32n);
}
